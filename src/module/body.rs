//! Blocks to values: `count`, `for_each`, nested and dynamic blocks.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Attribute, Block, InstanceKey, ModuleInstance};
use crate::eval::{
    Budget, Entries, Evaluator, Host, Recipe, STEPS_PER_OBJECT, Scope, Type, Value, convert, element_of_unknown,
    elements,
};
use crate::schema::{Argument, BlockKind};

/// The instances of a `count` past this many are seen as one with an unknown index.
const MAX_COUNT: i64 = 256;
/// The most instances of one block in a whole deployment.
const MAX_EXPANDED: usize = 100_000;
/// An instance has an object for its `each` or `count`, and one for its body.
const STEPS_PER_TURN: u64 = 2 * STEPS_PER_OBJECT;

/// One instance of a resource or module call, with its `count` or `each`.
#[derive(Clone, Debug)]
pub struct BlockInstance {
    pub key: InstanceKey,
    pub scope: Scope,
}

impl BlockInstance {
    /// The instance whose values are all unknown.
    pub fn any() -> Self {
        Self { key: InstanceKey::Any, scope: Scope::default() }
    }

    fn of_index(index: usize) -> Self {
        let count = Value::object(Entries::from_iter([("index".into(), (index as i64).into())]));
        Self { key: InstanceKey::Index(index), scope: Scope::default().with("count", count) }
    }

    fn of_key(name: Option<InstanceKey>, key: Value, value: Value) -> Self {
        Self { key: name.unwrap_or(InstanceKey::Any), scope: Scope::default().with("each", pair(key, value)) }
    }
}

type ValueOf<'a> = &'a dyn Fn(Attribute, &Scope) -> Value;

/// The nested blocks of one type.
#[derive(Default)]
struct NestedBlocks {
    bodies: Vec<Value>,
    /// The unknown collections that leave their number open.
    open_because: Vec<Value>,
}

/// A `for_each` collection as far as it decides which instances there are. Its values are met where they are used.
pub fn keys_only(collection: &Value) -> Value {
    if let Some(Recipe::Choice { options, selectors }) = collection.recipe.as_deref() {
        return Value::choice(options.iter().map(keys_only).collect(), selectors.clone());
    }
    match elements(collection) {
        Some(pairs) => Value::tuple(pairs.into_iter().map(|(key, _)| key).collect()),
        None => collection.clone(),
    }
}

/// Whether a `for_each` or a `count` is known to be empty or zero.
pub fn makes_no_instance(repetition: &Value) -> bool {
    let is_empty = |value: &Value| value.to_text().map_or(value.members().next().is_none(), |it| &*it == "0");
    repetition.alternatives().all(|value| !value.is_unknown() && is_empty(value))
}

fn pair(key: Value, value: Value) -> Value {
    Value::object(Entries::from_iter([("key".into(), key), ("value".into(), value)]))
}

/// The `each` values of a collection, and whether they are certainly all.
fn iterations(collection: &Value, budget: &Budget) -> (Vec<(Value, Value)>, bool) {
    let unknown = || (Value::unknown_from([collection]), Value::unknown_from([collection]));
    let turns: usize = collection.alternatives().map(|option| option.members().count()).sum();
    if !budget.afford(turns as u64 * STEPS_PER_TURN) {
        return (vec![unknown()], false);
    }
    if let Some(known) = elements(collection) {
        return (known, true);
    }
    let possible = collection.alternatives().flat_map(|option| elements(option).unwrap_or_else(|| vec![unknown()]));
    (possible.collect(), false)
}

impl<'w> ModuleInstance<'_, 'w> {
    /// The value of a `for_each` or a `count`. For `for_each = aws_subnet.all`, it has that resource's keys.
    pub fn repetition(&self, attribute: Attribute) -> Value {
        self.remembered_repetition(attribute.origin(), || self.evaluate_repetition(attribute))
    }

    fn evaluate_repetition(&self, attribute: Attribute) -> Value {
        let value = self.value(attribute, &Scope::default());
        let by_key = || {
            let origin = value.origin.filter(|_| value.is_unknown() && value.recipe.is_none())?;
            let (root, steps) = self.tree(origin.file).expr_at(origin.span)?.as_reference()?;
            let [whole] = value.marks.references().collect::<Vec<_>>()[..] else { return None };
            let is_whole = whole.at.span == root.span && steps.len() == 1 + usize::from(whole.is_data);
            let for_each = self.deployment().block_of(whole).filter(|_| is_whole)?.attribute(Argument::ForEach)?;
            let keys = self.budget().within(|| self.deployment().instance(whole.instance).repetition(for_each))?;
            let entry = |(key, _): (Value, _)| Some((key.to_text()?, element_of_unknown(&value, &key)));
            Some(Value::object(elements(&keys)?.into_iter().map(entry).collect::<Option<_>>()?))
        };
        by_key().unwrap_or_else(|| value.clone())
    }

    /// Whether the block, or a call above it, is known to have no instance with these inputs.
    pub fn is_switched_off(&self, block: &Block<'w>) -> bool {
        block.repeated_by().is_some_and(|it| makes_no_instance(&self.repetition(it)))
            || self.parent().zip(self.calls_above().next()).is_some_and(|(parent, call)| parent.is_switched_off(call))
    }

    /// Just the instances that Terraform would make, or why those are not known.
    pub fn expansion(&self, block: &Block<'w>) -> Result<Vec<BlockInstance>, String> {
        let Some(attribute) = block.repeated_by() else {
            return Ok(vec![BlockInstance { key: InstanceKey::Single, scope: Scope::default() }]);
        };
        let refusal = |why: &str| format!("its `{}` {why}", attribute.name());
        let value = Evaluator::new(self, attribute.file.id).eval(attribute.expr(), &Scope::default());
        let value = value.map_err(|error| refusal(&format!("fails: {}", error.message)))?;
        let is_counted = attribute.is(Argument::Count);
        let length = match convert(&value, &Type::Number).ok().filter(|_| is_counted) {
            _ if value.is_unknown() => return Err(refusal("is not known")),
            Some(count) => count.as_number().and_then(|it| usize::try_from(it.to_i64()?).ok()),
            None if value.marks.is_sensitive() => return Err(refusal("is sensitive")),
            None => {
                let has_keys =
                    value.entries().is_some() || value.is_set() && value.members().all(|it| it.as_str().is_some());
                (has_keys && !is_counted).then(|| value.members().count())
            }
        };
        let length = length.ok_or_else(|| refusal("is not of a type that Terraform takes there"))?;
        if length > MAX_EXPANDED || !self.budget().afford(length as u64 * STEPS_PER_TURN) {
            return Err(refusal("is past tfcanon's limit on instances"));
        }
        let by_key = |(key, value): (Value, _)| BlockInstance::of_key(key.to_text().map(InstanceKey::Name), key, value);
        Ok(elements(&value).map_or_else(
            || (0..length).map(BlockInstance::of_index).collect(),
            |all| all.into_iter().map(by_key).collect(),
        ))
    }

    /// For rules it is never empty, so that every expression in the block is seen at least once.
    pub fn instances(&self, block: &Block<'w>) -> Vec<BlockInstance> {
        if self.is_whole() {
            return self.expansion(block).unwrap_or_else(|_| vec![BlockInstance::any()]);
        }
        let outer = Scope::default();
        let mut instances = Vec::new();
        if let Some(for_each) = block.attribute(Argument::ForEach) {
            for (key, value) in iterations(&self.repetition(for_each), self.budget()).0 {
                let name = key.to_text().filter(|_| !key.marks.is_sensitive()).map(InstanceKey::Name);
                instances.push(BlockInstance::of_key(name, key, value));
            }
        } else if let Some(count) = block.attribute(Argument::Count) {
            let count =
                convert(&self.value(count, &outer), &Type::Number).ok().and_then(|count| count.as_number()?.to_i64());
            let count =
                count.filter(|count| self.budget().afford((*count).clamp(0, MAX_COUNT) as u64 * STEPS_PER_TURN));
            instances.extend((0..count.unwrap_or(0).clamp(0, MAX_COUNT) as usize).map(BlockInstance::of_index));
            instances.extend(count.filter(|&count| count > MAX_COUNT).map(|_| BlockInstance::any()));
        } else {
            instances.push(BlockInstance { key: InstanceKey::Single, scope: outer });
        }
        if instances.is_empty() { vec![BlockInstance::any()] } else { instances }
    }

    /// The `wanted` attributes and nested blocks as an object, in which blocks of one type are a tuple.
    ///
    /// Where a `dynamic` block leaves their number open, the tuple is the one alternative of an unknown value.
    pub fn body(&self, block: &Block<'w>, scope: &Scope, wanted: &dyn Fn(&str) -> bool) -> Value {
        self.body_by(block, scope, wanted, &|attribute, scope| self.value(attribute, scope))
    }

    /// Like [`Self::body`], with `value_of` for every attribute.
    pub fn body_by(&self, block: &Block<'w>, scope: &Scope, wanted: &dyn Fn(&str) -> bool, value_of: ValueOf) -> Value {
        let attributes = block.attributes().into_iter().filter(|attribute| wanted(attribute.name()));
        let mut entries: Entries =
            attributes.map(|attribute| (attribute.name().into(), value_of(attribute, scope))).collect();
        let mut nested: BTreeMap<Arc<str>, NestedBlocks> = BTreeMap::new();
        for inner in block.blocks().iter().filter(|inner| wanted(&inner.generated_name())) {
            let blocks = nested.entry(inner.generated_name().into()).or_default();
            if inner.kind() != BlockKind::Dynamic {
                blocks.bodies.push(self.body_by(inner, scope, &|_| true, value_of).in_slot(inner.origin()));
            } else if self.dynamic(inner, scope, value_of, blocks).is_none() {
                blocks.open_because.push(Value::unknown());
            }
        }
        entries.extend(nested.into_iter().map(|(name, NestedBlocks { bodies, open_because })| {
            let bodies = Value::tuple(bodies);
            (name, if open_because.is_empty() { bodies } else { Value::choice(vec![bodies], open_because) })
        }));
        Value { origin: Some(block.origin()), ..Value::object(entries) }
    }

    fn dynamic(&self, block: &Block<'w>, scope: &Scope, value_of: ValueOf, blocks: &mut NestedBlocks) -> Option<()> {
        let iterator = block.iterator_name()?;
        let (collection, content) =
            (value_of(block.attribute(Argument::ForEach)?, scope), block.block(BlockKind::Content)?);
        let (mut turns, is_certain) = iterations(&collection, self.budget());
        if !is_certain && self.is_whole() {
            let [key, value] = ["key", "value"].map(|part| Value::named(format!("{iterator}.{part}")));
            turns = vec![(key, value)];
            blocks.open_because.push(collection.clone());
        } else if !is_certain {
            blocks.open_because.push(keys_only(&collection));
        }
        for (key, value) in turns {
            let scope = scope.with(&iterator, pair(key, value));
            // Nested dynamic blocks multiply, so they share one budget.
            let body = self.budget().within(|| self.body_by(&content, &scope, &|_| true, value_of))?;
            blocks.bodies.push(body.marked(&collection.marks));
        }
        Some(())
    }
}
