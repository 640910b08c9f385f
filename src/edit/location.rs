//! What sort of place an edit is made in, which decides how far it can be trusted.

use crate::eval::Origin;
use crate::files::{FileKind, is_terragrunt};
use crate::module::Workspace;
use crate::schema::{Argument, BlockKind};
use crate::syntax::{Item, Kind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditLocation {
    /// An attribute or block of a resource, evaluated once for each instance.
    OneUse,
    /// Elsewhere in a resource: its `for_each`, a `dynamic` block or a `for` expression.
    Resource,
    Locals,
    Default,
    VariableFile,
    /// Anywhere in a Terragrunt file.
    UnitInputs,
    /// An argument of a module call, an output, or any other block.
    Interface,
    DataFile,
}

impl EditLocation {
    pub fn of(workspace: &Workspace, place: Origin) -> Self {
        let file = workspace.file(place.file);
        let name_of = |item: &Item| match item {
            Item::Attribute(attribute) => file.tree.slice(attribute.name),
            Item::Block(block) => file.tree.slice(block.name),
        };
        let mut names = file.tree.items_around(place.span).map(name_of);
        match (FileKind::of(&file.path), names.next().map(BlockKind::of)) {
            (Some(FileKind::Variables), _) => EditLocation::VariableFile,
            _ if is_terragrunt(&file.path, &file.tree) => EditLocation::UnitInputs,
            (_, None) => EditLocation::DataFile,
            (_, Some(BlockKind::Locals)) => EditLocation::Locals,
            (_, Some(BlockKind::Variable)) => EditLocation::Default,
            (_, Some(BlockKind::Resource)) => {
                let loops = file.tree.exprs_around(place.span).any(|expr| matches!(expr.kind, Kind::For(_)));
                if loops || names.any(|name| name == BlockKind::Dynamic.name() || name == Argument::ForEach.name()) {
                    EditLocation::Resource
                } else {
                    EditLocation::OneUse
                }
            }
            _ => EditLocation::Interface,
        }
    }

    /// Why an edit here needs review.
    pub fn review_reason(self) -> Option<&'static str> {
        match self {
            EditLocation::OneUse | EditLocation::Resource | EditLocation::Locals => None,
            EditLocation::Default => Some("a variable's default changes for every caller that relies on it"),
            EditLocation::VariableFile => Some("a variable file is edited"),
            EditLocation::UnitInputs => Some("a unit's inputs are edited"),
            EditLocation::Interface => Some("a value that is passed between modules is edited"),
            EditLocation::DataFile => Some("a file is edited that something else may read too"),
        }
    }

    /// Whether a value from here passes a type constraint, and may be a secret input.
    pub fn is_input(self) -> bool {
        matches!(
            self,
            EditLocation::Default | EditLocation::VariableFile | EditLocation::UnitInputs | EditLocation::Interface
        )
    }
}

/// Functions that put values in place without looking at them.
const ONLY_MOVING: [&str; 17] = [
    "coalesce",
    "compact",
    "concat",
    "element",
    "flatten",
    "jsonencode",
    "lookup",
    "merge",
    "nonsensitive",
    "sensitive",
    "templatefile",
    "tolist",
    "tomap",
    "toset",
    "try",
    "values",
    "yamlencode",
];

/// Whether the value at `place` goes only into the result of its attribute. Elsewhere it may also be tested, as the `a`
/// of `[for x in [a] : x if x != var.skip]` is.
pub fn is_only_a_result(workspace: &Workspace, place: Origin) -> bool {
    let tree = &workspace.file(place.file).tree;
    tree.exprs_around(place.span).filter(|outer| outer.span != place.span).all(|outer| match &outer.kind {
        Kind::For(each) => each.value.span.contains(place.span),
        Kind::Conditional(parts) => !parts[0].span.contains(place.span),
        Kind::Traversal(base, _) => base.span.contains(place.span),
        Kind::Call(call) => ONLY_MOVING.contains(&&*tree.builtin_name(call)),
        Kind::Unary(..) | Kind::Binary(..) => false,
        _ => true,
    })
}
