//! The one test for whether text holds a secret. Whatever is printed or written as new source passes it.
//!
//! Marks say which values are sensitive, but a secret also turns up where nothing marks it: in a line of source, in a
//! key, or in an attribute into which a provider copied it.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::OnceLock;

use aho_corasick::{AhoCorasick, MatchKind};
use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;

use super::{
    Attribute, Deployment, InstanceKey, Module, ModuleAddress, ModuleInstance, ResourceAddress, Scenario, Workspace,
    static_traversal,
};
use crate::eval::{Evaluator, Host, Recipe, Scope, Value, ValuePath, json_string, parse_json, to_json};
use crate::files::{Excerpt, FileKind, Files};
use crate::schema::{Argument, BlockKind};
use crate::syntax::{Body, Expr, Kind, Span, Tree, escape_introducers, quote};

pub const MASK: &str = "(sensitive)";
/// A shorter secret counts only as a whole word.
const MIN_PART: usize = 6;
/// A shorter one counts only in quotes.
const MIN_WORD: usize = 3;

#[derive(Clone, Debug, Default)]
pub struct Secrets {
    spellings: BTreeSet<String>,
    finder: OnceLock<Option<AhoCorasick>>,
    /// The type and name of a resource, and the keys that lead to a value which is sensitive however it is put together.
    arguments: BTreeSet<Vec<String>>,
}

impl Secrets {
    /// What the module in `folder` and the local modules below it call sensitive.
    pub fn of_module(files: &dyn Files, folder: &Path) -> Self {
        let (workspace, mut secrets) = (Workspace::new(files), Self::default());
        let (open, module) = (Scenario::open(folder), Module::load(&workspace, folder));
        for scenario in open.with_each_input_set(&workspace, &module).iter().chain([&open]) {
            let deployment = scenario.deploy(&workspace);
            deployment.root().with_descendants();
            secrets.add_deployment(&deployment);
        }
        secrets.add_test_variables(&open.deploy(&workspace));
        secrets
    }

    /// What the `variables` blocks of test files give to sensitive variables.
    fn add_test_variables(&mut self, deployment: &Deployment) {
        let (root, workspace) = (deployment.root(), deployment.workspace);
        let own = root.module().listing.iter().map(|name| root.module().folder.join(name));
        let paths = own.chain(root.module().files_below(workspace.files));
        for file in
            paths.filter(|it| FileKind::of(it) == Some(FileKind::Auxiliary)).flat_map(|it| workspace.source(&it))
        {
            let blocks = file.tree.body().blocks().flat_map(|block| block.body.blocks().chain([block]));
            let blocks = blocks.filter(|block| BlockKind::of(file.tree.slice(block.name)) == BlockKind::Variables);
            let given = blocks.flat_map(|block| block.body.attributes()).map(|syntax| Attribute { file, syntax });
            given.filter(|it| root.module().is_sensitive_variable(it.name())).for_each(|it| self.add_written(root, it));
        }
    }

    /// Adds the values of sensitive variables, wherever they are written, and the arguments of `sensitive()`.
    pub fn add_deployment(&mut self, deployment: &Deployment) {
        let root = deployment.root();
        let (automatic, others) = root.module().variable_files();
        let has_any = root.module().sensitive_variables().next().is_some();
        for file in
            automatic.iter().chain(&others).filter(|_| has_any).flat_map(|path| deployment.workspace.source(path))
        {
            let given = file.tree.body().attributes().map(|syntax| Attribute { file, syntax });
            given.filter(|it| root.module().is_sensitive_variable(it.name())).for_each(|it| self.add_written(root, it));
        }
        for instance in deployment.instances_so_far() {
            let module = instance.module();
            for variable in module.sensitive_variables() {
                let Some(name) = variable.label(0) else { continue };
                variable
                    .attribute(Argument::Default)
                    .into_iter()
                    .for_each(|default| self.add_written(instance, default));
                instance.variable(&name).iter().for_each(|value| self.add_value(value, Some(&instance)));
            }
            for (_, call, holder) in module.calls_of(|name| name == "sensitive") {
                if let [argument] = &call.args[..] {
                    let value = Evaluator::new(&instance, holder.file.id).eval_or_unknown(argument, &Scope::default());
                    self.add_value(&value, Some(&instance));
                }
            }
        }
    }

    fn add_written(&mut self, instance: ModuleInstance, attribute: Attribute) {
        self.add_value(&instance.value(attribute, &Scope::default()), Some(&instance));
    }

    /// Adds every string and number in a value. With a host, also as the source spells them.
    pub fn add_value(&mut self, value: &Value, host: Option<&dyn Host>) {
        for option in value.alternatives() {
            if let Some(text) = option.to_text().filter(|_| option.as_bool().is_none()) {
                self.add(&text);
                document_members(&text).iter().for_each(|inner| self.add_long_parts(inner));
            }
            if let Some(Recipe::Pieces(pieces)) = option.recipe.as_deref().filter(|_| option.is_unknown()) {
                pieces.iter().for_each(|piece| self.add_long_parts(&piece.to_value()));
            }
            let literal = host.zip(option.origin).map(|(host, origin)| (host.tree(origin.file), origin.span));
            if let Some((tree, span)) =
                literal.filter(|(tree, span)| tree.expr_at(*span).is_some_and(|it| matches!(it.kind, Kind::String)))
            {
                self.add_spelling(tree.slice(span).trim_matches('"'));
            }
            option.members().for_each(|member| self.add_value(member, host));
        }
    }

    /// Like [`Self::add_value`], for a value that is sensitive as a whole and also holds everyday words such as `2h`.
    pub fn add_long_parts(&mut self, value: &Value) {
        match value.to_text().map(|text| (document_members(&text), text)) {
            Some((Some(document), _)) => self.add_long_parts(&document),
            Some((None, text)) if text.len() >= MIN_PART => self.add(&text),
            _ => value.members().for_each(|member| self.add_long_parts(member)),
        }
    }

    /// Adds a secret with the escapes that it gets in HCL, in JSON, and in JSON inside either, and as Base64.
    pub fn add(&mut self, secret: &str) {
        if secret.len() >= MIN_PART {
            self.add_spelling(&STANDARD_NO_PAD.encode(secret));
        }
        let inside = |quoted: String| quoted[1..quoted.len() - 1].to_owned();
        let as_terraform_encodes = to_json(&Value::string(secret)).map(inside);
        for text in [secret.to_owned(), inside(json_string(secret))].into_iter().chain(as_terraform_encodes) {
            for escaped in
                [inside(quote(&text)), inside(json_string(&text)), escape_introducers(&text).into_owned(), text]
            {
                self.add_spelling(&escaped);
            }
        }
    }

    /// Each line is a spelling of its own, since a heredoc indents lines and a diff shows only some.
    fn add_spelling(&mut self, text: &str) {
        let has_lines = text.trim().contains('\n');
        for line in text.lines().map(str::trim).filter(|line| line.len() >= if has_lines { MIN_PART } else { 1 }) {
            self.spellings.insert(if line.len() < MIN_WORD { format!("\"{line}\"") } else { line.into() });
        }
        self.finder.take();
    }

    pub fn add_all(&mut self, others: &Secrets) {
        self.spellings.extend(others.spellings.iter().cloned());
        self.arguments.extend(others.arguments.iter().cloned());
        self.finder.take();
    }

    pub fn add_argument(&mut self, resource: &ResourceAddress, path: &ValuePath) {
        let names = [&*resource.type_name, &resource.name].into_iter().chain(path.keys());
        self.arguments.insert(names.map(Into::into).collect());
    }

    /// Where a file of source writes the values of [`Self::add_argument`], in their order.
    pub fn arguments_in(&self, tree: &Tree) -> Vec<Span> {
        let mut found = Vec::new();
        for block in tree.body().blocks().filter(|block| BlockKind::of(tree.slice(block.name)) == BlockKind::Resource) {
            let mut names = block.labels.iter().map(|label| tree.unquoted(*label).into()).collect();
            self.gather_arguments(tree, &block.body, &mut names, &mut found);
        }
        found.sort();
        found
    }

    fn gather_arguments(&self, tree: &Tree, body: &Body, names: &mut Vec<String>, found: &mut Vec<Span>) {
        for attribute in body.attributes() {
            self.gather_within(
                tree,
                &attribute.value,
                [&names[..], &[tree.slice(attribute.name).into()]].concat(),
                found,
            );
        }
        for block in body.blocks() {
            let depth = names.len();
            match BlockKind::of(tree.slice(block.name)) {
                BlockKind::Dynamic => names.extend(block.labels.first().map(|label| tree.unquoted(*label).into())),
                BlockKind::Content => {}
                _ => names.push(tree.slice(block.name).into()),
            }
            self.gather_arguments(tree, &block.body, names, found);
            names.truncate(depth);
        }
    }

    fn gather_within(&self, tree: &Tree, expr: &Expr, names: Vec<String>, found: &mut Vec<Span>) {
        let is_whole = (0..=names.len()).any(|length| self.arguments.contains(&names[..length]));
        let has_part = self.arguments.range(names.clone()..).next().is_some_and(|next| next.starts_with(&names));
        match &expr.kind {
            _ if !is_whole && !has_part => {}
            Kind::Object(items) => {
                for item in items {
                    match tree.literal_key(&item.key) {
                        Some(key) => self.gather_within(tree, &item.value, [&names[..], &[key.into()]].concat(), found),
                        None => found.push(item.value.span),
                    }
                }
            }
            // A name gives nothing away.
            _ if static_traversal(tree, expr).is_some() => {}
            _ => found.push(expr.span),
        }
    }

    /// The places of the secrets in `text`, in any letter case.
    pub fn find<'a>(&'a self, text: &'a [u8]) -> impl Iterator<Item = std::ops::Range<usize>> + 'a {
        let build = || {
            AhoCorasick::builder()
                .match_kind(MatchKind::LeftmostLongest)
                .ascii_case_insensitive(true)
                .build(&self.spellings)
                .ok()
        };
        let finder = self.finder.get_or_init(|| if self.spellings.is_empty() { None } else { build() });
        let is_in_word = |at: Option<usize>| at.and_then(|at| text.get(at)).is_some_and(u8::is_ascii_alphanumeric);
        let found = finder.iter().flat_map(move |finder| finder.find_iter(text)).map(|found| found.range());
        found.filter(move |at| {
            at.len() >= MIN_PART || !(is_in_word(at.start.checked_sub(1)) || is_in_word(Some(at.end)))
        })
    }

    pub fn are_in(&self, text: &str) -> bool {
        self.find(text.as_bytes()).next().is_some()
    }

    /// `text` with a mask in place of each secret. It keeps its lines.
    pub fn masked(&self, text: &[u8]) -> Vec<u8> {
        let (mut masked, mut copied) = (Vec::new(), 0);
        for place in self.find(text) {
            masked.extend([&text[copied..place.start], MASK.as_bytes()].concat());
            copied = place.end;
        }
        [&masked, &text[copied..]].concat()
    }

    pub fn mask(&self, text: &mut String) {
        if self.are_in(text) {
            *text = String::from_utf8_lossy(&self.masked(text.as_bytes())).into_owned();
        }
    }

    pub fn mask_excerpt(&self, excerpt: &mut Excerpt) {
        // A long line is cut, perhaps in the middle of a secret.
        if self.are_in(&excerpt.text) || (excerpt.is_cut && !self.spellings.is_empty()) {
            *excerpt = excerpt.clone().without_text();
        }
    }

    pub fn mask_address(&self, address: &mut ResourceAddress) {
        let masked = |key: &InstanceKey| match key {
            InstanceKey::Name(name) if self.are_in(name) => InstanceKey::Name(MASK.into()),
            other => other.clone(),
        };
        if !self.spellings.is_empty() {
            let calls = address.module.calls().into_iter();
            address.module = calls.fold(ModuleAddress::default(), |above, (name, key)| above.child(name, masked(key)));
            address.key = masked(&address.key);
        }
    }
}

fn document_members(text: &str) -> Option<Value> {
    parse_json(text).filter(|document| document.members().next().is_some())
}
