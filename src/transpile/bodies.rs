//! Writes blocks and their bodies, keeping the order of blocks wherever it has a meaning.

use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use super::writer::Writer;
use super::{JsonView, Request};
use crate::eval::{Origin, Scope, Value};
use crate::module::{Attribute, Block, InstanceKey, Resource};
use crate::packs::readback::{Lowering, stored};
use crate::print::Folding;
use crate::print::escape;
use crate::schema::{Argument, BlockKind, BlockType, LanguageSchema, Repetition, arguments_as_blocks};
use crate::snapshot::{Members, SingleBlocks, SnapshotValue, apply_shape};
use crate::syntax::{Expr, Kind, Tree};

/// The iterator of a block that was made dynamic. The usual one could hide that of a block around it.
const UNUSED_ITERATOR: &str = "_once";

/// What holds inside one block.
#[derive(Clone)]
pub(super) struct Frame {
    pub folding: Folding,
    /// The iterators of the `dynamic` blocks around it, all unknown.
    pub scope: Scope,
    /// The values to print in place of the written ones.
    pub stored: Rc<HashMap<Origin, Value>>,
    /// The types of block, between spaces, that must be written as dynamic ones.
    made_dynamic: &'static str,
    /// In a variable whose type would not give a default its own type back.
    pub is_type_open: bool,
    /// In a block whose schema converts every value, so that a set may be written as a list.
    pub is_converted: bool,
}

impl Frame {
    pub fn new(folding: Folding) -> Self {
        Self {
            folding,
            scope: Scope::default(),
            stored: Rc::default(),
            made_dynamic: "",
            is_type_open: false,
            is_converted: false,
        }
    }
}

/// Where a key stands beside `dynamic`. Terraform takes blocks in the order of their keys.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum KeyPosition {
    Before,
    Dynamic,
    After,
}

impl<'w> Writer<'_, '_, 'w> {
    /// Blocks of one type that Terraform defines, under their labels.
    pub fn blocks(&mut self, kind: &BlockType, blocks: &[Block<'w>], frame: &Frame) -> SnapshotValue {
        if let Some(odd) = blocks.iter().find(|block| block.syntax.labels.len() != kind.labels) {
            self.refuse(odd.file, odd.syntax.name, "this block has the wrong number of labels");
            return SnapshotValue::Null;
        }
        if kind.repetition == Repetition::Sequence {
            return blocks.iter().map(|block| labelled(block, self.body(block, kind.body, frame))).collect();
        }
        self.by_label(kind, blocks.iter().collect(), 0, frame)
    }

    fn by_label(&mut self, kind: &BlockType, blocks: Vec<&Block<'w>>, position: usize, frame: &Frame) -> SnapshotValue {
        if position == kind.labels {
            return match (&blocks[..], kind.repetition) {
                ([one], Repetition::Once) => self.body(one, kind.body, frame),
                _ => blocks.iter().map(|block| self.body(block, kind.body, frame)).collect(),
            };
        }
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        for block in blocks {
            groups.entry(block.label(position).unwrap_or_default()).or_default().push(block);
        }
        groups.into_iter().map(|(label, group)| (label, self.by_label(kind, group, position + 1, frame))).collect()
    }

    pub fn body(&mut self, block: &Block<'w>, schema: &LanguageSchema, outer: &Frame) -> SnapshotValue {
        let mut frame = outer.clone();
        let is_declaration =
            LanguageSchema::CONFIGURATION.block(block.name()).is_some_and(|kind| std::ptr::eq(kind.body, schema));
        match block.kind() {
            BlockKind::Resource if is_declaration => {
                frame.stored = self.stored(block).into();
                if self.request.as_written && self.request.view == JsonView::Loadable {
                    frame.made_dynamic = block.label(0).map_or("", |type_name| arguments_as_blocks(&type_name));
                }
            }
            BlockKind::Variable if is_declaration => {
                frame.is_type_open = block
                    .attribute(Argument::Type)
                    .is_none_or(|declared| has_any(&declared.file.tree, declared.expr()));
            }
            BlockKind::Output
                if is_declaration
                    && block
                        .attribute(Argument::Sensitive)
                        .is_some_and(|flag| flag.first_word().as_deref() != Some("false")) =>
            {
                frame.folding = Folding::Nothing;
            }
            _ => {}
        }
        let (attributes, blocks) = (block.attributes(), block.blocks());
        let Some(iterator) = block.iterator_name() else {
            let schemas = if is_declaration { self.request.schemas } else { None };
            let shape = schemas.and_then(|all| all.of(block.kind(), &block.label(0)?));
            frame.is_converted |= shape.is_some_and(|shape| !shape.has_any());
            let mut body = self.body_of(&attributes, &blocks, schema, &frame).into();
            if let Some(shape) = shape {
                apply_shape(&mut body, shape, SingleBlocks::InArrays);
            }
            return body;
        };
        frame.scope = frame.scope.with(&iterator, Value::unknown());
        let (outside, inside): (Vec<_>, Vec<_>) =
            attributes.iter().partition(|attribute| attribute.is(Argument::ForEach));
        let mut body = self.body_of(&inside, &blocks, schema, &frame);
        body.extend(self.body_of(&outside, &[], schema, outer));
        body.sort_keys();
        body.into()
    }

    fn stored(&mut self, block: &Block<'w>) -> HashMap<Origin, Value> {
        let Request { as_written, view, .. } = self.request;
        // Encoding a document anew would change its text, and so the plan.
        if as_written && view == JsonView::Loadable {
            return HashMap::new();
        }
        let Some(resource) = Resource::of(block) else { return HashMap::new() };
        let lowering = if as_written { Lowering::AsWritten } else { Lowering::AsStored };
        let stored = stored(self.provider_models, self.context.instance, &resource, lowering);
        let address = resource.address(self.context.instance.address(), InstanceKey::Single);
        self.notes.extend(stored.notes.iter().map(|(path, note)| format!("{address}.{path}: {note}")));
        stored.values
    }

    pub fn body_of(
        &mut self,
        attributes: &[Attribute],
        blocks: &[Block<'w>],
        schema: &LanguageSchema,
        frame: &Frame,
    ) -> Members {
        let mut members = BTreeMap::new();
        for attribute in attributes {
            let json = self.argument(*attribute, schema.position(attribute.name()), frame);
            members.insert(attribute.name(), (KeyPosition::of(attribute.name()), json));
        }
        let mut by_type = BTreeMap::<_, Vec<_>>::new();
        for block in blocks {
            if members.contains_key(block.name()) {
                let message = format!("JSON syntax cannot express `{}` as both an argument and a block", block.name());
                self.refuse(block.file, block.syntax.name, message);
            }
            let name = if schema.is_open { block.generated_name() } else { block.name().into() };
            by_type.entry(name).or_default().push(block.clone());
        }
        let mut generators = Members::new();
        for (name, blocks) in &by_type {
            let is_made_dynamic = frame.made_dynamic.split(' ').any(|listed| listed == name);
            let is_dynamic = is_made_dynamic || blocks.iter().any(|block| block.kind() == BlockKind::Dynamic);
            let generator = if is_dynamic { schema.block(BlockKind::Dynamic.name()) } else { None };
            let (side, plain) = match generator {
                Some(generator) => {
                    let (side, plain, generated) = if is_made_dynamic {
                        (KeyPosition::After, &[][..], &blocks[..])
                    } else {
                        split_around_dynamic(blocks)
                    };
                    let bodies = generated.iter().map(|block| self.generator(block, generator, schema, frame));
                    generators.insert(name.as_ref().into(), bodies.collect());
                    (side, plain)
                }
                None => (KeyPosition::of(name), &blocks[..]),
            };
            let Some(first) = plain.first() else { continue };
            let json = match schema.block(name) {
                Some(kind) => self.blocks(kind, plain, frame),
                None => plain.iter().map(|block| labelled(block, self.body(block, schema.foreign(), frame))).collect(),
            };
            members.insert(first.name(), (side, json));
        }
        if !generators.is_empty() {
            members.insert(BlockKind::Dynamic.name(), (KeyPosition::Dynamic, generators.into()));
        }
        let mut members: Vec<_> = members.into_iter().collect();
        members.sort_by_key(|(_, (side, _))| *side);
        members.into_iter().map(|(name, (_, json))| (name.into(), json)).collect()
    }

    /// The body of a `dynamic` block; for any other, that of one which makes it once.
    fn generator(
        &mut self,
        block: &Block<'w>,
        kind: &BlockType,
        around: &LanguageSchema,
        frame: &Frame,
    ) -> SnapshotValue {
        if block.kind() == BlockKind::Dynamic {
            if block.syntax.labels.len() != kind.labels {
                self.refuse(block.file, block.syntax.name, "this block has the wrong number of labels");
            }
            return self.body(block, kind.body, frame);
        }
        let content = self.body(block, around.foreign(), frame);
        let once = SnapshotValue::List(vec![SnapshotValue::Number("0".into())]);
        let mut members = vec![
            (BlockKind::Content.name(), content),
            (Argument::ForEach.name(), once),
            (Argument::Iterator.name(), UNUSED_ITERATOR.into()),
        ];
        if !block.syntax.labels.is_empty() {
            let labels = (0..).map_while(|position| Some(SnapshotValue::from(escape(&block.label(position)?))));
            members.push(("labels", labels.collect()));
        }
        members.into_iter().collect()
    }
}

impl KeyPosition {
    fn of(key: &str) -> Self {
        if key < BlockKind::Dynamic.name() { KeyPosition::Before } else { KeyPosition::After }
    }
}

/// The side and the blocks for the type's own key, and the blocks that go under `dynamic`.
fn split_around_dynamic<'b, 'w>(blocks: &'b [Block<'w>]) -> (KeyPosition, &'b [Block<'w>], &'b [Block<'w>]) {
    let is_plain = |block: &&Block| block.kind() != BlockKind::Dynamic;
    let leading = blocks.iter().take_while(is_plain).count();
    match blocks.iter().rev().take_while(is_plain).count() {
        trailing if leading == 0 => {
            let (generated, plain) = blocks.split_at(blocks.len() - trailing);
            (KeyPosition::After, plain, generated)
        }
        _ => (KeyPosition::Before, &blocks[..leading], &blocks[leading..]),
    }
}

fn labelled(block: &Block, body: SnapshotValue) -> SnapshotValue {
    let labels = (0..block.syntax.labels.len()).rev().filter_map(|position| block.label(position));
    labels.fold(body, |inner, label| SnapshotValue::from_iter([(label, inner)]))
}

fn has_any(tree: &Tree, constraint: &Expr) -> bool {
    let mut found = matches!(constraint.kind, Kind::Variable) && tree.slice(constraint.span) == "any";
    constraint.each_child(&mut |inner| found |= has_any(tree, inner));
    found
}
