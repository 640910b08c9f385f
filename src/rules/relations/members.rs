//! The instances of a deployment that relations may be about.

use std::borrow::Cow;
use std::cell::OnceCell;

use foldhash::HashMap;

use crate::eval::Value;
use crate::module::{BlockInstance, Deployment, ModuleInstance, Presence, Resource};
use crate::packs::{Pack, Packs, Pattern, Relation};
use crate::schema::BlockKind;

/// A `count` or `for_each` that is not known, by module instance and text. Equal ones come out alike.
pub type OpenRepetition<'w> = (usize, &'w str);

/// One instance of a resource or a data source that is deployed, or may be.
pub struct Participant<'a, 'w> {
    pub module: ModuleInstance<'a, 'w>,
    pub resource: Resource<'a, 'w>,
    pub instance: BlockInstance<'a, 'w>,
    /// What leaves it open whether the instance exists, the outermost call first. So those that two participants share
    /// are at the start of both lists.
    pub open_repetitions: Vec<OpenRepetition<'w>>,
}

/// The instances of one type. They become participants when a relation first asks.
#[derive(Default)]
struct OfOneType<'a, 'w> {
    instances: Vec<BlockInstance<'a, 'w>>,
    participants: OnceCell<Vec<Participant<'a, 'w>>>,
}

/// By type, with `data.` before that of a data source.
pub struct BlocksByType<'a, 'w>(HashMap<Cow<'w, str>, OfOneType<'a, 'w>>);

impl<'a, 'w> BlocksByType<'a, 'w> {
    pub fn of(deployment: &'a Deployment<'w>) -> Self {
        let mut by_type = HashMap::<_, OfOneType>::default();
        for instance in deployment.instances(|kind| matches!(kind, BlockKind::Resource | BlockKind::Data)) {
            // Terraform refuses an invalid folder. It is a collection of snippets, which are never deployed together.
            if instance.presence() == Presence::SwitchedOff || !instance.module.module().invalid.is_empty() {
                continue;
            }
            let type_name = instance.block().label(0).unwrap_or_default();
            let name =
                if instance.block().kind() == BlockKind::Data { format!("data.{type_name}").into() } else { type_name };
            by_type.entry(name).or_default().instances.push(instance);
        }
        Self(by_type)
    }

    /// The relations about its types, each with the type. They are sorted by type.
    pub fn relations(&self, packs: &'a Packs) -> Vec<(Cow<'w, str>, &'a Pack, &'a Relation)> {
        let mut types = Vec::from_iter(self.0.keys());
        types.sort_unstable();
        let mut found = Vec::new();
        for name in types {
            found.extend(packs.relations_about(name).map(|(pack, relation)| (name.clone(), pack, relation)));
        }
        found
    }

    pub fn has(&self, type_name: &str) -> bool {
        self.0.contains_key(type_name)
    }

    pub fn participants(&self, type_name: &str) -> &[Participant<'a, 'w>] {
        let Some(OfOneType { instances, participants }) = self.0.get(type_name) else { return &[] };
        participants.get_or_init(|| instances.iter().copied().filter_map(Participant::of).collect())
    }
}

impl<'a, 'w> Participant<'a, 'w> {
    fn of(instance: BlockInstance<'a, 'w>) -> Option<Self> {
        let mut open_repetitions = Vec::new();
        for open in [instance].into_iter().chain(instance.module.calls_above()).filter(|it| it.stand_in().is_some()) {
            let repetition = open.block().repeated_by()?;
            open_repetitions.insert(0, (open.module.number(), repetition.file.tree.slice(repetition.expr().span)));
        }
        Some(Self { module: instance.module, resource: instance.resource()?, instance, open_repetitions })
    }

    /// The attributes and blocks in which these paths start.
    pub fn body<'p>(&self, paths: impl IntoIterator<Item = &'p Pattern>) -> Value {
        let names: Vec<_> = paths.into_iter().filter_map(Pattern::first_key).collect();
        self.instance.body(&|name| names.contains(&name)).data.into()
    }

    /// The values at a path that are not null.
    pub fn values(&self, path: &Pattern) -> Vec<Value> {
        let body = self.body([path]);
        path.find(&body).into_iter().map(|(_, value)| value.clone()).filter(|value| !value.is_null()).collect()
    }
}
