//! Masks the sensitive parts of a template or a document, so that a comparison can show the rest of it.

use super::fingerprint::Fingerprints;
use crate::eval::{Data, Mark, Piece, Recipe, Value, to_json};
use crate::module::MASK;

/// The body, in which each such string is no longer sensitive, and has a [`Mark::Masked`] for what was taken out.
pub(super) fn with_masked_parts(value: &Value, fingerprints: &mut Fingerprints) -> Value {
    if !value.marks.is_sensitive() {
        return with_members(value, &mut |member| with_masked_parts(member, fingerprints));
    }
    let mut hidden = Vec::new();
    match opened(value, &mut hidden) {
        Some(rest) => {
            rest.marked(&Mark::Masked { count: hidden.len(), digest: fingerprints.digest(&hidden).hash }.into())
        }
        None => value.clone(),
    }
}

/// `None` unless it is a string that is sensitive only for some of its parts. Those are added to `hidden`.
fn opened(value: &Value, hidden: &mut Vec<Value>) -> Option<Value> {
    let (text, recipe) = match value.recipe.as_deref().filter(|_| value.is_sensitive_in_parts)? {
        Recipe::Pieces(pieces) => {
            // The piece of a directive that is not decided says nothing of it, so the whole template must.
            if pieces.iter().any(|piece| matches!(piece, Piece::Hole(hole, None) if hole.is_unknown())) {
                hidden.push(value.clone());
            }
            let pieces = Vec::from_iter(pieces.iter().map(|piece| match piece {
                Piece::Hole(hole, at) => Piece::Hole(masked(hole, hidden), *at),
                text => text.clone(),
            }));
            let texts: Option<Vec<_>> = pieces.iter().map(|piece| piece.to_value().to_text()).collect();
            (texts.map(|texts| texts.concat()), Recipe::Pieces(pieces))
        }
        Recipe::Encoded(document) => {
            let document = masked(document, hidden);
            (to_json(&document), Recipe::Encoded(document))
        }
        Recipe::Yaml(document) => (None, Recipe::Yaml(masked(document, hidden))),
        _ => return None,
    };
    let rest = match text {
        Some(text) => Value::string(&text),
        None if value.is_unknown() => value.data.clone().into(),
        None => Value::unknown(),
    };
    let marks = value.marks.only(|mark| *mark != Mark::Sensitive);
    Some(Value { marks, ..value.with_data(rest) }.with_recipe(recipe))
}

fn masked(value: &Value, hidden: &mut Vec<Value>) -> Value {
    if !value.marks.is_sensitive() {
        return with_members(value, &mut |member| masked(member, hidden));
    }
    opened(value, hidden).unwrap_or_else(|| {
        hidden.push(value.clone());
        Value::string(MASK)
    })
}

/// A collection with something sensitive in it, with each of its members changed.
fn with_members(value: &Value, change: &mut dyn FnMut(&Value) -> Value) -> Value {
    match &value.data {
        _ if !value.all_marks().is_sensitive() => value.clone(),
        Data::Seq(seq) => value.with_data(Value::seq(seq.kind.clone(), seq.items.iter().map(change).collect())),
        Data::Map(map) => {
            let entries = map.entries.iter().map(|(key, member)| (key.clone(), change(member)));
            value.with_data(Value::map(map.kind.clone(), entries.collect()))
        }
        _ => value.clone(),
    }
}
