//! The conditional operator, whose result takes a type that suits both branches.

use std::rc::Rc;

use super::is_null_or_empty_collection;
use super::value::normalized;
use super::*;
use crate::syntax::{BinaryOp, Expr, Kind, ObjectItem, Step, UnaryOp};

impl Evaluator<'_> {
    pub(super) fn conditional(&self, [condition, then, otherwise]: &[Expr; 3], scope: &Scope) -> Evaluated {
        let condition = self.eval(condition, scope)?;
        let Some(truth) = operators::truth(&condition)? else {
            let branches = vec![self.eval_unless_cycle(then, scope)?, self.eval_unless_cycle(otherwise, scope)?];
            return Ok(Value::choice(branches, vec![condition.clone()]).marked(&condition.marks));
        };
        let (taken, passed) = if truth { (then, otherwise) } else { (otherwise, then) };
        let taken = self.eval(taken, scope)?.marked(&condition.marks);
        // Other inputs could take the other branch, so an edit there concerns this value too.
        let (other_type, marks) = match self.eval(passed, scope) {
            Ok(other) if self.cannot_convert(&taken, &other) => (Ok(Type::Any), other.marks.sticky()),
            Ok(other) => {
                let other_type = sure(other.is_wholly_known()).and_then(|()| self.common_type([&other]));
                (other_type, other.all_marks().watched().union(&other.marks.sticky()))
            }
            Err(error) if error.is_cycle => return Err(error),
            Err(_) => (self.type_of_failed(passed, scope), self.marks_of_skipped(passed, scope)),
        };
        let taken = taken.marked(&marks);
        let common = match other_type {
            Ok(Type::Any) => return Ok(taken),
            Ok(other) if matches!(taken.data, Data::Null(Type::Any)) => Ok(other),
            Ok(other) if taken.is_wholly_known() => {
                self.common_type([&taken]).and_then(|own| unify::unify(&[own, other]))
            }
            _ => Err(Stop::Unknown),
        };
        match common.and_then(|common| self.converted(&taken, &common)) {
            Err(Stop::Unknown) => Ok(self.despite_open_type(taken)),
            outcome => settle(outcome, []),
        }
    }

    /// For branches with unknown parts, as in `var.on ? [{ port = 80, id = a.b.id }] : []`.
    fn cannot_convert(&self, taken: &Value, other: &Value) -> bool {
        if !self.is_for_deployment() || (taken.is_wholly_known() && other.is_wholly_known()) {
            return false;
        }
        let is_empty = is_null_or_empty_collection(other) && other.element_type().is_none_or(|it| *it == Type::Any);
        (is_empty && self.is_uniform(taken))
            || (self.host.budget().spend(taken.weight() + other.weight()) && Type::of(taken) == Type::of(other))
    }

    /// The failure of the branch not taken is ignored, but the type of what it still gave is not.
    fn type_of_failed(&self, expr: &Expr, scope: &Scope) -> EvalResult<Type> {
        let part = |part: &Expr| match self.eval(part, scope) {
            Ok(value) => sure(value.is_wholly_known()).and_then(|()| self.common_type([&value])),
            Err(_) => self.type_of_failed(part, scope),
        };
        let member = |item: &ObjectItem| {
            Ok((normalized(&self.tree().literal_key(&item.key).ok_or(Stop::Unknown)?), part(&item.value)?))
        };
        let is_arithmetic = |op: BinaryOp| op.precedence() >= BinaryOp::Add.precedence();
        Ok(match &expr.unwrapped().kind {
            Kind::Variable | Kind::Call(_) => Type::Any,
            Kind::Traversal(base, steps)
                if matches!(base.kind, Kind::Variable) && !steps.iter().any(Step::is_splat) =>
            {
                Type::Any
            }
            Kind::Traversal(base, steps) if self.eval(base, scope).is_ok() && !steps.iter().any(Step::is_splat) => {
                Type::Any
            }
            Kind::For(looped) if self.turns(&looped.head, scope).is_err() => Type::Any,
            Kind::Template(_) => Type::String,
            Kind::Unary(UnaryOp::Negate, _) => Type::Number,
            Kind::Binary(_, rest) if rest.last().is_some_and(|(op, _)| is_arithmetic(*op)) => Type::Number,
            Kind::Unary(..) | Kind::Binary(..) => Type::Bool,
            Kind::Tuple(elements) => Type::Tuple(Rc::new(elements.iter().map(part).collect::<EvalResult<_>>()?)),
            Kind::Object(items) => Type::Object(Rc::new(items.iter().map(member).collect::<EvalResult<_>>()?)),
            _ => return Err(Stop::Unknown),
        })
    }
}
