//! What an expression reads, directly and through locals, whether or not evaluation would get there.

use std::collections::HashMap;

use crate::eval::Scope;
use crate::module::{Attribute, Mention, ModuleInstance, ReferenceTarget, walk_mentions};
use crate::syntax::{Expr, Tree};

#[derive(Clone, Copy, Debug, Default)]
pub struct LocalsRead {
    /// It reads a name that is neither a local nor bound inside it.
    pub is_open: bool,
    pub calls_sensitive: bool,
}

const UNDECLARED: LocalsRead = LocalsRead { is_open: true, calls_sensitive: false };

impl LocalsRead {
    fn and(self, other: LocalsRead) -> LocalsRead {
        LocalsRead {
            is_open: self.is_open || other.is_open,
            calls_sensitive: self.calls_sensitive || other.calls_sensitive,
        }
    }
}

#[derive(Default)]
pub struct Locals<'w> {
    reaches: HashMap<&'w str, LocalsRead>,
    /// Each holds locals that read the next, the last reading the first.
    pub cycles: Vec<Vec<Attribute<'w>>>,
}

impl<'w> Locals<'w> {
    /// Also evaluates each local after those that it reads, so that no chain is too long for the evaluator.
    pub fn survey(instance: ModuleInstance<'_, 'w>) -> Self {
        const MAX_CYCLES: usize = 16;
        let declared = &instance.module().locals;
        let mut locals = Self { reaches: HashMap::new(), cycles: Vec::new() };
        let mut names: Vec<&str> = declared.keys().copied().collect();
        names.sort_unstable();
        let (mut path, mut entered) = (Vec::<(Attribute, DirectReads, usize)>::new(), HashMap::new());
        for name in names {
            let mut next = Some(name);
            loop {
                if let Some((&name, &local)) = next.and_then(|name| declared.get_key_value(name)) {
                    match entered.get(name) {
                        None => {
                            entered.insert(name, path.len());
                            path.push((local, DirectReads::of(&local.file.tree, local.expr()), 0));
                        }
                        Some(&depth) if !locals.reaches.contains_key(name) && locals.cycles.len() < MAX_CYCLES => {
                            locals.cycles.push(path[depth..].iter().map(|(local, ..)| *local).collect());
                        }
                        Some(_) => {}
                    }
                }
                let Some((local, reading, followed)) = path.last_mut() else { break };
                next = reading.locals.get(*followed).copied();
                *followed += 1;
                if next.is_none() {
                    locals.reaches.insert(local.name(), locals.total(reading));
                    _ = instance.local(local.name());
                    path.pop();
                }
            }
        }
        locals
    }

    pub fn reach(&self, tree: &Tree, expr: &Expr, scope: &Scope) -> LocalsRead {
        let reading = DirectReads::of(tree, expr);
        let is_shadowed = !reading.locals.is_empty() && scope.get("local").is_some();
        self.total(&reading).and(LocalsRead { is_open: is_shadowed, calls_sensitive: false })
    }

    pub fn reach_of(&self, local: &str) -> LocalsRead {
        self.reaches.get(local).copied().unwrap_or(UNDECLARED)
    }

    fn total(&self, reading: &DirectReads) -> LocalsRead {
        reading.locals.iter().fold(reading.own, |reach, local| reach.and(self.reach_of(local)))
    }
}

/// What one expression reads itself.
#[derive(Default)]
struct DirectReads<'t> {
    own: LocalsRead,
    locals: Vec<&'t str>,
}

impl<'t> DirectReads<'t> {
    fn of(tree: &'t Tree, expr: &'t Expr) -> Self {
        let mut reading = Self::default();
        walk_mentions(tree, expr, &mut |mention| match mention {
            Mention::Call(call) => reading.own.calls_sensitive |= tree.builtin_name(call) == "sensitive",
            Mention::Reference(reference) => match ReferenceTarget::of(tree, reference) {
                Some(ReferenceTarget::Local(name)) => reading.locals.push(name),
                _ => reading.own.is_open = true,
            },
        });
        reading
    }
}
