//! A value that is one attribute of a resource, as in `aws_kms_key.main.id`, and the edit that reads another.

use super::{EditOption, EditStep, Splice, StepChange};
use crate::eval::{Host, Origin, Reference, Value, ValuePath};
use crate::module::ModuleInstance;
use crate::syntax::{Span, Step};

#[derive(Clone)]
pub struct WrittenReference {
    pub target: Reference,
    pub attribute: String,
    pub origin: Origin,
    /// The attribute's name within it.
    pub name: Span,
}

impl WrittenReference {
    /// Only the attribute itself counts, and nothing that is computed from it.
    pub fn of(module: &ModuleInstance, value: &Value) -> Option<Self> {
        let read = value.read.as_ref()?;
        let (name, block) =
            (read.name_at?, read.instance.map(|it| module.deployment().block_instance(it).block().origin()));
        let tree = module.tree(name.file);
        let expr = tree.exprs_around(name.span).last()?;
        if !matches!(expr.as_reference()?, (_, [.., Step::Attr(last)]) if *last == name.span) {
            return None;
        }
        // In `a.b[c.d.id].arn`, only the first reference gives the value.
        let is_read = |it: &&Reference| module.deployment().block_of(it).map(|it| it.origin()) == block;
        let target = value.marks.references().find(is_read)?.clone();
        Some(Self {
            target,
            attribute: tree.slice(name.span).into(),
            origin: Origin::expr(name.file, expr.span),
            name: name.span,
        })
    }

    /// As packs name it, with `data.` before that of a data source.
    pub fn type_name(&self) -> String {
        format!("{}{}", if self.target.is_data { "data." } else { "" }, self.target.type_name)
    }
}

/// Makes the `references` inside `value`, which is at `path`, read `attribute`.
pub fn reading(attribute: &str, references: &[WrittenReference], path: &ValuePath, value: &Value) -> EditStep {
    let mut splices: Vec<_> = references.iter().map(|it| Splice::new(it.origin.file, it.name, attribute)).collect();
    splices.sort();
    splices.dedup();
    // A value that a resource gives has the origin of that resource's argument.
    let own = if value.read.is_some() { None } else { value.origin };
    let watched = own.or(references.first().map(|reference| reference.origin));
    let option = watched.map(|watched| EditOption { rewrites: true, ..EditOption::new(watched, splices) });
    let change = StepChange::new(path, Some(value), Some(&Value::unknown()));
    EditStep { changes: vec![change], options: Vec::from_iter(option) }
}
