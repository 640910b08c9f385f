//! A host whose module is one file: each attribute is a local, and every other reference is unknown.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use elsa::FrozenVec;

use crate::eval::*;
use crate::syntax::{Expr, Source};

#[derive(Clone, Copy, Default)]
pub struct Setup<'a> {
    pub locals: &'a str,
    /// Paths and contents.
    pub files: &'a [(&'a str, &'a str)],
    pub is_for_deployment: bool,
    /// The source text of the places to watch.
    pub watched: &'a [&'a str],
}

pub struct TestHost<'a> {
    setup: Setup<'a>,
    trees: &'a FrozenVec<Box<Tree>>,
    locals: HashMap<&'a str, &'a Expr>,
    /// `None` while under evaluation.
    values: RefCell<HashMap<&'a str, Option<Evaluated>>>,
    budget: Budget,
}

impl Setup<'_> {
    /// Runs `test` on a stack of the size that the commands use.
    pub fn run<T: Send>(self, test: impl FnOnce(&TestHost) -> T + Send) -> T {
        let work = || {
            let trees = FrozenVec::new();
            let tree: &Tree = trees.push_get(Box::new(Tree::parse(self.locals).unwrap()));
            let locals = tree.body().attributes().map(|local| (tree.slice(local.name), &local.value)).collect();
            let (values, budget) = (RefCell::default(), Budget::default());
            test(&TestHost { setup: self, trees: &trees, locals, values, budget })
        };
        let thread = std::thread::Builder::new().stack_size(64 << 20);
        std::thread::scope(|scope| thread.spawn_scoped(scope, work).unwrap().join().unwrap())
    }
}

impl TestHost<'_> {
    pub fn eval(&self, expression: &str) -> Evaluated {
        let tree = Tree::parse_expression(expression).unwrap_or_else(|error| panic!("{expression}: {error}"));
        let evaluator = Evaluator::new(self, self.adopt(tree).unwrap());
        let crate::syntax::Root::Expr(expr) = evaluator.tree().root() else { unreachable!() };
        evaluator.eval(expr, &Scope::default())
    }

    pub fn value(&self, expression: &str) -> Value {
        self.eval(expression).unwrap_or_else(|error| panic!("{expression}: {}", error.message))
    }

    /// JSON, `ERR`, or `unknown` if any part is.
    pub fn show(&self, expression: &str) -> String {
        self.eval(expression).map_or("ERR".into(), |value| to_json(&value).unwrap_or("unknown".into()))
    }

    pub fn source(&self, origin: Option<Origin>) -> &str {
        origin.map_or("", |origin| self.tree(origin.file).slice(origin.span))
    }

    fn local(&self, name: &str) -> Evaluated {
        let Some((&name, expr)) = self.locals.get_key_value(name) else { return fail("there is no such local") };
        if let Some(known) = self.values.borrow().get(name) {
            return known.clone().unwrap_or(Err(EvalError { is_cycle: true, ..EvalError::new("a cycle") }));
        }
        self.values.borrow_mut().insert(name, None);
        let value = Evaluator::new(self, FileId(0)).eval(expr, &Scope::default());
        self.values.borrow_mut().insert(name, Some(value.clone()));
        value
    }
}

impl Host for TestHost<'_> {
    fn tree(&self, file: FileId) -> &Tree {
        &self.trees[file.0 as usize]
    }

    fn resolve(&self, names: &[&str]) -> Result<(Value, usize), EvalError> {
        let value = match *names {
            ["local", name, ..] => self.local(name)?,
            ["path", "module", ..] => Value::unknown().with_recipe(Recipe::ModulePath),
            ["var", ..] => Value::unknown(),
            [type_name, name, ..] => {
                let (type_name, name) = (type_name.into(), name.into());
                let reference = Reference { instance: 0, is_data: false, type_name, name, key: None, attribute: None };
                Value::unknown().marked(&Mark::Reference(Rc::new(reference)).into())
            }
            _ => return fail("this is no reference"),
        };
        Ok((value, 2))
    }

    fn open(&self, path: &FilePath, read_as: ReadAs) -> Option<FileId> {
        let (FilePath::InModule(path) | FilePath::AsWritten(path)) = path;
        let (_, text) = self.setup.files.iter().find(|(name, _)| *name == path.trim_start_matches('/'))?;
        self.adopt(if read_as == ReadAs::Template {
            Tree::parse_template(*text).ok()?
        } else {
            Tree::plain(Source::new(*text))
        })
    }

    fn read_bytes(&self, path: &FilePath) -> Option<Vec<u8>> {
        Some(self.tree(self.open(path, ReadAs::Text)?).bytes().to_vec())
    }

    fn look_at(&self, path: &FilePath) -> Option<PathEntry> {
        let (FilePath::InModule(path) | FilePath::AsWritten(path)) = path;
        let wanted: Vec<_> = path.split('/').filter(|step| !matches!(*step, "" | ".")).collect();
        let all = self.setup.files.iter().map(|(name, _)| name.split('/').collect::<Vec<_>>());
        let below: Vec<_> = all.filter_map(|steps| Some(steps.strip_prefix(&wanted[..])?.to_vec())).collect();
        let names = |are_files| below.iter().filter(move |it| (it.len() == 1) == are_files).map(|it| it[0].into());
        Some(match below.first().map(Vec::len) {
            None => PathEntry::Missing,
            Some(0) => PathEntry::File,
            _ => PathEntry::Folder { files: names(true).collect(), folders: names(false).collect() },
        })
    }

    fn adopt(&self, tree: Tree) -> Option<FileId> {
        self.trees.push(Box::new(tree));
        Some(FileId(self.trees.len() as u32 - 1))
    }

    fn budget(&self) -> &Budget {
        &self.budget
    }

    fn watched(&self) -> Option<&dyn Watched> {
        if self.setup.watched.is_empty() { None } else { Some(self) }
    }

    fn purpose(&self) -> Purpose {
        if self.setup.is_for_deployment { Purpose::Deployment } else { Purpose::Source }
    }
}

impl Watched for TestHost<'_> {
    fn includes(&self, origin: Origin) -> bool {
        self.setup.watched.contains(&self.source(Some(origin)))
    }
}
