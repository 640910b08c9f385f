//! Expressions that belong to no module, such as those of a pack.

use super::*;
use crate::syntax::Expr;

/// The value of an expression. Any reference in it is an error, and no file is read.
pub fn constant(tree: &Tree, expr: &Expr) -> Evaluated {
    Evaluator::new(&NoModule { tree, budget: Budget::default() }, FileId(0)).eval(expr, &Scope::default())
}

struct NoModule<'t> {
    tree: &'t Tree,
    budget: Budget,
}

impl Host for NoModule<'_> {
    fn tree(&self, _: FileId) -> &Tree {
        self.tree
    }

    fn resolve(&self, _: &[&str]) -> Result<(Value, usize), EvalError> {
        fail("only literal values are allowed here")
    }

    fn budget(&self) -> &Budget {
        &self.budget
    }
}
