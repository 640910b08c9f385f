//! One module instance: its calls, variables and locals, each worked out when first asked for.

use super::*;
use crate::module::BlockInstance;
use crate::module::inputs::VariableInput;
use crate::schema::{Argument, BlockKind};

/// How deep calls are followed from a module that is itself called. Its true roots follow them all the way, so a long
/// chain of modules is walked once and not from each of its links.
const MAX_DEPTH_BELOW_CALLED: usize = 8;

impl<'d, 'w> ModuleInstance<'d, 'w> {
    pub(super) fn state(&self) -> &'d InstanceState<'w> {
        &self.deployment.instances[self.index]
    }

    pub fn deployment(&self) -> &'d Deployment<'w> {
        self.deployment
    }

    pub fn module(&self) -> &'d Module<'w> {
        &self.state().module
    }

    pub fn address(&self) -> &'d ModuleAddress {
        &self.state().address
    }

    /// The blocks that an edit may change, which is all of them unless [`Options::reach`] says otherwise.
    pub fn blocks_in_reach(&self) -> impl Iterator<Item = &'d Block<'w>> + use<'d, 'w> {
        let reach = self.reach();
        self.module().blocks.iter().filter(move |block| reach.is_none_or(|reach| reach.has(block)))
    }

    /// For a block of this module. In a called module, the root's call decides.
    pub fn is_in_reach(&self, block: &Block<'w>) -> bool {
        let reach = self.deployment.options.reach.as_ref();
        reach.is_none_or(|reach| reach.has(self.calls_above().last().unwrap_or(block)))
    }

    pub fn locals_in_reach(&self) -> impl Iterator<Item = (&'w str, Attribute<'w>)> + use<'d, 'w> {
        let (reach, locals) = (self.reach(), self.module().locals.iter().map(|(name, local)| (*name, *local)));
        locals.filter(move |(name, _)| reach.is_none_or(|reach| reach.has_local(name)))
    }

    fn reach(&self) -> Option<&'d Reach> {
        self.deployment.options.reach.as_deref().filter(|_| self.index == 0)
    }

    pub fn parent(&self) -> Option<Self> {
        self.state().caller.as_ref().map(|caller| self.deployment.instance(caller.instance))
    }

    /// The `module` blocks that lead here, the nearest first.
    pub fn calls_above(&self) -> impl Iterator<Item = &'d Block<'w>> + use<'d, 'w> {
        self.callers().map(|caller| &caller.call)
    }

    fn callers(&self) -> impl Iterator<Item = &'d Caller<'w>> + use<'d, 'w> {
        std::iter::successors(Some(*self), Self::parent).filter_map(|it| it.state().caller.as_ref())
    }

    /// The attribute's value; unknown where Terraform would fail.
    pub fn value(&self, attribute: Attribute, scope: &Scope) -> Value {
        let value = self.passed_on(attribute, scope);
        if self.budget().afford(value.bulk()) {
            value
        } else {
            value.with_data(Value::unknown()).marked(&value.all_marks())
        }
    }

    /// Like [`Self::value`], but `None` where Terraform would fail.
    pub fn try_value(&self, attribute: Attribute, scope: &Scope) -> Option<Value> {
        let value = Evaluator::new(self, attribute.file.id).eval(attribute.expr(), scope).ok()?;
        Some(if self.budget().afford(value.bulk()) { value.in_slot(attribute.origin()) } else { Value::unknown() })
    }

    /// Whether Terraform would refuse the local, whether or not anything reads it.
    pub fn local_fails(&self, name: &str) -> bool {
        self.module().locals.get(name).is_some_and(|local| self.evaluate(*local).is_err())
    }

    /// Whether Terraform would refuse the variable's value for its type.
    pub fn variable_fails(&self, name: &str) -> bool {
        let fails = || {
            let declaration = self.module().named(BlockKind::Variable, name, "")?;
            let (value, declared) = (self.given(name, declaration)?, declaration.attribute(Argument::Type)?);
            let constraint = self.constraint(declared);
            Some(!value.is_unknown() && (*constraint).as_ref().ok()?.apply(&value).is_err())
        };
        fails().unwrap_or(false)
    }

    /// Like [`Self::value`], for a value that is not looked into yet, so that its size costs nothing.
    pub(super) fn passed_on(&self, attribute: Attribute, scope: &Scope) -> Value {
        Evaluator::new(self, attribute.file.id).eval_or_unknown(attribute.expr(), scope).in_slot(attribute.origin())
    }

    fn evaluate(&self, attribute: Attribute) -> Evaluated {
        Evaluator::new(self, attribute.file.id).eval(attribute.expr(), &Scope::default())
    }

    /// The folder of the module that a `module` block calls: a local one, or a downloaded copy.
    pub fn called_folder(&self, call: &Block) -> Option<PathBuf> {
        self.module().called_folder(call).or_else(|| {
            let (downloads, name) = (Some(self.deployment.downloads()).filter(|it| !it.is_empty())?, call.label(0)?);
            let above = self.address().calls().into_iter().map(|(name, _)| name);
            downloads.folder(&Vec::from_iter(above.chain([&*name])))
        })
    }

    pub fn called_module(&self, call: &Block) -> Option<Rc<Module<'w>>> {
        self.deployment.module_at(&self.called_folder(call)?)
    }

    /// The `module` block, in the user's own source, through which a downloaded module is reached.
    pub fn download_call(&self) -> Option<&'d Block<'w>> {
        let is_remote = |it: &&Caller| self.deployment.instance(it.instance).module().called_folder(&it.call).is_none();
        self.callers().filter(|_| self.deployment.has_downloads()).filter(is_remote).last().map(|caller| &caller.call)
    }

    /// The instances of a `module` block; none if its source is not at hand, or calls back.
    pub fn children(&self, call: &Block<'w>) -> Vec<(InstanceKey, Self)> {
        self.called(call).iter().map(|(key, index)| (key.clone(), self.deployment.instance(*index))).collect()
    }

    pub(super) fn child(&self, call: &Block<'w>, key: &InstanceKey) -> Option<Self> {
        let children = self.called(call);
        // Known instances come in the order of their keys.
        let position = children.binary_search_by(|(other, _)| other.cmp(key)).ok()?;
        Some(self.deployment.instance(children[position].1))
    }

    fn called(&self, call: &Block<'w>) -> Children {
        let name = call.label(0).unwrap_or_default();
        let known = self.state().children.borrow().get(&*name).cloned();
        known.unwrap_or_else(|| {
            // Stands in while `for_each` is evaluated, which could lead back here.
            self.state().children.borrow_mut().insert(name.to_string(), Rc::default());
            let children: Rc<[_]> = self.instantiate(call, &name).unwrap_or_default().into();
            self.state().children.borrow_mut().insert(name.to_string(), children.clone());
            children
        })
    }

    /// This instance and all those below it.
    pub fn with_descendants(&self) -> Vec<Self> {
        let (mut found, mut pending) = (Vec::new(), vec![*self]);
        while let Some(next) = pending.pop() {
            pending.extend(
                next.module().blocks_of(BlockKind::Module).flat_map(|call| next.children(call)).map(|(_, child)| child),
            );
            found.push(next);
        }
        found
    }

    fn instantiate(&self, call: &Block<'w>, name: &str) -> Option<Vec<(InstanceKey, usize)>> {
        let is_called = !self.deployment.options.callers.is_empty();
        if is_called && std::iter::successors(self.parent(), Self::parent).nth(MAX_DEPTH_BELOW_CALLED - 1).is_some() {
            return None;
        }
        let module = self.called_module(call)?;
        if std::iter::successors(Some(*self), Self::parent).any(|above| above.module().folder == module.folder) {
            return None;
        }
        let instances = self.instances(call).into_iter().take_while(|_| !self.deployment.is_full());
        let add = |block_instance: BlockInstance| {
            let address = self.address().child(name, block_instance.key.clone());
            let caller = Caller { instance: self.index, call: call.clone(), scope: block_instance.scope };
            (block_instance.key, self.deployment.add(module.clone(), address, Some(caller)))
        };
        Some(instances.map(add).collect())
    }

    pub(super) fn remembered(&self, kind: &'static str, name: &str, compute: impl FnOnce() -> Evaluated) -> Evaluated {
        let values = &self.state().values;
        match values.borrow().get(kind).and_then(|by_name| by_name.get(name)) {
            Some(Some(known)) => return known.clone(),
            Some(None) => {
                let message = format!("`{kind}.{name}` depends on itself");
                return Err(EvalError { is_cycle: true, ..EvalError::new(message) });
            }
            None => {}
        }
        let name = Rc::<str>::from(name);
        let note = |value| values.borrow_mut().entry(kind).or_default().insert(name.clone(), value);
        note(None);
        let value = compute();
        note(Some(value.clone()));
        value
    }

    /// Every rule about relations asks for it, and then for the instances that it makes.
    pub(in crate::module) fn remembered_repetition(&self, at: Origin, compute: impl FnOnce() -> Value) -> Value {
        let repetitions = &self.state().repetitions;
        let known = repetitions.borrow().get(&at).cloned();
        known.unwrap_or_else(|| {
            let value = compute();
            repetitions.borrow_mut().insert(at, value.clone());
            value
        })
    }

    pub fn local(&self, name: &str) -> Evaluated {
        let Some(&local) = self.module().locals.get(name) else { return Ok(Value::unknown()) };
        self.remembered("local", name, || match self.evaluate(local) {
            // Its readers must still get its marks.
            Err(error) if !error.is_cycle && self.is_lenient() => Ok(self.passed_on(local, &Scope::default())),
            result => result,
        })
    }

    /// Whether anything evaluated so far depends on a variable of this instance.
    pub fn has_read_variables(&self) -> bool {
        self.state().values.borrow().contains_key("var")
    }

    /// The variable's value with its type applied. An error means that the value does not fit the type.
    pub fn variable(&self, name: &str) -> Evaluated {
        let Some(declaration) = self.module().named(BlockKind::Variable, name, "") else { return Ok(Value::unknown()) };
        self.remembered("var", name, || {
            let mut value = self.given(name, declaration).unwrap_or_else(Value::unknown);
            if self.is_whole() && value.is_unknown() && value.origin.is_none() {
                value = Value::named(format!("{}var.{name}", self.address().as_prefix()));
            }
            if let (false, Some(declared)) = (value.is_unknown(), declaration.attribute(Argument::Type)) {
                value = match &*self.constraint(declared) {
                    Ok(_) if declared.first_word().as_deref() == Some("any") => value,
                    Ok(constraint) if self.is_lenient() => constraint.apply(&value).unwrap_or(value).typed(),
                    Ok(constraint) => constraint.apply(&value)?,
                    Err(_) => Value::unknown_from([&value]),
                };
            }
            Ok(if declaration.is_sensitive() { value.marked(&Mark::Sensitive.into()) } else { value })
        })
    }

    /// The instances of a module share it. Real types run to hundreds of lines.
    fn constraint(&self, declared: Attribute) -> Rc<Result<Constraint, EvalError>> {
        let known = self.deployment.constraints.borrow().get(&declared.origin()).cloned();
        known.unwrap_or_else(|| {
            let read = Rc::new(Constraint::read(&Evaluator::new(self, declared.file.id), declared.expr()));
            self.deployment.constraints.borrow_mut().insert(declared.origin(), read.clone());
            read
        })
    }

    fn given(&self, name: &str, declaration: &Block) -> Option<Value> {
        let given = match &self.state().caller {
            Some(Caller { instance, call, scope }) => {
                call.attribute(name).map(|argument| self.deployment.instance(*instance).passed_on(argument, scope))
            }
            None => self.deployment.options.inputs.as_ref()?.0.get(name).map(|input| match input {
                VariableInput::Written(file, expr) => {
                    Evaluator::new(self, *file).eval_or_unknown(expr, &Scope::default())
                }
                VariableInput::Given(value) => value.clone(),
            }),
        };
        let default =
            || declaration.attribute(Argument::Default).map(|default| self.passed_on(default, &Scope::default()));
        given.filter(|value| !value.is_null() || self.module().is_nullable_variable(name)).or_else(default)
    }

    /// `None` for a relative path, unless Terraform is taken to run in the root module.
    pub fn locate(&self, path: &FilePath) -> Option<PathBuf> {
        match path {
            FilePath::InModule(relative) => Some(self.module().folder.join(relative.trim_start_matches('/'))),
            FilePath::AsWritten(path) => {
                self.deployment.options.runs_in_root.then(|| self.deployment.root().module().folder.join(path))
            }
        }
    }
}
