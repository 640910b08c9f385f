//! When two values are sure to be equal, although neither may be known.

use crate::eval::{Data, Form, Piece, Recipe, Reference, Value};
use crate::module::{BlockInstance, Deployment, ReferenceTarget};
use crate::schema::Argument;
use crate::syntax::{Kind, Step};

/// Stands around each part that is not known. No name has it.
const UNKNOWN: char = '\u{1}';

/// Equal values, and only those, are meant to have equal identities. That of a known string is the string.
pub fn identity(deployment: &Deployment, value: &Value) -> Option<String> {
    if let Some(text) = value.to_text() {
        return Some(text.to_string());
    }
    match (&value.data, value.recipe.as_deref()) {
        (Data::Unknown(_), Some(Recipe::Pieces(pieces))) => {
            let of_piece = |piece: &Piece| identity(deployment, &piece.to_value());
            pieces.iter().map(of_piece).collect()
        }
        (Data::Unknown(_), Some(Recipe::Encoded(document))) => identity(deployment, document),
        (Data::Unknown(_), _) => Some(format!("{UNKNOWN}{}{UNKNOWN}", source_of(deployment, value)?)),
        (Data::Map(map), _) => {
            let set = map.entries.iter().filter(|(_, member)| !member.is_null());
            set.map(|(key, member)| Some(format!("{key:?}={:?},", identity(deployment, member)?))).collect()
        }
        _ => value
            .members()
            .map(|member| identity(deployment, member))
            .collect::<Option<Vec<_>>>()
            .map(|all| all.join("\n")),
    }
}

/// The identity of a value and, if it reads an argument of a resource, that of what the argument is set to.
pub fn spellings(deployment: &Deployment, value: &Value) -> Vec<String> {
    let mut all = Vec::from_iter(identity(deployment, value));
    for reference in value.marks.references().filter(|_| value.recipe.is_none()) {
        let module = deployment.instance(reference.instance);
        let Some((block, name)) = deployment.block_of(reference).zip(reference.attribute.as_ref()) else { continue };
        let Some(argument) = block.attribute(name) else { continue };
        let is_meant = |one: &BlockInstance| reference.key.clone().is_none_or(|key| one.key == key.into());
        let instances = module.instances(block).into_iter().filter(is_meant);
        all.extend(instances.filter_map(|one| identity(deployment, &module.value(argument, &one.scope))));
    }
    all
}

pub fn is_known(identity: &str) -> bool {
    !identity.contains(UNKNOWN)
}

/// The resource or the input that an unknown value is, or else the one evaluation that gave it.
fn source_of(deployment: &Deployment, value: &Value) -> Option<String> {
    let (Data::Unknown(scope), origin) = (&value.data, value.origin.filter(|it| it.form == Form::Expr)?) else {
        return None;
    };
    let tree = deployment.workspace.file(origin.file).tree.as_ref();
    let expr = tree.expr_at(origin.span)?;
    let steps = expr.as_reference().map(|(_, steps)| steps);
    let is_static = |step: &Step| !matches!(step, Step::Index(key) if !matches!(key.kind, Kind::String | Kind::Number));
    let mut references = value.marks.references();
    let only = references.next().filter(|first| references.all(|other| is_same_instance(first, other)));
    let is_whole_attribute = |it: &&Reference| matches!(steps.and_then(<[_]>::last), Some(Step::Attr(last)) if it.attribute.as_deref() == Some(tree.slice(*last)));
    Some(match (only.filter(is_whole_attribute), ReferenceTarget::of(tree, expr)) {
        // An id, a name and an ARN all stand for the resource.
        (Some(it), _) if !it.is_data && is_one_instance(deployment, it) => deployment.address_of(it).to_string(),
        (_, Some(target))
            if !matches!(target, ReferenceTarget::Other(_) | ReferenceTarget::Resource(..) if !value.marks.references().any(|it| it.at.span.start == origin.span.start))
                && steps?.iter().all(is_static) =>
        {
            format!("{}:{}", scope.instance(), tree.slice(origin.span))
        }
        _ => format!("{origin:?}{:?}", scope.identity()),
    })
}

fn is_same_instance(a: &Reference, b: &Reference) -> bool {
    (a.instance, a.is_data, &a.type_name, &a.name, &a.key) == (b.instance, b.is_data, &b.type_name, &b.name, &b.key)
}

fn is_one_instance(deployment: &Deployment, reference: &Reference) -> bool {
    let is_repeated = || {
        deployment.block_of(reference).is_none_or(|block| block.sets(Argument::Count) || block.sets(Argument::ForEach))
    };
    reference.key.is_some() || !is_repeated()
}

/// The strings and numbers in a value, and what is not known of it.
pub fn leaves(value: &Value) -> Vec<&Value> {
    if value.items().is_some() || value.entries().is_some() {
        value.members().flat_map(leaves).collect()
    } else {
        vec![value]
    }
}
