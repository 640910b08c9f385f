//! `plan --fail-on`.

use std::str::FromStr;

use crate::files::Problem;
use crate::impact::Action;
use crate::plan::{DifferenceCause, ResourceReport, Verdict};

/// The name of a verdict, a cause or an action. `rotation` is both a verdict and a cause.
#[derive(Clone, Debug)]
pub struct FailOn(&'static str);

impl FailOn {
    pub fn matches(&self, resource: &ResourceReport) -> bool {
        resource.action.name() == self.0
            || resource.differences.iter().any(|it| it.verdict.name() == self.0 || it.cause.name() == self.0)
    }
}

impl FromStr for FailOn {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let causes =
            DifferenceCause::all().filter(|cause| *cause != DifferenceCause::Rotation).map(DifferenceCause::name);
        let names: Vec<_> =
            Verdict::ALL.map(Verdict::name).into_iter().chain(causes).chain(Action::ALL.map(Action::name)).collect();
        let refusal =
            || format!("it is none of {}{}", names.join(", "), Problem::suggestion(text, names.iter().copied()));
        names.iter().copied().find(|name| *name == text).map(Self).ok_or_else(refusal)
    }
}
