//! The packs in force. A built-in one is parsed only when a file needs it.

use std::path::{Path, PathBuf};
use std::sync::{LazyLock, OnceLock};

use foldhash::{HashMap, HashMapExt};

use super::load::{load, load_trusted};
use super::*;
use crate::files::{Files, Problem};

/// Names and texts. A name is also the prefix of the resource types that the pack is about.
const BUILT_IN: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/packs.rs"));

static LOADED: [OnceLock<Option<Pack>>; BUILT_IN.len()] = [const { OnceLock::new() }; BUILT_IN.len()];

/// The strings in each pack that may be types of resources.
static QUOTED: [OnceLock<Vec<&str>>; BUILT_IN.len()] = [const { OnceLock::new() }; BUILT_IN.len()];

/// Names and texts of the relations, each of which is loaded as a pack of its own.
const RELATIONS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/relations.rs"));

static LOADED_RELATIONS: [OnceLock<Option<Pack>>; RELATIONS.len()] = [const { OnceLock::new() }; RELATIONS.len()];

/// A type, a rule, and the position of such a relation.
type IndexRow = (&'static str, &'static str, usize);

/// The rows of one type stand together.
static RELATION_INDEX: &[IndexRow] = include!(concat!(env!("OUT_DIR"), "/relation_index.rs"));

/// Names and texts of the packs that only list JSON arguments. No rule needs them.
const JSON_ARGUMENTS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/json_arguments.rs"));

static LOADED_JSON_ARGUMENTS: [OnceLock<Option<Pack>>; JSON_ARGUMENTS.len()] =
    [const { OnceLock::new() }; JSON_ARGUMENTS.len()];

/// Names and texts of the packs that only hold migrations.
const MIGRATIONS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/migrations.rs"));

static LOADED_MIGRATIONS: [OnceLock<Option<Pack>>; MIGRATIONS.len()] = [const { OnceLock::new() }; MIGRATIONS.len()];

#[derive(Debug)]
pub struct Packs {
    own: Vec<Pack>,
    with_built_in: bool,
}

impl Packs {
    /// The `.hcl` files in `folders`, and the built-in packs.
    pub fn load(files: &dyn Files, folders: &[PathBuf]) -> Result<Self, Problem> {
        let mut own = Vec::new();
        for folder in folders {
            let names = files.list(folder).map_err(|error| Problem::unreadable(folder, &error))?;
            let is_pack = |name: &[u8]| name.ends_with(b".hcl") && !name.starts_with(b".");
            for path in names.iter().filter(|name| is_pack(name.as_encoded_bytes())).map(|name| folder.join(name)) {
                let bytes = files.read(&path).map_err(|error| Problem::unreadable(&path, &error))?;
                own.push(Pack { keeps_levels: true, ..load(&path, &bytes)? });
            }
        }
        Ok(Self { own, with_built_in: true })
    }

    pub fn without_built_in(self) -> Self {
        Self { with_built_in: false, ..self }
    }

    pub fn warnings(&self) -> impl Iterator<Item = &Problem> {
        self.own.iter().flat_map(|pack| &pack.warnings)
    }

    /// Several can have one name.
    pub fn all(&self) -> impl Iterator<Item = &Pack> {
        let packs = (0..BUILT_IN.len()).filter_map(built_in).chain((0..RELATIONS.len()).filter_map(relation));
        self.own.iter().chain(packs.take(if self.with_built_in { usize::MAX } else { 0 }).map(|pack| -> &Pack { pack }))
    }

    /// Those of [`Self::all`] with one name. It parses no others.
    pub fn named(&self, name: &str) -> impl Iterator<Item = &Pack> {
        let positions =
            |all: &'static [(&str, &str)]| (0..all.len()).filter(move |at| self.with_built_in && all[*at].0 == name);
        let packs = positions(BUILT_IN).filter_map(built_in).chain(positions(RELATIONS).filter_map(relation));
        self.own.iter().filter(move |pack| pack.name == name).chain(packs.map(|pack| -> &Pack { pack }))
    }

    /// Whether some relation fires for a type of resource. It parses nothing.
    pub fn have_relations_about(&self, type_name: &str) -> bool {
        let is_own = |pack: &Pack| pack.relations.iter().any(|relation| relation.subject.is_about(type_name));
        self.indexed(type_name).next().is_some() || self.own.iter().any(is_own)
    }

    fn indexed(&self, type_name: &str) -> impl Iterator<Item = &'static IndexRow> {
        static BY_TYPE: LazyLock<HashMap<&str, &[IndexRow]>> = LazyLock::new(|| {
            let mut by_type = HashMap::with_capacity(RELATION_INDEX.len());
            by_type.extend(RELATION_INDEX.chunk_by(|a, b| a.0 == b.0).map(|rows| (rows[0].0, rows)));
            by_type
        });
        BY_TYPE.get(type_name).filter(|_| self.with_built_in).copied().unwrap_or_default().iter()
    }

    /// The relations of one kind that fire for a type of resource, the user's own first.
    pub fn relations_about(&self, kind: RelationKind, type_name: &str) -> impl Iterator<Item = (&Pack, &Relation)> {
        let of_kind = self.indexed(type_name).filter(move |(_, rule, _)| *rule == kind.name());
        let packs =
            self.own.iter().chain(of_kind.filter_map(|(.., position)| -> Option<&Pack> { relation(*position) }));
        packs.flat_map(move |pack| pack.relations_about(kind, type_name).map(move |it| (pack, it)))
    }

    /// The arguments of a type of resource that hold JSON, with the pack that says so.
    pub fn json_arguments<'a>(&'a self, type_name: &'a str) -> impl Iterator<Item = (&'a Pack, &'a Pattern)> {
        let is_for_it = |(name, _): &(&str, &str)| self.with_built_in && type_name.split('_').next() == Some(name);
        let built_in = JSON_ARGUMENTS
            .iter()
            .position(is_for_it)
            .and_then(|at| loaded(JSON_ARGUMENTS[at], &LOADED_JSON_ARGUMENTS[at]));
        let packs = self.own.iter().chain(built_in.map(|pack| -> &Pack { pack }));
        packs.flat_map(move |pack| {
            pack.json_arguments.get(type_name).into_iter().flatten().map(move |path| (pack, path))
        })
    }

    /// The packs with migrations for the provider of a name such as `aws` or `hashicorp/aws`.
    pub fn migrating(&self, name: &str) -> impl Iterator<Item = &Pack> {
        let prefix = name.rsplit('/').next().and_then(|it| it.split('-').next()).filter(|_| self.with_built_in);
        let positions = (0..MIGRATIONS.len()).filter(move |at| Some(MIGRATIONS[*at].0) == prefix);
        let built_in = positions.filter_map(|at| -> Option<&Pack> { loaded(MIGRATIONS[at], &LOADED_MIGRATIONS[at]) });
        self.own.iter().chain(built_in).filter(move |pack| !pack.migrations.is_empty() && pack.is_named(name))
    }

    /// The names for which [`Self::migrating`] has something.
    pub fn migrating_names(&self) -> impl Iterator<Item = &str> {
        let own = self.own.iter().filter(|pack| !pack.migrations.is_empty()).map(|pack| &*pack.name);
        own.chain(MIGRATIONS.iter().filter(|_| self.with_built_in).map(|(name, _)| *name))
    }

    /// Whether any pack may say something about this type of resource. It parses nothing.
    pub fn mention(&self, type_name: &str) -> bool {
        self.own.iter().any(|pack| pack.mentions(type_name)) || self.built_in_position(type_name).is_some()
    }

    /// The packs that may say something about this type of resource or data source, the user's own first.
    pub fn about(&self, type_name: &str) -> impl Iterator<Item = &Pack> {
        self.own
            .iter()
            .filter(move |pack| pack.mentions(type_name))
            .chain(self.built_in_position(type_name).and_then(built_in))
    }

    fn built_in_position(&self, type_name: &str) -> Option<usize> {
        let prefix = type_name.split('_').next().filter(|_| self.with_built_in)?;
        let position = BUILT_IN.iter().position(|(name, _)| *name == prefix)?;
        let quoted = QUOTED[position]
            .get_or_init(|| BUILT_IN[position].1.split('"').filter(|it| it.starts_with(prefix)).collect());
        quoted.contains(&type_name).then_some(position)
    }
}

/// A test holds that every built-in pack loads.
fn loaded((name, text): (&str, &str), cell: &'static OnceLock<Option<Pack>>) -> Option<&'static Pack> {
    cell.get_or_init(|| load_trusted(Path::new(&format!("{name}.hcl")), text).ok()).as_ref()
}

fn built_in(position: usize) -> Option<&'static Pack> {
    loaded(BUILT_IN[position], &LOADED[position])
}

fn relation(position: usize) -> Option<&'static Pack> {
    loaded(RELATIONS[position], &LOADED_RELATIONS[position])
}

impl Pack {
    fn relations_about(&self, kind: RelationKind, type_name: &str) -> impl Iterator<Item = &Relation> {
        self.relations.iter().filter(move |it| it.kind == kind && it.subject.is_about(type_name))
    }

    pub fn subjects(&self) -> impl Iterator<Item = &Subject> {
        let models = self.models.iter().map(|model| &model.subject);
        models
            .chain(self.images.iter().map(|image| &image.subject))
            .chain(self.references.iter().map(|rule| &rule.subject))
    }

    fn mentions(&self, type_name: &str) -> bool {
        self.subjects().chain(&self.unmanaged).any(|subject| subject.is_about(type_name))
            || self.lookups.iter().any(|lookup| lookup.type_name == type_name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_built_in_pack_loads_and_is_named_for_its_resources() {
        for (name, text) in BUILT_IN.iter().chain(RELATIONS).chain(JSON_ARGUMENTS).chain(MIGRATIONS) {
            let pack =
                load(Path::new(&format!("{name}.hcl")), text.as_bytes()).unwrap_or_else(|problem| panic!("{problem}"));
            assert_eq!(pack.warnings, []);
            assert!(pack.lookups.iter().all(|lookup| lookup.known.is_some()), "{name}: a lookup lacks `known`");
            for subject in pack.subjects().chain(pack.relations.iter().map(|relation| &relation.subject)) {
                assert!(subject.known.is_some(), "{name}: `known` is missing beside: {}", subject.why);
                assert!(subject.evidence.starts_with("https://"), "{}: {}", pack.name, subject.evidence);
                for resource in &subject.resources {
                    assert_eq!(resource.split('_').next(), Some(&*pack.name));
                }
            }
        }
    }

    #[test]
    fn relations_stand_in_service_files_and_the_index_lists_them_all() {
        let mut parsed = std::collections::BTreeSet::new();
        for (position, pack) in (0..RELATIONS.len()).map(|position| (position, relation(position).unwrap())) {
            assert!(pack.subjects().next().is_none() && pack.lookups.is_empty(), "{}", pack.name);
            let [only] = &pack.relations[..] else { panic!("{}", RELATIONS[position].1) };
            parsed.extend(only.subject.resources.iter().map(|name| (&**name, only.kind.name(), position)));
        }
        assert_eq!(Vec::from_iter(parsed), RELATION_INDEX);
        assert!((0..BUILT_IN.len()).all(|position| built_in(position).unwrap().relations.is_empty()));
    }
}
