//! What to advise for the differences that no evidence cures. Each option is tried first, so none is advised in vain.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use super::{
    Choice, Choices, DifferenceCause, DifferenceId, PlanAnalysis, PlanDifference, PlanInput, PlanReport, Verdict,
};
use crate::files::Files;

/// Each trial analyses the whole plan again. Nobody reads a command for more differences than this.
const MAX_ADVISED: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum CureOption {
    Accept,
    IgnoreChanges,
}

impl CureOption {
    pub fn name(self) -> &'static str {
        match self {
            Self::Accept => "--accept",
            Self::IgnoreChanges => "--ignore-changes",
        }
    }

    fn choice(self) -> Choice {
        if self == Self::Accept { Choice::AcceptAttribute } else { Choice::Ignore(0) }
    }
}

type Options = BTreeMap<DifferenceId, CureOption>;

/// Gives the differences their `option`, and the report its `provider_settings` and `options`.
pub fn advise(report: &mut PlanReport, input: PlanInput, files: &dyn Files) {
    let mut options = first_choices(report);
    take_out_foreign_keys(report, &mut options);
    if options.is_empty() || options.len() > MAX_ADVISED {
        return;
    }
    let cured_by = |choices: &Choices| {
        let mut analysis = PlanAnalysis::new(PlanInput { choices, ..input }, files).ok()?;
        analysis.preview_fixes(files);
        Some(BTreeSet::from_iter(with_ids(&analysis.report).filter(|(_, it)| it.fix.is_some()).map(|(id, _)| id)))
    };
    let try_each = |options: &Options| {
        let by_difference = options.iter().map(|(id, option)| (*id, option.choice())).collect();
        cured_by(&Choices { by_difference, ..Choices::default() }).unwrap_or_default()
    };
    let mut cured = try_each(&options);
    // What cannot be written down may still be ignored.
    let refused =
        Vec::from_iter(options.iter_mut().filter(|(id, it)| **it == CureOption::Accept && !cured.contains(id)));
    if !refused.is_empty() {
        for (_, option) in refused {
            *option = CureOption::IgnoreChanges;
        }
        cured = try_each(&options);
    }
    options.retain(|id, _| cured.contains(id));
    for (&(resource, difference), option) in &options {
        report.resources[resource].differences[difference].option = Some(*option);
    }
    if options.len() < 2 {
        return;
    }
    // The next plan may show other causes than a text does.
    let spellings = [input.plan.text.is_none(), false].map(|uses_causes| spelled(report, &options, uses_causes));
    let cures_the_same = |words: &Vec<(CureOption, String)>| {
        let of =
            |wanted| words.iter().filter(|it| it.0 == wanted).map(|it| it.1.parse().ok()).collect::<Option<Vec<_>>>();
        let selectors = of(CureOption::Accept).zip(of(CureOption::IgnoreChanges));
        selectors
            .and_then(|(accept, ignore)| cured_by(&Choices::of_options(&accept, &ignore)))
            .is_some_and(|it| it == cured)
    };
    report.options = spellings.into_iter().find(cures_the_same).unwrap_or_default();
}

fn with_ids(report: &PlanReport) -> impl Iterator<Item = (DifferenceId, &PlanDifference)> {
    let resources = report.resources.iter().enumerate();
    resources
        .flat_map(|(at, resource)| resource.differences.iter().enumerate().map(move |(number, it)| ((at, number), it)))
}

fn first_choices(report: &PlanReport) -> Options {
    let is_unwanted = |it: &PlanDifference| match it.cause {
        _ if it.may_be_edited => false,
        DifferenceCause::ReadBack | DifferenceCause::Omitted | DifferenceCause::Outside => it.verdict != Verdict::Noise,
        // With no other cause it is most likely someone's edit, unless `--base` shows that it is not.
        DifferenceCause::Unknown => it.verdict == Verdict::Lookalike || it.edited == Some(false),
        _ => false,
    };
    // An address names all the differences in its attribute.
    let meant = with_ids(report).filter(|(_, it)| it.verdict == Verdict::Change && !is_unwanted(it));
    let meant = HashSet::<_>::from_iter(meant.map(|((resource, _), it)| (resource, &it.attribute)));
    let mut options = Options::new();
    for (id, it) in with_ids(report).filter(|(id, it)| is_unwanted(it) && !meant.contains(&(id.0, &it.attribute))) {
        if it.source.is_some() && report.resources[id.0].stale.is_none() && !it.attribute.is_empty() && !it.hides_key {
            let is_to_ignore = it.is_sensitive || it.is_rewritten_by_others;
            options.insert(id, if is_to_ignore { CureOption::IgnoreChanges } else { CureOption::Accept });
        }
    }
    options
}

/// One key that something else puts on several resources is a matter for their provider's block.
fn take_out_foreign_keys(report: &mut PlanReport, options: &mut Options) {
    let mut by_setting = BTreeMap::<String, Vec<DifferenceId>>::new();
    for (id, difference) in with_ids(report).filter(|(id, _)| options.contains_key(id)) {
        for setting in &difference.provider_settings {
            by_setting.entry(setting.clone()).or_default().push(id);
        }
    }
    by_setting.retain(|_, ids| ids.iter().any(|id| id.0 != ids[0].0));
    options.retain(|&(resource, difference), _| {
        let settings = &report.resources[resource].differences[difference].provider_settings;
        settings.is_empty() || !settings.iter().all(|setting| by_setting.contains_key(setting))
    });
    report.provider_settings = by_setting.into_iter().map(|(setting, ids)| (setting, ids.len())).collect();
}

/// The options of one command. With `uses_causes`, `--accept cause:NAME` stands for all that have a cause which several have.
fn spelled(report: &PlanReport, options: &Options, uses_causes: bool) -> Vec<(CureOption, String)> {
    let at = |&(resource, difference): &DifferenceId| &report.resources[resource].differences[difference];
    let mut counts = HashMap::<_, usize>::new();
    for (id, _) in options.iter().filter(|(_, option)| uses_causes && **option == CureOption::Accept) {
        *counts.entry(at(id).cause.name()).or_default() += 1;
    }
    let word = |(id, option): (&DifferenceId, &CureOption)| {
        let (difference, address) = (at(id), &report.resources[id.0].address);
        let is_shared = counts.get(difference.cause.name()).is_some_and(|count| *count > 1);
        match is_shared && (*option == CureOption::Accept || difference.is_rewritten_by_others) {
            true => (CureOption::Accept, format!("cause:{}", difference.cause.name())),
            false => (*option, format!("{address}.{}", difference.attribute)),
        }
    };
    options.iter().map(word).collect::<BTreeSet<_>>().into_iter().collect()
}
