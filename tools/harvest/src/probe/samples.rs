//! Finds two values for each argument. A plan runs no validator, but a provider may parse a value while it plans.

use std::sync::LazyLock;

use regex::Regex;
use serde_json::{Value as Json, json};

use super::Probe;
use crate::provider::Refusal;
use crate::schema::{Type, is_within, name_of};
use crate::value::put;

/// If an error has one of the first words, the two values are tried.
const FORMS: [(&[&str], [&str; 2]); 8] = [
    (&["JSON", "json", "Json"], [r#"{"a":"alpha"}"#, r#"{"a":"beta"}"#]),
    (&["ARN"], ["arn:aws:iam::123456789012:role/alpha", "arn:aws:iam::123456789012:role/beta"]),
    (&["CIDR"], ["10.1.0.0/16", "10.2.0.0/16"]),
    (&["IP", "IPv4"], ["10.1.0.1", "10.2.0.1"]),
    (&["RFC3339", "timestamp"], ["2031-01-01T00:00:00Z", "2032-01-01T00:00:00Z"]),
    (&["duration", "Duration"], ["100s", "200s"]),
    (&["UUID"], ["11111111-1111-1111-1111-111111111111", "22222222-2222-2222-2222-222222222222"]),
    (&["quantities", "integer", "int"], ["1", "2"]),
];

static WORDS: LazyLock<Option<Regex>> =
    LazyLock::new(|| Regex::new(r"(?i)(?:one of|valid values):? \[([^\]]+)\]").ok());
static RANGE: LazyLock<Option<Regex>> =
    LazyLock::new(|| Regex::new(r"(?:range \(|at least \(?|between )(\d{1,9})\b").ok());

impl Probe<'_, '_> {
    pub(super) fn find_samples(&mut self) {
        for path in self.arguments.clone() {
            let pair = [0, 1].map(|side| plain(&self.member(&path).declared, side));
            self.samples.insert(path, pair);
        }
        let mut config = json!({});
        for (path, [first, _]) in &self.samples {
            put(&mut config, self.declared, path, first.clone());
        }
        for refusal in self.validate(&config).unwrap_or_default() {
            if let Some(path) = self.subject_of(&refusal) {
                self.learn_from(&path, &refusal.text);
            }
        }
        let stated = &self.connection.provider.profile.values;
        for (path, pair) in &mut self.samples {
            let declared = self.declared.member(path).map(|member| &member.declared);
            let for_any_type = stated.get(path).filter(|_| matches!(declared, Some(Type::String)));
            if let Some(values) = stated.get(&format!("{}.{path}", self.type_name)).or(for_any_type) {
                pair.clone_from(values);
            }
        }
    }

    /// The argument that an error is about. Inside a set, an error's path ends at the set, and its text has the rest.
    pub(super) fn subject_of(&self, refusal: &Refusal) -> Option<String> {
        if self.samples.contains_key(&refusal.path) {
            return Some(refusal.path.clone());
        }
        let words = refusal.text.split(|c: char| !c.is_alphanumeric() && !"_.".contains(c));
        let inside = Vec::from_iter(self.arguments.iter().filter(|path| is_within(path, &refusal.path)));
        for word in words.map(without_indexes) {
            let named =
                inside.iter().filter(|path| ***path == word || !refusal.path.is_empty() && name_of(path) == word);
            if let [only] = Vec::from_iter(named)[..] {
                return Some(String::clone(only));
            }
        }
        None
    }

    fn learn_from(&mut self, path: &str, error: &str) {
        let captured = |pattern: &Option<Regex>| Some(pattern.as_ref()?.captures(error)?.get(1)?.as_str());
        let (declared, mentioned) =
            (&self.member(path).declared, Vec::from_iter(error.split(|c: char| !c.is_alphanumeric())));
        let pair = if let Some(list) = captured(&WORDS) {
            let words = if list.contains('"') {
                list.split('"').skip(1).step_by(2).collect()
            } else {
                Vec::from_iter(list.split(' '))
            };
            // Some validators list the keys of a map, in an order of chance.
            let mut words = Vec::from_iter(words.into_iter().filter(|word| !word.is_empty()).map(String::from));
            words.sort();
            let pair = [0, 1].map(|side| words.get(side).cloned().unwrap_or("beta".into()));
            self.words.insert(path.into(), words);
            pair
        } else if let (Some(least), Type::Number) = (captured(&RANGE).and_then(|it| it.parse::<u32>().ok()), declared) {
            [1, 2].map(|step| (least + step - u32::from(least > 0)).to_string())
        } else if let Some((_, pair)) = FORMS.iter().find(|(hints, _)| hints.iter().any(|it| mentioned.contains(it))) {
            self.facts_of(path).is_json |= *pair == FORMS[0].1 && matches!(declared, Type::String);
            pair.map(String::from)
        } else {
            return;
        };
        if let [Some(first), Some(second)] = pair.map(|text| from_text(declared, &text)) {
            self.samples.insert(path.into(), [first, second]);
        }
    }
}

/// `a.0.b` is `a.b`.
pub(super) fn without_indexes(key: &str) -> String {
    Vec::from_iter(key.split('.').filter(|step| !step.chars().all(|c| c.is_ascii_digit()))).join(".")
}

fn plain(declared: &Type, side: usize) -> Json {
    match declared {
        Type::Bool => json!(side == 0),
        Type::Number => json!(side + 1),
        Type::List(element) | Type::Set(element) => json!([plain(element, side)]),
        Type::Map(element) => json!({"k": plain(element, side)}),
        _ => json!(["alpha", "beta"][side]),
    }
}

pub(super) fn from_text(declared: &Type, text: &str) -> Option<Json> {
    match declared {
        Type::String => Some(json!(text)),
        Type::Number => Some(json!(text.parse::<i64>().ok()?)),
        Type::List(element) | Type::Set(element) => Some(json!([from_text(element, text)?])),
        Type::Map(element) => Some(json!({"k": from_text(element, text)?})),
        _ => None,
    }
}
