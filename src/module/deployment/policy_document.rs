//! `data "aws_iam_policy_document"`, whose provider makes the JSON from the source alone.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde_json::Value as Json;

use super::BlockInstance;
use crate::eval::{Recipe, Value, document_of, is_null_or_empty, to_json};
use crate::schema::{BlockKind, is_stored};

const VERSION: &str = "2012-10-17";

/// The order in which the provider writes the keys of a document and of a statement.
const ORDER: [&str; 12] = [
    "Version",
    "Id",
    "Statement",
    "Sid",
    "Effect",
    "Action",
    "NotAction",
    "Resource",
    "NotResource",
    "Principal",
    "NotPrincipal",
    "Condition",
];

type Members = BTreeMap<Arc<str>, Value>;

impl BlockInstance<'_, '_> {
    /// Its `json` or `minified_json`, where values are shown. `None` if it is not known which statements it has.
    pub(super) fn policy_document(&self, attribute: &str) -> Option<Value> {
        let is_one = self.block().kind() == BlockKind::Data && self.block().label(0)? == "aws_iam_policy_document";
        if !is_one || !["json", "minified_json"].contains(&attribute) || self.schema().is_none() {
            return None;
        }
        let body = self.body(&is_stored);
        // Releases before 5 also had these.
        if ["source_json", "override_json"].iter().any(|name| set(&body, name).is_some()) {
            return None;
        }
        let documents = |name| -> Option<Vec<Value>> {
            let texts = list(&body, name)?.into_iter().filter(|text| !is_null_or_empty(text));
            texts.map(|text| document_of(&text, &self.module).filter(is_taken_as_it_is)).collect()
        };
        let all = [
            documents("source_policy_documents")?,
            vec![own_document(&body)?],
            documents("override_policy_documents")?,
        ];
        let document = merged(&all.concat())?;
        let text = text_of(&document, attribute == "json").map_or_else(Value::unknown, |text| Value::string(&text));
        let marks = Value::marks_of([&body, &document]);
        Some(text.with_recipe(Recipe::Encoded(document)).marked(&marks))
    }
}

fn set<'v>(body: &'v Value, name: &str) -> Option<&'v Value> {
    body.get(name).filter(|value| !is_null_or_empty(value))
}

/// `None` if it is not known.
fn list(body: &Value, name: &str) -> Option<Vec<Value>> {
    set(body, name).map_or(Some(Vec::new()), |value| value.items().map(<[Value]>::to_vec))
}

fn object(members: Members) -> Value {
    Value::object(members.into_iter().collect())
}

/// Whether the provider writes another's document as it reads it. It respells keys in another case, and some values.
fn is_taken_as_it_is(document: &Value) -> bool {
    let has_only =
        |object: &Value, keys: &[&str]| object.entries().is_some_and(|it| it.keys().all(|key| keys.contains(&&**key)));
    let is_text = |value: &Value| value.as_str().is_some() || value.is_unknown();
    let are_texts = |value: &Value| value.items().is_some_and(|items| items.len() > 1 && items.iter().all(is_text));
    let is_sorted = |value: &Value| value.items().is_some_and(|it| it.is_sorted_by(|a, b| a.as_str() >= b.as_str()));
    let is_plain = |statement: &Value| {
        let mut principals = ["Principal", "NotPrincipal"].into_iter().filter_map(|key| statement.get(key));
        let mut conditions = statement.get("Condition").into_iter().flat_map(Value::members).flat_map(Value::members);
        has_only(statement, &ORDER[3..])
            && principals.all(|it| it.get("*").is_none() && it.members().all(|it| is_text(it) || is_sorted(it)))
            && conditions.all(|values| is_text(values) || are_texts(values))
    };
    has_only(document, &ORDER[..3]) && list(document, "Statement").is_some_and(|all| all.iter().all(is_plain))
}

fn own_document(body: &Value) -> Option<Value> {
    let version = set(body, "version").map_or(Some(VERSION.into()), Value::to_text)?;
    let statements = list(body, "statement")?.iter().map(statement).collect::<Option<Vec<_>>>()?;
    let mut document =
        Members::from([("Version".into(), Value::string(&version)), ("Statement".into(), Value::tuple(statements))]);
    document.extend(set(body, "policy_id").map(|id| ("Id".into(), id.clone())));
    Some(object(document))
}

fn statement(block: &Value) -> Option<Value> {
    let mut members =
        Members::from([("Effect".into(), set(block, "effect").cloned().unwrap_or(Value::string("Allow")))]);
    members.extend(set(block, "sid").map(|sid| ("Sid".into(), sid.clone())));
    for (argument, key) in [
        ("actions", "Action"),
        ("not_actions", "NotAction"),
        ("resources", "Resource"),
        ("not_resources", "NotResource"),
    ] {
        members.extend(set(block, argument).map(|values| (key.into(), one_or_many(values, true))));
    }
    for (argument, key) in [("principals", "Principal"), ("not_principals", "NotPrincipal")] {
        let by_type = grouped(&list(block, argument)?, "type", "identifiers", true)?;
        let is_everyone = by_type.len() == 1 && by_type.get("*").is_some_and(|it| it.as_str() == Some("*"));
        if !by_type.is_empty() {
            members.insert(key.into(), if is_everyone { Value::string("*") } else { object(by_type) });
        }
    }
    let mut by_test = BTreeMap::<_, Vec<_>>::new();
    for condition in list(block, "condition")? {
        by_test.entry(condition.get("test")?.to_text()?).or_default().push(condition);
    }
    let mut conditions = Members::new();
    for (test, blocks) in by_test {
        conditions.insert(test, object(grouped(&blocks, "variable", "values", false)?));
    }
    if !conditions.is_empty() {
        members.insert("Condition".into(), object(conditions));
    }
    Some(object(members))
}

/// The lists of blocks by one of their arguments. Two blocks with one key are not joined here, so they give `None`.
fn grouped(blocks: &[Value], key: &str, values: &str, is_set: bool) -> Option<Members> {
    let mut members = Members::new();
    for block in blocks {
        if members.insert(block.get(key)?.to_text()?, one_or_many(block.get(values)?, is_set)).is_some() {
            return None;
        }
    }
    Some(members)
}

/// A list of one is written as its element, and a set from its last element to its first. `&{` stands for `${`.
fn one_or_many(values: &Value, is_set: bool) -> Value {
    let Some(items) = values.items() else { return values.clone() };
    let spelled = |item: &Value| {
        item.to_text().map_or(item.clone(), |text| item.with_data(Value::string(&text.replace("&{", "${"))))
    };
    let mut items = Vec::from_iter(items.iter().map(spelled));
    if is_set {
        items.sort_by(|a, b| b.as_str().cmp(&a.as_str()));
        items.dedup_by(|a, b| a.as_str().is_some() && a.as_str() == b.as_str());
    }
    if items.len() == 1 { items.swap_remove(0) } else { Value::tuple(items) }.marked(&values.marks)
}

/// A later statement takes the place of an earlier one with its `Sid`.
fn merged(documents: &[Value]) -> Option<Value> {
    let (mut members, mut statements) = (Members::new(), Vec::<Value>::new());
    for document in documents {
        members.extend(set(document, "Id").map(|id| ("Id".into(), id.clone())));
        let newest =
            members.get("Version").into_iter().chain(set(document, "Version")).max_by_key(|it| it.as_str()).cloned();
        members.extend(newest.map(|version| ("Version".into(), version)));
        for statement in list(document, "Statement")? {
            let sid = set(&statement, "Sid")
                .filter(|_| documents.len() > 1)
                .map_or(Some(None), |sid| sid.as_str().map(Some))?;
            let earlier =
                statements.iter().position(|it| sid.is_some() && it.get("Sid").and_then(Value::as_str) == sid);
            let filled = statement.entries()?.iter().filter(|(key, member)| {
                !is_null_or_empty(member) || !(member.is_null() || ["Sid", "Effect", "Condition"].contains(&&***key))
            });
            let statement = object(filled.map(|(key, member)| (key.clone(), member.clone())).collect());
            match earlier {
                Some(position) => statements[position] = statement,
                None => statements.push(statement),
            }
        }
    }
    if !statements.is_empty() {
        members.insert("Statement".into(), Value::tuple(statements));
    }
    Some(object(members))
}

/// As Go writes it. `None` if a part is not known.
fn text_of(document: &Value, is_indented: bool) -> Option<String> {
    let in_order = |json: &mut Json| {
        *json = ORDER.iter().filter_map(|key| Some((*key, json.get(key)?.clone()))).collect();
    };
    let mut json: Json = serde_json::from_str(&to_json(document)?).ok()?;
    in_order(&mut json);
    for statement in json.get_mut("Statement").and_then(Json::as_array_mut).into_iter().flatten() {
        in_order(statement);
    }
    let text = if is_indented { format!("{json:#}") } else { json.to_string() };
    Some(text.replace('<', "\\u003c").replace('>', "\\u003e").replace('&', "\\u0026"))
}
