//! Moves, adds and removes the elements of a list, or the blocks of one type.

use super::members::{block_removal, own_line_start, removal};
use super::value::last_key;
use super::{EditOption, EditReach, Editor, Splice, render};
use crate::eval::{Form, Origin, Value, ValuePath};
use crate::snapshot::SnapshotValue;
use crate::syntax::{Kind, Span, TokenKind, Tree};

/// An element with the comments that describe it.
pub(super) struct Commented {
    /// From the lines of comment straight above it, to its end.
    pub body: Span,
    /// What follows on its last line, after any comma. `None` if something else does too.
    pub remark: Option<Span>,
}

impl Editor<'_, '_> {
    /// The list and its elements, if they are all written out in it.
    fn written_out(&self, source: &Value) -> Option<(Origin, Vec<Origin>)> {
        let slots = source.items()?.iter().map(|item| item.slot).collect::<Option<Vec<_>>>()?;
        let list = source.origin.or(slots.first().copied())?;
        let are_blocks = !slots.is_empty() && slots.iter().all(|slot| slot.form == Form::Block);
        let is_literal = slots.iter().all(|slot| slot.file == list.file && list.span.contains(slot.span))
            && self.expr(list).is_none_or(|expr| matches!(expr.kind, Kind::Tuple(_)));
        (are_blocks || is_literal).then_some((list, slots))
    }

    /// `order` has, for each position, the one that its element comes from.
    pub(super) fn reorder(&self, path: &ValuePath, source: &Value, order: &[usize]) -> Option<EditOption> {
        let (list, slots) = self.written_out(source).filter(|(_, slots)| slots.len() == order.len())?;
        let tree = self.tree(slots.first()?.file);
        let mut parts: Vec<_> = slots.iter().map(|slot| Commented::of(tree, slot.span)).collect();
        // Comments can move only between lines. In a string of JSON there are none.
        if matches!(list.form, Form::Text(_)) || parts.iter().any(|part| part.remark.is_none()) {
            parts = slots.iter().map(|slot| Commented { body: slot.span, remark: None }).collect();
        }
        let mut splices = Vec::new();
        for (here, &from) in parts.iter().zip(order) {
            let spans = [(here.body, parts[from].body)].into_iter().chain(here.remark.zip(parts[from].remark));
            for (old, new) in spans.filter(|(old, new)| old != new) {
                // An edit is text, and cannot carry a comment that is not UTF-8.
                splices.push(Splice::new(slots[0].file, old, str::from_utf8(&tree.bytes()[new.range()]).ok()?));
            }
        }
        Some(self.option(list, path.clone(), splices))
    }

    /// `new` is `old` with more elements, or with some left out.
    pub(super) fn resize(&self, path: &ValuePath, source: &Value, old: &[Value], new: &[Value]) -> Option<EditOption> {
        if self.reach != EditReach::Structure || old.len() == new.len() || source.items()?.len() != old.len() {
            return None;
        }
        let mut kept = new.iter().peekable();
        let is_gone =
            |item: &Value| kept.next_if(|next| SnapshotValue::outline(next) == SnapshotValue::outline(item)).is_none();
        let gone: Vec<bool> = old.iter().map(is_gone).collect();
        match (&kept.cloned().collect::<Vec<_>>()[..], gone.contains(&true)) {
            ([], true) => self.without(path, source, &gone),
            (added, false) => self.appending(path, source, added),
            _ => self.inserting(path, source, old, new),
        }
    }

    /// Some of the new elements come before old ones.
    fn inserting(&self, path: &ValuePath, source: &Value, old: &[Value], new: &[Value]) -> Option<EditOption> {
        let (list, slots) = self.written_out(source).filter(|(list, _)| !matches!(list.form, Form::Text(_)))?;
        let (mut rest, mut splices) = (new, Vec::new());
        for (item, slot) in old.iter().zip(slots) {
            let (added, after) =
                rest.split_at(rest.iter().position(|it| SnapshotValue::outline(it) == SnapshotValue::outline(item))?);
            rest = &after[1..];
            if added.is_empty() {
                continue;
            }
            let tree = self.tree(slot.file);
            let (start, line_end) = (Commented::of(tree, slot.span).body.start, render::line_end(tree));
            let gap = if own_line_start(tree, start).is_some() { line_end } else { " " };
            let text = match slot.form {
                Form::Block => render::body_item(last_key(path)?, &Value::tuple(added.to_vec()), line_end)? + gap + gap,
                _ => added.iter().map(|it| Some(render::hcl(it, line_end)? + "," + gap)).collect::<Option<_>>()?,
            };
            splices.push(Splice::insert(slot.file, start, text));
        }
        if !rest.is_empty() {
            splices.extend(self.appending(path, source, rest)?.splices);
        }
        Some(self.option(list, path.clone(), splices))
    }

    fn without(&self, path: &ValuePath, source: &Value, gone: &[bool]) -> Option<EditOption> {
        let (list, slots) = self.written_out(source).filter(|(list, _)| !matches!(list.form, Form::Text(_)))?;
        let doomed = slots.iter().zip(source.members()).zip(gone).filter(|(_, is_gone)| **is_gone);
        let remove = |((slot, item), _): ((&Origin, &Value), _)| {
            let take_out = if slot.form == Form::Block { block_removal } else { removal };
            self.is_spelled_out(item).then(|| take_out(self.tree(slot.file), slot.file, slot.span))?
        };
        Some(self.option(list, path.clone(), doomed.map(remove).collect::<Option<_>>()?))
    }

    fn appending(&self, path: &ValuePath, source: &Value, added: &[Value]) -> Option<EditOption> {
        let written_out = if source.is_typed { None } else { self.written_out(source) };
        let Some((list, slots)) = written_out else {
            let slot = source.slot.filter(|slot| self.expr(*slot).is_some())?;
            let more = render::hcl(&Value::tuple(added.to_vec()), render::line_end(self.tree(slot.file)))?;
            let around = if source.is_set() { "setunion(" } else { "concat(" };
            let splices = self.wrapping(slot, (around.into(), format!(", {more})")));
            return Some(EditOption { rewrites: true, ..self.option(slot, path.clone(), splices) });
        };
        let (tree, last) = (self.tree(list.file), slots.last()?);
        let line_end = render::line_end(tree);
        if last.form == Form::Block {
            let blocks = render::body_item(last_key(path)?, &Value::tuple(added.to_vec()), line_end)?;
            let end = Commented::of(self.tree(last.file), last.span).remark?.end;
            return Some(self.option(
                list,
                path.clone(),
                vec![Splice::insert(last.file, end, format!("{line_end}{line_end}{blocks}"))],
            ));
        }
        let texts = added.iter().map(|item| render::hcl(item, line_end)).collect::<Option<Vec<_>>>()?;
        let has_comma = tree.tokens_from(last.span.end)[0].kind == TokenKind::Comma;
        let splices = match own_line_start(tree, list.span.end - 1) {
            _ if list.form != Form::Expr || self.is_heredoc(*last) => return None,
            Some(closing_line) => {
                let lines: String = texts.iter().map(|text| format!("{text},{line_end}")).collect();
                let comma = (!has_comma).then(|| Splice::insert(list.file, last.span.end, ","));
                comma.into_iter().chain([Splice::insert(list.file, closing_line, lines)]).collect()
            }
            None => vec![Splice::insert(list.file, last.span.end, format!(", {}", texts.join(", ")))],
        };
        Some(self.option(list, path.clone(), splices))
    }
}

impl Commented {
    pub fn of(tree: &Tree, item: Span) -> Self {
        let (mut start, tokens) = (item.start, tree.tokens());
        let mut above = tokens[..tokens.partition_point(|token| token.span.start < item.start)].iter().rev().peekable();
        while let Some(token) = above.next() {
            // A comment that starts with `#` holds its own line end.
            let comment = match token.kind {
                TokenKind::Newline => above.next_if(|it| it.kind == TokenKind::InlineComment),
                kind => kind.is_comment().then_some(token),
            };
            let Some(comment) = comment.filter(|it| own_line_start(tree, it.span.start).is_some()) else { break };
            start = comment.span.start;
        }
        let after = tree.tokens_from(item.end);
        let (end, rest) = match after {
            [comma, rest @ ..] if comma.kind == TokenKind::Comma => (comma.span.end, rest),
            _ => (item.end, after),
        };
        let last = rest.iter().find(|token| token.kind != TokenKind::InlineComment).filter(|it| it.kind.ends_line());
        let line = last.map(|last| tree.text()[..last.span.end as usize].trim_end_matches(['\r', '\n']).len());
        let remark = match line {
            Some(line) if own_line_start(tree, start).is_some() => {
                Some(Span::new(end as usize, line.max(end as usize)))
            }
            _ => None,
        };
        Self { body: Span { start, ..item }, remark }
    }
}
