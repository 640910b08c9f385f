//! The instances that `count`, `for_each` and `enabled` make of a block.

use super::block_instance::StandIn;
use super::body::{AnyElement, STEPS_PER_TURN, pair};
use super::{BlockInstance, ModuleInstance, Presence};
use crate::eval::{Entries, Host, Scope, Type, Value, convert, elements};
use crate::module::{Attribute, Block, InstanceKey};
use crate::schema::Argument;

/// The most instances of one block in one module instance.
const MAX_INSTANCES: usize = 100_000;

impl<'d, 'w> ModuleInstance<'d, 'w> {
    /// The instances that Terraform would make, in the order of their keys.
    ///
    /// Where those are not known, or there are none, one stands in, so that every expression is seen at least once.
    pub fn instances(&self, block: &Block<'w>) -> impl Iterator<Item = BlockInstance<'d, 'w>> + use<'d, 'w> {
        let (deployment, expansions) = (self.deployment, &self.state().expansions);
        let known = expansions.borrow().get(&block.origin()).cloned();
        let numbers = known.unwrap_or_else(|| {
            // The repetition may lead back here. It then finds no instance.
            expansions.borrow_mut().insert(block.origin(), 0..0);
            let repetition = block.repeated_by().map(|it| (it, self.unpaid_value(it, &Scope::default())));
            let first = deployment.block_states.len();
            match repetition {
                Some((attribute, value)) if attribute.is(Argument::Enabled) => self.add_if_enabled(block, value),
                Some((attribute, value)) => self.expand(block, attribute, &value),
                None => self.add_instance(block, InstanceKey::Single, Scope::default(), None),
            }
            let numbers = first..deployment.block_states.len();
            expansions.borrow_mut().insert(block.origin(), numbers.clone());
            numbers
        });
        numbers.map(move |number| deployment.block_instance(number))
    }

    /// The instance with this key, if it is known to be there.
    pub fn instance_with_key(&self, block: &Block<'w>, key: &InstanceKey) -> Option<BlockInstance<'d, 'w>> {
        let first = self.instances(block).next()?.number();
        let (mut low, mut high) = (first, self.state().expansions.borrow()[&block.origin()].end);
        while low < high {
            let middle = self.deployment.block_instance(low.midpoint(high));
            match middle.key().cmp(key) {
                std::cmp::Ordering::Equal => return Some(middle),
                std::cmp::Ordering::Less => low = middle.number() + 1,
                std::cmp::Ordering::Greater => high = middle.number(),
            }
        }
        None
    }

    /// Adds the instances. It evaluates no expression, so their numbers follow each other.
    fn expand(&self, block: &Block<'w>, attribute: Attribute, value: &Value) {
        let is_counted = attribute.is(Argument::Count);
        let (presence, why) = match self.number_of_instances(value, is_counted) {
            Ok(0) => (Presence::SwitchedOff, "makes no instance".to_owned()),
            Err(why) => (Presence::Unknown, why),
            Ok(count) if is_counted => {
                for index in 0..count {
                    self.add_instance(block, InstanceKey::Index(index), with_index((index as i64).into()), None);
                }
                return;
            }
            Ok(_) => {
                for (key, member) in elements(value).unwrap_or_default() {
                    let name = InstanceKey::Name(key.to_text().unwrap_or_default());
                    self.add_instance(block, name, Scope::default().with("each", pair(key, member)), None);
                }
                return;
            }
        };
        let (scope, keys) = if is_counted {
            (with_index(Value::unknown()), value.clone())
        } else {
            let AnyElement { each, keys } = AnyElement::of(value, self.budget());
            (Scope::default().with("each", each), keys)
        };
        let why = format!("its `{}` {why}", attribute.name());
        self.add_instance(block, InstanceKey::Any, scope, Some(StandIn { presence, why, keys }));
    }

    fn add_if_enabled(&self, block: &Block<'w>, enabled: Value) {
        let (presence, why) = match convert(&enabled, &Type::Bool).ok().and_then(|it| it.as_bool()) {
            Some(true) => return self.add_instance(block, InstanceKey::Single, Scope::default(), None),
            Some(false) => (Presence::SwitchedOff, "its `enabled` is false"),
            None => (Presence::Unknown, "its `enabled` is not known"),
        };
        let stand_in = StandIn { presence, why: why.into(), keys: enabled };
        self.add_instance(block, InstanceKey::Any, Scope::default(), Some(stand_in));
    }

    /// An error says why the number is not known.
    fn number_of_instances(&self, repetition: &Value, is_counted: bool) -> Result<usize, String> {
        if let Some(failure) = repetition.failure() {
            return Err(format!("fails: {failure}"));
        }
        if repetition.is_unknown() {
            return Err("is not known".into());
        }
        let number = if is_counted {
            let count = convert(repetition, &Type::Number).ok();
            count.and_then(|count| usize::try_from(count.as_number()?.to_i64()?).ok())
        } else if repetition.marks.is_sensitive() {
            return Err("is sensitive".into());
        } else {
            let is_set_of_strings = repetition.is_set() && repetition.members().all(|it| it.as_str().is_some());
            (repetition.entries().is_some() || is_set_of_strings).then(|| repetition.members().count())
        };
        match number {
            None => Err("is not of a type that Terraform takes there".into()),
            Some(number) if number > MAX_INSTANCES || !self.budget().afford(number as u64 * STEPS_PER_TURN) => {
                Err("is past tfcanon's limit on instances".into())
            }
            Some(number) => Ok(number),
        }
    }
}

fn with_index(index: Value) -> Scope {
    Scope::default().with("count", Value::object(Entries::from_iter([("index".into(), index)])))
}
