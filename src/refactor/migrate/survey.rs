//! A dry run of the steps on every block and reference of a group, which says what each block needs.

use super::flow::{self, Access, BlockKey};
use super::references::{follow_access, follow_ignored};
use super::route::{Route, route_of};
use super::steps::{self, Layer};
use super::successor::Succession;
use super::unedited_blocks::{self, UneditedBlockFollowUp};
use super::{FollowUp, LinkedModule};
use crate::edit::{EditableBody, Splices};
use crate::module::{Block, Deployment, File, References, Resource};
use crate::packs::{MigrationStep, StepAction};
use crate::schema::BlockKind;
use crate::syntax::Span;
use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::path::Path;

/// Why a file may not be edited.
pub type Obstacle<'a> = &'a (dyn Fn(&Path) -> Option<&'static str> + Sync);

pub struct Surveyor<'a, 'w, 'p> {
    pub modules: &'a [LinkedModule<'w>],
    pub deployments: &'a [Deployment<'w>],
    pub routes: &'a [Vec<Route<'p>>],
    pub renames_types: bool,
    pub obstacle: Obstacle<'a>,
}

/// What one block needs.
pub struct BlockMigration<'w, 'p> {
    /// The provider's position in the request.
    pub target: usize,
    pub steps: Vec<&'p MigrationStep>,
    /// The steps that edit the block itself.
    pub done: Vec<&'p MigrationStep>,
    pub follow_ups: Vec<FollowUp<'w>>,
    pub succession: Option<Succession<'w, 'p>>,
    pub is_superseded: bool,
}

/// The edit of one reference or `ignore_changes` entry, which all the blocks that it may read must want.
pub struct ReferenceEdit<'w, 'p> {
    pub file: &'w File,
    pub at: Span,
    pub splices: Vec<(Span, String)>,
    pub blocks: Vec<BlockKey>,
    pub done: Vec<&'p MigrationStep>,
}

#[derive(Default)]
pub struct Survey<'w, 'p> {
    pub tasks: BTreeMap<BlockKey, BlockMigration<'w, 'p>>,
    pub readings: Vec<ReferenceEdit<'w, 'p>>,
    pub unedited_blocks: Vec<UneditedBlockFollowUp<'w>>,
}

impl BlockMigration<'_, '_> {
    pub fn is_held(&self) -> bool {
        self.follow_ups.iter().any(|follow_up| follow_up.is_manual)
    }
}

/// Such as `aws_eip.nat` or `provider.helm`.
pub fn subject(block: &Block) -> String {
    let kind = if block.kind() == BlockKind::Resource { None } else { Some(block.name().into()) };
    kind.into_iter().chain((0..).map_while(|position| block.label(position))).collect::<Vec<_>>().join(".")
}

pub fn layers<'w>(block: &Block<'w>, splices: &Splices) -> Vec<Layer<'w>> {
    block.layers().map(|it| Layer { file: it.file, body: EditableBody::read(it.file, it.syntax, splices) }).collect()
}

impl<'w, 'p> Surveyor<'_, 'w, 'p> {
    pub fn survey(&self) -> Survey<'w, 'p> {
        let mut survey = Survey::default();
        for at in 0..self.modules.len() {
            self.survey_module(at, &mut survey);
        }
        if !survey.tasks.is_empty() {
            let accesses = flow::accesses(self.modules, &|key| survey.tasks.contains_key(&key));
            for access in &accesses {
                self.access(access, &mut survey);
            }
        }
        survey
    }

    pub fn obstacle_in(&self, file: &File) -> Option<&'static str> {
        if file.is_editable() { (self.obstacle)(&file.path) } else { Some("JSON syntax is not edited") }
    }

    fn survey_module(&self, at: usize, survey: &mut Survey<'w, 'p>) {
        let (linked, instance, references) = (&self.modules[at], self.deployments[at].root(), OnceCell::new());
        for (position, block) in linked.module.blocks.iter().enumerate() {
            let Some((route, steps)) = route_of(&self.routes[at], block, self.renames_types) else { continue };
            let steps::Rewrite { done, follow_ups } =
                steps::run(&mut layers(block, &Splices::default()), &steps, instance);
            let mut task = BlockMigration {
                target: route.target,
                steps,
                done,
                follow_ups,
                succession: None,
                is_superseded: false,
            };
            self.succeed(at, &references, block, &mut task);
            for layer in block.layers() {
                let is_exact = str::from_utf8(&layer.file.tree.bytes()[layer.syntax.span().range()]).is_ok();
                let obstacle = self.obstacle_in(layer.file).or((!is_exact).then_some("a comment here is not UTF-8"));
                let refusal = |step, obstacle| FollowUp::refusal(layer.file, layer.syntax.name, step, obstacle);
                task.follow_ups
                    .extend(obstacle.into_iter().flat_map(|it| task.done.iter().map(move |step| refusal(step, it))));
                for followed in follow_ignored(&layer, &task.steps) {
                    task.follow_ups.extend(followed.follow_ups);
                    let Some((span, _)) = followed.splices.first() else { continue };
                    task.follow_ups.extend(obstacle.map(|it| refusal(followed.done[0], it)));
                    let (file, blocks) = (layer.file, vec![(at, position)]);
                    survey.readings.push(ReferenceEdit {
                        file,
                        at: *span,
                        splices: followed.splices,
                        blocks,
                        done: Vec::new(),
                    });
                }
            }
            if route.is_disputed
                && let Some(step) = task.done.first()
            {
                let obstacle =
                    "the roots that call this module are on different majors, so `--provider` must say which counts";
                task.follow_ups.push(FollowUp::refusal(block.file, block.syntax.name, step, obstacle));
            }
            survey.tasks.insert((at, position), task);
        }
        survey.unedited_blocks.extend(unedited_blocks::find(at, linked, &self.routes[at], instance));
    }

    fn succeed(
        &self,
        at: usize,
        references: &OnceCell<References<'w>>,
        block: &Block<'w>,
        task: &mut BlockMigration<'w, 'p>,
    ) {
        let successor =
            |step: &&'p MigrationStep| if let StepAction::Type(new) = &step.action { Some((*step, new)) } else { None };
        let (Some((step, successor)), Some(resource)) =
            (task.steps.iter().rev().find_map(successor), Resource::of(block))
        else {
            return;
        };
        if !self.renames_types {
            task.is_superseded = !successor.is_required;
            let refusal =
                FollowUp::refusal(block.file, block.syntax.name, step, "only `--rename-types` changes a type");
            if successor.is_required {
                task.follow_ups.push(refusal);
            }
            return;
        }
        let (linked, root) = (&self.modules[at], self.deployments[at].root());
        let references = references.get_or_init(|| References::of(&linked.files().collect::<Vec<_>>()));
        match Succession::plan(linked, root, references, &resource, step, successor) {
            Ok(succession) => {
                let spellings = succession.spellings.iter();
                let refusals = spellings
                    .filter_map(|it| Some(FollowUp::refusal(it.file, it.name, step, self.obstacle_in(it.file)?)));
                task.follow_ups.extend(refusals);
                task.done.push(step);
                task.succession = Some(succession);
            }
            Err(follow_up) => task.follow_ups.push(follow_up),
        }
    }

    fn access(&self, access: &Access<'w>, survey: &mut Survey<'w, 'p>) {
        let follow =
            |(key, start): &(BlockKey, Vec<String>)| (*key, follow_access(access, start, &survey.tasks[key].steps));
        let mut all: Vec<_> = access.starts.iter().map(follow).collect();
        let is_agreed = !access.is_mixed && all.iter().all(|(_, it)| it.splices == all[0].1.splices);
        let obstacle =
            self.obstacle_in(access.file).or((!is_agreed).then_some("this reference may read something else too"));
        for (key, followed) in &mut all {
            let refusal = |(step, it): (&&MigrationStep, _)| FollowUp::refusal(access.file, access.expr.span, step, it);
            followed.follow_ups.extend(followed.done.first().zip(obstacle).map(refusal));
            survey.tasks.entry(*key).and_modify(|task| task.follow_ups.append(&mut followed.follow_ups));
        }
        let blocks = all.iter().map(|(key, _)| *key).collect();
        if let Some((_, first)) = all.into_iter().next().filter(|(_, it)| obstacle.is_none() && !it.splices.is_empty())
        {
            let (file, at) = (access.file, access.expr.span);
            survey.readings.push(ReferenceEdit { file, at, splices: first.splices, blocks, done: first.done });
        }
    }
}
