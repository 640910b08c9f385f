//! Goes through every instance of every block in a deployment.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashSet};

use serde_json::{Map, Value as Json};

use super::values::ValueWriter;
use super::{EntryOf, Gap, InstanceEntry, Instances};
use crate::eval::{Evaluator, Host, Mark, PathStep, Scope, Value, ValuePath};
use crate::files::{Problem, relative_to};
use crate::module::{
    Attribute, Block, BlockInstance, Deployment, InstanceKey, ModuleInstance, ReferenceTarget, Resource,
    ResourceAddress, lifecycle, static_traversal,
};
use crate::packs::readback::{Lowering, ProviderModels};
use crate::schema::{Argument, BlockKind, LanguageSchema, is_stored};
use crate::syntax::{Expr, Kind};
use crate::transpile::marked::UNKNOWN;
use crate::transpile::typed::{self, SingleBlocks};
use crate::transpile::writer::Writer;
use crate::transpile::{Request, View};

const PAST_LIMITS: &str = "it is past tfcanon's limits on evaluation";

pub(super) struct InstanceWalk<'r, 'd, 'w> {
    deployment: &'d Deployment<'w>,
    models: &'r ProviderModels,
    request: Request<'r>,
    values: ValueWriter<'d, 'w>,
    entries: Vec<InstanceEntry>,
    /// Of the entry that is being made.
    gaps: RefCell<Vec<Gap>>,
    notes: BTreeSet<String>,
    problems: Vec<Problem>,
}

/// A module instance, and why it stands for an unknown number of them, if it does.
#[derive(Clone, Copy)]
struct Around<'a, 'd, 'w> {
    module: ModuleInstance<'d, 'w>,
    unexpanded: Option<&'a str>,
}

impl<'r, 'd, 'w> InstanceWalk<'r, 'd, 'w> {
    pub fn new(deployment: &'d Deployment<'w>, models: &'r ProviderModels, request: Request<'r>) -> Self {
        let values = ValueWriter::new(deployment, request.view == View::Compared);
        let (entries, gaps, notes, problems) = Default::default();
        Self { deployment, models, request, values, entries, gaps, notes, problems }
    }

    pub fn finish(mut self) -> Result<Instances, Vec<Problem>> {
        let root = self.deployment.root();
        self.module(Around { module: root, unexpanded: None });
        let settings: Vec<_> = root.module().blocks_of(BlockKind::Terraform).cloned().collect();
        if let Some((first, kind)) = settings.first().zip(LanguageSchema::CONFIGURATION.block("terraform")) {
            let values = Writer::new(root, self.models, self.request, None).settings(&settings, kind.body);
            self.push(EntryOf::Other, "terraform".into(), first, values);
        }
        if self.deployment.was_cut_short() {
            self.gap("some values are past tfcanon's limits on evaluation, and stay unknown".into(), true);
            root.module()
                .blocks
                .first()
                .into_iter()
                .for_each(|it| _ = self.push(EntryOf::Other, "(all)".into(), it, Json::Null));
        }
        self.problems.sort();
        self.problems.dedup();
        let instances = Instances { entries: self.entries, notes: self.notes.into_iter().collect() };
        if self.problems.is_empty() { Ok(instances) } else { Err(self.problems) }
    }

    fn module(&mut self, around: Around<'_, 'd, 'w>) {
        let module = around.module.module();
        self.problems.extend(if module.broken.is_empty() { &module.invalid } else { &module.broken }.iter().cloned());
        // A long chain of locals is evaluated from its start, where it would otherwise nest too deeply.
        module.locals.keys().for_each(|name| _ = around.module.local(name));
        let mut blocks: Vec<_> = module.blocks.iter().collect();
        blocks.sort_by_cached_key(|block| {
            (block.kind() == BlockKind::Module, block.name(), block.label(0), block.label(1))
        });
        for block in blocks {
            match block.kind() {
                BlockKind::Variable => self.variable(around, block),
                BlockKind::Terraform | BlockKind::Moved => {}
                BlockKind::Output if around.module.parent().is_some() => {}
                BlockKind::Module => self.call(around, block),
                _ => self.block(around, block),
            }
        }
    }

    fn variable(&mut self, around: Around<'_, 'd, 'w>, block: &Block<'w>) {
        let name = block.label(0).unwrap_or_default();
        if let Err(error) = around.module.variable(&name) {
            self.gap(format!("its value does not fit its type: {}", error.message), true);
            self.push(EntryOf::Other, format!("{}var.{name}", around.module.address().as_prefix()), block, Json::Null);
        }
    }

    /// The instances, or one that stands for them all, and why.
    fn expansion(&self, around: Around<'_, 'd, 'w>, block: &Block<'w>) -> (Vec<BlockInstance>, Option<String>) {
        match around.module.expansion(block) {
            Ok(instances) => (instances, around.unexpanded.map(Into::into)),
            Err(why) => (vec![BlockInstance::any()], Some(why)),
        }
    }

    fn block(&mut self, around: Around<'_, 'd, 'w>, block: &Block<'w>) {
        let (module, (instances, unexpanded)) = (around.module, self.expansion(around, block));
        let resource = Resource::of(block)
            .filter(|_| matches!(block.kind(), BlockKind::Resource | BlockKind::Data | BlockKind::Ephemeral));
        for one in instances {
            let (kind, address, values, meta) = match &resource {
                Some(resource) => {
                    let address = resource.address(module.address(), one.key.clone());
                    let values = self.resource_values(module, resource, &one.scope, &address);
                    let mut meta = self.meta(module, block, &one);
                    meta.insert("provider".into(), module.provider_configuration(resource).into());
                    (EntryOf::Resource(address.clone()), address.to_string(), values, meta)
                }
                None => {
                    let (kind, name, values) = self.other_block(module, block, &one);
                    let prefix =
                        if module.parent().is_some() { self.name_of_call(module, None) + "." } else { String::new() };
                    (
                        kind,
                        prefix + &name,
                        values,
                        if one.key == InstanceKey::Any { self.meta(module, block, &one) } else { Map::new() },
                    )
                }
            };
            if let Some(why) = &unexpanded {
                // What else is not known, or seems to fail, may be so only for want of a key.
                self.gaps.replace(vec![Gap { why: why.clone(), hides_changes: false }]);
            }
            let entry = self.push(kind, address, block, values);
            (entry.meta, entry.is_expanded) = (meta, unexpanded.is_none());
        }
    }

    fn resource_values(
        &mut self,
        module: ModuleInstance<'d, 'w>,
        resource: &Resource<'_, 'w>,
        scope: &Scope,
        address: &ResourceAddress,
    ) -> Json {
        let mut body = self.body(module, resource.block, scope, &|name| is_stored(name) || name == "timeouts");
        if resource.block.kind() == BlockKind::Resource && self.models.have_values_of(&resource.type_name) {
            let (lowering, mut notes) =
                (if self.request.as_written { Lowering::AsWritten } else { Lowering::AsStored }, Vec::new());
            body = self.models.lower(module, resource, &body, lowering, &mut notes).0;
            self.notes.extend(notes.iter().map(|(path, note)| format!("{}.{path}: {note}", address.in_source())));
        }
        self.typed(resource.block, &body)
    }

    fn typed(&mut self, block: &Block, body: &Value) -> Json {
        let mut values = self.values.body(body);
        if let Some(shape) = self.request.schemas.and_then(|all| all.of(block.name(), &block.label(0)?)) {
            typed::apply(&mut values, shape, SingleBlocks::Bare);
        }
        self.note_open_blocks(&values, "");
        values
    }

    fn note_open_blocks(&self, json: &Json, name: &str) {
        if json.get(UNKNOWN).is_some_and(Json::is_array) {
            self.gap(format!("the `for_each` of its dynamic `{name}` blocks is not known"), false);
        }
        json.as_object().into_iter().flatten().for_each(|(key, member)| self.note_open_blocks(member, key));
        json.as_array().into_iter().flatten().for_each(|item| self.note_open_blocks(item, name));
    }

    /// An output, a provider configuration, an import, a check and their like.
    fn other_block(
        &mut self,
        module: ModuleInstance<'d, 'w>,
        block: &Block<'w>,
        one: &BlockInstance,
    ) -> (EntryOf, String, Json) {
        let mut names: Vec<String> =
            [block.name().into()].into_iter().chain((0..).map_while(|at| Some(block.label(at)?.into()))).collect();
        let is_plain = |name: &str| !matches!(name, "for_each" | "count" | "alias" | "to" | "from" | "depends_on");
        if block.kind() == BlockKind::Output {
            let mut value =
                block.attribute(Argument::Value).map_or_else(Value::null, |it| self.value_of(module, it, &one.scope));
            if block.is_sensitive() {
                value = value.marked(&Mark::Sensitive.into());
            }
            return (
                EntryOf::Output(block.label(0).unwrap_or_default().into()),
                names.join("."),
                self.values.value(&value),
            );
        }
        names.extend(block.attribute(Argument::Alias).and_then(|alias| alias.literal()).map(Into::into));
        names.extend(
            block
                .attribute(Argument::To)
                .or(block.attribute(Argument::From))
                .map(|it| it.file.tree.slice(it.expr().span).into()),
        );
        let body = self.body(module, block, &one.scope, &is_plain);
        let kind = if block.kind() == BlockKind::Provider { EntryOf::Provider } else { EntryOf::Other };
        (kind, format!("{}{}", names.join("."), one.key), self.typed(block, &body))
    }

    fn call(&mut self, around: Around<'_, 'd, 'w>, call: &Block<'w>) {
        let (module, (instances, unexpanded)) = (around.module, self.expansion(around, call));
        let has_files = module.called_module(call).is_some_and(|it| !it.files.is_empty() || !it.broken.is_empty());
        let mut children = module.children(call).into_iter().map(|(_, child)| child).filter(|_| has_files);
        let is_local = module.module().called_folder(call).is_some();
        for one in instances {
            let (address, child) = (self.name_of_call(module, Some((call, &one.key))), children.next());
            // The arguments of a call that is followed are met where they are used.
            let is_wanted = |name: &str| match name {
                "count" | "for_each" | "depends_on" | "providers" => false,
                "source" | "version" => !is_local || child.is_none(),
                _ => child.is_none(),
            };
            let body = self.body(module, call, &one.scope, &is_wanted);
            let (values, mut meta) = (self.values.body(&body), self.meta(module, call, &one));
            if child.is_none() {
                meta.extend(call.attribute(Argument::Providers).map(|it| {
                    ("providers".into(), written(it, it.expr()).split_whitespace().collect::<String>().into())
                }));
                self.gap(why_not_followed(module, is_local, has_files).into(), true);
            }
            unexpanded.iter().for_each(|why| self.gap(why.clone(), false));
            if !is_local || !meta.is_empty() || !self.gaps.borrow().is_empty() {
                self.push(EntryOf::Other, address.clone(), call, values).meta = meta;
            }
            let why = unexpanded.as_ref().map(|_| format!("the instances of `{address}` are not known"));
            child.into_iter().for_each(|module| self.module(Around { module, unexpanded: why.as_deref() }));
        }
    }

    /// Of the module itself, or of one of its calls.
    fn name_of_call(&self, module: ModuleInstance, call: Option<(&Block, &InstanceKey)>) -> String {
        let own = module.address();
        let address =
            call.map_or(own.clone(), |(call, key)| own.child(&call.label(0).unwrap_or_default(), key.clone()));
        self.deployment
            .options()
            .whole
            .as_ref()
            .map_or_else(|| address.to_string(), |whole| whole.name_of_call(&address))
    }

    fn meta(&mut self, module: ModuleInstance<'d, 'w>, block: &Block<'w>, one: &BlockInstance) -> Map<String, Json> {
        let is_repetition = |name: &str| one.key == InstanceKey::Any && matches!(name, "count" | "for_each");
        let is_resource = block.kind() != BlockKind::Module;
        // That it fails is said already.
        let body = module.body(block, &one.scope, &|name| is_repetition(name) || (is_resource && name == "connection"));
        let Json::Object(mut meta) = self.values.body(&body) else { return Map::new() };
        meta.extend(
            block.attribute(Argument::DependsOn).map(|list| ("depends_on".into(), self.addresses(module, list))),
        );
        for inner in block.blocks() {
            if inner.kind() == BlockKind::Provisioner {
                let body = self.body(module, &inner, &one.scope, &|_| true);
                let json = Json::from_iter([(inner.label(0).unwrap_or_default(), self.values.body(&body))]);
                meta.entry("provisioner")
                    .or_insert(Json::Array(Vec::new()))
                    .as_array_mut()
                    .into_iter()
                    .for_each(|all| all.push(json.clone()));
            } else if inner.kind() == BlockKind::Lifecycle {
                let body = self.body(module, &inner, &one.scope, &|name| {
                    !matches!(name, "ignore_changes" | "replace_triggered_by")
                });
                let Json::Object(mut members) = self.values.body(&body) else { continue };
                let spelled = |path: &ValuePath| if path.0.is_empty() { "all".into() } else { path.to_string() };
                let ignored: BTreeSet<String> = lifecycle::ignored_paths(block).iter().map(spelled).collect();
                members.extend((!ignored.is_empty()).then(|| ("ignore_changes".into(), Json::from_iter(ignored))));
                members.extend(
                    inner
                        .attribute(Argument::ReplaceTriggeredBy)
                        .map(|it| (it.name().into(), self.addresses(module, it))),
                );
                meta.extend((!members.is_empty()).then(|| ("lifecycle".into(), members.into())));
            }
        }
        meta
    }

    /// A list such as `depends_on`, by the addresses in the whole deployment.
    fn addresses(&self, module: ModuleInstance, list: Attribute) -> Json {
        let entries =
            if let Kind::Tuple(entries) = &list.expr().kind { &entries[..] } else { std::slice::from_ref(list.expr()) };
        let address = |entry: &Expr| {
            let whole = self.deployment.options().whole.as_ref()?;
            let (name, taken) = match ReferenceTarget::of(&list.file.tree, entry)? {
                ReferenceTarget::Resource(mode, type_name, name) => {
                    let resource = Resource::of(module.module().named(mode.block_kind(), type_name, name)?)?;
                    (
                        whole.name_of(&resource.address(module.address(), InstanceKey::Any)),
                        2 + usize::from(list.file.tree.slice(entry.as_reference()?.0.span) != type_name),
                    )
                }
                ReferenceTarget::Module(name) => {
                    (whole.name_of_call(&module.address().child(name, InstanceKey::Any)), 2)
                }
                _ => return None,
            };
            let rest = static_traversal(&list.file.tree, entry)?.0.split_off(taken);
            Some(name + &ValuePath([vec![PathStep::Key("_".into())], rest].concat()).to_string()[1..])
        };
        let names = entries
            .iter()
            .map(|entry| address(entry).unwrap_or_else(|| module.address().as_prefix() + written(list, entry)));
        Json::from_iter(names.collect::<BTreeSet<_>>())
    }

    fn body(
        &self,
        module: ModuleInstance<'d, 'w>,
        block: &Block<'w>,
        scope: &Scope,
        wanted: &dyn Fn(&str) -> bool,
    ) -> Value {
        module.body_by(block, scope, wanted, &|attribute, scope| self.value_of(module, attribute, scope))
    }

    fn value_of(&self, module: ModuleInstance, attribute: Attribute, scope: &Scope) -> Value {
        match Evaluator::new(&module, attribute.file.id).eval(attribute.expr(), scope) {
            Ok(value) if module.budget().afford(value.bulk()) => value.in_slot(attribute.origin()),
            outcome => {
                let why = outcome.map_or_else(|error| format!("fails: {}", error.message), |_| "is too large".into());
                self.gap(format!("`{}` {why}", attribute.name()), false);
                module.value(attribute, scope)
            }
        }
    }

    fn gap(&self, why: String, hides_changes: bool) {
        self.gaps.borrow_mut().push(Gap { why, hides_changes });
    }

    fn push(&mut self, kind: EntryOf, address: String, block: &Block, values: Json) -> &mut InstanceEntry {
        let file =
            relative_to(&block.file.path, &self.deployment.root().module().folder).to_string_lossy().replace('\\', "/");
        let (mut gaps, mut seen) = (self.gaps.take(), HashSet::new());
        gaps.retain(|gap| seen.insert(gap.why.clone()));
        let (line, position) = (block.file.line_of(block.syntax.name), self.entries.len());
        self.entries.push(InstanceEntry {
            kind,
            address,
            file,
            line,
            values,
            meta: Map::new(),
            gaps,
            is_expanded: true,
        });
        &mut self.entries[position]
    }
}

fn written<'w>(attribute: Attribute<'w>, expr: &Expr) -> &'w str {
    attribute.file.tree.slice(expr.span)
}

fn why_not_followed(module: ModuleInstance, is_local: bool, has_files: bool) -> &'static str {
    match (is_local, has_files) {
        (false, false) => "its source is not downloaded",
        (true, false) => "its folder holds no module, or lies outside the repository",
        _ if module.deployment().was_cut_short() => PAST_LIMITS,
        _ => "it calls a module that calls it",
    }
}
