//! Blocks and attributes as Terraform sees them: with override files laid over them.

use std::borrow::Cow;

use super::File;
use crate::eval::{Form, Origin};
use crate::schema::{Argument, BlockKind};
use crate::syntax::{AttributeSyntax, BlockSyntax, Expr, Kind, TokenKind};

/// Nested blocks that an override changes argument by argument, where it replaces all others whole.
const MERGED_BLOCKS: [BlockKind; 2] = [BlockKind::Lifecycle, BlockKind::RequiredProviders];

#[derive(Clone, Copy, Debug)]
pub struct Attribute<'w> {
    pub file: &'w File,
    pub syntax: &'w AttributeSyntax,
}

#[derive(Clone, Debug)]
pub struct Block<'w> {
    pub file: &'w File,
    pub syntax: &'w BlockSyntax,
    kind: BlockKind,
    /// Later ones win.
    pub(super) overrides: Vec<Block<'w>>,
}

impl<'w> Attribute<'w> {
    pub fn name(&self) -> &'w str {
        self.file.tree.slice(self.syntax.name)
    }

    /// Whether it has the name of this one of Terraform's own arguments.
    pub fn is(&self, argument: Argument) -> bool {
        self.name() == argument.name()
    }

    pub fn expr(&self) -> &'w Expr {
        &self.syntax.value
    }

    pub fn origin(&self) -> Origin {
        Origin::expr(self.file.id, self.syntax.value.span)
    }

    /// The value, if it is a plain quoted string.
    pub fn literal(&self) -> Option<Cow<'w, str>> {
        let expr = self.expr().unwrapped();
        matches!(expr.kind, Kind::String).then(|| self.file.tree.unquoted(expr.span))
    }

    /// The first name of a keyword or reference, bare or in the quotes of Terraform 0.11.
    pub fn first_word(&self) -> Option<String> {
        let word = match &self.expr().unwrapped().kind {
            Kind::Traversal(base, _) => base.span,
            _ => self.expr().unwrapped().span,
        };
        self.file.tree.unquoted(word).split('.').next().map(Into::into)
    }
}

impl<'w> Block<'w> {
    pub fn new(file: &'w File, syntax: &'w BlockSyntax) -> Self {
        Self { file, syntax, kind: BlockKind::of(file.tree.slice(syntax.name)), overrides: Vec::new() }
    }

    pub fn kind(&self) -> BlockKind {
        self.kind
    }

    /// The block's type as it is written.
    pub fn name(&self) -> &'w str {
        self.file.tree.slice(self.syntax.name)
    }

    pub fn label(&self, position: usize) -> Option<Cow<'w, str>> {
        self.syntax.labels.get(position).map(|&label| self.file.tree.unquoted(label))
    }

    /// The type of block that this one is or, if it is `dynamic`, makes.
    pub fn generated_name(&self) -> Cow<'w, str> {
        match self.label(0) {
            Some(label) if self.kind == BlockKind::Dynamic => label,
            _ => self.name().into(),
        }
    }

    /// The name by which a `dynamic` block's content reads its element.
    pub fn iterator_name(&self) -> Option<String> {
        if self.kind != BlockKind::Dynamic {
            return None;
        }
        let label = self.label(0)?;
        self.attribute(Argument::Iterator).and_then(|name| name.first_word()).or(Some(label.into()))
    }

    pub fn origin(&self) -> Origin {
        Origin { file: self.file.id, span: self.syntax.span(), form: Form::Block }
    }

    /// The block as written, then each of its overrides.
    pub fn layers(&self) -> impl Iterator<Item = Self> {
        std::iter::once(self).chain(&self.overrides).map(|layer| Self::new(layer.file, layer.syntax))
    }

    fn own_attributes(&self) -> impl Iterator<Item = Attribute<'w>> + use<'w> {
        let file = self.file;
        self.syntax.body.attributes().map(move |syntax| Attribute { file, syntax })
    }

    fn own_blocks(&self) -> impl Iterator<Item = Block<'w>> + use<'w> {
        let file = self.file;
        self.syntax.body.blocks().map(move |syntax| Block::new(file, syntax))
    }

    /// What an override sets. Terraform passes over an empty `ignore_changes` and any `replace_triggered_by` there.
    fn overriding_attributes(&self) -> impl Iterator<Item = Attribute<'w>> + use<'w> {
        let is_empty = |expr: &Expr| matches!(&expr.kind, Kind::Tuple(entries) if entries.is_empty());
        let is_lifecycle = self.kind() == BlockKind::Lifecycle;
        self.own_attributes().filter(move |attribute| match Argument::of(attribute.name()) {
            Some(Argument::IgnoreChanges) => !is_empty(attribute.expr()),
            Some(Argument::ReplaceTriggeredBy) => !is_lifecycle,
            _ => true,
        })
    }

    /// JSON syntax does not tell attributes from blocks, so either replaces the other.
    fn replaces(&self, name: &str) -> bool {
        self.overriding_attributes().any(|attribute| attribute.name() == name)
            || self.own_blocks().any(|block| block.generated_name() == name)
    }

    pub fn attribute(&self, name: impl AsRef<str>) -> Option<Attribute<'w>> {
        let name = name.as_ref();
        if self.overrides.is_empty() {
            // The length spares most looks at the text.
            return self.own_attributes().find(|it| it.syntax.name.range().len() == name.len() && it.name() == name);
        }
        self.attributes().into_iter().find(|attribute| attribute.name() == name)
    }

    pub fn attributes(&self) -> Vec<Attribute<'w>> {
        let mut merged: Vec<_> = self.own_attributes().collect();
        for layer in &self.overrides {
            // `ignore_changes = all` is a flag of its own, which no list takes back.
            let ignores_all = merged
                .iter()
                .any(|base| base.is(Argument::IgnoreChanges) && matches!(base.expr().kind, Kind::Variable));
            let is_fixed = |attribute: &Attribute| ignores_all && attribute.is(Argument::IgnoreChanges);
            merged.retain(|attribute| is_fixed(attribute) || !layer.replaces(attribute.name()));
            merged.extend(layer.overriding_attributes().filter(|attribute| !is_fixed(attribute)));
        }
        merged
    }

    /// The nested blocks, in their order.
    pub fn blocks(&self) -> Vec<Block<'w>> {
        let mut merged: Vec<_> = self.own_blocks().collect();
        for layer in &self.overrides {
            merged.retain(|block| MERGED_BLOCKS.contains(&block.kind) || !layer.replaces(&block.generated_name()));
            for block in layer.own_blocks() {
                match merged.iter_mut().find(|base| MERGED_BLOCKS.contains(&base.kind) && base.kind == block.kind) {
                    Some(base) => base.overrides.push(block),
                    None => merged.push(block),
                }
            }
        }
        merged
    }

    /// What decides its instances: `for_each`, `count` or OpenTofu's `enabled`.
    pub fn repeated_by(&self) -> Option<Attribute<'w>> {
        let enabled = || self.block(BlockKind::Lifecycle)?.attribute(Argument::Enabled);
        self.attribute(Argument::ForEach).or_else(|| self.attribute(Argument::Count)).or_else(enabled)
    }

    /// For a `variable`. An ephemeral value is as secret as a sensitive one.
    pub fn is_sensitive(&self) -> bool {
        let is_set = |flag| self.attribute(flag).is_some_and(|flag| flag.first_word().as_deref() != Some("false"));
        is_set(Argument::Sensitive) || is_set(Argument::Ephemeral)
    }

    /// Whether the block has an attribute or a nested block of this name, `dynamic` ones included.
    pub fn sets(&self, name: impl AsRef<str>) -> bool {
        let name = name.as_ref();
        let has = |layer: &Block| layer.own_blocks().any(|inner| inner.generated_name() == name);
        self.attribute(name).is_some() || has(self) || self.overrides.iter().any(has)
    }

    /// Whether the block's own source has this key: as a name, in an object, or in JSON text.
    pub fn spells_key(&self, key: &str) -> bool {
        let tree = &self.file.tree;
        let in_text = |text: &str| text.split('"').any(|quoted| quoted == key);
        tree.tokens_in(self.syntax.braces).iter().any(|token| match token.kind {
            TokenKind::Ident => tree.slice(token.span) == key,
            kind => !kind.is_comment() && in_text(&tree.template_text(token.span, true)),
        })
    }

    pub fn block(&self, kind: BlockKind) -> Option<Block<'w>> {
        if self.overrides.is_empty() {
            return self.own_blocks().find(|block| block.kind == kind);
        }
        self.blocks().into_iter().find(|block| block.kind == kind)
    }
}
