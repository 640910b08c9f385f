//! The lines around the bodies: what happens to a resource, why, and the count at the end.

use crate::module::ResourceAddress;
use crate::plan::input::plan::{ActionReason, Operation};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum HeaderKind {
    Planned(Operation, Option<ActionReason>),
    Import,
    /// The refresh found this.
    Outside(Operation),
    Deferred,
}

/// What follows an address, in any version of Terraform or OpenTofu.
const PHRASES: [(&str, HeaderKind); 20] = {
    use HeaderKind::{Deferred, Import, Outside, Planned};
    use Operation::{Create, Delete, Forget, Read, Replace, ReplaceAndForget, Update};
    [
        ("will be created", Planned(Create, None)),
        ("will be updated in-place", Planned(Update, None)),
        ("will be destroyed", Planned(Delete, None)),
        ("will be read during apply", Planned(Read, None)),
        ("must be replaced", Planned(Replace, None)),
        ("is tainted, so must be replaced", Planned(Replace, Some(ActionReason::Tainted))),
        ("is tainted, so it must be replaced", Planned(Replace, Some(ActionReason::Tainted))),
        ("will be replaced, as requested", Planned(Replace, Some(ActionReason::Requested))),
        ("will be replaced due to changes in replace_triggered_by", Planned(Replace, Some(ActionReason::Triggered))),
        ("must be replaced, but the existing object will not be destroyed", Planned(ReplaceAndForget, None)),
        ("must be replaced - older instance will not be destroyed", Planned(ReplaceAndForget, None)),
        ("will no longer be managed by Terraform, but will not be destroyed", Planned(Forget, None)),
        ("will no longer be managed by Terraform", Planned(Forget, None)),
        ("will be removed from Terraform state, but will not be destroyed", Planned(Forget, None)),
        ("will be removed from the OpenTofu state but will not be destroyed", Planned(Forget, None)),
        ("will be imported", Import),
        ("has changed", Outside(Update)),
        ("has been changed", Outside(Update)),
        ("has been deleted", Outside(Delete)),
        ("was deferred", Deferred),
    ]
};

/// The signs before `resource`, the longest first.
const SIGNS: [(&str, Operation); 10] = [
    ("-/+", Operation::Replace),
    ("+/-", Operation::Replace),
    ("+/.", Operation::ReplaceAndForget),
    ("./+", Operation::ReplaceAndForget),
    ("<=", Operation::Read),
    ("+", Operation::Create),
    ("-", Operation::Delete),
    ("~", Operation::Update),
    ("!", Operation::Update),
    (".", Operation::Forget),
];

pub(super) struct Header {
    pub kind: HeaderKind,
    /// `None` if it cannot be read, as where someone has blacked out a part.
    pub address: Option<ResourceAddress>,
    pub previous_address: Option<ResourceAddress>,
    pub deposed: Option<String>,
    pub is_import: bool,
}

/// The line that opens a body, such as `~ resource "a" "b" {`.
pub(super) struct Opening<'t> {
    pub operation: Operation,
    pub keyword: &'t str,
    /// Without a module or a key.
    pub address: String,
    /// From the brace on.
    pub rest: &'t str,
}

impl Header {
    /// For a line such as `# aws_instance.web will be created`.
    pub fn of(line: &str) -> Option<Self> {
        let words = line.trim().strip_prefix("# ")?;
        let subject =
            |(phrase, kind): &(&str, HeaderKind)| Some((words.strip_suffix(phrase)?.strip_suffix(' ')?, *kind));
        let Some((subject, kind)) = PHRASES.iter().filter_map(subject).min_by_key(|(subject, _)| subject.len()) else {
            let (from, to) = words.split_once(" has moved to ")?;
            let moved = Self::new(HeaderKind::Planned(Operation::NoOp, None), to);
            return Some(Self { previous_address: from.parse().ok(), ..moved });
        };
        Some(Self::new(kind, subject))
    }

    pub fn new(kind: HeaderKind, subject: &str) -> Self {
        let deposed = subject.strip_suffix(')').and_then(|it| it.rsplit_once(" (deposed object "));
        let address = deposed.map_or(subject, |(address, _)| address).parse().ok();
        let deposed = deposed.map(|(_, key)| key.into());
        Self { kind, address, previous_address: None, deposed, is_import: kind == HeaderKind::Import }
    }

    /// Takes in one of the comments between it and the body.
    pub fn add_remark(&mut self, comment: &str) {
        let Some(remark) = comment.strip_prefix("# (").and_then(|it| it.strip_suffix(')')) else { return };
        if let Some(from) = remark.strip_prefix("moved from ") {
            self.previous_address = from.parse().ok();
        } else if remark.starts_with("imported from ") || remark == "will be imported first" {
            self.is_import = true;
        } else if remark == "depends on a resource or a module with changes pending" {
            self.kind = HeaderKind::Planned(Operation::Read, Some(ActionReason::DependencyPending));
        }
    }
}

impl<'t> Opening<'t> {
    pub fn of(line: &'t str) -> Option<Self> {
        let line = line.trim_start();
        let signed = SIGNS.iter().find_map(|(sign, operation)| Some((line.strip_prefix(sign)?, *operation)));
        let (line, operation) = signed.unwrap_or((line, Operation::NoOp));
        let (keyword, labels) = line.trim_start().split_once(" \"")?;
        let (type_name, others) = labels.split_once("\" \"")?;
        let (name, rest) = others.split_once("\" ")?;
        let prefix = if keyword == "resource" { String::new() } else { format!("{keyword}.") };
        (["resource", "data", "action"].contains(&keyword) && rest.starts_with('{')).then(|| Self {
            operation,
            keyword,
            address: format!("{prefix}{type_name}.{name}"),
            rest,
        })
    }
}

/// For `Plan: 1 to add, 0 to change, 1 to destroy.`: the sum of those three.
pub(super) fn stated_count(line: &str) -> Option<usize> {
    let parts = line.trim().strip_prefix("Plan: ")?.split([',', '.']).filter_map(|it| it.trim().split_once(" to "));
    let counts = parts.filter(|(_, verb)| ["add", "change", "destroy"].contains(verb));
    counts.map(|(count, _)| count.parse::<u32>().ok().map(|it| it as usize)).reduce(|a, b| Some(a? + b?))?
}

/// Whether a line cannot be part of a body, so that the one before it was cut off.
pub(super) fn starts_something_new(line: &str) -> bool {
    let is_header = Header::of(line).is_some_and(|header| header.address.is_some());
    is_header || stated_count(line).is_some() || Opening::of(line).is_some() || line.starts_with("```")
}
