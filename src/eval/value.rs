//! Values: known or unknown, in whole or in part.

use std::collections::BTreeMap;
use std::rc::Rc;

use unicode_normalization::{UnicodeNormalization, is_nfc};

use super::{Mark, Marks, Number, Origin, Recipe, Scope, Type};

#[derive(Clone, Debug)]
pub struct Value {
    pub data: Data,
    /// The expression that made the value. Locals, indexes and the like pass it on unchanged.
    pub origin: Option<Origin>,
    /// Where it was last written as an attribute, a member or an element.
    pub slot: Option<Origin>,
    /// This value's own marks; its members have theirs.
    pub marks: Marks,
    pub recipe: Option<Rc<Recipe>>,
}

#[derive(Clone, Debug)]
pub enum Data {
    Null(Type),
    Bool(bool),
    Number(Number),
    String(Rc<str>),
    Seq(Rc<Seq>),
    Map(Rc<Map>),
    /// With the names in force at the value's origin, so that its expression can be printed.
    Unknown(Scope),
}

pub type Entries = BTreeMap<Rc<str>, Value>;

#[derive(Debug)]
pub struct Seq {
    pub kind: SeqKind,
    pub items: Vec<Value>,
    summary: Summary,
}

#[derive(Debug)]
pub struct Map {
    pub kind: MapKind,
    pub entries: Entries,
    summary: Summary,
}

#[derive(Clone, Debug, PartialEq)]
pub enum SeqKind {
    Tuple,
    List(Type),
    Set(Type),
}

#[derive(Clone, Debug, PartialEq)]
pub enum MapKind {
    Object,
    Map(Type),
}

/// Facts about all that is inside a value. Members are shared, so walking them could take exponential time.
#[derive(Clone, Copy, Debug)]
struct Summary {
    weight: u64,
    depth: u32,
    known: bool,
    marked: bool,
}

impl Summary {
    fn of<'a>(members: impl Iterator<Item = &'a Value>) -> Self {
        members.map(Value::summary).fold(Self { weight: 1, depth: 1, known: true, marked: false }, |sum, member| Self {
            weight: sum.weight.saturating_add(member.weight),
            depth: sum.depth.max(member.depth + 1),
            known: sum.known && member.known,
            marked: sum.marked || member.marked,
        })
    }
}

impl From<Data> for Value {
    fn from(data: Data) -> Self {
        Self { data, origin: None, slot: None, marks: Marks::default(), recipe: None }
    }
}

impl From<bool> for Value {
    fn from(truth: bool) -> Self {
        Data::Bool(truth).into()
    }
}

impl From<Number> for Value {
    fn from(number: Number) -> Self {
        Data::Number(number).into()
    }
}

impl From<i64> for Value {
    fn from(number: i64) -> Self {
        Number::from(number).into()
    }
}

/// Terraform keeps every string in Unicode normal form C.
pub(super) fn normalized(text: &str) -> Rc<str> {
    if text.is_ascii() || is_nfc(text) { text.into() } else { text.nfc().collect::<String>().into() }
}

impl Value {
    pub fn null() -> Self {
        Data::Null(Type::Any).into()
    }

    pub fn unknown() -> Self {
        Data::Unknown(Scope::default()).into()
    }

    /// An unknown value computed from `inputs`.
    pub fn unknown_from<'a>(inputs: impl IntoIterator<Item = &'a Value>) -> Self {
        Self::unknown().marked(&Self::marks_of(inputs))
    }

    /// An unknown value that is one of `alternatives`.
    pub fn choice(alternatives: Vec<Value>) -> Self {
        Self::unknown_from(&alternatives).with_recipe(Recipe::Choice(alternatives))
    }

    pub fn string(text: &str) -> Self {
        Data::String(normalized(text)).into()
    }

    pub fn tuple(items: Vec<Value>) -> Self {
        Self::seq(SeqKind::Tuple, items)
    }

    pub fn seq(kind: SeqKind, items: Vec<Value>) -> Self {
        Data::Seq(Rc::new(Seq { summary: Summary::of(items.iter()), kind, items })).into()
    }

    pub fn object(entries: Entries) -> Self {
        Self::map(MapKind::Object, entries)
    }

    pub fn map(kind: MapKind, entries: Entries) -> Self {
        Data::Map(Rc::new(Map { summary: Summary::of(entries.values()), kind, entries })).into()
    }

    /// Other data in the same place, with the same marks.
    pub fn with_data(&self, other: Value) -> Self {
        Self { data: other.data, origin: self.origin, slot: self.slot, marks: self.marks.clone(), recipe: None }
    }

    pub fn with_recipe(self, recipe: Recipe) -> Self {
        Self { recipe: Some(Rc::new(recipe)), ..self }
    }

    pub fn in_slot(self, slot: Origin) -> Self {
        Self { slot: Some(slot), ..self }
    }

    pub fn marked(mut self, marks: &Marks) -> Self {
        if !marks.is_empty() {
            self.marks = self.marks.union(marks);
        }
        self
    }

    pub fn is_null(&self) -> bool {
        matches!(self.data, Data::Null(_))
    }

    pub fn is_unknown(&self) -> bool {
        matches!(self.data, Data::Unknown(_))
    }

    /// Whether nothing in the value is unknown.
    pub fn is_wholly_known(&self) -> bool {
        self.summary().known
    }

    pub fn as_bool(&self) -> Option<bool> {
        if let Data::Bool(truth) = self.data { Some(truth) } else { None }
    }

    pub fn as_number(&self) -> Option<&Number> {
        if let Data::Number(number) = &self.data { Some(number) } else { None }
    }

    pub fn as_str(&self) -> Option<&str> {
        if let Data::String(text) = &self.data { Some(text) } else { None }
    }

    /// The elements of a tuple, list or set.
    pub fn items(&self) -> Option<&[Value]> {
        if let Data::Seq(seq) = &self.data { Some(&seq.items) } else { None }
    }

    /// The members of an object or map.
    pub fn entries(&self) -> Option<&Entries> {
        if let Data::Map(map) = &self.data { Some(&map.entries) } else { None }
    }

    pub fn get(&self, key: &str) -> Option<&Value> {
        self.entries()?.get(key)
    }

    /// The values that this one could be: itself, unless it is a choice.
    pub fn alternatives(&self) -> Vec<&Value> {
        const MOST: usize = 1_024;
        let (mut found, mut pending) = (Vec::new(), vec![self]);
        let mut opened = 0;
        while let Some(value) = pending.pop() {
            match value.recipe.as_deref() {
                Some(Recipe::Choice(options)) if opened < MOST => {
                    opened += 1;
                    pending.extend(options.iter().rev());
                }
                _ => found.push(value),
            }
        }
        found
    }

    pub fn is_set(&self) -> bool {
        matches!(&self.data, Data::Seq(seq) if matches!(seq.kind, SeqKind::Set(_)))
    }

    /// The elements or member values; none for any other value.
    pub fn members(&self) -> impl Iterator<Item = &Value> {
        self.items().into_iter().flatten().chain(self.entries().into_iter().flat_map(Entries::values))
    }

    pub(super) fn member_count(&self) -> usize {
        self.items().map_or_else(|| self.entries().map_or(0, Entries::len), <[Value]>::len)
    }

    /// Of a list, a set or a map, even a null one.
    pub(super) fn element_type(&self) -> Option<&Type> {
        match &self.data {
            Data::Seq(seq) => match &seq.kind {
                SeqKind::List(element) | SeqKind::Set(element) => Some(element),
                SeqKind::Tuple => None,
            },
            Data::Map(map) => match &map.kind {
                MapKind::Map(element) => Some(element),
                MapKind::Object => None,
            },
            Data::Null(Type::List(element) | Type::Set(element) | Type::Map(element)) => Some(element),
            _ => None,
        }
    }

    /// Whether this is a string, known or not.
    pub(super) fn is_surely_text(&self) -> bool {
        self.as_str().is_some()
            || matches!(self.recipe.as_deref(), Some(Recipe::Encoded(_) | Recipe::Pieces(_) | Recipe::ModulePath))
    }

    /// A string, number or bool as the string that Terraform converts it to.
    pub fn to_text(&self) -> Option<Rc<str>> {
        match &self.data {
            Data::String(text) => Some(text.clone()),
            Data::Number(number) => Some(number.to_string().into()),
            Data::Bool(truth) => Some(truth.to_string().into()),
            _ => None,
        }
    }

    /// The marks of the value and of everything in it.
    pub fn all_marks(&self) -> Marks {
        if self.members().next().is_none() { self.marks.clone() } else { Self::marks_of([self]) }
    }

    pub fn marks_of<'a>(values: impl IntoIterator<Item = &'a Value>) -> Marks {
        fn gather(value: &Value, marks: &mut Vec<Mark>) {
            if value.summary().marked {
                marks.extend(value.marks.iter().cloned());
                value.members().for_each(|member| gather(member, marks));
            }
        }
        let mut marks = Vec::new();
        values.into_iter().for_each(|value| gather(value, &mut marks));
        marks.into_iter().collect()
    }

    /// The cost of walking the value: one for each part, and one more for every 16 bytes of text.
    pub fn weight(&self) -> u64 {
        self.summary().weight
    }

    pub(super) fn depth(&self) -> u32 {
        self.summary().depth
    }

    fn summary(&self) -> Summary {
        let leaf = |weight, known| Summary { weight, depth: 0, known, marked: false };
        let mut summary = match &self.data {
            Data::Seq(seq) => seq.summary,
            Data::Map(map) => map.summary,
            Data::String(text) => leaf(1 + text.len() as u64 / 16, true),
            Data::Number(number) => leaf(number.weight(), true),
            Data::Unknown(_) => leaf(1, false),
            _ => leaf(1, true),
        };
        summary.marked |= !self.marks.is_empty();
        summary
    }

    /// Equality as JSON, which knows no lists, sets or maps. Unknown parts are equal if they have one origin.
    pub fn same_json(&self, other: &Value) -> bool {
        match (&self.data, &other.data) {
            (Data::Null(_), Data::Null(_)) => true,
            (Data::Bool(a), Data::Bool(b)) => a == b,
            (Data::Number(a), Data::Number(b)) => a == b,
            (Data::String(a), Data::String(b)) => a == b,
            (Data::Seq(a), Data::Seq(b)) => {
                a.items.len() == b.items.len() && a.items.iter().zip(&b.items).all(|(a, b)| a.same_json(b))
            }
            (Data::Map(a), Data::Map(b)) => {
                a.entries.len() == b.entries.len()
                    && a.entries.iter().zip(&b.entries).all(|(a, b)| a.0 == b.0 && a.1.same_json(b.1))
            }
            (Data::Unknown(_), Data::Unknown(_)) => self.origin == other.origin,
            _ => false,
        }
    }
}
