//! Reads `terraform show -json`. Most of a plan is skipped or kept as slices of its text, so a huge one costs little.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashMap};

use serde::Deserialize;
use serde_json::Value as Json;
use serde_json::value::RawValue;

use super::diagnose;
use crate::eval::{Mark, PathStep, Value, ValuePath, from_json};
use crate::module::{ResourceAddress, ResourceMode};

#[derive(Deserialize)]
pub struct Plan<'t> {
    pub format_version: Option<String>,
    pub timestamp: Option<String>,
    #[serde(default)]
    pub errored: bool,
    /// `false` with `-target`, or where changes are deferred. Older versions do not say.
    pub complete: Option<bool>,
    #[serde(default, borrow)]
    pub deferred_changes: Vec<DeferredChange<'t>>,
    #[serde(default)]
    pub action_invocations: Vec<ActionInvocation>,
    #[serde(default)]
    pub variables: BTreeMap<String, Variable>,
    #[serde(default, borrow)]
    pub resource_changes: Vec<ResourceChange<'t>>,
    #[serde(default, borrow)]
    pub resource_drift: Vec<ResourceChange<'t>>,
    #[serde(default, borrow)]
    pub output_changes: BTreeMap<String, ObjectChange<'t>>,
    #[serde(borrow)]
    pub configuration: Option<Configuration<'t>>,
    pub planned_values: Option<serde::de::IgnoredAny>,
    #[serde(default, borrow)]
    pub prior_state: Option<PriorState<'t>>,
}

#[derive(Deserialize)]
pub struct DeferredChange<'t> {
    #[serde(borrow)]
    pub resource_change: DeferredResource<'t>,
}

/// Its address may hold `[*]`, for instances that are not known.
#[derive(Deserialize)]
pub struct DeferredResource<'t> {
    #[serde(borrow)]
    pub address: Cow<'t, str>,
}

#[derive(Deserialize)]
pub struct ActionInvocation {
    #[serde(default)]
    pub address: String,
}

/// The state after the refresh. Only this holds the data sources that were read.
#[derive(Deserialize)]
pub struct PriorState<'t> {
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
pub struct Variable {
    #[serde(default)]
    pub value: Json,
}

#[derive(Deserialize)]
pub struct ResourceChange<'t> {
    pub address: ResourceAddress,
    pub previous_address: Option<Box<ResourceAddress>>,
    /// The key of an object that an earlier replacement left behind.
    #[serde(borrow)]
    pub deposed: Option<&'t str>,
    #[serde(default, borrow)]
    pub provider_name: Cow<'t, str>,
    #[serde(default, borrow)]
    pub action_reason: Cow<'t, str>,
    #[serde(borrow)]
    pub change: ObjectChange<'t>,
}

#[derive(Deserialize)]
pub struct ObjectChange<'t> {
    #[serde(borrow)]
    pub actions: Vec<&'t str>,
    before: Option<&'t RawValue>,
    after: Option<&'t RawValue>,
    after_unknown: Option<&'t RawValue>,
    before_sensitive: Option<&'t RawValue>,
    after_sensitive: Option<&'t RawValue>,
    replace_paths: Option<&'t RawValue>,
    pub importing: Option<serde::de::IgnoredAny>,
}

#[derive(Deserialize)]
pub struct Configuration<'t> {
    #[serde(borrow)]
    pub root_module: ConfiguredModule<'t>,
}

#[derive(Default, Deserialize)]
pub struct ConfiguredModule<'t> {
    #[serde(default, borrow, deserialize_with = "by_address")]
    pub resources: HashMap<ResourceAddress, Option<&'t RawValue>>,
    #[serde(default)]
    pub module_calls: HashMap<String, ConfiguredCall<'t>>,
    #[serde(default)]
    pub variables: HashMap<String, ConfiguredVariable>,
}

#[derive(Deserialize)]
pub struct ConfiguredCall<'t> {
    #[serde(default)]
    pub source: String,
    #[serde(default)]
    pub expressions: HashMap<String, ConfiguredArgument>,
    #[serde(default, borrow)]
    pub module: ConfiguredModule<'t>,
}

#[derive(Deserialize)]
pub struct ConfiguredArgument {
    #[serde(default)]
    pub constant_value: Json,
    #[serde(default)]
    pub references: Vec<String>,
}

#[derive(Deserialize)]
pub struct ConfiguredVariable {
    #[serde(default)]
    pub sensitive: bool,
}

/// Each resource's `expressions`.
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
    /// The error says what the text is instead, and which command gives a plan.
    pub fn read(text: &'t str) -> Result<Self, String> {
        let read = serde_json::from_str::<Self>(text);
        match &read {
            Ok(Self { format_version: Some(version), .. }) if !matches!(version.split('.').next(), Some("0" | "1")) => {
                Err(diagnose::too_new(version))
            }
            Ok(plan)
                if plan.format_version.is_some()
                    && (plan.planned_values.is_some()
                        || plan.configuration.is_some()
                        || !plan.resource_changes.is_empty()) =>
            {
                read.map(Self::with_masks).map_err(|error| error.to_string())
            }
            _ => Err(diagnose::explain(text, read.err())),
        }
    }

    /// Before Terraform 0.15, a plan has no masks and does not say what is sensitive. Then everything is.
    fn with_masks(mut self) -> Self {
        if self.format_version.as_ref().is_some_and(|version| version.split('.').next() == Some("0")) {
            let resources = self.resource_changes.iter_mut().chain(&mut self.resource_drift);
            for change in resources.map(|resource| &mut resource.change).chain(self.output_changes.values_mut()) {
                if change.before_sensitive.is_none() && change.after_sensitive.is_none() {
                    change.before_sensitive = Some(RawValue::TRUE);
                    change.after_sensitive = Some(RawValue::TRUE);
                }
            }
        }
        self
    }
}

/// An object's members as text, or one `true` that stands for all of them.
struct Members<'t>(Result<BTreeMap<String, &'t RawValue>, Option<&'t RawValue>>);

impl<'t> Members<'t> {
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

impl ObjectChange<'_> {
    /// The state and the planned values as objects: of the attributes that differ, and of the `wanted` ones.
    pub fn sides(&self, wanted: &dyn Fn(&str) -> bool) -> (Value, Value) {
        let [before, after, unknown] = [self.before, self.after, self.after_unknown].map(Members::of);
        let [before_secret, after_secret] = self.masks().map(Members::of);
        let names: std::collections::BTreeSet<_> = before.names().chain(after.names()).chain(unknown.names()).collect();
        let differs = |name: &str| {
            before.text(name) != after.text(name) || unknown.text(name).is_some_and(|mask| mask.contains("true"))
        };
        let names: Vec<_> = names.into_iter().filter(|name| differs(name) || wanted(name)).collect();
        let side = |values: &Members, unknown: &Members, secret: &Members| {
            let member = |name: &&String| {
                (name.as_str().into(), masked(&values.json(name), &unknown.json(name), &secret.json(name)))
            };
            Value::object(names.iter().map(member).collect())
        };
        (side(&before, &Members::of(None), &before_secret), side(&after, &unknown, &after_secret))
    }

    /// All the attributes in the state.
    pub fn stored(&self) -> Value {
        whole(self.before, self.before_sensitive)
    }

    fn masks(&self) -> [Option<&RawValue>; 2] {
        [self.before_sensitive, self.after_sensitive]
    }

    /// For an output, whose sides are masked as a whole.
    pub fn sensitive_sides(&self) -> impl Iterator<Item = Value> {
        let sides = [self.before, self.after].into_iter().zip(self.masks());
        let masked = sides.filter(|(_, mask)| mask.is_some_and(|mask| mask.get() == "true"));
        masked.filter_map(|(side, _)| Some(from_json(&serde_json::from_str(side?.get()).ok()?)))
    }

    /// The attributes, of either side, in which something is masked.
    pub fn sensitive_attributes(&self) -> impl Iterator<Item = Value> {
        let sides = [self.before, self.after].into_iter().zip(self.masks());
        sides.flat_map(|(values, mask)| sensitive_attributes(values, mask))
    }

    /// Where either side is masked.
    pub fn sensitive_paths(&self) -> Vec<ValuePath> {
        fn gather(value: &Value, path: ValuePath, found: &mut Vec<ValuePath>) {
            if value.marks.is_sensitive() {
                return found.push(path);
            }
            PathStep::members(value).for_each(|(step, member)| gather(member, path.then(step), found));
        }
        let mut found = Vec::new();
        for (side, mask) in [self.before, self.after].into_iter().zip(self.masks()) {
            if !mask.is_some_and(|mask| mask.get().contains("true")) {
                continue;
            }
            let [side, unknown, mask] = [side, self.after_unknown, mask].map(parsed);
            gather(&masked(&side, &unknown, &mask), ValuePath::default(), &mut found);
        }
        found
    }

    pub fn replace_paths(&self) -> Vec<ValuePath> {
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

impl<'t> PriorState<'t> {
    fn resources(&self) -> Vec<&StateResource<'t>> {
        let (mut found, mut modules) = (Vec::new(), vec![&self.values.root_module]);
        while let Some(module) = modules.pop() {
            found.extend(&module.resources);
            modules.extend(&module.child_modules);
        }
        found
    }

    /// The attributes in which something is masked.
    pub fn sensitive_attributes(&self) -> Vec<Value> {
        self.resources().into_iter().flat_map(|it| sensitive_attributes(it.values, it.sensitive_values)).collect()
    }

    /// The data sources that were read, with their attributes.
    pub fn lookups(&self) -> impl Iterator<Item = (ResourceAddress, Value)> {
        self.resources().into_iter().filter_map(|it| {
            let address = it.address.parse().ok().filter(|it: &ResourceAddress| it.mode == ResourceMode::Data)?;
            Some((address, whole(it.values, it.sensitive_values)))
        })
    }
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
    let (values, mask) = (Members::of(values), Members::of(mask));
    let names = values.names().filter(|name| mask.text(name).is_some_and(|mask| mask.contains("true")));
    names.map(|name| masked(&values.json(name), &Json::Null, &mask.json(name))).collect()
}

/// A value with the two masks that a plan gives beside it.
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
