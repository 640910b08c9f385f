//! Adds, removes and renames the members of objects and blocks.

use super::lists::Commented;
use super::value::{last_key, parent};
use super::{EditOption, Editor, Splice, json_text, render};
use crate::eval::{FileId, Form, Origin, Value, ValueChange, ValuePath};
use crate::syntax::{
    BlockSyntax, Expr, Item, Kind, ObjectItem, Span, TokenKind, Tree, is_identifier, object_key, quote,
};

impl Editor<'_, '_> {
    /// The object and its item in which `slot` is the value.
    fn object_item(&self, slot: Origin) -> Option<(Origin, &ObjectItem)> {
        let around = self.tree(slot.file).exprs_around(slot.span);
        let object = around.take_while(|expr| expr.span != slot.span).last()?;
        let Kind::Object(items) = &object.kind else { return None };
        let item = items.get(items.partition_point(|item| item.value.span.start < slot.span.start))?;
        Some((Origin::expr(slot.file, object.span), item))
    }

    /// The member at `path`, unless a type that the proof cannot see may need its key.
    fn loose_member(&self, path: &ValuePath) -> Option<&Value> {
        path.find(self.subject).filter(|member| !member.is_typed)
    }

    /// Only a literal is removed: a reference that is empty today may not be tomorrow.
    pub(super) fn remove(&self, path: &ValuePath) -> Option<EditOption> {
        let source = self.loose_member(path)?;
        let Some(slot) = source.slot else { return self.remove_blocks(path, source) };
        if !self.is_literal(slot) {
            return None;
        }
        let tree = self.tree(slot.file);
        if let Form::Text(spelling) = slot.form {
            let span = json_text::removal(tree.text(), slot.span, spelling)?;
            return Some(self.option(slot, parent(path), vec![Splice::new(slot.file, span, "")]));
        }
        match (self.object_item(slot), tree.items_around(slot.span).last()?) {
            (Some((object, item)), _) => {
                Some(self.option(object, parent(path), vec![removal(tree, slot.file, item.span())?]))
            }
            (None, item) => Some(self.option(slot, path.clone(), vec![removal(tree, slot.file, item.span())?])),
        }
    }

    fn remove_blocks(&self, path: &ValuePath, blocks: &Value) -> Option<EditOption> {
        let slots = blocks
            .items()?
            .iter()
            .map(|block| block.slot.filter(|slot| slot.form == Form::Block))
            .collect::<Option<Vec<_>>>()?;
        let splices = slots
            .iter()
            .map(|slot| block_removal(self.tree(slot.file), slot.file, slot.span))
            .collect::<Option<_>>()?;
        self.is_spelled_out(blocks).then_some(self.option(*slots.first()?, path.clone(), splices))
    }

    /// Whether a value is a literal, or blocks that hold only literals.
    pub(super) fn is_spelled_out(&self, value: &Value) -> bool {
        match value.slot {
            Some(slot) if slot.form != Form::Block => self.is_literal(slot),
            Some(_) => value.members().all(|member| self.is_spelled_out(member)),
            // What a `dynamic` block makes has no slot.
            None => value.items().is_some_and(|all| {
                !all.is_empty() && all.iter().all(|it| it.slot.is_some() && self.is_spelled_out(it))
            }),
        }
    }

    pub(super) fn add(&self, change: &ValueChange) -> Option<EditOption> {
        let (name, new, at) = (last_key(&change.path)?, change.new.as_ref()?, parent(&change.path));
        if let Some(null) = change.path.find(self.subject) {
            return self.replace(&change.path, null, new).into_iter().next();
        }
        let container =
            at.find(self.subject).filter(|container| container.entries().is_some() && !container.is_typed)?;
        let mut origin = container.origin?;
        let tree = self.tree(origin.file);
        let splices = match origin.form {
            Form::Text(spelling) => vec![json_text::insertion(tree.text(), container, name, new, spelling)?],
            Form::Block => {
                let Some(Item::Block(block)) = tree.items_around(origin.span).last() else { return None };
                append_to_block(
                    tree,
                    origin.file,
                    block,
                    &self.body_item(name, new, tree)?,
                    if render::is_blocks(new) { NewItem::Block } else { NewItem::Attribute },
                )
            }
            Form::Expr => {
                let object = self.object_literal(tree, self.expr(origin)?)?;
                origin.span = object.span;
                vec![append_to_object(tree, origin.file, object, name, new)?]
            }
        };
        Some(self.option(origin, at, splices))
    }

    /// A default that is a copy of another attribute is written as that one is, if it is not a literal.
    fn body_item(&self, name: &str, new: &Value, tree: &Tree) -> Option<String> {
        match new.slot.filter(|slot| slot.form == Form::Expr && !self.is_literal(*slot)) {
            Some(copied) if is_identifier(name) => {
                Some(format!("{name} = {}", self.tree(copied.file).slice(copied.span)))
            }
            _ => render::body_item(name, new, render::line_end(tree)),
        }
    }

    /// The object that a new key goes into: the expression itself, or the last one that it merges.
    fn object_literal<'e>(&self, tree: &Tree, expr: &'e Expr) -> Option<&'e Expr> {
        let is_object = |expr: &&Expr| matches!(expr.kind, Kind::Object(_));
        match &expr.kind {
            Kind::Call(call) if tree.builtin_name(call) == "merge" => call.args.iter().rfind(is_object),
            _ => Some(expr).filter(is_object),
        }
    }

    /// Gives a member another key, and another value if it is a literal.
    pub(super) fn rename(&self, gone: &ValueChange, come: &ValueChange) -> Option<EditOption> {
        let (source, name, new) = (self.loose_member(&gone.path)?, last_key(&come.path)?, come.new.as_ref()?);
        let slot = source.slot?;
        let (tree, keeps_value) = (self.tree(slot.file), source.same_json(new));
        if !keeps_value && !self.is_literal(slot) {
            return None;
        }
        if let Form::Text(spelling) = slot.form {
            let splice = json_text::renaming(tree.text(), slot, name, (!keeps_value).then_some(new), spelling)?;
            return Some(self.option(slot, parent(&gone.path), vec![splice]));
        }
        let (object, item) = self.object_item(slot)?;
        let mut splices = vec![Splice::new(slot.file, item.key.span, key_like(Some(item), name))];
        if !keeps_value {
            splices.push(self.overwrite(slot, new)?);
        }
        Some(self.option(object, parent(&gone.path), splices))
    }
}

/// A key in the manner of its neighbour: quoted if that is.
fn key_like(neighbour: Option<&ObjectItem>, name: &str) -> String {
    if neighbour.is_some_and(|item| matches!(item.key.kind, Kind::String)) { quote(name) } else { object_key(name) }
}

/// What is added to a block. A nested block gets an empty line before it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum NewItem {
    Attribute,
    Block,
}

/// The start of the line, if nothing but blanks stands before `offset` on it.
pub(super) fn own_line_start(tree: &Tree, offset: u32) -> Option<u32> {
    let before = tree.text()[..offset as usize].trim_end_matches([' ', '\t']);
    before.ends_with('\n').then_some(before.len() as u32)
}

/// Takes a block out with the comments that describe it: those inside, on the lines above, and after its last brace.
pub(super) fn block_removal(tree: &Tree, file: FileId, block: Span) -> Option<Splice> {
    let Commented { body, remark } = Commented::of(tree, block);
    let whole = Span { end: remark.map_or(body.end, |remark| remark.end.max(body.end)), ..body };
    let plain = removal(tree, file, block)?;
    if !tree.tokens_in(whole).iter().any(|token| token.kind.is_comment()) {
        return Some(plain);
    }
    let (start, end) =
        (own_line_start(tree, whole.start)?, tree.text()[whole.end as usize..].find('\n')? as u32 + whole.end + 1);
    let (above, below) = (&tree.text()[..start as usize], tree.text()[end as usize..].trim_start_matches([' ', '\t']));
    let line_end = render::line_end(tree);
    let leaves_gap =
        above.strip_suffix(line_end).is_some_and(|it| it.ends_with('\n')) && below.starts_with(['}', '\r', '\n']);
    Some(Splice::new(file, Span { start: start - if leaves_gap { line_end.len() as u32 } else { 0 }, end }, ""))
}

/// Takes an item out with its separator. Comments in it and beside it stay.
pub fn removal(tree: &Tree, file: FileId, item: Span) -> Option<Splice> {
    let mut following = tree.tokens_from(item.end).iter().filter(|token| token.kind != TokenKind::InlineComment);
    let comma = following.next().filter(|token| token.kind == TokenKind::Comma);
    let item = Span { end: comma.map_or(item.end, |comma| comma.span.start), ..item };
    let comments = tree.tokens_in(item).iter().filter(|token| token.kind.is_comment());
    // An edit is text, and cannot carry a comment that is not UTF-8.
    let kept = comments.map(|comment| str::from_utf8(&tree.bytes()[comment.span.range()]).ok());
    let kept: String = kept.collect::<Option<_>>()?;
    let after = tree.tokens_from(item.end);
    let has_comma = after[0].kind == TokenKind::Comma;
    let next = after[usize::from(has_comma)];
    let before = tree.text()[..item.start as usize].trim_end_matches([' ', '\t']);
    let span = match own_line_start(tree, item.start) {
        Some(line) if next.kind == TokenKind::Newline && (kept.is_empty() || kept.ends_with('\n')) => {
            let rest = tree.text()[next.span.end as usize..].trim_start_matches([' ', '\t']);
            let blank_above =
                before.trim_end_matches(['\r', '\n']).len() + 2 * render::line_end(tree).len() <= before.len();
            let leaves_gap = kept.is_empty() && blank_above && rest.starts_with(['}', '\r', '\n']);
            Span { start: line - if leaves_gap { render::line_end(tree).len() as u32 } else { 0 }, end: next.span.end }
        }
        None if !has_comma && before.ends_with(',') => Span::new(before.len() - 1, item.end as usize),
        _ => Span { start: item.start, end: next.span.start },
    };
    Some(Splice::new(file, span, kept))
}

fn append_to_object(tree: &Tree, file: FileId, object: &Expr, name: &str, new: &Value) -> Option<Splice> {
    let Kind::Object(items) = &object.kind else { return None };
    let line_end = render::line_end(tree);
    let uses_colon = items.last().is_some_and(|last| tree.tokens_from(last.key.span.end)[0].kind == TokenKind::Colon);
    let key = key_like(items.last(), name);
    let member = format!("{key} {} {}", if uses_colon { ":" } else { "=" }, render::hcl(new, line_end)?);
    Some(match (own_line_start(tree, object.span.end - 1), items.last()) {
        (Some(closing_line), last) => {
            let has_comma = last.is_some_and(|last| tree.tokens_from(last.value.span.end)[0].kind == TokenKind::Comma);
            Splice::append(file, closing_line, format!("{member}{}{line_end}", if has_comma { "," } else { "" }))
        }
        (None, Some(last)) if last.value.is_heredoc() => return None,
        (None, Some(last)) => Splice::append(file, last.value.span.end, format!(", {member}")),
        (None, None) => Splice::new(file, Span { end: object.span.start + 1, ..object.span }, format!("{{ {member} ")),
    })
}

/// Adds `item` as the last of a block, spreading a one-line block over several lines.
pub(super) fn append_to_block(
    tree: &Tree,
    file: FileId,
    block: &BlockSyntax,
    item: &str,
    kind: NewItem,
) -> Vec<Splice> {
    let (line_end, Span { start, end }) = (render::line_end(tree), block.braces);
    let is_apart =
        |line: u32| tree.text()[..line as usize].strip_suffix(line_end).is_some_and(|above| above.ends_with('\n'));
    let gap =
        |wanted: bool| if wanted && kind == NewItem::Block && !block.body.items.is_empty() { line_end } else { "" };
    if let Some(closing_line) = own_line_start(tree, end - 1) {
        return vec![Splice::append(file, closing_line, format!("{}{item}{line_end}", gap(!is_apart(closing_line))))];
    }
    let mut splices =
        vec![Splice::new(file, Span { start: end - 1, end }, format!("{line_end}{}{item}{line_end}}}", gap(true)))];
    if !block.body.items.is_empty() && !tree.tokens_from(start + 1)[0].kind.ends_line() {
        splices.insert(0, Splice::new(file, Span { start, end: start + 1 }, format!("{{{line_end}")));
    }
    splices
}
