//! The packs in force: the user's own first, and then the built-in ones.

use std::path::PathBuf;

use super::built_in::{self, PackList, ProviderFolder, Section};
use super::load::load;
use super::*;
use crate::files::{Files, Problem};
use crate::schema::provider_type;

#[derive(Debug)]
pub struct Packs {
    own: PackList,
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
        Ok(Self { own: PackList::new(own), with_built_in: true })
    }

    pub fn without_built_in(self) -> Self {
        Self { with_built_in: false, ..self }
    }

    pub fn warnings(&self) -> impl Iterator<Item = &Problem> {
        self.own.packs.iter().flat_map(|pack| &pack.warnings)
    }

    /// The packs that feed rules. Several can have one name.
    pub fn all(&self) -> impl Iterator<Item = &Pack> {
        let sections = [Section::Values, Section::Relations].into_iter();
        let built_in = sections.flat_map(|section| self.providers().flat_map(move |it| &it.section(section).packs));
        self.own.packs.iter().chain(built_in)
    }

    /// The packs of [`Self::all`] that have this name. It parses no others.
    pub fn named(&self, name: &str) -> impl Iterator<Item = &Pack> {
        let sections = [Section::Values, Section::Relations].into_iter();
        let built_in = sections.filter_map(|section| Some(self.provider(name)?.section(section)));
        self.own.packs.iter().filter(move |pack| pack.name == name).chain(built_in.flat_map(|list| &list.packs))
    }

    /// The relations that fire for a type of resource.
    pub fn relations_about<'a>(&'a self, type_name: &str) -> impl Iterator<Item = (&'a Pack, &'a Relation)> {
        // The `reference` blocks stand among the values.
        let values = self.lists(type_name, Section::Values).skip(1);
        self.lists(type_name, Section::Relations).chain(values).flat_map(move |list| list.relations_about(type_name))
    }

    /// The arguments of a type of resource that hold JSON, each with the pack that says so.
    pub fn json_arguments<'a>(&'a self, type_name: &'a str) -> impl Iterator<Item = (&'a Pack, &'a Pattern)> {
        self.lists(type_name, Section::JsonArguments).flat_map(|list| &list.packs).flat_map(move |pack| {
            pack.json_arguments.get(type_name).into_iter().flatten().map(move |path| (pack, path))
        })
    }

    /// The faults in a type of resource that a release has mended, each with the pack that says so.
    pub fn mended<'a>(&'a self, type_name: &'a str) -> impl Iterator<Item = (&'a Pack, &'a MendedFault)> {
        let packs = self.lists(type_name, Section::Mended).flat_map(|list| &list.packs);
        let faults = packs.flat_map(|pack| pack.mended.iter().map(move |fault| (pack, fault)));
        faults.filter(move |(_, fault)| fault.resources.iter().any(|it| it == type_name))
    }

    /// The packs with migrations for the provider of a name such as `aws` or `hashicorp/aws`.
    pub fn migrating(&self, name: &str) -> impl Iterator<Item = &Pack> {
        let prefix = provider_type(name).split('-').next().unwrap_or_default();
        let packs = self.lists(prefix, Section::Migrations).flat_map(|list| &list.packs);
        packs.filter(move |pack| !pack.migrations.is_empty() && pack.is_named(name))
    }

    /// The names for which [`Self::migrating`] has something.
    pub fn migrating_names(&self) -> impl Iterator<Item = &str> {
        let own = self.own.packs.iter().filter(|pack| !pack.migrations.is_empty()).map(|pack| &*pack.name);
        own.chain(self.providers().filter(|it| it.has(Section::Migrations)).map(|it| it.name))
    }

    /// Whether some value of such a resource has a model that can give a `safe` fix.
    pub fn may_fix_safely(&self, type_name: &str, is_set: impl Fn(&str) -> bool) -> bool {
        self.about(type_name).any(|pack| {
            let mut models = pack.models.iter().filter(|model| model.subject.is_about(type_name));
            models.any(|model| {
                let is_safe = |(_, it): &(_, Behaviour)| {
                    it.restriction == FixRestriction::None && pack.limit_for(model, it.effect) == FixRestriction::None
                };
                model.subject.paths.iter().any(|path| path.first_key().is_none_or(&is_set))
                    && model.ranges.iter().any(is_safe)
            })
        })
    }

    /// Whether [`Self::about`] has something.
    pub fn mention(&self, type_name: &str) -> bool {
        self.about(type_name).next().is_some()
    }

    /// The packs that say something about the values of this type of resource or data source.
    pub fn about(&self, type_name: &str) -> impl Iterator<Item = &Pack> {
        let packs = self.lists(type_name, Section::Values).flat_map(|list| &list.packs);
        packs.filter(move |pack| pack.mentions(type_name))
    }

    /// The user's packs, and one section of the built-in provider that has this type.
    fn lists<'a>(&'a self, type_name: &str, section: Section) -> impl Iterator<Item = &'a PackList> + use<'a> {
        let provider = type_name.split('_').next().and_then(|prefix| self.provider(prefix));
        [&self.own].into_iter().chain(provider.map(|provider| provider.section(section)))
    }

    fn provider(&self, name: &str) -> Option<&ProviderFolder> {
        if self.with_built_in { built_in::providers().get(name) } else { None }
    }

    fn providers(&self) -> impl Iterator<Item = &ProviderFolder> {
        built_in::providers().keys().filter_map(|name| self.provider(name))
    }
}

impl Pack {
    pub fn subjects(&self) -> impl Iterator<Item = &Subject> {
        let models = self.models.iter().map(|model| &model.subject);
        models.chain(self.images.iter().map(|image| &image.subject))
    }

    fn mentions(&self, type_name: &str) -> bool {
        self.subjects().chain(&self.unmanaged).any(|subject| subject.is_about(type_name))
            || self.lookups.iter().any(|lookup| lookup.type_name == type_name)
    }
}
