//! `fix --plan`: the edits that a plan gives evidence for.

use crate::files::{Files, Problem};
use crate::plan::{DifferenceId, PlanAnalysis, PlanInput, PlanReport};
use crate::rules::driver::Fixed;

pub struct FixedFromPlan {
    pub fixed: Fixed,
    /// For each edit that was applied, the difference that it is for. The `moved` blocks come last, and have none.
    pub differences: Vec<DifferenceId>,
    pub report: PlanReport,
    /// See [`PlanAnalysis::has_lasting_change`].
    pub has_lasting_change: bool,
    /// Each as its file name and its text.
    pub suggested_packs: Vec<(String, String)>,
}

pub fn fix_from_plan(files: &dyn Files, input: PlanInput) -> Result<FixedFromPlan, Problem> {
    let mut analysis = PlanAnalysis::new(input, files)?;
    let mut outcome = FixedFromPlan::of_differences(&mut analysis, files);
    let moved = analysis.moved_blocks(files, &outcome.fixed);
    outcome.add_moved_blocks(moved, &analysis, files);
    Ok(outcome)
}

impl FixedFromPlan {
    /// All edits but the `moved` blocks. It takes the report out of the analysis.
    pub(super) fn of_differences(analysis: &mut PlanAnalysis, files: &dyn Files) -> Self {
        let (fixed, differences) = analysis.fix(files);
        let (suggested_packs, has_lasting_change) = (analysis.suggested_packs(), analysis.has_lasting_change);
        Self { fixed, differences, report: std::mem::take(&mut analysis.report), has_lasting_change, suggested_packs }
    }

    pub(super) fn add_moved_blocks(&mut self, mut moved: Fixed, analysis: &PlanAnalysis, files: &dyn Files) {
        analysis.preview_moves(files, &mut self.report);
        self.fixed.remaining.append(&mut moved.remaining);
        self.fixed = std::mem::take(&mut self.fixed).then(moved);
    }
}
