//! Writes a whole document: the top-level blocks in their one order, and each argument as its position asks.

use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::bodies::Frame;
use super::compared::ResourceSchemas;
use super::get::spell_step;
use super::variables::of_secret_arguments;
use super::{JsonView, Request, holds_variables, is_foreign, prepare, without_secrets};
use crate::files::Problem;
use crate::module::{Attribute, Block, File, Mention, ModuleInstance, ReferenceTarget, walk_mentions};
use crate::packs::readback::ProviderModels;
use crate::print::Locals;
use crate::print::Term;
use crate::print::{Folding, PrintContext, PrintOptions, Printer};
use crate::schema::{ALIASES, Argument, BlockKind, LanguageSchema, Position};
use crate::snapshot::{JsonStyle, Members, SnapshotValue, render};
use crate::syntax::Span;

pub(super) struct Writer<'r, 'd, 'w> {
    pub context: PrintContext<'d, 'w>,
    pub request: Request<'r>,
    pub provider_models: &'r ProviderModels,
    /// The one file to write, if not all of the module.
    pub only: Option<&'w File>,
    pub notes: BTreeSet<String>,
    problems: Vec<Problem>,
    secret_variables: OnceCell<BTreeSet<Arc<str>>>,
}

impl<'r, 'd, 'w> Writer<'r, 'd, 'w> {
    pub fn new(
        instance: ModuleInstance<'d, 'w>,
        provider_models: &'r ProviderModels,
        request: Request<'r>,
        only: Option<&'w File>,
    ) -> Self {
        let (locals, resolves) = (Locals::survey(instance), request.given.is_some());
        let is_wanted = |local: &&Attribute| only.is_none_or(|file| file.id == local.file.id);
        let cycles = locals.cycles.iter().filter_map(|cycle| {
            let local = cycle.iter().find(is_wanted)?;
            Some(local.file.problem(local.syntax.name, describe_cycle(cycle)))
        });
        let problems = cycles.collect();
        let is_for_reading = matches!(request.view, JsonView::Expanded | JsonView::Value(_));
        let keeps_types = request.as_written || (request.view == JsonView::Loadable && !resolves);
        Self {
            context: PrintContext { instance, locals, keeps_types, resolves, is_for_reading },
            request,
            provider_models,
            only,
            notes: BTreeSet::new(),
            problems,
            secret_variables: OnceCell::new(),
        }
    }

    /// The notes, or else what went wrong.
    pub fn finish(mut self) -> Result<BTreeSet<String>, Vec<Problem>> {
        self.problems.sort();
        self.problems.dedup();
        if self.problems.is_empty() { Ok(self.notes) } else { Err(self.problems) }
    }

    pub fn refuse(&mut self, file: &File, span: Span, message: impl std::fmt::Display) {
        self.problems.push(without_secrets(file.problem(span, message)));
    }

    pub fn document(&mut self) -> SnapshotValue {
        if let Some(file) = self.only.filter(|file| holds_variables(file)) {
            return self.variable_file(file);
        }
        if let Some(file) = self.only.filter(|file| is_foreign(file)) {
            return self.foreign_body(file, file.tree.body());
        }
        let (blocks, locals) = self.declarations();
        let mut by_type = BTreeMap::<_, Vec<_>>::new();
        for block in blocks {
            by_type.entry(block.name()).or_default().push(block);
        }
        let mut document = BTreeMap::new();
        for (name, blocks) in by_type {
            let mut json = match LanguageSchema::CONFIGURATION.block(name) {
                Some(kind) if BlockKind::of(name) == BlockKind::Terraform => self.settings(&blocks, kind.body),
                Some(kind) => self.blocks(kind, &blocks, &self.frame()),
                None => {
                    let hint = Problem::suggestion(name, LanguageSchema::CONFIGURATION.block_names());
                    self.refuse(
                        blocks[0].file,
                        blocks[0].syntax.name,
                        format!("`{name}` is not a type of block{hint}"),
                    );
                    continue;
                }
            };
            sort_repeated(&mut json, name);
            document.insert(name, json);
        }
        let locals =
            locals.into_iter().map(|local| (local.name(), self.argument(local, Position::Expression, &self.frame())));
        document.insert(BlockKind::Locals.name(), SnapshotValue::from_iter(locals.collect::<BTreeMap<_, _>>()));
        document.retain(|_, section| section.members().is_none_or(|members| !members.is_empty()));
        let mut document = SnapshotValue::from_iter(document);
        if self.request.view == JsonView::Compared {
            prepare::module(
                &mut document,
                self.context.instance.module(),
                self.secret_variables(),
                self.context.resolves,
            );
        }
        document
    }

    /// The schemas whose defaults a comparison leaves out, by the address of their resource.
    pub fn compared_schemas(&self) -> ResourceSchemas {
        let mut schemas = ResourceSchemas::new();
        if self.request.view == JsonView::Compared && !self.request.as_written {
            for block in self.context.instance.module().blocks_of(BlockKind::Resource) {
                let address =
                    block.label(0).zip(block.label(1)).map(|(kind, name)| kind.into_owned() + &spell_step(&name));
                schemas.extend(address.zip(self.schema_of(block)));
            }
        }
        schemas
    }

    /// The top-level blocks and the locals to write. A single file is written without its overrides.
    pub fn declarations(&self) -> (Vec<Block<'w>>, Vec<Attribute<'w>>) {
        let module = self.context.instance.module();
        let Some(file) = self.only else { return (module.blocks.clone(), module.locals.values().copied().collect()) };
        let (locals, blocks): (Vec<_>, _) = file
            .tree
            .body()
            .blocks()
            .map(|block| Block::new(file, block))
            .partition(|block| block.kind() == BlockKind::Locals);
        (blocks, locals.iter().flat_map(Block::attributes).collect())
    }

    pub fn variable_file(&mut self, file: &'w File) -> SnapshotValue {
        for block in file.tree.body().blocks() {
            self.refuse(file, block.name, "a variable file cannot hold a block; write `=` before the `{`");
        }
        let attributes: Vec<_> = file.attributes().collect();
        let mut document =
            SnapshotValue::Object(self.body_of(&attributes, &[], LanguageSchema::VARIABLE_FILE, &self.frame()));
        if self.request.view == JsonView::Compared {
            prepare::variables(&mut document, self.context.instance.module(), self.secret_variables());
        }
        document
    }

    /// The variables that reach a secret argument.
    fn secret_variables(&self) -> &BTreeSet<Arc<str>> {
        let (module, modules) = (self.context.instance.module(), &self.context.instance.deployment().modules);
        self.secret_variables.get_or_init(|| of_secret_arguments(modules, &module.folder, self.provider_models))
    }

    pub fn frame(&self) -> Frame {
        let is_driven_by_values = self.request.view != JsonView::Loadable || self.context.resolves;
        Frame::new(if is_driven_by_values { Folding::Everything } else { Folding::Closed })
    }

    pub fn style(&self) -> JsonStyle {
        match self.request.view {
            JsonView::Loadable => JsonStyle::Loadable,
            JsonView::Expanded | JsonView::Value(_) => JsonStyle::Plain,
            JsonView::Compared => JsonStyle::Compared,
        }
    }

    pub fn options(&self, folding: Folding) -> PrintOptions {
        PrintOptions { expands: self.request.view != JsonView::Loadable, ..PrintOptions::new(folding) }
    }

    pub fn argument(&mut self, attribute: Attribute, position: Position, frame: &Frame) -> SnapshotValue {
        let is_kept = self.request.keeps_locals && reads_a_local(attribute);
        let stored = frame.stored.get(&attribute.origin()).filter(|_| !is_kept);
        let print = |options: PrintOptions| {
            let folding = if is_kept && position == Position::Expression { Folding::Nothing } else { options.folding };
            Printer::print(&self.context, attribute, stored, &frame.scope, PrintOptions { folding, ..options })
        };
        let untyped = |folding| PrintOptions { in_document: true, ..PrintOptions::new(folding) };
        let json = match position {
            Position::Expression => {
                let in_document = frame.is_converted && !attribute.is(Argument::ForEach);
                Some(render(&print(PrintOptions { in_document, ..self.options(frame.folding) }), self.style()))
            }
            Position::Condition => Some(render(&print(PrintOptions::new(Folding::Nothing)), self.style())),
            Position::Bare => Some(bare(&print(PrintOptions::new(Folding::Nothing)))),
            Position::Early => {
                let term = print(untyped(frame.folding));
                literal(&term).or_else(|| Some(render(&term, self.style())))
            }
            Position::Requirement => requirement(&print(untyped(Folding::Closed))),
            Position::Constant if frame.is_type_open => literal(&print(PrintOptions::new(Folding::Closed))),
            Position::Constant => literal(&print(untyped(Folding::Closed))),
        };
        json.unwrap_or_else(|| {
            let message = format!("JSON syntax cannot express this: it takes `{}` as a plain value", attribute.name());
            self.refuse(attribute.file, attribute.expr().span, message);
            SnapshotValue::Null
        })
    }
}

fn reads_a_local(attribute: Attribute) -> bool {
    let (tree, mut found) = (&attribute.file.tree, false);
    walk_mentions(
        tree,
        attribute.expr(),
        &mut |mention| found |= matches!(mention, Mention::Reference(it) if matches!(ReferenceTarget::of(tree, it), Some(ReferenceTarget::Local(_)))),
    );
    found
}

fn describe_cycle(cycle: &[Attribute]) -> String {
    const SHOWN: usize = 8;
    let mut names: Vec<_> = cycle.iter().take(SHOWN).map(|local| format!("local.{}", local.name())).collect();
    if cycle.len() > SHOWN {
        names.push("...".into());
    }
    format!("these locals form a cycle: {} -> {}", names.join(" -> "), names[0])
}

/// Top-level blocks that have no name of their own get an order from what they hold.
fn sort_repeated(section: &mut SnapshotValue, block_type: &str) {
    match section {
        SnapshotValue::List(bodies) => bodies.sort_by_cached_key(|body| {
            (
                body.get(Argument::Alias.name()).and_then(SnapshotValue::as_str).map(String::from),
                body.to_json().to_string(),
            )
        }),
        SnapshotValue::Object(names) if BlockKind::of(block_type) == BlockKind::Provider => {
            for bodies in names.values_mut() {
                sort_repeated(bodies, "");
            }
        }
        _ => {}
    }
}

fn literal(term: &Term) -> Option<SnapshotValue> {
    term.is_constant().then(|| render(term, JsonStyle::Plain))
}

/// A quoted reference, as Terraform 0.11 wrote it, loses its quotes.
fn bare(term: &Term) -> SnapshotValue {
    let word = |term: &Term| term.as_str().map_or_else(|| term.native(), Into::into);
    match term {
        Term::Tuple(elements) => elements.iter().map(bare).collect(),
        Term::Object(items) => SnapshotValue::from_iter(
            items.iter().map(|(key, value)| (word(key), bare(value))).collect::<BTreeMap<_, _>>(),
        ),
        _ => word(term).into(),
    }
}

fn requirement(term: &Term) -> Option<SnapshotValue> {
    let Term::Object(items) = term else { return literal(term) };
    let member = |(key, value): &(Term, Term)| {
        let key = key.as_str()?;
        Some((key.into(), if key == ALIASES { bare(value) } else { literal(value)? }))
    };
    items.iter().map(member).collect::<Option<Members>>().map(SnapshotValue::Object)
}
