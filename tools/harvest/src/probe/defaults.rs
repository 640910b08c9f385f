//! Finds defaults: a known value that a plan has where none was given.

use serde_json::{Value as Json, json};

use super::Probe;
use super::changes::not_the_default;
use super::samples::from_text;
use crate::provider::Refusal;
use crate::schema::{Type, name_of, parent_of};
use crate::value::{at, is_empty, is_wholly_known, put};

/// An argument with more allowed words than this is not tried with each.
const MAX_WORDS: usize = 8;

impl Probe<'_, '_> {
    pub(super) fn find_defaults(&mut self) {
        let own_block = &self.connection.provider.own_block;
        // Such as `region`, which the provider block decides.
        let is_inherited = |path: &str| own_block.member(path).is_some() && self.member(path).is_computed;
        let paths = self.arguments_with(|path, member| {
            !member.is_required
                && !is_inherited(path)
                && self.bases.contains_key(parent_of(path))
                && !self.is_in_base(path)
        });
        self.halving(&paths, &mut |probe, paths| {
            let config = probe.config(paths, &|_| None);
            let (planned, again) = (probe.create(&config)?, probe.create(&probe.with_other_names(&config)));
            for path in paths {
                let value = at(&planned, probe.declared, path);
                // One that follows another argument is no default.
                let is_steady = again.as_ref().is_none_or(|again| at(again, probe.declared, path) == value);
                if is_steady
                    && !probe.connection.provider.profile.is_made_up(value)
                    && is_wholly_known(value)
                    && !is_empty(value)
                    && at(&config, probe.declared, path).is_null()
                {
                    probe.facts_of(path).default = Some(value.clone());
                }
            }
            Some(())
        });
        self.drop_zeros_of_computed();
    }

    pub(super) fn find_exceptions(&mut self) {
        self.try_each_word();
        self.try_other_neighbours();
    }

    /// The same with the second value for each free text.
    fn with_other_names(&self, config: &Json) -> Json {
        let mut other = config.clone();
        for (path, [first, second]) in &self.samples {
            if first.is_string() && !self.words.contains_key(path) && at(config, self.declared, path) == first {
                put(&mut other, self.declared, path, second.clone());
            }
        }
        other
    }

    /// The older SDK allows no default for a computed argument, so a zero there is one that the provider's code has set.
    fn drop_zeros_of_computed(&mut self) {
        for path in self.arguments_with(|_, member| self.is_legacy && member.is_computed) {
            if self.default_of(&path).is_some_and(|value| *value == 0 || *value == false) {
                self.facts_of(&path).default = None;
            }
        }
    }

    /// A default may depend on a neighbour, as those of a load balancer do on its type.
    fn try_each_word(&mut self) {
        for (neighbour, words) in self.words.clone() {
            let paths = self.arguments_with(|path, _| {
                parent_of(path) == parent_of(&neighbour) && path != neighbour && self.default_of(path).is_some()
            });
            let declared = &self.member(&neighbour).declared;
            let is_tried = parent_of(&neighbour).is_empty() || self.is_common();
            if paths.is_empty() || words.len() > MAX_WORDS || !is_tried || !matches!(declared, Type::String) {
                continue;
            }
            for word in words.iter().filter(|word| !word.contains([' ', ','])) {
                let mut config = self.config(&paths, &|_| None);
                put(&mut config, self.declared, &neighbour, from_text(declared, word).unwrap_or_default());
                let Some(planned) = self.create(&config) else { continue };
                for path in &paths {
                    if self.default_of(path) != Some(at(&planned, self.declared, path)) {
                        self.facts_of(path).default_exceptions.insert(format!("{}:{word}", name_of(&neighbour)));
                    }
                }
            }
        }
    }

    /// The bits of an argument's position say in which plans it is written, so each is written once without each other.
    fn try_other_neighbours(&mut self) {
        for group in self.groups.clone() {
            for (bit, is_set) in (0..usize::BITS - group.len().leading_zeros()).flat_map(|bit| [(bit, 0), (bit, 1)]) {
                let (mut written, mut omitted) = (Vec::new(), Vec::new());
                for (position, path) in group.iter().enumerate() {
                    if position >> bit & 1 == is_set && !self.words.contains_key(path) && !self.is_in_base(path) {
                        written.push(path.clone());
                    } else if self.default_of(path).is_some() {
                        omitted.push(path.clone());
                    }
                }
                self.blame(&written, &omitted);
            }
        }
    }

    /// Finds those of the `written` arguments beside which a default of the `omitted` ones does not hold.
    fn blame(&mut self, written: &[String], omitted: &[String]) {
        if written.is_empty() || omitted.is_empty() {
            return;
        }
        let value_of = |path: &str| not_the_default(self, path).filter(|_| written.iter().any(|it| it == path));
        let Some(planned) = self.create(&self.config(&[written, omitted].concat(), &value_of)) else { return };
        let is_lost = |path: &&String| self.default_of(path) != Some(at(&planned, self.declared, path));
        let lost = Vec::from_iter(omitted.iter().filter(is_lost).cloned());
        let [neighbour] = written else {
            let (first, second) = written.split_at(written.len() / 2);
            self.blame(first, &lost);
            return self.blame(second, &lost);
        };
        let exception = match not_the_default(self, neighbour) {
            Some(Json::Bool(truth)) => format!("{}:{truth}", name_of(neighbour)),
            _ => name_of(neighbour).into(),
        };
        for path in lost {
            if parent_of(&path) == parent_of(neighbour) {
                self.facts_of(&path).default_exceptions.insert(exception.clone());
            } else {
                self.facts_of(&path).is_tied = true;
            }
        }
    }

    /// Marks each default that cannot simply be written out, for another cause than those of the relations.
    pub(super) fn try_written_defaults(&mut self) {
        let paths = self.arguments_with(|path, _| {
            self.facts
                .get(path)
                .is_some_and(|it| it.default.is_some() && it.conflicts.is_empty() && it.needs.is_empty())
        });
        let mut accepted = Vec::new();
        self.halving(&paths, &mut |probe, paths| {
            let omitted = probe.config(paths, &|_| None);
            let written = probe.config(paths, &|path| probe.default_of(path).cloned());
            let (before, after) = (probe.validate(&omitted)?, probe.validate(&written)?);
            let is_old = |refusal: &Refusal| before.iter().any(|old| old.path == refusal.path || old.is_like(refusal));
            if !after.iter().all(is_old) || probe.create(&omitted)? != probe.create(&written)? {
                return None;
            }
            accepted.extend_from_slice(paths);
            Some(())
        });
        let stated = &self.connection.provider.profile.tied;
        accepted.retain(|path| !stated.contains(&format!("{}.{path}", self.type_name)));
        for path in paths.iter().filter(|path| !accepted.contains(path)) {
            self.facts_of(path).is_tied = true;
        }
        self.find_refused_zeros();
    }

    /// Generated configuration has a zero for each number that is not set, and a validator may refuse that.
    fn find_refused_zeros(&mut self) {
        let paths = self.arguments_with(|path, member| {
            matches!(member.declared, Type::Number) && !member.is_required && self.default_of(path).is_none()
        });
        // Deep in a set, the plugin SDK lays an error to any of the neighbours, so only halving finds its cause.
        self.halving(&paths, &mut |probe, paths| {
            let [of_zeros, of_unknowns] = [json!(0), crate::value::unknown()].map(|value| {
                let refusals = probe.validate(&probe.config(paths, &|_| Some(value.clone()))).unwrap_or_default();
                Vec::from_iter(refusals.into_iter().filter(|it| !super::relations::is_relation(it)))
            });
            let is_new = |refusal: &&Refusal| of_unknowns.iter().all(|other| !other.is_like(refusal));
            let mut new = of_zeros.iter().filter(is_new).peekable();
            if new.peek().is_none() {
                return Some(());
            }
            if let [path] = paths {
                let is_about_it = |it: &Refusal| it.path == *path || it.text.contains(name_of(path));
                probe.facts_of(path).refuses_zero = new.any(is_about_it);
            }
            None
        });
    }
}
