//! Writes blocks and their bodies, keeping the order of blocks wherever it has a meaning.

use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;
use std::sync::Arc;

use super::writer::Writer;
use super::{JsonView, Request};
use crate::eval::{Origin, Scope, Value, ValuePath};
use crate::module::{Attribute, Block, InstanceKey, ReferenceTarget, Resource, SourceReference};
use crate::packs::readback::{DefaultsFor, Lowering, stored};
use crate::print::Folding;
use crate::print::escape;
use crate::schema::{
    Argument, BlockKind, BlockType, LanguageSchema, MemberForm, Repetition, Schema, SchemaBody, SchemaMember,
    UNUSED_ITERATOR,
};
use crate::snapshot::{Members, ReadMembers, ShapeFor, Shaper, SnapshotValue, fill_defaults};
use crate::syntax::{Expr, Kind, Step, Tree};

/// What holds inside one block.
#[derive(Clone)]
pub(super) struct Frame {
    pub folding: Folding,
    /// The iterators of the `dynamic` blocks around it, all unknown.
    pub scope: Scope,
    /// The values to print in place of the written ones.
    pub stored: Rc<HashMap<Origin, Value>>,
    /// What its provider declares of the block's body.
    declared: Option<Arc<SchemaBody>>,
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
            declared: None,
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
            BlockKind::Resource if is_declaration => frame.stored = self.stored(block).into(),
            BlockKind::Variable if is_declaration => {
                frame.is_type_open = block
                    .attribute(Argument::Type)
                    .is_none_or(|declared| has_any(&declared.file.tree, declared.expr()));
                if let Some(converted) = self.context.instance.default_under_replaced_types(block)
                    && let Some(default) = block.attribute(Argument::Default)
                {
                    frame.stored = Rc::new(HashMap::from_iter([(default.origin(), converted)]));
                }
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
            let declared = if is_declaration { self.schema_of(block) } else { None };
            let shaping = declared.as_ref().zip(self.shaper(block));
            if let Some(declared) = &declared {
                frame.declared = declared.shape.body().cloned();
                frame.is_converted |= shaping.is_some() && !declared.has_any && !declared.is_guess;
            }
            let mut body = self.body_of(&attributes, &blocks, schema, &frame).into();
            if let Some((declared, shaper)) = shaping {
                let read =
                    if shaper.purpose == ShapeFor::Loading { self.members_read(block) } else { Some(Vec::new()) };
                shaper
                    .with_readers(read.as_deref().map_or(ReadMembers::All, ReadMembers::These))
                    .apply(&mut body, declared);
                if shaper.purpose == ShapeFor::Reading && !declared.is_guess {
                    fill_defaults(&mut body, &declared.shape, &ValuePath::default(), &|_| true, &mut Vec::new());
                }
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

    pub fn schema_of(&self, block: &Block<'w>) -> Option<Arc<Schema>> {
        let (instance, models) = (self.context.instance, self.provider_models);
        let schema = instance.schema_of(block, models)?;
        let is_loaded = self.request.view == JsonView::Loadable && !self.request.as_written && !schema.is_guess;
        let Some(resource) = Resource::of(block).filter(|_| is_loaded && block.kind() == BlockKind::Resource) else {
            return Some(schema);
        };
        let sure = models.sure_schema(
            &resource.type_name,
            &instance.provider(&resource.provider_name()),
            DefaultsFor::Writing,
        );
        sure.or_else(|| Some(Schema { is_guess: true, ..Schema::clone(&schema) }.into()))
    }

    /// The names of the members that the module reads of a resource. `None` if it reads the resource as a whole.
    fn members_read(&self, block: &Block<'w>) -> Option<Vec<&'w str>> {
        let Some(resource) = Resource::of(block) else { return Some(Vec::new()) };
        let references = self.context.instance.module().references();
        let is_own = |it: &&SourceReference| block.layers().any(|layer| std::ptr::eq(layer.syntax, it.holder.block));
        let of_self = references.to(ReferenceTarget::Other("self")).iter().filter(is_own);
        let by_address = references.to(ReferenceTarget::Resource(resource.mode(), &resource.type_name, &resource.name));
        let mut names = Vec::new();
        for reference in by_address.iter().chain(of_self) {
            let (tree, (root, steps)) = (&*reference.holder.file.tree, reference.expr.as_reference()?);
            let in_address = match tree.slice(root.span) {
                "self" => 0,
                "data" | "ephemeral" | "resource" => 2,
                _ => 1,
            };
            let is_address = matches!(reference.holder.block_kind(), BlockKind::Moved | BlockKind::Import)
                || Argument::of(reference.holder.attribute_name()) == Some(Argument::DependsOn);
            match steps.iter().skip(in_address).find(|step| matches!(step, Step::Attr(_))) {
                Some(Step::Attr(name)) => names.push(tree.slice(*name)),
                _ if is_address => {}
                _ => return None,
            }
        }
        Some(names)
    }

    /// `None` if the block stays as it is written. In an override file, even a null or a default has an effect.
    pub fn shaper(&self, block: &Block) -> Option<Shaper<'static>> {
        let Request { view, as_written, always_masks, .. } = self.request;
        let is_override = self.only.is_some_and(|file| file.is_override() && file.id == block.file.id);
        let purpose = match view {
            JsonView::Loadable if (as_written || is_override) && !always_masks => return None,
            _ if as_written || is_override => ShapeFor::Typing,
            JsonView::Loadable => ShapeFor::Loading,
            JsonView::Expanded | JsonView::Value(_) => ShapeFor::Reading,
            JsonView::Compared => ShapeFor::Comparing,
        };
        // Without values for variables, it shows no more than the source does.
        let shows_inputs = self.request.given.is_some() && view != JsonView::Loadable;
        Some(Shaper::new(purpose, true, always_masks || shows_inputs || view == JsonView::Compared))
    }

    /// JSON syntax would read these blocks as the argument. That needs every member, and cannot hold a `dynamic` block.
    fn must_be_dynamic(&self, declared: &SchemaMember, blocks: &[Block]) -> bool {
        fn has_dynamic(block: &Block) -> bool {
            block.kind() == BlockKind::Dynamic || block.blocks().iter().any(has_dynamic)
        }
        self.request.view == JsonView::Loadable
            && declared.form == MemberForm::Either
            && blocks
                .iter()
                .any(|block| has_dynamic(block) || self.shaper(block).is_none_or(|it| it.purpose != ShapeFor::Loading))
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
            let declared = frame.declared.as_ref().and_then(|body| body.get(&**name));
            let is_made_dynamic = declared.is_some_and(|declared| self.must_be_dynamic(declared, blocks));
            // The `content` of a `dynamic` block has the body that the block around it was given.
            let inner = if schema.is_open { declared.and_then(|it| it.shape.body()) } else { frame.declared.as_ref() };
            let frame = &Frame { declared: inner.cloned(), ..frame.clone() };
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
