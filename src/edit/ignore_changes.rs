//! Extends a resource's `ignore_changes`.

use std::mem::discriminant;

use super::members::{NewItem, append_to_block, own_line_start};
use super::{Splice, render};
use crate::eval::{Data, MapKind, PathStep, Value, ValuePath};
use crate::module::{Block, lifecycle};
use crate::schema::{BlockKind, Schema, Shape, takes_any_type};
use crate::syntax::{Kind, Span, TokenKind, is_identifier, quote};

/// A path as `ignore_changes` has it, or why no entry names just that value. `sides` are the source's values and any
/// others of the resource.
///
/// Terraform takes `tags["a"]` for a key of a map and `input.a` for an attribute of an object. Brackets on an object
/// make it ignore the whole object, and a dot on a map makes it ignore nothing.
pub fn ignore_entry(
    type_name: &str,
    schema: Option<&Schema>,
    path: &ValuePath,
    sides: &[&Value],
) -> Result<String, &'static str> {
    let declared = schema.map(|schema| schema.shape.along(path)).unwrap_or_default();
    if declared.iter().any(|(holder, _)| matches!(holder, Shape::Set(_))) {
        return Err("`ignore_changes` cannot name an element of a set, so it would have to hide the whole set");
    }
    let ends_in_any = declared.last().and_then(|(_, member)| *member).is_some_and(|it| matches!(it.shape, Shape::Any));
    let keeps_its_type = ends_in_any || path.first_key().is_some_and(|name| takes_any_type(type_name, name));
    let is_in_object = |position: usize| {
        if let Some((holder, _)) = declared.get(position) {
            return matches!(holder, Shape::Object(_));
        }
        let holder = ValuePath(path.0[..position].to_vec());
        let mut holders = sides.iter().filter_map(|side| holder.find(side));
        if keeps_its_type {
            let is_map = |it: &Value| matches!(&it.data, Data::Map(map) if map.kind != MapKind::Object);
            return !holders.next().is_some_and(is_map);
        }
        // Providers' maps hold scalars. The source's own may mix them, since it is converted.
        let is_mixed = |it: &Value| {
            let mut kinds = it.members().filter(|it| !it.is_unknown()).map(|it| discriminant(&it.data));
            kinds.next().is_some_and(|first| kinds.any(|kind| kind != first))
        };
        let of_provider = sides.iter().skip(1).filter_map(|side| holder.find(side));
        position + 1 < path.0.len() || matches!(holder.0.last(), Some(PathStep::Index(_))) || { of_provider }
            .any(is_mixed)
    };
    let step = |(position, step): (usize, &PathStep)| match step {
        // A block that occurs once has no index.
        PathStep::Index(_) if matches!(declared.get(position), Some((Shape::Object(_), _))) => Ok(String::new()),
        PathStep::Index(index) => Ok(format!("[{index}]")),
        PathStep::Key(name) if position == 0 => Ok(name.to_string()),
        PathStep::Key(name) if is_identifier(name) && is_in_object(position) => Ok(format!(".{name}")),
        PathStep::Key(_) if keeps_its_type && is_in_object(position) => {
            Err("`ignore_changes` cannot name this key of an object, and would hide all the others with it")
        }
        PathStep::Key(key) => Ok(format!("[{}]", quote(key))),
    };
    path.0.iter().enumerate().map(step).collect()
}

/// Adds `entries` to the list that is in force, which an override file may hold. `None` if it cannot be edited.
pub fn ignoring(resource: &Block, entries: &[String]) -> Option<Vec<Splice>> {
    let joined = entries.join(", ");
    let Some(list) = lifecycle::ignore_changes(resource) else {
        let line_end = render::line_end(&resource.file.tree);
        let attribute = format!("ignore_changes = [{joined}]");
        let (block, item, kind) = match resource.block(BlockKind::Lifecycle) {
            Some(lifecycle) => (lifecycle, attribute, NewItem::Attribute),
            None => (resource.clone(), format!("lifecycle {{{line_end}{attribute}{line_end}}}"), NewItem::Block),
        };
        return Some(append_to_block(&block.file.tree, block.file.id, block.syntax, &item, kind));
    };
    let (tree, file, close) = (&list.file.tree, list.file.id, list.expr().span.end - 1);
    let Kind::Tuple(present) = &list.expr().kind else { return None };
    let last_end = present.last().map(|last| last.span.end);
    let has_comma =
        |end| tree.tokens_in(Span { start: end, end: close }).iter().any(|token| token.kind == TokenKind::Comma);
    Some(match (own_line_start(tree, close), last_end) {
        (Some(closing_line), _) => {
            let lines = entries.iter().map(|entry| format!("{entry},{}", render::line_end(tree)));
            let comma = last_end.filter(|&end| !has_comma(end)).map(|end| Splice::insert(file, end, ","));
            comma.into_iter().chain([Splice::insert(file, closing_line, lines.collect::<String>())]).collect()
        }
        (None, Some(end)) => vec![Splice::insert(file, end, format!(", {joined}"))],
        (None, None) => vec![Splice::insert(file, close, joined)],
    })
}
