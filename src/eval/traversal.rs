//! References, attributes, indexes and splats.

use std::rc::Rc;

use super::budget::MAX_ALTERNATIVES;
use super::*;
use crate::syntax::{Expr, Kind, Span, Step};

/// No reference needs more names than `data.TYPE.NAME` or `module.NAME.OUTPUT`.
const REFERENCE_NAMES: usize = 3;

impl Evaluator<'_> {
    pub(super) fn traversal(&self, base: &Expr, steps: &[Step], scope: &Scope) -> Evaluated {
        let (value, steps) = match base.kind {
            Kind::Variable => self.reference(base, steps, scope)?,
            _ => (self.eval(base, scope)?, steps),
        };
        self.follow(value, steps, scope)
    }

    /// The value that a reference starts from, and the steps that are left.
    pub(super) fn reference<'s>(
        &self,
        root: &Expr,
        steps: &'s [Step],
        scope: &Scope,
    ) -> Result<(Value, &'s [Step]), EvalError> {
        let root = self.tree().slice(root.span);
        if let Some(bound) = scope.get(root) {
            return Ok((bound.clone(), steps));
        }
        if scope.is_sealed() {
            return fail(format!("the template was given no variable `{root}`"));
        }
        if let ("module", [Step::Attr(call), Step::Index(key), Step::Attr(output), rest @ ..]) = (root, steps) {
            let (key, [call, output]) = (self.key(key, scope)?, [call, output].map(|name| self.tree().slice(*name)));
            if let Some(value) = self.host.budget().apart(|| self.host.output_of_instance(call, &key, output)) {
                return Ok((value.marked(&key.marks), rest));
            }
        }
        let attributes = steps.iter().map_while(|step| match step {
            Step::Attr(name) => Some(self.tree().slice(*name)),
            _ => None,
        });
        let mut names = [root; REFERENCE_NAMES];
        let count = 1 + names[1..].iter_mut().zip(attributes).map(|(place, name)| *place = name).count();
        let (value, used) = self.host.budget().apart(|| self.host.resolve(&names[..count]))?;
        Ok((value, &steps[used.clamp(1, count) - 1..]))
    }

    pub(super) fn follow(&self, mut value: Value, mut steps: &[Step], scope: &Scope) -> Evaluated {
        while let Some((step, rest)) = steps.split_first() {
            if !self.host.budget().spend(1) {
                return Ok(Value::unknown_from([&value]));
            }
            steps = rest;
            value = match step {
                Step::Attr(name) => self.attribute(&value, *name)?,
                Step::Index(key) => self.element(&value, &self.key(key, scope)?)?,
                Step::LegacyIndex(key) => self.element(&value, &self.number(*key))?,
                Step::AttrSplat | Step::FullSplat => {
                    let is_mapped = |next: &&Step| {
                        matches!(step, Step::FullSplat) || matches!(next, Step::Attr(_) | Step::LegacyIndex(_))
                    };
                    let (mapped, after) = rest.split_at(rest.iter().take_while(is_mapped).count());
                    steps = after;
                    let splat = self.host.budget().within(|| self.splat(&value, mapped, scope));
                    splat.unwrap_or_else(|| Ok(Value::unknown_from([&value])))?
                }
            };
        }
        Ok(value)
    }

    /// `value.name`.
    fn attribute(&self, value: &Value, written: Span) -> Evaluated {
        let name = self.tree().slice(written);
        let member = if name.is_ascii() { value.get(name) } else { value.get(&value::normalized(name)) };
        if let Some(member) = member {
            return Ok(member.clone().marked(&value.marks));
        }
        if !value.is_unknown() {
            return fail(format!("this value has no attribute `{name}`"));
        }
        if value.name().is_none() && value.unknown_read().is_none() {
            let inner = within_choice(value, || Value::string(name), |option| self.attribute(option, written));
            return Ok(Value { marks: value.marks.after_attribute(name), ..inner });
        }
        let mut part = self.part_of_named(value, &Value::string(name));
        if let Some(read) = &mut part.read {
            Rc::make_mut(read).name_at = Some(self.origin(written));
        }
        Ok(part)
    }

    /// `value[key]`.
    pub fn element(&self, value: &Value, key: &Value) -> Evaluated {
        if value.is_null() || key.is_null() || value.is_set() {
            return fail("null and sets have no index, and null is none");
        }
        if value.name().is_some() || value.unknown_read().is_some() {
            return Ok(self.part_of_named(value, key));
        }
        if value.is_unknown() {
            let inner = within_choice(value, || key.clone(), |option| self.element(option, key));
            return Ok(inner.marked(&value.marks.after_index(key)).marked(&key.marks));
        }
        if key.is_unknown() {
            self.host.note_comparison(key, value, true);
        }
        Ok(known_element(value, key)?.marked(&value.marks).marked(&key.marks))
    }

    /// The type that `steps` lead to, for a list with no element to try them on.
    fn type_after(&self, start: &Type, steps: &[Step]) -> EvalResult<Type> {
        steps.iter().try_fold(start.clone(), |current, step| {
            let Step::Attr(name) = step else { return Err(Stop::Unknown) };
            let name = self.tree().slice(*name);
            let found = match &current {
                Type::Any => Some(&current),
                Type::Map(element) => Some(&**element),
                Type::Object(types) => types.get(&value::normalized(name)),
                _ => None,
            };
            found.cloned().map_or_else(|| fail(format!("the elements have no attribute `{name}`")), Ok)
        })
    }

    fn splat(&self, source: &Value, steps: &[Step], scope: &Scope) -> Evaluated {
        let is_instance = source.unknown_read().is_some_and(Read::is_whole_instance);
        if (source.is_unknown() && !is_instance) || !self.host.budget().spend(source.weight()) {
            let element = self.follow(source.any_element(), steps, scope);
            return Ok(element.map_or_else(|_| Value::unknown(), |element| element.in_any_number()));
        }
        if let (Some([]), Some(element)) = (source.items(), source.element_type()) {
            let empty = self
                .type_after(element, steps)
                .map(|element| Value::seq(SeqKind::List(element), Vec::new()).marked(&source.marks));
            return settle(empty, [source]);
        }
        let items = match &source.data {
            Data::Null(Type::List(_) | Type::Set(_) | Type::Tuple(_)) => {
                return fail("a splat cannot take a null list");
            }
            Data::Null(_) => &[],
            Data::Seq(seq) => &seq.items[..],
            _ => std::slice::from_ref(source),
        };
        let mapped = items.iter().map(|item| self.follow(item.clone(), steps, scope));
        let mapped = Value::tuple(mapped.collect::<Result<_, _>>()?).marked(&source.marks);
        let gives_list = matches!(&source.data, Data::Seq(seq) if seq.kind != SeqKind::Tuple);
        if gives_list {
            settle(self.converted_or_open(&mapped, &Type::List(Type::Any.into())), [&mapped])
        } else {
            Ok(mapped)
        }
    }
}

fn known_element(value: &Value, key: &Value) -> Evaluated {
    if value.items().is_none() && value.entries().is_none() {
        return fail("this value has no elements");
    }
    if key.is_unknown() {
        return Ok(any_member(value, key, None));
    }
    let member = match value.items() {
        Some(items) => {
            let position = convert(key, &Type::Number)?;
            if position.is_unknown() {
                return Ok(Value::unknown_from([value, key]));
            }
            let position = position.as_number().and_then(Number::to_i64);
            position.and_then(|position| items.get(usize::try_from(position).ok()?))
        }
        None => key.to_text().and_then(|key| value.get(&key)),
    };
    member.cloned().ok_or_else(|| EvalError::new("the collection has no element with this key"))
}

/// What an unknown key picks from `collection`, or else `default`.
pub(super) fn any_member(collection: &Value, key: &Value, default: Option<Value>) -> Value {
    if collection.member_count() > MAX_ALTERNATIVES {
        return Value::unknown_from(default.iter().chain([collection]));
    }
    let names = collection.entries().into_iter().flat_map(Entries::keys).map(|name| Data::String(name.clone()).into());
    Value::choice(
        collection.members().cloned().chain(default).collect(),
        vec![key.clone(), Value::tuple(names.collect())],
    )
}

/// One step into an unknown value, and into each of its alternatives if it has any.
fn within_choice(unknown: &Value, key: impl FnOnce() -> Value, step: impl Fn(&Value) -> Evaluated) -> Value {
    let Some(Recipe::Choice { options, selectors }) = unknown.recipe.as_deref() else { return Value::unknown() };
    let (mut inner, mut selectors) = (Vec::new(), [selectors.clone(), vec![key()]].concat());
    for option in options {
        if option.is_unknown() && option.name().is_none() && option.unknown_read().is_none() {
            // The new option has no expression of its own, so the old one must stay in sight.
            selectors.push(option.clone());
            inner.push(Value::unknown_from([option]));
        } else {
            inner.extend(step(option));
        }
    }
    Value::choice(inner, selectors)
}
