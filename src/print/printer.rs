//! Expressions to terms: the value where that may stand in, and else the syntax.
//!
//! A step gives `None` for what cannot be printed faithfully, and its caller falls back on the syntax it has.
//! An attribute's own syntax can always be printed.

use super::locals::Locals;
use super::template::{TemplateText, normalized};
use super::term::{Term, binding};
use crate::eval::{Evaluator, FileId, Form, Host, Origin, Scope, Value, binary};
use crate::module::{Attribute, ModuleInstance};
use crate::syntax::{BinaryOp, Call, Expr, For, Kind, Loop, Span, TemplatePart, Tree, UnaryOp};

/// How many parts may be brought into one attribute from elsewhere. Shared locals can multiply without end.
const FUEL: u64 = 50_000;
/// How deep terms may nest before nothing more is brought in.
const MAX_DEPTH: u32 = 128;

/// Which expressions give way to their values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Folding {
    Nothing,
    /// Those that read only literals and such locals, so that no dependency is lost.
    Closed,
    Everything,
}

/// How to print at one place.
#[derive(Clone, Copy)]
pub struct PrintOptions {
    pub folding: Folding,
    /// Whether a known `jsonencode` shows its argument.
    pub expands: bool,
    /// Here only a value's JSON counts, and not its type.
    pub in_document: bool,
    pub in_code: bool,
    /// The syntax is that of a local or a template file, and not the attribute's own.
    pub is_borrowed: bool,
}

#[derive(Clone, Copy)]
pub struct PrintPlace<'s> {
    pub file: FileId,
    pub scope: &'s Scope,
    pub options: PrintOptions,
}

impl PrintOptions {
    pub fn new(folding: Folding) -> Self {
        Self { folding, expands: false, in_document: false, in_code: false, is_borrowed: false }
    }

    pub fn inside_code(self) -> Self {
        Self { expands: false, in_document: false, in_code: true, ..self }
    }
}

impl PrintPlace<'_> {
    pub fn inside_code(self) -> Self {
        Self { options: self.options.inside_code(), ..self }
    }
}

/// What holds for every attribute of a module.
pub struct PrintContext<'d, 'w> {
    pub instance: ModuleInstance<'d, 'w>,
    pub locals: Locals<'w>,
    /// Whether lists, maps and typed nulls must stay what they are. Sets always do.
    pub keeps_types: bool,
    pub resolves: bool,
    /// Whether the output is for people only, who need not see how a hole in a JSON template is read.
    pub is_for_reading: bool,
}

/// Prints one attribute.
pub struct Printer<'c, 'd, 'w> {
    pub context: &'c PrintContext<'d, 'w>,
    /// The module whose names the syntax at hand uses. In a whole deployment, a value may come from any.
    pub instance: ModuleInstance<'d, 'w>,
    /// Whether a name was printed that says less than its value, and has no meaning outside its module.
    pub is_lossy: bool,
    /// Those of the `dynamic` blocks around the attribute.
    pub iterators: Scope,
    /// The loop variables in force in the output, innermost last.
    binders: Vec<Origin>,
    /// Sensitive variables are always unknown, so only a call of `sensitive` can mark something that we hold.
    pub may_hold_secrets: bool,
    pub fuel: u64,
    /// Inside [`Self::briefly`].
    pub is_brief: bool,
    depth: u32,
}

impl<'c, 'd, 'w> Printer<'c, 'd, 'w> {
    pub fn new(context: &'c PrintContext<'d, 'w>) -> Self {
        Self {
            context,
            instance: context.instance,
            is_lossy: false,
            iterators: Scope::default(),
            binders: Vec::new(),
            may_hold_secrets: true,
            fuel: FUEL,
            is_brief: false,
            depth: 0,
        }
    }

    /// `stored` is printed in place of what is written, if it can be.
    pub fn print(
        context: &'c PrintContext<'d, 'w>,
        attribute: Attribute,
        stored: Option<&Value>,
        scope: &Scope,
        options: PrintOptions,
    ) -> Term {
        let (tree, expr) = (&attribute.file.tree, attribute.expr());
        let mut printer = Self {
            iterators: scope.clone(),
            may_hold_secrets: context.locals.reach(tree, expr, scope).calls_sensitive,
            // What the attribute itself spells is no runaway.
            fuel: FUEL + expr.span.range().len() as u64,
            ..Self::new(context)
        };
        stored
            .and_then(|value| {
                printer.value(value, PrintOptions { folding: Folding::Everything, ..options }, Some(attribute.origin()))
            })
            .or_else(|| printer.term(expr, PrintPlace { file: attribute.file.id, scope, options }))
            .unwrap_or_else(|| Term::Code(tree.slice(expr.span).into(), binding::CONDITIONAL))
    }

    pub fn tree(&self, file: FileId) -> &'c Tree {
        self.context.instance.tree(file)
    }

    pub fn spend(&mut self, parts: u64) -> Option<()> {
        let left = if self.depth < MAX_DEPTH { self.fuel.checked_sub(parts) } else { None };
        self.fuel = left.unwrap_or(0);
        left.map(drop)
    }

    pub fn term(&mut self, expr: &Expr, place: PrintPlace) -> Option<Term> {
        let expr = expr.unwrapped();
        let is_its_own_value = matches!(expr.kind, Kind::String | Kind::Tuple(_) | Kind::Object(_));
        if !is_its_own_value
            && let Some(value) = self.evaluate(expr, place)
            && let Some(term) = self.value(&value, place.options, Some(Origin::expr(place.file, expr.span)))
        {
            return Some(term);
        }
        self.syntax(expr, place)
    }

    /// The value, if it may stand for the expression.
    pub fn evaluate(&self, expr: &Expr, place: PrintPlace) -> Option<Value> {
        let may_fold = match place.options.folding {
            Folding::Nothing => matches!(expr.kind, Kind::Number),
            Folding::Closed => !self.context.locals.reach(self.tree(place.file), expr, place.scope).is_open,
            Folding::Everything => true,
        };
        may_fold.then(|| Evaluator::new(&self.instance, place.file).eval(expr, place.scope).ok())?
    }

    pub fn syntax(&mut self, expr: &Expr, place: PrintPlace) -> Option<Term> {
        if place.options.is_borrowed {
            self.deeper(1, |this| this.construct(expr, place))
        } else {
            self.construct(expr, place)
        }
    }

    /// Runs `print` on something brought in from elsewhere, unless too much has been.
    pub fn deeper(&mut self, parts: u64, print: impl FnOnce(&mut Self) -> Option<Term>) -> Option<Term> {
        self.spend(parts)?;
        self.depth += 1;
        let term = print(self);
        self.depth -= 1;
        term
    }

    fn construct(&mut self, expr: &Expr, place: PrintPlace) -> Option<Term> {
        let (tree, inner) = (self.tree(place.file), place.inside_code());
        Some(match &expr.kind {
            Kind::Null => Term::Null,
            Kind::Bool(truth) => Term::Bool(*truth),
            Kind::Number => Term::Code(tree.slice(expr.span).to_lowercase(), binding::UNARY),
            Kind::String => Term::String(normalized(&tree.unquoted(expr.span))),
            Kind::Parens(inside) => self.term(inside, place)?,
            Kind::Template(template) => match template.sole_interpolation() {
                Some(inside) => self.term(inside, place)?,
                None => self.parts(&template.parts, template.quoted, inner)?.finish(),
            },
            Kind::Variable | Kind::Traversal(..) => self.traversal(expr, place)?,
            Kind::Call(call) => self.call(call, place)?,
            Kind::Tuple(elements) => {
                Term::Tuple(elements.iter().map(|element| self.term(element, place)).collect::<Option<_>>()?)
            }
            Kind::Object(items) => {
                let items = items.iter().map(|item| {
                    let literal = tree.literal_key(&item.key).map(|key| Term::String(normalized(&key)));
                    Some((literal.or_else(|| self.term(&item.key, inner))?, self.term(&item.value, place)?))
                });
                Term::object(items.collect::<Option<_>>()?)
            }
            Kind::For(looped) => self.for_expression(looped, inner)?,
            Kind::Unary(op, operand) => {
                let sign = if *op == UnaryOp::Not { "!" } else { "-" };
                Term::Code(format!("{sign}{}", self.term(operand, inner)?.operand(binding::UNARY)), binding::UNARY)
            }
            Kind::Binary(first, rest) => self.operations(first, rest, inner)?,
            Kind::Conditional(parts) => {
                let [condition, then, otherwise] = parts.each_ref().map(|part| self.term(part, inner));
                let [condition, then] = [condition?, then?].map(|term| term.operand(binding::CONDITIONAL + 1));
                Term::Code(format!("{condition} ? {then} : {}", otherwise?.native()), binding::CONDITIONAL)
            }
        })
    }

    fn call(&mut self, call: &Call, place: PrintPlace) -> Option<Term> {
        let (name, mut inner) = (self.tree(place.file).function_name(call), place.inside_code());
        if let ("jsonencode", [document], false) = (&*name, &call.args[..], call.expands) {
            let in_code = place.options.in_code || !place.options.expands;
            let options = PrintOptions { in_document: true, in_code, ..place.options };
            return Some(Term::Encoded(self.term(document, PrintPlace { options, ..place })?.into()));
        }
        let builtin_name = self.tree(place.file).builtin_name(call);
        if builtin_name == "sensitive" {
            (!place.options.is_borrowed).then_some(())?;
            inner.options.folding = Folding::Nothing;
        }
        let mut args = Vec::new();
        for arg in &call.args {
            let mut place = inner;
            // Terraform refuses a template here that is not a reference.
            if args.is_empty() && builtin_name == "templatestring" {
                place.options.folding = Folding::Nothing;
            }
            args.push(self.term(arg, place)?.native());
        }
        Some(Term::primary(format!("{name}({}{})", args.join(", "), if call.expands { "..." } else { "" })))
    }

    fn operations(&mut self, first: &Expr, rest: &[(BinaryOp, Expr)], place: PrintPlace) -> Option<Term> {
        // The known start of a chain folds, as it would in parentheses.
        let (mut start, mut done) = (self.evaluate(first, place), 0);
        for (op, operand) in rest {
            if place.options.folding == Folding::Nothing {
                break;
            }
            let operands = start.clone().and_then(|left| Some((left, self.evaluate(operand, place)?)));
            let result = operands.and_then(|(left, right)| binary(*op, Ok(left), Ok(right)).ok());
            let Some(known) = result.filter(|value| !value.is_unknown() && !value.marks.is_sensitive()) else { break };
            (start, done) = (Some(known), done + 1);
        }
        let mut left = match start {
            Some(known) if done > 0 => self.value(&known, place.options, None)?,
            _ => self.term(first, place)?,
        };
        for (op, operand) in &rest[done..] {
            let mut code = left.operand(op.precedence());
            code.extend([" ", op.symbol(), " ", &self.term(operand, place)?.operand(op.precedence() + 1)]);
            left = Term::Code(code, op.precedence());
        }
        Some(left)
    }

    fn for_expression(&mut self, looped: &For, place: PrintPlace) -> Option<Term> {
        let (head, body) = self.within_loop(&looped.head, place, |this, place| {
            let mut code = String::new();
            if let Some(key) = &looped.key {
                code.extend([&this.term(key, place)?.native(), " => "]);
            }
            code.extend([&*this.term(&looped.value, place)?.native(), if looped.grouped { "..." } else { "" }]);
            if let Some(condition) = &looped.condition {
                code.extend([" if ", &this.term(condition, place)?.native()]);
            }
            Some(code)
        })?;
        Some(Term::primary(if looped.key.is_some() {
            format!("{{{head} : {body}}}")
        } else {
            format!("[{head} : {body}]")
        }))
    }

    fn parts(&mut self, parts: &[TemplatePart], quoted: bool, place: PrintPlace) -> Option<TemplateText> {
        let mut template = TemplateText::default();
        for part in parts {
            match part {
                TemplatePart::Text(span) => template.text(&self.tree(place.file).template_text(*span, quoted)),
                TemplatePart::Interpolation(_, inner) => template.interpolate(self.term(inner, place)?),
                TemplatePart::If { condition, then, otherwise } => {
                    template.directive(&format!("if {}", self.term(condition, place)?.native()));
                    template.append(self.parts(then, quoted, place)?);
                    let otherwise = self.parts(otherwise, quoted, place)?;
                    if !otherwise.is_empty() {
                        template.directive("else");
                        template.append(otherwise);
                    }
                    template.directive("endif");
                }
                TemplatePart::For { head, body } => {
                    let (head, body) = self.within_loop(head, place, |this, place| this.parts(body, quoted, place))?;
                    template.directive(&head);
                    template.append(body);
                    template.directive("endfor");
                }
            }
        }
        Some(template)
    }

    /// The loop's head, and what `print` makes with its variables in force.
    fn within_loop<T>(
        &mut self,
        head: &Loop,
        place: PrintPlace,
        print: impl FnOnce(&mut Self, PrintPlace) -> Option<T>,
    ) -> Option<(String, T)> {
        let collection = self.term(&head.collection, place)?.operand(binding::CONDITIONAL + 1);
        let (outer, mut scope, mut names) = (self.binders.len(), place.scope.clone(), Vec::new());
        for span in head.key_name.into_iter().chain([head.value_name]) {
            let (name, variable) = (self.tree(place.file).slice(span), loop_variable(place.file, span));
            self.binders.extend(variable.origin);
            scope = scope.with(name, variable);
            names.push(name);
        }
        let body = print(self, PrintPlace { scope: &scope, ..place });
        self.binders.truncate(outer);
        Some((format!("for {} in {collection}", names.join(", ")), body?))
    }

    /// The name, unless a loop in the output would capture it. `binder` is where it is bound, if anywhere.
    pub fn name(&self, name: &str, binder: Option<Origin>) -> Option<Term> {
        let innermost = self.binders.iter().rfind(|bound| self.tree(bound.file).slice(bound.span) == name);
        (innermost.copied() == binder).then(|| Term::primary(name))
    }
}

/// The unknown value of a variable whose loop is printed. Its origin is its name, in a form that no other unknown has.
fn loop_variable(file: FileId, span: Span) -> Value {
    Value { origin: Some(Origin { file, span, form: Form::Block }), ..Value::unknown() }
}
