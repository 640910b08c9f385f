//! When two values are sure to be equal, or sure to differ, although neither may be known.

use crate::eval::{Data, Form, Piece, Recipe, Value};
use crate::module::{BlockAddress, Deployment, ResourceAddress, ResourceMode};

/// Stands around each part that is not known. No name has it.
const UNKNOWN: char = '\u{1}';

/// Equal values, and only those, are meant to have equal identities. That of a known string is the string.
pub fn identity(deployment: &Deployment, value: &Value) -> Option<String> {
    // An id, a name and an ARN all stand for the resource.
    match resource_behind(deployment, value) {
        Some(resource) => Some(format!("{UNKNOWN}{resource}{UNKNOWN}")),
        None => identity_of_value(deployment, value),
    }
}

/// The same, but two attributes of one resource are two values.
fn identity_of_value(deployment: &Deployment, value: &Value) -> Option<String> {
    if let Some(text) = value.to_text() {
        return Some(text.to_string());
    }
    match (&value.data, value.recipe.as_deref()) {
        (Data::Unknown(_), Some(Recipe::Pieces(pieces))) => {
            pieces.iter().map(|piece| identity(deployment, &piece.to_value())).collect()
        }
        (Data::Unknown(_), Some(Recipe::Encoded(document))) => identity(deployment, document),
        (Data::Unknown(_), Some(Recipe::Named(named))) => Some(format!("{UNKNOWN}{}{UNKNOWN}", named.text)),
        // It is the one evaluation that gave it.
        (Data::Unknown(scope), _) => {
            let origin = value.origin.filter(|it| it.form == Form::Expr)?;
            let tree = &deployment.workspace.file(origin.file).tree;
            let is_reference = tree.expr_at(origin.span)?.as_reference().is_some();
            let place = if is_reference { tree.slice(origin.span).to_owned() } else { format!("{origin:?}") };
            Some(format!("{UNKNOWN}{place}{:?}{UNKNOWN}", scope.identity()))
        }
        (Data::Map(map), _) => {
            let set = map.entries.iter().filter(|(_, member)| !member.is_null());
            set.map(|(key, member)| Some(format!("{key:?}={:?},", identity(deployment, member)?))).collect()
        }
        _ => Some(value.members().map(|member| identity(deployment, member)).collect::<Option<Vec<_>>>()?.join("\n")),
    }
}

/// The one instance of a managed resource of which the value is a whole attribute.
fn resource_behind(deployment: &Deployment, value: &Value) -> Option<ResourceAddress> {
    let read = value.read.as_ref().filter(|read| read.steps.len() == 1 && read.collections == 0)?;
    let instance = deployment.block_instance(read.instance?);
    let BlockAddress::Resource(mut address) = instance.address() else { return None };
    if instance.stand_in().is_some() {
        let is_its = |it: &&crate::eval::Reference| (&it.type_name, &it.name) == (&address.type_name, &address.name);
        address.key = value.marks.references().find(is_its)?.key.clone()?.into();
    }
    (address.mode == ResourceMode::Managed).then_some(address)
}

/// The identity of a value and, if it reads an argument of a resource, that of what the argument is set to.
pub fn spellings(deployment: &Deployment, value: &Value) -> Vec<String> {
    let mut all = Vec::from_iter(identity(deployment, value));
    if let Some(read) = &value.read
        && let [Some(name)] = &read.steps[..]
        && let Some(instance) = read.instance.map(|it| deployment.block_instance(it))
        && let Some(argument) = instance.block().attribute(name)
    {
        all.extend(identity(deployment, &instance.attribute(argument)));
    }
    all
}

pub fn is_known(identity: &str) -> bool {
    !identity.contains(UNKNOWN)
}

/// Whether part of a value is unknown for want of an input or a lookup, and not because a resource will give it.
pub fn awaits_an_input(value: &Value) -> bool {
    match value.recipe.as_deref() {
        _ if value.is_wholly_known() => false,
        Some(Recipe::Pieces(pieces)) => pieces.iter().any(|piece| awaits_an_input(&piece.to_value())),
        Some(Recipe::Encoded(document)) => awaits_an_input(document),
        Some(Recipe::Choice { .. }) => true,
        _ if value.is_unknown() => value.marks.references().all(|it| it.is_data),
        _ => value.members().any(awaits_an_input),
    }
}

/// Whether the parts that are known show that two values differ, whatever the rest turns out to be.
pub fn surely_differ(a: &Value, b: &Value) -> bool {
    if a.choices().is_some() || b.choices().is_some() {
        let is_plain = |it: &Value| it.choices().is_none();
        return a.alternatives().all(|a| b.alternatives().all(|b| is_plain(a) && is_plain(b) && surely_differ(a, b)));
    }
    if let (Some(Recipe::Encoded(a)), Some(Recipe::Encoded(b))) = (a.recipe.as_deref(), b.recipe.as_deref()) {
        return surely_differ(a, b);
    }
    if let Some((a, b)) = a.entries().zip(b.entries()) {
        return !a.keys().eq(b.keys()) || a.values().zip(b.values()).any(|(a, b)| surely_differ(a, b));
    }
    if let Some((a, b)) = a.items().zip(b.items()) {
        return a.len() != b.len() || a.iter().zip(b).any(|(a, b)| surely_differ(a, b));
    }
    if let Some((a, b)) = a.to_text().zip(b.to_text()) {
        return a != b;
    }
    let ((a_start, a_end), (b_start, b_end)) = (known_ends(a), known_ends(b));
    !(a_start.starts_with(&b_start) || b_start.starts_with(&a_start))
        || !(a_end.ends_with(&b_end) || b_end.ends_with(&a_end))
}

/// The text that a string is known to start with, and the text that it is known to end with.
fn known_ends(value: &Value) -> (String, String) {
    if let Some(text) = value.to_text() {
        return (text.to_string(), text.to_string());
    }
    let Some(Recipe::Pieces(pieces)) = value.recipe.as_deref() else { return Default::default() };
    let texts: Vec<_> = pieces.iter().map(Piece::to_value).map(|piece| piece.to_text()).collect();
    let after_last_hole = texts.iter().rposition(Option::is_none).map_or(0, |hole| hole + 1);
    let joined = |texts: &[Option<std::sync::Arc<str>>]| texts.iter().map_while(Option::as_deref).collect();
    (joined(&texts), joined(&texts[after_last_hole..]))
}

/// The strings and numbers in a value, and what is not known of it.
pub fn leaves(value: &Value) -> Vec<&Value> {
    match value.choices() {
        // A conversion that is left open still has the same members.
        Some([only]) => leaves(only),
        _ if value.items().is_some() || value.entries().is_some() => value.members().flat_map(leaves).collect(),
        _ => vec![value],
    }
}
