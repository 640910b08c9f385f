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
    Attribute, BlockAddress, Deployment, Environment, Given, InstanceKey, Mention, ModuleAddress, ModuleInstance,
    Modules, ResourceAddress, Workspace, static_traversal, walk_mentions,
};
use crate::eval::{Evaluator, Host, Recipe, Scope, Value, ValuePath, json_string, parse_json, to_json};
use crate::files::{Excerpt, Files};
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
    /// What the module in `folder` and the modules below it call sensitive, with each set of inputs.
    pub fn of_module(files: &dyn Files, folder: &Path, given: &Given) -> Self {
        let (workspace, mut secrets) = (Workspace::new(files), Self::default());
        let modules = Modules::new(&workspace);
        let open = Deployment::new(&modules, Environment { may_read_workspace: false, ..Environment::open(folder) });
        for environment in open.environment.and_each_input_set(&modules, given) {
            secrets.add_deployment(&Deployment::new(&modules, environment));
        }
        secrets.add_test_variables(&open);
        secrets
    }

    /// What the `variables` blocks of test files give to sensitive variables.
    fn add_test_variables(&mut self, deployment: &Deployment) {
        let root = deployment.root();
        for file in root.module().test_files(deployment.workspace).into_iter().flatten() {
            for block in file.blocks().flat_map(|block| block.blocks().into_iter().chain([block])) {
                if block.kind() == BlockKind::Variables {
                    self.add_given(root, block.attributes());
                }
            }
        }
    }

    /// Adds what these attributes give to sensitive variables.
    fn add_given<'a>(&mut self, root: ModuleInstance, attributes: impl IntoIterator<Item = Attribute<'a>>) {
        for attribute in attributes {
            if root.module().is_sensitive_variable(attribute.name()) {
                self.add_written(root, attribute);
            }
        }
    }

    /// Adds the values of sensitive variables, wherever they are written, and the arguments of `sensitive()`.
    pub fn add_deployment(&mut self, deployment: &Deployment) {
        let root = deployment.root();
        for text in deployment.unit_secrets() {
            self.add(&text);
        }
        if root.module().sensitive_variables().next().is_some() {
            let files = root.module().variable_files();
            for file in files.automatic.iter().chain(&files.others).flat_map(|path| deployment.workspace.source(path)) {
                self.add_given(root, file.attributes());
            }
            // A variable file may override a unit's input, which is no less a secret for that.
            for name in root.module().sensitive_variables().filter_map(|variable| variable.label(0)) {
                if let Some(Ok(value)) = deployment.unit_input(&name) {
                    self.add_value(&value, Some(&root));
                }
            }
        }
        for instance in deployment.module_instances() {
            let module = instance.module();
            for variable in module.sensitive_variables() {
                if let Some(default) = variable.attribute(Argument::Default) {
                    self.add_written(instance, default);
                }
                if let Ok(value) = instance.variable(&variable.label(0).unwrap_or_default()) {
                    self.add_value(&value, Some(&instance));
                }
            }
            // What an output reads may well be public. What it spells out is not.
            for output in module.blocks_of(BlockKind::Output).filter(|output| output.is_sensitive()) {
                if let Some(value) = output.attribute(Argument::Value) {
                    let mut is_written_out = true;
                    walk_mentions(&value.file.tree, value.expr(), &mut |mention| {
                        is_written_out &= !matches!(mention, Mention::Reference(..))
                    });
                    if is_written_out {
                        self.add_written(instance, value);
                    }
                }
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
            if option.as_bool().is_none()
                && let Some(text) = option.to_text()
            {
                self.add(&text);
                if let Some(document) = document_members(&text) {
                    self.add_long_parts(&document);
                }
            }
            if option.is_unknown()
                && let Some(Recipe::Pieces(pieces)) = option.recipe.as_deref()
            {
                for piece in pieces {
                    self.add_long_parts(&piece.to_value());
                }
            }
            let literal = host.zip(option.origin).map(|(host, origin)| (host.tree(origin.file), origin.span));
            if let Some((tree, span)) =
                literal.filter(|(tree, span)| tree.expr_at(*span).is_some_and(|it| matches!(it.kind, Kind::String)))
            {
                self.add_spelling(tree.slice(span).trim_matches('"'));
            }
            for member in option.members() {
                self.add_value(member, host);
            }
        }
    }

    /// Like [`Self::add_value`], for a value that is sensitive as a whole and also holds everyday words such as `2h`.
    pub fn add_long_parts(&mut self, value: &Value) {
        match value.to_text().map(|text| (document_members(&text), text)) {
            Some((Some(document), _)) => self.add_long_parts(&document),
            Some((None, text)) if text.len() >= MIN_PART => self.add(&text),
            _ => {
                for member in value.members() {
                    self.add_long_parts(member);
                }
            }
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

    /// The same for the whole text of a value, which is shown in quotes.
    pub fn are_in_value(&self, text: &str) -> bool {
        self.are_in(text) || (text.len() < MIN_WORD && self.are_in(&quote(text)))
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

    pub fn mask_block_address(&self, address: &mut BlockAddress) {
        match address {
            BlockAddress::Resource(resource) => self.mask_address(resource),
            BlockAddress::Call(module) => *module = self.masked_module(module),
            BlockAddress::Other(module, name) => {
                *module = self.masked_module(module);
                self.mask(name);
            }
        }
    }

    pub fn mask_address(&self, address: &mut ResourceAddress) {
        if !self.spellings.is_empty() {
            (address.module, address.key) = (self.masked_module(&address.module), self.masked_key(&address.key));
        }
    }

    fn masked_module(&self, module: &ModuleAddress) -> ModuleAddress {
        let calls = module.calls().into_iter();
        calls.fold(ModuleAddress::default(), |above, (name, key)| above.child(name, self.masked_key(key)))
    }

    fn masked_key(&self, key: &InstanceKey) -> InstanceKey {
        match key {
            InstanceKey::Name(name) if self.are_in(name) => InstanceKey::Name(MASK.into()),
            other => other.clone(),
        }
    }
}

fn document_members(text: &str) -> Option<Value> {
    parse_json(text).filter(|document| document.members().next().is_some())
}
