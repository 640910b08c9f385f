//! Reads a resource's `lifecycle` block.

use super::{Attribute, Block, Module, ReferenceTarget, Resource, parse_traversal, static_traversal};
use crate::eval::ValuePath;
use crate::schema::{Argument, BlockKind};
use crate::syntax::{Expr, Kind, Tree};

pub fn ignore_changes<'w>(resource: &Block<'w>) -> Option<Attribute<'w>> {
    resource.block(BlockKind::Lifecycle)?.attribute(Argument::IgnoreChanges)
}

/// The entries of `ignore_changes`. `all` is the empty path, and an entry that is no path is left out.
pub fn ignored_paths(resource: &Block) -> Vec<ValuePath> {
    let Some(list) = ignore_changes(resource) else { return Vec::new() };
    match &list.expr().kind {
        Kind::Tuple(entries) => entries.iter().filter_map(|entry| entry_path(&list.file.tree, entry)).collect(),
        _ => Vec::from_iter((list.first_word().as_deref() == Some("all")).then(ValuePath::default)),
    }
}

fn entry_path(tree: &Tree, entry: &Expr) -> Option<ValuePath> {
    match entry.kind {
        // Terraform 0.11 wrote entries in quotes, and `"*"` for `all`.
        Kind::String if tree.unquoted(entry.span) == "*" => Some(ValuePath::default()),
        Kind::String => parse_traversal(&tree.unquoted(entry.span)),
        _ => static_traversal(tree, entry),
    }
}

/// Whether some resource of the module names this one in `replace_triggered_by`.
pub fn triggers_replacement(module: &Module, resource: &Resource) -> bool {
    let target = ReferenceTarget::Resource(resource.mode(), &resource.type_name, &resource.name);
    let mut holders = module.references().to(target).iter().map(|reference| reference.holder);
    holders.any(|holder| {
        holder.block_kind() == BlockKind::Resource
            && Argument::of(holder.attribute_name()) == Some(Argument::ReplaceTriggeredBy)
    })
}

/// What the entries of `replace_triggered_by` start from.
pub fn replacement_triggers<'w>(resource: &Block<'w>) -> Vec<ReferenceTarget<'w>> {
    let Some(list) = resource.block(BlockKind::Lifecycle).and_then(|it| it.attribute(Argument::ReplaceTriggeredBy))
    else {
        return Vec::new();
    };
    let entries = if let Kind::Tuple(entries) = &list.expr().kind { &entries[..] } else { &[] };
    entries.iter().filter_map(|entry| ReferenceTarget::of(&list.file.tree, entry)).collect()
}
