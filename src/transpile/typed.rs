//! Gives values the types that their provider declares.

use serde_json::Value as Json;

use super::marked::{self, HIDDEN, UNKNOWN};
use crate::eval::{Type, convert, from_json, to_json};
use crate::schema::Shape;

/// How a block that occurs once is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum SingleBlocks {
    /// As in JSON syntax, where all blocks of a provider stand in arrays.
    InArrays,
    /// As in a plan.
    Bare,
}

/// What does not fit its type stays as it is. Sensitive values are hidden.
pub(super) fn apply(json: &mut Json, shape: &Shape, single: SingleBlocks) {
    if marked::is_marked(json) {
        let inner =
            json.as_object_mut().into_iter().flatten().filter(|(mark, _)| [HIDDEN, UNKNOWN].contains(&&***mark));
        return inner.for_each(|(_, inner)| apply(inner, shape, single));
    }
    match (shape, &mut *json) {
        (Shape::String, Json::Bool(_) | Json::Number(_)) => convert_scalar(json, &Type::String),
        (Shape::Number, Json::String(_)) => convert_scalar(json, &Type::Number),
        (Shape::Bool, Json::String(_)) => convert_scalar(json, &Type::Bool),
        (Shape::List(element) | Shape::Set(element), Json::Array(items)) => {
            items.iter_mut().for_each(|item| apply(item, element, single));
            if matches!(shape, Shape::Set(_)) {
                sort(items);
            }
        }
        (Shape::Map(element), Json::Object(members)) => members.values_mut().for_each(|it| apply(it, element, single)),
        (Shape::Object(_), Json::Array(blocks)) => blocks.iter_mut().for_each(|block| apply(block, shape, single)),
        (Shape::Object(_), Json::Object(members)) => {
            members.retain(|name, member| !member.is_null() || shape.member(name).is_none());
            for (name, member) in members {
                apply_to_member(name, member, shape, single);
            }
        }
        _ => {}
    }
}

fn apply_to_member(name: &str, json: &mut Json, holder: &Shape, single: SingleBlocks) {
    let Some(declared) = holder.member(name) else {
        let generators = json.as_object_mut().filter(|_| name == "dynamic").into_iter().flatten();
        for (generated, blocks) in generators.filter_map(|(name, it)| Some((holder.member(name)?, it.as_array_mut()?)))
        {
            let (Shape::List(body) | Shape::Set(body)) = &generated.shape else { continue };
            blocks.iter_mut().filter_map(|it| it.get_mut("content")).for_each(|content| apply(content, body, single));
        }
        return;
    };
    let is_bare = single == SingleBlocks::Bare && matches!(declared.shape, Shape::Object(_));
    let is_lone = json.is_object() && !marked::is_marked(json);
    match json.as_array_mut().map(Vec::as_mut_slice) {
        _ if !declared.is_block || matches!(declared.shape, Shape::Map(_)) => {}
        Some([only]) if is_bare => *json = only.take(),
        None if !is_bare && is_lone => *json = Json::from_iter([json.take()]),
        _ => {}
    }
    apply(json, &declared.shape, single);
    if declared.is_sensitive {
        marked::hide(json);
    }
}

fn convert_scalar(json: &mut Json, target: &Type) {
    let text = convert(&from_json(json), target).ok().and_then(|value| to_json(&value));
    if let Some(converted) = text.and_then(|text| serde_json::from_str(&text).ok()) {
        *json = converted;
    }
}

/// Numbers and strings come in Terraform's order. Two equal expressions may give two values, as `uuid()` does.
fn sort(items: &mut Vec<Json>) {
    let key = |item: &Json| {
        (from_json(item).as_number().cloned(), item.as_str().map_or_else(|| item.to_string(), Into::into))
    };
    items.sort_by_cached_key(key);
    items.dedup_by(|a, b| a == b && (a.is_number() || a.as_str().is_some_and(|text| !text.contains("${"))));
}
