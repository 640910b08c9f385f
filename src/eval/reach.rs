//! What an expression could read, whether or not evaluation gets there.

use super::*;
use crate::syntax::{Expr, Kind, Loop, Step, TemplatePart};

enum Node<'t> {
    Expr(&'t Expr),
    Part(&'t TemplatePart),
}

impl Evaluator<'_> {
    /// The marks of every reference and literal in `expr`.
    pub(super) fn marks_within(&self, expr: &Expr, scope: &Scope) -> Marks {
        self.marks_from(vec![(Node::Expr(expr), scope.clone())])
    }

    /// The marks that a result takes from code that was not evaluated, since other inputs could lead there.
    pub(super) fn marks_of_skipped(&self, expr: &Expr, scope: &Scope) -> Marks {
        if self.host.watched().is_some() { self.marks_within(expr, scope).watched() } else { Marks::default() }
    }

    pub(super) fn marks_within_parts(&self, parts: &[TemplatePart], scope: &Scope) -> Marks {
        self.marks_from(parts.iter().map(|part| (Node::Part(part), scope.clone())).collect())
    }

    fn marks_from(&self, start: Vec<(Node, Scope)>) -> Marks {
        let mut found = Vec::new();
        self.walk(start, |expr, scope| {
            found.push(self.watched(Value::null(), self.origin(expr.span)).marks);
            found.extend(self.marks_of_reference(expr, scope));
            if let Kind::Call(call) = &expr.kind {
                self.note_skipped_file_read(call, scope);
            }
        });
        Marks::of_all(&found)
    }

    /// The values that `expr` refers to, each followed as far as its steps are known.
    pub fn values_read(&self, expr: &Expr, scope: &Scope) -> Vec<Value> {
        let (mut found, mut only_keys) = (Vec::new(), Vec::new());
        self.walk(vec![(Node::Expr(expr), scope.clone())], |expr, scope| {
            match &expr.kind {
                Kind::For(looped) => only_keys.push(looped.head.collection.span),
                Kind::Call(call) if matches!(&*self.tree().builtin_name(call), "length" | "keys") => {
                    only_keys.extend(call.args.first().map(|collection| collection.span));
                }
                _ => {}
            }
            if expr.as_reference().is_some() {
                let value = self.as_far_as_known(expr, scope).unwrap_or_else(Value::null);
                // What a loop reads of each instance is met at its variable.
                let keys = if only_keys.contains(&expr.span) { value.keys_of_instances() } else { None };
                found.push(keys.unwrap_or(value));
            }
        });
        found
    }

    fn as_far_as_known(&self, reference: &Expr, scope: &Scope) -> Option<Value> {
        let (root, steps) = reference.as_reference()?;
        let (mut value, steps) = self.reference(root, steps, scope).ok()?;
        for (position, step) in steps.iter().enumerate() {
            let is_splat = step.is_splat();
            let taken = if is_splat { &steps[position..] } else { std::slice::from_ref(step) };
            // A bare unknown value says nothing of where it came from.
            match self.follow(value.clone(), taken, scope) {
                Ok(inner) if says_all(&inner) => value = inner,
                _ => break,
            }
            if is_splat {
                break;
            }
        }
        Some(value)
    }

    /// Whether a template file names a variable that `scope` lacks.
    pub(super) fn misses_a_variable(&self, expr: &Expr, scope: &Scope) -> bool {
        let mut misses = false;
        self.walk(vec![(Node::Expr(expr), scope.clone())], |expr, scope| {
            misses |= expr.as_reference().is_some_and(|(root, _)| scope.get(self.tree().slice(root.span)).is_none());
        });
        misses
    }

    /// The marks of as much of a reference as can be followed without evaluating an index.
    fn marks_of_reference(&self, expr: &Expr, scope: &Scope) -> Option<Marks> {
        let (root, steps) = expr.as_reference()?;
        let (mut value, steps) = self.reference(root, steps, scope).ok()?;
        for step in steps.iter().take_while(|step| matches!(step, Step::Attr(_))) {
            match self.follow(value.clone(), std::slice::from_ref(step), scope) {
                Ok(member) => value = member,
                Err(_) => return Some(value.marks),
            }
        }
        Some(value.all_marks())
    }

    /// `scope` with the names of a loop bound to unknown values. Over the instances of a block, one is any of those.
    pub fn inside_loop(&self, head: &Loop, scope: &Scope) -> Scope {
        let collection = self.host.budget().apart(|| self.as_far_as_known(&head.collection, scope));
        self.inside_loop_over(collection, head, scope)
    }

    /// The same where the collection has been evaluated.
    pub fn inside_loop_over(&self, collection: Option<Value>, head: &Loop, scope: &Scope) -> Scope {
        let element = match collection.filter(|it| it.keys_of_instances().is_some()) {
            Some(instances) if instances.is_unknown() => instances.any_element(),
            Some(instances) => traversal::any_member(&instances, &Value::unknown(), None),
            None => Value::unknown(),
        };
        let outer = head.key_name.map_or(scope.clone(), |name| scope.with(self.tree().slice(name), Value::unknown()));
        outer.with(self.tree().slice(head.value_name), element)
    }

    /// Visits each expression with the names in force there, as far as the budget goes.
    fn walk<'t>(&self, mut pending: Vec<(Node<'t>, Scope)>, mut visit: impl FnMut(&Expr, &Scope)) {
        while let Some((node, scope)) = pending.pop()
            && self.host.budget().spend(1)
        {
            let mut push = |node: Node<'t>, scope: &Scope| pending.push((node, scope.clone()));
            let expr = match node {
                Node::Expr(expr) | Node::Part(TemplatePart::Interpolation(_, expr)) => expr,
                Node::Part(TemplatePart::Text(_)) => continue,
                Node::Part(TemplatePart::If { condition, then, otherwise }) => {
                    for part in then.iter().chain(otherwise) {
                        push(Node::Part(part), &scope);
                    }
                    condition
                }
                Node::Part(TemplatePart::For { head, body }) => {
                    let inside = self.inside_loop(head, &scope);
                    for part in body {
                        push(Node::Part(part), &inside);
                    }
                    &head.collection
                }
            };
            visit(expr, &scope);
            match &expr.kind {
                Kind::Template(template) => {
                    for part in &template.parts {
                        push(Node::Part(part), &scope);
                    }
                }
                Kind::For(looped) => {
                    let inside = self.inside_loop(&looped.head, &scope);
                    let is_collection = |child: &Expr| child.span == looped.head.collection.span;
                    expr.each_child(&mut |child| {
                        push(Node::Expr(child), if is_collection(child) { &scope } else { &inside })
                    });
                }
                // A bare key is no variable, and the root of a reference was visited with its steps.
                Kind::Object(items) => {
                    let keys = items.iter().map(|item| &item.key).filter(|key| !matches!(key.kind, Kind::Variable));
                    for child in keys.chain(items.iter().map(|item| &item.value)) {
                        push(Node::Expr(child), &scope);
                    }
                }
                _ => expr.each_child(&mut |child| {
                    if expr.as_reference().is_none_or(|(root, _)| root.span != child.span) {
                        push(Node::Expr(child), &scope);
                    }
                }),
            }
        }
    }
}

/// Whether a value shows all that it depends on, in itself or through the expression at its origin.
fn says_all(value: &Value) -> bool {
    match value.is_unknown() {
        true => value.origin.is_some() || value.recipe.is_some(),
        false => value.is_wholly_known() || value.members().all(says_all),
    }
}
