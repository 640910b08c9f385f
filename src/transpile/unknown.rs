//! Values as plain data, in which an unknown value is its canonical expression and a digest of all that it reads.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use crate::eval::{
    Data, Evaluator, FilePath, Form, Host, Origin, Piece, Plain, ReadAs, Recipe, Scope, UnknownValue, Value,
    document_of, is_file_reader,
};
use crate::module::{Deployment, Mention, ModuleInstance, walk_mentions};
use crate::print::Locals;
use crate::print::{Folding, PrintContext, PrintOptions, PrintPlace, Printer};
use crate::schema::BlockKind;
use crate::syntax::{Expr, Item};

pub(super) struct Describer<'d, 'w> {
    deployment: &'d Deployment<'w>,
    /// Shared locals would otherwise be described once for each way that leads to them. The scope is kept alive here,
    /// so that no other gets its identity.
    known: HashMap<(Origin, [usize; 3]), (Scope, Plain)>,
    texts: HashMap<Origin, String>,
}

impl<'d, 'w> Describer<'d, 'w> {
    pub fn new(deployment: &'d Deployment<'w>) -> Self {
        Self { deployment, known: HashMap::new(), texts: HashMap::new() }
    }

    pub fn describe(&mut self, value: &Value) -> Plain {
        Plain::of(value, &mut |unknown| self.unknown(unknown))
    }

    fn unknown(&mut self, value: &Value) -> Plain {
        let Data::Unknown(scope) = &value.data else { return Plain::outline(value) };
        if matches!(value.recipe.as_deref(), Some(Recipe::Fails)) {
            return Plain::Fails;
        }
        if let Some(named) = value.name() {
            return Plain::Unknown(Arc::new(UnknownValue { text: named.text.clone(), ..UnknownValue::default() }));
        }
        // A string inside JSON text has the origin of that text, but no scope of its own to tell its instances apart.
        let key = value.origin.filter(|origin| origin.form == Form::Expr).map(|origin| (origin, scope.identity()));
        if let Some((_, known)) = key.and_then(|key| self.known.get(&key)) {
            return known.clone();
        }
        let instance = self.deployment.instance(scope.instance());
        let described = instance.budget().within(|| self.by_recipe(instance, value, scope));
        let described = described.unwrap_or_else(|| Plain::Unknown(Arc::default()));
        self.known.extend(key.map(|key| (key, (scope.clone(), described.clone()))));
        described
    }

    fn by_recipe(&mut self, instance: ModuleInstance<'d, 'w>, value: &Value, scope: &Scope) -> Plain {
        // A provider may read the file or folder that a path names, as `source_dir` does.
        if let Some(path @ FilePath::InModule(_)) =
            FilePath::of(value).filter(|_| value.slot.is_some_and(|slot| self.is_argument(slot)))
        {
            instance.note_opaque_read(Some(&path));
        }
        if let Some(document) = document_of(value, &instance).filter(|document| document.members().next().is_some()) {
            return Plain::Document(self.describe(&document).into());
        }
        let expr = value
            .origin
            .filter(|it| it.form == Form::Expr)
            .and_then(|it| Some((it, instance.tree(it.file).expr_at(it.span)?)));
        let read_by_expr =
            || expr.map(|(origin, expr)| Evaluator::new(&instance, origin.file).values_read(expr, scope));
        let (options, reads) = match value.recipe.as_deref() {
            Some(Recipe::Choice { options, selectors }) => (&options[..], selectors.clone()),
            Some(Recipe::Spliced(hole) | Recipe::Encoded(hole)) => (&[][..], vec![hole.clone()]),
            // The pieces show what a template file holds. Only a directive can read more than its piece shows.
            Some(Recipe::Pieces(pieces)) => {
                let mut reads: Vec<Value> = pieces.iter().map(Piece::to_value).collect();
                if reads.iter().any(|piece| piece.is_unknown() && piece.origin.is_none()) {
                    reads.extend(read_by_expr().unwrap_or_default());
                }
                (&[][..], reads)
            }
            _ => (&[][..], [read_by_expr().unwrap_or_default(), self.files_read(instance, expr, scope)].concat()),
        };
        let text = expr.map(|(origin, expr)| self.text(instance, origin, expr)).unwrap_or_default();
        let options = options.iter().map(|option| self.describe(option)).collect();
        Plain::Unknown(Arc::new(UnknownValue { text, reads: self.digest(instance, &reads), options }))
    }

    /// Whether a slot is the value of an attribute outside `locals`, and so may reach a provider as it is.
    fn is_argument(&self, slot: Origin) -> bool {
        let tree = &self.deployment.workspace.file(slot.file).tree;
        let mut items = tree.items_around(slot.span);
        matches!(items.next(), Some(Item::Block(block)) if BlockKind::of(tree.slice(block.name)) != BlockKind::Locals)
            && matches!(items.last(), Some(Item::Attribute(attribute)) if attribute.value.span == slot.span)
    }

    /// The texts that `file` and `templatefile` give inside an expression, since no reference leads to them.
    fn files_read(&self, instance: ModuleInstance, expr: Option<(Origin, &Expr)>, scope: &Scope) -> Vec<Value> {
        let Some((origin, expr)) = expr else { return Vec::new() };
        let (evaluator, mut texts) = (Evaluator::new(&instance, origin.file), Vec::new());
        walk_mentions(evaluator.tree(), expr, &mut |mention| {
            if let Mention::Call(call) = mention
                && is_file_reader(&evaluator.tree().builtin_name(call))
                && let Some(file) =
                    evaluator.path_given_to(call, scope).and_then(|path| instance.open(&path, ReadAs::Text))
            {
                texts.push(Value::string(instance.tree(file).text()));
            }
        });
        texts
    }

    fn text(&mut self, instance: ModuleInstance, origin: Origin, expr: &Expr) -> String {
        let print = || {
            let context = PrintContext {
                instance,
                locals: Locals::default(),
                keeps_types: true,
                resolves: false,
                is_for_reading: true,
            };
            let place = PrintPlace {
                file: origin.file,
                scope: &Scope::default(),
                options: PrintOptions::new(Folding::Nothing),
            };
            let term = Printer::new(&context).term(expr, place);
            term.map_or_else(|| instance.tree(origin.file).slice(origin.span).into(), |term| term.native())
        };
        self.texts.entry(origin).or_insert_with(print).clone()
    }

    pub fn digest(&mut self, instance: ModuleInstance, values: &[Value]) -> u64 {
        let mut hasher = DefaultHasher::new();
        for value in values.iter().take_while(|value| instance.budget().spend(value.bulk())) {
            self.describe(value).hash(&mut hasher);
        }
        hasher.finish()
    }
}
