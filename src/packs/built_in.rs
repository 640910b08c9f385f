//! The packs in `data/packs`. Each section of a provider's folder is parsed when it is first needed.

use std::collections::BTreeMap;
use std::sync::{LazyLock, OnceLock};

use foldhash::HashMap;
use include_dir::{Dir, DirEntry, File, include_dir};

use super::load::load_trusted;
use super::{Pack, Relation};

static DATA: Dir = include_dir!("$CARGO_MANIFEST_DIR/data/packs");

/// A part of a provider's folder. Most commands need only one or two.
#[derive(Clone, Copy)]
pub enum Section {
    Values,
    Relations,
    JsonArguments,
    Migrations,
    Mended,
}

impl Section {
    pub const ALL: [Self; 5] = [Self::Values, Self::Relations, Self::JsonArguments, Self::Migrations, Self::Mended];

    fn file_or_folder(self) -> &'static str {
        match self {
            Self::Values => "values.hcl",
            Self::Relations => "relations",
            Self::JsonArguments => "json-arguments.hcl",
            Self::Migrations => "migrations",
            Self::Mended => "mended.hcl",
        }
    }
}

/// The folder of one provider. Its name is also the prefix of the provider's resource types.
pub struct ProviderFolder {
    pub name: &'static str,
    folder: &'static Dir<'static>,
    sections: [OnceLock<PackList>; Section::ALL.len()],
}

/// Some packs, with an index of their relations.
#[derive(Debug, Default)]
pub struct PackList {
    pub packs: Vec<Pack>,
    /// For each resource type, the positions of a pack and of a relation in it.
    relations_by_type: HashMap<String, Vec<(usize, usize)>>,
}

pub fn providers() -> &'static BTreeMap<&'static str, ProviderFolder> {
    static PROVIDERS: LazyLock<BTreeMap<&str, ProviderFolder>> = LazyLock::new(|| {
        let mut providers = BTreeMap::new();
        for folder in DATA.dirs() {
            let name = folder.path().to_str().unwrap_or_default();
            providers.insert(name, ProviderFolder { name, folder, sections: Default::default() });
        }
        providers
    });
    &PROVIDERS
}

impl ProviderFolder {
    pub fn section(&self, section: Section) -> &PackList {
        self.sections[section as usize].get_or_init(|| {
            // A test holds that every built-in pack loads.
            let packs = self.files(section).into_iter().filter_map(|it| load_trusted(it.path(), it.contents()).ok());
            PackList::new(packs.map(|pack| Pack { name: self.name.into(), ..pack }).collect())
        })
    }

    pub fn has(&self, section: Section) -> bool {
        !self.files(section).is_empty()
    }

    fn files(&self, section: Section) -> Vec<&'static File<'static>> {
        match self.folder.entries().iter().find(|entry| entry.path().ends_with(section.file_or_folder())) {
            Some(DirEntry::File(file)) => vec![file],
            Some(DirEntry::Dir(folder)) => folder.files().collect(),
            None => Vec::new(),
        }
    }
}

impl PackList {
    pub fn new(packs: Vec<Pack>) -> Self {
        let mut relations_by_type = HashMap::<_, Vec<_>>::default();
        for (pack_position, pack) in packs.iter().enumerate() {
            for (position, relation) in pack.relations.iter().enumerate() {
                for type_name in &relation.subject.resources {
                    relations_by_type.entry(type_name.clone()).or_default().push((pack_position, position));
                }
            }
        }
        Self { packs, relations_by_type }
    }

    pub fn relations_about<'a>(&'a self, type_name: &str) -> impl Iterator<Item = (&'a Pack, &'a Relation)> + use<'a> {
        let positions = self.relations_by_type.get(type_name).into_iter().flatten();
        positions.map(|&(pack, relation)| (&self.packs[pack], &self.packs[pack].relations[relation]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::packs::load::load;

    #[test]
    fn every_pack_loads_and_is_named_for_its_resources() {
        for provider in providers().values() {
            let known = Section::ALL.into_iter().filter(|section| provider.has(*section));
            assert_eq!(known.count(), provider.folder.entries().len(), "{} has a file in no section", provider.name);
            for file in Section::ALL.into_iter().flat_map(|section| provider.files(section)) {
                let name = file.path().display();
                let pack = load(file.path(), file.contents()).unwrap_or_else(|problem| panic!("{problem}"));
                assert_eq!(pack.warnings, []);
                assert!(pack.lookups.iter().all(|lookup| lookup.known.is_some()), "{name}: a lookup lacks `known`");
                for subject in pack.subjects().chain(pack.relations.iter().map(|relation| &relation.subject)) {
                    assert!(subject.known.is_some(), "{name}: `known` is missing beside: {}", subject.why);
                    assert!(subject.evidence.starts_with("https://"), "{name}: {}", subject.evidence);
                    for resource in &subject.resources {
                        assert_eq!(resource.split('_').next(), Some(provider.name));
                    }
                }
            }
        }
    }

    #[test]
    fn each_entry_stands_in_the_section_where_it_is_looked_for() {
        for provider in providers().values() {
            for pack in &provider.section(Section::Values).packs {
                let has_only_references =
                    pack.relations.iter().all(|it| it.kind == crate::packs::RelationKind::Reference);
                assert!(has_only_references && pack.migrations.is_empty(), "{}", provider.name);
            }
            for pack in &provider.section(Section::Relations).packs {
                assert!(pack.subjects().next().is_none() && pack.lookups.is_empty(), "{}", provider.name);
            }
        }
    }
}
