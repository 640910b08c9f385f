//! Finds everything that reads a value, so that it is edited only when every use agrees.

use std::collections::HashMap;

use crate::eval::{Mark, Marks, Origin, PathStep, Scope, Value, ValuePath, document_of};
use crate::module::{BlockAddress, BlockInstance, Deployment};
use crate::schema::{Argument, BlockKind};

/// One place where a watched value, or something computed from it, leaves the modules.
pub struct ValueUse {
    pub address: BlockAddress,
    pub block: Origin,
    pub path: ValuePath,
    /// The value, if the watched expression gave it just as it is.
    pub value: Option<Value>,
}

/// The readers of each watched origin, or `None` if some could have been missed.
pub fn value_uses(
    deployment: &Deployment,
    watched: impl IntoIterator<Item = Origin>,
) -> Option<HashMap<Origin, Vec<ValueUse>>> {
    let (deployment, mut found) = (deployment.watching(watched), FoundUses::default());
    for instance in deployment.instances(|_| true) {
        let (block, is_followed) = (instance.block(), instance.called_module().is_some());
        let is_first = instance.module.instances(block).next().is_some_and(|first| first.number() == instance.number());
        if let (true, Some(repetition)) = (is_first, block.repeated_by()) {
            // Only the keys matter here. The values are met where they are used.
            let keys = instance.module.value(repetition, &Scope::default());
            found.note(instance, &keys.marks, &ValuePath::default(), None);
        }
        let is_read = |name: &str| match block.kind() {
            BlockKind::Variable => name == BlockKind::Validation.name(),
            _ => !is_followed && !matches!(Argument::of(name), Some(Argument::Count | Argument::ForEach)),
        };
        let body = instance.body(&is_read);
        if body.all_marks().iter().any(|mark| matches!(mark, Mark::Watched(_))) {
            found.value(instance, &body, &mut ValuePath::default());
        }
    }
    (!deployment.was_cut_short()).then_some(found.0)
}

#[derive(Default)]
struct FoundUses(HashMap<Origin, Vec<ValueUse>>);

impl FoundUses {
    fn value(&mut self, instance: BlockInstance, value: &Value, path: &mut ValuePath) {
        self.note(instance, &value.marks, path, Some(value));
        let is_watched = value.marks.iter().any(|mark| matches!(mark, Mark::Watched(_)));
        let document = if is_watched { document_of(value, &instance.module) } else { None };
        for (step, member) in value.alternatives().chain(&document).flat_map(PathStep::members) {
            path.0.push(step);
            self.value(instance, member, path);
            path.0.pop();
        }
    }

    fn note(&mut self, instance: BlockInstance, marks: &Marks, path: &ValuePath, value: Option<&Value>) {
        for mark in marks.iter() {
            if let Mark::Watched(origin) = mark {
                let value = value.filter(|value| [value.slot, value.origin].contains(&Some(*origin))).cloned();
                let (address, block) = (instance.address(), instance.block().origin());
                self.0.entry(*origin).or_default().push(ValueUse { address, block, path: path.clone(), value });
            }
        }
    }
}
