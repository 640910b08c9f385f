//! References, attributes, indexes and splats.

use super::budget::MAX_ALTERNATIVES;
use super::*;
use crate::syntax::{Expr, Kind, Step, is_identifier, quote};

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
        let (root, at) = (self.tree().slice(root.span), self.origin(root.span));
        if let Some(bound) = scope.get(root) {
            return Ok((bound.clone(), steps));
        }
        if scope.is_sealed() {
            return fail(format!("the template was given no variable `{root}`"));
        }
        if let ("module", [Step::Attr(call), Step::Index(key), Step::Attr(output), rest @ ..]) = (root, steps) {
            let (key, [call, output]) = (self.key(key, scope)?, [call, output].map(|name| self.tree().slice(*name)));
            let value = self.host.budget().apart(|| self.host.output_of_instance(call, &key, output));
            if value.is_some() || !self.host.is_whole() {
                return Ok((value.unwrap_or_else(Value::unknown).marked(&key.marks), rest));
            }
        }
        let attributes = steps.iter().map_while(|step| match step {
            Step::Attr(name) => Some(self.tree().slice(*name)),
            _ => None,
        });
        let mut names = [root; REFERENCE_NAMES];
        let count = 1 + names[1..].iter_mut().zip(attributes).map(|(place, name)| *place = name).count();
        let (value, used) = self.host.budget().apart(|| self.host.resolve(&names[..count], at))?;
        Ok((value, &steps[used.clamp(1, count) - 1..]))
    }

    fn follow(&self, mut value: Value, mut steps: &[Step], scope: &Scope) -> Evaluated {
        while let Some((step, rest)) = steps.split_first() {
            if !self.host.budget().spend(1) {
                return Ok(Value::unknown_from([&value]));
            }
            steps = rest;
            value = match step {
                Step::Attr(name) if value.name().is_none() => attribute(&value, self.tree().slice(*name))?,
                Step::Attr(name) => self.element(&value, &Value::string(self.tree().slice(*name)))?,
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

    /// `value[key]`. A part of a named value has a name too.
    pub fn element(&self, value: &Value, key: &Value) -> Evaluated {
        let Some((Named { text, object, .. }, name)) = value.name().zip(key.to_text()) else {
            return index(value, key);
        };
        let argument = object.and_then(|object| self.host.budget().apart(|| self.host.argument_of(object, &name)));
        let part = argument.unwrap_or_else(|| {
            let text = match key.as_str() {
                Some(name) if is_identifier(name) => format!("{text}.{name}"),
                Some(name) => format!("{text}[{}]", quote(name)),
                None => format!("{text}[{name}]"),
            };
            Value::unknown().with_recipe(Recipe::Named(Named { text, object: None, surely_exists: object.is_some() }))
        });
        Ok(part.marked(&value.marks).marked(&key.marks))
    }

    /// The type that `steps` lead to, for a list with no element to try them on.
    fn type_after(&self, start: &Type, steps: &[Step]) -> Outcome<Type> {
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
        let is_object = source.name().is_some_and(|named| named.object.is_some());
        if (source.is_unknown() && !is_object) || !self.host.budget().spend(source.weight()) {
            return Ok(Value::unknown_from(&self.follow(Value::unknown_from([source]), steps, scope).ok()));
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
        if gives_list { settle(self.converted(&mapped, &Type::List(Type::Any.into())), [&mapped]) } else { Ok(mapped) }
    }
}

pub(super) fn attribute(value: &Value, name: &str) -> Evaluated {
    let member = if name.is_ascii() { value.get(name) } else { value.get(&value::normalized(name)) };
    match member {
        Some(member) => Ok(member.clone().marked(&value.marks)),
        None if value.is_unknown() => {
            let marks = value.marks.after_attribute(name);
            Ok(Value {
                marks,
                ..within_choice(value, || Value::string(name), |alternative| attribute(alternative, name))
            })
        }
        None => fail(format!("this value has no attribute `{name}`")),
    }
}

pub(super) fn index(value: &Value, key: &Value) -> Evaluated {
    if value.is_null() || key.is_null() || value.is_set() {
        return fail("null and sets have no index, and null is none");
    }
    let found = if value.is_unknown() {
        within_choice(value, || key.clone(), |alternative| index(alternative, key))
    } else if value.items().is_none() && value.entries().is_none() {
        return fail("this value has no elements");
    } else if key.is_unknown() {
        any_member(value, key, None)
    } else {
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
        member.cloned().ok_or_else(|| EvalError::new("the collection has no element with this key"))?
    };
    let marks = if value.is_unknown() { value.marks.after_index(key) } else { value.marks.clone() };
    Ok(found.marked(&marks).marked(&key.marks))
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
        if option.is_unknown() {
            // The new option has no expression of its own, so the old one must stay in sight.
            selectors.push(option.clone());
            inner.push(Value::unknown_from([option]));
        } else {
            inner.extend(step(option));
        }
    }
    Value::choice(inner, selectors)
}

/// `unknown[key]`, whose references name that instance.
pub fn element_of_unknown(unknown: &Value, key: &Value) -> Value {
    Value::unknown().marked(&unknown.marks.after_index(key))
}
