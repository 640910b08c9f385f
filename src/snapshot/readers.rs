//! What reads a value and sends it to no provider. An edit may still make it fail, so the proof must see it.

use super::SnapshotValue;
use super::entries::{Describer, EntryWriter};
use crate::eval::{Entries, Scope, Value};
use crate::module::{BlockInstance, ModuleInstance, ReferenceTarget};
use crate::schema::{Argument, BlockKind};

impl<'d, 'w> EntryWriter<'_, 'd, 'w> {
    /// Terraform evaluates every local. The values of those that are read are met where they are used.
    pub(super) fn locals(&mut self, module: ModuleInstance<'d, 'w>) {
        for (&name, local) in &module.module().locals {
            let values = match module.local(name) {
                _ if !self.is_for_proof() => continue,
                Err(_) => Some(SnapshotValue::Fails),
                Ok(value) => self.if_unread(module, ReferenceTarget::Local(name), &value),
            };
            if let Some(values) = values {
                self.push_local(module, local.file, format!("local.{name}"), values);
            }
        }
    }

    pub(super) fn variable_readers(&mut self, variable: BlockInstance<'d, 'w>, name: &str, value: &Value) {
        let mut members = self.members_of(&variable.body(&|name| name == BlockKind::Validation.name()));
        if let Some(parts) = self.if_unread(variable.module, ReferenceTarget::Variable(name), value) {
            members.insert(Argument::Value.name().into(), parts);
        }
        if !members.is_empty() {
            self.push_named(variable.module, variable.block(), format!("var.{name}"), members.into());
        }
    }

    /// The unknown parts of a value that nothing reads, since those may fail out of our sight.
    fn if_unread(&mut self, module: ModuleInstance, target: ReferenceTarget, value: &Value) -> Option<SnapshotValue> {
        let Describer::Proof(fingerprints) = &mut self.describer else { return None };
        if value.is_wholly_known() || !module.module().references().to(target).is_empty() {
            return None;
        }
        let (mut parts, mut pending) = (Vec::new(), vec![value]);
        while let Some(part) = pending.pop() {
            if part.is_unknown() && part.unknown_read().is_none() {
                parts.push(fingerprints.describe(part));
            }
            pending.extend(part.members().filter(|member| !member.is_wholly_known()));
        }
        Some(SnapshotValue::List(parts))
    }

    /// OpenTofu lets a backend read locals and variables. Version constraints are no part of a proof.
    pub(super) fn settings(&mut self, settings: BlockInstance<'d, 'w>) {
        let is_wanted =
            |name: &str| name != Argument::RequiredVersion.name() && name != BlockKind::RequiredProviders.name();
        let members = self.members_of(&settings.body(&is_wanted));
        if !members.is_empty() {
            self.push_named(settings.module, settings.block(), BlockKind::Terraform.to_string(), members.into());
        }
    }

    /// The assertions of the root module's tests, as if every run had this deployment's inputs.
    pub(super) fn tests(&mut self) {
        let root = self.deployment.root();
        let files = root.module().test_files(self.deployment.workspace);
        if files.is_empty() {
            return;
        }
        let Some(first) = root.module().files.first() else { return };
        let outputs = root.outputs();
        for file in files {
            let Some(file) = file else {
                // A test that cannot be read may read any output.
                let values = self.body(&outputs);
                self.push_local(root, first, "a test".into(), values);
                continue;
            };
            let runs: Vec<_> = file.blocks().filter(|block| block.kind() == BlockKind::Run).collect();
            let names = runs.iter().filter_map(|run| Some((run.label(0)?.into(), outputs.clone())));
            let scope =
                Scope::default().with("output", outputs.clone()).with("run", Value::object(Entries::from_iter(names)));
            let is_wanted = |name: &str| matches!(BlockKind::of(name), BlockKind::Assert | BlockKind::Variables);
            for run in &runs {
                let values = self.body(&root.body(run, &scope, &is_wanted));
                self.push_named(root, run, format!("run.{}", run.label(0).unwrap_or_default()), values);
            }
        }
    }
}
