//! The names of the blocks and arguments that Terraform itself defines.

use strum::{AsRefStr, Display, EnumString, IntoStaticStr};

/// The type of a block, at the top level of a file or inside another block.
#[derive(Clone, Copy, Debug, Display, EnumString, IntoStaticStr, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[strum(serialize_all = "snake_case")]
pub enum BlockKind {
    Action,
    Assert,
    Backend,
    Check,
    Cloud,
    Connection,
    Content,
    Data,
    Dynamic,
    Encryption,
    Ephemeral,
    Import,
    Language,
    Lifecycle,
    Locals,
    Module,
    Moved,
    Output,
    Precondition,
    Provider,
    ProviderMeta,
    Provisioner,
    Removed,
    RequiredProviders,
    Resource,
    Run,
    StateStore,
    Terraform,
    Timeouts,
    Validation,
    Variable,
    Variables,
    Workspaces,
    /// Any other block, such as one that a provider defines.
    Other,
}

impl BlockKind {
    pub fn of(name: &str) -> Self {
        name.parse().unwrap_or(Self::Other)
    }

    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Whether it is a managed resource, a data source or an ephemeral resource.
    pub fn is_resource(self) -> bool {
        matches!(self, Self::Resource | Self::Data | Self::Ephemeral)
    }
}

/// An argument that Terraform reads, and no provider.
#[derive(AsRefStr, Clone, Copy, Debug, Display, EnumString, IntoStaticStr, PartialEq, Eq)]
#[strum(serialize_all = "snake_case")]
pub enum Argument {
    Alias,
    Condition,
    Count,
    Default,
    DependsOn,
    Enabled,
    Ephemeral,
    ForEach,
    From,
    IgnoreChanges,
    Iterator,
    Name,
    Nullable,
    Provider,
    Providers,
    ReplaceTriggeredBy,
    RequiredVersion,
    Sensitive,
    Source,
    Target,
    To,
    Type,
    Value,
    Version,
}

impl Argument {
    pub fn of(name: &str) -> Option<Self> {
        name.parse().ok()
    }

    pub fn name(self) -> &'static str {
        self.into()
    }
}
