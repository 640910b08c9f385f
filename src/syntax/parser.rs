//! Tokens to bodies and expressions, by recursive descent. Stops at the first error.

use std::collections::HashSet;

use super::error::{Fault, fault};
use super::{TokenKind::*, *};

/// The deepest nesting of blocks, expressions and directives. It bounds every recursion over a tree.
pub(super) const MAX_NESTING: u32 = 256;

pub(super) type Parsed<T> = Result<T, Fault>;

pub(super) struct Parser<'a> {
    pub text: &'a str,
    tokens: &'a [Token],
    at: usize,
    /// Whether line ends count here. They separate in bodies and objects, and are blanks inside brackets.
    newlines_count: bool,
    pub depth: u32,
    /// The name of each function that is called, without its namespace.
    pub called: Vec<Span>,
    pub open: OpenLists,
}

/// The members of the lists that are being read, the innermost last. A finished list is moved off at its exact length,
/// since most are short and room to grow would be most of a tree.
#[derive(Default)]
pub(super) struct OpenLists {
    items: Vec<Item>,
    labels: Vec<Span>,
    steps: Vec<Step>,
    elements: Vec<Expr>,
    members: Vec<ObjectItem>,
    pub parts: Vec<TemplatePart>,
}

impl<'a> Parser<'a> {
    pub fn new(text: &'a str, tokens: &'a [Token]) -> Self {
        Self { text, tokens, at: 0, newlines_count: true, depth: 0, called: Vec::new(), open: OpenLists::default() }
    }

    /// Whether the parser stands on the lexer's `Invalid` token, whose own fault says more.
    pub fn is_at_invalid(&self) -> bool {
        self.tokens[self.at].kind == Invalid
    }

    pub fn file(&mut self) -> Parsed<Body> {
        self.body(None)
    }

    pub fn lone_expression(&mut self) -> Parsed<Expr> {
        self.newlines_count = false;
        let expr = self.expression()?;
        self.expect(End, "the end of the expression")?;
        Ok(expr)
    }

    /// The next token that counts. It skips for good, so call it only in the mode that will read the token.
    #[inline]
    pub fn peek(&mut self) -> Token {
        loop {
            let token = self.tokens[self.at];
            match token.kind {
                InlineComment => {}
                Newline | LineComment if !self.newlines_count => {}
                LineComment => return Token { kind: Newline, ..token },
                _ => return token,
            }
            self.at += 1;
        }
    }

    pub fn bump(&mut self) -> Token {
        let token = self.peek();
        self.at += usize::from(!matches!(token.kind, End | Invalid));
        token
    }

    #[inline]
    fn eat(&mut self, kind: TokenKind) -> Option<Span> {
        let token = self.peek();
        self.at += usize::from(token.kind == kind && kind != End);
        (token.kind == kind).then_some(token.span)
    }

    #[inline]
    pub fn expect(&mut self, kind: TokenKind, wanted: &str) -> Parsed<Span> {
        self.eat(kind).ok_or_else(|| self.unexpected(wanted))
    }

    fn eat_keyword(&mut self, keyword: &str) -> bool {
        let token = self.peek();
        let found = token.kind == Ident && &self.text[token.span.range()] == keyword;
        self.at += usize::from(found);
        found
    }

    #[cold]
    pub fn unexpected(&mut self, wanted: &str) -> Fault {
        let token = self.peek();
        let (span, found) = match token.kind {
            End => (token.span, "the end of the file".into()),
            Newline => (Span::empty(token.span.start), "the end of the line".into()),
            OpenQuote | OpenHeredoc | Text => (token.span, "a string".into()),
            Ident => (token.span, "a name".into()),
            Number => (token.span, "a number".into()),
            _ => (token.span, format!("`{}`", &self.text[token.span.range()])),
        };
        fault(span, format!("expected {wanted}, found {found}"))
    }

    /// Runs `parse` one level deeper, with line ends counting or not.
    pub fn nested<T>(&mut self, newlines_count: bool, parse: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        if self.depth >= MAX_NESTING {
            return Err(too_deep(self.tokens[self.at].span));
        }
        let outer = std::mem::replace(&mut self.newlines_count, newlines_count);
        self.depth += 1;
        let parsed = parse(self);
        self.depth -= 1;
        self.newlines_count = outer;
        parsed
    }

    /// Parses the items up to the `}` that matches `open`, which is left unread, or else to the end of the file.
    fn body(&mut self, open: Option<Span>) -> Parsed<Body> {
        let first = self.open.items.len();
        loop {
            match (self.peek().kind, open) {
                (Newline, _) => self.at += 1,
                (CloseBrace, Some(_)) | (End, None) => break,
                (End, Some(open)) => return Err(fault(open, "this block has no closing `}`")),
                _ => {
                    let item = self.item()?;
                    self.open.items.push(item);
                    if self.peek().kind != End {
                        self.expect(Newline, "the end of the line")?;
                    }
                }
            }
        }
        let body = Body { items: self.open.items.drain(first..).collect() };
        match self.repeated_attribute(&body) {
            Some(name) => Err(fault(name, format!("`{}` is already set in this block", &self.text[name.range()]))),
            None => Ok(body),
        }
    }

    fn repeated_attribute(&self, body: &Body) -> Option<Span> {
        let text_of = |attribute: &AttributeSyntax| &self.text.as_bytes()[attribute.name.range()];
        let repeated = if body.items.len() <= 24 {
            let mut indexed = body.attributes().enumerate();
            indexed.find(|(index, a)| body.attributes().take(*index).any(|b| text_of(a) == text_of(b))).map(|(_, a)| a)
        } else {
            let mut seen = HashSet::new();
            body.attributes().find(|attribute| !seen.insert(text_of(attribute)))
        };
        repeated.map(|attribute| attribute.name)
    }

    fn item(&mut self) -> Parsed<Item> {
        let name = self.expect(Ident, "an argument or a block")?;
        if self.eat(Assign).is_some() {
            return Ok(Item::Attribute(AttributeSyntax { name, value: self.expression()? }));
        }
        let open = loop {
            let label = match self.peek().kind {
                OpenBrace => break self.bump().span,
                Ident => self.bump().span,
                OpenQuote => {
                    let open = self.bump().span;
                    self.eat(Text);
                    open.to(self.expect(CloseQuote, "a label of plain text")?)
                }
                _ if self.open.labels.is_empty() => return Err(self.unexpected("`=` or a block's `{`")),
                _ => return Err(self.unexpected("a label or `{`")),
            };
            self.open.labels.push(label);
        };
        let labels = self.open.labels.drain(..).collect();
        let body = self.nested(true, |parser| match parser.peek().kind {
            Newline | CloseBrace | End => parser.body(Some(open)),
            _ => parser.one_line_body(),
        })?;
        let close = self.expect(CloseBrace, "`}` after the one argument of a one-line block")?;
        Ok(Item::Block(BlockSyntax { name, labels, braces: open.to(close), body }))
    }

    fn one_line_body(&mut self) -> Parsed<Body> {
        let name = self.expect(Ident, "an argument or the end of the line")?;
        self.expect(Assign, "`=`, as a one-line block holds one argument and no block")?;
        Ok(Body { items: vec![Item::Attribute(AttributeSyntax { name, value: self.expression()? })] })
    }

    pub fn expression(&mut self) -> Parsed<Expr> {
        let condition = self.operations(1)?;
        if self.eat(Question).is_none() {
            return Ok(condition);
        }
        self.nested(self.newlines_count, |parser| {
            let then = parser.expression()?;
            parser.expect(Colon, "the `:` of a conditional")?;
            let otherwise = parser.expression()?;
            let span = condition.span.to(otherwise.span);
            Ok(Expr { kind: Kind::Conditional(Box::new([condition, then, otherwise])), span })
        })
    }

    #[inline]
    fn operations(&mut self, lowest: u8) -> Parsed<Expr> {
        let first = self.operand()?;
        if binary_op(self.peek().kind).is_some() { self.operations_after(first, lowest) } else { Ok(first) }
    }

    fn operations_after(&mut self, first: Expr, lowest: u8) -> Parsed<Expr> {
        let mut rest = Vec::new();
        while let Some(op) = binary_op(self.peek().kind).filter(|op| op.precedence() >= lowest) {
            self.at += 1;
            rest.push((op, self.nested(self.newlines_count, |parser| parser.operations(op.precedence() + 1))?));
        }
        Ok(match rest.last() {
            None => first,
            Some((_, last)) => {
                Expr { span: first.span.to(last.span), kind: Kind::Binary(Box::new(first), rest.into()) }
            }
        })
    }

    #[inline]
    fn operand(&mut self) -> Parsed<Expr> {
        let base = self.term()?;
        if matches!(self.peek().kind, Dot | OpenBracket) { self.traversal(base) } else { Ok(base) }
    }

    fn traversal(&mut self, base: Expr) -> Parsed<Expr> {
        let (first, mut span) = (self.open.steps.len(), base.span);
        let (mut in_attr_splat, mut splats) = (false, 0);
        loop {
            let (step, last) = match self.peek().kind {
                Dot => self.dot_step(in_attr_splat)?,
                OpenBracket => self.bracket_step()?,
                _ => break,
            };
            match step {
                Step::AttrSplat => in_attr_splat = true,
                Step::Index(_) | Step::FullSplat => in_attr_splat = false,
                Step::Attr(_) | Step::LegacyIndex(_) => {}
            }
            splats += u32::from(matches!(step, Step::FullSplat));
            if self.depth + splats > MAX_NESTING {
                return Err(too_deep(last));
            }
            self.open.steps.push(step);
            span = span.to(last);
        }
        Ok(Expr { kind: Kind::Traversal(Box::new(base), self.open.steps.drain(first..).collect()), span })
    }

    fn dot_step(&mut self, in_attr_splat: bool) -> Parsed<(Step, Span)> {
        self.at += 1;
        let Token { kind, span } = self.peek();
        let step = match kind {
            Ident => Step::Attr(span),
            Number if self.text[span.range()].contains('.') => {
                return Err(fault(span, "two legacy indexes in a row read as one number; write `[0][1]`"));
            }
            Number => Step::LegacyIndex(span),
            Star if in_attr_splat => return Err(fault(span, "`.*` cannot stand inside another `.*`; write `[*]`")),
            Star => Step::AttrSplat,
            _ => return Err(self.unexpected("an attribute name")),
        };
        self.at += 1;
        Ok((step, span))
    }

    fn bracket_step(&mut self) -> Parsed<(Step, Span)> {
        self.at += 1;
        if self.eat(Star).is_some() {
            return Ok((Step::FullSplat, self.expect(CloseBracket, "the `]` of `[*]`")?));
        }
        self.nested(false, |parser| Ok((Step::Index(parser.expression()?.into()), parser.expect(CloseBracket, "`]`")?)))
    }

    fn term(&mut self) -> Parsed<Expr> {
        let first = self.peek();
        if !matches!(
            first.kind,
            Number | Ident | OpenQuote | OpenHeredoc | Minus | Bang | OpenParen | OpenBracket | OpenBrace
        ) {
            return Err(self.unexpected("an expression"));
        }
        self.at += 1;
        let (kind, last) = match first.kind {
            Number => (Kind::Number, first.span),
            Ident if matches!(self.peek().kind, OpenParen | DoubleColon) => self.call(first.span)?,
            Ident => match &self.text[first.span.range()] {
                "true" => (Kind::Bool(true), first.span),
                "false" => (Kind::Bool(false), first.span),
                "null" => (Kind::Null, first.span),
                _ => (Kind::Variable, first.span),
            },
            OpenQuote | OpenHeredoc => self.string(first)?,
            Minus | Bang => {
                let inner = self.nested(self.newlines_count, Self::operand)?;
                let (op, last) = (if first.kind == Minus { UnaryOp::Negate } else { UnaryOp::Not }, inner.span);
                (Kind::Unary(op, Box::new(inner)), last)
            }
            OpenParen => self.nested(false, |parser| {
                Ok((Kind::Parens(Box::new(parser.expression()?)), parser.expect(CloseParen, "`)`")?))
            })?,
            OpenBracket => self.nested(false, Self::tuple)?,
            _ => self.nested(false, Self::object)?,
        };
        Ok(Expr { kind, span: first.span.to(last) })
    }

    fn string(&mut self, open: Token) -> Parsed<(Kind, Span)> {
        let after_text = self.at + usize::from(self.tokens[self.at].kind == Text);
        if open.kind == OpenQuote && self.tokens[after_text].kind == CloseQuote {
            self.at = after_text + 1;
            return Ok((Kind::String, self.tokens[after_text].span));
        }
        self.template(Some(open))
    }

    fn call(&mut self, mut name: Span) -> Parsed<(Kind, Span)> {
        let mut last = name;
        while self.eat(DoubleColon).is_some() {
            last = self.expect(Ident, "a function name")?;
        }
        self.called.push(last);
        name = name.to(last);
        self.expect(OpenParen, "the `(` of a function call")?;
        self.nested(false, |parser| {
            let args = parser.comma_list(CloseParen)?;
            let expands = parser.eat(Ellipsis).is_some();
            let close = parser.expect(CloseParen, if expands { "`)` after `...`" } else { "`,` or `)`" })?;
            Ok((Kind::Call(Box::new(Call { name, args, expands })), close))
        })
    }

    fn comma_list(&mut self, close: TokenKind) -> Parsed<Box<[Expr]>> {
        let first = self.open.elements.len();
        while self.peek().kind != close {
            let element = self.expression()?;
            self.open.elements.push(element);
            if self.eat(Comma).is_none() {
                break;
            }
        }
        Ok(self.open.elements.drain(first..).collect())
    }

    fn tuple(&mut self) -> Parsed<(Kind, Span)> {
        if self.eat_keyword("for") {
            return self.for_expression(CloseBracket);
        }
        let elements = self.comma_list(CloseBracket)?;
        Ok((Kind::Tuple(elements), self.expect(CloseBracket, "`,` or `]`")?))
    }

    fn object(&mut self) -> Parsed<(Kind, Span)> {
        if self.eat_keyword("for") {
            return self.for_expression(CloseBrace);
        }
        self.newlines_count = true;
        let first = self.open.members.len();
        loop {
            while self.eat(Newline).is_some() {}
            if let Some(close) = self.eat(CloseBrace) {
                return Ok((Kind::Object(self.open.members.drain(first..).collect()), close));
            }
            let key = self.expression()?;
            if self.eat(Colon).is_none() {
                self.expect(Assign, "`=` or `:` after the key")?;
            }
            let value = self.expression()?;
            self.open.members.push(ObjectItem { key, value });
            match self.peek().kind {
                Comma | Newline => self.at += 1,
                CloseBrace => {}
                _ => return Err(self.unexpected("`,`, `}` or the end of the line")),
            }
        }
    }

    /// Parses what follows the keyword `for`, up to the end of the collection.
    pub fn loop_head(&mut self) -> Parsed<Loop> {
        let (mut key_name, mut value_name) = (None, self.expect(Ident, "a variable name after `for`")?);
        if self.eat(Comma).is_some() {
            (key_name, value_name) = (Some(value_name), self.expect(Ident, "a variable name after `,`")?);
        }
        if !self.eat_keyword("in") {
            return Err(self.unexpected("`in`"));
        }
        Ok(Loop { key_name, value_name, collection: self.expression()? })
    }

    fn for_expression(&mut self, close: TokenKind) -> Parsed<(Kind, Span)> {
        let head = self.loop_head()?;
        self.expect(Colon, "`:` after the collection")?;
        let (mut key, mut value, mut grouped) = (None, self.expression()?, false);
        if close == CloseBrace {
            self.expect(Arrow, "`=>`, as `{ for }` needs a key and a value")?;
            key = Some(std::mem::replace(&mut value, self.expression()?));
            grouped = self.eat(Ellipsis).is_some();
        }
        let condition = if self.eat_keyword("if") { Some(self.expression()?) } else { None };
        let last = self.expect(close, if close == CloseBrace { "`if` or `}`" } else { "`if` or `]`" })?;
        Ok((Kind::For(Box::new(For { head, key, value, grouped, condition })), last))
    }
}

pub(super) fn too_deep(span: Span) -> Fault {
    fault(span, format!("this is nested more than {MAX_NESTING} levels deep, which is past tfcanon's limit"))
}

fn binary_op(kind: TokenKind) -> Option<BinaryOp> {
    Some(match kind {
        Or => BinaryOp::Or,
        And => BinaryOp::And,
        Equal => BinaryOp::Equal,
        NotEqual => BinaryOp::NotEqual,
        Less => BinaryOp::Less,
        LessEqual => BinaryOp::LessEqual,
        Greater => BinaryOp::Greater,
        GreaterEqual => BinaryOp::GreaterEqual,
        Plus => BinaryOp::Add,
        Minus => BinaryOp::Subtract,
        Star => BinaryOp::Multiply,
        Slash => BinaryOp::Divide,
        Percent => BinaryOp::Modulo,
        _ => return None,
    })
}
