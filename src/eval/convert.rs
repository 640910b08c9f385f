//! Type conversion.

use std::rc::Rc;
use std::sync::Arc;

use super::set::make_set;
use super::unify::unify;
use super::*;

/// `value` as a `target`. It keeps its origin, and its unknown parts stay as they are.
pub fn convert(value: &Value, target: &Type) -> Evaluated {
    settle(attempt(value, target), [value])
}

impl Evaluator<'_> {
    /// Like [`convert`], within the budget. The result is unknown where unknown parts leave it open.
    pub(super) fn converted(&self, value: &Value, target: &Type) -> EvalResult {
        if value.is_unknown() || *target == Type::Any {
            return Ok(value.clone());
        }
        sure(self.host.budget().spend(value.bulk()))?;
        if value.is_wholly_known() {
            let converted = attempt(value, target)?;
            // Each null and each empty collection has taken on a type, which may be large.
            return sure(self.host.budget().spend(converted.weight().saturating_sub(value.weight())))
                .map(|()| converted);
        }
        // In a list or a map, even unknown members have their type already.
        let is_typed = || value.element_type().is_some() && target.admits(&Type::of(value));
        let is_safe = || !matches!(target, Type::Set(_)) && (self.stays_as_it_is(value) || self.is_uniform(value));
        sure(is_typed() || is_safe())?;
        despite_unknown_parts(value, target)
    }

    /// Like [`Self::converted`]. A result that is left open still shows its members, for the rules to look at.
    pub(super) fn converted_or_open(&self, value: &Value, target: &Type) -> EvalResult {
        match self.converted(value, target) {
            Err(Stop::Unknown) if !value.is_wholly_known() && self.host.budget().spend(value.bulk()) => {
                self.left_open(despite_unknown_parts(value, target).or(Err(Stop::Unknown))?)
            }
            outcome => outcome,
        }
    }

    /// An unknown value that will be `likely`, unless something unknown converts it or makes it fail.
    pub(super) fn left_open(&self, likely: Value) -> EvalResult {
        sure(self.is_for_deployment())?;
        Ok(Value::choice(vec![likely], Vec::new()))
    }

    pub(super) fn common_type<'v>(&self, values: impl IntoIterator<Item = &'v Value>) -> EvalResult<Type> {
        let type_of = |value: &Value| sure(self.host.budget().spend(value.weight())).map(|()| Type::of(value));
        unify(&values.into_iter().map(type_of).collect::<EvalResult<Vec<_>>>()?)
    }

    /// Only numbers and bools change when they meet a string. A translation keeps such values as expressions.
    fn stays_as_it_is(&self, value: &Value) -> bool {
        fn has_only_text(value: &Value) -> bool {
            value.as_number().is_none() && value.as_bool().is_none() && value.members().all(has_only_text)
        }
        self.is_for_deployment() && self.host.budget().spend(value.weight()) && has_only_text(value)
    }

    /// Whether the members are alike, unknown parts included, so that none converts another.
    pub(super) fn is_uniform(&self, value: &Value) -> bool {
        let mut types = value.members().map(Type::of);
        self.is_for_deployment()
            && self.host.budget().spend(value.weight())
            && types.next().is_some_and(|first| types.all(|other| other == first))
    }

    /// `value` where the type of something unknown could still convert it, as it cannot a string.
    pub(super) fn despite_open_type(&self, value: Value) -> Value {
        // It could also have no type in common with `value`, and then Terraform fails.
        self.host.budget().note_possible_failure();
        let is_choice = value.origin.is_none() && value.is_unknown();
        if value.is_surely_text() || is_choice || self.stays_as_it_is(&value) {
            value
        } else {
            Value::choice(vec![value], Vec::new())
        }
    }
}

/// The conversion, as if no unknown part could change the type of the others.
fn despite_unknown_parts(value: &Value, target: &Type) -> EvalResult {
    match (attempt(value, target), target, &value.data) {
        (Err(Stop::Unknown), Type::List(_), Data::Seq(seq)) => {
            Ok(value.with_data(Value::seq(SeqKind::List(Type::Any), seq.items.clone())))
        }
        (Err(Stop::Unknown), Type::Set(_), Data::Seq(seq)) => {
            Ok(value.with_data(Value::seq(SeqKind::Set(Type::Any), seq.items.clone())))
        }
        (Err(Stop::Unknown), Type::Map(_), Data::Map(map)) => {
            Ok(value.with_data(Value::map(MapKind::Map(Type::Any), map.entries.clone())))
        }
        (outcome, ..) => outcome,
    }
}

fn attempt(value: &Value, target: &Type) -> EvalResult {
    let converted = match (&value.data, target) {
        (_, Type::Any) | (Data::Unknown(_), _) => return Ok(value.clone()),
        (Data::Bool(_), Type::Bool) | (Data::Number(_), Type::Number) | (Data::String(_), Type::String) => {
            return Ok(value.clone());
        }
        (Data::Null(own), _) => Data::Null(converted_type(own, target)?).into(),
        (Data::Bool(_) | Data::Number(_), Type::String) => Value::string(&value.to_text().unwrap_or_default()),
        (Data::String(text), Type::Number) if may_be_number(text) => Number::parse(text).ok_or(Stop::Unknown)?.into(),
        (Data::String(text), Type::Bool) if matches!(&**text, "true" | "1" | "false" | "0") => {
            matches!(&**text, "true" | "1").into()
        }
        (Data::Seq(_), Type::List(element)) => {
            let (element, items) = convert_members(value, element)?;
            Value::seq(SeqKind::List(element), items)
        }
        (Data::Seq(_), Type::Set(element)) => {
            let (element, items) = convert_members(value, element)?;
            let set = make_set(element, items)?;
            return Ok(value.with_data(set.clone()).marked(&set.marks));
        }
        (Data::Seq(seq), Type::Tuple(types)) if seq.kind == SeqKind::Tuple && seq.items.len() == types.len() => {
            Value::tuple(seq.items.iter().zip(&**types).map(|(item, to)| attempt(item, to)).collect::<EvalResult<_>>()?)
        }
        (Data::Map(map), Type::Map(element)) => {
            let (element, members) = convert_members(value, element)?;
            Value::map(MapKind::Map(element), map.entries.keys().cloned().zip(members).collect())
        }
        (Data::Map(map), Type::Object(types)) => {
            let member = |(key, to): (&Arc<str>, &Type)| match map.entries.get(key) {
                Some(member) => Ok((key.clone(), attempt(member, to)?)),
                None => fail(format!("the attribute `{key}` is required")),
            };
            Value::object(types.iter().map(member).collect::<EvalResult<Entries>>()?)
        }
        _ => return fail(format!("{} is required", describe(target))),
    };
    Ok(value.with_data(converted))
}

/// Terraform also reads infinities and binary exponents, which we leave unknown.
fn may_be_number(text: &str) -> bool {
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
    matches!(unsigned, "Inf" | "inf") || Number::is_spelled(&text.replacen(['p', 'P'], "e", 1))
}

fn describe(target: &Type) -> &'static str {
    match target {
        Type::Any => "a value",
        Type::Bool => "a bool",
        Type::Number => "a number",
        Type::String => "a string",
        Type::List(_) => "a list",
        Type::Set(_) => "a set",
        Type::Map(_) => "a map",
        Type::Tuple(_) => "a tuple of another length",
        Type::Object(_) => "an object",
    }
}

/// The type that a null, or the absent members of an empty collection, have after a conversion.
fn converted_type(own: &Type, target: &Type) -> EvalResult<Type> {
    let inside = |own: &Type, target: &Type| converted_type(own, target).map(Rc::new);
    match (own, target) {
        (Type::Any, _) => Ok(target.clone()),
        _ if target.admits(own) => Ok(own.clone()),
        (Type::Bool | Type::Number, Type::String) | (Type::String, Type::Bool | Type::Number) => Ok(target.clone()),
        (Type::List(own) | Type::Set(own), Type::List(to)) => Ok(Type::List(inside(own, to)?)),
        (Type::List(own) | Type::Set(own), Type::Set(to)) => Ok(Type::Set(inside(own, to)?)),
        (Type::Tuple(_) | Type::Object(_), _) if own.has_shape_of(target) => {
            let members = own.members().zip(target.members()).map(|(own, to)| converted_type(own, to));
            Ok(target.with_members(members.collect::<EvalResult<_>>()?))
        }
        (Type::Map(own), Type::Map(to)) => Ok(Type::Map(inside(own, to)?)),
        (Type::Tuple(_), Type::List(to) | Type::Set(to)) | (Type::Object(_), Type::Map(to)) if !to.has_any() => {
            own.members().try_for_each(|member| converted_type(member, to).map(drop)).map(|()| target.clone())
        }
        _ if own.is_primitive() || target.is_primitive() => fail(format!("{} is required", describe(target))),
        _ => Err(Stop::Unknown),
    }
}

/// The members of a collection in one type, which `any` in `element` leaves to be found.
fn convert_members(collection: &Value, element: &Type) -> EvalResult<(Type, Vec<Value>)> {
    if let Some(own) = collection.element_type() {
        if element.admits(own) {
            return Ok((own.clone(), collection.members().cloned().collect()));
        }
        if collection.member_count() == 0 {
            return Ok((converted_type(own, element)?, Vec::new()));
        }
    }
    let members = collection.members().map(|member| attempt(member, element)).collect::<EvalResult<Vec<_>>>()?;
    if members.is_empty() || !element.has_any() {
        return Ok((element.clone(), members));
    }
    let mut types: Vec<Type> = members.iter().map(Type::of).collect();
    let mut common = unify(&types)?;
    if common == Type::Any && collection.entries().is_some() && collection.is_wholly_known() {
        // In a map, though not in a list, a bare null takes the one type of the others.
        types.retain(|each| *each != Type::Any);
        types.dedup();
        if let [only] = &types[..] {
            common = only.clone();
        }
    }
    let members = members.iter().map(|member| attempt(member, &common)).collect::<EvalResult<Vec<_>>>()?;
    sure(!common.has_any() || members.iter().all(|member| Type::of(member) == common))?;
    Ok((common, members))
}
