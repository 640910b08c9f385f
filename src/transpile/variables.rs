//! Gives a root module's variables their values, as Terraform does.

use std::collections::BTreeMap;
use std::path::Path;

use crate::eval::{Evaluator, Host, Scope, Value, is_blank, to_json};
use crate::files::Problem;
use crate::module::{Assignment, Deployment, File, Inputs, ModuleInstance, Options, walk_mentions};
use crate::schema::{Argument, BlockKind};
use crate::syntax::{Expr, Root, Tree};

#[derive(Clone, Debug, Default)]
pub struct Assignments {
    /// Names and texts from `TF_VAR_`, which everything else overrides.
    pub environment: Vec<(String, String)>,
    /// From the command line, where a later one wins.
    pub given: Vec<Assignment>,
    /// From `TF_WORKSPACE`.
    pub workspace_name: Option<String>,
}

/// The names of sensitive variables, with the values that they are given.
type SecretInputs = Vec<(String, serde_json::Value)>;

/// Only the value that wins is read, so a bad one that is overridden does no harm.
enum GivenValue<'a, 'w> {
    Text(&'a str),
    Written(&'w File, &'w Expr),
}

/// Sensitive variables are made unknown, so that nothing can print their values.
pub(super) fn resolve<'w>(
    unresolved: &Deployment<'w>,
    assignments: &Assignments,
    notes: &mut Vec<String>,
) -> Result<(Deployment<'w>, SecretInputs), Vec<Problem>> {
    let root = unresolved.root();
    let sources = sources(root, assignments, notes).map_err(|problem| vec![problem.without_source()])?;
    let (mut inputs, mut problems, mut checked) = (Inputs::default(), Vec::new(), Vec::new());
    let mut secrets = SecretInputs::new();
    for declaration in root.module().blocks_of(BlockKind::Variable) {
        let name = declaration.label(0).unwrap_or_default();
        let source = sources.get(&*name);
        let takes_text = root.module().takes_text(&name);
        if root.module().is_sensitive_variable(&name) {
            let default = || {
                Some(root.value(declaration.attribute(Argument::Default)?, &Scope::default()))
                    .filter(|_| root.is_whole())
            };
            let value = source.map_or_else(default, |source| read(root, source, takes_text).ok());
            secrets.extend(value.as_ref().and_then(to_json).map(|text| (name.to_string(), text.into())));
            // Whether a secret is given at all often decides a `count`.
            inputs.set(&name, value.filter(|it| root.is_whole() && is_blank(it)).unwrap_or_else(Value::unknown));
            continue;
        }
        match source.map(|source| read(root, source, takes_text)) {
            Some(Ok(value)) => inputs.set(&name, value),
            Some(Err(cause)) => problems.push(refusal(&name, source, &cause)),
            None if declaration.attribute(Argument::Default).is_some() => {}
            None => notes.push(format!("`var.{name}` has no value, so it stays a reference")),
        }
        checked.push((name, declaration));
    }
    let resolved = unresolved.with_options(Options { inputs: Some(inputs), ..unresolved.options().clone() });
    for (name, declaration) in checked {
        match (resolved.root().variable(&name), sources.get(&*name), declaration.attribute(Argument::Default)) {
            (Ok(_), ..) => {}
            (Err(error), None, Some(default)) => {
                let message = format!("the default of `var.{name}` does not fit its type: {}", error.message);
                problems.push(default.file.problem(default.expr().span, message));
            }
            (Err(error), source, _) => problems.push(refusal(&name, source, &error.message)),
        }
    }
    if problems.is_empty() { Ok((resolved, secrets)) } else { Err(problems) }
}

fn refusal(name: &str, source: Option<&GivenValue>, cause: &str) -> Problem {
    let message = format!("the value given for `var.{name}` is not valid: {cause}");
    match source {
        Some(GivenValue::Written(file, expr)) => file.problem(expr.span, message).without_source(),
        _ => Problem::new(message),
    }
}

fn sources<'a, 'w: 'a>(
    root: ModuleInstance<'_, 'w>,
    assignments: &'a Assignments,
    notes: &mut Vec<String>,
) -> Result<BTreeMap<&'a str, GivenValue<'a, 'w>>, Problem> {
    let mut sources: BTreeMap<_, _> =
        assignments.environment.iter().map(|(name, text)| (name.as_str(), GivenValue::Text(text))).collect();
    for path in root.module().variable_files().0 {
        sources.extend(file_sources(root, &path, notes)?);
    }
    for assignment in &assignments.given {
        match assignment {
            Assignment::Text { name, text } => _ = sources.insert(name, GivenValue::Text(text)),
            Assignment::File(path) => sources.extend(file_sources(root, path, notes)?),
        }
    }
    Ok(sources)
}

fn file_sources<'a, 'w>(
    root: ModuleInstance<'_, 'w>,
    path: &Path,
    notes: &mut Vec<String>,
) -> Result<Vec<(&'w str, GivenValue<'a, 'w>)>, Problem> {
    let file = root.deployment().workspace.source(path)?;
    if let Some(block) = file.tree.body().blocks().next() {
        return Err(file.problem(block.name, "a variable file cannot hold a block; write `=` before the `{`"));
    }
    let declared: Vec<_> = root.module().blocks_of(BlockKind::Variable).filter_map(|block| block.label(0)).collect();
    let mut sources = Vec::new();
    for attribute in file.tree.body().attributes() {
        let name = file.tree.slice(attribute.name);
        if root.module().named(BlockKind::Variable, name, "").is_none() {
            let (file, hint) = (path.file_name().unwrap_or_default().display(), Problem::suggestion(name, &declared));
            notes.push(format!("{file} sets `{name}`, which the module does not declare{hint}"));
        }
        sources.push((name, GivenValue::Written(file, &attribute.value)));
    }
    Ok(sources)
}

/// The cause of a failure never quotes the value.
fn read(root: ModuleInstance, source: &GivenValue, takes_text: bool) -> Result<Value, String> {
    let (file, expr) = match source {
        GivenValue::Text(text) if takes_text => return Ok(Value::string(text)),
        GivenValue::Text(text) => {
            let file = Tree::parse_expression(*text).ok().map(|tree| root.deployment().workspace.adopt(tree));
            match file.map(|file| (file, file.tree.root())) {
                Some((file, Root::Expr(expr))) => (file, expr),
                _ => return Err("for its type it must be an expression, such as [\"a\"] or {a = 1}".into()),
            }
        }
        GivenValue::Written(file, expr) => (*file, *expr),
    };
    let mut is_constant = true;
    walk_mentions(&file.tree, expr, &mut |_| is_constant = false);
    if !is_constant {
        return Err("it can hold no reference and no function call; a string needs quotes".into());
    }
    Evaluator::new(&root, file.id).eval(expr, &Scope::default()).map_err(|error| error.message)
}
