//! Prints references, attributes, indexes and splats.

use super::printer::{Folding, PrintOptions, PrintPlace, Printer};
use super::term::{Term, binding};
use crate::eval::{Evaluator, Form, Host, Number, Purpose, Scope, Value};
use crate::syntax::{Expr, Kind, Step};

impl Printer<'_, '_, '_> {
    pub fn traversal(&mut self, expr: &Expr, place: PrintPlace) -> Option<Term> {
        let (base, steps) = flatten(expr);
        let (start, steps) = match self.known_start(base, &steps, place) {
            Some((start, taken)) => (start, &steps[taken..]),
            None => self.written_start(base, &steps, place)?,
        };
        if steps.is_empty() { Some(start) } else { self.steps(start, steps, place.inside_code()) }
    }

    /// The value that the base and the first steps lead to, and how many steps those are.
    fn known_start(&mut self, base: &Expr, steps: &[&Step], place: PrintPlace) -> Option<(Term, usize)> {
        let (tree, folding) = (self.tree(place.file), place.options.folding);
        let root = tree.slice(base.span);
        let (mut value, mut taken) = match (&base.kind, steps.first()) {
            _ if folding == Folding::Nothing => return None,
            (Kind::Variable, _) if place.scope.get(root).is_some() => (place.scope.get(root)?.clone(), 0),
            (Kind::Variable, Some(Step::Attr(_))) if self.instance.purpose() == Purpose::Deployment => {
                let names =
                    steps.iter().map_while(|it| if let Step::Attr(name) = it { Some(tree.slice(*name)) } else { None });
                let names: Vec<_> = [root].into_iter().chain(names).take(3).collect();
                let (value, used) = self.instance.resolve(&names).ok()?;
                (value, used - 1)
            }
            (Kind::Variable, Some(Step::Attr(name))) => {
                let name = tree.slice(*name);
                let may_fold = match (root, folding) {
                    ("local" | "var", Folding::Everything) => true,
                    ("local", _) => !self.context.locals.reach_of(name).is_open,
                    _ => false,
                };
                if !may_fold {
                    return None;
                }
                (self.instance.resolve(&[root, name]).ok()?.0, 1)
            }
            (Kind::Variable, _) => return None,
            // Printing it as it stands comes to the same, and twice at every level would take exponential time.
            _ => (self.evaluate(base, place).filter(|value| self.member(value, steps[0], place).is_some())?, 0),
        };
        while let Some(member) = steps.get(taken).and_then(|step| self.member(&value, step, place)) {
            (value, taken) = (member, taken + 1);
        }
        let options = if taken == steps.len() { place.options } else { place.options.inside_code() };
        Some((self.value(&value, options, None)?, taken))
    }

    fn member(&self, value: &Value, step: &Step, place: PrintPlace) -> Option<Value> {
        let tree = self.tree(place.file);
        let key = match step {
            Step::Attr(name) => Value::string(tree.slice(*name)),
            Step::Index(key) => self.evaluate(key, place)?,
            Step::LegacyIndex(digits) => Number::parse(tree.slice(*digits))?.into(),
            Step::AttrSplat | Step::FullSplat => return None,
        };
        if value.name().is_some() && key.is_wholly_known() {
            return Evaluator::new(&self.instance, place.file).element(value, &key).ok();
        }
        let member = match value.items() {
            Some(items) if !value.is_set() => items.get(usize::try_from(key.as_number()?.to_i64()?).ok()?),
            _ => value.get(&key.to_text()?),
        };
        Some(member?.clone().marked(&value.marks).marked(&key.marks))
    }

    fn written_start<'s>(
        &mut self,
        base: &Expr,
        steps: &'s [&'s Step],
        place: PrintPlace,
    ) -> Option<(Term, &'s [&'s Step])> {
        if !matches!(base.kind, Kind::Variable) {
            return Some((self.term(base, place.inside_code())?, steps));
        }
        let root = self.tree(place.file).slice(base.span);
        self.is_lossy |= place.scope.get(root).and_then(|bound| bound.origin).is_none_or(|it| it.form != Form::Block);
        // In a deployment, `each`, `count` and iterators are bound even where they are not known.
        let is_deployed = self.instance.purpose() == Purpose::Deployment;
        let start = match place.scope.get(root) {
            Some(bound) if bound.origin.is_none() && (is_deployed || self.iterators.get(root).is_some()) => {
                self.name(root, None)?
            }
            Some(bound) => self.name(root, Some(bound.origin?))?,
            // A `dynamic` block would capture it.
            None if self.iterators.get(root).is_some() => return None,
            None => match steps {
                [Step::Attr(name), rest @ ..] if root == "local" => {
                    let options = if rest.is_empty() { place.options } else { place.options.inside_code() };
                    match self.definition(self.tree(place.file).slice(*name), options) {
                        Some(definition) => return Some((definition, rest)),
                        None => self.name(root, None)?,
                    }
                }
                _ => self.name(root, None)?,
            },
        };
        Some((start, steps))
    }

    /// The expression of a local whose value has a part that cannot be printed.
    fn definition(&mut self, name: &str, options: PrintOptions) -> Option<Term> {
        let instance = self.instance;
        let local = instance.module().locals.get(name)?;
        if options.folding != Folding::Everything {
            return None;
        }
        instance.local(name).ok().filter(|value| !value.is_wholly_known() && self.fits(value, options))?;
        let options = PrintOptions { is_borrowed: true, ..options };
        let place = PrintPlace { file: local.file.id, scope: &Scope::default(), options };
        self.briefly(options, |this| this.syntax(local.expr(), place))
    }

    /// `.*` becomes `[*]` and `.0` becomes `[0]`, with parentheses where the older splat ends.
    fn steps(&mut self, start: Term, steps: &[&Step], place: PrintPlace) -> Option<Term> {
        let tree = self.tree(place.file);
        let is_mapped = |step: &&&Step| matches!(step, Step::Attr(_) | Step::LegacyIndex(_));
        let mut code = start.operand(binding::PRIMARY);
        let (mut in_full_splat, mut keeps_legacy, mut close_before) = (false, false, None);
        for (position, step) in steps.iter().enumerate() {
            if close_before == Some(position) {
                code = format!("({code})");
            }
            keeps_legacy &= is_mapped(&step);
            match step {
                Step::Attr(name) => code.extend([".", tree.slice(*name)]),
                Step::LegacyIndex(digits) if keeps_legacy => code.extend([".", tree.slice(*digits)]),
                Step::LegacyIndex(digits) => {
                    let digits = tree.slice(*digits);
                    code.extend(["[", &Number::parse(digits).map_or(digits.into(), |n| n.to_string()), "]"]);
                }
                Step::Index(key) => code.extend(["[", &self.term(key, place)?.native(), "]"]),
                Step::FullSplat | Step::AttrSplat => {
                    let end = position + 1 + steps[position + 1..].iter().take_while(is_mapped).count();
                    let ends_early = matches!(step, Step::AttrSplat) && end < steps.len();
                    // Inside another splat there is no place for the opening parenthesis.
                    keeps_legacy = ends_early && in_full_splat;
                    close_before = (ends_early && !in_full_splat).then_some(end);
                    in_full_splat |= !ends_early;
                    code.push_str(if keeps_legacy { ".*" } else { "[*]" });
                }
            }
        }
        Some(Term::Code(code, if in_full_splat { binding::SPLAT } else { binding::PRIMARY }))
    }
}

/// The base and the steps, through any parentheses that end no splat.
fn flatten(expr: &Expr) -> (&Expr, Vec<&Step>) {
    let Kind::Traversal(base, steps) = &expr.kind else { return (expr, Vec::new()) };
    let (inner_base, mut all) = flatten(base.unwrapped());
    if all.iter().any(|step| step.is_splat()) {
        return (base, steps.iter().collect());
    }
    all.extend(steps);
    (inner_base, all)
}
