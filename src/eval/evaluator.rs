//! Walks an expression, and stamps each new value with its origin.

use super::value::normalized;
use super::*;
use crate::syntax::{BinaryOp, Expr, Kind, ObjectItem, Span};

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

    pub(super) fn is_for_deployment(&self) -> bool {
        self.host.purpose() == Purpose::Deployment
    }

    pub(super) fn origin(&self, span: Span) -> Origin {
        Origin::expr(self.file, span)
    }

    pub fn eval(&self, expr: &Expr, scope: &Scope) -> Evaluated {
        let (origin, budget) = (self.origin(expr.span), self.host.budget());
        let computed = budget.within(|| self.compute(expr, scope)).unwrap_or_else(|| Ok(Value::unknown()));
        let mut value = computed.map_err(|error| EvalError { origin: error.origin.or(Some(origin)), ..error })?;
        if !value.is_within_limits() {
            budget.note_excess();
            value = Value::unknown_from([&value]);
        }
        budget.spend(upkeep(&value));
        if self.is_for_deployment() && !value.is_typed && is_unified(expr, &value) {
            value = if budget.spend(value.weight()) { value.typed() } else { Value::unknown_from([&value]) };
        }
        if value.origin.is_none() {
            value.origin = Some(origin);
            budget.spend(storage(&value));
            let surely_exists = value.name().is_some_and(|named| named.surely_exists);
            if let Data::Unknown(names) = &mut value.data {
                if !surely_exists {
                    budget.note_possible_failure();
                }
                *names = scope.in_instance(self.host.instance());
            }
        }
        Ok(self.watched(value, origin))
    }

    /// Like [`Self::eval`], but what fails is unknown, with the marks of all that it might have read.
    pub fn eval_or_unknown(&self, expr: &Expr, scope: &Scope) -> Value {
        self.eval(expr, scope).unwrap_or_else(|_| self.stand_in(expr, scope))
    }

    /// Like [`Self::eval_or_unknown`], and the value says why it failed.
    pub fn eval_or_failure(&self, expr: &Expr, scope: &Scope) -> Value {
        self.eval(expr, scope).unwrap_or_else(|error| self.failed(expr, scope, error))
    }

    /// An unknown value that says why the expression failed.
    pub(super) fn failed(&self, expr: &Expr, scope: &Scope, error: EvalError) -> Value {
        self.stand_in(expr, scope).with_recipe(Recipe::Fails(error.message))
    }

    /// Like [`Self::eval_or_unknown`], but a cycle is still an error.
    pub(super) fn eval_unless_cycle(&self, expr: &Expr, scope: &Scope) -> Evaluated {
        self.eval(expr, scope).or_else(|error| if error.is_cycle { Err(error) } else { Ok(self.stand_in(expr, scope)) })
    }

    fn stand_in(&self, expr: &Expr, scope: &Scope) -> Value {
        let unknown =
            Value::from(Data::Unknown(scope.in_instance(self.host.instance()))).marked(&self.marks_within(expr, scope));
        Value { origin: Some(self.origin(expr.span)), ..unknown }
    }

    pub(super) fn watched(&self, value: Value, origin: Origin) -> Value {
        let is_watched = self.host.watched().is_some_and(|places| places.includes(origin));
        if is_watched { value.marked(&Mark::Watched(origin).into()) } else { value }
    }

    fn compute(&self, expr: &Expr, scope: &Scope) -> Evaluated {
        match &expr.kind {
            Kind::Number | Kind::String if !self.pays_for(expr.span) => Ok(Value::unknown()),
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
            Kind::For(looped) => self.for_expression(expr, looped, scope),
            Kind::Unary(op, operand) => operators::unary(*op, &self.eval(operand, scope)?),
            Kind::Binary(first, rest) if matches!(rest.last(), Some((BinaryOp::And | BinaryOp::Or, _))) => {
                self.forgiving(expr, scope, || self.operations(expr, first, rest, scope))
            }
            Kind::Binary(first, rest) => self.operations(expr, first, rest, scope),
            Kind::Conditional(parts) => self.forgiving(expr, scope, || self.conditional(parts, scope)),
            Kind::Parens(inner) => self.eval(inner, scope),
        }
    }

    /// For operators that refuse an operand of the wrong type, but overlook one that fails. If the operand might have
    /// failed, so might the refusal not happen.
    fn forgiving(&self, whole: &Expr, scope: &Scope, operator: impl FnOnce() -> Evaluated) -> Evaluated {
        let possible_failures = self.host.budget().possible_failures();
        match operator() {
            Err(error)
                if error.origin.is_none()
                    && !error.is_cycle
                    && self.host.budget().possible_failures() != possible_failures =>
            {
                Ok(Value::unknown().marked(&self.marks_within(whole, scope)))
            }
            result => result,
        }
    }

    fn operations(&self, whole: &Expr, first: &Expr, rest: &[(BinaryOp, Expr)], scope: &Scope) -> Evaluated {
        let (mut left, mut has_failed) = (self.eval(first, scope), false);
        for (op, right) in rest {
            let right = self.eval(right, scope);
            has_failed |= left.is_err() || right.is_err();
            if let (BinaryOp::Equal | BinaryOp::NotEqual, Ok(left), Ok(right)) = (op, &left, &right)
                && left.is_unknown() != right.is_unknown()
            {
                let (unknown, known) = if left.is_unknown() { (left, right) } else { (right, left) };
                self.host.note_comparison(unknown, known, false);
            }
            let operands = || left.iter().chain(&right);
            left = if self
                .host
                .budget()
                .spend(operands().map(|operand| operand.weight() + operand.marks.weight()).sum())
            {
                operators::binary(*op, left, right)
            } else {
                Ok(Value::unknown_from(operands()))
            };
        }
        left.map(|value| if has_failed { value.marked(&self.marks_of_skipped(whole, scope)) } else { value })
    }

    /// Takes the steps for reading a literal.
    fn pays_for(&self, literal: Span) -> bool {
        self.host.budget().spend(literal.range().len() as u64 / 16)
    }

    pub(super) fn number(&self, literal: Span) -> Value {
        let number = Number::parse(self.tree.slice(literal));
        number.filter(|number| self.host.budget().spend(number.weight() - 1)).map_or_else(Value::unknown, Value::from)
    }

    /// A key or an index, which costs its length to look up.
    pub(super) fn key(&self, expr: &Expr, scope: &Scope) -> Evaluated {
        let key = self.eval(expr, scope)?;
        Ok(if self.host.budget().spend(key.weight() - 1) { key } else { Value::unknown_from([&key]) })
    }

    fn member(&self, expr: &Expr, scope: &Scope) -> Evaluated {
        Ok(self.eval(expr, scope)?.in_slot(self.origin(expr.span)))
    }

    fn object(&self, items: &[ObjectItem], scope: &Scope) -> Evaluated {
        let (mut entries, mut computed_keys, mut unplaced) = (Vec::with_capacity(items.len()), Vec::new(), Vec::new());
        for item in items {
            let member = self.member(&item.value, scope)?;
            if let Some(key) = self.pays_for(item.key.span).then(|| self.tree.literal_key(&item.key)).flatten() {
                entries.push((normalized(&key), member));
                continue;
            }
            let key = self.key(&item.key, scope)?;
            match key.to_text() {
                Some(text) => entries.push((text, member)),
                None if key.is_unknown() => unplaced.push(member),
                None => return fail("an object key must be a string"),
            }
            computed_keys.push(key);
        }
        let entries = Entries::from_iter(entries);
        let object = if unplaced.is_empty() {
            Value::object(entries)
        } else {
            Value::unknown_from(entries.values().chain(&unplaced))
        };
        Ok(object.marked(&Value::marks_of(&computed_keys)))
    }
}

/// Steps for the memory that a new value takes beside that of its members.
fn storage(value: &Value) -> u64 {
    let pieces = if let Some(Recipe::Pieces(pieces)) = value.recipe.as_deref() { pieces.len() * 2 } else { 0 };
    let is_object = value.entries().is_some_and(|entries| !entries.is_empty());
    (value.member_count() + pieces) as u64 + if is_object { STEPS_PER_OBJECT } else { 0 }
}

/// Steps for the work that handing a value on can cause, which no operation pays for.
fn upkeep(value: &Value) -> u64 {
    let null_type = if value.is_null() { value.weight() / 8 } else { 0 };
    value.marks.weight() + null_type + value.choices().map_or(0, |alternatives| alternatives.len() as u64 / 4)
}

/// Whether Terraform found one type for the parts of `value`, or for it and another branch.
fn is_unified(expr: &Expr, value: &Value) -> bool {
    match (&expr.kind, &value.data) {
        (Kind::Conditional(parts), _) => parts[1..].iter().all(|branch| !matches!(branch.kind, Kind::Null)),
        (_, Data::Seq(seq)) => seq.kind != SeqKind::Tuple,
        (_, Data::Map(map)) => map.kind != MapKind::Object,
        _ => false,
    }
}
