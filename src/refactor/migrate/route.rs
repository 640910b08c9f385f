//! From which version a module starts, and which migrations take it to the target.

use std::collections::BTreeSet;
use std::path::Path;

use super::linked_module::{with_ancestors, with_descendants};
use super::{LinkedModule, MigrationRequest, constraint};
use crate::files::Problem;
use crate::module::{Block, Deployment, Resource, Version, Versions};
use crate::packs::{Migration, MigrationStep, Pack, StepAction};
use crate::project::Project;
use crate::project::config::Settings;
use crate::schema::BlockKind;

/// One provider of one module.
pub struct Route<'p> {
    /// Its position in the request.
    pub target: usize,
    pub local_name: String,
    pub to: Version,
    /// `None` where it is not known, or too old.
    pub start: Option<Version>,
    /// Whether some root that calls the module is past that major already.
    pub is_disputed: bool,
    /// Up to the target, oldest first.
    migrations: Vec<&'p Migration>,
}

pub struct Router<'a, 'w> {
    pub modules: &'a [LinkedModule<'w>],
    /// One for each module, with unknown inputs.
    pub deployments: &'a [Deployment<'w>],
    pub request: &'a MigrationRequest,
}

/// Refuses a target that no folder has the steps for.
pub fn check_targets(project: &Project, request: &MigrationRequest) -> Result<(), Problem> {
    let of_folder = |folder: &Path| project.configs.for_folder(project.files, folder).ok();
    let mut all: Vec<_> = project.selection.folders.keys().filter_map(|folder| of_folder(folder)).collect();
    all.dedup_by(|a, b| std::sync::Arc::ptr_eq(a, b));
    if all.is_empty() {
        return Ok(());
    }
    let packs = || all.iter().map(|settings| &settings.provider_models.packs);
    for (name, to) in &request.targets {
        let migrations = packs().flat_map(|packs| packs.migrating(name)).flat_map(|pack| &pack.migrations);
        let Some(newest) = migrations.map(|it| it.version.major()).max() else {
            let known = Vec::from_iter(packs().flat_map(|it| it.migrating_names()).collect::<BTreeSet<_>>());
            let others = if known.is_empty() { String::new() } else { format!("; there are for {}", known.join(", ")) };
            return Err(Problem::new(format!("there are no migration steps for `{name}`{others}")));
        };
        if to.major() > newest {
            return Err(Problem::new(format!("the steps for `{name}` end at version {newest}, below {to}")));
        }
    }
    Ok(())
}

/// The local name of the provider that a top-level block belongs to.
fn provider_of(block: &Block) -> Option<String> {
    match block.kind() {
        BlockKind::Resource | BlockKind::Data | BlockKind::Ephemeral => Some(Resource::of(block)?.provider_name()),
        BlockKind::Provider => block.label(0).map(Into::into),
        _ => None,
    }
}

impl Router<'_, '_> {
    /// A problem says why a route has no start.
    pub fn routes<'p>(&self, at: usize, settings: &'p Settings, problems: &mut Vec<Problem>) -> Vec<Route<'p>> {
        let (linked, mut routes) = (&self.modules[at], Vec::new());
        let used: BTreeSet<_> = linked.module.blocks.iter().filter_map(provider_of).collect();
        let required = constraint::entries(linked).map(|entry| entry.name().to_owned());
        for local_name in required.chain(used.clone()).collect::<BTreeSet<_>>() {
            let provider = self.deployments[at].root().provider(&local_name);
            let is_for_it =
                |pack: &&Pack| pack.covers(&provider) && (provider.source.is_some() || pack.is_named(&local_name));
            let packs_for = |name| settings.provider_models.packs.migrating(name).filter(is_for_it).collect::<Vec<_>>();
            let mut targets = self.request.targets.iter().map(|(name, to)| (name, *to, packs_for(name))).enumerate();
            let Some((target, (name, to, packs))) = targets.rfind(|(_, (.., packs))| !packs.is_empty()) else {
                continue;
            };
            let mut migrations: Vec<_> =
                packs.iter().flat_map(|it| &it.migrations).filter(|it| it.version <= to).collect();
            migrations.sort_by_key(|migration| migration.version);
            let seen_by = |at: usize| {
                settings.provider_models.versions(packs[0], &self.deployments[at].root().provider(&local_name))
            };
            let starts = self.starts(at, &local_name, to, &seen_by);
            let start = starts.as_ref().and_then(|starts| starts.iter().min().copied());
            let is_disputed = starts.iter().flatten().any(|it| Some(it.major()) != start.map(Version::major));
            let fault = match (start, start.and_then(|start| gap(&migrations, start))) {
                (None, _) => Some(format!("no lock file or constraint shows which major of {name} this module is on")),
                (Some(start), Some(from)) => Some(format!(
                    "this module is on {name} {start}, and the steps start at {from}: upgrade to that by hand first"
                )),
                _ => None,
            };
            if let Some(fault) = &fault {
                let message = format!("{fault}; `--provider {name}=VERSION` states the version that is deployed");
                problems.push(Problem::in_file(&linked.module.folder, message));
            }
            routes.push(Route {
                target,
                local_name,
                to,
                start: if fault.is_none() { start } else { None },
                is_disputed,
                migrations,
            });
        }
        routes
    }

    /// What the module itself shows, or else one version for each root that leads to it.
    fn starts(&self, at: usize, name: &str, to: Version, seen_by: &dyn Fn(usize) -> Versions) -> Option<Vec<Version>> {
        let start = |versions: &Versions| {
            let is_there = versions.allows_some(to, None) && !versions.allows_some(Version::default(), Some(to));
            if is_there { Some(to) } else { versions.start_of_major() }
        };
        if let Some(own) = start(&seen_by(at)) {
            return Some(vec![own]);
        }
        let narrowed = |root: usize, by: BTreeSet<usize>| {
            let mut versions = seen_by(root);
            let stated = by.into_iter().flat_map(|it| constraint::stated(&self.modules[it], name));
            for (file, span) in stated {
                versions.constrain(&file.tree.unquoted(span));
            }
            start(&versions)
        };
        let roots = with_ancestors(self.modules, at).into_iter().filter(|it| self.modules[*it].callers.is_empty());
        // A module that an earlier run has finished must not speak for a root that it has not.
        let of_root =
            |root| narrowed(root, [at].into()).or_else(|| narrowed(root, with_descendants(self.modules, root)));
        roots.map(of_root).collect()
    }
}

/// The first version that a migration needs and the ones before it do not reach.
fn gap(migrations: &[&Migration], start: Version) -> Option<Version> {
    let mut reached = start;
    for alike in migrations.chunk_by(|a, b| a.version == b.version).filter(|it| it[0].version > start) {
        if let Some(from) = alike.iter().map(|it| it.from).max().filter(|from| *from > reached) {
            return Some(from);
        }
        reached = alike[0].version;
    }
    None
}

impl<'p> Route<'p> {
    pub fn is_under_way(&self) -> bool {
        self.start.is_some_and(|start| start < self.to)
    }

    /// A type that is only deprecated may be renamed at any time after its migration, too.
    pub fn steps_for(&self, block_type: BlockKind, type_name: &str, renames_types: bool) -> Vec<&'p MigrationStep> {
        let (Some(start), mut type_name) = (self.start, type_name) else { return Vec::new() };
        let mut steps: Vec<&MigrationStep> = Vec::new();
        for migration in &self.migrations {
            let (earlier, mut successor) = (steps.len(), None);
            for step in migration.steps_for(block_type, type_name) {
                match &step.action {
                    StepAction::Type(new) if renames_types => successor = Some(&*new.type_name),
                    _ if migration.version > start => {}
                    _ => continue,
                }
                steps.push(step);
            }
            // A note that something is deprecated has no use once a later major renames it.
            let own = steps.split_off(earlier);
            let is_renamed = |path: &[String]| {
                own.iter().any(|it| matches!(it.action, StepAction::Rename { .. }) && it.path == *path)
            };
            steps.retain(|it| {
                !(matches!(&it.action, StepAction::Tell(note) if !note.is_manual)
                    && it.is_unconditional()
                    && is_renamed(&it.path))
            });
            steps.extend(own);
            type_name = successor.unwrap_or(type_name);
        }
        steps
    }
}

/// The route of a block's provider, if it has steps for the block.
pub fn route_of<'r, 'p>(
    routes: &'r [Route<'p>],
    block: &Block,
    renames_types: bool,
) -> Option<(&'r Route<'p>, Vec<&'p MigrationStep>)> {
    let name = provider_of(block)?;
    let route = routes.iter().find(|route| route.local_name == name)?;
    Some((route, route.steps_for(block.kind(), &block.label(0)?, renames_types))).filter(|(_, steps)| !steps.is_empty())
}
