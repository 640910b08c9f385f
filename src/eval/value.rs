//! Values: known or unknown, in whole or in part.

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

use litemap::LiteMap;
use unicode_normalization::{UnicodeNormalization, is_nfc};

use super::budget::MAX_ALTERNATIVES;
use super::summary::{Extent, Summary};
use super::{Mark, Marks, Named, Number, Origin, Read, Recipe, Scope, Type, is_null_or_empty};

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
    /// The resource or call that the value was read from, if nothing has been computed from it since.
    pub read: Option<Rc<Read>>,
    /// Whether its type had to agree with a constraint or with other values. It is kept only for a deployment.
    pub is_typed: bool,
    /// Whether it is sensitive, if at all, only for the parts that its recipe shows to be.
    pub is_sensitive_in_parts: bool,
    /// Kept by [`Self::with_recipe`].
    pub recipe_extent: Extent,
}

#[derive(Clone, Debug)]
pub enum Data {
    Null(Type),
    Bool(bool),
    Number(Number),
    String(Arc<str>),
    Seq(Rc<Seq>),
    Map(Rc<Map>),
    /// With the names in force at the value's origin, so that its expression can be printed.
    Unknown(Scope),
}

/// A sorted vector, since most objects are small and a tree's first node takes over a kilobyte. With a tree, the
/// limit on steps would not bound memory. Of equal keys, collecting keeps the last.
pub type Entries = LiteMap<Arc<str>, Value>;

/// For adding or removing members one by one, each of which would move the rest of an [`Entries`].
pub type EditableEntries = BTreeMap<Arc<str>, Value>;

#[derive(Debug)]
pub struct Seq {
    pub kind: SeqKind,
    pub items: Vec<Value>,
    pub(super) summary: Summary,
    member_marks: OnceCell<Marks>,
}

#[derive(Debug)]
pub struct Map {
    pub kind: MapKind,
    pub entries: Entries,
    pub(super) summary: Summary,
    member_marks: OnceCell<Marks>,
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

impl From<Data> for Value {
    fn from(data: Data) -> Self {
        Self {
            data,
            origin: None,
            slot: None,
            marks: Marks::default(),
            recipe: None,
            read: None,
            is_typed: false,
            is_sensitive_in_parts: false,
            recipe_extent: Extent::default(),
        }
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
pub(super) fn normalized(text: &str) -> Arc<str> {
    if text.is_ascii() || is_nfc(text) { text.into() } else { text.nfc().collect::<String>().into() }
}

impl Value {
    pub fn null() -> Self {
        Data::Null(Type::Any).into()
    }

    pub fn unknown() -> Self {
        Data::Unknown(Scope::default()).into()
    }

    pub fn named(text: String) -> Self {
        Self::unknown().with_recipe(Recipe::Named(Named { text, surely_exists: false }))
    }

    pub fn name(&self) -> Option<&Named> {
        if let Some(Recipe::Named(named)) = self.recipe.as_deref() { Some(named) } else { None }
    }

    /// An unknown value computed from `inputs`.
    pub fn unknown_from<'a>(inputs: impl IntoIterator<Item = &'a Value>) -> Self {
        Self::unknown().marked(&Self::marks_of(inputs))
    }

    /// An unknown value that is one of `alternatives`, as `selectors` decide.
    pub fn choice(alternatives: Vec<Value>, mut selectors: Vec<Value>) -> Self {
        let (mut unknown, mut options) = (Self::unknown_from(&alternatives), Vec::new());
        let is_stable = |value: &Value| value.all_marks().impure_function().is_none() && !is_null_or_empty(value);
        if unknown.marks.impure_function().is_some() && alternatives.iter().any(is_stable) {
            unknown = unknown.marked(&Mark::Fallback.into());
        }
        for alternative in alternatives {
            match alternative.recipe.as_deref() {
                Some(Recipe::Choice { options: inner, selectors: own })
                    if options.len() + inner.len() <= MAX_ALTERNATIVES
                        && selectors.len() + own.len() <= MAX_ALTERNATIVES =>
                {
                    options.extend_from_slice(inner);
                    selectors.extend_from_slice(own);
                }
                _ => options.push(alternative),
            }
        }
        unknown.with_recipe(Recipe::Choice { options, selectors })
    }

    /// Why Terraform would fail here, if this value stands in for an expression on which it would.
    pub fn failure(&self) -> Option<&str> {
        if let Some(Recipe::Fails(message)) = self.recipe.as_deref() { Some(message) } else { None }
    }

    pub fn choices(&self) -> Option<&[Value]> {
        if let Some(Recipe::Choice { options, .. }) = self.recipe.as_deref() { Some(options) } else { None }
    }

    pub fn string(text: &str) -> Self {
        Data::String(normalized(text)).into()
    }

    pub fn tuple(items: Vec<Value>) -> Self {
        Self::seq(SeqKind::Tuple, items)
    }

    pub fn seq(kind: SeqKind, items: Vec<Value>) -> Self {
        let summary = match &kind {
            SeqKind::List(element) | SeqKind::Set(element) if items.is_empty() => Summary::of_empty(element),
            _ => Summary::of(items.iter()),
        };
        Data::Seq(Rc::new(Seq { kind, items, summary, member_marks: OnceCell::new() })).into()
    }

    pub fn object(entries: Entries) -> Self {
        Self::map(MapKind::Object, entries)
    }

    pub fn map(kind: MapKind, entries: Entries) -> Self {
        let summary = match &kind {
            MapKind::Map(element) if entries.is_empty() => Summary::of_empty(element),
            _ => entries.keys().map(|key| Extent::of_text(key)).fold(Summary::of(entries.values()), Summary::with),
        };
        Data::Map(Rc::new(Map { kind, entries, summary, member_marks: OnceCell::new() })).into()
    }

    /// Other data in the same place, with the same marks.
    pub fn with_data(&self, other: Value) -> Self {
        Self { origin: self.origin, slot: self.slot, marks: self.marks.clone(), ..other.data.into() }
    }

    /// A recipe past the limits of a value is left out.
    pub fn with_recipe(self, recipe: Recipe) -> Self {
        let recipe_extent = Extent::of_recipe(&recipe);
        if recipe_extent.is_within_limits() {
            Self { recipe: Some(Rc::new(recipe)), recipe_extent, ..self }
        } else {
            self
        }
    }

    /// The same for a string that has all its marks from the parts in the recipe.
    pub(super) fn made_of(self, recipe: Recipe) -> Self {
        Self { is_sensitive_in_parts: true, ..self.with_recipe(recipe) }
    }

    /// The value, its alternatives and all that is in them as [`Value::is_typed`].
    pub fn typed(&self) -> Self {
        let members = || self.members().map(Value::typed);
        let rebuilt = match (&self.data, self.recipe.as_deref()) {
            _ if self.is_typed => return self.clone(),
            (_, Some(Recipe::Choice { options, selectors })) => {
                let options = options.iter().map(Value::typed).collect();
                self.clone().with_recipe(Recipe::Choice { options, selectors: selectors.clone() })
            }
            (Data::Seq(seq), _) => self.with_data(Value::seq(seq.kind.clone(), members().collect())),
            (Data::Map(map), _) => {
                self.with_data(Value::map(map.kind.clone(), map.entries.keys().cloned().zip(members()).collect()))
            }
            _ => self.clone(),
        };
        Self { is_typed: true, read: self.read.clone(), ..rebuilt }
    }

    pub fn in_slot(self, slot: Origin) -> Self {
        Self { slot: Some(slot), ..self }
    }

    pub fn marked(mut self, marks: &Marks) -> Self {
        if !marks.is_empty() {
            self.marks = self.marks.union(marks);
            self.is_sensitive_in_parts &= !marks.is_sensitive();
        }
        self
    }

    /// Equal for copies of one string or collection, for as long as any of them lives.
    pub fn identity(&self) -> usize {
        match &self.data {
            Data::Seq(seq) => Rc::as_ptr(seq).addr(),
            Data::Map(map) => Rc::as_ptr(map).addr(),
            Data::String(text) => Arc::as_ptr(text).addr(),
            _ => std::ptr::from_ref(self).addr(),
        }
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

    pub fn editable_entries(&self) -> Option<EditableEntries> {
        Some(self.entries()?.clone().into_iter().collect())
    }

    pub fn get(&self, key: &str) -> Option<&Value> {
        self.entries()?.get(key)
    }

    /// The values that this one could be: itself, unless it is a choice.
    pub fn alternatives(&self) -> impl Iterator<Item = &Value> {
        const MOST: usize = 1_024;
        let (mut first, mut pending, mut opened) = (Some(self), Vec::new(), 0);
        std::iter::from_fn(move || {
            loop {
                let value = first.take().or_else(|| pending.pop())?;
                match value.choices() {
                    Some(options) if opened < MOST => pending.extend(options.iter().rev()),
                    _ => return Some(value),
                }
                opened += 1;
            }
        })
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
    pub fn is_surely_text(&self) -> bool {
        self.as_str().is_some()
            || matches!(
                self.recipe.as_deref(),
                Some(Recipe::Encoded(_) | Recipe::Yaml(_) | Recipe::Pieces(_) | Recipe::ModulePath)
            )
    }

    /// A string, number or bool as the string that Terraform converts it to.
    pub fn to_text(&self) -> Option<Arc<str>> {
        match &self.data {
            Data::String(text) => Some(text.clone()),
            Data::Number(number) => Some(number.to_string().into()),
            Data::Bool(truth) => Some(truth.to_string().into()),
            _ => None,
        }
    }

    /// The marks of the value and of everything in it.
    pub fn all_marks(&self) -> Marks {
        let inside = match &self.data {
            Data::Seq(seq) => &seq.member_marks,
            Data::Map(map) => &map.member_marks,
            _ => return self.marks.clone(),
        };
        self.marks.union(inside.get_or_init(|| Self::marks_of(self.members())))
    }

    pub fn marks_of<'a>(values: impl IntoIterator<Item = &'a Value>) -> Marks {
        Marks::of_all(values.into_iter().map(Value::all_marks))
    }

    /// The cost of walking the value: one for each part, and one more for every 16 bytes of text.
    pub fn weight(&self) -> u64 {
        self.summary().extent.weight.into()
    }

    pub(super) fn is_within_limits(&self) -> bool {
        self.summary().extent.is_within_limits()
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
