//! `format` and `formatlist`.

use unicode_segmentation::UnicodeSegmentation;

use super::{Args, string_list};
use crate::eval::decimal::Decimal;
use crate::eval::*;

pub(super) fn format(args: &Args) -> EvalResult {
    Ok(Value::string(&formatted(args, &args[1..].iter().collect::<Vec<_>>())?))
}

pub(super) fn formatlist(args: &Args) -> EvalResult {
    let mut lengths = args[1..].iter().filter_map(Value::items).map(<[Value]>::len);
    let rows = lengths.next().unwrap_or(1);
    if lengths.any(|length| length != rows) {
        return fail("the lists must have one length");
    }
    let row = |row: usize| {
        formatted(args, &args[1..].iter().map(|arg| arg.items().map_or(arg, |items| &items[row])).collect::<Vec<_>>())
    };
    Ok(string_list((0..rows).map(row).collect::<EvalResult<Vec<_>>>()?))
}

fn formatted(args: &Args, values: &[&Value]) -> EvalResult<String> {
    args.spend(args[0].weight() + values.len() as u64)?;
    let (mut out, mut rest, mut next, mut highest) = (String::new(), args.text(0)?, 1, 0);
    while let Some((text, after)) = rest.split_once('%') {
        out += text;
        rest = after;
        if let Some(after) = rest.strip_prefix('%') {
            out.push('%');
            rest = after;
            continue;
        }
        let verb = Verb::read(&mut rest)?;
        let position = verb.position.unwrap_or(next);
        let Some(value) = values.get(position - 1) else { return fail("there are too few arguments") };
        (next, highest) = (position + 1, highest.max(position));
        args.spend(value.weight())?;
        args.reserve_text(verb.width.saturating_add(verb.precision.unwrap_or(0)))?;
        out += &verb.apply(args, value)?;
    }
    if highest < values.len() { fail("there are too many arguments") } else { Ok(out + rest) }
}

struct Verb<'a> {
    flags: &'a str,
    width: usize,
    precision: Option<usize>,
    position: Option<usize>,
    letter: char,
}

impl<'a> Verb<'a> {
    /// Reads what follows a `%`.
    fn read(rest: &mut &'a str) -> EvalResult<Self> {
        fn run<'a>(rest: &mut &'a str, allowed: &str) -> &'a str {
            let (taken, after) = rest.split_at(rest.find(|c| !allowed.contains(c)).unwrap_or(rest.len()));
            *rest = after;
            taken
        }
        let number = |rest: &mut &'a str| match run(rest, "0123456789") {
            "" => Ok(None),
            // Go gives up on larger numbers, in ways of its own.
            digits => digits.parse::<usize>().ok().filter(|&number| number <= 1_000_000).map(Some).ok_or(Stop::Unknown),
        };
        let eat = |rest: &mut &'a str, c: char| rest.strip_prefix(c).map(|after| *rest = after).is_some();
        let (flags, width) = (run(rest, "0#-+ "), number(rest)?.unwrap_or(0));
        let precision = if eat(rest, '.') { Some(number(rest)?.ok_or(Stop::Unknown)?) } else { None };
        let mut position = None;
        if eat(rest, '[') {
            position = if rest.starts_with('0') { None } else { number(rest)? };
            if position.is_none() || !eat(rest, ']') {
                return fail("an argument's position is malformed");
            }
        }
        match rest.chars().next() {
            Some(letter) if "vtbdoxXeEfgGsq".contains(letter) && eat(rest, letter) => {
                Ok(Self { flags, width, precision, position, letter })
            }
            _ => fail("a verb is malformed"),
        }
    }

    fn has(&self, flag: char) -> bool {
        self.flags.contains(flag)
    }

    fn apply(&self, args: &Args, value: &Value) -> EvalResult<String> {
        let json = |value: &Value| to_json(value).ok_or(Stop::Unknown);
        let text = |target: Type| args.evaluator.converted(value, &target)?.to_text().ok_or(Stop::Unknown);
        Ok(match (self.letter, &value.data) {
            ('v', Data::String(text)) if !self.has('#') => self.padded(text),
            ('v', Data::Number(number)) if !self.has('#') => {
                self.padded(&format!("{}{}", if number.has_minus() { "-" } else { "" }, general(number, None)))
            }
            ('v', _) => self.padded(&json(value)?),
            (_, Data::Null(_)) => return fail("null cannot be formatted"),
            ('t', _) => text(Type::Bool)?.to_string(),
            ('s' | 'q', _) => {
                let kept = self.precision.filter(|&kept| kept > 0).unwrap_or(usize::MAX);
                let text: String = text(Type::String)?.graphemes(true).take(kept).collect();
                self.padded(&if self.letter == 'q' { json(&Value::string(&text))? } else { text })
            }
            _ => self.number(args.evaluator.converted(value, &Type::Number)?.as_number().ok_or(Stop::Unknown)?)?,
        })
    }

    fn padded(&self, text: &str) -> String {
        let missing = self.width - text.graphemes(true).take(self.width).count();
        let padding = if self.has('0') { "0" } else { " " }.repeat(missing);
        if self.has('-') { format!("{text}{padding}") } else { padding + text }
    }

    fn number(&self, number: &Number) -> EvalResult<String> {
        let is_integer = "bdoxX".contains(self.letter);
        let sign = match () {
            () if number.has_minus() && !(is_integer && number.is_zero()) => "-",
            () if self.has('+') => "+",
            () if self.has(' ') => " ",
            () => "",
        };
        let places = self.precision.unwrap_or(6);
        let (prefix, digits) = match self.letter {
            'e' | 'E' => ("", number.exact().rounded(places as i64 + 1).scientific(places)),
            'f' => ("", number.exact().fixed(places)),
            'g' | 'G' => ("", general(number, self.precision)),
            _ => self.integer(number)?,
        };
        let head = format!("{sign}{}", if self.has('#') { prefix } else { "" });
        let missing = self.width.saturating_sub(head.len() + digits.len());
        sure(!(self.has('-') && self.has('0') && missing > 0))?;
        let text = match () {
            () if self.has('-') => head + &digits + &" ".repeat(missing),
            () if self.has('0') && !(is_integer && self.precision.is_some()) => head + &"0".repeat(missing) + &digits,
            () => " ".repeat(missing) + &head + &digits,
        };
        Ok(if self.letter.is_ascii_uppercase() { text.to_ascii_uppercase() } else { text })
    }

    fn integer(&self, number: &Number) -> EvalResult<(&'static str, String)> {
        let (prefix, radix) = match self.letter {
            'b' => ("0b", 2),
            'o' => ("0", 8),
            'd' => ("", 10),
            _ => ("0x", 16),
        };
        let Some(digits) = number.digits_in(radix) else { return fail("a whole number is required") };
        sure(!(number.is_zero() && self.precision == Some(0)))?;
        Ok((prefix, "0".repeat(self.precision.unwrap_or(0).saturating_sub(digits.len())) + &digits))
    }
}

/// `%g` without the sign: an exponent only for large and small numbers.
fn general(number: &Number, precision: Option<usize>) -> String {
    let precision = precision.map(|digits| digits.max(1) as i64);
    let decimal: Decimal = precision.map_or_else(|| number.shortest(), |digits| number.exact().rounded(digits));
    let (length, point) = (decimal.digit_count() as i64, decimal.point());
    let threshold = precision.map_or(6, |digits| if digits > length && length >= point { length } else { digits });
    if length > 0 && (point - 1 < -4 || point > threshold) {
        decimal.scientific(length as usize - 1)
    } else {
        decimal.plain()
    }
}
