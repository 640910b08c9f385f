//! What a variable's type is yet to do to a value that is not known.
//!
//! A set sorts, a number drops leading zeros and `optional` fills in. An unknown value shows none of that, so it carries
//! this as a mark, and a comparison tells two of them apart by it.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

use super::{Data, Mark, Type, Value, to_json};

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PendingType {
    /// Such as `string` or `set`.
    kind: &'static str,
    /// What takes the place of a null, here or further out, as JSON.
    defaults: Vec<String>,
    /// By the name of an attribute, or by a position. `None` stands for every element.
    members: BTreeMap<Option<Arc<str>>, Rc<Self>>,
}

impl PendingType {
    pub(super) fn new(target: &Type, defaults: &[Value], members: BTreeMap<Option<Arc<str>>, Rc<Self>>) -> Rc<Self> {
        let mut defaults = Vec::from_iter(defaults.iter().filter(|it| !it.is_null()).filter_map(to_json));
        defaults.dedup();
        Rc::new(Self { kind: target.name(), defaults, members })
    }

    /// For the default of a variable with `nullable = false`.
    pub fn of_default(default: Value) -> Rc<Self> {
        Self::new(&Type::Any, &[default], BTreeMap::new())
    }

    /// That of one member. Where the type says nothing of it, all of this still counts.
    pub(super) fn of_member(self: &Rc<Self>, key: Option<Arc<str>>) -> Rc<Self> {
        self.members.get(&key).or(self.members.get(&None)).unwrap_or(self).clone()
    }

    pub(super) fn does_nothing(&self) -> bool {
        self.kind == Type::Any.name() && self.defaults.is_empty()
    }

    /// Marks the unknown parts of a value, but for those of which `has_type` says that they are of their type already.
    pub fn mark(self: &Rc<Self>, value: &Value, has_type: &dyn Fn(&Value, &str) -> bool) -> Value {
        let inner = |key: Arc<str>, member: &Value| self.of_member(Some(key)).mark(member, has_type);
        let rebuilt = match &value.data {
            _ if value.is_wholly_known() || self.does_nothing() => return value.clone(),
            Data::Seq(seq) => {
                let items = seq.items.iter().enumerate().map(|(at, item)| inner(at.to_string().into(), item));
                Value::seq(seq.kind.clone(), items.collect())
            }
            Data::Map(map) => {
                let entries = map.entries.iter().map(|(key, member)| (key.clone(), inner(key.clone(), member)));
                Value::map(map.kind.clone(), entries.collect())
            }
            _ if has_type(value, self.kind) => return value.clone(),
            _ => return value.clone().marked(&Mark::Pending(self.clone()).into()),
        };
        Value { data: rebuilt.data, ..value.clone() }
    }
}
