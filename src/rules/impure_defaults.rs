//! The part of `impure-value` about a provider's defaults, such as `default_tags { tags = { At = timestamp() } }`.

use super::impure_value::EVIDENCE;
use super::{Cause, Draft, Explanation, Message, PlannedDiff, Report, ResourceContext, RuleContext};
use crate::eval::{PathStep, Recipe, Scope, Value, ValuePath};
use crate::module::{Block, BlockInstance};
use crate::schema::{Argument, BlockKind};

/// One finding for each provider block of the root module.
pub fn check(context: &RuleContext, report: &mut Report) {
    let root = context.deployment.root();
    for provider in root.module().blocks_of(BlockKind::Provider).filter_map(|block| root.instances(block).next()) {
        let defaults = provider.body(&is_default);
        let Some(function) = defaults.all_marks().impure_function() else { continue };
        let (path, value) = impure_part(&defaults, ValuePath::default());
        let message = Message {
            message: format!(
                "the provider's `{path}` is built on `{function}()`, so every plan changes each resource that gets it"
            ),
            why: format!("`{function}()` gives a new result on every run."),
            versions: "all".into(),
            advice: "use a stable value, or set it outside Terraform".into(),
            evidence: EVIDENCE.into(),
        };
        // An ignore comment counts at the first resource that gets the value too.
        let user = first_user(context, provider.block());
        let mut draft =
            Draft::about(provider, &ValuePath::default(), user.unwrap_or(provider).block().origin(), message);
        draft.written = value.slot.or(value.origin).or(Some(provider.block().origin()));
        if let Some(user) = user
            && let Some(address) = user.address().as_resource()
        {
            draft.related.push((address.clone(), user.block().origin()));
        }
        draft.is_sensitive = defaults.all_marks().is_sensitive();
        report.push(draft);
    }
}

/// Whether an argument or block of a provider gives values to its resources.
pub fn is_default(name: &str) -> bool {
    name.starts_with("default_")
}

/// A key that the resource does not write, and that the provider's defaults fill with an impure value.
pub fn explain(context: &ResourceContext, diff: &PlannedDiff) -> Option<Explanation> {
    let root = context.deployment().root();
    if diff.path.find(&context.body).is_some() {
        return None;
    }
    let block = context.module.provider_block(&context.resource)?;
    let defaults = root.body(block, &Scope::default(), &is_default);
    let function = defaults.all_marks().impure_function()?;
    let is_impure = |key: &str| is_impure_key(&defaults, key);
    let stored_keys = diff.stored.and_then(Value::entries).filter(|keys| !keys.is_empty());
    let is_explained = match stored_keys {
        Some(keys) if diff.is_unknown() => keys.keys().any(|key| is_impure(key)),
        Some(keys) => keys.keys().all(|key| is_impure(key)),
        None => diff.path.keys().skip(1).last().is_some_and(is_impure),
    };
    let (path, value) = impure_part(&defaults, ValuePath::default());
    let file = context.deployment().workspace.file(block.file.id);
    let line = file.excerpt(value.slot.filter(|it| it.file == file.id).unwrap_or(block.origin()).span).line;
    let place = format!("{}:{line}", file.path.file_name()?.to_string_lossy());
    is_explained.then(|| Explanation {
        advice: Some("use a stable value, or set it outside Terraform".into()),
        ..Explanation::new(Cause::Rotation, format!("the provider's `{path}` ({place}) is built on `{function}()`"))
    })
}

fn is_impure_key(value: &Value, key: &str) -> bool {
    let parts = if let Some(Recipe::Merged(parts)) = value.recipe.as_deref() { &parts[..] } else { &[] };
    value.get(key).is_some_and(|member| member.all_marks().impure_function().is_some())
        || value.members().chain(parts).any(|member| is_impure_key(member, key))
}

/// The path stops at a sensitive value, whose keys may be secret.
fn impure_part(value: &Value, path: ValuePath) -> (ValuePath, &Value) {
    if value.marks.is_sensitive() {
        return (path, value);
    }
    match PathStep::members(value).find(|(_, member)| member.all_marks().impure_function().is_some()) {
        Some((step, member)) => impure_part(member, path.then(step)),
        None => (path, value),
    }
}

fn first_user<'a, 'w>(context: &RuleContext<'a, 'w>, provider: &Block) -> Option<BlockInstance<'a, 'w>> {
    let alias = provider.attribute(Argument::Alias).and_then(|alias| alias.literal());
    let name = [provider.label(0), alias].into_iter().flatten().collect::<Vec<_>>().join(".");
    context
        .resources()
        .find(|it| it.resource().is_some_and(|resource| it.module.provider_configuration(&resource) == name))
}
