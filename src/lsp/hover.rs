//! What the provider will store for the attribute under the cursor, and what its schema says of it.

use std::sync::Arc;

use gen_lsp_types::{Contents, Hover, MarkupContent, MarkupKind, Position};
use serde_json::Value as Json;

use super::capabilities::Client;
use super::positions::Positions;
use super::state::BufferView;
use crate::eval::{Origin, PathStep, Recipe, Scope, Value, ValuePath, to_json};
use crate::module::{Deployment, Environment, Given, Module, ModuleInstance, Modules, Resource, Secrets, Workspace};
use crate::packs::readback::{Lowering, ProviderModels, stored, unexpanded_body};
use crate::schema::{BlockKind, Replacement};
use crate::syntax::{Item, Span};

const MAX_LINES: usize = 200;
const UNKNOWN: &str = "(not known yet)";

struct Account {
    /// As JSON, or the reason why it is not shown.
    value: Option<Result<String, &'static str>>,
    remarks: Vec<String>,
}

pub fn hover(view: &BufferView, position: Position) -> Option<Hover> {
    if !view.is_editable() {
        return None;
    }
    let settings = view.settings.as_ref().ok()?;
    let (tree, positions) = (view.buffer.tree(), Positions::new(view.buffer.text(), view.state.client.encoding()));
    let offset = positions.offset(position);
    let cursor = Span::new(offset, offset + 1);
    let items: Vec<_> = tree.items_around(cursor).collect();
    let [Item::Block(block), .., Item::Attribute(attribute)] = items[..] else { return None };
    let (BlockKind::Resource, &[type_name, name]) = (BlockKind::of(tree.slice(block.name)), &block.labels[..]) else {
        return None;
    };

    let workspace = Workspace::new(&view.files);
    let module = Arc::new(Module::load(&workspace, view.buffer.folder()));
    let resource = Resource::of(module.named(BlockKind::Resource, &tree.unquoted(type_name), &tree.unquoted(name))?)?;
    let deployment =
        Deployment::of_source(&Modules::new(&workspace), module.clone(), Environment::open(&module.folder));
    let origin = Origin::expr(workspace.source(&view.buffer.path).ok()?.id, attribute.value.span);
    let facts = facts(&settings.provider_models, deployment.root(), &resource, origin);
    let account = match (account(&settings.provider_models, deployment.root(), &resource, origin), facts) {
        (Some(account), facts) => Account { remarks: account.remarks.into_iter().chain(facts).collect(), ..account },
        (None, facts) => Account { value: None, remarks: vec![facts?] },
    };
    let hovered = if attribute.name.contains(cursor) { attribute.name } else { attribute.span() };
    Some(Hover {
        contents: Contents::MarkupContent(account.markup(view.state.client)),
        range: Some(positions.range(hovered)),
    })
}

/// The attribute's default and whether it replaces, in sentences. `None` if its schema says nothing of it.
fn facts<'w>(
    models: &ProviderModels,
    instance: ModuleInstance<'_, 'w>,
    resource: &Resource<'_, 'w>,
    attribute: Origin,
) -> Option<String> {
    let schema = instance.schema_of(resource.block, models).filter(|schema| !schema.is_guess)?;
    let body = unexpanded_body(instance, resource.block, &Scope::default());
    let member = schema.shape.member_at(&find_attribute(&body, attribute, ValuePath::default())?.0)?;
    let mut sentences = Vec::from_iter(member.replacement.map(|verdict| match verdict {
        Replacement::Always => "A change replaces the resource.".to_owned(),
        Replacement::Sometimes => "A change may replace the resource.".into(),
        Replacement::NotSeen => "A change was not seen to replace the resource.".into(),
    }));
    if let Some(default) = &member.default {
        let how = if member.default_exceptions.is_empty() { "The" } else { "The usual" };
        sentences.push(format!("{how} default is `{default}`."));
    }
    for (holds, sentence) in [
        (member.is_required, "It is required."),
        (member.is_sensitive, "It is sensitive."),
        (member.is_deprecated, "It is deprecated."),
    ] {
        if holds {
            sentences.push(sentence.into());
        }
    }
    let from = if schema.releases.is_empty() { String::new() } else { format!(" ({})", schema.releases.join(", ")) };
    (!sentences.is_empty()).then(|| sentences.join(" ") + &from)
}

/// `None` if no pack has a model for the attribute.
fn account<'w>(
    provider_models: &ProviderModels,
    instance: ModuleInstance<'_, 'w>,
    resource: &Resource<'_, 'w>,
    attribute: Origin,
) -> Option<Account> {
    let body = unexpanded_body(instance, resource.block, &Scope::default());
    let (path, written) = find_attribute(&body, attribute, ValuePath::default())?;
    let mut models =
        provider_models.modelled(&resource.type_name, &instance.provider(&resource.provider_name()), &body);
    models.retain(|modelled| modelled.path.overlaps(&path) && !modelled.candidates.is_empty());
    let mut remarks = vec![models.first()?.model.subject.why.clone()];

    let stored = stored(provider_models, instance, resource, Lowering::AsStored);
    for modelled in &models {
        let notes = stored.notes.iter().filter(|(path, _)| *path == modelled.path);
        remarks.extend(notes.map(|(_, note)| format!("It is {note}.")));
    }
    let value = stored.values.get(&attribute).unwrap_or(written);
    let value = match value.recipe.as_deref() {
        Some(Recipe::Encoded(document)) if models.iter().any(|modelled| modelled.model.is_json) => document,
        _ => value,
    };
    let is_declared_sensitive = instance.schema_of(resource.block, provider_models).is_some_and(|schema| {
        schema.shape.along(&path).iter().any(|(_, member)| member.is_some_and(|it| it.is_sensitive))
    });
    let is_sensitive = is_declared_sensitive
        || models.iter().any(|modelled| modelled.model.is_sensitive)
        || Value::marks_of([written, value]).is_sensitive();
    let value = match value {
        _ if is_sensitive => Err("The stored value is sensitive, and is not shown."),
        value if value.is_unknown() => Err("The stored value depends on something that is not known yet."),
        value => Ok(format!("{:#}", json(value))),
    };
    let secrets =
        Secrets::of_module(instance.deployment().workspace.files, &instance.module().folder, &Given::default());
    let value = value.map(|json| String::from_utf8_lossy(&secrets.masked(json.as_bytes())).into_owned());
    remarks.dedup();
    Some(Account { value: Some(value), remarks })
}

/// Searches blocks only: inside an attribute's value, a slot is some other attribute's.
fn find_attribute(body: &Value, attribute: Origin, path: ValuePath) -> Option<(ValuePath, &Value)> {
    match body.slot {
        Some(slot) => (slot == attribute).then_some((path, body)),
        None => PathStep::members(body).find_map(|(step, member)| find_attribute(member, attribute, path.then(step))),
    }
}

fn json(value: &Value) -> Json {
    if let Some(items) = value.items() {
        items.iter().map(json).collect()
    } else if let Some(entries) = value.entries() {
        entries.iter().map(|(key, member)| (&**key, json(member))).collect()
    } else {
        to_json(value).and_then(|text| serde_json::from_str(&text).ok()).unwrap_or_else(|| UNKNOWN.into())
    }
}

impl Account {
    fn markup(self, client: Client) -> MarkupContent {
        let shown = self.value.map(|value| {
            value.map_or_else(String::from, |json| {
                let mut lines: Vec<_> = json.lines().take(MAX_LINES + 1).collect();
                for line in lines.iter_mut().skip(MAX_LINES) {
                    *line = "...";
                }
                let json = lines.join("\n");
                if client.shows_markdown {
                    format!("Stored as:\n```json\n{json}\n```")
                } else {
                    format!("Stored as:\n{json}")
                }
            })
        });
        let kind = if client.shows_markdown { MarkupKind::Markdown } else { MarkupKind::PlainText };
        MarkupContent { kind, value: [Vec::from_iter(shown), self.remarks].concat().join("\n\n") }
    }
}
