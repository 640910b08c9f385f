//! The HCL of other tools, such as `terragrunt.hcl`. Nothing is known of its blocks, so each stands in an array.

use serde_json::{Map, Value as Json};

use super::writer::Writer;
use crate::module::{Attribute, File};
use crate::schema::Position;
use crate::syntax::Body;

impl<'w> Writer<'_, '_, 'w> {
    pub fn foreign_body(&mut self, file: &'w File, body: &'w Body) -> Json {
        let (mut blocks, frame) = (Json::Object(Map::new()), self.frame());
        for block in body.blocks() {
            let (name, inner) = (file.tree.slice(block.name), self.foreign_body(file, &block.body));
            let labels = block.labels.iter().map(|label| file.tree.unquoted(*label));
            let place = [name.into()]
                .into_iter()
                .chain(labels)
                .try_fold(&mut blocks, |holder, key| (!holder.is_array()).then(|| &mut holder[&*key]));
            match place {
                Some(Json::Array(bodies)) => bodies.push(inner),
                Some(place @ Json::Null) => *place = Json::from_iter([inner]),
                _ => self.refuse(file, block.name, "this block has another number of labels than one before it"),
            }
        }
        blocks.sort_all_objects();
        let Json::Object(mut members) = blocks else { return blocks };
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
