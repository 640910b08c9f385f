//! The nodes of a tree. They hold spans and no text.

use super::Span;

#[derive(Debug, Default)]
pub struct Body {
    pub items: Vec<Item>,
}

#[derive(Debug)]
pub enum Item {
    Attribute(AttributeSyntax),
    Block(BlockSyntax),
}

#[derive(Debug)]
pub struct AttributeSyntax {
    pub name: Span,
    pub value: Expr,
}

#[derive(Debug)]
pub struct BlockSyntax {
    /// The block's type, such as `resource`.
    pub name: Span,
    /// The labels, which are bare names or quoted ones with their quotes.
    pub labels: Box<[Span]>,
    /// The span from `{` to `}`.
    pub braces: Span,
    pub body: Body,
}

#[derive(Debug)]
pub struct Expr {
    pub kind: Kind,
    pub span: Span,
}

#[derive(Debug)]
pub enum Kind {
    Null,
    Bool(bool),
    Number,
    /// A quoted string with no interpolation or directive.
    String,
    Template(Box<Template>),
    Variable,
    Traversal(Box<Expr>, Box<[Step]>),
    Call(Box<Call>),
    Tuple(Box<[Expr]>),
    Object(Box<[ObjectItem]>),
    For(Box<For>),
    Unary(UnaryOp, Box<Expr>),
    /// A chain of operations, which apply from left to right. It is flat, so that a long chain is not a deep tree.
    Binary(Box<Expr>, Box<[(BinaryOp, Expr)]>),
    /// A condition, the value if it is true, and the value if it is false.
    Conditional(Box<[Expr; 3]>),
    Parens(Box<Expr>),
}

#[derive(Debug)]
pub enum Step {
    /// A step such as `.name`. The span is the name's.
    Attr(Span),
    Index(Box<Expr>),
    /// A step such as `.0`. The span is the number's.
    LegacyIndex(Span),
    /// The step `.*`, which maps the `Attr` and `LegacyIndex` steps that directly follow.
    AttrSplat,
    /// The step `[*]`, which maps all the steps that follow.
    FullSplat,
}

#[derive(Debug)]
pub struct Call {
    /// The function's name with any namespace, and whatever blanks and comments lie inside it.
    pub name: Span,
    pub args: Box<[Expr]>,
    /// Whether `...` follows the last argument.
    pub expands: bool,
}

#[derive(Debug)]
pub struct ObjectItem {
    /// The key. A bare `Variable`, `Null` or `Bool` here stands for its own name.
    pub key: Expr,
    pub value: Expr,
}

/// The head of a loop: `for key, value in collection`.
#[derive(Debug)]
pub struct Loop {
    pub key_name: Option<Span>,
    pub value_name: Span,
    pub collection: Expr,
}

#[derive(Debug)]
pub struct For {
    pub head: Loop,
    /// The key of each element. It is present when the result is an object.
    pub key: Option<Expr>,
    pub value: Expr,
    pub grouped: bool,
    pub condition: Option<Expr>,
}

#[derive(Debug)]
pub struct Template {
    /// Whether backslashes escape; they do not in a heredoc or a template file.
    pub quoted: bool,
    pub parts: Box<[TemplatePart]>,
}

#[derive(Debug)]
pub enum TemplatePart {
    /// What is left of the text after strip markers and `<<-` took their share; may be empty.
    Text(Span),
    /// An interpolation. The span runs from `${` to `}`.
    Interpolation(Span, Expr),
    If {
        condition: Box<Expr>,
        then: Box<[TemplatePart]>,
        otherwise: Box<[TemplatePart]>,
    },
    For {
        head: Box<Loop>,
        body: Box<[TemplatePart]>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnaryOp {
    Negate,
    Not,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BinaryOp {
    Or,
    And,
    Equal,
    NotEqual,
    Less,
    LessEqual,
    Greater,
    GreaterEqual,
    Add,
    Subtract,
    Multiply,
    Divide,
    Modulo,
}

impl Step {
    pub fn is_splat(&self) -> bool {
        matches!(self, Self::AttrSplat | Self::FullSplat)
    }
}

impl BinaryOp {
    /// Returns the operator's precedence. A higher one binds tighter.
    pub fn precedence(self) -> u8 {
        use BinaryOp::*;
        match self {
            Or => 1,
            And => 2,
            Equal | NotEqual => 3,
            Less | LessEqual | Greater | GreaterEqual => 4,
            Add | Subtract => 5,
            Multiply | Divide | Modulo => 6,
        }
    }

    pub fn symbol(self) -> &'static str {
        use BinaryOp::*;
        match self {
            Or => "||",
            And => "&&",
            Equal => "==",
            NotEqual => "!=",
            Less => "<",
            LessEqual => "<=",
            Greater => ">",
            GreaterEqual => ">=",
            Add => "+",
            Subtract => "-",
            Multiply => "*",
            Divide => "/",
            Modulo => "%",
        }
    }
}

impl Body {
    pub fn attributes(&self) -> impl Iterator<Item = &AttributeSyntax> {
        self.items.iter().filter_map(|item| match item {
            Item::Attribute(attribute) => Some(attribute),
            Item::Block(_) => None,
        })
    }

    pub fn blocks(&self) -> impl Iterator<Item = &BlockSyntax> {
        self.items.iter().filter_map(|item| match item {
            Item::Block(block) => Some(block),
            Item::Attribute(_) => None,
        })
    }

    /// The item of this body in which `span` lies.
    pub fn item_around(&self, span: Span) -> Option<&Item> {
        around(&self.items, span, Item::span)
    }
}

impl Item {
    pub fn span(&self) -> Span {
        match self {
            Item::Attribute(attribute) => attribute.span(),
            Item::Block(block) => block.span(),
        }
    }
}

impl AttributeSyntax {
    pub fn span(&self) -> Span {
        self.name.to(self.value.span)
    }
}

impl BlockSyntax {
    pub fn span(&self) -> Span {
        self.name.to(self.braces)
    }
}

impl ObjectItem {
    pub fn span(&self) -> Span {
        self.key.span.to(self.value.span)
    }
}

impl Template {
    /// The `x` of `"${x}"`, which keeps its type instead of becoming a string.
    pub fn sole_interpolation(&self) -> Option<&Expr> {
        match &self.parts[..] {
            [TemplatePart::Interpolation(_, inner)] => Some(inner),
            _ => None,
        }
    }
}

impl Expr {
    /// Returns this expression without the parentheses and `"${ }"` around it.
    pub fn unwrapped(&self) -> &Expr {
        match &self.kind {
            Kind::Parens(inner) => inner.unwrapped(),
            Kind::Template(template) => template.sole_interpolation().map_or(self, Expr::unwrapped),
            _ => self,
        }
    }

    /// The name that a reference starts with, and its steps.
    pub fn as_reference(&self) -> Option<(&Expr, &[Step])> {
        let (base, steps) = match &self.kind {
            Kind::Traversal(base, steps) => (&**base, &steps[..]),
            _ => (self, &[][..]),
        };
        matches!(base.kind, Kind::Variable).then_some((base, steps))
    }

    /// Whether this is a heredoc, whose closing marker must stay alone on its line.
    pub fn is_heredoc(&self) -> bool {
        matches!(&self.kind, Kind::Template(template) if !template.quoted)
    }

    /// Calls `visit` on each direct sub-expression, in source order.
    pub fn each_child<'a>(&'a self, visit: &mut impl FnMut(&'a Expr)) {
        match &self.kind {
            Kind::Null | Kind::Bool(_) | Kind::Number | Kind::String | Kind::Variable => {}
            Kind::Template(template) => {
                for part in &template.parts {
                    part.each_expr(visit);
                }
            }
            Kind::Traversal(base, steps) => {
                visit(base);
                for step in steps {
                    if let Step::Index(key) = step {
                        visit(key);
                    }
                }
            }
            Kind::Call(call) => {
                for argument in &call.args {
                    visit(argument);
                }
            }
            Kind::Tuple(elements) => {
                for element in elements {
                    visit(element);
                }
            }
            Kind::Object(items) => {
                for item in items {
                    visit(&item.key);
                    visit(&item.value);
                }
            }
            Kind::For(looped) => {
                visit(&looped.head.collection);
                for inner in looped.key.iter().chain([&looped.value]).chain(&looped.condition) {
                    visit(inner);
                }
            }
            Kind::Unary(_, inner) | Kind::Parens(inner) => visit(inner),
            Kind::Binary(first, rest) => {
                visit(first);
                for (_, operand) in rest {
                    visit(operand);
                }
            }
            Kind::Conditional(parts) => {
                for part in parts.iter() {
                    visit(part);
                }
            }
        }
    }

    /// The direct sub-expression in which `span` lies.
    pub fn child_around(&self, span: Span) -> Option<&Expr> {
        match &self.kind {
            Kind::Tuple(elements) => around(elements, span, |element| element.span),
            Kind::Object(items) => {
                let item = around(items, span, ObjectItem::span)?;
                [&item.key, &item.value].into_iter().find(|side| side.span.contains(span))
            }
            _ => {
                let mut found = None;
                self.each_child(&mut |child| found = found.or(child.span.contains(span).then_some(child)));
                found
            }
        }
    }
}

impl TemplatePart {
    /// Calls `visit` on each outermost expression in this part, in source order.
    pub fn each_expr<'a>(&'a self, visit: &mut impl FnMut(&'a Expr)) {
        match self {
            TemplatePart::Text(_) => {}
            TemplatePart::Interpolation(_, inner) => visit(inner),
            TemplatePart::If { condition, then, otherwise } => {
                visit(condition);
                for part in then.iter().chain(otherwise) {
                    part.each_expr(visit);
                }
            }
            TemplatePart::For { head, body } => {
                visit(&head.collection);
                for part in body {
                    part.each_expr(visit);
                }
            }
        }
    }
}

/// Finds the node in which `span` lies. The nodes must be in source order.
fn around<T>(nodes: &[T], span: Span, span_of: impl Fn(&T) -> Span) -> Option<&T> {
    let after = nodes.partition_point(|node| span_of(node).start <= span.start);
    nodes[..after].last().filter(|node| span_of(node).contains(span))
}
