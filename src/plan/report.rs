//! What is said about a plan. Nothing in here holds a sensitive value.

use std::collections::BTreeSet;
use std::fmt;
use std::path::PathBuf;

use super::CureOption;
use super::input::{Operation, TextFacts};
use super::mended::MendingRelease;
use crate::change::Change;
use crate::files::Excerpt;
use crate::impact::Action;
use crate::module::{ResourceAddress, Secrets};
use crate::packs::RelationKind;
use crate::rules::Rule;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Change,
    Noise,
    Rotation,
    Lookalike,
    KnockOn,
}

/// Why a difference is there. Where several fit, the first wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum DifferenceCause {
    Edit,
    Rule(Rule),
    Rotation,
    Outside,
    ReadBack,
    Follows,
    Omitted,
    Unknown,
}

#[derive(Debug, Default)]
pub struct PlanReport {
    /// The resources that change, with the replacements first.
    pub resources: Vec<ResourceReport>,
    pub has_base: bool,
    /// Without it, no difference has a line or a fix.
    pub has_source: bool,
    /// It is there for a plan that was read from its text.
    pub text: Option<TextFacts>,
    /// The number of commits that the base branch has gained since this branch began.
    pub commits_behind: usize,
    /// The files outside the planned folder in which fixes belong.
    pub edits_outside: BTreeSet<PathBuf>,
    /// Whether planning failed part of the way.
    pub is_errored: bool,
    /// Whether the plan was made with `-target`, or defers something.
    pub is_incomplete: bool,
    /// Those that a plan's text says have changed outside Terraform, and for which it plans nothing.
    pub only_outside: Vec<ResourceAddress>,
    pub imports: Vec<ResourceAddress>,
    /// The old address and the new one of each resource that moves.
    pub moves: Vec<(ResourceAddress, ResourceAddress)>,
    pub outputs: Vec<(String, Action)>,
    pub deferred: Vec<String>,
    /// The `action` blocks that an apply would run.
    pub invocations: Vec<String>,
    /// Those of the one `fix` that cures all that it can, if there are several differences with an option.
    pub options: Vec<(CureOption, String)>,
    /// What that command needs besides, such as its folder.
    pub further_arguments: Vec<String>,
    /// What a provider's block needs to pass over a key that several resources have, with their number.
    pub provider_settings: Vec<(String, usize)>,
}

#[derive(Debug)]
pub struct ResourceReport {
    pub address: ResourceAddress,
    pub action: Action,
    /// Why the resource is replaced.
    pub cause: Option<ReplacementCause>,
    pub is_tainted: bool,
    /// The key, if this is about an object that an earlier replacement left behind, and not the live one.
    pub deposed: Option<String>,
    /// Whether an object is destroyed. A replacement may only forget the old one.
    pub destroys: bool,
    /// The source of the downloaded module that it lives in.
    pub downloaded_from: Option<String>,
    /// How the source differs from what was planned.
    pub stale: Option<String>,
    pub differences: Vec<PlanDifference>,
}

#[derive(Debug)]
pub enum ReplacementCause {
    /// The difference that forces it, by its place.
    Attribute(String, Verdict),
    /// A sentence about the resource as a whole.
    Resource(String),
}

impl fmt::Display for ReplacementCause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Attribute(place, verdict) => write!(f, "`{place}` ({})", verdict.name()),
            Self::Resource(reason) => f.write_str(reason),
        }
    }
}

#[derive(Debug)]
pub struct PlanDifference {
    /// The path of the attribute. It is empty where the difference is the resource as a whole.
    pub attribute: String,
    /// The path inside a JSON string.
    pub inside: Option<String>,
    pub verdict: Verdict,
    pub cause: DifferenceCause,
    /// The differences that it follows from, or the other blocks that take part.
    pub related: Vec<Related>,
    /// Whether its source differs from `--base`. `None` without that, or where it could not be compared.
    pub edited: Option<bool>,
    /// Whether it is an edit, or follows from one.
    pub is_from_edit: bool,
    /// The verdict of the difference from which it follows in the end, or else its own.
    pub root_verdict: Verdict,
    pub reason: String,
    /// Both sides as JSON, or in brackets what stands in their place.
    pub values: Option<(String, String)>,
    /// The elements of a list or a set that go, and those that come.
    pub elements: Option<Box<[Vec<String>; 2]>>,
    pub is_sensitive: bool,
    /// Whether a key in the path is sensitive, and so is not shown.
    pub hides_key: bool,
    pub forces_replacement: bool,
    pub source: Option<(PathBuf, Excerpt)>,
    /// What `fix --plan` does, or why it does nothing.
    pub advice: Option<String>,
    pub fix: Option<Change>,
    /// With which `fix` keeps what is stored, where no evidence calls for that.
    pub option: Option<CureOption>,
    /// Whether it is edited, or is a change of which nothing shows that it is not.
    pub(super) may_be_edited: bool,
    /// Whether a controller or a pipeline keeps writing the value.
    pub is_rewritten_by_others: bool,
    /// What would make its provider pass over it.
    pub(super) provider_settings: Vec<String>,
    /// Whether it only repeats another difference, as `tags_all` does.
    pub is_copy: bool,
    pub mended_in: Option<MendingRelease>,
}

#[derive(Clone, Debug)]
pub struct Related {
    pub address: ResourceAddress,
    /// The attribute of a difference, as in [`PlanDifference::attribute`]. It is `None` for a block.
    pub attribute: Option<String>,
    pub source: Option<(PathBuf, Excerpt)>,
}

impl PlanReport {
    /// Whether its text has something that could not be read, or counts more than it shows.
    pub fn lacks_a_part(&self) -> bool {
        self.text.as_ref().is_some_and(|text| !text.unread_lines.is_empty() || text.steps_left_out > 0)
    }

    pub fn differences(&self) -> impl Iterator<Item = &PlanDifference> {
        self.resources.iter().flat_map(|resource| &resource.differences)
    }

    /// Hides the secrets. This is the last step before the report is shown in any form.
    pub(super) fn mask(&mut self, secrets: &Secrets) {
        for resource in &mut self.resources {
            resource.mask(secrets);
        }
        let moved = self.moves.iter_mut().flat_map(|(from, to)| [from, to]);
        for address in self.imports.iter_mut().chain(&mut self.only_outside).chain(moved) {
            secrets.mask_address(address);
        }
        for text in self.deferred.iter_mut().chain(&mut self.invocations) {
            secrets.mask(text);
        }
    }
}

impl ResourceReport {
    fn mask(&mut self, secrets: &Secrets) {
        secrets.mask_address(&mut self.address);
        let cause = if let Some(ReplacementCause::Attribute(place, _)) = &mut self.cause { Some(place) } else { None };
        for text in cause.into_iter().chain(&mut self.stale).chain(&mut self.downloaded_from) {
            secrets.mask(text);
        }
        for difference in &mut self.differences {
            let sides = difference.values.iter_mut().flat_map(|(stored, planned)| [stored, planned]);
            for text in sides.chain(&mut difference.inside).chain([&mut difference.attribute]) {
                secrets.mask(text);
            }
            let elements = difference.elements.iter_mut().flat_map(|both| both.iter_mut().flatten());
            for text in elements.chain([&mut difference.reason]).chain(&mut difference.advice) {
                secrets.mask(text);
            }
            for related in &mut difference.related {
                secrets.mask_address(&mut related.address);
                if let Some(attribute) = &mut related.attribute {
                    secrets.mask(attribute);
                }
            }
            if let Some((_, at)) = &mut difference.source {
                secrets.mask_excerpt(at);
            }
        }
    }
}

impl Operation {
    /// Returns the action that a report shows for it, or `None` if it changes nothing.
    pub(super) fn action(self) -> Option<Action> {
        match self {
            Self::Replace | Self::ReplaceAndForget => Some(Action::Replace),
            Self::Delete => Some(Action::Delete),
            Self::Update => Some(Action::Update),
            Self::Create => Some(Action::Create),
            Self::Forget => Some(Action::Forget),
            Self::NoOp | Self::Read | Self::Other => None,
        }
    }
}

impl Verdict {
    pub const ALL: [Self; 5] = [Self::Change, Self::Noise, Self::Rotation, Self::Lookalike, Self::KnockOn];

    pub fn name(self) -> &'static str {
        match self {
            Self::Change => "change",
            Self::Noise => "noise",
            Self::Rotation => "rotation",
            Self::Lookalike => "lookalike",
            Self::KnockOn => "knock-on",
        }
    }
}

impl DifferenceCause {
    pub fn all() -> impl Iterator<Item = Self> {
        let rules = Rule::all().filter(|rule| RelationKind::has_own_rule(rule.name())).map(Self::Rule);
        let others = [Self::Rotation, Self::Outside, Self::ReadBack, Self::Follows, Self::Omitted, Self::Unknown];
        [Self::Edit].into_iter().chain(rules).chain(others)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Edit => "edit",
            Self::Rule(rule) => rule.name(),
            Self::Rotation => "rotation",
            Self::Outside => "outside",
            Self::ReadBack => "read-back",
            Self::Follows => "follows",
            Self::Omitted => "omitted",
            Self::Unknown => "unknown",
        }
    }
}

impl Related {
    /// The difference at `attribute`. An empty one is the resource as a whole.
    pub(super) fn difference(address: &ResourceAddress, attribute: &str) -> Self {
        Self { address: address.clone(), attribute: Some(attribute.into()), source: None }
    }
}

impl PlanDifference {
    pub(super) fn of_resource(verdict: Verdict, cause: DifferenceCause, reason: &str) -> Self {
        Self {
            attribute: String::new(),
            inside: None,
            verdict,
            cause,
            related: Vec::new(),
            edited: None,
            is_from_edit: cause == DifferenceCause::Edit,
            root_verdict: verdict,
            elements: None,
            reason: reason.into(),
            values: None,
            is_sensitive: false,
            hides_key: false,
            forces_replacement: false,
            source: None,
            advice: None,
            fix: None,
            option: None,
            may_be_edited: false,
            is_rewritten_by_others: false,
            provider_settings: Vec::new(),
            is_copy: false,
            mended_in: None,
        }
    }

    pub fn place(&self) -> String {
        match &self.inside {
            Some(inside) if !inside.is_empty() => format!("{} > {inside}", self.attribute),
            _ => self.attribute.clone(),
        }
    }
}
