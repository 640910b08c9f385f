//! How a run ends.

/// The greatest wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Clean,
    Reported,
    Failed,
}

impl Status {
    pub fn reported_if(there_is_something: bool) -> Self {
        if there_is_something { Self::Reported } else { Self::Clean }
    }
}
