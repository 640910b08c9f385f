//! Finds the least that must be written for the resource, and then each of its blocks, to be planned.

use serde_json::{Value as Json, json};

use super::{Probe, Settings};
use crate::schema::{is_within, joined, name_of, parent_of};
use crate::value::{at, put, unknown};

/// The most optional arguments that are tried one at a time for one block.
const MAX_TRIED: usize = 40;

const MAX_ROUNDS: usize = 4;

impl Probe<'_, '_> {
    /// Returns whether the resource plans at all.
    pub(super) fn find_bases(&mut self) -> bool {
        if !self.find_base("") {
            return false;
        }
        let (blocks, mut refused) = (self.blocks.clone(), Vec::new());
        for block in &blocks {
            self.bases.insert(block.clone(), self.least_of(block));
        }
        self.halving(&blocks, &mut |probe, blocks| {
            let created = probe.create(&probe.with_blocks(blocks.iter().map(String::as_str)));
            if let (None, [only]) = (&created, blocks) {
                refused.push(only.clone());
            }
            created.map(|_| ())
        });
        // A block comes before those inside it, which may plan once it does.
        for block in refused {
            if !self.bases.contains_key(parent_of(&block)) || !self.find_base(&block) {
                self.bases.retain(|path, _| !is_within(path, &block));
            }
        }
        let arguments = self.arguments_with(|path, _| self.bases.contains_key(parent_of(path)));
        let (arguments, apart): (Vec<_>, Vec<_>) =
            arguments.into_iter().partition(|path| self.stated_base(path).is_empty());
        self.groups.extend(apart.into_iter().map(|path| vec![path]));
        self.halving(&arguments, &mut |probe, paths| {
            probe.create(&probe.config(paths, &|path| Some(probe.samples[path][0].clone())))?;
            probe.groups.push(paths.to_vec());
            Some(())
        });
        true
    }

    /// The block with what is required in it, and what the profile adds.
    fn least_of(&self, block: &str) -> Settings {
        [self.required_in(block), self.stated_base(block)].concat()
    }

    /// What the profile says must be set beside a block or an argument.
    pub(super) fn stated_base(&self, path: &str) -> Settings {
        let key = [self.type_name, path].join(".");
        let stated = self.connection.provider.profile.bases.get(key.trim_end_matches('.')).into_iter().flatten();
        stated
            .filter(|(path, _)| self.declared.member(path).is_some())
            .map(|(path, it)| (path.clone(), it.clone()))
            .collect()
    }

    fn required_in(&self, block: &str) -> Settings {
        let body = if block.is_empty() { self.declared.body() } else { self.member(block).declared.body() };
        let mut settings = Settings::new();
        for (name, _) in body.into_iter().flatten().filter(|(_, member)| member.is_required) {
            settings.extend(self.written(&joined(block, name)));
        }
        settings
    }

    /// An argument with its first value, or a block with what it requires.
    pub(super) fn written(&self, path: &str) -> Settings {
        match self.samples.get(path) {
            Some([first, _]) => vec![(path.into(), first.clone())],
            None if self.member(path).declared.body().is_none() => vec![(path.into(), unknown())],
            None => [vec![(self.opening(path), Json::Null)], self.required_in(path)].concat(),
        }
    }

    /// Setting this path makes a block that has nothing in it.
    fn opening(&self, block: &str) -> String {
        joined(block, "?")
    }

    fn find_base(&mut self, block: &str) -> bool {
        let least = self.least_of(block);
        let errors = match self.try_base(block, &least) {
            Ok(()) => return true,
            Err(errors) => errors,
        };
        let (named, others) = self.optional_named_in(block, &errors);
        // A provider may name only one thing that is missing at a time.
        let (mut all_named, mut last_errors) = (least.clone(), errors);
        for _ in 0..MAX_ROUNDS {
            let more = self.optional_named_in(block, &last_errors).0;
            all_named.extend(more.iter().flat_map(|path| self.written(path)));
            match self.try_base(block, &all_named) {
                Ok(()) => return self.thin_out(block, least.len()),
                Err(errors) if errors != last_errors => last_errors = errors,
                Err(_) => break,
            }
        }
        let mut additions = vec![Settings::new()];
        additions.extend(named.iter().map(|path| self.written(path)));
        additions.push(named.iter().flat_map(|path| self.written(path)).collect());
        additions.extend(others.iter().take(MAX_TRIED).map(|path| self.written(path)));
        for (position, addition) in additions.into_iter().enumerate() {
            let known = [least.clone(), addition].concat();
            if position > 0 && self.try_base(block, &known).is_ok() {
                return true;
            }
            // An unknown value passes most checks.
            if position <= named.len() + 1 && self.try_unknown(block, known) {
                return true;
            }
        }
        false
    }

    /// The optional members of a block: those that a text names, and the others.
    fn optional_named_in(&self, block: &str, text: &str) -> (Vec<String>, Vec<String>) {
        let is_optional = |path: &&String| parent_of(path) == block && !self.member(path).is_required;
        let words = Vec::from_iter(text.split(|c: char| !c.is_alphanumeric() && c != '_'));
        let optional = self.arguments.iter().chain(&self.blocks).filter(is_optional);
        optional.cloned().partition(|path| words.contains(&name_of(path)))
    }

    /// Takes all out of a base that it can do without, but for its first settings. It always returns true.
    fn thin_out(&mut self, block: &str, kept: usize) -> bool {
        let mut settings = self.bases[block].clone();
        for position in (kept..settings.len()).rev() {
            let setting = settings.remove(position);
            if self.try_base(block, &settings).is_err() {
                settings.insert(position, setting);
            }
        }
        self.bases.insert(block.into(), settings);
        true
    }

    /// Keeps as many values known as the provider accepts.
    fn try_unknown(&mut self, block: &str, known: Settings) -> bool {
        let hidden =
            |(path, value): &(String, Json)| (path.clone(), if value.is_null() { Json::Null } else { unknown() });
        let mut settings = Settings::from_iter(known.iter().map(hidden));
        if self.try_base(block, &settings).is_err() {
            return false;
        }
        for (position, setting) in known.iter().enumerate() {
            settings[position] = setting.clone();
            if self.try_base(block, &settings).is_err() {
                settings[position] = hidden(setting);
            }
        }
        self.bases.insert(block.into(), settings);
        true
    }

    /// The error holds all that the provider said.
    fn try_base(&mut self, block: &str, settings: &Settings) -> Result<(), String> {
        self.bases.insert(block.into(), settings.clone());
        match self.plan(&Json::Null, &self.with_blocks([block])) {
            Ok(planned) => self.is_legacy = planned.is_legacy,
            Err(refusals) => {
                return Err(String::from_iter(refusals.iter().map(|it| format!("{} {} ", it.path, it.text))));
            }
        }
        Ok(())
    }

    /// The resource with these blocks and the blocks around them, each with its base.
    pub(super) fn with_blocks<'p>(&self, blocks: impl IntoIterator<Item = &'p str>) -> Json {
        let around = |block| std::iter::successors(Some(block), |it: &&'p str| (!it.is_empty()).then(|| parent_of(it)));
        let mut config = json!({});
        for block in std::collections::BTreeSet::from_iter(blocks.into_iter().chain([""]).flat_map(around)) {
            if !block.is_empty() {
                put(&mut config, self.declared, &self.opening(block), Json::Null);
            }
            for (path, value) in self.bases.get(block).into_iter().flatten() {
                put(&mut config, self.declared, path, value.clone());
            }
        }
        config
    }

    /// The least resource that has a place for each of these arguments. Where `value_of` gives none, the base decides.
    pub(super) fn config(&self, paths: &[String], value_of: &dyn Fn(&str) -> Option<Json>) -> Json {
        let mut config = self.with_blocks(paths.iter().map(|path| parent_of(path)));
        for path in paths {
            if let Some(value) = value_of(path) {
                put(&mut config, self.declared, path, value);
            }
        }
        config
    }

    /// Whether the base of its block, or of one around it, sets an argument.
    pub(super) fn is_in_base(&self, path: &str) -> bool {
        !at(&self.with_blocks([parent_of(path)]), self.declared, path).is_null()
    }
}
