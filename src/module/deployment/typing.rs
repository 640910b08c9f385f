//! Gives a value the types and the sensitivity that its provider declares.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::eval::{Data, Mark, Marks, Recipe, Type, Value, convert, is_null_or_empty};
use crate::schema::{SchemaMember, Shape, is_named_like_a_secret};

/// What does not fit its type stays as it is. The elements of a set stay in the order of the source.
pub(super) fn as_member(value: &Value, declared: &SchemaMember) -> Value {
    let typed = as_shape(value, &declared.shape);
    let may_show_one = value.is_unknown() && !declared.is_block() && declared.shape.holds_a_secret();
    if (declared.is_sensitive && !value.is_null()) || may_show_one {
        typed.marked(&Mark::Sensitive.into())
    } else {
        typed
    }
}

fn as_shape(value: &Value, shape: &Shape) -> Value {
    let scalar = |target| convert(value, &target).unwrap_or_else(|_| value.clone());
    match (shape, &value.data) {
        (Shape::String, _) => scalar(Type::String),
        (Shape::Number, _) => scalar(Type::Number),
        (Shape::Bool, _) => scalar(Type::Bool),
        (Shape::Any, _) => value.clone(),
        (_, Data::Seq(seq)) => {
            // Even a block that occurs once stands in a list.
            let element = if let Shape::List(element) | Shape::Set(element) = shape { element } else { shape };
            value.with_data(Value::seq(seq.kind.clone(), seq.items.iter().map(|it| as_shape(it, element)).collect()))
        }
        (_, Data::Map(map)) => {
            let typed = |name: &str, member: &Value| match (shape, shape.member(name)) {
                (Shape::Map(element), _) => as_shape(member, element),
                (_, Some(declared)) => as_member(member, declared),
                _ => member.clone(),
            };
            let entries = map.entries.iter().map(|(name, member)| (name.clone(), typed(name, member)));
            value.with_data(Value::map(map.kind.clone(), entries.collect()))
        }
        _ => value.clone(),
    }
}

/// Makes each string sensitive that comes from a variable, and stands under a name such as `password`.
pub(super) fn with_named_secrets(name: &str, value: &Value, is_in_variable: bool) -> Value {
    let is_from_variable = is_in_variable || value.marks.variables().next().is_some();
    match &value.data {
        Data::Seq(seq) => {
            let items = seq.items.iter().map(|item| with_named_secrets("", item, is_from_variable));
            value.with_data(Value::seq(seq.kind.clone(), items.collect()))
        }
        Data::Map(map) => {
            // An environment variable is often a pair, as in `{ name = "DB_PASSWORD", value = var.a }`.
            let of_pair = value.get("name").and_then(Value::as_str).unwrap_or_default();
            let entries = map.entries.iter().map(|(key, it)| {
                (key.clone(), with_named_secrets(if **key == *"value" { of_pair } else { key }, it, is_from_variable))
            });
            value.with_data(Value::map(map.kind.clone(), entries.collect()))
        }
        Data::String(_) | Data::Number(_) | Data::Unknown(_)
            if is_from_variable
                && (value.slot.is_some() || !value.is_unknown())
                && !is_null_or_empty(value)
                && is_named_like_a_secret(name) =>
        {
            value.clone().marked(&Mark::Sensitive.into())
        }
        Data::String(_) | Data::Unknown(_) => match value.recipe.as_deref() {
            Some(Recipe::Encoded(document)) => {
                value.clone().with_recipe(Recipe::Encoded(with_named_secrets("", document, is_in_variable)))
            }
            Some(Recipe::Yaml(document)) => {
                value.clone().with_recipe(Recipe::Yaml(with_named_secrets("", document, is_in_variable)))
            }
            Some(Recipe::Choice { options, selectors }) => {
                let options = options.iter().map(|it| with_named_secrets("", it, is_in_variable)).collect();
                value.clone().with_recipe(Recipe::Choice { options, selectors: selectors.clone() })
            }
            _ => value.clone(),
        },
        _ => value.clone(),
    }
}

/// Adds the root's variables that the sensitive parts of a value come from. `outer` are the marks of what holds it.
pub(super) fn add_secret_variables(value: &Value, outer: &Marks, found: &mut BTreeSet<Arc<str>>) {
    if value.marks.is_sensitive() {
        found.extend(value.all_marks().variables().chain(outer.variables()).flatten().cloned());
    } else if let Some(Recipe::Encoded(document) | Recipe::Yaml(document)) = value.recipe.as_deref() {
        add_secret_variables(document, outer, found);
    } else {
        for member in value.members() {
            add_secret_variables(member, &outer.iter().chain(value.marks.iter()).cloned().collect(), found);
        }
    }
}
