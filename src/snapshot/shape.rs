//! Writes values in the shape that their provider declares, so that two spellings of one meaning are equal.

use std::sync::Arc;

use super::defaults::{Redundant, drop_redundant, write_accepted, write_nulls};
use super::{Members, SnapshotValue, policy};
use crate::eval::{Number, Type, Value, convert};
use crate::schema::{BlockKind, MemberForm, Schema, SchemaBody, SchemaMember, Shape};

/// What a body is shaped for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ShapeFor {
    /// Terraform is to load it. Defaults are written where they are accepted.
    Loading,
    /// Defaults stay as they are, for the caller to fill in.
    Reading,
    /// Defaults are taken out, and equivalent spellings become one.
    Comparing,
    /// Values get their types, and no more.
    Typing,
}

/// The members of a body that an expression reads. To a reader, an empty value is not as good as none.
#[derive(Clone, Copy)]
pub enum ReadMembers<'a> {
    These(&'a [&'a str]),
    All,
}

impl ReadMembers<'_> {
    fn has(self, name: &str) -> bool {
        !matches!(self, Self::These(names) if !names.contains(&name))
    }

    fn inside(self, name: &str) -> Self {
        if self.has(name) { Self::All } else { Self::These(&[]) }
    }
}

#[derive(Clone, Copy)]
pub struct Shaper<'a> {
    pub purpose: ShapeFor,
    /// Whether a block that occurs once stands in an array, as in JSON syntax. In a plan it does not.
    pub has_arrays: bool,
    pub masks: bool,
    read: ReadMembers<'a>,
    is_guess: bool,
}

impl Shaper<'_> {
    pub fn new(purpose: ShapeFor, has_arrays: bool, masks: bool) -> Self {
        Self { purpose, has_arrays, masks, read: ReadMembers::These(&[]), is_guess: false }
    }

    pub fn with_readers<'r>(self, read: ReadMembers<'r>) -> Shaper<'r> {
        Shaper { read, ..Shaper::new(self.purpose, self.has_arrays, self.masks) }
    }

    /// What does not fit its type stays as it is. Sets are sorted, and nulls are left out.
    pub fn apply(self, body: &mut SnapshotValue, schema: &Schema) {
        Self { is_guess: schema.is_guess, ..self }.value(body, &schema.shape, MemberForm::Block);
    }

    /// `form` is that of the member in which the value lies.
    fn value(self, value: &mut SnapshotValue, shape: &Shape, form: MemberForm) {
        match (shape, &mut *value) {
            (_, SnapshotValue::Sensitive(inner) | SnapshotValue::WithUnshown(inner, _)) => {
                self.value(inner, shape, form)
            }
            (_, SnapshotValue::Unknown(unknown)) => self.value(&mut Arc::make_mut(unknown).shown, shape, form),
            (Shape::String | Shape::Number | Shape::Bool, _) if self.is_guess => {}
            (Shape::String, _) => convert_scalar(value, &Type::String),
            (Shape::Number, _) => convert_scalar(value, &Type::Number),
            (Shape::Bool, _) => convert_scalar(value, &Type::Bool),
            (Shape::List(_) | Shape::Set(_) | Shape::Object(_), SnapshotValue::List(items)) => {
                for item in items.iter_mut() {
                    self.value(item, shape.element(), form);
                }
                if matches!(shape, Shape::Set(_)) && !self.is_guess {
                    sort(items);
                }
            }
            (Shape::Map(element), SnapshotValue::Object(members)) => {
                for member in members.values_mut() {
                    self.value(member, element, form);
                }
            }
            (Shape::Object(schema), SnapshotValue::Object(members)) => self.body(members, schema, form),
            // An expression that makes the objects may show what their sensitive members are.
            (_, SnapshotValue::String(_)) if self.masks && form != MemberForm::Block && shape.holds_a_secret() => {
                value.hide()
            }
            _ => {}
        }
    }

    fn body(self, members: &mut Members, schema: &SchemaBody, form: MemberForm) {
        for (name, member) in members.iter_mut() {
            match schema.get(&**name) {
                Some(declared) => Self { read: self.read.inside(name), ..self }.member(member, declared),
                None if **name == *BlockKind::Dynamic.name() => self.generators(member, schema),
                None => {}
            }
        }
        let is_read = |name: &str| self.read.has(name);
        match self.purpose {
            _ if self.is_guess => {}
            ShapeFor::Typing => members.retain(|name, it| *it != SnapshotValue::Null || !schema.contains_key(&**name)),
            ShapeFor::Reading => drop_redundant(members, schema, Redundant::NoDefault, &is_read),
            ShapeFor::Comparing => drop_redundant(members, schema, Redundant::All, &is_read),
            // An object that is no block may have to have all its members.
            ShapeFor::Loading if matches!(form, MemberForm::Argument | MemberForm::Disputed { .. }) => {}
            ShapeFor::Loading => {
                drop_redundant(members, schema, Redundant::Refused, &is_read);
                write_accepted(members, schema);
            }
        }
        if self.purpose == ShapeFor::Loading && form == MemberForm::Either {
            write_nulls(members, schema);
        }
        for (name, member) in members.iter_mut().filter(|(_, member)| self.masks && **member != SnapshotValue::Null) {
            if schema.get(&**name).is_some_and(|declared| declared.is_sensitive) {
                member.hide();
            }
        }
    }

    fn member(self, value: &mut SnapshotValue, declared: &SchemaMember) {
        if declared.is_block() && !matches!(declared.shape, Shape::Map(_)) {
            let is_bare = !self.has_arrays && matches!(declared.shape, Shape::Object(_));
            match value {
                SnapshotValue::List(blocks) if is_bare && blocks.len() == 1 => *value = blocks.swap_remove(0),
                SnapshotValue::Object(_) if !is_bare => *value = SnapshotValue::List(vec![std::mem::take(value)]),
                _ => {}
            }
        }
        self.value(value, &declared.shape, declared.form);
        if self.purpose == ShapeFor::Comparing && !self.is_guess {
            respell(value, declared);
        }
    }

    /// For the `dynamic` blocks of JSON syntax, which stand under the names of the blocks that they make.
    fn generators(self, generators: &mut SnapshotValue, holder: &SchemaBody) {
        for (name, blocks) in generators.members_mut().into_iter().flatten() {
            let Some(declared) = holder.get(&**name) else { continue };
            for content in
                blocks.items_mut().into_iter().flatten().filter_map(|it| it.get_mut(BlockKind::Content.name()))
            {
                Self { read: self.read.inside(name), ..self }.value(
                    content,
                    declared.shape.element(),
                    MemberForm::Block,
                );
            }
        }
    }
}

fn respell(value: &mut SnapshotValue, declared: &SchemaMember) {
    match value {
        SnapshotValue::WithUnshown(inner, _) => respell(inner, declared),
        SnapshotValue::Unknown(unknown) if declared.is_policy => policy::normalise(&mut Arc::make_mut(unknown).shown),
        SnapshotValue::Document(document) if declared.is_policy => policy::normalise(document),
        // Such as a location of Azure, which a plan has in this form too.
        SnapshotValue::String(text) if declared.ignores_spaces && !text.contains("${") => {
            *text = text.replace(' ', "").to_lowercase().into();
        }
        _ => {}
    }
}

fn convert_scalar(value: &mut SnapshotValue, target: &Type) {
    let scalar = match &*value {
        SnapshotValue::Bool(truth) => Some(Value::from(*truth)),
        SnapshotValue::Number(digits) => Number::parse(digits).map(Value::from),
        SnapshotValue::String(text) => Some(Value::string(text)),
        _ => None,
    };
    if let Some(converted) = scalar.and_then(|it| convert(&it, target).ok()).filter(Value::is_wholly_known) {
        *value = SnapshotValue::outline(&converted);
    }
}

/// Numbers and strings come in Terraform's order. Two equal expressions may give two values, as `uuid()` does.
fn sort(items: &mut Vec<SnapshotValue>) {
    items.sort_by_cached_key(|item| match item {
        SnapshotValue::Number(digits) => (Number::parse(digits), String::new()),
        SnapshotValue::String(text) => (None, text.to_string()),
        // A mask says nothing of the order.
        other if other.has(&|it| matches!(it, SnapshotValue::Sensitive(_))) => {
            (None, format!("{}{other:?}", other.to_json()))
        }
        other => (None, other.to_json().to_string()),
    });
    items.dedup_by(|a, b| a == b && a.as_text().is_some_and(|text| !text.contains("${")));
}
