//! Lists and objects that come back in another shape.

use super::Normalised::{self, Respelled};
use crate::eval::{EditableEntries, Entries, Value, parse_json, to_json};

/// The limit on the parts of a key. A key with more is not nested.
const MAX_KEY_PARTS: usize = 16;

pub fn compact_json(text: &str) -> Option<String> {
    to_json(&parse_json(text).filter(|document| document.members().next().is_some())?)
}

pub fn comma_list(value: &Value) -> Option<Normalised> {
    let words = value.as_str()?.split(',').map(str::trim).filter(|word| !word.is_empty());
    Some(Respelled(Value::tuple(words.map(Value::string).collect())))
}

pub fn list(value: &Value) -> Option<Normalised> {
    (value.entries().is_some() || value.to_text().is_some()).then(|| Respelled(Value::tuple(vec![value.clone()])))
}

pub fn only_element(value: &Value) -> Option<Normalised> {
    if let [only] = value.items()? { Some(Respelled(only.clone())) } else { None }
}

pub fn sorted(value: &Value) -> Option<Normalised> {
    let mut items = value.items().filter(|items| items.iter().all(|item| item.as_str().is_some()))?.to_vec();
    items.sort_by(|a, b| a.as_str().cmp(&b.as_str()));
    Some(Respelled(Value::tuple(items)))
}

/// Returns `{"a.b": 1}` as `{"a": {"b": 1}}`, unless two keys would collide.
pub fn nested_keys(value: &Value) -> Option<Normalised> {
    fn insert(entries: &mut EditableEntries, key: &str, member: &Value) -> Option<()> {
        let (first, rest) = key.split_once('.').map_or((key, None), |(first, rest)| (first, Some(rest)));
        if rest.is_none() && member.entries().is_none() {
            return entries.insert(first.into(), member.clone()).is_none().then_some(());
        }
        let mut inner = entries.get(first).map_or(Some(EditableEntries::new()), Value::editable_entries)?;
        match rest {
            Some(rest) if rest.split('.').count() < MAX_KEY_PARTS => insert(&mut inner, rest, member)?,
            Some(_) => return None,
            None => member.entries()?.iter().try_for_each(|(key, member)| insert(&mut inner, key, member))?,
        }
        entries.insert(first.into(), Value::object(Entries::from_iter(inner)));
        Some(())
    }
    let mut nested = EditableEntries::new();
    value.entries()?.iter().try_for_each(|(key, member)| insert(&mut nested, key, member))?;
    Some(Respelled(Value::object(Entries::from_iter(nested))))
}
