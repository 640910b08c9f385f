//! The sentences that the formats of `plan` share.

use crate::cli::Console;
use crate::cli::render::count;
use crate::plan::{Difference, ResourceReport, Verdict};

/// Attributes named in the one line for all that merely follow.
const NAMED_KNOCK_ONS: usize = 5;

pub fn differences(resources: &[ResourceReport]) -> impl Iterator<Item = &Difference> {
    resources.iter().flat_map(|resource| &resource.differences)
}

pub fn last_line(resources: &[ResourceReport]) -> String {
    if resources.is_empty() {
        return "The plan changes no resource.".into();
    }
    let by_action = resources
        .chunk_by(|a, b| a.action == b.action)
        .map(|same| format!("{} to {}", same.len(), same[0].action.name()));
    let tally = |verdict: Verdict| {
        (differences(resources).filter(|difference| difference.verdict == verdict).count(), verdict.name())
    };
    let by_verdict = Verdict::ALL
        .map(tally)
        .into_iter()
        .filter(|(number, _)| *number > 0)
        .map(|(number, name)| format!("{number} {name}"));
    let fixable = match differences(resources).filter(|difference| difference.fix.is_some()).count() {
        0 => String::new(),
        number => format!(" `tfcanon fix --plan` removes {}.", count(number, "difference")),
    };
    format!("{}: {}.{fixable}", by_action.collect::<Vec<_>>().join(", "), by_verdict.collect::<Vec<_>>().join(", "))
}

/// What holds for the resource as a whole.
pub fn notes(resource: &ResourceReport) -> Vec<String> {
    let downloaded = resource
        .downloaded_from
        .iter()
        .map(|source| format!("It lives in a downloaded module ({source}), which tfcanon does not edit."));
    let stale = resource
        .stale
        .iter()
        .map(|how| format!("The plan no longer matches the source: {how}. Plan again; nothing here is fixed."));
    downloaded.chain(stale).collect()
}

/// The differences that get a line of their own, and one line for the rest.
pub fn split(resource: &ResourceReport) -> (Vec<&Difference>, Option<String>) {
    let is_shown = |difference: &&Difference| difference.values.is_some() || difference.attribute.is_empty();
    let (mut shown, rest): (Vec<_>, Vec<_>) = resource.differences.iter().partition(is_shown);
    shown.sort_by_key(|difference| (!difference.attribute.is_empty(), !difference.forces_replacement));
    // Hidden keys make differences that cannot be told apart.
    let mut seen = std::collections::BTreeSet::new();
    shown.retain(|found| !found.is_sensitive || seen.insert((found.place(), found.verdict, &found.advice)));
    let names: Vec<_> = rest.iter().take(NAMED_KNOCK_ONS).map(|difference| difference.place()).collect();
    let more = if rest.len() > names.len() { format!(" and {} more", rest.len() - names.len()) } else { String::new() };
    (shown, (!rest.is_empty()).then(|| format!("{}{more}", names.join(", "))))
}

pub fn position(difference: &Difference, console: &Console) -> Option<String> {
    difference.source.as_ref().map(|(path, at)| format!("{}:{}", console.show(path), at.line))
}

pub fn next_step(difference: &Difference, resource: &ResourceReport) -> Option<String> {
    match (&difference.fix, &difference.advice) {
        (Some(fix), Some(advice)) => Some(format!(
            "fix --plan will {advice}{}",
            fix.consequence.as_ref().map(|text| format!(" ({text})")).unwrap_or_default()
        )),
        (_, Some(advice)) => Some(advice.clone()),
        _ if difference.verdict == Verdict::Lookalike && difference.source.is_some() && resource.stale.is_none() => {
            Some(format!(
                "if it is still there after an apply, give that plan to --again; or use --accept '{}'",
                resource.address
            ))
        }
        _ => None,
    }
}
