//! A value that is one attribute of a resource, as in `aws_kms_key.main.id`, and the edit that reads another.

use super::{EditOption, EditStep, Splice};
use crate::eval::{Form, Host, Origin, Reference, Value, ValueChange, ValuePath};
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
    pub fn of(host: &dyn Host, value: &Value) -> Option<Self> {
        let origin = value.origin.filter(|origin| value.is_unknown() && origin.form == Form::Expr)?;
        let tree = host.tree(origin.file);
        let (root, [.., Step::Attr(name)]) = tree.expr_at(origin.span)?.as_reference()? else { return None };
        let references = || value.marks.references();
        // In `a.b[c.d.id].arn`, only the first reference gives the value. `each.value.id` has its own in `for_each`.
        let own = references().find(|it| it.at == Origin::expr(origin.file, root.span));
        let is_like_all = |first: &&Reference| {
            references().all(|it| {
                (it.is_data, &it.type_name, &it.attribute) == (first.is_data, &first.type_name, &first.attribute)
            })
        };
        let target = own.or(references().next().filter(is_like_all))?.clone();
        Some(Self { target, attribute: tree.slice(*name).into(), origin, name: *name })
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
    let watched = value.origin.or(references.first().map(|reference| reference.origin));
    let option = watched.map(|watched| EditOption { rewrites: true, ..EditOption::new(watched, splices) });
    let change = ValueChange { path: path.clone(), old: Some(value.clone()), new: Some(value.clone()) };
    EditStep { changes: vec![change], options: Vec::from_iter(option) }
}
