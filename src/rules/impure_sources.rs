//! The part of `impure-value` that says whether a module is worth evaluating: whether it may call an impure function.

use crate::eval::{Evaluator, FilePath, Host, IMPURE_FUNCTIONS, Piece, ReadAs, Recipe, Scope, Value};
use crate::module::{Block, Holder, Mention, ModuleInstance, ReferenceTarget, walk_mentions};
use crate::syntax::{Call, Expr, Root, Tree};

/// For whatever a caller may give.
pub fn may_call(instance: ModuleInstance) -> bool {
    any_call(instance, &|_| true)
}

pub fn calls(instance: ModuleInstance) -> bool {
    any_call(instance, &|holder| is_impure_holder(instance, holder))
}

/// `is_impure` is asked about an attribute whose template cannot be seen without evaluating it.
fn any_call<'w>(instance: ModuleInstance<'_, 'w>, is_impure: &dyn Fn(&Holder<'w>) -> bool) -> bool {
    let is_source = |name: &str| name.starts_with("template") || IMPURE_FUNCTIONS.contains(&name);
    instance.module().calls_of(is_source).any(|(name, call, holder)| match &*name {
        "templatestring" => template_of(instance, call, holder).is_some_and(|(_, text)| {
            text.as_str().and_then(|text| Tree::parse_template(text).ok()).is_some_and(|tree| is_impure_template(&tree))
        }),
        "templatefile" => {
            template_of(instance, call, holder).is_some_and(|(written, path)| match FilePath::of(&path) {
                Some(path @ FilePath::InModule(_)) => {
                    instance.open(&path, ReadAs::Template).is_some_and(|file| is_impure_template(instance.tree(file)))
                }
                // A loop over a folder that the caller names reads data, and following it costs more than all other rules.
                _ if is_in_a_loop(&holder.file.tree, written) && !starts_in_module(&path) => false,
                _ => is_impure(holder),
            })
        }
        name => IMPURE_FUNCTIONS.contains(&name),
    })
}

/// The first argument, with its value outside any loop. A text that a loop picks is not worth evaluating.
fn template_of<'c>(instance: ModuleInstance, call: &'c Call, holder: &Holder) -> Option<(&'c Expr, Value)> {
    let (tree, written) = (&holder.file.tree, call.args.first()?);
    let is_worthwhile = tree.builtin_name(call) == "templatefile" || !is_in_a_loop(tree, written);
    let value = || Evaluator::new(&instance, holder.file.id).eval_or_unknown(written, &Scope::default());
    is_worthwhile.then(|| (written, value()))
}

/// Out of its context, a loop's variable looks like a resource, or like no reference at all.
fn is_in_a_loop(tree: &Tree, expr: &Expr) -> bool {
    use ReferenceTarget::{Local, Module, Other, Variable};
    let mut is_in_a_loop = false;
    walk_mentions(tree, expr, &mut |mention| {
        let Mention::Reference(reference) = mention else { return };
        is_in_a_loop |=
            !matches!(ReferenceTarget::of(tree, reference), Some(Local(_) | Variable(_) | Module(_) | Other("path")));
    });
    is_in_a_loop
}

fn starts_in_module(path: &Value) -> bool {
    let Some(Recipe::Pieces(pieces)) = path.recipe.as_deref() else { return false };
    pieces
        .first()
        .map(Piece::to_value)
        .is_some_and(|first| FilePath::of(&first).is_some_and(|it| matches!(it, FilePath::InModule(_))))
}

fn is_impure_holder<'w>(instance: ModuleInstance<'_, 'w>, holder: &Holder<'w>) -> bool {
    let is_impure = |value: Value| value.all_marks().impure_function().is_some();
    if holder.block_kind().name() == "locals" {
        return instance.local(holder.attribute_name()).is_ok_and(is_impure);
    }
    let block = Block::new(holder.file, holder.block);
    let is_direct =
        block.attribute(holder.attribute_name()).is_some_and(|it| std::ptr::eq(it.syntax, holder.attribute));
    let wanted = |name: &str| !is_direct || name == holder.attribute_name();
    // A block in an override file has its instances from the block that it overrides.
    holder.file.is_override()
        || instance.instances(&block).iter().any(|one| is_impure(instance.body(&block, &one.scope, &wanted)))
}

fn is_impure_template(tree: &Tree) -> bool {
    let (Root::Expr(template), mut is_impure) = (tree.root(), false) else { return false };
    walk_mentions(tree, template, &mut |mention| {
        is_impure |= matches!(mention, Mention::Call(call) if IMPURE_FUNCTIONS.contains(&&*tree.builtin_name(call)));
    });
    is_impure
}
