//! Walks an expression, and stamps each new value with its origin.

use super::budget::{MAX_VALUE_DEPTH, MAX_WEIGHT};
use super::value::normalized;
use super::*;
use crate::syntax::{Expr, Kind, ObjectItem, Span};

/// Evaluates the expressions of one file.
#[derive(Clone, Copy)]
pub struct Evaluator<'a> {
    pub(super) host: &'a dyn Host,
    pub(super) file: FileId,
    tree: &'a Tree,
}

impl<'a> Evaluator<'a> {
    pub fn new(host: &'a dyn Host, file: FileId) -> Self {
        Self { host, file, tree: host.tree(file) }
    }

    pub fn tree(&self) -> &'a Tree {
        self.tree
    }

    pub(super) fn origin(&self, span: Span) -> Origin {
        Origin::expr(self.file, span)
    }

    pub fn eval(&self, expr: &Expr, scope: &Scope) -> Evaluated {
        let (origin, budget) = (self.origin(expr.span), self.host.budget());
        let computed = budget.within(|| self.compute(expr, scope)).unwrap_or_else(|| Ok(Value::unknown()));
        let mut value = computed.map_err(|error| EvalError { origin: error.origin.or(Some(origin)), ..error })?;
        if value.weight() > MAX_WEIGHT || value.depth() > MAX_VALUE_DEPTH {
            budget.note_excess();
            value = Value::unknown();
        }
        if value.origin.is_none() {
            value.origin = Some(origin);
            if let Data::Unknown(names) = &mut value.data {
                budget.note_doubt();
                *names = scope.clone();
            }
        }
        Ok(self.watched(value, origin))
    }

    /// Like [`Self::eval`], but what fails is unknown, with the marks of all that it might have read.
    pub fn eval_or_unknown(&self, expr: &Expr, scope: &Scope) -> Value {
        self.eval(expr, scope).unwrap_or_else(|_| self.stand_in(expr, scope))
    }

    /// Like [`Self::eval_or_unknown`], but a cycle is still an error.
    pub(super) fn eval_leniently(&self, expr: &Expr, scope: &Scope) -> Evaluated {
        self.eval(expr, scope).or_else(|error| if error.is_cycle { Err(error) } else { Ok(self.stand_in(expr, scope)) })
    }

    fn stand_in(&self, expr: &Expr, scope: &Scope) -> Value {
        let unknown = Value::from(Data::Unknown(scope.clone())).marked(&self.marks_within(expr, scope));
        Value { origin: Some(self.origin(expr.span)), ..unknown }
    }

    /// The marks of every reference and literal in `expr`, whether or not evaluation would reach it.
    pub(super) fn marks_within(&self, expr: &Expr, scope: &Scope) -> Marks {
        let mut inputs = Vec::new();
        let mut pending = vec![expr];
        while let Some(expr) = pending.pop() {
            inputs.push(self.watched(Value::null(), self.origin(expr.span)));
            let (base, steps) = match &expr.kind {
                Kind::Traversal(base, steps) => (&**base, &steps[..]),
                _ => (expr, &[][..]),
            };
            if matches!(base.kind, Kind::Variable) {
                inputs.extend(self.reference(base, steps, scope).ok().map(|(value, _)| value));
            }
            expr.each_child(&mut |child| pending.push(child));
        }
        Value::marks_of(&inputs)
    }

    pub(super) fn watched(&self, value: Value, origin: Origin) -> Value {
        if self.host.is_watched(origin) { value.marked(&Mark::Watched(origin).into()) } else { value }
    }

    fn compute(&self, expr: &Expr, scope: &Scope) -> Evaluated {
        match &expr.kind {
            Kind::Null => Ok(Value::null()),
            Kind::Bool(truth) => Ok((*truth).into()),
            Kind::Number => Ok(self.number(expr.span)),
            Kind::String => Ok(Value::string(&self.tree.unquoted(expr.span))),
            Kind::Template(template) => self.template(template, scope),
            Kind::Variable => self.traversal(expr, &[], scope),
            Kind::Traversal(base, steps) => self.traversal(base, steps, scope),
            Kind::Call(call) => functions::call(self, call, scope),
            Kind::Tuple(elements) => {
                let items = elements.iter().map(|element| self.member(element, scope));
                Ok(Value::tuple(items.collect::<Result<_, _>>()?))
            }
            Kind::Object(items) => self.object(items, scope),
            Kind::For(looped) => self.for_expression(looped, scope),
            Kind::Unary(op, operand) => operators::unary(*op, &self.eval(operand, scope)?),
            Kind::Binary(first, rest) => {
                let step = |left, (op, right): &(_, Expr)| operators::binary(*op, left, self.eval(right, scope));
                rest.iter().fold(self.eval(first, scope), step)
            }
            Kind::Conditional(parts) => self.conditional(parts, scope),
            Kind::Parens(inner) => self.eval(inner, scope),
        }
    }

    pub(super) fn number(&self, literal: Span) -> Value {
        Number::parse(self.tree.slice(literal)).map_or_else(Value::unknown, Value::from)
    }

    fn member(&self, expr: &Expr, scope: &Scope) -> Evaluated {
        Ok(self.eval(expr, scope)?.in_slot(self.origin(expr.span)))
    }

    fn object(&self, items: &[ObjectItem], scope: &Scope) -> Evaluated {
        let (mut entries, mut computed_keys, mut unplaced) = (Entries::new(), Vec::new(), Vec::new());
        for item in items {
            let member = self.member(&item.value, scope)?;
            if let Some(key) = self.tree.literal_key(&item.key) {
                entries.insert(normalized(&key), member);
                continue;
            }
            let key = self.eval(&item.key, scope)?;
            match key.to_text() {
                Some(text) => _ = entries.insert(text, member),
                None if key.is_unknown() => unplaced.push(member),
                None => return fail("an object key must be a string"),
            }
            computed_keys.push(key);
        }
        let object = if unplaced.is_empty() {
            Value::object(entries)
        } else {
            Value::unknown_from(entries.values().chain(&unplaced))
        };
        Ok(object.marked(&Value::marks_of(&computed_keys)))
    }

    fn conditional(&self, [condition, then, otherwise]: &[Expr; 3], scope: &Scope) -> Evaluated {
        let condition = self.eval(condition, scope)?;
        let Some(truth) = operators::truth(&condition)? else {
            let branches = vec![self.eval_leniently(then, scope)?, self.eval_leniently(otherwise, scope)?];
            return Ok(Value::choice(branches).marked(&condition.marks));
        };
        let (taken, passed) = if truth { (then, otherwise) } else { (otherwise, then) };
        let taken = self.eval(taken, scope)?.marked(&condition.marks);
        let passed = match self.eval(passed, scope) {
            Ok(passed) => passed,
            Err(error) if error.is_cycle => return Err(error),
            Err(_) => Value::null().marked(&self.marks_within(passed, scope)),
        };
        // Other inputs could take the other branch, so an edit there concerns this value too.
        let watched = passed.all_marks().only(|mark| matches!(mark, Mark::Watched(_)));
        let taken = taken.marked(&watched).marked(&passed.marks.only(|mark| *mark == Mark::Sensitive));
        if taken.is_wholly_known() && passed.is_wholly_known() {
            let is_bare_null = |value: &Value| matches!(value.data, Data::Null(Type::Any));
            let common = match () {
                () if is_bare_null(&passed) => return Ok(taken),
                () if is_bare_null(&taken) => self.common_type([&passed]),
                () => self.common_type([&taken, &passed]),
            };
            return settle(common.and_then(|common| self.converted(&taken, &common)), [&taken]);
        }
        Ok(self.despite_open_type(taken))
    }
}
