//! JSON for comparing, in which an object with one of these keys stands for a value with something more to it.

use serde_json::{Map, Value as Json};

use crate::eval::{PathStep, ValuePath};
use crate::module::MASK;

// No template is spelled like any of these.

/// Holds the document that a string encodes.
pub const DOCUMENT: &str = "${}";
/// Holds a value that is compared but never shown.
pub const HIDDEN: &str = "%{}";
/// Holds what is shown for a value that is not known.
pub const UNKNOWN: &str = "${?}";
/// Holds a value that has [`READS`] beside it and no other mark.
pub const READER: &str = "${=}";
/// What the value depends on and does not show, by a description of each. Only that is ever shown.
pub const READS: &str = "${+}";

pub fn marked(mark: &str, value: Json) -> Json {
    Json::from_iter([(mark, value)])
}

pub fn hide(value: &mut Json) {
    if value.get(HIDDEN).is_none() {
        *value = marked(HIDDEN, value.take());
    }
}

pub fn is_mark(key: &str) -> bool {
    [DOCUMENT, HIDDEN, UNKNOWN, READER, READS].contains(&key)
}

pub fn is_marked(json: &Json) -> bool {
    json.as_object().and_then(|members| members.keys().next()).is_some_and(|key| is_mark(key))
}

/// The value inside a mark that stands only for what is not known of it.
pub fn shown(json: &Json) -> &Json {
    json.get(UNKNOWN).or(json.get(READER)).map_or(json, shown)
}

pub fn add_read(value: &mut Json, description: String, digest: Json) {
    if value.get(UNKNOWN).is_none() && value.get(READER).is_none() {
        *value = marked(READER, value.take());
    }
    value[READS][description] = digest;
}

/// The places of the marks that [`Self::unmark`] took off.
#[derive(Default)]
pub struct MarkedPaths {
    pub unknown: Vec<String>,
    pub sensitive: Vec<String>,
}

impl MarkedPaths {
    pub fn unmark(&mut self, json: Json, path: &mut ValuePath) -> Json {
        let mut inner = |step, member| {
            path.0.push(step);
            let plain = self.unmark(member, path);
            path.0.pop();
            plain
        };
        match json {
            Json::Array(items) => {
                items.into_iter().enumerate().map(|(at, it)| inner(PathStep::Index(at), it)).collect()
            }
            Json::Object(members) if !members.keys().next().is_some_and(|key| is_mark(key)) => {
                let member = |(key, it): (String, _)| (key.clone(), inner(PathStep::Key(key.into()), it));
                Json::Object(members.into_iter().map(member).collect::<Map<_, _>>())
            }
            Json::Object(members) => match members.into_iter().next().unwrap_or_default() {
                (mark, _) if mark == HIDDEN => {
                    self.sensitive.push(path.to_string());
                    MASK.into()
                }
                (mark, value) => {
                    self.unknown.extend((mark == UNKNOWN).then(|| path.to_string()));
                    self.unmark(value, path)
                }
            },
            scalar => scalar,
        }
    }
}

pub fn unmarked(json: Json) -> Json {
    MarkedPaths::default().unmark(json, &mut ValuePath::default())
}
