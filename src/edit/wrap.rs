//! Wraps the use of a value that is not a literal: `var.name` becomes `lower(var.name)`.

use super::value::parent;
use super::{EditOption, Editor, Splice, can_be_null, render};
use crate::eval::{FileId, Origin, Value, ValuePath};
use crate::module::{Block, Mention, ReferenceTarget, walk_mentions};
use crate::packs::Wrap;
use crate::schema::Argument;
use crate::syntax::{Expr, Item, Kind, Step, quote};

/// A longer chain of locals is taken to read an input.
const MAX_LOCALS_FOLLOWED: usize = 64;

impl Editor<'_, '_> {
    pub(super) fn wrap(&self, path: &ValuePath, source: &Value, old: &Value, new: &Value) -> Vec<EditOption> {
        let Some((slot, expr)) = source.slot.and_then(|slot| Some((slot, self.expr(slot)?))) else { return Vec::new() };
        let is_literal = matches!(expr.kind, Kind::String | Kind::Number | Kind::Bool(_) | Kind::Null);
        // `"${a.b.name}."` is right for one attribute of one resource. Anything else may have its dot already.
        let suits = |wrap: &&Wrap| {
            !matches!(wrap, Wrap::Append(_) | Wrap::Prepend(_)) || self.is_resource_attribute(slot.file, expr)
        };
        match self.wraps.iter().filter(|wrap| !is_literal && wrap.gives(old, new)).find(suits) {
            Some(wrap) => self.wrap_options(slot, expr, path, wrap.clone()),
            None => Vec::new(),
        }
    }

    /// Wraps every element of a list that is not written out where it is used.
    pub(super) fn wrap_elements(&self, element: &ValuePath, old: &Value, new: &Value) -> Vec<EditOption> {
        let path = parent(element);
        let find = || {
            let slot = path.find(self.subject).filter(|list| list.items().is_some() && old.as_str().is_some())?.slot?;
            let expr = self.expr(slot).filter(|expr| !matches!(expr.kind, Kind::Tuple(_) | Kind::Conditional(_)))?;
            let wrap = self.wraps.iter().find(|wrap| wrap.is_idempotent() && wrap.gives(old, new))?;
            Some(self.wrap_options(slot, expr, &path, Wrap::Each(wrap.clone().into())))
        };
        find().unwrap_or_default()
    }

    /// The wrap as it is where the value is never null, and guarded where it may be.
    fn wrap_options(&self, slot: Origin, expr: &Expr, path: &ValuePath, wrap: Wrap) -> Vec<EditOption> {
        let (before, after) = wrap.around();
        let guarded = self.null_test(slot, expr).map(|test| (format!("{test} ? null : {before}"), after.clone()));
        let forms = if matches!(wrap, Wrap::ToNumber | Wrap::ToBool | Wrap::ToString) || !self.needs_guard(slot, expr) {
            vec![(before, after)]
        } else if self.reads_an_input(slot.file, expr) {
            Vec::from_iter(guarded)
        } else {
            // The proof sees every value that it can have, and takes the guard only if one of them is null.
            [(before, after)].into_iter().chain(guarded).collect()
        };
        let option = |form| EditOption {
            wrap: Some(wrap.clone()),
            rewrites: true,
            ..self.option(slot, path.clone(), self.wrapping(slot, form))
        };
        forms.into_iter().map(option).collect()
    }

    /// `EXPR == null`, where the expression is short enough to be said twice. `try` would hide its errors too.
    fn null_test(&self, slot: Origin, expr: &Expr) -> Option<String> {
        let tree = self.tree(slot.file);
        let text = Some(tree.slice(expr.span)).filter(|text| !text.contains('\n'))?;
        let is_tight = matches!(expr.kind, Kind::Call(_)) || expr.as_reference().is_some();
        Some(if is_tight { format!("{text} == null") } else { format!("({text}) == null") })
    }

    pub(super) fn wrapping(&self, at: Origin, (before, mut after): (String, String)) -> Vec<Splice> {
        if self.is_heredoc(at) {
            after.insert_str(0, render::line_end(self.tree(at.file)));
        }
        vec![Splice::insert(at.file, at.span.start, before), Splice::insert(at.file, at.span.end, after)]
    }

    /// Whether `expr` is a plain `TYPE.NAME.ATTRIBUTE`, which no input can give another spelling.
    fn is_resource_attribute(&self, file: FileId, expr: &Expr) -> bool {
        let (module, tree) = (self.deployment.modules.of_file(self.deployment.workspace.file(file)), self.tree(file));
        module.zip(ReferenceTarget::of(tree, expr)).is_some_and(|(module, target)| module.declares_resource(target))
            && expr.as_reference().is_some_and(|(_, steps)| steps.iter().all(|it| matches!(it, Step::Attr(_))))
    }

    fn needs_guard(&self, slot: Origin, expr: &Expr) -> bool {
        let (tree, expr) = (self.tree(slot.file), expr.unwrapped());
        // Null in a template fails with or without the wrap.
        let around = tree.exprs_around(slot.span).take_while(|outer| outer.span != slot.span).last();
        let is_interpolated =
            around.is_some_and(|it| matches!(&it.kind, Kind::Template(text) if text.sole_interpolation().is_none()));
        let module = self.deployment.modules.of_file(self.deployment.workspace.file(slot.file));
        !is_interpolated
            && !self.is_resource_attribute(slot.file, expr)
            && module.is_none_or(|module| can_be_null(tree, expr, &module))
    }

    /// Whether the value can depend on anything but literals, directly or through locals and `for_each`.
    fn reads_an_input(&self, file: FileId, expr: &Expr) -> bool {
        let file = self.deployment.workspace.file(file);
        let Some(module) = self.deployment.modules.of_file(file) else { return true };
        let for_each = match file.tree.items_around(expr.span).next() {
            Some(Item::Block(block)) => Block::new(file, block).attribute(Argument::ForEach),
            _ => None,
        };
        let (mut pending, mut reads_input) = (vec![(&*file.tree, expr)], false);
        for _ in 0..MAX_LOCALS_FOLLOWED {
            let Some((tree, expr)) = pending.pop() else { return reads_input };
            walk_mentions(tree, expr, &mut |mention| {
                let Mention::Reference(reference) = mention else { return };
                let source = match ReferenceTarget::of(tree, reference) {
                    Some(ReferenceTarget::Local(name)) => module.locals.get(name).copied(),
                    Some(ReferenceTarget::Other("each")) => for_each,
                    _ => None,
                };
                reads_input |= source.is_none();
                pending.extend(source.map(|attribute| (&*attribute.file.tree, attribute.expr())));
            });
        }
        true
    }
}

impl Wrap {
    /// The text before the expression, and after it.
    pub(super) fn around(&self) -> (String, String) {
        let call = |name: &str| (format!("{name}("), ")".into());
        let inside = |text: &str| super::render::without_quotes(&quote(text));
        match self {
            Wrap::Each(each) => ("[for item in ".into(), format!(" : {}item{}]", each.around().0, each.around().1)),
            Wrap::Lower => call("lower"),
            Wrap::Upper => call("upper"),
            Wrap::LowerMac => ("lower(replace(".into(), ", \"-\", \":\"))".into()),
            Wrap::UpperMac => ("upper(replace(".into(), ", \"-\", \":\"))".into()),
            Wrap::Trim => call("trimspace"),
            Wrap::ToNumber => call("tonumber"),
            Wrap::ToBool => call("tobool"),
            Wrap::ToString => call("tostring"),
            Wrap::Split => ("split(\",\", ".into(), ")".into()),
            Wrap::Reencode => ("jsonencode(jsondecode(".into(), "))".into()),
            Wrap::TrimSuffix(suffix) => ("trimsuffix(".into(), format!(", {})", quote(suffix))),
            Wrap::EnsureSuffix(suffix) => {
                ("\"${trimsuffix(".into(), format!(", {})}}{}\"", quote(suffix), inside(suffix)))
            }
            Wrap::Append(suffix) => ("\"${".into(), format!("}}{}\"", inside(suffix))),
            Wrap::Prepend(prefix) => (format!("\"{}${{", inside(prefix)), "}\"".into()),
        }
    }
}
