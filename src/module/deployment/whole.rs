//! References as a plan has them: a resource or a module call is a value with all its instances.
//!
//! What only an apply can tell gets its address in the whole deployment for a name. That name is the same through
//! whichever locals, variables and outputs the value comes.

use super::*;
use crate::files::{normalize, relative_to};
use crate::module::{BlockInstance, Moves, Resource, lifecycle};
use crate::schema::{Argument, BlockKind, ProviderSchemas, Shape, is_stored, takes_any_type};

/// What a whole deployment is evaluated with.
#[derive(Clone)]
pub struct Whole<'w> {
    /// The value of `terraform.workspace`.
    pub workspace_name: String,
    /// Those of a later version. Names are given as that version has them.
    pub moves: Option<&'w Moves>,
    pub schemas: Option<&'w ProviderSchemas>,
}

/// An instance of a resource that some expression has referred to.
pub(super) struct ReferredObject<'w> {
    module: usize,
    block: Block<'w>,
    scope: Scope,
}

impl Whole<'_> {
    pub fn name_of(&self, address: &ResourceAddress) -> String {
        self.moves.map_or_else(|| address.to_string(), |moves| moves.of_resource(address).to_string())
    }

    pub fn name_of_call(&self, address: &ModuleAddress) -> String {
        self.moves.map_or_else(|| address.to_string(), |moves| moves.of_module(address).to_string())
    }
}

impl<'w> ModuleInstance<'_, 'w> {
    /// `None` for a local or a variable.
    pub(super) fn resolve_in_whole(&self, whole: &Whole, names: &[&str]) -> Option<(Value, usize)> {
        Some(match *names {
            ["local" | "var", _, ..] => return None,
            ["path", "module", ..] => (Value::string(&self.module_path().to_string_lossy().replace('\\', "/")), 2),
            ["path", "root", ..] => (Value::string("."), 2),
            ["terraform" | "tofu", "workspace", ..] => (Value::string(&whole.workspace_name), 2),
            ["module", call, ref rest @ ..] => {
                // One output is evaluated alone, since two modules may feed each other.
                let output = rest.first().and_then(|name| self.output(call, &InstanceKey::Single, name));
                output.map_or_else(|| (self.call_value(whole, call), 2), |value| (value, 3))
            }
            ["data", type_name, name] => (self.block_value(whole, ResourceMode::Data, type_name, name), 3),
            ["ephemeral", type_name, name] => {
                (self.block_value(whole, ResourceMode::Ephemeral, type_name, name).marked(&Mark::Sensitive.into()), 3)
            }
            [root @ ("data" | "ephemeral" | "path" | "terraform" | "tofu" | "self" | "each" | "count"), ..]
            | [root] => (Value::named(root.into()), 1),
            [type_name, name, ..] => (self.block_value(whole, ResourceMode::Managed, type_name, name), 2),
            [] => return None,
        })
    }

    /// From the root module, by the sources of the calls and not by where links lead.
    fn module_path(&self) -> PathBuf {
        let Some((parent, call)) = self.parent().zip(self.calls_above().next()) else { return ".".into() };
        match parent.module().called_folder(call) {
            Some(folder) => normalize(&parent.module_path().join(relative_to(&folder, &parent.module().folder))),
            None => relative_to(&self.module().folder, &self.deployment.root().module().folder),
        }
    }

    fn call_value(&self, whole: &Whole, name: &str) -> Value {
        let named = |key: InstanceKey| Value::named(whole.name_of_call(&self.address().child(name, key)));
        let one = |call: &Block<'w>, key: &InstanceKey| {
            let Some(child) = self.child(call, key) else { return named(key.clone()) };
            let outputs = child.module().blocks_of(BlockKind::Output).filter_map(|output| output.label(0));
            let value = |output: &str| self.output(name, key, output).unwrap_or_else(Value::unknown);
            Value::object(outputs.map(|output| (output.as_ref().into(), value(&output))).collect())
        };
        let value = self.module().named(BlockKind::Module, name, "").and_then(|call| {
            self.remembered("module", name, || {
                Ok(self.all_instances(call, |it| one(call, &it.key)).unwrap_or(named(InstanceKey::Any)))
            })
            .ok()
        });
        value.unwrap_or_else(|| named(InstanceKey::Any))
    }

    fn block_value(&self, whole: &Whole, mode: ResourceMode, type_name: &str, name: &str) -> Value {
        let address = |key| ResourceAddress {
            module: self.address().clone(),
            mode,
            type_name: type_name.into(),
            name: name.into(),
            key,
        };
        let unexpanded = || Value::named(whole.name_of(&address(InstanceKey::Any)));
        let Some(block) = self.module().named(mode.block_kind(), type_name, name) else { return unexpanded() };
        let object = |one: BlockInstance| {
            let objects = &self.deployment.objects;
            objects.push(Box::new(ReferredObject { module: self.index, block: block.clone(), scope: one.scope }));
            let named =
                Named { text: whole.name_of(&address(one.key)), object: Some(objects.len() - 1), surely_exists: true };
            Value::unknown().with_recipe(Recipe::Named(named))
        };
        let all = || Ok(self.all_instances(block, object).unwrap_or_else(unexpanded));
        self.remembered(mode.block_kind().name(), &format!("{type_name}.{name}"), all).unwrap_or_else(|_| unexpanded())
    }

    /// One value, a tuple for `count`, or an object for `for_each`.
    fn all_instances(&self, block: &Block<'w>, value_of: impl Fn(BlockInstance) -> Value) -> Option<Value> {
        let instances = self.expansion(block).ok()?.into_iter();
        if block.attribute(Argument::ForEach).is_some() {
            let entry = |one: BlockInstance| match one.key.clone() {
                InstanceKey::Name(name) => Some((name, value_of(one))),
                _ => None,
            };
            return instances.map(entry).collect::<Option<_>>().map(Value::object);
        }
        let mut values: Vec<_> = instances.map(value_of).collect();
        if block.attribute(Argument::Count).is_some() { Some(Value::tuple(values)) } else { values.pop() }
    }

    /// A provider may turn a list into a set and fill in blocks, so only scalars and maps of them are read.
    pub(super) fn argument_of_object(&self, object: usize, name: &str) -> Option<Value> {
        let ReferredObject { module, block, scope } = self.deployment.objects.get(object)?;
        let (module, resource) = (self.deployment.instance(*module), Resource::of(block)?);
        let attribute = block.attribute(name).filter(|_| is_stored(name))?;
        // Then the state decides.
        if lifecycle::ignored_paths(block).iter().any(|path| path.first_key().is_none_or(|key| key == name)) {
            return None;
        }
        let value = module
            .remembered("argument", &format!("{object}.{name}"), || Ok(module.passed_on(attribute, scope)))
            .ok()?;
        let is_scalar = |value: &Value| value.to_text().is_some();
        let is_plain = is_scalar(&value)
            || (value.entries().is_some()
                && value.members().all(|it| is_scalar(it) || it.is_unknown() || it.is_null()));
        let schemas = self.deployment.options.whole.as_ref()?.schemas;
        let declared = schemas.and_then(|all| all.of(block.name(), &resource.type_name)?.member(name));
        let value = match declared.map(|member| &member.shape) {
            _ if !is_plain && !takes_any_type(&resource.type_name, name) => return None,
            Some(Shape::String) => convert(&value, &Type::String).ok()?,
            Some(Shape::Number) => convert(&value, &Type::Number).ok()?,
            Some(Shape::Bool) => convert(&value, &Type::Bool).ok()?,
            _ => value,
        };
        Some(if declared.is_some_and(|it| it.is_sensitive) { value.marked(&Mark::Sensitive.into()) } else { value })
    }
}
