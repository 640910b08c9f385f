//! The text of `tfcanon rules` and of docs/providers, from the rules and the packs themselves.

use std::collections::BTreeMap;
use std::fmt::Write;

use super::*;
use crate::files::Problem;
use crate::module::Version;
use crate::packs::readback::describe_range;
use crate::packs::{Behaviour, Known, Model, Pack, Packs, Subject};

pub fn listing(packs: &Packs) -> String {
    let mut text = "Rules:\n".to_owned();
    for rule in Rule::all() {
        _ = writeln!(text, "  {:<18} {}", rule.name(), rule.summary());
    }
    text += "\nPacks:\n";
    let sources: BTreeMap<_, _> = packs.all().map(|pack| (&pack.name, pack.sources.join(", "))).collect();
    for (name, sources) in &sources {
        _ = writeln!(text, "  {name:<18} {sources}");
    }
    text + "\nRun `tfcanon rules NAME` for a rule or a pack, with its evidence.\n"
}

/// One rule or one pack.
pub fn explain(name: &str, packs: &Packs) -> Result<String, Problem> {
    if let Ok(rule) = name.parse::<Rule>() {
        return Ok(section(rule, packs));
    }
    let pack = pack_named(name, packs)?;
    let of_name = |rule| packs.named(name).map(|pack| entries(rule, pack)).collect::<String>();
    let by_rule = Rule::all().map(|rule| (rule, of_name(rule))).filter(|(_, entries)| !entries.is_empty());
    let sections: String = by_rule.map(|(rule, entries)| format!("\n### {}\n\n{entries}", rule.name())).collect();
    Ok(format!("## {name}\n\nFor {}.\n{sections}", pack.sources.join(", ")))
}

pub fn manual(packs: &Packs) -> String {
    let sections: Vec<String> = Rule::all().map(|rule| section(rule, packs)).collect();
    format!("# Rules\n\n{}", sections.join("\n"))
}

/// The page of a rule, or the table of a provider.
pub fn page(name: &str, packs: &Packs) -> Result<String, Problem> {
    if let Ok(rule) = name.parse::<Rule>() {
        return Ok(rule.def().manual.page.into());
    }
    let sources = pack_named(name, packs)?.sources.join(", ");
    let mut text =
        format!("# {name}\n\nFor {sources}. This page is the output of `tfcanon rules --markdown {name}`.\n");
    for rule in Rule::all() {
        let all: Vec<_> = packs.named(name).flat_map(|pack| entries_of(rule, pack)).collect();
        if !all.is_empty() {
            _ = write!(
                text,
                "\n## [{0}](../rules/{0}.md)\n\n| What | Versions | Why | Known |\n|---|---|---|---|\n",
                rule.name()
            );
        }
        for ManualEntry { what, versions, why, known, evidence } in all {
            let known = format!("[{}]({evidence})", known.map_or("Evidence", Known::in_words));
            let cells = [what, versions.unwrap_or_default(), why, known].map(|cell| cell.replace('|', "\\|"));
            _ = writeln!(text, "| {} |", cells.join(" | "));
        }
    }
    Ok(text)
}

fn pack_named<'p>(name: &'p str, packs: &'p Packs) -> Result<&'p Pack, Problem> {
    packs.named(name).next().ok_or_else(|| {
        let names = Rule::all().map(|rule| -> &str { rule.name() }).chain(packs.all().map(|pack| &*pack.name));
        Problem::new(format!("there is no rule or pack `{name}`{}", Problem::suggestion(name, names)))
    })
}

/// A rule's page, a level lower, and then its entries.
fn section(rule: Rule, packs: &Packs) -> String {
    let entries: String = packs.all().map(|pack| entries(rule, pack)).collect();
    let page = rule.def().manual.page.replace("\n## ", "\n### ");
    format!("#{page}{}{entries}", if entries.is_empty() { "" } else { "\n### Entries\n\n" })
}

fn entries_of(rule: Rule, pack: &Pack) -> Vec<ManualEntry> {
    let mut all = (rule.def().manual.entries)(pack);
    // Models that differ only in their conditions read alike.
    all.dedup();
    all
}

fn entries(rule: Rule, pack: &Pack) -> String {
    let line = |ManualEntry { what, versions, why, known, evidence }| {
        let versions = versions.map(|versions| format!(" (provider {versions})")).unwrap_or_default();
        let known = known.map(|known| format!("{}. ", known.in_words())).unwrap_or_default();
        format!("- {what}{versions}. {why} {known}[Evidence]({evidence})\n")
    };
    entries_of(rule, pack).into_iter().map(line).collect()
}

/// A pack's entry, as the manual shows it.
#[derive(PartialEq)]
pub struct ManualEntry {
    /// Its types and paths, in Markdown.
    pub what: String,
    pub versions: Option<String>,
    pub why: String,
    pub known: Option<Known>,
    pub evidence: String,
}

impl ManualEntry {
    pub(super) fn of(subject: &Subject) -> Self {
        let what = format!("{}: {}", as_code(&subject.resources), as_code(&subject.paths));
        Self {
            what,
            versions: None,
            why: subject.why.clone(),
            known: subject.known,
            evidence: subject.evidence.clone(),
        }
    }

    /// With the versions from the first range that `counts` to the end of the last.
    pub(super) fn of_model(model: &Model, counts: fn(&Behaviour) -> bool) -> Self {
        let counts = |(_, behaviour): &(Version, Behaviour)| !behaviour.is_absent && counts(behaviour);
        let from = model.ranges.iter().find(|range| counts(range)).map(|(from, _)| *from).unwrap_or_default();
        let until = model.ranges.iter().rposition(counts).and_then(|last| model.ranges.get(last + 1));
        Self { versions: Some(describe_range((from, until.map(|(until, _)| *until)))), ..Self::of(&model.subject) }
    }
}

/// The models that say what a server does.
pub(super) fn server_models(pack: &Pack) -> Vec<ManualEntry> {
    pack.models.iter().filter(|it| !it.servers.is_empty()).map(|model| ManualEntry::of_model(model, |_| true)).collect()
}

pub(super) fn as_code(names: impl IntoIterator<Item = impl std::fmt::Display>) -> String {
    names.into_iter().map(|name| format!("`{name}`")).collect::<Vec<_>>().join(", ")
}
