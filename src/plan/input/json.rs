//! Reads `terraform show -json` into a [`Plan`]. Most of it is skipped or kept as slices of its text, so a huge one
//! costs little.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashMap};

use serde::Deserialize;
use serde_json::Value as Json;
use serde_json::value::RawValue;

use super::diagnose;
use super::plan::{
    ActionReason, ChangeValues, Compared, Configuration, ObjectChange, Operation, Plan, PriorState, ResourceChange,
    SensitiveInputs, Side, SourceBody, Variable, add_sensitive_paths,
};
use crate::eval::{Mark, PathStep, Value, ValuePath, from_json};
use crate::module::{ResourceAddress, ResourceMode};

#[derive(Deserialize)]
struct JsonPlan<'t> {
    format_version: Option<String>,
    timestamp: Option<String>,
    #[serde(default)]
    errored: bool,
    complete: Option<bool>,
    #[serde(default)]
    deferred_changes: Vec<DeferredChange>,
    #[serde(default)]
    action_invocations: Vec<ActionInvocation>,
    #[serde(default)]
    variables: BTreeMap<String, JsonVariable>,
    #[serde(default, borrow)]
    resource_changes: Vec<JsonResourceChange<'t>>,
    #[serde(default, borrow)]
    resource_drift: Vec<JsonResourceChange<'t>>,
    #[serde(default, borrow)]
    output_changes: BTreeMap<String, Box<JsonChange<'t>>>,
    #[serde(borrow)]
    configuration: Option<JsonConfiguration<'t>>,
    planned_values: Option<serde::de::IgnoredAny>,
    #[serde(default, borrow)]
    prior_state: Option<JsonState<'t>>,
}

#[derive(Deserialize)]
struct DeferredChange {
    resource_change: DeferredResource,
}

#[derive(Deserialize)]
struct DeferredResource {
    address: String,
}

#[derive(Deserialize)]
struct ActionInvocation {
    #[serde(default)]
    address: String,
}

#[derive(Deserialize)]
struct JsonState<'t> {
    #[serde(default, borrow)]
    values: StateValues<'t>,
}

#[derive(Default, Deserialize)]
struct StateValues<'t> {
    #[serde(default, borrow)]
    root_module: StateModule<'t>,
}

#[derive(Default, Deserialize)]
struct StateModule<'t> {
    #[serde(default, borrow)]
    resources: Vec<StateResource<'t>>,
    #[serde(default, borrow)]
    child_modules: Vec<StateModule<'t>>,
}

#[derive(Deserialize)]
struct StateResource<'t> {
    #[serde(default, borrow)]
    address: Cow<'t, str>,
    #[serde(borrow)]
    values: Option<&'t RawValue>,
    sensitive_values: Option<&'t RawValue>,
}

#[derive(Deserialize)]
struct JsonVariable {
    #[serde(default)]
    value: Json,
}

#[derive(Deserialize)]
struct JsonResourceChange<'t> {
    address: ResourceAddress,
    previous_address: Option<Box<ResourceAddress>>,
    #[serde(borrow)]
    deposed: Option<&'t str>,
    #[serde(default, borrow)]
    provider_name: Cow<'t, str>,
    #[serde(default, borrow)]
    action_reason: Cow<'t, str>,
    #[serde(borrow)]
    change: Box<JsonChange<'t>>,
}

#[derive(Deserialize)]
struct JsonChange<'t> {
    #[serde(rename = "actions", deserialize_with = "operation")]
    operation: Operation,
    #[serde(borrow)]
    before: Option<&'t RawValue>,
    after: Option<&'t RawValue>,
    after_unknown: Option<&'t RawValue>,
    before_sensitive: Option<&'t RawValue>,
    after_sensitive: Option<&'t RawValue>,
    replace_paths: Option<&'t RawValue>,
    importing: Option<serde::de::IgnoredAny>,
}

#[derive(Deserialize)]
struct JsonConfiguration<'t> {
    #[serde(borrow)]
    root_module: ConfiguredModule<'t>,
}

#[derive(Default, Deserialize)]
struct ConfiguredModule<'t> {
    #[serde(default, borrow, deserialize_with = "by_address")]
    resources: HashMap<ResourceAddress, Option<&'t RawValue>>,
    #[serde(default)]
    module_calls: HashMap<String, ConfiguredCall<'t>>,
    #[serde(default)]
    variables: HashMap<String, ConfiguredVariable>,
}

#[derive(Deserialize)]
struct ConfiguredCall<'t> {
    #[serde(default)]
    source: String,
    #[serde(default)]
    expressions: HashMap<String, ConfiguredArgument>,
    #[serde(default, borrow)]
    module: ConfiguredModule<'t>,
}

#[derive(Deserialize)]
struct ConfiguredArgument {
    #[serde(default)]
    constant_value: Json,
    #[serde(default)]
    references: Vec<String>,
}

#[derive(Deserialize)]
struct ConfiguredVariable {
    #[serde(default)]
    sensitive: bool,
}

fn operation<'t, D: serde::Deserializer<'t>>(actions: D) -> Result<Operation, D::Error> {
    Ok(match Vec::<&str>::deserialize(actions)?[..] {
        ["no-op"] => Operation::NoOp,
        ["read"] => Operation::Read,
        ["create"] => Operation::Create,
        ["update"] => Operation::Update,
        ["delete"] => Operation::Delete,
        ["forget"] => Operation::Forget,
        ["delete", _] | [_, "delete"] => Operation::Replace,
        [_, _] => Operation::ReplaceAndForget,
        _ => Operation::Other,
    })
}

/// Reads each resource's `expressions`.
fn by_address<'t, D: serde::Deserializer<'t>>(
    list: D,
) -> Result<HashMap<ResourceAddress, Option<&'t RawValue>>, D::Error> {
    #[derive(Deserialize)]
    struct Configured<'t> {
        address: ResourceAddress,
        #[serde(borrow)]
        expressions: Option<&'t RawValue>,
    }
    Ok(Vec::<Configured>::deserialize(list)?
        .into_iter()
        .map(|resource| (resource.address, resource.expressions))
        .collect())
}

impl<'t> Plan<'t> {
    /// Reads a plan from its JSON. The error says what the text is instead, and which command gives a plan.
    pub(super) fn of_json(text: &'t str) -> Result<Self, String> {
        let json = serde_json::from_str::<JsonPlan>(text).map_err(|error| diagnose::explain(text, Some(error)))?;
        let Some(version) = &json.format_version else { return Err(diagnose::explain(text, None)) };
        let may_lack_masks = match version.split('.').next() {
            Some("0") => true,
            Some("1") => false,
            _ => return Err(diagnose::too_new(version)),
        };
        if json.planned_values.is_none() && json.configuration.is_none() && json.resource_changes.is_empty() {
            return Err(diagnose::explain(text, None));
        }
        Ok(json.into_plan(may_lack_masks))
    }
}

impl<'t> JsonPlan<'t> {
    fn into_plan(self, may_lack_masks: bool) -> Plan<'t> {
        let resource = |json: JsonResourceChange<'t>| json.into_change(may_lack_masks);
        let output = |(name, json): (String, Box<JsonChange<'t>>)| (name, json.into_change(may_lack_masks));
        Plan {
            timestamp: self.timestamp.and_then(|time| time.parse().ok()),
            errored: self.errored,
            complete: self.complete,
            deferred: self.deferred_changes.into_iter().map(|it| it.resource_change.address).collect(),
            invocations: self.action_invocations.into_iter().map(|it| it.address).collect(),
            variables: self.variables.into_iter().map(|(name, it)| (name, Variable { value: it.value })).collect(),
            resource_changes: self.resource_changes.into_iter().map(resource).collect(),
            resource_drift: self.resource_drift.into_iter().map(resource).collect(),
            output_changes: self.output_changes.into_iter().map(output).collect(),
            configuration: self.configuration.map(|it| Box::new(it) as Box<dyn Configuration>),
            prior_state: self.prior_state.map(|it| Box::new(it) as Box<dyn PriorState>),
            text: None,
        }
    }
}

impl<'t> JsonResourceChange<'t> {
    fn into_change(self, may_lack_masks: bool) -> ResourceChange<'t> {
        let action_reason = match &*self.action_reason {
            "replace_because_tainted" => Some(ActionReason::Tainted),
            "replace_by_request" => Some(ActionReason::Requested),
            "replace_by_triggers" => Some(ActionReason::Triggered),
            "read_because_dependency_pending" => Some(ActionReason::DependencyPending),
            _ => None,
        };
        ResourceChange {
            address: self.address,
            previous_address: self.previous_address,
            deposed: self.deposed.map(Into::into),
            provider_name: self.provider_name,
            action_reason,
            change: self.change.into_change(may_lack_masks),
        }
    }
}

impl<'t> JsonChange<'t> {
    fn into_change(mut self: Box<Self>, may_lack_masks: bool) -> ObjectChange<'t> {
        // Before Terraform 0.15, a plan has no masks and does not say what is sensitive. Then everything is.
        if may_lack_masks && self.before_sensitive.is_none() && self.after_sensitive.is_none() {
            self.before_sensitive = Some(RawValue::TRUE);
            self.after_sensitive = Some(RawValue::TRUE);
        }
        ObjectChange { operation: self.operation, is_import: self.importing.is_some(), values: self }
    }

    /// Whether a side is left out although the operation has an object on both sides, as in a plan that was redacted.
    fn hides(&self, side: Option<&RawValue>) -> bool {
        let has_both_sides =
            matches!(self.operation, Operation::NoOp | Operation::Update) || self.operation.is_replacement();
        has_both_sides && side.is_none()
    }

    fn masks(&self) -> [Option<&RawValue>; 2] {
        [self.before_sensitive, self.after_sensitive]
    }
}

/// An object's members as text, or one `true` that stands for all of them.
struct RawMembers<'t>(Result<BTreeMap<String, &'t RawValue>, Option<&'t RawValue>>);

impl<'t> RawMembers<'t> {
    fn of(raw: Option<&'t RawValue>) -> Self {
        let members = raw.and_then(|raw| serde_json::from_str(raw.get()).ok());
        Self(members.ok_or(raw.filter(|raw| raw.get() == "true")))
    }

    fn text(&self, name: &str) -> Option<&'t str> {
        self.0.as_ref().map_or_else(|all| *all, |members| members.get(name).copied()).map(RawValue::get)
    }

    fn json(&self, name: &str) -> Json {
        self.text(name).and_then(|text| serde_json::from_str(text).ok()).unwrap_or_default()
    }

    fn names(&self) -> impl Iterator<Item = &String> {
        self.0.iter().flat_map(BTreeMap::keys)
    }
}

impl ChangeValues for JsonChange<'_> {
    fn compared(&self, wanted: &dyn Fn(&str) -> bool, _: Option<SourceBody>) -> Compared {
        let [before, after, unknown] = [self.before, self.after, self.after_unknown].map(RawMembers::of);
        let [before_secret, after_secret] = self.masks().map(RawMembers::of);
        let names: std::collections::BTreeSet<_> = before.names().chain(after.names()).chain(unknown.names()).collect();
        let differs = |name: &str| {
            before.text(name) != after.text(name) || unknown.text(name).is_some_and(|mask| mask.contains("true"))
        };
        let names: Vec<_> = names.into_iter().filter(|name| differs(name) || wanted(name)).collect();
        // The mask of a side that is not shown still says that the attribute is a secret.
        let is_hidden_secret = |name: &str| {
            let sides = [(self.before, &before_secret), (self.after, &after_secret)];
            sides
                .iter()
                .any(|(side, secret)| self.hides(*side) && secret.text(name).is_some_and(|it| it.contains("true")))
        };
        let side = |values: &RawMembers, unknown: &RawMembers, secret: &RawMembers, hides_some: bool| {
            let is_shown = |name: &&&String| !hides_some || unknown.text(name) == Some("true");
            let member = |name: &&String| {
                let secret = if is_hidden_secret(name) { Json::Bool(true) } else { secret.json(name) };
                (name.as_str().into(), masked(&values.json(name), &unknown.json(name), &secret))
            };
            Side { shown: Value::object(names.iter().filter(is_shown).map(member).collect()), hides_some }
        };
        Compared {
            stored: side(&before, &RawMembers::of(None), &before_secret, self.hides(self.before)),
            planned: side(&after, &unknown, &after_secret, self.hides(self.after)),
            replace_paths: self.replace_paths(),
            inexact: Vec::new(),
        }
    }

    fn stored(&self) -> Value {
        if self.hides(self.before) { Value::unknown() } else { whole(self.before, self.before_sensitive) }
    }

    fn sensitive_sides(&self) -> Vec<Value> {
        let sides = [self.before, self.after].into_iter().zip(self.masks());
        let masked = sides.filter(|(_, mask)| mask.is_some_and(|mask| mask.get() == "true"));
        masked.filter_map(|(side, _)| Some(from_json(&serde_json::from_str(side?.get()).ok()?))).collect()
    }

    fn sensitive_attributes(&self) -> Vec<Value> {
        let sides = [self.before, self.after].into_iter().zip(self.masks());
        sides.flat_map(|(values, mask)| sensitive_attributes(values, mask)).collect()
    }

    fn sensitive_paths(&self) -> Vec<ValuePath> {
        let mut found = Vec::new();
        for (side, mask) in [self.before, self.after].into_iter().zip(self.masks()) {
            if !mask.is_some_and(|mask| mask.get().contains("true")) {
                continue;
            }
            let [side, unknown, mask] = [side, self.after_unknown, mask].map(parsed);
            add_sensitive_paths(&masked(&side, &unknown, &mask), ValuePath::default(), &mut found);
        }
        found
    }
}

impl JsonChange<'_> {
    fn replace_paths(&self) -> Vec<ValuePath> {
        let paths: Vec<Vec<Json>> =
            self.replace_paths.and_then(|raw| serde_json::from_str(raw.get()).ok()).unwrap_or_default();
        let step = |step: &Json| {
            step.as_str()
                .map(|key| PathStep::Key(key.into()))
                .or(step.as_u64().map(|index| PathStep::Index(index as usize)))
        };
        paths.iter().map(|path| ValuePath(path.iter().map_while(step).collect())).collect()
    }
}

impl<'t> JsonState<'t> {
    fn resources(&self) -> Vec<&StateResource<'t>> {
        let (mut found, mut modules) = (Vec::new(), vec![&self.values.root_module]);
        while let Some(module) = modules.pop() {
            found.extend(&module.resources);
            modules.extend(&module.child_modules);
        }
        found
    }
}

impl PriorState for JsonState<'_> {
    fn sensitive_attributes(&self) -> Vec<Value> {
        self.resources().into_iter().flat_map(|it| sensitive_attributes(it.values, it.sensitive_values)).collect()
    }

    fn lookups(&self) -> Vec<(ResourceAddress, Value)> {
        let lookup = |it: &StateResource| {
            let address = it.address.parse().ok().filter(|it: &ResourceAddress| it.mode == ResourceMode::Data)?;
            Some((address, whole(it.values, it.sensitive_values)))
        };
        self.resources().into_iter().filter_map(lookup).collect()
    }
}

impl<'t> JsonConfiguration<'t> {
    /// Returns the module of a resource, and the source of the first downloaded module on the way.
    fn module_of(&self, resource: &ResourceAddress) -> Option<(&ConfiguredModule<'t>, Option<&str>)> {
        let (mut module, mut downloaded) = (&self.root_module, None);
        for (name, _) in resource.module.calls() {
            let call = module.module_calls.get(name)?;
            let is_local = matches!(call.source.split(['/', '\\']).next(), Some("." | ".."));
            if !is_local && downloaded.is_none() {
                downloaded = Some(&*call.source);
            }
            module = &call.module;
        }
        Some((module, downloaded))
    }
}

impl Configuration for JsonConfiguration<'_> {
    fn downloaded_from(&self, resource: &ResourceAddress) -> Option<&str> {
        self.module_of(resource)?.1
    }

    fn expressions(&self, resource: &ResourceAddress) -> Option<Json> {
        let (module, _) = self.module_of(resource)?;
        module.resources.get(&resource.within_module().without_key()).copied().map(parsed)
    }

    fn sensitive_inputs(&self) -> SensitiveInputs<'_> {
        let mut literals = Vec::new();
        let variables = sensitive_variables(&self.root_module, &mut literals);
        SensitiveInputs { variables, literals }
    }
}

/// Returns the variables that a module calls sensitive, or passes on to such a variable.
/// The literals that it passes are added to `literals`.
fn sensitive_variables<'p>(module: &'p ConfiguredModule, literals: &mut Vec<Value>) -> Vec<&'p str> {
    let mut names: Vec<_> = module.variables.iter().filter(|(_, it)| it.sensitive).map(|(name, _)| &**name).collect();
    for call in module.module_calls.values() {
        for name in sensitive_variables(&call.module, literals) {
            let Some(argument) = call.expressions.get(name) else { continue };
            literals.push(from_json(&argument.constant_value));
            // Beside other references, a variable may be the harmless part of a secret.
            if let [only] = &argument.references[..] {
                names.extend(only.strip_prefix("var."));
            }
        }
    }
    names
}

fn parsed(raw: Option<&RawValue>) -> Json {
    raw.and_then(|raw| serde_json::from_str(raw.get()).ok()).unwrap_or_default()
}

fn whole(values: Option<&RawValue>, mask: Option<&RawValue>) -> Value {
    masked(&parsed(values), &Json::Null, &parsed(mask))
}

fn sensitive_attributes(values: Option<&RawValue>, mask: Option<&RawValue>) -> Vec<Value> {
    if !mask.is_some_and(|mask| mask.get().contains("true")) {
        return Vec::new();
    }
    let (values, mask) = (RawMembers::of(values), RawMembers::of(mask));
    let names = values.names().filter(|name| mask.text(name).is_some_and(|mask| mask.contains("true")));
    names.map(|name| masked(&values.json(name), &Json::Null, &mask.json(name))).collect()
}

/// Combines a value with the two masks that a plan gives beside it.
fn masked(json: &Json, unknown: &Json, secret: &Json) -> Value {
    let value = match (json, unknown) {
        (_, Json::Bool(true)) => Value::unknown(),
        (Json::Array(items), _) => Value::tuple(
            items.iter().enumerate().map(|(index, item)| masked(item, &unknown[index], &secret[index])).collect(),
        ),
        (Json::Object(members), _) => {
            let unknown_names =
                unknown.as_object().into_iter().flatten().filter(|(_, mask)| **mask == true).map(|(name, _)| name);
            let member = |name: &String| (name.as_str().into(), masked(&json[name], &unknown[name], &secret[name]));
            Value::object(members.keys().chain(unknown_names).map(member).collect())
        }
        _ => from_json(json),
    };
    if *secret == true { value.marked(&Mark::Sensitive.into()) } else { value }
}
