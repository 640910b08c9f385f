//! Turns a change of a value into edits of the source that wrote it.

use super::Edit;
use crate::eval::{FileId, Form, Origin, PathStep, Spelling, Value, ValueChange, ValuePath, permutation};
use crate::module::{Deployment, Workspace};
use crate::packs::Wrap;
use crate::snapshot::SnapshotValue;
use crate::syntax::{Expr, Kind, Span, Token, TokenKind, Tree};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Splice {
    pub file: FileId,
    pub span: Span,
    pub text: String,
    /// See [`super::Edit::appends`].
    pub appends: bool,
}

/// One way to make a change. It is right only if every use of the value at `watched` wants that change.
#[derive(Clone, Debug)]
pub struct EditOption {
    pub splices: Vec<Splice>,
    pub watched: Origin,
    /// The part of the subject that the edit may change.
    pub reach: ValuePath,
    pub wrap: Option<Wrap>,
    /// Whether it edits an expression whose value other inputs can change, as opposed to a literal.
    pub rewrites: bool,
    /// Whether it puts a block under a condition, and leaves the block as it is.
    pub is_conditional: bool,
}

/// One step of a fix.
#[derive(Clone, Debug, Default)]
pub struct EditStep {
    /// One change, or the two of a key that is renamed.
    pub changes: Vec<StepChange>,
    /// The ways to make it, best first. Without any, the step cannot be taken.
    pub options: Vec<EditOption>,
}

/// A [`ValueChange`] as plain data. `None` stands for a key that is not there.
#[derive(Clone, Debug)]
pub struct StepChange {
    pub path: ValuePath,
    pub old: Option<SnapshotValue>,
    pub new: Option<SnapshotValue>,
}

impl StepChange {
    pub fn new(path: &ValuePath, old: Option<&Value>, new: Option<&Value>) -> Self {
        Self { path: path.clone(), old: old.map(SnapshotValue::outline), new: new.map(SnapshotValue::outline) }
    }
}

pub struct Editor<'a, 'w> {
    pub deployment: &'a Deployment<'w>,
    /// The value as the source gives it. The paths of changes start here.
    pub subject: &'a Value,
    /// The wraps that are known to be right for every value. No other is ever written.
    pub wraps: &'a [Wrap],
    pub reach: EditReach,
}

/// How far an edit may go beyond the literals that are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditReach {
    Values,
    /// It may also put a `merge` around a map, make a block `dynamic`, or add and remove elements. Such a fix needs review.
    Structure,
}

impl EditOption {
    pub fn new(watched: Origin, splices: Vec<Splice>) -> Self {
        Self { splices, watched, reach: ValuePath::default(), wrap: None, rewrites: false, is_conditional: false }
    }
}

impl Splice {
    pub fn new(file: FileId, span: Span, text: impl Into<String>) -> Self {
        Self { file, span, text: text.into(), appends: false }
    }

    pub(super) fn insert(file: FileId, at: u32, text: impl Into<String>) -> Self {
        Self::new(file, Span::empty(at), text)
    }

    pub(super) fn append(file: FileId, at: u32, text: impl Into<String>) -> Self {
        Self { appends: true, ..Self::insert(file, at, text) }
    }

    pub fn to_edit(&self, workspace: &Workspace) -> Edit {
        Edit {
            path: workspace.file(self.file).path.clone(),
            span: self.span,
            text: self.text.clone(),
            appends: self.appends,
        }
    }
}

impl Editor<'_, '_> {
    /// The steps for making all `changes`. Their `old` is the actual value, which a plan may know where the source does not.
    pub fn plan(&self, changes: &[ValueChange]) -> Vec<EditStep> {
        let step = |changes: &[&ValueChange], options| EditStep {
            changes: changes.iter().map(|it| StepChange::new(&it.path, it.old.as_ref(), it.new.as_ref())).collect(),
            options,
        };
        let (mut steps, mut removed, mut added) = (Vec::new(), Vec::new(), Vec::new());
        for change in changes {
            match (&change.old, &change.new) {
                (Some(old), Some(new)) => steps.push(step(&[change], self.replace(&change.path, old, new))),
                (Some(_), None) => removed.push(change),
                (None, _) => added.push(change),
            }
        }
        // A removed key and an added one in the same object become one rename. Pairs with equal values go first.
        for must_be_moved in [true, false] {
            removed.retain(|gone| {
                let is_moved = |come: &ValueChange| {
                    gone.old.as_ref().zip(come.new.as_ref()).is_some_and(|(old, new)| old.same_json(new))
                };
                let is_pair = |come: &&ValueChange| {
                    parent(&come.path) == parent(&gone.path) && (!must_be_moved || is_moved(come))
                };
                let pair = added.iter().position(is_pair).map(|position| added.remove(position));
                steps.extend(pair.map(|come| step(&[gone, come], Vec::from_iter(self.rename(gone, come)))));
                pair.is_none()
            });
        }
        let removing = |path| Vec::from_iter(self.remove(path).or_else(|| self.make_dynamic(path)));
        steps.extend(removed.iter().map(|change| step(&[change], removing(&change.path))));
        steps.extend(
            added
                .iter()
                .map(|change| step(&[change], self.add(change).into_iter().chain(self.merge(change)).collect())),
        );
        steps
    }

    pub(super) fn tree(&self, file: FileId) -> &Tree {
        &self.deployment.workspace.file(file).tree
    }

    pub(super) fn expr(&self, origin: Origin) -> Option<&Expr> {
        if origin.form == Form::Expr { self.tree(origin.file).expr_at(origin.span) } else { None }
    }

    pub(super) fn is_heredoc(&self, origin: Origin) -> bool {
        self.expr(origin).is_some_and(Expr::is_heredoc)
    }

    /// An option that edits at `origin`. Within a string or a file, only the whole of it can be watched.
    pub(super) fn option(&self, origin: Origin, reach: ValuePath, splices: Vec<Splice>) -> EditOption {
        let tree = self.tree(origin.file);
        let (watched, reach) = match origin.form {
            Form::Text(Spelling::Verbatim) => {
                (Origin { span: Span::new(0, tree.text().len()), ..origin }, ValuePath::default())
            }
            Form::Text(_) => {
                let strings =
                    tree.exprs_around(origin.span).filter(|expr| matches!(expr.kind, Kind::String | Kind::Template(_)));
                (
                    Origin::expr(origin.file, strings.last().map_or(origin.span, |string| string.span)),
                    ValuePath::default(),
                )
            }
            Form::Expr | Form::Block => (origin, reach),
        };
        EditOption { reach, ..EditOption::new(watched, splices) }
    }

    /// Whether `origin` spells its value out, with no reference, call or interpolation.
    pub(super) fn is_literal(&self, origin: Origin) -> bool {
        match origin.form {
            Form::Expr => self.expr(origin).is_some_and(is_literal),
            Form::Text(Spelling::Verbatim) => true,
            Form::Text(_) => {
                let is_sequence =
                    |token: &Token| matches!(token.kind, TokenKind::OpenInterpolation | TokenKind::OpenDirective);
                !self.tree(origin.file).tokens_in(origin.span).iter().any(is_sequence)
            }
            Form::Block => false,
        }
    }

    pub(super) fn replace(&self, path: &ValuePath, old: &Value, new: &Value) -> Vec<EditOption> {
        let Some(source) = path.find(self.subject) else { return Vec::new() };
        let mut options = Vec::from_iter(self.restructure(path, source, old, new));
        if options.is_empty() {
            options = self.respell(path, source, old, new);
            options.extend(self.wrap_elements(path, old, new));
        }
        let changes_shape = std::mem::discriminant(&old.data) != std::mem::discriminant(&new.data)
            || old.members().count() != new.members().count();
        // A branch or a constraint that is not known could convert it back or refuse it, which the proof cannot see.
        options.retain(|option| option.wrap.is_some() || !(changes_shape && source.is_typed));
        options
    }

    /// Reorders or resizes a list, or puts a value into one, moving the text that is there.
    fn restructure(&self, path: &ValuePath, source: &Value, old: &Value, new: &Value) -> Option<EditOption> {
        if let Some(order) = old.items().zip(new.items()).and_then(|(old, new)| permutation(old, new)) {
            return self.reorder(path, source, &order);
        }
        if let Some(resized) = old.items().zip(new.items()).and_then(|(old, new)| self.resize(path, source, old, new)) {
            return Some(resized);
        }
        let [only] = new.items()? else { return None };
        let at = source.slot.filter(|slot| slot.form == Form::Expr).or(source.origin)?;
        if !only.same_json(old) {
            return None;
        }
        let brackets = vec![Splice::insert(at.file, at.span.start, "["), Splice::insert(at.file, at.span.end, "]")];
        let rewrites = !self.is_literal(at);
        (!self.is_heredoc(at)).then(|| EditOption { rewrites, ..self.option(at, path.clone(), brackets) })
    }
}

fn is_literal(expr: &Expr) -> bool {
    match &expr.kind {
        Kind::Null | Kind::Bool(_) | Kind::Number | Kind::String => true,
        Kind::Template(template) => {
            template.parts.iter().all(|part| matches!(part, crate::syntax::TemplatePart::Text(_)))
        }
        Kind::Unary(_, inner) | Kind::Parens(inner) => is_literal(inner),
        Kind::Tuple(elements) => elements.iter().all(is_literal),
        Kind::Object(items) => items
            .iter()
            .all(|item| (matches!(item.key.kind, Kind::Variable) || is_literal(&item.key)) && is_literal(&item.value)),
        _ => false,
    }
}

pub(super) fn parent(path: &ValuePath) -> ValuePath {
    ValuePath(path.0[..path.0.len().saturating_sub(1)].to_vec())
}

pub(super) fn last_key(path: &ValuePath) -> Option<&str> {
    if let Some(PathStep::Key(key)) = path.0.last() { Some(key) } else { None }
}
