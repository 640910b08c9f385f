//! Parses the body of a resource. Indentation counts only in a heredoc, since bots move the signs and people lose spaces.

use std::sync::Arc;

use serde_json::Value as Json;

use super::headers::starts_something_new;
use super::log::Line;
use super::tree::{Element, Entry, NestedBlock, Object, Printed, Sign};

const MAX_DEPTH: usize = 64;
/// A document within a document is escaped again, which doubles its size.
const DEPTH_OF_DOCUMENT: usize = 12;
/// How far the lines of a heredoc stand to the right of its name.
const HEREDOC_INDENT: usize = 4;

const UNKNOWN: &str = "(known after apply)";
const HIDDEN_VALUES: [&str; 4] =
    ["(sensitive value)", "(sensitive)", "(write-only attribute)", "(sensitive, write-only attribute)"];

pub(super) struct BodyParser<'t> {
    /// Those that are yet to be read.
    pub lines: &'t [Line],
    /// The numbers of those that could not be read.
    pub unread: Vec<usize>,
    /// The number of the line at hand, what is left of it, and the column of its first word.
    number: usize,
    rest: &'t str,
    column: usize,
    depth: usize,
}

/// What the comments after a value say.
#[derive(Default)]
struct Remarks {
    forces_replacement: bool,
    differs_in_whitespace: bool,
}

/// The sign of a line, and the rest. A bot writes `!` for `~`.
pub(super) fn split_sign(line: &str) -> (Sign, &str) {
    let line = line.trim_start();
    let sign = match line.split_at_checked(2).map(|(start, _)| start) {
        Some("+ ") => Sign::Added,
        Some("- ") => Sign::Removed,
        Some("~ " | "! ") => Sign::Changed,
        _ => return (Sign::Same, line),
    };
    (sign, line[2..].trim_start())
}

impl<'t> BodyParser<'t> {
    pub fn new(lines: &'t [Line]) -> Self {
        Self { lines, unread: Vec::new(), number: 0, rest: "", column: 0, depth: 0 }
    }

    /// Makes the next line the one at hand.
    pub fn advance(&mut self) -> Option<(&'t Line, Sign)> {
        let (line, others) = self.lines.split_first()?;
        let (sign, rest) = split_sign(&line.text);
        (self.lines, self.number, self.rest, self.column) = (others, line.number, rest, line.text.len() - rest.len());
        Some((line, sign))
    }

    /// Reads the value that starts with `rest`, which is the end of the line at hand.
    pub fn entry_from(&mut self, rest: &'t str, sign: Sign) -> Option<Entry> {
        self.rest = rest;
        self.entry(sign)
    }

    /// Reads the line at hand as an attribute or a block.
    pub fn member(&mut self, sign: Sign, object: &mut Object) -> Option<()> {
        let name = self.name()?;
        if self.eat("=") {
            let entry = self.entry(sign)?;
            object.attributes.push((name, entry));
        } else {
            let label = if self.rest.trim_start().starts_with('"') { Some(self.name()?) } else { None };
            let rest = self.rest.trim_start();
            if !rest.starts_with('{') && !rest.starts_with(UNKNOWN) {
                return None;
            }
            let entry = self.entry(sign)?;
            object.blocks.push(NestedBlock { name, label, entry });
        }
        self.rest.trim().is_empty().then_some(())
    }

    fn eat(&mut self, word: &str) -> bool {
        let rest = self.rest.trim_start().strip_prefix(word);
        self.rest = rest.unwrap_or(self.rest);
        rest.is_some()
    }

    fn take_word(&mut self, is_part: fn(char) -> bool) -> &'t str {
        let rest = self.rest.trim_start();
        let (word, rest) = rest.split_at(rest.find(|c| !is_part(c)).unwrap_or(rest.len()));
        self.rest = rest;
        word
    }

    fn name(&mut self) -> Option<Arc<str>> {
        if self.eat("\"") {
            return self.string().map(Into::into);
        }
        Some(self.take_word(|c| !c.is_whitespace() && !"={}[]()\"".contains(c)))
            .filter(|it| !it.is_empty())
            .map(Into::into)
    }

    fn entry(&mut self, sign: Sign) -> Option<Entry> {
        if self.depth >= MAX_DEPTH {
            return None;
        }
        self.depth += 1;
        let (mut remarks, column) = (Remarks::default(), self.column);
        let (value, mut then) = (self.value(column, &mut remarks), None);
        while value.is_some() && self.eat("->") {
            then = Some(self.value(column, &mut remarks));
        }
        self.depth -= 1;
        self.eat(",");
        self.remarks(&mut remarks);
        let then = if let Some(then) = then { Some(then?) } else { None };
        Some(Entry { sign, value: value?, then, forces_replacement: remarks.forces_replacement })
    }

    fn remarks(&mut self, remarks: &mut Remarks) {
        while self.eat("#") {
            remarks.differs_in_whitespace |= self.eat("whitespace changes");
            remarks.forces_replacement |= self.eat("forces replacement") || self.eat("force replacement");
            // Anything else is a note by whoever pasted it.
            if !self.rest.trim_start().starts_with(['#', ',', '-']) {
                self.rest = "";
            }
        }
    }

    /// `column` is that of the name before it.
    fn value(&mut self, column: usize, remarks: &mut Remarks) -> Option<Printed> {
        let value = if self.eat("\"") {
            Printed::Scalar(self.string()?.into())
        } else if self.eat("{") {
            self.object(remarks)
        } else if self.eat("[") {
            self.list(remarks)
        } else if self.eat("jsonencode(") {
            self.depth += DEPTH_OF_DOCUMENT;
            let document = self.document(remarks);
            self.depth -= DEPTH_OF_DOCUMENT;
            document?
        } else if self.eat("<<-EOT") || self.eat("<<~EOT") {
            self.remarks(remarks);
            self.heredoc(column)
        } else if self.eat(UNKNOWN) {
            Printed::KnownAfterApply
        } else if HIDDEN_VALUES.iter().any(|words| self.eat(words)) {
            Printed::Sensitive
        } else {
            let word = self.take_word(|c| c.is_ascii_alphanumeric() || "+-.".contains(c));
            Printed::Scalar(serde_json::from_str::<Json>(word).ok()?)
        };
        self.remarks(remarks);
        Some(value)
    }

    /// After its first quote. The escapes are Go's.
    fn string(&mut self) -> Option<String> {
        let (mut text, mut chars) = (String::new(), self.rest.chars());
        loop {
            let character = match chars.next()? {
                '"' => break,
                '\\' => match chars.next()? {
                    letter @ ('x' | 'u' | 'U') => {
                        let digits = match letter {
                            'x' => 2,
                            'u' => 4,
                            _ => 8,
                        };
                        let code = String::from_iter(chars.by_ref().take(digits));
                        char::from_u32(u32::from_str_radix(&code, 16).ok()?)?
                    }
                    letter => "\x07\x08\t\n\x0b\x0c\r\\\"".chars().nth("abtnvfr\\\"".find(letter)?)?,
                },
                other => other,
            };
            text.push(character);
        }
        self.rest = chars.as_str();
        Some(text)
    }

    /// Calls `read` for each line up to `closer`. What it cannot read is noted, and so is a body that is cut off.
    fn each_line(&mut self, closer: &str, remarks: &mut Remarks, mut read: impl FnMut(&mut Self, Sign) -> Option<()>) {
        self.remarks(remarks);
        if self.eat(closer) {
            return;
        }
        if !self.rest.trim().is_empty() {
            self.unread.push(self.number);
        }
        loop {
            let next = self.lines.first().map(|line| split_sign(&line.text).1);
            let closes_another = |next: &str| next.starts_with(['}', ']', ')']) && !next.starts_with(closer);
            if next.is_none_or(|next| closes_another(next) || starts_something_new(next)) {
                self.unread.push(self.number);
                self.rest = "";
                return;
            }
            let Some((line, sign)) = self.advance() else { return };
            if self.eat(closer) {
                return;
            }
            if !self.rest.is_empty() && read(self, sign).is_none() {
                self.unread.push(line.number);
            }
        }
    }

    /// For `# (3 unchanged attributes hidden)`: the number, and the noun in the singular.
    fn hidden(&self) -> Option<(usize, &'t str)> {
        let words = self.rest.trim_end().strip_prefix("# (")?.strip_suffix(" hidden)")?;
        let (count, noun) = words.split_once(" unchanged ")?;
        Some((count.parse::<u32>().ok()? as usize, noun.trim_end_matches('s')))
    }

    fn object(&mut self, remarks: &mut Remarks) -> Printed {
        let (mut object, mut is_sensitive, mut next_is_unchanged) = (Object::default(), false, false);
        self.each_line("}", remarks, |parser, sign| {
            match parser.hidden() {
                Some((count, "attribute")) => object.hidden_attributes = count,
                Some((count, "element")) => object.hidden_elements = count,
                Some((count, "block")) => object.hidden_blocks = object.hidden_blocks.saturating_add(count),
                Some(_) => return None,
                None if parser.eat("#") => {
                    is_sensitive |= parser.eat("At least one attribute in this block");
                    // It only becomes sensitive, or ceases to be.
                    next_is_unchanged = parser.rest.trim_end().ends_with("The value is unchanged.");
                }
                None if std::mem::take(&mut next_is_unchanged) => parser.member(Sign::Same, &mut object)?,
                None => parser.member(sign, &mut object)?,
            }
            Some(())
        });
        if is_sensitive { Printed::Sensitive } else { Printed::Object(object) }
    }

    fn list(&mut self, remarks: &mut Remarks) -> Printed {
        let mut elements = Vec::new();
        self.each_line("]", remarks, |parser, sign| {
            match parser.hidden() {
                Some((count, _)) => elements.push(Element::Hidden(count)),
                None if parser.eat("#") => return Some(()),
                None => elements.push(Element::Shown(parser.entry(sign)?)),
            }
            (parser.hidden().is_some() || parser.rest.trim().is_empty()).then_some(())
        });
        Printed::List(elements)
    }

    fn document(&mut self, remarks: &mut Remarks) -> Option<Printed> {
        let (mut own, mut inner) = (Remarks::default(), None);
        self.remarks(&mut own);
        if !self.rest.trim().is_empty() {
            inner = self.entry(Sign::Same);
        }
        self.each_line(")", &mut own, |parser, sign| inner.replace(parser.entry(sign)?).is_none().then_some(()));
        self.remarks(&mut own);
        remarks.forces_replacement |= own.forces_replacement;
        Some(Printed::Document { inner: inner?.into(), differs_in_whitespace: own.differs_in_whitespace })
    }

    fn heredoc(&mut self, column: usize) -> Printed {
        let mut sides = [Vec::new(), Vec::new()];
        loop {
            // The lines of a heredoc stand further right, so its own text cannot end it.
            let next = self.lines.first().map_or("", |line| &line.text);
            let is_outside = next.len() - next.trim_start().len() <= column;
            let is_cut_off = is_outside && starts_something_new(split_sign(next).1);
            let Some((line, sign)) = (if is_cut_off { None } else { self.advance() }) else {
                self.unread.push(self.number);
                self.rest = "";
                break;
            };
            if is_outside && sign == Sign::Same && self.eat("EOT") {
                break;
            }
            let start = self.column.min(column + HEREDOC_INDENT);
            let sign =
                if line.text.get(..start).is_some_and(|margin| margin.trim().is_empty()) { Sign::Same } else { sign };
            let text = line.text.get(start..).unwrap_or(self.rest);
            for (side, lacks) in sides.iter_mut().zip([Sign::Added, Sign::Removed]) {
                side.extend((sign != lacks).then_some(text));
            }
        }
        Printed::Heredoc(sides.map(|lines| lines.join("\n")))
    }
}
