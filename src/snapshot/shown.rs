//! Values as they are shown to people.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::fingerprint::Fingerprints;
use super::masked_parts::with_masked_parts;
use super::{Gap, JsonStyle, Members, SnapshotValue, UnknownValue, Unshown, render};
use crate::eval::{Mark, Marks, Recipe, Value};
use crate::module::Deployment;
use crate::print::{Folding, Locals, PrintContext, PrintOptions, Printer};
use crate::schema::Argument;

pub(super) struct ShownValues<'d, 'w> {
    context: PrintContext<'d, 'w>,
    /// For what an expression does not show. Only a comparison needs them.
    fingerprints: Option<Fingerprints<'d, 'w>>,
}

impl<'d, 'w> ShownValues<'d, 'w> {
    pub fn new(deployment: &'d Deployment<'w>, is_compared: bool) -> Self {
        let (instance, locals) = (deployment.root(), Locals::default());
        let context =
            PrintContext { instance, locals, keeps_types: false, resolves: true, is_for_reading: !is_compared };
        Self { context, fingerprints: is_compared.then(|| Fingerprints::within_expressions(deployment)) }
    }

    /// In a comparison, a sensitive part of a template or a document does not hide the rest.
    pub fn with_masked_parts(&mut self, body: Value) -> Value {
        match &mut self.fingerprints {
            Some(fingerprints) => with_masked_parts(&body, fingerprints),
            None => body,
        }
    }

    /// A block's arguments and nested blocks. Only the blocks have no slot.
    pub fn body(&mut self, body: &Value, gaps: &mut Vec<Gap>) -> SnapshotValue {
        if body.marks.is_sensitive() {
            return self.value(body);
        }
        let mut members = Members::new();
        for (name, member) in body.entries().into_iter().flatten() {
            let shown = match (member.slot, member.items(), member.recipe.as_deref()) {
                (None, ..) if member.marks.is_sensitive() && !member.is_unknown() => self.value(member),
                (None, Some([]), _) => continue,
                (None, Some(blocks), _) => blocks.iter().map(|block| self.body(block, gaps)).collect(),
                (None, _, Some(Recipe::Choice { options, selectors })) => {
                    self.open_blocks(name, options, selectors, gaps)
                }
                // To Terraform, an argument that is null is not set.
                _ if self.fingerprints.is_some() && member.is_null() => continue,
                _ => self.attribute(name, member, gaps),
            };
            members.insert(name.clone(), shown);
        }
        members.into()
    }

    /// Nested blocks whose number is not known.
    fn open_blocks(
        &mut self,
        name: &str,
        options: &[Value],
        selectors: &[Value],
        gaps: &mut Vec<Gap>,
    ) -> SnapshotValue {
        for selector in selectors {
            note_failure(Argument::ForEach.name(), selector, gaps);
        }
        let why = format!("the `for_each` of its dynamic `{name}` blocks is not known");
        gaps.push(Gap { why, unseen: None });
        let shown = options.iter().flat_map(Value::members).map(|block| self.body(block, gaps)).collect();
        let reads = self.fingerprints.as_mut().map_or(0, |it| it.digest(selectors).hash);
        UnknownValue { shown, reads, ..UnknownValue::default() }.into()
    }

    pub fn attribute(&mut self, name: &str, value: &Value, gaps: &mut Vec<Gap>) -> SnapshotValue {
        note_failure(name, value, gaps);
        self.value(value)
    }

    pub fn value(&mut self, value: &Value) -> SnapshotValue {
        SnapshotValue::of(value, &mut |part| self.special(part))
    }

    fn special(&mut self, value: &Value) -> Option<SnapshotValue> {
        // A document or a template takes the mark of any part of it.
        if value.marks.is_sensitive() {
            let unmarked = Value { marks: value.marks.only(|mark| matches!(mark, Mark::Pending(_))), ..value.clone() };
            let hidden = if self.fingerprints.is_some() { self.value(&unmarked) } else { SnapshotValue::Null };
            return Some(SnapshotValue::Sensitive(hidden.into()));
        }
        if let Some(&Mark::Masked { count, digest }) = value.marks.iter().find(|it| matches!(it, Mark::Masked { .. })) {
            let mut rest = self.value(&without_masked(value));
            rest.add_unshown([(Unshown::SensitiveParts(count), digest)].into());
            return Some(rest);
        }
        match value.recipe.as_deref() {
            Some(Recipe::Encoded(document)) => {
                Some(SnapshotValue::Document(self.value(&without_masked(document)).into()))
            }
            // Its members are compared one by one, as those of a JSON document are.
            Some(Recipe::Yaml(document)) if self.fingerprints.is_some() && !document.is_unknown() => {
                let shown = SnapshotValue::Document(self.value(document).into());
                Some(UnknownValue { shown, is_yaml: true, ..UnknownValue::default() }.into())
            }
            _ if value.is_unknown() => Some(self.unknown(value)),
            _ if value.is_set() => Some(value.members().map(|item| self.value(item)).collect()),
            _ => None,
        }
    }

    /// Its expression, with all that is known filled in.
    fn unknown(&mut self, value: &Value) -> SnapshotValue {
        let mut printer = Printer::new(&self.context);
        let term = printer.value(value, PrintOptions::new(Folding::Everything), None);
        let (mut reads, mut style) = (0, JsonStyle::Plain);
        if let Some(fingerprints) = &mut self.fingerprints {
            style = JsonStyle::Compared;
            if printer.is_lossy || term.is_none() {
                reads = fingerprints.digest(std::slice::from_ref(value)).hash;
            }
            for pending in value.marks.pending_types() {
                reads = BuildHasherDefault::<DefaultHasher>::default().hash_one((reads, pending));
            }
        }
        let shown = term.map_or("(unknown)".into(), |term| render(&term, style));
        UnknownValue { shown, reads, ..UnknownValue::default() }.into()
    }
}

fn without_masked(value: &Value) -> Value {
    let marks: Marks = value.marks.only(|mark| !matches!(mark, Mark::Masked { .. }));
    Value { marks, ..value.clone() }
}

fn note_failure(name: &str, value: &Value, gaps: &mut Vec<Gap>) {
    if let Some(failure) = value.failure() {
        gaps.push(Gap { why: format!("`{name}` fails: {failure}"), unseen: None });
    }
}
