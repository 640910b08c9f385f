//! `for` expressions, and the iteration that they share with directives, `for_each` and `dynamic`.

use std::collections::BTreeMap;

use super::*;
use crate::syntax::{Expr, For, Loop};

/// The keys and values of a collection, each with the collection's marks; `None` for any other value.
pub fn elements(collection: &Value) -> Option<Vec<(Value, Value)>> {
    let pair = |key: Value, value: &Value| (key.marked(&collection.marks), value.clone().marked(&collection.marks));
    Some(match &collection.data {
        Data::Seq(set) if collection.is_set() => set.items.iter().map(|item| pair(item.clone(), item)).collect(),
        Data::Seq(seq) => {
            seq.items.iter().zip(0i64..).map(|(item, position)| pair(Number::counted(position).into(), item)).collect()
        }
        Data::Map(map) => {
            map.entries.iter().map(|(key, member)| pair(Data::String(key.clone()).into(), member)).collect()
        }
        _ => return None,
    })
}

impl Evaluator<'_> {
    /// The collection, and a scope for each turn of the loop unless the turns are unknown.
    pub(super) fn turns(&self, head: &Loop, scope: &Scope) -> Result<(Value, Option<Vec<Scope>>), EvalError> {
        let collection = self.eval(&head.collection, scope)?;
        let steps = collection.member_count() as u64 * (1 + collection.marks.weight());
        if collection.is_unknown() || !collection.can_be_bound() || !self.host.budget().spend(steps) {
            return Ok((collection, None));
        }
        let Some(pairs) = elements(&collection) else { return fail("`for` needs a collection") };
        let bind = |(key, value)| {
            let with_key = head.key_name.map_or_else(|| scope.clone(), |name| scope.with(self.tree().slice(name), key));
            with_key.with(self.tree().slice(head.value_name), value)
        };
        Ok((collection, Some(pairs.into_iter().map(bind).collect())))
    }

    pub(super) fn for_expression(&self, whole: &Expr, looped: &For, scope: &Scope) -> Evaluated {
        let (collection, turns) = self.turns(&looped.head, scope)?;
        let unknown = || Ok(Value::unknown_from([&collection]).marked(&self.marks_within(whole, scope)));
        let Some(turns) = turns else { return unknown() };
        if let (true, Some(condition)) = (turns.is_empty(), &looped.condition) {
            // Terraform tries the condition even then.
            operators::truth(
                &self.host.budget().apart(|| self.eval(condition, &self.inside_loop(&looped.head, scope)))?,
            )?;
        }
        let mut has_skipped = turns.is_empty();
        // What decides the shape of the result marks all of it.
        let mut deciders = Vec::new();
        let (mut items, mut groups) = (Vec::new(), BTreeMap::<_, Vec<Value>>::new());
        for turn in &turns {
            if let Some(condition) = &looped.condition {
                let condition = self.eval(condition, turn)?;
                let truth = operators::truth(&condition)?;
                deciders.push(condition);
                match truth {
                    None => return unknown(),
                    Some(false) => {
                        has_skipped = true;
                        continue;
                    }
                    Some(true) => {}
                }
            }
            let Some(key) = &looped.key else {
                items.push(self.eval(&looped.value, turn)?);
                continue;
            };
            let key = self.key(key, turn)?;
            let group = match key.to_text() {
                Some(text) => groups.entry(text).or_default(),
                None if key.is_unknown() => return unknown(),
                None => return fail("an object key must be a string"),
            };
            if !looped.grouped && !group.is_empty() {
                return fail("two elements have the same key; `...` after the value groups them");
            }
            group.push(self.eval(&looped.value, turn)?);
            deciders.push(key);
        }
        let member = |mut group: Vec<Value>| if looped.grouped { Value::tuple(group) } else { group.swap_remove(0) };
        let result = match looped.key {
            Some(_) => Value::object(groups.into_iter().map(|(key, group)| (key, member(group))).collect()),
            None => Value::tuple(items),
        };
        let mut unread = Vec::new();
        if has_skipped {
            for expr in looped.key.iter().chain([&looped.value]).chain(&looped.condition) {
                unread.push(self.marks_of_skipped(expr, &self.inside_loop(&looped.head, scope)));
            }
        }
        Ok(result.marked(&collection.marks).marked(&Value::marks_of(&deciders)).marked(&Marks::of_all(&unread)))
    }
}
