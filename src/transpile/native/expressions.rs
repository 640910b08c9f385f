//! Spells an expression on one line, or on several where it is long or holds an object.
//!
//! Lines are not indented here, but for those of a heredoc. The layout does that afterwards.

use super::strings;
use crate::schema::Position;
use crate::syntax::{BinaryOp, Expr, For, Kind, ObjectItem, Span, TokenKind, Tree, object_key};

const LINE_WIDTH: usize = 100;

/// Where an expression stands.
#[derive(Clone, Copy)]
pub(super) struct Place {
    /// How far its line is indented.
    pub depth: usize,
    /// The width of what stands before it on that line.
    taken: usize,
    /// Whether a line end follows it directly, as a heredoc demands.
    pub ends_line: bool,
    pub allows_calls: bool,
}

impl Place {
    pub fn of_argument(name: &str, depth: usize, position: Position) -> Self {
        let (taken, allows_calls) = (name.len() + " = ".len(), position == Position::Expression);
        Self { depth, taken, ends_line: position != Position::Bare, allows_calls }
    }

    /// A line of its own inside brackets, after `before`.
    fn inner_line(self, before: &str) -> Self {
        Self { depth: self.depth + 1, taken: before.len(), ends_line: false, ..self }
    }

    fn after(self, before: &str) -> Self {
        Self { taken: self.taken + before.len(), ends_line: false, ..self }
    }

    fn has_room_for(self, text: &str) -> bool {
        !text.contains('\n') && 2 * self.depth + self.taken + text.chars().count() <= LINE_WIDTH
    }
}

pub(super) fn spell(tree: &Tree, expr: &Expr, place: Place) -> String {
    let expr = without_quotes(tree, expr);
    if let Some(heredoc) = strings::heredoc(tree, expr, place) {
        return heredoc;
    }
    let line = one_line(tree, expr);
    if place.has_room_for(&line) && !holds_an_object(tree, expr) {
        return line;
    }
    let each_on_a_line =
        |all: &[Expr]| Vec::from_iter(all.iter().map(|inner| spell(tree, inner, place.inner_line("")))).join(",\n");
    match &expr.kind {
        Kind::Object(items) if !items.is_empty() => object(tree, items, place),
        Kind::Tuple(elements) if !elements.is_empty() => format!("[\n{},\n]", each_on_a_line(elements)),
        Kind::Call(call) if !call.args.is_empty() => {
            let (name, dots) = (tree.function_name(call), if call.expands { "..." } else { "" });
            let (others, last) = call.args.split_at(call.args.len() - 1);
            let others_spelled: String = others.iter().map(|it| one_line(tree, it) + ", ").collect();
            let start = format!("{name}({others_spelled}");
            let opens_bracket = holds_an_object(tree, &last[0])
                || matches!(without_quotes(tree, &last[0]).kind, Kind::Tuple(_) | Kind::For(_));
            if opens_bracket && place.has_room_for(&start) && !others.iter().any(|it| holds_an_object(tree, it)) {
                format!("{start}{}{dots})", spell(tree, &last[0], place.after(&start)))
            } else {
                format!("{name}(\n{}{}\n)", each_on_a_line(&call.args), if call.expands { dots } else { "," })
            }
        }
        Kind::For(looped) => for_expression(tree, looped, place),
        Kind::Conditional(parts) => {
            let [condition, then, otherwise] = parts.each_ref().map(|it| operand(tree, it, place.inner_line("? ")));
            format!("(\n{condition}\n? {then}\n: {otherwise}\n)")
        }
        Kind::Binary(first, rest) => operation(tree, first, rest, place.inner_line("&& ")),
        Kind::Parens(inner) => spell(tree, inner, place),
        Kind::Traversal(..) | Kind::Unary(..) if line.contains('\n') => format!("({line})"),
        _ => line,
    }
}

/// The `x` of `"${x}"`. Code with a comment or a heredoc in it stays as it is written.
pub(super) fn without_quotes<'e>(tree: &Tree, expr: &'e Expr) -> &'e Expr {
    let Kind::Template(template) = &expr.kind else { return expr };
    let is_special = |kind: TokenKind| kind.is_comment() || kind == TokenKind::OpenHeredoc;
    match template.sole_interpolation() {
        Some(inner) if !tree.tokens_in(expr.span).iter().any(|it| is_special(it.kind)) => without_quotes(tree, inner),
        _ => expr,
    }
}

/// It has line ends only where the code had them.
fn one_line(tree: &Tree, expr: &Expr) -> String {
    let expr = without_quotes(tree, expr);
    match &expr.kind {
        Kind::String | Kind::Template(_) => strings::quoted(tree, expr),
        Kind::Tuple(elements) => {
            format!("[{}]", Vec::from_iter(elements.iter().map(|it| element(tree, it))).join(", "))
        }
        Kind::Object(items) if items.is_empty() => "{}".into(),
        Kind::Object(items) => {
            let items = items.iter().map(|item| format!("{} = {}", key(tree, item), one_line(tree, &item.value)));
            format!("{{ {} }}", Vec::from_iter(items).join(", "))
        }
        _ => {
            let (mut text, mut copied) = (String::new(), expr.span.start as usize);
            let has_operands = !matches!(expr.kind, Kind::Call(_) | Kind::Parens(_) | Kind::For(_));
            expr.each_child(&mut |child| {
                text.push_str(tree.slice(Span::new(copied, child.span.start as usize)));
                let spelled = one_line(tree, child);
                text.push_str(&if has_operands && lost_its_bounds(tree, child) {
                    format!("({spelled})")
                } else {
                    spelled
                });
                copied = child.span.end as usize;
            });
            text + tree.slice(Span::new(copied, expr.span.end as usize))
        }
    }
}

/// `[for]` would start a loop.
fn element(tree: &Tree, expr: &Expr) -> String {
    let inner = without_quotes(tree, expr);
    let is_keyword = inner.as_reference().is_some_and(|(root, _)| tree.slice(root.span) == "for");
    if is_keyword { format!("({})", one_line(tree, expr)) } else { one_line(tree, expr) }
}

/// Whether only its quotes kept the operators and steps around it off its parts.
fn lost_its_bounds(tree: &Tree, expr: &Expr) -> bool {
    let inner = without_quotes(tree, expr);
    let is_loose = match &inner.kind {
        Kind::Traversal(_, steps) => steps.iter().any(|it| it.is_splat()),
        kind => matches!(kind, Kind::Unary(..) | Kind::Binary(..) | Kind::Conditional(_) | Kind::Number),
    };
    is_loose && inner.span != expr.span
}

/// A line starts at each of the operators that bind least.
fn operation(tree: &Tree, first: &Expr, rest: &[(BinaryOp, Expr)], place: Place) -> String {
    let least = rest.iter().map(|(operator, _)| operator.precedence()).min();
    let mut text = operand(tree, first, place);
    for (operator, next) in rest {
        text.push(if Some(operator.precedence()) == least { '\n' } else { ' ' });
        text.extend([operator.symbol(), " ", &operand(tree, next, place)]);
    }
    format!("(\n{text}\n)")
}

fn operand(tree: &Tree, expr: &Expr, place: Place) -> String {
    let line = one_line(tree, expr);
    let needs_parentheses = lost_its_bounds(tree, expr) || matches!(without_quotes(tree, expr).kind, Kind::Parens(_));
    if place.has_room_for(&line) && !holds_an_object(tree, expr) {
        return if lost_its_bounds(tree, expr) { format!("({line})") } else { line };
    }
    let spelled = spell(tree, expr, place);
    // An operation on several lines brings its own.
    let has_them = matches!(expr.unwrapped().kind, Kind::Binary(..) | Kind::Conditional(_)) && spelled.contains('\n');
    if needs_parentheses && !has_them { format!("({spelled})") } else { spelled }
}

/// Whether it is an object with members, or a list or a call with one in it.
fn holds_an_object(tree: &Tree, expr: &Expr) -> bool {
    match &without_quotes(tree, expr).kind {
        Kind::Object(items) => !items.is_empty(),
        Kind::Tuple(elements) => elements.iter().any(|it| holds_an_object(tree, it)),
        Kind::Call(call) => call.args.iter().any(|it| holds_an_object(tree, it)),
        _ => false,
    }
}

fn object(tree: &Tree, items: &[ObjectItem], place: Place) -> String {
    let mut text = "{\n".to_owned();
    for item in items {
        let before = key(tree, item) + " = ";
        let value = spell(tree, &item.value, Place { ends_line: true, ..place.inner_line(&before) });
        text.extend([&before, &value, "\n"]);
    }
    text + "}"
}

fn key(tree: &Tree, item: &ObjectItem) -> String {
    let inner = without_quotes(tree, &item.key);
    match &inner.kind {
        Kind::String => object_key(&tree.unquoted(inner.span)),
        Kind::Template(_) => one_line(tree, inner),
        _ if inner.span == item.key.span => one_line(tree, inner),
        _ => format!("({})", one_line(tree, inner)),
    }
}

fn for_expression(tree: &Tree, looped: &For, place: Place) -> String {
    let names = looped.head.key_name.into_iter().chain([looped.head.value_name]).map(|name| tree.slice(name));
    let start = format!("for {} in ", Vec::from_iter(names).join(", "));
    let collection = spell(tree, &looped.head.collection, place.inner_line(&start));
    let key = looped.key.as_ref().map_or(String::new(), |key| one_line(tree, key) + " => ");
    let value = spell(tree, &looped.value, place.inner_line(&key));
    let condition = looped.condition.as_ref().map(|it| format!("if {}\n", spell(tree, it, place.inner_line("if "))));
    let ((open, close), dots) =
        (if key.is_empty() { ('[', ']') } else { ('{', '}') }, if looped.grouped { "..." } else { "" });
    format!("{open}\n{start}{collection} :\n{key}{value}{dots}\n{}{close}", condition.unwrap_or_default())
}
