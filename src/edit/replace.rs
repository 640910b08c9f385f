//! Gives one value another spelling: as a literal, or inside a template.

use super::{EditOption, Editor, Splice, render};
use crate::eval::{Form, Origin, Piece, Recipe, Spelling, Value, ValuePath, json_string};
use crate::packs::Wrap;
use crate::syntax::{Kind, Span};

/// A string that is put together from pieces, as it stands in the source.
struct SourceTemplate<'a> {
    origin: Origin,
    pieces: &'a [Piece],
    /// Whether it is a string inside JSON text, and not an HCL expression.
    in_json: bool,
}

/// Whether `text` starts and ends as a string made of `pieces` must.
fn has_ends_of(pieces: &[Piece], text: &str) -> bool {
    !matches!(pieces.first(), Some(Piece::Text(head, _)) if !text.starts_with(&**head))
        && !matches!(pieces.last(), Some(Piece::Text(tail, _)) if !text.ends_with(&**tail))
}

impl Editor<'_, '_> {
    pub(super) fn respell(&self, path: &ValuePath, source: &Value, old: &Value, new: &Value) -> Vec<EditOption> {
        let Some(origin) = source.origin else { return self.wrap(path, source, old, new) };
        let is_heredoc = self.is_heredoc(origin);
        let mut options = Vec::new();
        match source.recipe.as_deref() {
            // The template has been edited since the plan that `old` comes from.
            Some(Recipe::Pieces(pieces)) if old.as_str().is_some_and(|old| !has_ends_of(pieces, old)) => {
                return options;
            }
            Some(Recipe::Pieces(pieces)) if !self.is_literal(origin) || is_heredoc => {
                let in_json = matches!(origin.form, Form::Text(_));
                let is_inline = in_json || self.expr(origin).is_some_and(|expr| matches!(expr.kind, Kind::Template(_)));
                if is_inline {
                    options.extend(self.respell_template(path, &SourceTemplate { origin, pieces, in_json }, old, new));
                }
            }
            _ if self.is_literal(origin) => {
                options
                    .extend(self.overwrite(origin, new).map(|splice| self.option(origin, path.clone(), vec![splice])));
            }
            _ => {}
        }
        options.extend(self.wrap(path, source, old, new));
        options
    }

    /// Replaces a literal, unless that would lose a comment.
    pub(super) fn overwrite(&self, origin: Origin, new: &Value) -> Option<Splice> {
        let tree = self.tree(origin.file);
        let text = match origin.form {
            Form::Text(spelling) => render::spelled(&render::json(new)?, spelling),
            _ if tree.tokens_in(origin.span).iter().any(|token| token.kind.is_comment()) => return None,
            _ => render::hcl(new, render::line_end(tree))?,
        };
        Some(Splice::new(origin.file, origin.span, text))
    }

    fn respell_template(
        &self,
        path: &ValuePath,
        template: &SourceTemplate,
        old: &Value,
        new: &Value,
    ) -> Vec<EditOption> {
        let in_place =
            |splices, wrap| EditOption { wrap, rewrites: true, ..self.option(template.origin, path.clone(), splices) };
        // Text that stands in the template is edited as it is. Only its holes need a wrap that suits every value.
        let in_text = [Wrap::Lower, Wrap::Upper, Wrap::ToNumber, Wrap::ToBool, Wrap::Split];
        let wrap = in_text.into_iter().find(|wrap| wrap.gives(old, new));
        let is_named = |wrap: &Wrap| self.wraps.contains(wrap);
        if let ([Piece::Hole(hole, Some(at))], true) = (template.pieces, template.in_json) {
            if matches!(wrap, Some(Wrap::ToNumber | Wrap::ToBool)) && wrap.iter().all(is_named) {
                let bare = Splice::new(at.file, template.origin.span, self.tree(at.file).slice(at.span));
                return vec![in_place(vec![bare], wrap)];
            }
            if new.as_str().is_some() && (hole.is_unknown() || hole.same_json(old)) {
                return self.respell(path, hole, old, new);
            }
        }
        let option = match wrap {
            Some(case @ (Wrap::Lower | Wrap::Upper)) => self
                .recase(template, &case, old)
                .filter(|(_, wraps)| !wraps || is_named(&case))
                .map(|(splices, wraps)| in_place(splices, wraps.then_some(case))),
            Some(Wrap::Split) => self.split(template, new).map(|splice| in_place(vec![splice], None)),
            _ => old
                .as_str()
                .zip(new.as_str())
                .and_then(|(old, new)| self.edit_ends(template, old, new))
                .map(|splice| in_place(vec![splice], None)),
        };
        Vec::from_iter(option)
    }

    fn piece_text(&self, template: &SourceTemplate, text: &str, at: Origin) -> Option<Splice> {
        let Form::Text(spelling) = at.form else { return None };
        let text = if template.in_json { render::without_quotes(&json_string(text)) } else { text.into() };
        Some(Splice::new(at.file, at.span, render::spelled(&text, spelling)))
    }

    /// Edits the text and wraps the holes that need it, and says whether it wrapped any.
    fn recase(&self, template: &SourceTemplate, case: &Wrap, old: &Value) -> Option<(Vec<Splice>, bool)> {
        let recased = |text: &str| Some(case.apply(&Value::string(text))?.to_text()?.to_string());
        let count_changed =
            |text: &str| text.chars().zip(recased(text).unwrap_or_default().chars()).filter(|(a, b)| a != b).count();
        let known_text = |piece: &Piece| match piece {
            Piece::Text(text, _) => Some(text.clone()),
            Piece::Hole(value, _) => value.to_text(),
        };
        let explained: usize = template.pieces.iter().filter_map(known_text).map(|text| count_changed(&text)).sum();
        let is_unexplained = explained < count_changed(old.as_str()?);
        let (mut splices, mut wraps) = (Vec::new(), false);
        for piece in template
            .pieces
            .iter()
            .filter(|piece| known_text(piece).map_or(is_unexplained, |text| count_changed(&text) > 0))
        {
            match piece {
                Piece::Text(text, at) => splices.push(self.piece_text(template, &recased(text)?, *at)?),
                Piece::Hole(value, at) => {
                    splices.extend(self.wrapping(at.and(value.slot)?, case.around()));
                    wraps = true;
                }
            }
        }
        Some((splices, wraps))
    }

    /// `"a,${b}"` as `["a", "${b}"]`, where every comma is in the text.
    fn split(&self, template: &SourceTemplate, new: &Value) -> Option<Splice> {
        let (tree, origin) = (self.tree(template.origin.file), template.origin);
        let quote = if let Form::Text(spelling) = origin.form { render::spelled("\"", spelling) } else { "\"".into() };
        let (mut inside, mut elements) = (String::new(), 1);
        for piece in template.pieces {
            match piece {
                Piece::Text(text, at) => {
                    elements += text.matches(',').count();
                    inside += &tree.slice(at.span).replace(',', &format!("{quote}, {quote}"));
                }
                Piece::Hole(_, at) => inside += tree.slice(at.as_ref()?.span),
            }
        }
        let is_sound = elements == new.items()?.len() && tree.slice(origin.span).starts_with(&quote);
        is_sound.then(|| Splice::new(origin.file, origin.span, format!("[{quote}{inside}{quote}]")))
    }

    /// Makes a change that lies wholly before the first hole or after the last.
    fn edit_ends(&self, template: &SourceTemplate, old: &str, new: &str) -> Option<Splice> {
        let text_beside = |piece: &Piece, at_end: bool| match piece {
            Piece::Text(text, at) => Some((text.to_string(), *at)),
            Piece::Hole(_, at) => at.map(|at| {
                (String::new(), Origin { span: Span::empty(if at_end { at.span.end } else { at.span.start }), ..at })
            }),
        };
        let ((head, head_at), (tail, tail_at)) =
            (text_beside(template.pieces.first()?, false)?, text_beside(template.pieces.last()?, true)?);
        // Digits added beside a hole would make another number of it, by a coincidence of this value.
        let is_apart = |old_end: Option<char>, new_end: Option<char>| {
            old_end == new_end || !new_end.is_some_and(|c| c.is_ascii_digit())
        };
        let is_heredoc = !template.in_json && tail_at.form == Form::Text(Spelling::Heredoc);
        match old.strip_suffix(&tail).and_then(|kept| new.strip_prefix(kept)) {
            Some(new_tail)
                if is_apart(tail.chars().next(), new_tail.chars().next())
                    && (!is_heredoc || new_tail.ends_with('\n')) =>
            {
                self.piece_text(template, new_tail, tail_at)
            }
            _ => {
                let new_head = new.strip_suffix(old.strip_prefix(&head)?)?;
                if is_heredoc || !is_apart(head.chars().last(), new_head.chars().last()) {
                    return None;
                }
                self.piece_text(template, new_head, head_at)
            }
        }
    }
}
