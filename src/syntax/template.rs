//! Parses templates: read as a flat run, trimmed by strip markers and `<<-`, then nested.

use super::error::fault;
use super::parser::{MAX_NESTING, Parsed, Parser, too_deep};
use super::{TokenKind::*, *};

enum Flat {
    Text(Span),
    Interpolation(Span, Expr),
    If(Span, Box<Expr>),
    For(Span, Box<Loop>),
    /// The keyword `else`, `endif` or `endfor`.
    Keyword(Span),
}

impl Parser<'_> {
    /// The template after `open`, or a whole template file. Returns the span of its last token too.
    pub(super) fn template(&mut self, open: Option<Token>) -> Parsed<(Kind, Span)> {
        let quoted = open.is_some_and(|open| open.kind == OpenQuote);
        let (mut flat, last) = self.flat_parts(quoted, open.is_none())?;
        if open.is_some_and(|open| self.text[open.span.range()].starts_with("<<-")) {
            remove_common_indent(self.text, &mut flat);
        }
        let (parts, stray) = nest(self.text, &mut flat.into_iter(), self.depth, &mut self.open.parts)?;
        match stray {
            Some(keyword) => {
                Err(fault(keyword, format!("`{}` has no directive to close", &self.text[keyword.range()])))
            }
            None => Ok((Kind::Template(Box::new(Template { quoted, parts })), last)),
        }
    }

    fn flat_parts(&mut self, quoted: bool, ends_with_file: bool) -> Parsed<(Vec<Flat>, Span)> {
        let (text, outer_depth) = (self.text, self.depth);
        let (mut flat, mut strip_next) = (Vec::new(), false);
        loop {
            let token = self.bump();
            match token.kind {
                Text if std::mem::take(&mut strip_next) => flat.push(Flat::Text(trim_start(text, token.span, quoted))),
                Text => flat.push(Flat::Text(token.span)),
                OpenInterpolation | OpenDirective => {
                    if let (true, Some(Flat::Text(before))) = (text[token.span.range()].ends_with('~'), flat.last_mut())
                    {
                        *before = trim_end(text, *before, quoted);
                    }
                    let (part, close) = self.nested(false, |parser| parser.sequence(token))?;
                    strip_next = text[close.range()].starts_with('~');
                    // Directives nest later, but what lies inside them is that much deeper already.
                    match &part {
                        Flat::If(..) | Flat::For(..) => self.depth += 1,
                        Flat::Keyword(word) if &text[word.range()] != "else" => {
                            self.depth = self.depth.saturating_sub(1).max(outer_depth);
                        }
                        _ => {}
                    }
                    flat.push(part);
                }
                CloseQuote | CloseHeredoc | End if token.kind != End || ends_with_file => {
                    self.depth = outer_depth;
                    return Ok((flat, token.span));
                }
                _ => return Err(self.unexpected("the end of the string")),
            }
        }
    }

    /// Parses one `${ }` or `%{ }` after its opener, and also returns the span of its closer.
    fn sequence(&mut self, open: Token) -> Parsed<(Flat, Span)> {
        if open.kind == OpenInterpolation {
            let inner = self.expression()?;
            let close = self.expect(CloseSequence, "the `}` of `${`; for a literal `${`, write `$${`")?;
            return Ok((Flat::Interpolation(open.span.to(close), inner), close));
        }
        const KEYWORDS: &str = "`if`, `else`, `endif`, `for` or `endfor`; for a literal `%{`, write `%%{`";
        let keyword = self.expect(Ident, KEYWORDS)?;
        let part = match &self.text[keyword.range()] {
            "if" => Flat::If(keyword, self.expression()?.into()),
            "for" => Flat::For(keyword, self.loop_head()?.into()),
            "else" | "endif" | "endfor" => Flat::Keyword(keyword),
            _ => return Err(fault(keyword, format!("expected {KEYWORDS}"))),
        };
        Ok((part, self.expect(CloseSequence, "the `}` of `%{`")?))
    }
}

fn trim_start(text: &str, span: Span, quoted: bool) -> Span {
    let kept = decoded_chars(&text[span.range()], quoted).find(|(c, _)| !c.is_whitespace());
    Span { start: kept.map_or(span.end, |(_, range)| span.start + range.start as u32), ..span }
}

fn trim_end(text: &str, span: Span, quoted: bool) -> Span {
    let kept = decoded_chars(&text[span.range()], quoted).filter(|(c, _)| !c.is_whitespace()).last();
    Span { end: span.start + kept.map_or(0, |(_, range)| range.end as u32), ..span }
}

/// Removes the indentation that the lines of a `<<-` heredoc share. Blank lines neither count nor change, and a line
/// whose break was stripped is no line of its own.
fn remove_common_indent(text: &str, flat: &mut [Flat]) {
    let (mut indented, mut common, mut at_line_start) = (Vec::new(), usize::MAX, true);
    for part in flat {
        let starts_line = std::mem::take(&mut at_line_start);
        match part {
            Flat::Text(span) => {
                let line = &text[span.range()];
                at_line_start = line.ends_with('\n');
                if starts_line && !(at_line_start && line.trim_start().is_empty()) {
                    common = common.min(line.chars().take_while(|c| c.is_whitespace()).count());
                    indented.push(span);
                }
            }
            _ if starts_line => return,
            _ => {}
        }
    }
    for span in indented {
        span.start += text[span.range()].chars().take(common).map(|c| c.len_utf8() as u32).sum::<u32>();
    }
}

/// Returns the parts up to the next keyword that is not their own, and that keyword. `parts` holds those of the open
/// lists.
fn nest(
    text: &str,
    flat: &mut impl Iterator<Item = Flat>,
    depth: u32,
    parts: &mut Vec<TemplatePart>,
) -> Parsed<(Box<[TemplatePart]>, Option<Span>)> {
    let is = |keyword: Option<Span>, word: &str| keyword.is_some_and(|span| &text[span.range()] == word);
    let first = parts.len();
    while let Some(next) = flat.next() {
        let part = match next {
            Flat::Text(span) => TemplatePart::Text(span),
            Flat::Interpolation(span, inner) => TemplatePart::Interpolation(span, inner),
            Flat::Keyword(keyword) => return Ok((parts.drain(first..).collect(), Some(keyword))),
            Flat::If(open, _) | Flat::For(open, _) if depth >= MAX_NESTING => return Err(too_deep(open)),
            Flat::If(open, condition) => {
                let (then, mut end) = nest(text, flat, depth + 1, parts)?;
                let mut otherwise = Box::default();
                if is(end, "else") {
                    (otherwise, end) = nest(text, flat, depth + 1, parts)?;
                }
                if !is(end, "endif") {
                    return Err(fault(open, "this `if` has no `%{ endif }`"));
                }
                TemplatePart::If { condition, then, otherwise }
            }
            Flat::For(open, head) => {
                let (body, end) = nest(text, flat, depth + 1, parts)?;
                if !is(end, "endfor") {
                    return Err(fault(open, "this `for` has no `%{ endfor }`"));
                }
                TemplatePart::For { head, body }
            }
        };
        parts.push(part);
    }
    Ok((parts.drain(first..).collect(), None))
}
