//! What a change to a module's variables and outputs breaks for those who call it.

use std::path::Path;

use crate::eval::{Constraint, Scope};
use crate::files::Files;
use crate::module::{Block, Deployment, Environment, ModuleInstance, Modules, SourceLine, Workspace};
use crate::schema::{Argument, BlockKind};
use crate::syntax::Kind;

#[derive(Clone, Debug)]
pub struct CallerBreak {
    /// Such as `var.size` or `output.url`.
    pub address: String,
    /// What follows the address in a sentence.
    pub what: String,
    /// It is `None` for something that is gone, or has no block.
    pub at: Option<SourceLine>,
}

/// Each side is some files and the module's folder in them. A module with a backend is a root, and has no callers.
pub fn breaks_for_callers(sides: [(&dyn Files, &Path); 2]) -> Vec<CallerBreak> {
    let workspaces = sides.map(|(files, _)| Workspace::new(files));
    let [old, new] = [0, 1].map(|at| Deployment::new(&Modules::new(&workspaces[at]), Environment::open(sides[at].1)));
    let (old, new, mut found) = (old.root(), new.root(), Vec::new());
    if [old, new]
        .iter()
        .any(|side| side.module().files.is_empty() || side.module().has_backend() || side.module().unit.is_some())
    {
        return found;
    }
    for (kind, prefix) in [(BlockKind::Variable, "var"), (BlockKind::Output, "output")] {
        let mut add = |name: &str, what: &str, block: Option<&Block>| {
            let at = block
                .map(|it| SourceLine { file: it.file.path.as_path().into(), line: it.file.line_of(it.syntax.name) });
            found.push(CallerBreak { address: format!("{prefix}.{name}"), what: what.into(), at });
        };
        for block in new.module().blocks_of(kind) {
            let name = block.label(0).unwrap_or_default();
            let what = match (kind, old.module().named(kind, &name, "")) {
                (BlockKind::Variable, Some(earlier)) => stricter_variable([(old, earlier), (new, block)]),
                (BlockKind::Variable, None) => is_required(block).then(|| "is new, and required".into()),
                (_, Some(earlier)) if block.is_sensitive() && !earlier.is_sensitive() => {
                    Some("is now sensitive".into())
                }
                (_, Some(earlier)) => lost_attribute([(old, earlier), (new, block)]),
                _ => None,
            };
            if let Some(what) = what {
                add(&name, &what, Some(block));
            }
        }
        for name in old.module().blocks_of(kind).filter_map(|block| block.label(0)) {
            if new.module().named(kind, &name, "").is_none() {
                add(&name, "is gone", None);
            }
        }
    }
    let known = old.module().configuration_aliases();
    for alias in new.module().configuration_aliases().into_iter().filter(|alias| !known.contains(alias)) {
        let what = "is a new configuration, which callers must pass".into();
        found.push(CallerBreak { address: format!("provider.{alias}"), what, at: None });
    }
    found
}

/// For an output that is an object on both sides.
fn lost_attribute(sides: [(ModuleInstance, &Block); 2]) -> Option<String> {
    let [old, new] = sides.map(|(module, output)| {
        let value = output.attribute(Argument::Value)?;
        matches!(value.expr().kind, Kind::Object(_)).then(|| module.value(value, &Scope::default()))
    });
    let (old, new) = old.zip(new)?;
    let kept = new.entries()?;
    let lost = old.entries()?.keys().find(|name| !kept.contains_key(*name))?;
    Some(format!("has lost its attribute `{lost}`"))
}

fn is_required(variable: &Block) -> bool {
    variable.attribute(Argument::Default).is_none()
}

/// The first way in which the new side refuses what the old one took.
fn stricter_variable([(old, was), (new, is)]: [(ModuleInstance, &Block); 2]) -> Option<String> {
    if is_required(is) && !is_required(was) {
        return Some("has lost its default".into());
    }
    let [old_type, new_type] =
        [(old, was), (new, is)].map(|(module, block)| Some(module.constraint(block.attribute(Argument::Type)?)));
    if let Some(Ok(new_type)) = new_type.as_deref() {
        let any = Constraint::ANY;
        let old_type = old_type.as_deref().and_then(|it| it.as_ref().ok()).unwrap_or(&any);
        if let Some((path, why)) = new_type.narrower_than(old_type) {
            let place = if path.is_empty() { "it".into() } else { format!("`{}`", path.trim_start_matches('.')) };
            return Some(format!("has a narrower type: {place} {why}"));
        }
    }
    let name = is.label(0)?;
    if is_required(is) && old.module().is_nullable_variable(&name) && !new.module().is_nullable_variable(&name) {
        return Some("no longer takes null".into());
    }
    let validations = |block: &Block| block.blocks().iter().filter(|it| it.name() == "validation").count();
    (validations(is) > validations(was)).then(|| "has a new validation, which may refuse what callers pass".into())
}
