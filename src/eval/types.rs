//! Types of values, and the type constraints of variables.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

use litemap::LiteMap;

use super::{
    Data, Entries, EvalError, Evaluated, Evaluator, MapKind, PendingType, Scope, SeqKind, Value, convert, fail,
};
use crate::syntax::{Expr, Kind};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Type {
    /// `any`, and the type of a bare `null` or of an unknown value.
    Any,
    Bool,
    Number,
    String,
    List(Rc<Type>),
    Set(Rc<Type>),
    Map(Rc<Type>),
    Tuple(Rc<Vec<Type>>),
    Object(Rc<LiteMap<Arc<str>, Type>>),
}

impl Type {
    /// The word that it starts with in the source.
    pub fn name(&self) -> &'static str {
        match self {
            Type::Any => "any",
            Type::Bool => "bool",
            Type::Number => "number",
            Type::String => "string",
            Type::List(_) => "list",
            Type::Set(_) => "set",
            Type::Map(_) => "map",
            Type::Tuple(_) => "tuple",
            Type::Object(_) => "object",
        }
    }

    pub(super) fn is_primitive(&self) -> bool {
        matches!(self, Type::Bool | Type::Number | Type::String)
    }

    /// The types directly inside this one.
    pub(super) fn members(&self) -> impl Iterator<Item = &Type> {
        let (listed, named) = match self {
            Type::List(element) | Type::Set(element) | Type::Map(element) => (std::slice::from_ref(&**element), None),
            Type::Tuple(types) => (&types[..], None),
            Type::Object(types) => (&[][..], Some(types.values())),
            _ => (&[][..], None),
        };
        listed.iter().chain(named.into_iter().flatten())
    }

    /// This shape around other types, one for each of [`Self::members`].
    pub(super) fn with_members(&self, mut members: Vec<Type>) -> Type {
        match self {
            Type::Tuple(_) => Type::Tuple(Rc::new(members)),
            Type::Object(names) => Type::Object(Rc::new(names.keys().cloned().zip(members).collect())),
            Type::List(_) => Type::List(Rc::new(members.swap_remove(0))),
            Type::Set(_) => Type::Set(Rc::new(members.swap_remove(0))),
            Type::Map(_) => Type::Map(Rc::new(members.swap_remove(0))),
            _ => self.clone(),
        }
    }

    pub(super) fn has_any(&self) -> bool {
        *self == Type::Any || self.members().any(Type::has_any)
    }

    /// Whether the two are of one kind, with the same length or attribute names.
    pub(super) fn has_shape_of(&self, other: &Type) -> bool {
        match (self, other) {
            (Type::Tuple(a), Type::Tuple(b)) => a.len() == b.len(),
            (Type::Object(a), Type::Object(b)) => a.keys().eq(b.keys()),
            _ => std::mem::discriminant(self) == std::mem::discriminant(other),
        }
    }

    /// Whether a value of type `other` meets this constraint as it is.
    pub(super) fn admits(&self, other: &Type) -> bool {
        *self == Type::Any
            || (self.has_shape_of(other) && self.members().zip(other.members()).all(|(a, b)| a.admits(b)))
    }

    pub fn of(value: &Value) -> Type {
        match &value.data {
            Data::Null(declared) => declared.clone(),
            Data::Unknown(_) => Type::Any,
            Data::Bool(_) => Type::Bool,
            Data::Number(_) => Type::Number,
            Data::String(_) => Type::String,
            Data::Seq(seq) => match &seq.kind {
                SeqKind::Tuple => Type::Tuple(Rc::new(seq.items.iter().map(Type::of).collect())),
                SeqKind::List(element) => Type::List(Rc::new(element.clone())),
                SeqKind::Set(element) => Type::Set(Rc::new(element.clone())),
            },
            Data::Map(map) => match &map.kind {
                MapKind::Object => {
                    Type::Object(Rc::new(map.entries.iter().map(|(k, v)| (k.clone(), Type::of(v))).collect()))
                }
                MapKind::Map(element) => Type::Map(Rc::new(element.clone())),
            },
        }
    }
}

/// A variable's `type`, with the defaults of its optional attributes.
#[derive(Debug)]
pub struct Constraint {
    target: Type,
    inside: Inside,
}

#[derive(Debug)]
enum Inside {
    Nothing,
    Each(Box<Constraint>),
    Positions(Vec<Constraint>),
    /// An optional attribute has a default, which may be null.
    Attributes(LiteMap<Arc<str>, (Constraint, Option<Value>)>),
}

impl Constraint {
    /// That of a variable without a `type`.
    pub const ANY: Self = Self { target: Type::Any, inside: Inside::Nothing };

    pub fn read(evaluator: &Evaluator, expr: &Expr) -> Result<Self, EvalError> {
        let tree = evaluator.tree();
        let (name, argument) = match &expr.kind {
            Kind::Parens(inner) => return Self::read(evaluator, inner),
            Kind::Variable | Kind::String => (tree.unquoted(expr.span), None),
            Kind::Call(call) if call.args.len() == 1 => (tree.function_name(call), call.args.first()),
            _ => return fail("this is not a type"),
        };
        let plain = |target| Self { target, inside: Inside::Nothing };
        let collection = |wrap: fn(Rc<Type>) -> Type| {
            let element = argument.map_or(Ok(plain(Type::Any)), |argument| Self::read(evaluator, argument))?;
            Ok(Self { target: wrap(Rc::new(element.target.clone())), inside: Inside::Each(Box::new(element)) })
        };
        match (&*name, argument.map(|argument| &argument.kind)) {
            ("any", None) => Ok(plain(Type::Any)),
            ("bool", None) => Ok(plain(Type::Bool)),
            ("number", None) => Ok(plain(Type::Number)),
            ("string", None) => Ok(plain(Type::String)),
            ("list", _) => collection(Type::List),
            ("set", _) => collection(Type::Set),
            ("map", _) => collection(Type::Map),
            ("tuple", Some(Kind::Tuple(elements))) => {
                let positions =
                    elements.iter().map(|element| Self::read(evaluator, element)).collect::<Result<Vec<_>, _>>()?;
                let target = Type::Tuple(Rc::new(positions.iter().map(|position| position.target.clone()).collect()));
                Ok(Self { target, inside: Inside::Positions(positions) })
            }
            ("object", Some(Kind::Object(items))) => {
                let mut attributes = Vec::with_capacity(items.len());
                for item in items {
                    let Some(key) = tree.literal_key(&item.key) else {
                        return fail("an attribute name must be a word");
                    };
                    attributes.push((Arc::from(&*key), Self::read_attribute(evaluator, &item.value)?));
                }
                let attributes: LiteMap<_, _> = attributes.into_iter().collect();
                let types = attributes.iter().map(|(key, (inner, _))| (Arc::clone(key), inner.target.clone()));
                Ok(Self { target: Type::Object(Rc::new(types.collect())), inside: Inside::Attributes(attributes) })
            }
            _ => fail("this is not a type"),
        }
    }

    fn read_attribute(evaluator: &Evaluator, expr: &Expr) -> Result<(Self, Option<Value>), EvalError> {
        match &expr.kind {
            Kind::Call(call) if evaluator.tree().slice(call.name) == "optional" && !call.args.is_empty() => {
                let default = call.args.get(1).map(|default| evaluator.eval(default, &Scope::default())).transpose()?;
                let constraint = Self::read(evaluator, &call.args[0])?;
                let default = default.map_or_else(|| Ok(Value::null()), |default| constraint.apply(&default))?;
                Ok((constraint, Some(default)))
            }
            _ => Ok((Self::read(evaluator, expr)?, None)),
        }
    }

    /// The value that a variable of this type holds when it is given `value`.
    pub fn apply(&self, value: &Value) -> Evaluated {
        convert(&self.with_defaults(value), &self.target)
    }

    /// What it does to a value that is not known. `defaults` are what may take the place of that value.
    pub fn pending(&self, defaults: &[Value]) -> Rc<PendingType> {
        let members = match &self.inside {
            Inside::Nothing => BTreeMap::new(),
            Inside::Each(each) => BTreeMap::from([(None, each.pending(&members_of(defaults)))]),
            Inside::Positions(positions) => {
                let each = positions.iter().enumerate();
                each.map(|(at, inner)| (Some(at.to_string().into()), inner.pending(&members_of(defaults)))).collect()
            }
            Inside::Attributes(attributes) => {
                let of_attribute = |(name, (inner, own)): (&Arc<str>, &(Self, Option<Value>))| {
                    let defaults = Vec::from_iter(defaults.iter().filter_map(|it| it.get(name)).chain(own).cloned());
                    (Some(name.clone()), inner.pending(&defaults))
                };
                attributes.iter().map(of_attribute).collect()
            }
        };
        PendingType::new(&self.target, defaults, members)
    }

    /// Where it refuses a value that `earlier` took, if it does: the path to that place, and why.
    pub fn narrower_than(&self, earlier: &Self) -> Option<(String, String)> {
        let (old, new) = (earlier.target.name(), self.target.name());
        let inside = |step: &str, (path, why): (String, String)| (format!("{step}{path}"), why);
        let is_map = |it: &Self| matches!(it.target, Type::Map(_) | Type::Object(_));
        match (&earlier.inside, &self.inside) {
            _ if self.target == Type::Any => None,
            (Inside::Nothing, Inside::Nothing) if old == new || (self.target == Type::String && old != "any") => None,
            (Inside::Attributes(was), Inside::Attributes(is)) => is.iter().find_map(|(name, (inner, default))| {
                let found = match was.get(name) {
                    None | Some((_, Some(_))) if default.is_none() => Some((String::new(), "is now required".into())),
                    Some((earlier, _)) => inner.narrower_than(earlier),
                    None => None,
                };
                Some(inside(&format!(".{name}"), found?))
            }),
            (Inside::Positions(was), Inside::Positions(is)) if was.len() == is.len() => {
                is.iter().zip(was).find_map(|(is, was)| Some(inside("[*]", is.narrower_than(was)?)))
            }
            (Inside::Each(_) | Inside::Positions(_) | Inside::Attributes(_), Inside::Each(each))
                if is_map(earlier) == is_map(self) =>
            {
                earlier.members().into_iter().find_map(|was| Some(inside("[*]", each.narrower_than(was)?)))
            }
            _ => Some((String::new(), format!("was `{old}`, and is now `{new}`"))),
        }
    }

    fn members(&self) -> Vec<&Self> {
        match &self.inside {
            Inside::Nothing => Vec::new(),
            Inside::Each(each) => vec![each],
            Inside::Positions(positions) => positions.iter().collect(),
            Inside::Attributes(attributes) => attributes.values().map(|(inner, _)| inner).collect(),
        }
    }

    fn with_defaults(&self, value: &Value) -> Value {
        let filled = match (&self.inside, value.items(), value.entries()) {
            (Inside::Each(each), Some(items), _) => {
                Value::tuple(items.iter().map(|item| each.with_defaults(item)).collect())
            }
            (Inside::Each(each), _, Some(entries)) => {
                Value::object(entries.iter().map(|(key, member)| (key.clone(), each.with_defaults(member))).collect())
            }
            (Inside::Positions(positions), Some(items), _) if positions.len() == items.len() => {
                Value::tuple(positions.iter().zip(items).map(|(position, item)| position.with_defaults(item)).collect())
            }
            (Inside::Attributes(attributes), _, Some(entries)) => {
                let members = attributes.iter().filter_map(|(key, (inner, default))| {
                    let given = entries.get(key);
                    let member = given.filter(|given| !given.is_null()).or(default.as_ref()).or(given)?;
                    Some((key.clone(), inner.with_defaults(member)))
                });
                Value::object(members.collect::<Entries>())
            }
            _ => return value.clone(),
        };
        value.with_data(filled)
    }
}

fn members_of(collections: &[Value]) -> Vec<Value> {
    collections.iter().flat_map(Value::members).cloned().collect()
}
