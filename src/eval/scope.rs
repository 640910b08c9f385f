//! Names bound inside an expression: `for` variables, `each`, `count`, iterators, template variables.

use std::rc::Rc;

use super::Value;

#[derive(Clone, Debug, Default)]
pub struct Scope {
    innermost: Option<Rc<Binding>>,
    /// Inside a template file, the module's own names are out of sight.
    pub(super) is_sealed: bool,
}

#[derive(Debug)]
struct Binding {
    name: Rc<str>,
    value: Value,
    outer: Option<Rc<Binding>>,
}

impl Scope {
    pub fn with(&self, name: &str, value: Value) -> Scope {
        let binding = Binding { name: name.into(), value, outer: self.innermost.clone() };
        Scope { innermost: Some(Rc::new(binding)), is_sealed: self.is_sealed }
    }

    pub fn get(&self, name: &str) -> Option<&Value> {
        let mut bindings = std::iter::successors(self.innermost.as_deref(), |binding| binding.outer.as_deref());
        bindings.find(|binding| &*binding.name == name).map(|binding| &binding.value)
    }
}
