//! Tells blocks from arguments, and puts them in the order in which people write them.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use super::documents;
use super::expressions::{Place, spell};
use crate::module::{Block, File, JSON_COMMENT};
use crate::schema::{
    Argument, BlockKind, LanguageSchema, MemberForm, Position, Schema, SchemaMember, Shape, is_stored,
};
use crate::syntax::{BlockSyntax, Expr, Item, Kind, Span, Tree, is_identifier, quote};

/// The blocks that backends have. No table describes those.
const BACKEND_BLOCKS: [&str; 2] = ["workspaces", "exec"];

/// One argument, or one block with its labels.
enum Member<'w> {
    Argument(Cow<'w, str>, &'w Expr),
    Block(Cow<'w, str>, Vec<Cow<'w, str>>, Content<'w>),
}

/// The body of a block, which the tree may have as an object.
#[derive(Clone, Copy)]
enum Content<'w> {
    Block(&'w BlockSyntax),
    Object(&'w Expr),
}

/// What is known of one body.
#[derive(Clone)]
struct Context<'a> {
    file: &'a File,
    language: &'static LanguageSchema,
    declared: Option<&'a Shape>,
    /// The type that a note about this body names. `None` where no provider has a say.
    owner: Option<&'a str>,
    /// The names of the blocks between the top-level block and this body, each with a dot after it.
    path: String,
    /// Whether the body stands for an object, in which a member that is left out is null.
    drops_nulls: bool,
    depth: usize,
}

#[derive(Default)]
pub(super) struct BodyWriter {
    /// For each type: what was taken for a block, and what for an argument.
    assumed: BTreeMap<String, [BTreeSet<String>; 2]>,
}

impl BodyWriter {
    pub fn top_level(&mut self, block: &Block, schema: Option<&Schema>) -> String {
        let is_of_provider =
            block.kind().is_resource() || matches!(block.kind(), BlockKind::Provider | BlockKind::Action);
        let owner = block.label(0).filter(|_| is_of_provider);
        let outside = Context::new(block.file, LanguageSchema::CONFIGURATION);
        let outside = Context { declared: schema.map(|it| &it.shape), owner: owner.as_deref(), ..outside };
        let labels = Vec::from_iter(block.syntax.labels.iter().map(|label| block.file.tree.unquoted(*label)));
        self.block(block.name(), &labels, Content::Block(block.syntax), &outside)
    }

    pub fn variable_file(&mut self, file: &File) -> String {
        let members = file.attributes().map(|it| Member::Argument(it.name().into(), it.expr())).collect();
        self.body(members, BlockKind::Other, &Context::new(file, LanguageSchema::VARIABLE_FILE))
    }

    pub fn notes(self) -> Vec<String> {
        let mut notes = Vec::new();
        for (owner, assumed) in self.assumed {
            let mut parts = Vec::new();
            for (names, form) in assumed.iter().zip(["a block", "an argument"]).filter(|it| !it.0.is_empty()) {
                let names = Vec::from_iter(names.iter().map(|name| format!("`{name}`")));
                parts.push(format!("{} as {form}", names.join(", ")));
            }
            notes.push(format!("{owner}: assumed {}", parts.join(" and ")));
        }
        if !notes.is_empty() {
            notes.push("no schema settles these; after `terraform init`, `--schema DIR` asks the providers".into());
        }
        notes
    }

    fn block(&mut self, name: &str, labels: &[Cow<str>], content: Content, outside: &Context) -> String {
        let inside = outside.inside(name, labels);
        let members = self.members(content, &inside);
        let kind = if outside.language.block(name).is_some() { BlockKind::of(name) } else { BlockKind::Other };
        let body = comment_lines(outside.file.json_comments(Some(content.span()))) + &self.body(members, kind, &inside);
        let labels: String = labels.iter().map(|label| format!(" {}", quote(label))).collect();
        format!("{name}{labels} {{{}{body}}}\n", if body.is_empty() { "" } else { "\n" })
    }

    fn body(&mut self, mut members: Vec<Member>, kind: BlockKind, context: &Context) -> String {
        members.sort_by_key(|member| member.rank(kind));
        let (mut text, mut before) = (String::new(), None);
        for member in &members {
            let written = match member {
                Member::Argument(name, value) => format!("{name} = {}\n", context.value(name, value)),
                Member::Block(name, labels, content) => self.block(name, labels, *content, context),
            };
            let stands_apart = matches!(member, Member::Block(..)) || written.trim_end().contains('\n');
            let group = member.rank(kind).0;
            if before.is_some_and(|(was_apart, last_group)| was_apart || stands_apart || last_group != group) {
                text.push('\n');
            }
            text.push_str(&written);
            before = Some((stands_apart, group));
        }
        text
    }

    fn members<'w>(&mut self, content: Content<'w>, context: &Context<'w>) -> Vec<Member<'w>> {
        let (tree, mut members) = (&*context.file.tree, Vec::new());
        match content {
            Content::Object(object) => {
                for (name, value) in named_items(tree, object).unwrap_or_default() {
                    members.extend(self.argument_or_blocks(name, value, context));
                }
            }
            Content::Block(block) => {
                for item in &block.body.items {
                    match item {
                        Item::Attribute(it) => {
                            members.extend(self.argument_or_blocks(tree.slice(it.name).into(), &it.value, context));
                        }
                        Item::Block(inner) => {
                            let labels = inner.labels.iter().map(|label| tree.unquoted(*label)).collect();
                            members.push(Member::Block(tree.slice(inner.name).into(), labels, Content::Block(inner)));
                        }
                    }
                }
            }
        }
        members
    }

    fn argument_or_blocks<'w>(
        &mut self,
        name: Cow<'w, str>,
        value: &'w Expr,
        context: &Context<'w>,
    ) -> Vec<Member<'w>> {
        let (tree, declared) = (&*context.file.tree, context.member(&name));
        if context.drops_nulls && matches!(value.kind, Kind::Null) {
            return Vec::new();
        }
        let is_labelled = declared.is_some_and(|it| it.is_block() && matches!(it.shape, Shape::Map(_)));
        let bodies = if is_labelled { labelled_bodies(tree, value) } else { bodies(tree, value) };
        match bodies {
            Some(bodies) if self.is_block(&name, value, bodies.len(), context) => {
                let block = |(labels, body)| Member::Block(name.clone(), labels, Content::Object(body));
                bodies.into_iter().map(block).collect()
            }
            _ => vec![Member::Argument(name, value)],
        }
    }

    /// Whether a value that could stand for `count` blocks does.
    fn is_block(&mut self, name: &str, value: &Expr, count: usize, context: &Context) -> bool {
        let is_meta_argument = context.depth == 1 && !is_stored(name) && name != BlockKind::Timeouts.name();
        if !context.language.is_open || is_meta_argument {
            return false;
        }
        let Some(owner) = context.owner else {
            return context.language.position(name) == Position::Early && BACKEND_BLOCKS.contains(&name);
        };
        let is_list = matches!(value.kind, Kind::Tuple(_));
        let is_block = match context.member(name).map(|member| member.form) {
            Some(MemberForm::Block) => return true,
            Some(MemberForm::Argument) => return false,
            // An empty list says that there are none, and no block says nothing.
            Some(MemberForm::Either) => return is_list && count > 0,
            // Where a list of blocks has become one object, a list is for the older major.
            Some(MemberForm::Disputed { is_block_now }) => {
                is_block_now || (is_list && context.member(name).is_some_and(|it| matches!(it.shape, Shape::Any)))
            }
            None if matches!(value.kind, Kind::Null) => return false,
            None => count > 0 && (is_list || name == BlockKind::Timeouts.name()),
        };
        let assumed = self.assumed.entry(owner.to_owned()).or_default();
        assumed[usize::from(!is_block)].insert(format!("{}{name}", context.path));
        is_block
    }
}

impl<'a> Context<'a> {
    fn new(file: &'a File, language: &'static LanguageSchema) -> Self {
        Self { file, language, declared: None, owner: None, path: String::new(), drops_nulls: false, depth: 0 }
    }

    fn member(&self, name: &str) -> Option<&'a SchemaMember> {
        self.declared.filter(|_| self.language.is_open)?.body()?.get(name)
    }

    /// What holds in a block of this body.
    fn inside(&self, name: &str, labels: &[Cow<str>]) -> Self {
        let known = self.language.block(name);
        let language = known.map_or(self.language.foreign(), |known| known.body);
        let inside = Self { language, depth: self.depth + 1, drops_nulls: false, ..self.clone() };
        let of_provider = match (known.map(|_| BlockKind::of(name)), labels) {
            (None, _) => name,
            (Some(BlockKind::Dynamic), [generated]) => generated,
            (Some(BlockKind::Provisioner), _) => return Self { declared: None, owner: None, ..inside },
            // Such as `content`, whose body is that of the block around it.
            (Some(_), _) => return inside,
        };
        let member = self.member(of_provider);
        Self {
            declared: member.map(|member| &member.shape),
            path: format!("{}{of_provider}.", self.path),
            drops_nulls: known.is_none() && member.is_some_and(|member| member.form == MemberForm::Either),
            ..inside
        }
    }

    fn value(&self, name: &str, value: &Expr) -> String {
        let (tree, position) = (&*self.file.tree, self.language.position(name));
        let place = Place::of_argument(name, self.depth, position);
        let ignores_layout = self.member(name).is_some_and(|member| member.ignores_layout);
        let document =
            documents::as_call(tree, value, ignores_layout, place).filter(|_| position == Position::Expression);
        document.unwrap_or_else(|| spell(tree, value, place))
    }
}

impl Content<'_> {
    fn span(self) -> Span {
        match self {
            Self::Block(block) => block.span(),
            Self::Object(object) => object.span,
        }
    }
}

impl Member<'_> {
    /// Its group in a block of this kind, and its place in the group. A blank line parts the groups.
    fn rank(&self, kind: BlockKind) -> (usize, usize) {
        let has_meta_arguments = kind.is_resource() || kind == BlockKind::Module;
        let (leading, are_a_group): (&[&str], bool) = match kind {
            BlockKind::Module => (&["source", "version", "count", "for_each", "providers"], true),
            BlockKind::Provider => (&["alias"], false),
            BlockKind::Variable => (&["description", "type", "default"], false),
            BlockKind::Output => (&["description", "value"], false),
            BlockKind::Moved => (&["from"], false),
            BlockKind::Import => (&["for_each", "to"], false),
            _ if has_meta_arguments => (&["count", "for_each", "provider"], true),
            _ => (&[], false),
        };
        match self {
            Member::Argument(name, _) => match leading.iter().position(|first| first == name) {
                Some(position) => (usize::from(!are_a_group), position),
                None if has_meta_arguments && Argument::of(name) == Some(Argument::DependsOn) => (4, 0),
                None => (1, leading.len()),
            },
            Member::Block(name, ..) if has_meta_arguments && BlockKind::of(name) == BlockKind::Lifecycle => (3, 0),
            Member::Block(..) => (2, 0),
        }
    }
}

pub(super) fn comment_lines(comments: Vec<String>) -> String {
    let lines = comments.iter().flat_map(|comment| comment.trim_end().lines()).flat_map(|line| line.split('\r'));
    lines.map(|line| format!("{}\n", format!("# {line}").trim_end())).collect()
}

/// The labels of each block, and the object that is its body.
type Bodies<'w> = Vec<(Vec<Cow<'w, str>>, &'w Expr)>;

/// The blocks that a value could stand for. `None` if it can only be an argument.
fn bodies<'w>(tree: &'w Tree, value: &'w Expr) -> Option<Bodies<'w>> {
    let objects = match &value.kind {
        Kind::Null => &[],
        Kind::Tuple(elements) => &elements[..],
        _ => std::slice::from_ref(value),
    };
    objects.iter().map(|object| named_items(tree, object).map(|_| (Vec::new(), object))).collect()
}

fn labelled_bodies<'w>(tree: &'w Tree, value: &'w Expr) -> Option<Bodies<'w>> {
    let mut all = Vec::new();
    match &value.kind {
        Kind::Null => {}
        Kind::Tuple(elements) => {
            for element in elements {
                all.extend(labelled_bodies(tree, element)?);
            }
        }
        Kind::Object(items) => {
            for item in items {
                let label = tree.literal_key(&item.key)?;
                all.extend(bodies(tree, &item.value)?.into_iter().map(|(_, body)| (vec![label.clone()], body)));
            }
        }
        _ => return None,
    }
    Some(all)
}

/// The members of an object but for its comments, if each has a name that an argument can have.
fn named_items<'w>(tree: &'w Tree, object: &'w Expr) -> Option<Vec<(Cow<'w, str>, &'w Expr)>> {
    let Kind::Object(items) = &object.kind else { return None };
    let mut named = Vec::new();
    for item in items {
        match tree.literal_key(&item.key)? {
            name if name == JSON_COMMENT => {}
            name if is_identifier(&name) => named.push((name, &item.value)),
            _ => return None,
        }
    }
    Some(named)
}
