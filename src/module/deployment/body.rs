//! The body of a block as a value: its attributes, and its nested and dynamic blocks.

use std::collections::BTreeMap;

use super::ModuleInstance;
use crate::eval::{
    Budget, Entries, Host, MAX_ALTERNATIVES, Mark, Origin, Recipe, STEPS_PER_OBJECT, Scope, Value, elements,
};
use crate::module::Block;
use crate::schema::{Argument, BlockKind};

/// An instance has an object for its `each` or `count`, and one for its body.
pub(super) const STEPS_PER_TURN: u64 = 2 * STEPS_PER_OBJECT;

/// Gives the value of the member with this name and place, by calling the function or from a cache.
type Remember<'a> = &'a dyn Fn(&str, Origin, &dyn Fn() -> Value) -> Value;

/// A `for_each` collection as far as it decides which instances there are. Its values are met where they are used.
pub fn keys_only(collection: &Value) -> Value {
    if let Some(Recipe::Choice { options, selectors }) = collection.recipe.as_deref() {
        return Value::choice(options.iter().map(keys_only).collect(), selectors.clone());
    }
    match elements(collection) {
        Some(pairs) => Value::tuple(pairs.into_iter().map(|(key, _)| key).collect()),
        None => collection.keys_of_instances().unwrap_or_else(|| collection.clone()),
    }
}

pub(super) fn pair(key: Value, value: Value) -> Value {
    Value::object(Entries::from_iter([("key".into(), key), ("value".into(), value)]))
}

/// What stands for every element of a `for_each` collection whose elements are not known to be there.
pub(super) struct AnyElement {
    /// Its `key` and `value`, each as a choice among all that it can be.
    pub each: Value,
    /// What the collection holds beyond those values.
    pub keys: Value,
}

impl AnyElement {
    pub fn of(collection: &Value, budget: &Budget) -> Self {
        let count: usize = collection.alternatives().map(|option| option.members().count().max(1)).sum();
        if count > MAX_ALTERNATIVES || !budget.afford(count as u64) {
            let unknown = Value::unknown_from([collection]);
            return Self { each: pair(unknown.clone(), unknown), keys: collection.clone() };
        }
        let (mut keys, mut values) = (Vec::new(), Vec::new());
        for option in collection.alternatives() {
            if option.is_unknown() {
                keys.push(Value::unknown_from([option]));
                values.push(option.any_element());
            }
            for (key, value) in elements(option).unwrap_or_default() {
                keys.push(key);
                values.push(value);
            }
        }
        let one_of = |mut options: Vec<Value>| match options.len() {
            0 => Value::unknown(),
            1 => options.swap_remove(0),
            _ => Value::choice(options, Vec::new()),
        };
        let sensitivity = collection.marks.only(|mark| *mark == Mark::Sensitive);
        Self { each: pair(one_of(keys), one_of(values)).marked(&sensitivity), keys: keys_only(collection) }
    }
}

impl<'w> ModuleInstance<'_, 'w> {
    /// The `wanted` attributes and nested blocks as an object, in which blocks of one type are a tuple.
    ///
    /// Where a `dynamic` block leaves their number open, the tuple is the one alternative of an unknown value.
    pub fn body(&self, block: &Block<'w>, scope: &Scope, wanted: &dyn Fn(&str) -> bool) -> Value {
        self.body_with(block, scope, wanted, &|_, _, evaluate| evaluate())
    }

    pub(super) fn body_with(
        &self,
        block: &Block<'w>,
        scope: &Scope,
        wanted: &dyn Fn(&str) -> bool,
        remember: Remember,
    ) -> Value {
        let mut entries = Vec::new();
        for attribute in block.attributes() {
            if wanted(attribute.name()) {
                let value = remember(attribute.name(), attribute.origin(), &|| self.unpaid_value(attribute, scope));
                entries.push((attribute.name().into(), self.paid_for(value)));
            }
        }
        let mut by_type = BTreeMap::<_, Vec<_>>::new();
        for inner in block.blocks() {
            if wanted(&inner.generated_name()) {
                by_type.entry(inner.generated_name()).or_default().push(inner);
            }
        }
        for (name, blocks) in by_type {
            let value = remember(&name, blocks[0].origin(), &|| self.nested(&blocks, scope));
            entries.push((name.into(), value));
        }
        Value { origin: Some(block.origin()), ..Value::object(entries.into_iter().collect()) }
    }

    /// The nested blocks of one type.
    fn nested(&self, blocks: &[Block<'w>], scope: &Scope) -> Value {
        let (mut bodies, mut open_because) = (Vec::new(), Vec::new());
        for block in blocks {
            if block.kind() != BlockKind::Dynamic {
                bodies.push(self.body(block, scope, &|_| true).in_slot(block.origin()));
            } else if self.dynamic(block, scope, &mut bodies, &mut open_because).is_none() {
                open_because.push(Value::unknown());
            }
        }
        let bodies = Value::tuple(bodies);
        if open_because.is_empty() { bodies } else { Value::choice(vec![bodies], open_because) }
    }

    /// Adds the bodies that a `dynamic` block makes, and what leaves their number open.
    fn dynamic(
        &self,
        block: &Block<'w>,
        scope: &Scope,
        bodies: &mut Vec<Value>,
        open_because: &mut Vec<Value>,
    ) -> Option<()> {
        let (iterator, content) = (block.iterator_name()?, block.block(BlockKind::Content)?);
        let collection = self.value(block.attribute(Argument::ForEach)?, scope);
        let known = elements(&collection).filter(|pairs| self.budget().afford(pairs.len() as u64 * STEPS_PER_TURN));
        let turns = match known {
            Some(pairs) => pairs.into_iter().map(|(key, value)| pair(key, value)).collect(),
            None => {
                let AnyElement { each, keys } = AnyElement::of(&collection, self.budget());
                open_because.push(keys);
                vec![each]
            }
        };
        for each in turns {
            // Nested dynamic blocks multiply, so they share one budget.
            let body = self.budget().within(|| self.body(&content, &scope.with(&iterator, each), &|_| true))?;
            bodies.push(body.marked(&collection.marks));
        }
        Some(())
    }
}
