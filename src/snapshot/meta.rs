//! The arguments and blocks that Terraform itself reads, such as `depends_on` and `lifecycle`.

use std::collections::BTreeSet;

use super::entries::EntryWriter;
use super::{Members, SnapshotValue};
use crate::eval::{Entries, PathStep, Value, ValuePath};
use crate::module::{
    Attribute, Block, BlockAddress, BlockInstance, InstanceKey, ModuleInstance, ReferenceTarget, ResourceAddress,
    address_steps, lifecycle, static_traversal,
};
use crate::schema::{Argument, BlockKind};
use crate::syntax::{Expr, Kind, Root, Tree};

impl<'d, 'w> EntryWriter<'_, 'd, 'w> {
    pub(super) fn meta(&mut self, instance: BlockInstance<'d, 'w>) -> Members {
        let (module, block, scope) = (instance.module, instance.block(), instance.scope_with_self());
        let mut meta = self.repetition(instance);
        if self.is_for_proof() {
            meta.extend(self.members_of(&instance.body(&|name| name == BlockKind::Precondition.name())));
        }
        if !block.kind().is_resource() && block.kind() != BlockKind::Module {
            return meta;
        }
        meta.extend(self.members_of(&module.body(block, &scope, &|name| name == BlockKind::Connection.name())));
        meta.sort_keys();
        if let Some(list) = block.attribute(Argument::DependsOn) {
            meta.insert(list.name().into(), addresses(module, list));
        }
        for inner in block.blocks() {
            if inner.kind() == BlockKind::Provisioner {
                let body = self.body(&module.body(&inner, &scope, &|_| true));
                let all = meta.entry(inner.name().into()).or_insert(SnapshotValue::List(Vec::new()));
                if let Some(all) = all.items_mut() {
                    all.push(SnapshotValue::from_iter([(inner.label(0).unwrap_or_default(), body)]));
                }
            } else if inner.kind() == BlockKind::Lifecycle {
                let members = self.lifecycle(instance, &inner);
                if !members.is_null_or_empty() {
                    meta.insert(inner.name().into(), members);
                }
            }
        }
        if let Some(resource) = instance.resource() {
            meta.insert(Argument::Provider.name().into(), module.provider_configuration(&resource).into());
        }
        meta
    }

    /// The `count` or `for_each` of a stand-in. Known instances show theirs in their addresses.
    fn repetition(&mut self, instance: BlockInstance<'d, 'w>) -> Members {
        let Some((stand_in, attribute)) = instance.stand_in().zip(instance.block().repeated_by()) else {
            return Members::new();
        };
        let value = if self.is_for_proof() {
            stand_in.keys.clone()
        } else {
            instance.module.value(attribute, &Default::default())
        };
        self.members_of(&Value::object(Entries::from_iter([(attribute.name().into(), value)])))
    }

    fn lifecycle(&mut self, instance: BlockInstance<'d, 'w>, block: &Block<'w>) -> SnapshotValue {
        let holds_values =
            |name: &str| !matches!(Argument::of(name), Some(Argument::IgnoreChanges | Argument::ReplaceTriggeredBy));
        let mut values = self.body(&instance.module.body(block, &instance.scope_with_self(), &holds_values));
        let Some(members) = values.members_mut() else { return values };
        let spelled = |path: &ValuePath| if path.0.is_empty() { "all".into() } else { path.to_string() };
        let ignored: BTreeSet<String> = lifecycle::ignored_paths(instance.block()).iter().map(spelled).collect();
        if !ignored.is_empty() {
            members
                .insert(Argument::IgnoreChanges.name().into(), ignored.into_iter().map(SnapshotValue::from).collect());
        }
        if let Some(list) = block.attribute(Argument::ReplaceTriggeredBy) {
            members.insert(list.name().into(), addresses(instance.module, list));
        }
        values
    }
}

/// What an `import` or a `removed` block is about, by its address in the whole deployment and with its keys as written.
pub(super) fn target_of(module: ModuleInstance, target: Attribute) -> String {
    let (tree, mut address) = (&target.file.tree, BlockAddress::Call(module.address().clone()));
    let steps = address_steps(tree, target.expr());
    if steps.is_empty() {
        return addresses(module, target).to_json().to_string();
    }
    for step in &steps {
        let (module, key) = (address.module().clone(), InstanceKey::Any);
        address = match step.target {
            ReferenceTarget::Resource(mode, type_name, name) => BlockAddress::Resource(ResourceAddress {
                module,
                mode,
                type_name: type_name.into(),
                name: name.into(),
                key,
            }),
            _ => BlockAddress::Call(module.child(tree.slice(step.name), key)),
        };
    }
    let words = |key: &Expr| String::from_iter(tree.tokens_in(key.span).iter().map(|token| tree.slice(token.span)));
    let keys = Vec::from_iter(steps.iter().map(|step| step.key.map(words).unwrap_or_default()));
    format!("{} {}", module.deployment().name_of(&address), keys.join(" "))
}

/// A list such as `depends_on`, by the addresses in the whole deployment.
fn addresses(module: ModuleInstance, list: Attribute) -> SnapshotValue {
    let tree = &list.file.tree;
    let entries =
        if let Kind::Tuple(entries) = &list.expr().kind { &entries[..] } else { std::slice::from_ref(list.expr()) };
    let address = |tree: &Tree, entry: &Expr| {
        let (address, taken) = match ReferenceTarget::of(tree, entry)? {
            ReferenceTarget::Resource(mode, type_name, name) => {
                let has_prefix = tree.slice(entry.as_reference()?.0.span) != type_name;
                let (module, key) = (module.address().clone(), InstanceKey::Any);
                let address = ResourceAddress { module, mode, type_name: type_name.into(), name: name.into(), key };
                (BlockAddress::Resource(address), 2 + usize::from(has_prefix))
            }
            ReferenceTarget::Module(name) => (BlockAddress::Call(module.address().child(name, InstanceKey::Any)), 2),
            _ => return None,
        };
        // A key such as `[count.index]` stays as it is written.
        let rest = match static_traversal(tree, entry) {
            Some(mut path) => ValuePath([vec![PathStep::Key("_".into())], path.0.split_off(taken)].concat())
                .to_string()[1..]
                .to_owned(),
            None => tree.slice(entry.span).split_at(tree.slice(entry.span).find('[')?).1.to_owned(),
        };
        Some(module.deployment().name_of(&address) + &rest)
    };
    // Terraform still takes an entry in quotes.
    let unquoted = |entry: &Expr| {
        if !matches!(entry.kind, Kind::String) {
            return address(tree, entry);
        }
        let inner = Tree::parse_expression(&*tree.unquoted(entry.span)).ok()?;
        if let Root::Expr(expr) = inner.root() { address(&inner, expr) } else { None }
    };
    let names = entries
        .iter()
        .map(|entry| unquoted(entry).unwrap_or_else(|| module.address().as_prefix() + tree.slice(entry.span)));
    names.collect::<BTreeSet<_>>().into_iter().map(SnapshotValue::from).collect()
}
