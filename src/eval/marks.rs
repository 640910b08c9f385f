//! Marks flow from a value into everything that is computed from it.

use std::borrow::Borrow;
use std::rc::Rc;
use std::sync::Arc;

use super::{Origin, PathStep, PendingType, Value};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    Sensitive,
    /// A call of this function, which gives a new result on every run.
    Impure(&'static str),
    /// An impure call is only one of the things that the value can come from, or `merge` has put it in place of one.
    Fallback,
    Reference(Rc<Reference>),
    /// It comes from a variable, which is named if it is the root module's. Only values that are shown have this.
    Variable(Option<Arc<str>>),
    /// It comes from a call whose module is not at hand, as numbered by the host. Only values that are shown have this.
    Call(usize),
    /// It was not known when it went through a variable of this type. Only values that are shown have this.
    Pending(Rc<PendingType>),
    /// Masks stand in it for some sensitive parts. Only values that are compared have this.
    Masked {
        count: usize,
        digest: u64,
    },
    /// A plan's text says that it differs from the other side, and not what it is.
    NotShown,
    /// A place that a fix wants to edit; the mark shows who else reads it.
    Watched(Origin),
}

/// A resource or data source, and the attribute that was read from it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Reference {
    /// The module instance, as numbered by the host.
    pub instance: usize,
    pub is_data: bool,
    pub type_name: Arc<str>,
    pub name: Arc<str>,
    /// The instance, where a known index picked one.
    pub key: Option<PathStep>,
    pub attribute: Option<String>,
}

/// A sorted set, cheap to copy and free when empty.
#[derive(Clone, Debug, Default)]
pub struct Marks(Option<Rc<[Mark]>>);

impl Marks {
    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    pub fn iter(&self) -> std::slice::Iter<'_, Mark> {
        self.0.as_deref().unwrap_or_default().iter()
    }

    pub fn is_sensitive(&self) -> bool {
        self.iter().next() == Some(&Mark::Sensitive)
    }

    pub fn has_fallback(&self) -> bool {
        self.iter().any(|mark| *mark == Mark::Fallback)
    }

    pub fn variables(&self) -> impl Iterator<Item = Option<&Arc<str>>> {
        self.iter().filter_map(|mark| if let Mark::Variable(name) = mark { Some(name.as_ref()) } else { None })
    }

    pub fn references(&self) -> impl Iterator<Item = &Reference> {
        self.iter().filter_map(|mark| match mark {
            Mark::Reference(reference) => Some(&**reference),
            _ => None,
        })
    }

    pub fn pending_types(&self) -> impl Iterator<Item = &PendingType> {
        self.iter().filter_map(|mark| if let Mark::Pending(pending) = mark { Some(&**pending) } else { None })
    }

    pub fn impure_function(&self) -> Option<&'static str> {
        self.iter().find_map(|mark| match mark {
            Mark::Impure(name) => Some(*name),
            _ => None,
        })
    }

    pub fn union(&self, other: &Marks) -> Marks {
        match (&self.0, &other.0) {
            (_, None) => self.clone(),
            (None, _) => other.clone(),
            (Some(a), Some(b)) if Rc::ptr_eq(a, b) => self.clone(),
            (Some(a), Some(b)) => {
                let (few, many) = if a.len() < b.len() { (a, b) } else { (b, a) };
                if few.iter().all(|mark| many.binary_search(mark).is_ok()) {
                    Self(Some(many.clone()))
                } else {
                    a.iter().chain(b.iter()).cloned().collect()
                }
            }
        }
    }

    pub(super) fn of_all(all: impl IntoIterator<Item = impl Borrow<Marks>>) -> Marks {
        let mut filled = all.into_iter().filter_map(|marks| marks.borrow().0.clone());
        let Some(first) = filled.next() else { return Self(None) };
        let mut others = Vec::from_iter(filled.filter(|set| !Rc::ptr_eq(set, &first)));
        if others.is_empty() {
            return Self(Some(first));
        }
        others.sort_by_key(|set| set.as_ptr());
        others.dedup_by_key(|set| set.as_ptr());
        first.iter().chain(others.iter().flat_map(|set| set.iter())).cloned().collect()
    }

    pub(super) fn watched(&self) -> Marks {
        let all = self.iter().as_slice();
        match all.partition_point(|mark| !matches!(mark, Mark::Watched(_))) {
            0 => self.clone(),
            first => all[first..].iter().cloned().collect(),
        }
    }

    /// The marks that a result takes even from an input that it did not use.
    pub(super) fn sticky(&self) -> Marks {
        if self.is_sensitive() { self.watched().union(&Mark::Sensitive.into()) } else { self.watched() }
    }

    /// The cost of copying the set.
    pub(super) fn weight(&self) -> u64 {
        self.iter().len() as u64 / 8
    }

    pub fn only(&self, keep: impl Fn(&Mark) -> bool) -> Marks {
        self.iter().filter(|mark| keep(mark)).cloned().collect()
    }

    /// The marks after `.name` was read: a reference to a whole resource becomes one to that attribute.
    pub(super) fn after_attribute(&self, name: &str) -> Marks {
        self.narrowed(|whole| Reference { attribute: Some(name.into()), ..whole.clone() })
    }

    /// The marks after `[key]` was read: a reference to a whole resource becomes one to that instance.
    pub(super) fn after_index(&self, key: &Value) -> Marks {
        let key = instance_key(key);
        self.narrowed(|whole| Reference { key: whole.key.clone().or(key.clone()), ..whole.clone() })
    }

    /// The marks of one element of a splat over all instances.
    pub(super) fn of_instance(&self, key: &Value) -> Marks {
        let of_one = |mark: &Mark| match mark {
            Mark::Reference(all) if all.key.is_none() => {
                Mark::Reference(Rc::new(Reference { key: instance_key(key), ..Reference::clone(all) }))
            }
            _ => mark.clone(),
        };
        self.iter().map(of_one).collect()
    }

    /// The marks of one member of a value that has come straight from variables, as far as their types go.
    pub(super) fn of_typed_member(&self, key: Option<Arc<str>>) -> Marks {
        if self.pending_types().next().is_none() {
            return self.clone();
        }
        let of_member = |mark: &Mark| match mark {
            Mark::Pending(whole) => {
                Some(whole.of_member(key.clone())).filter(|it| !it.does_nothing()).map(Mark::Pending)
            }
            _ => Some(mark.clone()),
        };
        self.iter().filter_map(of_member).collect()
    }

    fn narrowed(&self, narrow: impl Fn(&Reference) -> Reference) -> Marks {
        if self.references().all(|reference| reference.attribute.is_some()) {
            return self.clone();
        }
        let narrowed = |mark: &Mark| match mark {
            Mark::Reference(whole) if whole.attribute.is_none() => Mark::Reference(Rc::new(narrow(whole))),
            _ => mark.clone(),
        };
        self.iter().map(narrowed).collect()
    }
}

fn instance_key(key: &Value) -> Option<PathStep> {
    if key.marks.is_sensitive() {
        return None;
    }
    let index = || usize::try_from(key.as_number()?.to_i64()?).ok().map(PathStep::Index);
    key.as_str().map(|name| PathStep::Key(name.into())).or_else(index)
}

impl From<Mark> for Marks {
    fn from(mark: Mark) -> Self {
        Self(Some(Rc::new([mark])))
    }
}

impl FromIterator<Mark> for Marks {
    fn from_iter<I: IntoIterator<Item = Mark>>(marks: I) -> Self {
        let mut marks: Vec<Mark> = marks.into_iter().collect();
        marks.sort();
        marks.dedup();
        Self((!marks.is_empty()).then(|| marks.into()))
    }
}
