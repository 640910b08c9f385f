//! `fix --plan`: the edits that a plan gives evidence for.

use crate::files::{Files, Problem};
use crate::plan::{DifferenceId, PlanAnalysis, PlanInput, PlanReport};
use crate::rules::driver::Fixed;

pub struct FixedFromPlan {
    pub fixed: Fixed,
    /// For each edit that was applied, the difference that it is for.
    pub differences: Vec<DifferenceId>,
    pub report: PlanReport,
    /// See [`PlanAnalysis::has_lasting_change`].
    pub has_lasting_change: bool,
    /// Each as its file name and its text.
    pub suggested_packs: Vec<(String, String)>,
}

pub fn fix_from_plan(files: &dyn Files, input: PlanInput) -> Result<FixedFromPlan, Problem> {
    let mut analysis = PlanAnalysis::new(input, files)?;
    let (fixed, differences) = analysis.fix(files);
    let (suggested_packs, has_lasting_change) = (analysis.suggested_packs(), analysis.has_lasting_change);
    Ok(FixedFromPlan { fixed, differences, report: analysis.report, has_lasting_change, suggested_packs })
}
