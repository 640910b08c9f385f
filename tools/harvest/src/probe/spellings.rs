//! Finds the spellings that a provider treats alike.

use serde_json::{Value as Json, json};

use super::Probe;
use super::changes::{Outcome, Side};
use crate::schema::Type;

/// The first document that is tried, with other white space and its keys in another order.
const RESPELLED: &str = r#"{
  "Version": "2012-10-17",
  "Statement": [{ "Resource": "*", "Effect": "Allow", "Action": ["s3:A", "s3:B"] }]
}"#;

impl Probe<'_, '_> {
    pub(super) fn find_spellings(&mut self) {
        let texts = self.arguments_with(|path, member| {
            matches!(member.declared, Type::String) && self.facts.get(path).is_some_and(|it| it.verdict.is_some())
        });
        let word = |probe: &Probe, path: &str| probe.samples[path][0].as_str().map(String::from);
        let has_letters = |path: &&String| word(self, path).is_some_and(|it| other_case(&it) != it);
        let words = Vec::from_iter(texts.iter().filter(has_letters).cloned());
        let (first, second): (Side, Side) =
            (&|probe, path| Some(probe.samples[path][0].clone()), &|probe, path| Some(probe.samples[path][1].clone()));
        let any_case = self.alike(&words, first, &|probe, path| Some(other_case(&word(probe, path)?).into()), second);
        for path in &any_case {
            self.facts_of(path).ignores_case = true;
        }
        for path in self
            .alike(&any_case, &|_, _| Some("alpha".into()), &|_, _| Some("Al Pha".into()), &|_, _| Some("beta".into()))
        {
            self.facts_of(&path).ignores_spaces = true;
        }

        let free = Vec::from_iter(texts.into_iter().filter(|path| !self.words.contains_key(path)));
        let [compact, listed, other] = [json!(["s3:A", "s3:B"]), json!(["s3:B", "s3:A"]), json!("s3:C")].map(policy);
        let (first, other): (Side, Side) =
            (&|_, _| Some(compact.to_string().into()), &|_, _| Some(other.to_string().into()));
        let documents = self.alike(&free, first, &|_, _| Some(RESPELLED.into()), other);
        for path in &documents {
            self.facts_of(path).is_json = true;
            self.facts_of(path).ignores_layout = true;
        }
        let mut respelled = listed;
        respelled["Statement"][0]["Resource"] = json!(["*"]);
        for path in self.alike(&documents, first, &|_, _| Some(respelled.to_string().into()), other) {
            self.facts_of(&path).is_policy = true;
        }
        self.find_absent_empties();
    }

    /// Those for which the change to `respelled` vanishes. Some arguments ignore every change, so the one to `other` must not.
    fn alike(&mut self, paths: &[String], first: Side, respelled: Side, other: Side) -> Vec<String> {
        let vanishing = self.change(paths, first, respelled).into_iter().filter(|(_, it)| *it == Outcome::Vanishes);
        let vanishing = Vec::from_iter(vanishing.map(|(path, _)| path));
        // Beside other neighbours than before, the first result may not hold.
        let (again, real) = (self.change(&vanishing, first, respelled), self.change(&vanishing, first, other));
        let real = real
            .into_iter()
            .filter(|(path, it)| *it != Outcome::Vanishes && again.get(path) == Some(&Outcome::Vanishes));
        real.map(|(path, _)| path).collect()
    }

    /// An empty value of a computed argument clears it, where none keeps it.
    fn find_absent_empties(&mut self) {
        let empty = |declared: &Type| match declared {
            Type::String => Some(json!("")),
            Type::List(_) | Type::Set(_) => Some(json!([])),
            Type::Map(_) => Some(json!({})),
            _ => None,
        };
        let paths = self.arguments_with(|path, member| {
            let is_free = !member.is_computed && self.default_of(path).is_none() && !self.is_in_base(path);
            self.is_legacy && is_free && empty(&member.declared).is_some()
        });
        self.in_groups(&paths, &mut |probe, paths| {
            let omitted = probe.config(paths, &|_| None);
            let prior = probe.forged_state(&omitted)?;
            let written = probe.config(paths, &|path| empty(&probe.member(path).declared));
            let [before, after] = [omitted, written].map(|config| probe.plan(&prior, &config).ok());
            let [before, after] =
                [before?, after?].map(|planned| (without_empties(&planned.state), planned.replacing_paths.is_empty()));
            if before != after {
                return None;
            }
            for path in paths {
                probe.facts_of(path).empty_is_absent = true;
            }
            Some(())
        });
    }
}

fn without_empties(value: &Json) -> Json {
    match value {
        Json::Array(items) => items.iter().map(without_empties).collect(),
        Json::Object(members) => {
            let filled = members.iter().filter(|(_, member)| !crate::value::is_empty(member));
            filled.map(|(name, member)| (name.clone(), without_empties(member))).collect()
        }
        other => other.clone(),
    }
}

fn other_case(word: &str) -> String {
    if word.to_uppercase() == word { word.to_lowercase() } else { word.to_uppercase() }
}

/// A document that IAM takes too, since some arguments compare only such a one by its meaning.
fn policy(action: Json) -> Json {
    json!({"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Action": action, "Resource": "*"}]})
}
