//! The HCL of other tools, such as `terragrunt.hcl`. Nothing is known of its blocks, so each stands in an array.

use std::borrow::Cow;

use super::writer::Writer;
use crate::module::{Attribute, File};
use crate::schema::Position;
use crate::snapshot::{Members, SnapshotValue};
use crate::syntax::Body;

impl<'w> Writer<'_, '_, 'w> {
    pub fn foreign_body(&mut self, file: &'w File, body: &'w Body) -> SnapshotValue {
        let (mut members, frame) = (Members::new(), self.frame());
        for block in body.blocks() {
            let inner = self.foreign_body(file, &block.body);
            let labels = block.labels.iter().map(|label| file.tree.unquoted(*label));
            let keys: Vec<_> = [file.tree.slice(block.name).into()].into_iter().chain(labels).collect();
            if add_block(&mut members, &keys, inner).is_none() {
                self.refuse(file, block.name, "this block has another number of labels than one before it");
            }
        }
        for attribute in body.attributes().map(|syntax| Attribute { file, syntax }) {
            let value = self.argument(attribute, Position::Expression, &frame);
            if members.insert(attribute.name().into(), value).is_some() {
                let message = format!("JSON cannot express `{}` as both an argument and a block", attribute.name());
                self.refuse(file, attribute.syntax.name, message);
            }
        }
        members.sort_keys();
        members.into()
    }
}

/// Adds a body under its type and labels. `None` if a block with more or fewer labels is in the way.
fn add_block(members: &mut Members, keys: &[Cow<str>], body: SnapshotValue) -> Option<()> {
    let (key, rest) = keys.split_first()?;
    let empty = if rest.is_empty() { SnapshotValue::List(Vec::new()) } else { Members::new().into() };
    if !members.contains_key(&**key) {
        members.insert_sorted(key.as_ref().into(), empty);
    }
    let place = members.get_mut(&**key)?;
    if rest.is_empty() {
        place.items_mut().map(|bodies| bodies.push(body))
    } else {
        add_block(place.members_mut()?, rest, body)
    }
}
