//! The HCL that does what a normaliser does, for a value that is not a literal.

use super::normalisers::{Normalised, Normaliser};
use super::{Regexp, Respelling, Steps, Transform};
use crate::eval::{Number, Value};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Wrap {
    Lower,
    Upper,
    LowerMac,
    UpperMac,
    Trim,
    TrimSuffix(String),
    /// The suffix is added unless it is there.
    EnsureSuffix(String),
    /// The affix is always added. This and `Prepend` are right only for a value that lacks the affix, as one attribute
    /// of one resource always will.
    Append(String),
    Prepend(String),
    ToNumber,
    ToBool,
    ToString,
    Split,
    Reencode,
    /// Each element of a list is wrapped.
    Each(Box<Wrap>),
}

impl Wrap {
    /// The wraps for a suffix that is added where it is missing.
    pub fn adding(suffix: &str) -> [Self; 2] {
        [Self::Append(suffix.into()), Self::EnsureSuffix(suffix.into())]
    }

    /// The wraps that are named by steps, and by the shapes among them.
    pub fn of_steps(steps: &Steps) -> Vec<Self> {
        let mut wraps = Vec::new();
        for step in steps {
            match &**step {
                Transform::Normaliser(normaliser) => wraps.extend(normaliser.wraps()),
                Transform::Spelling(Respelling::Replace(pattern, replacement)) => {
                    wraps.extend(Self::of_pattern(pattern, replacement))
                }
                Transform::Spelling(_) => {}
                Transform::Shape(rules) => {
                    wraps.extend(
                        rules.iter().flat_map(|rule| &rule.fields).flat_map(|field| Self::of_steps(&field.stored)),
                    );
                }
            }
        }
        wraps
    }

    /// Returns the wraps for a replacement, but only for one that keeps the whole text, and adds a prefix or a suffix.
    fn of_pattern(pattern: &Regexp, replacement: &str) -> Vec<Self> {
        let is_one_group = pattern.source.starts_with('(') && pattern.source.ends_with(')');
        let whole: &[&str] = if is_one_group { &["$0", "${0}", "$1", "${1}"] } else { &["$0", "${0}"] };
        let parts = whole.iter().find_map(|whole| replacement.split_once(whole));
        match parts.filter(|(prefix, suffix)| !prefix.contains('$') && !suffix.contains('$')) {
            // A suffix such as a unit suits some values and spoils others.
            Some(("", suffix)) if !suffix.contains(char::is_alphanumeric) => Self::adding(suffix).into(),
            Some((prefix, "")) => vec![Self::Prepend(prefix.into())],
            _ => Vec::new(),
        }
    }

    /// Whether the wrap turns `old` into `new`.
    pub fn gives(&self, old: &Value, new: &Value) -> bool {
        self.apply(old).is_some_and(|wrapped| wrapped.same_json(new))
    }

    pub fn is_idempotent(&self) -> bool {
        !matches!(self, Wrap::Append(_) | Wrap::Prepend(_) | Wrap::Split)
    }

    /// Returns what Terraform would give, or `None` where it would fail.
    pub fn apply(&self, value: &Value) -> Option<Value> {
        let text = if let Wrap::Each(_) = self { "".into() } else { value.to_text()? };
        let without = |suffix: &str| text.strip_suffix(suffix).unwrap_or(&text).to_owned();
        Some(Value::string(&match self {
            Wrap::Lower => value.as_str()?.to_lowercase(),
            Wrap::Upper => value.as_str()?.to_uppercase(),
            Wrap::LowerMac => value.as_str()?.replace('-', ":").to_lowercase(),
            Wrap::UpperMac => value.as_str()?.replace('-', ":").to_uppercase(),
            Wrap::Trim => value.as_str()?.trim().into(),
            Wrap::TrimSuffix(suffix) => without(suffix),
            Wrap::EnsureSuffix(suffix) => without(suffix) + suffix,
            Wrap::Append(suffix) => format!("{text}{suffix}"),
            Wrap::Prepend(prefix) => format!("{prefix}{text}"),
            Wrap::ToString => text.to_string(),
            Wrap::Each(each) => {
                return value.items()?.iter().map(|item| each.apply(item)).collect::<Option<_>>().map(Value::tuple);
            }
            Wrap::ToNumber => return Number::parse(&text).map(Value::from),
            Wrap::ToBool => return text.parse::<bool>().ok().map(Value::from),
            Wrap::Split => return Some(Value::tuple(text.split(',').map(Value::string).collect())),
            Wrap::Reencode => {
                return match Normaliser::named("compact-json")?.apply(value) {
                    Some(Normalised::Respelled(compact)) => Some(compact),
                    _ => Some(value.clone()),
                };
            }
        }))
    }
}
