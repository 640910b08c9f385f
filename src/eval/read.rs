//! Values that a reference takes from a resource or from a module call, and steps further into them.

use std::rc::Rc;
use std::sync::Arc;

use super::*;
use crate::syntax::{is_identifier, quote};

/// Where a value was read. A value keeps it for as long as it is only passed on.
#[derive(Clone, Debug)]
pub struct Read {
    /// The instance of the block, as numbered by the host. If the instances are not known, it is their stand-in.
    /// While source is being written, a reference may lead to no block yet.
    pub instance: Option<usize>,
    /// The names that lead from there to the value. `None` stands for an index, a splat or an unknown key.
    pub steps: Vec<Option<Arc<str>>>,
    /// How many collections lie around such values. `a.b[*].id` has one, and so has `a.b` with an unknown `count`.
    pub collections: u32,
    /// Where the last name is written, if it stands after a dot.
    pub name_at: Option<Origin>,
}

impl Read {
    /// The read of a whole instance.
    pub fn of(instance: impl Into<Option<usize>>) -> Self {
        Self { instance: instance.into(), steps: Vec::new(), collections: 0, name_at: None }
    }

    pub fn is_whole_instance(&self) -> bool {
        self.steps.is_empty() && self.collections == 0
    }

    pub fn is_all_instances(&self) -> bool {
        self.steps.is_empty() && self.collections > 0
    }

    /// The read of the member with this name or, without a name, of any element.
    pub fn then(&self, name: Option<Arc<str>>) -> Self {
        let mut inner = self.clone();
        if self.collections > 0 {
            inner.collections -= 1;
        } else {
            inner.steps.push(name);
            inner.name_at = None;
        }
        inner
    }
}

impl Value {
    pub fn with_read(self, read: Read) -> Self {
        Self { read: Some(Rc::new(read)), ..self }
    }

    /// The read of an unknown value of which nothing else is known.
    pub fn unknown_read(&self) -> Option<&Read> {
        let is_bare = matches!(self.recipe.as_deref(), Some(Recipe::Named(_) | Recipe::Picked(_)));
        if is_bare { self.read.as_deref() } else { None }
    }

    /// The unknown keys that have picked this value.
    fn picked_by(&self) -> Vec<Value> {
        if let Some(Recipe::Picked(keys)) = self.recipe.as_deref() { keys.clone() } else { Vec::new() }
    }

    /// Any one element of an unknown collection. If the collection was read from a block, so is the element.
    pub fn any_element(&self) -> Value {
        let element = Value::unknown_from([self]);
        match self.unknown_read() {
            Some(read) => element.with_recipe(Recipe::Picked(self.picked_by())).with_read(read.then(None)),
            None => element,
        }
    }

    /// For all the instances of a block, a value that depends only on which there are.
    pub fn keys_of_instances(&self) -> Option<Value> {
        let is_instance = |member: &Value| member.unknown_read().is_some_and(Read::is_whole_instance);
        if self.unknown_read().is_some_and(Read::is_all_instances) {
            return Some(Value { read: None, ..self.clone() });
        }
        let keys = elements(self)?.into_iter().map(|(key, _)| key);
        self.members().all(is_instance).then(|| Value::tuple(keys.collect()))
    }

    /// An unknown collection of values such as this one.
    pub(super) fn in_any_number(&self) -> Value {
        let collection = Value::unknown_from([self]);
        let Some(read) = self.unknown_read() else { return collection };
        let read = Read { collections: read.collections + 1, ..read.clone() };
        collection.with_recipe(Recipe::Picked(self.picked_by())).with_read(read)
    }

    /// The argument of a resource as a reference gives it. Its marks are those of the reference.
    fn as_argument(&self, read: Read) -> Value {
        let member = |(name, member): (Option<Arc<str>>, &Value)| member.as_argument(read.then(name));
        let copy = match &self.data {
            Data::Seq(seq) => {
                let items = seq.items.iter().map(|item| member((None, item)));
                self.with_data(Value::seq(seq.kind.clone(), items.collect()))
            }
            Data::Map(map) => {
                let entries = map.entries.iter().map(|(key, value)| (key.clone(), member((Some(key.clone()), value))));
                self.with_data(Value::map(map.kind.clone(), entries.collect()))
            }
            _ => self.clone(),
        };
        let marks = self.marks.only(|mark| *mark == Mark::Sensitive);
        match copy.unknown_read() {
            // It only hands on what a third block has.
            Some(_) => Value { marks, ..copy },
            None => Value { marks, ..copy }.with_read(read),
        }
    }
}

impl Evaluator<'_> {
    /// `value[key]`, for an unknown value that has a name or was read from a block.
    pub(super) fn part_of_named(&self, value: &Value, key: &Value) -> Value {
        let (read, name) = (value.unknown_read(), key.to_text());
        let is_instance = read.is_some_and(Read::is_whole_instance);
        let marks = match (&name, read) {
            (_, Some(read)) if read.collections > 0 => value.marks.of_instance(key),
            (Some(name), _) if key.as_str().is_some() => value.marks.after_attribute(name),
            _ => value.marks.clone(),
        };
        let marks = if name.is_some() { marks.of_typed_member(name.clone()) } else { marks };
        let inner = read.map(|read| read.then(key.as_str().map(Into::into)));
        if let (true, Some(inner), Some(name)) = (is_instance, &inner, &name)
            && let Some(argument) = self.host.budget().apart(|| self.host.argument_of(inner.instance?, name))
            && self.host.budget().spend(argument.weight())
        {
            return argument.as_argument(inner.clone()).marked(&marks).marked(&key.marks);
        }
        let mut part = Value::unknown().marked(&marks).marked(&key.marks);
        if let Some((named, name)) = value.name().zip(name) {
            let text = match key.as_str() {
                Some(name) if is_identifier(name) => format!("{}.{name}", named.text),
                Some(name) => format!("{}[{}]", named.text, quote(name)),
                None => format!("{}[{name}]", named.text),
            };
            part = part.with_recipe(Recipe::Named(Named { text, surely_exists: is_instance && named.surely_exists }));
        } else if inner.is_some() {
            part = part.with_recipe(Recipe::Picked([value.picked_by(), vec![key.clone()]].concat()));
        }
        match inner {
            Some(inner) => part.with_read(inner),
            None => part,
        }
    }
}
