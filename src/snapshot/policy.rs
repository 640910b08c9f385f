//! IAM's own equivalences, for comparing two policies.

use super::SnapshotValue;

/// Sorts the statements and each list in them. A list of one is its element. An empty `Sid` is none.
pub(super) fn normalise(document: &mut SnapshotValue) {
    let Some(statements) = document.get_mut("Statement") else { return };
    if statements.members().is_some() {
        *statements = SnapshotValue::List(vec![std::mem::take(statements)]);
    }
    let Some(statements) = statements.items_mut() else { return };
    for statement in statements.iter_mut().filter_map(SnapshotValue::members_mut) {
        statement.retain(|key, value| &**key != "Sid" || !value.is_null_or_empty());
        for (key, value) in statement {
            match &**key {
                "Action" | "NotAction" | "Resource" | "NotResource" => as_set(value, 0),
                "Principal" | "NotPrincipal" => as_set(value, 1),
                "Condition" => as_set(value, 2),
                _ => {}
            }
        }
    }
    // By the name first, so that a statement which is edited keeps its place.
    statements.sort_by_cached_key(|it| (it.get("Sid").map(|sid| sid.to_text(0)), it.to_text(0)));
}

/// For the values that lie this many objects deep.
fn as_set(value: &mut SnapshotValue, depth: usize) {
    match value {
        SnapshotValue::Object(members) if depth > 0 => {
            for member in members.values_mut() {
                as_set(member, depth - 1);
            }
        }
        _ if depth > 0 => {}
        SnapshotValue::List(items) => {
            for item in items.iter_mut() {
                as_set(item, 0);
            }
            items.sort_by_cached_key(|item| item.to_text(0));
            items.dedup();
            if items.len() == 1 {
                *value = items.swap_remove(0);
            }
        }
        SnapshotValue::Bool(_) | SnapshotValue::Number(_) => *value = value.as_text().unwrap_or_default().into(),
        _ => {}
    }
}
