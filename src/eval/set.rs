//! Sets: when two elements are one, and the order that Terraform gives them.

use std::fmt::Write;
use std::sync::Arc;

use super::{Data, EvalResult, SeqKind, Stop, Type, Value, sure, to_json};

/// Equal for equal known values of one type.
pub(super) fn identity(value: &Value) -> Option<String> {
    to_json(value)
}

/// With an unknown element, even the length of a set is unknown.
pub(super) fn make_set(element: Type, items: Vec<Value>) -> EvalResult {
    let marks = Value::marks_of(&items);
    let mut ranked = items.into_iter().map(|item| Ok((rank(&item)?, item))).collect::<EvalResult<Vec<_>>>()?;
    ranked.sort_by(|a, b| a.0.cmp(&b.0));
    sure(ranked.windows(2).all(|pair| pair[0].0 != pair[1].0 || identity(&pair[0].1) == identity(&pair[1].1)))?;
    ranked.dedup_by(|a, b| a.0 == b.0);
    Ok(Value::seq(SeqKind::Set(element), ranked.into_iter().map(|(_, item)| item).collect()).marked(&marks))
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Number(super::Number),
    Text(Arc<str>),
    Null,
}

fn rank(item: &Value) -> EvalResult<Rank> {
    Ok(match &item.data {
        Data::Null(_) => Rank::Null,
        Data::Number(number) => Rank::Number(number.clone()),
        Data::String(text) => Rank::Text(text.clone()),
        _ => {
            let mut text = String::new();
            describe(item, &mut text)?;
            Rank::Text(text.into())
        }
    })
}

/// Terraform orders collections by the text that it hashes them from.
fn describe(value: &Value, out: &mut String) -> EvalResult<()> {
    let is_typed = value.element_type().is_some();
    match &value.data {
        Data::Unknown(_) => return Err(Stop::Unknown),
        Data::Null(_) => out.push('~'),
        Data::Bool(truth) => out.push(if *truth { 'T' } else { 'F' }),
        Data::Number(number) => {
            let text = number.to_string();
            // Others are rounded to ten digits, or get an exponent.
            sure(text.len() <= 10 && !text.contains("0.0000"))?;
            *out += &text;
        }
        Data::String(text) => quote(text, out)?,
        Data::Map(map) if is_typed => {
            out.push('{');
            for (key, member) in &map.entries {
                quote(key, out)?;
                out.push(':');
                describe(member, out)?;
                out.push(';');
            }
            out.push('}');
        }
        Data::Seq(_) | Data::Map(_) => {
            out.push(if is_typed { '[' } else { '<' });
            value.members().try_for_each(|member| describe(member, out).map(|()| out.push(';')))?;
            out.push(if is_typed { ']' } else { '>' });
        }
    }
    Ok(())
}

fn quote(text: &str, out: &mut String) -> EvalResult<()> {
    sure(text.chars().all(|c| matches!(c, ' '..='~' | '\n' | '\r' | '\t') || c.is_alphanumeric()))?;
    _ = write!(out, "{}", super::json_string(text));
    Ok(())
}
