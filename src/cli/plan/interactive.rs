//! `fix --plan --interactive`: asks about each difference, with the evidence and the edits in sight.

use std::io::{self, IsTerminal};

use super::request::PlanRequest;
use super::text;
use crate::change::Change;
use crate::cli::diff_masks::DiffMasks;
use crate::cli::render::{harmless, listed};
use crate::cli::{Console, unified};
use crate::edit::FileChange;
use crate::edit::{Layout, apply};
use crate::files::{Files, Problem};
use crate::module::Secrets;
use crate::plan::{Choice, Choices, DifferenceId, PlanAnalysis, PlanDifference, PlanInput, Verdict};

/// One thing that can be done about a difference.
struct Offer<'a> {
    key: &'static str,
    choice: Choice,
    difference: &'a PlanDifference,
    fix: &'a Change,
}

/// The user's choices. What `--accept` and `--ignore-changes` name is not asked about. Nothing is written here.
pub fn ask(input: PlanInput, request: &PlanRequest, console: &Console) -> Result<Choices, Problem> {
    let ways = [("y", Choice::ByEvidence), ("a", Choice::AcceptAttribute), ("i", Choice::Ignore(0))];
    let all_choices = ways.map(|(_, otherwise)| Choices { otherwise, ..Choices::default() });
    let mut analyses = Vec::new();
    for choices in all_choices.iter().chain([input.choices]) {
        analyses.push(PlanAnalysis::new(PlanInput { choices, ..input }, &request.disk)?);
    }
    for analysis in &mut analyses {
        analysis.preview_fixes(&request.disk);
    }
    let at = |way: usize, (resource, difference): DifferenceId| {
        &analyses[way].report.resources[resource].differences[difference]
    };
    let mut questions = Vec::new();
    for (position, resource) in analyses[0].report.resources.iter().enumerate() {
        for id in (0..resource.differences.len()).map(|number| (position, number)) {
            let offer = |(way, (key, choice)): (usize, (_, _))| {
                Some(Offer { key, choice, difference: at(way, id), fix: at(way, id).fix.as_ref()? })
            };
            let mut offers: Vec<_> = ways.into_iter().enumerate().filter_map(offer).collect();
            let fixes: Vec<_> = offers.iter().map(|offer| offer.fix).collect();
            offers.retain(|offer| {
                fixes.iter().find(|it| it.edits == offer.fix.edits).is_some_and(|it| std::ptr::eq(*it, offer.fix))
            });
            let is_decided = at(ways.len(), id).fix != at(0, id).fix;
            questions.extend(
                (at(0, id).verdict != Verdict::KnockOn && !offers.is_empty() && !is_decided)
                    .then_some((id, resource, offers)),
            );
        }
    }

    let (mut answers, masks) =
        (Choices { otherwise: Choice::Leave, ..input.choices.clone() }, DiffMasks::new(&request.editable_paths()));
    let mut secrets = Secrets::default();
    for analysis in &analyses {
        secrets.add_all(&analysis.secrets);
    }
    for (number, (id, resource, offers)) in questions.iter().enumerate() {
        console.say_styled(&format!("\n({}/{}) {}", number + 1, questions.len(), text::heading(resource)));
        console.say_styled(text::evidence(at(0, *id), console).trim_end());
        for Offer { key, choice, difference, fix } in offers {
            // The entries of one resource share an edit, which would show those of other questions too.
            let alone = fix.ignores_changes().then(|| fix_of_one(input, request, *id, *choice)).flatten();
            let fix = alone.as_ref().unwrap_or(fix);
            let consequence = fix.consequence().map(|text| format!(" ({text})")).unwrap_or_default();
            console.say(harmless(&format!("{key}: {}{consequence}", difference.advice.as_deref().unwrap_or_default())));
            for (path, tree) in apply(&request.disk, &fix.all_edits(), Layout::EditedBlocks).unwrap_or_default() {
                let before = request.disk.read(&path).map_err(|error| Problem::unreadable(&path, &error))?;
                let (name, change) =
                    (listed(&console.relative(&path)), FileChange { path, before, after: tree.bytes().to_vec() });
                let diff = unified::diff(&name, &change, &masks.sides(&change, &secrets), 0);
                console.say_styled(unified::styled(&diff).trim_end());
            }
        }
        match answer(offers, console)? {
            Some(choice) => _ = answers.by_difference.insert(*id, choice),
            None => break,
        }
    }
    Ok(answers)
}

/// The edit for one difference if all others are left. There is none if it takes several instances to agree.
fn fix_of_one(input: PlanInput, request: &PlanRequest, id: DifferenceId, choice: Choice) -> Option<Change> {
    let choices = &Choices { by_difference: [(id, choice)].into(), otherwise: Choice::Leave, ..Choices::default() };
    let mut analysis = PlanAnalysis::new(PlanInput { choices, ..input }, &request.disk).ok()?;
    analysis.preview_fixes(&request.disk);
    analysis.report.resources[id.0].differences[id.1].fix.take()
}

/// `None` leaves this difference and all the rest.
fn answer(offers: &[Offer], console: &Console) -> Result<Option<Choice>, Problem> {
    let keys: String = offers.iter().map(|offer| format!("{},", offer.key)).collect();
    loop {
        console.prompt(&format!("Make an edit [{keys}n,q,?]? "));
        let mut line = String::new();
        let length =
            io::stdin().read_line(&mut line).map_err(|error| Problem::new(format!("stdin cannot be read: {error}")))?;
        match (line.trim(), offers.iter().find(|offer| offer.key.eq_ignore_ascii_case(line.trim()))) {
            _ if length == 0 && !io::stdin().is_terminal() => {
                return Err(Problem::new(
                    "--interactive needs a terminal, or an answer for each question on stdin; nothing was edited",
                ));
            }
            (_, Some(offer)) => return Ok(Some(offer.choice)),
            ("n" | "N", _) => return Ok(Some(Choice::Leave)),
            (text, _) if length == 0 || text.eq_ignore_ascii_case("q") => return Ok(None),
            _ => console.say(
                "y: make the edit that the evidence calls for\na: write what is stored\ni: add it to `ignore_changes`\n\
                 n: leave it\nq: leave it and the rest, and make the edits chosen so far",
            ),
        }
    }
}
