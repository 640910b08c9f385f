//! Migrates modules that call each other: each block wholly or not at all, and only as far as the proof holds.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::flow::BlockKey;
use super::route::Router;
use super::survey::{BlockMigration, Obstacle, Survey, Surveyor, layers, subject};
use super::trial::Unproved;
use super::{FollowUp, LinkedModule, MigrationOutcome, MigrationRequest, finish, steps, trial};
use crate::change::Surroundings;
use crate::edit::Splices;
use crate::edit::file_changes;
use crate::files::Problem;
use crate::module::{Block, Deployment, Modules, Resource, Workspace};
use crate::project::CallGraph;
use crate::schema::BlockKind;

struct GroupMigration<'a, 'w, 'p> {
    workspace: &'w Workspace<'w>,
    around: Surroundings<'a>,
    surveyor: Surveyor<'a, 'w, 'p>,
    survey: Survey<'w, 'p>,
}

pub fn migrate(
    around: Surroundings,
    folders: &[PathBuf],
    request: &MigrationRequest,
    obstacle: Obstacle,
) -> MigrationOutcome {
    let near = &around.repository.near;
    let outcome = migrate_among(around, near, folders, request, obstacle);
    if outcome.changes.is_empty() {
        return outcome;
    }
    // Callers outside the paths given have their say on versions, and may hold references.
    let whole = around.repository.whole();
    let with_callers = whole.with_callers(folders.iter().map(PathBuf::as_path));
    let is_of_another_group =
        |folder: &&Path| near.links_of(folder).is_some() && !folders.iter().any(|it| it == folder);
    let with_callers =
        Vec::from_iter(with_callers.into_iter().filter(|it| !is_of_another_group(it)).map(Path::to_owned));
    if with_callers == folders { outcome } else { migrate_among(around, whole, &with_callers, request, obstacle) }
}

fn migrate_among(
    around: Surroundings,
    graph: &CallGraph,
    folders: &[PathBuf],
    request: &MigrationRequest,
    obstacle: Obstacle,
) -> MigrationOutcome {
    let (workspace, mut problems) = (Workspace::new(around.files), Vec::new());
    let modules = &LinkedModule::load_all(&workspace, folders);
    let settings: Vec<_> = folders.iter().map(|folder| around.configs.for_folder(around.files, folder)).collect();
    let loaded = Modules::new(&workspace);
    let deployments: &Vec<_> =
        &folders.iter().map(|folder| Deployment::new(&loaded, graph.open_environment(folder))).collect();
    let router = Router { modules, deployments, request };
    let mut routes = Vec::new();
    for (at, settings) in settings.iter().enumerate() {
        if around.repository.near.links_of(&folders[at]).is_none() {
            routes.push(Vec::new());
            continue;
        }
        // A file that cannot be read may hold references.
        let broken: Vec<_> = modules[at].module.broken.iter().chain(settings.as_ref().err()).cloned().collect();
        let mut own = settings.as_ref().map(|it| router.routes(at, it, &mut problems)).unwrap_or_default();
        if !broken.is_empty() {
            for route in &mut own {
                route.start = None;
            }
        }
        problems.extend(broken);
        routes.push(own);
    }
    let surveyor = Surveyor { modules, deployments, routes: &routes, renames_types: request.renames_types, obstacle };
    let mut run = GroupMigration { workspace: &workspace, around, survey: surveyor.survey(), surveyor };
    let mut outcome = loop {
        match run.attempt() {
            Ok(Some(outcome)) => break outcome,
            Ok(None) => {}
            Err(problem) => break MigrationOutcome { problems: vec![problem], ..MigrationOutcome::default() },
        }
    };
    outcome.problems.extend(problems);
    MigrationOutcome { users: routes.iter().filter(|own| !own.is_empty()).count(), ..outcome }
}

impl<'a, 'w, 'p> GroupMigration<'a, 'w, 'p> {
    fn block(&self, (module_index, position): BlockKey) -> &'a Block<'w> {
        &self.surveyor.modules[module_index].module.blocks[position]
    }

    /// `None` if the proof has held more blocks back, so that it all starts again.
    fn attempt(&mut self) -> Result<Option<MigrationOutcome>, Problem> {
        self.hold_blocks_that_share_a_reader();
        let (mut outcome, mut splices) = (MigrationOutcome::default(), Splices::default());
        let tasks = || self.survey.tasks.iter().filter(|(_, task)| !task.is_held());
        let mut count = |key: BlockKey, what: String| {
            let type_name = subject(self.block(key));
            let type_name = if self.block(key).kind() == BlockKind::Provider {
                &type_name
            } else {
                type_name.rsplit_once('.').map_or("", |it| it.0)
            };
            *outcome.done.entry(format!("{type_name}: {what}")).or_default() += 1;
        };
        for reading in self.survey.readings.iter().filter(|it| !self.survey.tasks[&it.blocks[0]].is_held()) {
            for (span, text) in &reading.splices {
                splices.put(reading.file, *span, text);
            }
            for step in &reading.done {
                count(reading.blocks[0], format!("{step} (references)"));
            }
        }
        for (key, task) in tasks() {
            for step in &task.done {
                count(*key, step.to_string());
            }
        }
        let successions =
            || tasks().filter_map(|(key, it)| Some((Resource::of(self.block(*key))?, it.succession.as_ref()?)));
        for (_, succession) in successions() {
            succession.rename(&mut splices);
        }
        for (resource, succession) in successions() {
            succession.carry_state(&resource, &mut splices);
        }
        outcome.imports = successions().filter(|(_, succession)| succession.imports()).count();
        finish::constrain(&self.surveyor, &self.survey, &mut splices, &mut outcome);
        for (key, task) in tasks().filter(|(_, task)| !task.done.is_empty()) {
            let mut layers = layers(self.block(*key), &splices);
            steps::run(&mut layers, &task.steps, self.surveyor.deployments[key.0].root());
            for (block, layer) in self.block(*key).layers().zip(layers) {
                layer.body.put(&block, &mut splices);
            }
        }
        let (edited, unproved) =
            match trial::prove(self.around, &self.surveyor, &self.survey, splices.edits(self.workspace)) {
                Ok(edited) => (edited, Default::default()),
                Err(Unproved::Blocks(blocks)) => (Default::default(), blocks),
                Err(Unproved::Group(problem)) => return Err(problem),
            };
        for (&key, reason) in &unproved {
            let block = self.block(key);
            let message =
                format!("its steps could not be proved to keep all other values, so it is left as it is: {reason}.");
            let follow_up = FollowUp::manual(block.file, block.syntax.name, message);
            self.survey.tasks.entry(key).and_modify(|task| task.follow_ups.push(follow_up));
        }
        outcome.changes = file_changes(self.workspace.files, edited)?;
        for (key, task) in &self.survey.tasks {
            outcome.work.extend(task.follow_ups.iter().map(|follow_up| follow_up.about(&subject(self.block(*key)))));
            outcome.superseded += usize::from(task.is_superseded);
        }
        outcome.work.extend(self.survey.unedited_blocks.iter().map(|it| it.follow_up.about(&it.subject)));
        Ok(unproved.is_empty().then_some(outcome))
    }

    fn hold_blocks_that_share_a_reader(&mut self) {
        let Survey { tasks, readings, .. } = &mut self.survey;
        let is_split = |tasks: &BTreeMap<BlockKey, BlockMigration>, blocks: &[BlockKey]| {
            blocks.iter().any(|key| tasks[key].is_held() != tasks[&blocks[0]].is_held())
        };
        while let Some(reading) = readings.iter().find(|it| is_split(tasks, &it.blocks)) {
            let obstacle = "this reference also reads a block that has manual work left";
            let follow_up = FollowUp::refusal(reading.file, reading.at, reading.done[0], obstacle);
            let free = tasks.iter_mut().filter(|(key, task)| reading.blocks.contains(key) && !task.is_held());
            for (_, task) in free {
                task.follow_ups.push(follow_up.clone());
            }
        }
    }
}
