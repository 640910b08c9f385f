//! Text to tokens. No recursion: templates nest on an explicit stack.

use super::TokenKind::*;
use super::error::{Fault, fault};
use super::strings::{continues_identifier, escape_at, starts_identifier};
use super::{Span, Token, TokenKind, content_start};

/// The tokens, closed by `End`, or by `Invalid` together with the reason.
pub struct Lexed {
    pub tokens: Vec<Token>,
    pub fault: Option<Fault>,
}

#[derive(Clone, Copy)]
enum Mode<'a> {
    /// Expressions and bodies, with the number of `{` that are open.
    Code {
        braces: u32,
    },
    Quoted {
        open: usize,
    },
    Heredoc {
        marker: &'a str,
        open: Span,
    },
    /// A template file, which only its end closes.
    Bare,
}

pub fn lex_code(text: &str) -> Lexed {
    lex(text, content_start(text), Mode::Code { braces: 0 })
}

pub fn lex_template(text: &str) -> Lexed {
    lex(text, content_start(text), Mode::Bare)
}

fn lex<'a>(text: &'a str, at: usize, mode: Mode<'a>) -> Lexed {
    let tokens = Vec::with_capacity(text.len() / 5 + 8);
    let mut lexer = Lexer { text, bytes: text.as_bytes(), at, tokens, mode, outer: Vec::new() };
    let fault = lexer.run().err();
    let kind = if fault.is_some() { Invalid } else { End };
    lexer.tokens.push(Token { kind, span: Span::new(lexer.at, lexer.at) });
    Lexed { tokens: lexer.tokens, fault }
}

const fn byte_set(members: &[u8]) -> [bool; 256] {
    let mut set = [false; 256];
    let mut index = 0;
    while index < members.len() {
        set[members[index] as usize] = true;
        index += 1;
    }
    set
}

const NAME_BYTES: [bool; 256] = byte_set(b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-");
const ENDS_PLAIN_TEXT: [bool; 256] = byte_set(b"\"\\$%\r\n");

struct Lexer<'a> {
    text: &'a str,
    bytes: &'a [u8],
    at: usize,
    tokens: Vec<Token>,
    mode: Mode<'a>,
    outer: Vec<Mode<'a>>,
}

impl<'a> Lexer<'a> {
    fn run(&mut self) -> Result<(), Fault> {
        while self.at < self.bytes.len() {
            let mode = self.mode;
            match mode {
                Mode::Code { .. } => self.code()?,
                Mode::Heredoc { marker, .. } if self.close_heredoc(marker) => {}
                _ => self.template()?,
            }
        }
        match self.mode {
            Mode::Quoted { open } => Err(fault(Span::new(open, open + 1), "this string has no closing quote")),
            Mode::Heredoc { marker, open } => Err(fault(
                open,
                format!("this heredoc is not closed: `{marker}` must stand alone on a line, with a line end after it"),
            )),
            _ => Ok(()),
        }
    }

    fn byte(&self, at: usize) -> u8 {
        self.bytes.get(at).copied().unwrap_or(0)
    }

    fn emit(&mut self, kind: TokenKind, end: usize) {
        self.tokens.push(Token { kind, span: Span::new(self.at, end) });
        self.at = end;
    }

    fn enter(&mut self, mode: Mode<'a>) {
        self.outer.push(std::mem::replace(&mut self.mode, mode));
    }

    fn leave(&mut self) {
        if let Some(outer) = self.outer.pop() {
            self.mode = outer;
        }
    }

    /// Lexes until the mode changes or the text ends.
    fn code(&mut self) -> Result<(), Fault> {
        loop {
            let at = self.run_end(self.at, |byte| matches!(byte, b' ' | b'\t'));
            self.at = at;
            let Some(&first) = self.bytes.get(at) else { return Ok(()) };
            let (kind, len) = match (first, self.byte(at + 1)) {
                (b'a'..=b'z' | b'A'..=b'Z' | b'_', _) => (Ident, self.name_end(at) - at),
                (b'\n', _) => (Newline, 1),
                (b'\r', b'\n') => (Newline, 2),
                (b'0'..=b'9', _) => (Number, self.number_end()? - at),
                (b'#', _) | (b'/', b'/') => match memchr::memchr(b'\n', &self.bytes[at..]) {
                    Some(found) => (LineComment, found + 1),
                    None => (InlineComment, self.bytes.len() - at),
                },
                (b'/', b'*') => match memchr::memmem::find(&self.bytes[at + 2..], b"*/") {
                    Some(found) => (InlineComment, found + 4),
                    None => return Err(fault(Span::new(at, at + 2), "this comment has no closing `*/`")),
                },
                (b'"', _) => {
                    self.emit(OpenQuote, at + 1);
                    // Most strings are plain text, and need no change of mode.
                    let end = self.run_end(at + 1, |byte| !ENDS_PLAIN_TEXT[byte as usize]);
                    if self.byte(end) != b'"' {
                        self.enter(Mode::Quoted { open: at });
                        return Ok(());
                    }
                    if end > self.at {
                        self.emit(Text, end);
                    }
                    self.emit(CloseQuote, end + 1);
                    continue;
                }
                (b'<', b'<') => return self.open_heredoc(),
                (b'}', _) | (b'~', b'}') if matches!(self.mode, Mode::Code { braces: 0 }) && !self.outer.is_empty() => {
                    self.emit(CloseSequence, at + 1 + usize::from(first == b'~'));
                    self.leave();
                    return Ok(());
                }
                (b'{' | b'}', _) => (self.brace(first == b'{'), 1),
                (b'=', b'=') => (Equal, 2),
                (b'=', b'>') => (Arrow, 2),
                (b'=', _) => (Assign, 1),
                (b'.', b'.') if self.byte(at + 2) == b'.' => (Ellipsis, 3),
                (b'.', _) => (Dot, 1),
                (b',', _) => (Comma, 1),
                (b'[', _) => (OpenBracket, 1),
                (b']', _) => (CloseBracket, 1),
                (b'(', _) => (OpenParen, 1),
                (b')', _) => (CloseParen, 1),
                (b':', b':') => (DoubleColon, 2),
                (b':', _) => (Colon, 1),
                (b'?', _) => (Question, 1),
                (b'!', b'=') => (NotEqual, 2),
                (b'!', _) => (Bang, 1),
                (b'<', b'=') => (LessEqual, 2),
                (b'<', _) => (Less, 1),
                (b'>', b'=') => (GreaterEqual, 2),
                (b'>', _) => (Greater, 1),
                (b'&', b'&') => (And, 2),
                (b'|', b'|') => (Or, 2),
                (b'+', _) => (Plus, 1),
                (b'-', _) => (Minus, 1),
                (b'*', _) => (Star, 1),
                (b'/', _) => (Slash, 1),
                (b'%', _) => (Percent, 1),
                _ if self.text[at..].starts_with(starts_identifier) => (Ident, self.name_end(at) - at),
                _ => return Err(self.stray_character(at)),
            };
            self.emit(kind, at + len);
        }
    }

    fn brace(&mut self, opens: bool) -> TokenKind {
        if let Mode::Code { braces } = &mut self.mode {
            *braces = if opens { *braces + 1 } else { braces.saturating_sub(1) };
        }
        if opens { OpenBrace } else { CloseBrace }
    }

    fn run_end(&self, at: usize, belongs: impl Fn(u8) -> bool) -> usize {
        self.bytes[at..].iter().position(|&byte| !belongs(byte)).map_or(self.bytes.len(), |length| at + length)
    }

    #[inline]
    fn name_end(&self, at: usize) -> usize {
        let at = self.run_end(at, |byte| NAME_BYTES[byte as usize]);
        if self.byte(at).is_ascii() {
            return at;
        }
        let rest = &self.text[at..];
        at + rest.find(|c| !continues_identifier(c)).unwrap_or(rest.len())
    }

    /// Returns the end of a number. HCL takes the longest run of digits, dots and exponents, and then asks whether it
    /// is a number.
    fn number_end(&self) -> Result<usize, Fault> {
        let (mut at, mut end) = (self.at, self.at);
        loop {
            at += match (self.byte(at), self.byte(at + 1), self.byte(at + 2)) {
                (b'.', ..) => {
                    at += 1;
                    continue;
                }
                (b'0'..=b'9', ..) => 1,
                (b'e' | b'E', b'0'..=b'9', _) => 2,
                (b'e' | b'E', b'+' | b'-', b'0'..=b'9') => 3,
                _ => break,
            };
            end = at;
        }
        let literal = &self.text[self.at..end];
        let (digits, exponent) = literal.split_once(['e', 'E']).unwrap_or((literal, "0"));
        let is_zero = || digits.bytes().all(|b| matches!(b, b'0' | b'.'));
        let exponent_fits = exponent.parse::<i32>().is_ok() || (exponent.parse::<i64>().is_ok() && is_zero());
        if exponent_fits && digits.bytes().filter(|&b| b == b'.').count() <= 1 {
            Ok(end)
        } else {
            Err(fault(Span::new(self.at, end), "this is not a valid number"))
        }
    }

    fn open_heredoc(&mut self) -> Result<(), Fault> {
        let name = self.at + 2 + usize::from(self.byte(self.at + 2) == b'-');
        let end = if self.text[name..].starts_with(starts_identifier) { self.name_end(name) } else { name };
        let line_feed = end + usize::from(self.byte(end) == b'\r');
        let open = Span::new(self.at, end);
        if end == name || self.byte(line_feed) != b'\n' {
            if end > name
                && self.text[end..].trim_start_matches([' ', '\t']).starts_with(['\r', '\n'])
                && self.byte(end) != b'\r'
            {
                return Err(fault(open, "blanks follow this heredoc marker; delete them, as the line must end here"));
            }
            return Err(fault(open, "a heredoc starts with `<<NAME` or `<<-NAME`, and then the line must end"));
        }
        self.emit(OpenHeredoc, line_feed + 1);
        self.enter(Mode::Heredoc { marker: &self.text[name..end], open });
        Ok(())
    }

    fn close_heredoc(&mut self, marker: &str) -> bool {
        if self.byte(self.at - 1) != b'\n' {
            return false;
        }
        let is_blank = |c: char| c.is_whitespace() && c != '\n' && c != '\r';
        let Some(after) = self.text[self.at..].trim_start_matches(is_blank).strip_prefix(marker) else {
            return false;
        };
        let after = after.trim_start_matches(is_blank);
        let closes = after.starts_with('\n') || after.starts_with("\r\n");
        if closes {
            self.emit(CloseHeredoc, self.text.len() - after.len());
            self.leave();
        }
        closes
    }

    /// Lexes one run of text and the quote or sequence opener after it.
    fn template(&mut self) -> Result<(), Fault> {
        let end = self.text_end()?;
        if end > self.at {
            self.emit(Text, end);
            if self.byte(end - 1) == b'\n' {
                return Ok(());
            }
        }
        match self.bytes.get(end) {
            None => {}
            Some(b'"') => {
                self.emit(CloseQuote, end + 1);
                self.leave();
            }
            Some(&opener) => {
                let kind = if opener == b'$' { OpenInterpolation } else { OpenDirective };
                self.emit(kind, end + 2 + usize::from(self.byte(end + 2) == b'~'));
                self.enter(Mode::Code { braces: 0 });
            }
        }
        Ok(())
    }

    fn text_end(&self) -> Result<usize, Fault> {
        let quoted = matches!(self.mode, Mode::Quoted { .. });
        let mut at = self.at;
        loop {
            let rest = &self.bytes[at..];
            let Some(found) = rest.iter().position(|&b| ENDS_PLAIN_TEXT[b as usize]) else {
                return Ok(self.bytes.len());
            };
            at += found;
            at += match &self.bytes[at..] {
                [b'"', ..] if quoted => return Ok(at),
                [b'$' | b'%', b'{', ..] => return Ok(at),
                [b'$', b'$', b'{', ..] | [b'%', b'%', b'{', ..] => 3,
                [b'\\', ..] if quoted => escape_at(&self.text[at..]).ok_or_else(|| bad_escape(at))?.1,
                [b'\n', ..] | [b'\r', b'\n', ..] if quoted => {
                    let message = "a quoted string must close on its line; write `\\n`, or use a heredoc";
                    return Err(fault(Span::new(at, at), message));
                }
                [b'\n', ..] => return Ok(at + 1),
                [b'\r', b'\n', ..] => return Ok(at + 2),
                [b'\r', ..] if !matches!(self.mode, Mode::Bare) => return Err(self.stray_character(at)),
                _ => 1,
            };
        }
    }

    fn stray_character(&self, at: usize) -> Fault {
        let c = self.text[at..].chars().next().unwrap_or_default();
        let code = format!("U+{:04X}", c as u32);
        let message = match c {
            '\r' => "a carriage return (CR) stands alone here; lines must end in LF or CRLF".into(),
            '“' | '”' | '„' | '‘' | '’' | '«' | '»' => {
                format!("a smart quote ({c}, {code}) cannot delimit a string; write a straight `\"`")
            }
            '\'' | '`' => "strings take double quotes".into(),
            ';' => "`;` is not a separator; start a new line".into(),
            '\u{a0}' | '\u{202f}' | '\u{2007}' => {
                format!("a non-breaking space ({code}) stands here; write a plain space")
            }
            '\u{feff}' => "a byte order mark (BOM, U+FEFF) is allowed only at the start of the file".into(),
            '\u{200b}'..='\u{200f}' | '\u{2060}' => format!("an invisible character ({code}) stands here; delete it"),
            _ if c.is_whitespace() => format!("an unusual space character ({code}) stands here; write a plain space"),
            _ if c.is_control() => format!("a control character ({code}) stands here; delete it"),
            _ => format!("`{c}` ({code}) is not part of HCL outside a string"),
        };
        fault(Span::new(at, at + c.len_utf8()), message)
    }
}

fn bad_escape(at: usize) -> Fault {
    let message = r#"invalid escape; the valid ones are \n, \r, \t, \", \\, \uNNNN and \UNNNNNNNN"#;
    fault(Span::new(at, at + 1), message)
}
