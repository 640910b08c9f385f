//! The functions of the built-in `terraform` provider, which read and write HCL.

use super::Args;
use crate::eval::*;
use crate::layout::{self, Style};
use crate::syntax::{is_identifier, quote};

pub(super) fn decode_tfvars(args: &Args) -> EvalResult {
    let text = args.text(0)?;
    args.spend(text.len() as u64)?;
    let Ok(tree) = Tree::parse(text) else { return fail("the text is no valid variable file") };
    if tree.body().blocks().next().is_some() {
        return fail("a variable file cannot hold a block");
    }
    // Terraform refuses a call here, and we would evaluate it.
    sure(!tree.calls(|_| true))?;
    let mut members = Vec::new();
    for attribute in tree.body().attributes() {
        // Its origins would point into a tree that nobody keeps.
        let value = constant(&tree, &attribute.value).map_err(|error| EvalError::new(error.message))?;
        let value = to_json(&value).and_then(|json| parse_json(&json)).ok_or(Stop::Unknown)?;
        members.push((tree.slice(attribute.name).into(), value));
    }
    Ok(Value::object(members.into_iter().collect()))
}

pub(super) fn encode_tfvars(args: &Args) -> EvalResult {
    let members = args.entries(0)?;
    if !members.keys().all(|name| is_identifier(name)) {
        return fail("each key must be a valid name for a variable");
    }
    sure(matches!(&args[0].data, Data::Map(map) if map.kind == MapKind::Object))?;
    Ok(Value::string(&laid_out(&lines(members))?))
}

pub(super) fn encode_expr(args: &Args) -> EvalResult {
    if args[0].is_null() {
        return fail("the value must not be null");
    }
    let line = laid_out(&format!("a = {}", expression(&args[0])))?;
    Ok(Value::string(line.strip_prefix("a = ").ok_or(Stop::Unknown)?.trim_end()))
}

fn laid_out(source: &str) -> Result<String, Stop> {
    let tree = Tree::parse(source).map_err(|_| Stop::Unknown)?;
    let bytes = layout::format(&tree, Style::WhitespaceOnly).map_err(|_| Stop::Unknown)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

fn expression(value: &Value) -> String {
    match &value.data {
        Data::String(text) => quote(text),
        Data::Seq(seq) => format!("[{}]", Vec::from_iter(seq.items.iter().map(expression)).join(", ")),
        Data::Map(map) if !map.entries.is_empty() => format!("{{\n{}}}", lines(&map.entries)),
        _ => to_json(value).unwrap_or_default(),
    }
}

/// A line for each member.
fn lines(members: &Entries) -> String {
    let mut text = String::new();
    for (key, member) in members.iter() {
        let key = if is_identifier(key) { key.to_string() } else { quote(key) };
        text += &format!("{key} = {}\n", expression(member));
    }
    text
}
