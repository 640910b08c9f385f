//! What today's source gives with the values that the state holds.
//!
//! A plan shows `format("%s:%d", a.b.id, 9090)` as unknown while `a.b` is replaced. With the old id put in, the source
//! must give the stored text. If it does not, something else has changed too.

use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;

use super::Plan;
use super::input::ResourceChange;
use super::locate::{Locator, source_value};
use crate::eval::{Entries, Value, ValuePath};
use crate::module::{Deployment, InstanceKey, ResourceAddress, ResourceMode, StateLookup};
use crate::packs::readback::ProviderModels;

/// Times and ids with no digit in common, and with names of months and days of several lengths.
const SAMPLES: [(&str, &str); 5] = [
    ("1999-12-28T23:59:59Z", "0f1e2d3c-4b5a-4978-8796-a5b4c3d2e1f0"),
    ("2000-01-01T00:00:00Z", "1e2d3c4b-5a69-5887-96a5-b4c3d2e1f00f"),
    ("2018-05-16T14:27:38Z", "2d3c4b5a-6978-6796-a5b4-c3d2e1f00f1e"),
    ("2137-09-05T07:41:12Z", "3c4b5a69-7887-76a5-b4c3-d2e1f00f1e2d"),
    ("2664-10-30T12:03:26Z", "4b5a6978-8796-85b4-c3d2-e1f00f1e2d3c"),
];

/// The states of a plan's resources, each read when it is first referred to. What lookups found then is not in a plan.
pub(super) struct StoredBlocks<'q> {
    plan: &'q Plan<'q>,
    /// For some instances that are created, the deleted one whose state they have.
    taken_over: HashMap<ResourceAddress, ResourceAddress>,
    managed: OnceCell<HashMap<ResourceAddress, Vec<(InstanceKey, &'q ResourceChange<'q>)>>>,
    read: RefCell<HashMap<ResourceAddress, Option<Value>>>,
}

struct Sampled<'q> {
    blocks: Rc<StoredBlocks<'q>>,
    time: &'static str,
    uuid: &'static str,
}

/// No state at all: what a reference to a resource gives is unknown, as it may be in a plan.
pub struct NoStates;

impl StateLookup for NoStates {}

pub struct Replays<'d, 'w>(Vec<Locator<'d, 'w>>);

impl<'d, 'w> Replays<'d, 'w> {
    /// One for each sample. Nothing is evaluated yet.
    pub fn deployments(plan: &'w Plan<'w>, planned: &Deployment<'w>) -> Vec<Deployment<'w>> {
        let blocks = Rc::new(stored_states(plan, HashMap::new()));
        let with = |(time, uuid)| {
            let states = Rc::new(Sampled { blocks: blocks.clone(), time, uuid });
            Deployment::new(&planned.modules, planned.environment.clone()).with_states(states)
        };
        SAMPLES.map(with).into()
    }

    pub fn new(deployments: &'d [Deployment<'w>], models: &'d ProviderModels) -> Self {
        Self(deployments.iter().map(|deployment| Locator { deployment, models }).collect())
    }

    /// The value at a path of the source: once, or for each sample if an impure function has a part in it.
    pub fn values(
        &self,
        address: &ResourceAddress,
        path: &ValuePath,
        inside: Option<&ValuePath>,
    ) -> Option<Vec<Value>> {
        let mut found = Vec::new();
        for locator in &self.0 {
            let context = locator.context(address, &|name| path.first_key() == Some(name))?;
            found.push(source_value(&context, path, inside).filter(Value::is_wholly_known)?);
            if found[0].all_marks().impure_function().is_none() {
                break;
            }
        }
        Some(found)
    }
}

/// Whether `stored` has what all the samples have in common: their length, and the text that no function gave.
pub fn is_like_samples(stored: &str, samples: &[&str]) -> bool {
    let [stored, first] = [stored, samples[0]].map(str::as_bytes);
    let all = || samples.iter().map(|sample| sample.as_bytes());
    let from_end = |text: &[u8], at: usize| text.len().checked_sub(at + 1).map(|at| text[at].to_ascii_lowercase());
    let from_start = |text: &[u8], at: usize| text.get(at).map(u8::to_ascii_lowercase);
    let is_shared = |pick: &dyn Fn(&[u8], usize) -> _, at| all().all(|sample| pick(sample, at) == pick(first, at));
    let is_kept = |pick: &dyn Fn(&[u8], usize) -> Option<u8>, at| pick(stored, at) == pick(first, at);
    if all().all(|sample| sample.len() == first.len()) {
        return (0..=first.len()).filter(|at| is_shared(&from_start, *at)).all(|at| is_kept(&from_start, at));
    }
    let keeps_end = |pick| (0..first.len()).take_while(|at| is_shared(pick, *at)).all(|at| is_kept(pick, at));
    keeps_end(&from_start) && keeps_end(&from_end)
}

pub(super) fn stored_states<'q>(
    plan: &'q Plan<'q>,
    taken_over: HashMap<ResourceAddress, ResourceAddress>,
) -> StoredBlocks<'q> {
    StoredBlocks { plan, taken_over, managed: OnceCell::new(), read: RefCell::default() }
}

impl StoredBlocks<'_> {
    fn instances(&self, block: &ResourceAddress) -> Vec<(InstanceKey, Value)> {
        let managed = self.managed.get_or_init(|| {
            let mut by_block = HashMap::<_, Vec<_>>::new();
            let heirs: HashMap<_, _> = self.taken_over.iter().map(|(new, old)| (old, new)).collect();
            for change in self
                .plan
                .resource_changes
                .iter()
                .filter(|it| it.deposed.is_none() && it.address.mode == ResourceMode::Managed)
            {
                let address = heirs.get(&change.address).copied().unwrap_or(&change.address);
                by_block.entry(address.without_key()).or_default().push((address.key.clone(), change));
            }
            by_block
        });
        let states = managed.get(block).into_iter().flatten().map(|(key, it)| (key.clone(), it.change.stored()));
        states.filter(|(_, state)| !state.is_null()).collect()
    }

    fn whole(&self, block: &ResourceAddress) -> Option<Value> {
        let mut instances = self.instances(block);
        instances.sort_by(|a, b| a.0.cmp(&b.0));
        let by_name = |(key, state)| if let InstanceKey::Name(name) = key { Some((name, state)) } else { None };
        let by_index = |(index, (key, state))| (key == InstanceKey::Index(index)).then_some(state);
        match instances.first()?.0 {
            InstanceKey::Name(_) => instances.into_iter().map(by_name).collect::<Option<Entries>>().map(Value::object),
            InstanceKey::Index(_) => {
                instances.into_iter().enumerate().map(by_index).collect::<Option<_>>().map(Value::tuple)
            }
            _ => instances.pop().map(|(_, state)| state),
        }
    }
}

impl StateLookup for StoredBlocks<'_> {
    fn state(&self, block: &ResourceAddress) -> Option<Value> {
        self.read.borrow_mut().entry(block.clone()).or_insert_with(|| self.whole(block)).clone()
    }
}

impl StateLookup for Sampled<'_> {
    fn state(&self, block: &ResourceAddress) -> Option<Value> {
        self.blocks.state(block)
    }

    fn sample_of(&self, function: &str) -> Option<Value> {
        match function {
            "timestamp" | "plantimestamp" => Some(Value::string(self.time)),
            "uuid" => Some(Value::string(self.uuid)),
            _ => None,
        }
    }
}
