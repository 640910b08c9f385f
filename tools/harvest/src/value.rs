//! Values, held as JSON. What is null is left out, and one string stands for an unknown value.

use rmpv::Value as Packed;
use serde_json::{Map, Value as Json, json};

use crate::protocol::DynamicValue;
use crate::schema::{Member, Type};

const UNKNOWN: &str = "\0unknown";

pub fn unknown() -> Json {
    UNKNOWN.into()
}

pub fn is_wholly_known(value: &Json) -> bool {
    match value {
        Json::Array(items) => items.iter().all(is_wholly_known),
        Json::Object(members) => members.values().all(is_wholly_known),
        other => other != UNKNOWN,
    }
}

pub fn is_empty(value: &Json) -> bool {
    [Json::Null, json!(""), json!([]), json!({})].contains(value)
}

/// A state holds nothing unknown.
pub fn without_unknowns(value: &Json) -> Json {
    match value {
        Json::Array(items) => items.iter().filter(|item| *item != UNKNOWN).map(without_unknowns).collect(),
        Json::Object(members) => {
            let known = members.iter().filter(|(_, member)| *member != UNKNOWN);
            known.map(|(name, member)| (name.clone(), without_unknowns(member))).collect()
        }
        other => other.clone(),
    }
}

/// The value at a path, through the first element of each collection on the way.
pub fn at<'v>(value: &'v Json, declared: &Type, path: &str) -> &'v Json {
    match (declared, value) {
        _ if path.is_empty() || value == UNKNOWN => value,
        (Type::List(element) | Type::Set(element), _) => at(&value[0], element, path),
        (Type::Map(element), Json::Object(members)) => {
            at(members.values().next().unwrap_or(&Json::Null), element, path)
        }
        (Type::Object(body), _) => {
            let (name, rest) = path.split_once('.').unwrap_or((path, ""));
            body.get(name).map_or(&Json::Null, |member| at(&value[name], &member.declared, rest))
        }
        _ => &Json::Null,
    }
}

/// Sets the value at a path, and gives each collection on the way one element. For a name that is not declared, only
/// the way is made.
pub fn put(value: &mut Json, declared: &Type, path: &str, new: Json) {
    match declared {
        _ if path.is_empty() => *value = new,
        Type::List(element) | Type::Set(element) => {
            if value.as_array().is_none_or(Vec::is_empty) {
                *value = json!([null]);
            }
            put(&mut value[0], element, path, new);
        }
        Type::Map(element) => put(&mut object(value)["k"], element, path, new),
        Type::Object(body) => {
            let (name, rest) = path.split_once('.').unwrap_or((path, ""));
            let members = object(value);
            if let Some(member) = body.get(name) {
                put(&mut members[name], &member.declared, rest, new);
            }
        }
        _ => {}
    }
}

fn object(value: &mut Json) -> &mut Json {
    if !value.is_object() {
        *value = json!({});
    }
    value
}

/// What Terraform proposes as the new state: the configuration, in which a computed argument that is not written keeps
/// its prior value.
pub fn proposed(declared: &Type, prior: &Json, config: &Json) -> Json {
    match (declared, config) {
        (Type::Object(body), Json::Object(_)) => {
            let of_member = |(name, member): (&String, &Member)| match &config[name] {
                Json::Null if member.is_computed => (name.clone(), prior[name].clone()),
                written => (name.clone(), proposed(&member.declared, &prior[name], written)),
            };
            body.iter().map(of_member).filter(|(_, value)| !value.is_null()).collect()
        }
        (Type::List(element), Json::Array(items)) => {
            items.iter().enumerate().map(|(index, item)| proposed(element, &prior[index], item)).collect()
        }
        // An element of a set that has changed is a new one, and keeps nothing.
        (Type::Set(element), Json::Array(items)) => {
            let is_same = |item: &Json| proposed(element, &prior[0], item) == prior[0];
            items.iter().map(|item| if is_same(item) { prior[0].clone() } else { item.clone() }).collect()
        }
        (Type::Map(element), Json::Object(members)) => {
            members.iter().map(|(key, member)| (key.clone(), proposed(element, &prior[key], member))).collect()
        }
        _ => config.clone(),
    }
}

pub fn encode(value: &Json, declared: &Type) -> Option<DynamicValue> {
    let mut message_pack = Vec::new();
    rmpv::encode::write_value(&mut message_pack, &packed(value, declared)).ok()?;
    Some(DynamicValue { message_pack })
}

fn packed(value: &Json, declared: &Type) -> Packed {
    match (declared, value) {
        (_, Json::Null) => Packed::Nil,
        _ if value == UNKNOWN => Packed::Ext(0, vec![0]),
        (Type::Any, Json::String(text)) => vec![Packed::Binary(b"\"string\"".into()), text.as_str().into()].into(),
        (Type::Object(body), _) => {
            // Every member is present, and blocks that are absent are an empty collection.
            let of_member = |(name, member): (&String, &Member)| match (&member.declared, &value[name]) {
                (Type::List(_) | Type::Set(_), Json::Null) if member.is_block => {
                    (name.as_str().into(), Packed::Array(vec![]))
                }
                (Type::Map(_), Json::Null) if member.is_block => (name.as_str().into(), Packed::Map(vec![])),
                (declared, value) => (name.as_str().into(), packed(value, declared)),
            };
            Packed::Map(body.iter().map(of_member).collect())
        }
        (Type::List(element) | Type::Set(element), Json::Array(items)) => {
            Packed::Array(items.iter().map(|item| packed(item, element)).collect())
        }
        (Type::Map(element), Json::Object(members)) => {
            Packed::Map(members.iter().map(|(key, member)| (key.as_str().into(), packed(member, element))).collect())
        }
        (_, Json::Bool(truth)) => (*truth).into(),
        (_, Json::Number(number)) => {
            number.as_i64().map_or_else(|| number.as_f64().unwrap_or(0.0).into(), Packed::from)
        }
        (_, Json::String(text)) => text.as_str().into(),
        _ => Packed::Nil,
    }
}

pub fn decode(value: &DynamicValue, declared: &Type) -> Json {
    rmpv::decode::read_value(&mut &value.message_pack[..]).map(|it| unpacked(&it, declared)).unwrap_or_default()
}

fn unpacked(value: &Packed, declared: &Type) -> Json {
    match (declared, value) {
        (_, Packed::Ext(..)) => unknown(),
        // The first of the two is its type.
        (Type::Any, Packed::Array(pair)) if pair.len() == 2 => unpacked(&pair[1], &Type::String),
        (Type::Object(body), Packed::Map(pairs)) => {
            let mut members = Map::new();
            for (name, value) in pairs {
                let Some((name, member)) = name.as_str().and_then(|name| body.get_key_value(name)) else { continue };
                let value = unpacked(value, &member.declared);
                if !(value.is_null() || member.is_block && value == json!([])) {
                    members.insert(name.clone(), value);
                }
            }
            members.into()
        }
        (Type::Map(element), Packed::Map(pairs)) => {
            pairs.iter().map(|(key, member)| (key.as_str().unwrap_or_default(), unpacked(member, element))).collect()
        }
        (Type::List(element) | Type::Set(element), Packed::Array(items)) => {
            items.iter().map(|item| unpacked(item, element)).collect()
        }
        // A number that no float holds exactly comes as its digits.
        (Type::Number, Packed::String(digits)) => digits.as_str().and_then(|it| it.parse::<f64>().ok()).into(),
        (_, Packed::String(text)) => text.as_str().into(),
        (_, Packed::Boolean(truth)) => (*truth).into(),
        (_, Packed::Integer(number)) => number.as_i64().into(),
        (_, Packed::F32(_) | Packed::F64(_)) => value.as_f64().into(),
        _ => Json::Null,
    }
}
