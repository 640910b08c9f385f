//! The values of a whole deployment as marked JSON.

use serde_json::Value as Json;

use crate::eval::{Data, Host, Marks, Recipe, Value};
use crate::module::Deployment;
use crate::print::Locals;
use crate::print::escape;
use crate::print::{Folding, PrintContext, PrintOptions, Printer};
use crate::transpile::marked::{self, DOCUMENT, HIDDEN, UNKNOWN, marked};
use crate::transpile::render::{JsonStyle, render};
use crate::transpile::unknown::Describer;

pub(super) struct ValueWriter<'d, 'w> {
    context: PrintContext<'d, 'w>,
    describer: Describer<'d, 'w>,
    is_for_comparing: bool,
}

impl<'d, 'w> ValueWriter<'d, 'w> {
    pub fn new(deployment: &'d Deployment<'w>, is_for_comparing: bool) -> Self {
        let (instance, locals) = (deployment.root(), Locals::default());
        let context =
            PrintContext { instance, locals, keeps_types: false, resolves: true, is_for_reading: !is_for_comparing };
        Self { context, describer: Describer::new(deployment), is_for_comparing }
    }

    /// A block's arguments and nested blocks. Only these have no slot that is an expression.
    pub fn body(&mut self, body: &Value) -> Json {
        if body.marks.is_sensitive() {
            return self.value(body);
        }
        let mut members = serde_json::Map::new();
        for (name, member) in body.entries().into_iter().flatten() {
            let json = match (member.slot, member.items(), member.recipe.as_deref()) {
                (None, Some([]), _) => continue,
                (None, Some(blocks), _) => blocks.iter().map(|block| self.body(block)).collect(),
                (None, _, Some(Recipe::Choice { options, selectors })) => {
                    let bodies = options.iter().flat_map(Value::members).map(|block| self.body(block)).collect();
                    let mut open = marked(UNKNOWN, bodies);
                    marked::add_read(
                        &mut open,
                        "its for_each".into(),
                        selectors.iter().map(|it| self.value(it)).collect(),
                    );
                    open
                }
                // To Terraform, an argument that is null is not set.
                _ if self.is_for_comparing && member.is_null() => continue,
                _ => self.value(member),
            };
            members.insert(name.to_string(), json);
        }
        members.into()
    }

    pub fn value(&mut self, value: &Value) -> Json {
        // A document or a template takes the mark of any part of it.
        if value.marks.is_sensitive() {
            let unmarked = Value { marks: Marks::default(), ..value.clone() };
            return marked(HIDDEN, if self.is_for_comparing { self.value(&unmarked) } else { Json::Null });
        }
        match (&value.data, value.recipe.as_deref()) {
            (_, Some(Recipe::Encoded(document))) => marked(DOCUMENT, self.value(document)),
            (Data::Null(_), _) => Json::Null,
            (Data::Bool(truth), _) => (*truth).into(),
            (Data::Number(number), _) => number.to_string().parse().map_or(Json::Null, Json::Number),
            (Data::String(text), _) => (**text).into(),
            (Data::Seq(seq), _) => seq.items.iter().map(|item| self.value(item)).collect(),
            (Data::Map(map), _) => {
                let key = |key: &str| if marked::is_mark(key) { escape(key) } else { key.into() };
                map.entries.iter().map(|(name, member)| (key(name), self.value(member))).collect()
            }
            (Data::Unknown(_), _) => self.unknown(value),
        }
    }

    /// Its expression, with all that is known filled in.
    fn unknown(&mut self, value: &Value) -> Json {
        let mut printer = Printer::new(&self.context);
        let term = printer.value(value, PrintOptions::new(Folding::Everything), None);
        let is_lossy = printer.is_lossy || term.is_none();
        let mut json = marked(UNKNOWN, term.map_or("(unknown)".into(), |term| render(&term, JsonStyle::Plain)));
        if is_lossy && self.is_for_comparing {
            let instance = self.context.instance;
            let digest = instance.budget().within(|| self.describer.digest(instance, std::slice::from_ref(value)));
            marked::add_read(&mut json, "what it reads".into(), digest.into());
        }
        json
    }
}
