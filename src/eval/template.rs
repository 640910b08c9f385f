//! Templates to strings that remember their pieces.

use super::*;
use crate::syntax::{Template, TemplatePart};

impl Evaluator<'_> {
    pub(super) fn template(&self, template: &Template, scope: &Scope) -> Evaluated {
        match template.sole_interpolation() {
            Some(inner) => self.eval(inner, scope),
            None => self.parts(&template.parts, template.quoted, scope),
        }
    }

    fn parts(&self, parts: &[TemplatePart], quoted: bool, scope: &Scope) -> Evaluated {
        let form = Form::Text(if quoted { Spelling::Quoted } else { Spelling::Heredoc });
        let piece = |part: &TemplatePart| {
            Ok(match part {
                TemplatePart::Text(span) => {
                    Piece::Text(self.tree().template_text(*span, quoted).into(), Origin { form, ..self.origin(*span) })
                }
                TemplatePart::Interpolation(span, inner) => {
                    let value = self.eval(inner, scope)?.in_slot(self.origin(inner.span));
                    Piece::Hole(value, Some(Origin { form, ..self.origin(*span) }))
                }
                _ => Piece::Hole(self.directive(part, quoted, scope)?, None),
            })
        };
        let joined =
            self.host.budget().within(|| self.join(parts.iter().map(piece).collect::<Result<_, EvalError>>()?));
        joined.unwrap_or_else(|| Ok(Value::unknown()))
    }

    fn directive(&self, part: &TemplatePart, quoted: bool, scope: &Scope) -> Evaluated {
        let known = match part {
            TemplatePart::If { condition, then, otherwise } => {
                let condition = self.eval(condition, scope)?;
                match operators::truth(&condition)? {
                    Some(truth) => {
                        let (taken, passed) = if truth { (then, otherwise) } else { (otherwise, then) };
                        let unread = self.marks_within_parts(passed, scope).watched();
                        Some(self.parts(taken, quoted, scope)?.marked(&condition.marks).marked(&unread))
                    }
                    None => None,
                }
            }
            TemplatePart::For { head, body } => match self.turns(head, scope)? {
                (collection, Some(turns)) if turns.is_empty() => {
                    let unread = self.marks_within_parts(body, &self.inside_loop(head, scope)).watched();
                    Some(Value::string("").marked(&collection.marks).marked(&unread))
                }
                (collection, Some(turns)) => {
                    let texts = turns.iter().map(|turn| Ok(Piece::Hole(self.parts(body, quoted, turn)?, None)));
                    Some(self.join(texts.collect::<Result<_, EvalError>>()?)?.marked(&collection.marks))
                }
                _ => None,
            },
            TemplatePart::Text(_) | TemplatePart::Interpolation(..) => None,
        };
        Ok(known
            .unwrap_or_else(|| Value::unknown().marked(&self.marks_within_parts(std::slice::from_ref(part), scope))))
    }

    fn join(&self, pieces: Vec<Piece>) -> Evaluated {
        let (mut joined, mut holes, mut known) = (String::new(), Vec::new(), true);
        for piece in &pieces {
            let text = match piece {
                Piece::Text(text, _) => Some(text.clone()),
                Piece::Hole(value, _) => {
                    holes.push(value);
                    if value.to_text().is_none() && !value.is_unknown() {
                        return fail("only a string, number or bool can stand inside a template");
                    }
                    value.to_text()
                }
            };
            match text.filter(|text| self.host.budget().spend(1 + text.len() as u64 / 16)) {
                Some(text) => joined.push_str(&text),
                None => known = false,
            }
        }
        let marks = Value::marks_of(holes);
        let value = if known { Value::string(&joined) } else { Value::unknown() };
        Ok(value.marked(&marks).made_of(Recipe::Pieces(pieces)))
    }
}
