//! Gives a value the types and the sensitivity that its provider declares.

use crate::eval::{Data, Mark, Type, Value, convert};
use crate::schema::{SchemaMember, Shape};

/// What does not fit its type stays as it is. The elements of a set stay in the order of the source.
pub(super) fn as_member(value: &Value, declared: &SchemaMember) -> Value {
    let typed = as_shape(value, &declared.shape);
    if declared.is_sensitive && !value.is_null() { typed.marked(&Mark::Sensitive.into()) } else { typed }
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
