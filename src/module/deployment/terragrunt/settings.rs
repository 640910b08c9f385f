//! What a unit decides besides its module's variables, for a snapshot.

use super::TerragruntConfig;
use crate::eval::{Scope, Value};
use crate::files::{normalize, relative_to};
use crate::module::{Deployment, File, UnitSource};
use crate::schema::UnitWord;

pub struct UnitSetting {
    /// Such as `remote_state` or `dependency.network`.
    pub name: String,
    pub value: Value,
}

impl<'w> Deployment<'w> {
    /// Every block of the unit's files, since an edit of a local may reach any of them.
    pub fn all_unit_settings(&self) -> Vec<UnitSetting> {
        let mut settings = Vec::new();
        for (number, layer) in self.layers_of_unit().into_iter().enumerate() {
            let (file, scope) = (layer.file(), Scope::default());
            let mut add = |name: &str, value| {
                settings.push(UnitSetting { name: format!("{number}.{}.{name}", settings.len()), value })
            };
            for block in file.blocks().filter(|block| block.name() != UnitWord::Locals.name()) {
                add(block.name(), layer.instance.body(&block, &scope, &|_| true));
            }
            for attribute in file.attributes().filter(|it| it.name() != UnitWord::Inputs.name()) {
                add(attribute.name(), layer.instance.value(attribute, &scope));
            }
        }
        settings
    }

    /// Those that change a deployment, and that its instances do not show.
    pub fn shown_unit_settings(&self) -> Vec<UnitSetting> {
        let Some(config) = self.layers_of_unit().pop() else { return Vec::new() };
        let mut settings = Vec::new();
        let mut add = |name: String, value| settings.push(UnitSetting { name, value });
        let named = |word: UnitWord| config.setting(word.name()).and_then(|all| all.editable_entries());
        for (name, body) in named(UnitWord::Dependency).unwrap_or_default() {
            let Some(path) = body.get(UnitWord::ConfigPath.name()) else { continue };
            let root = &self.environment.root;
            let relative = path.as_str().map(|text| relative_to(&normalize(&root.join(text)), root));
            let value = relative.map_or(path.clone(), |it| Value::string(&it.to_string_lossy().replace('\\', "/")));
            add(format!("dependency.{name}.config_path"), value);
        }
        for (name, body) in named(UnitWord::Generate).unwrap_or_default() {
            if !body.is_wholly_known() {
                add(format!("generate.{name}"), body);
            }
        }
        if let Some(value) = config.setting(UnitWord::RemoteState.name()) {
            add(UnitWord::RemoteState.to_string(), value);
        }
        let is_local = self.root().module().unit.as_ref().is_some_and(|it| matches!(it.source, UnitSource::Local(_)));
        if let (Some((_, source)), false) = (config.source(), is_local) {
            add("terraform.source".into(), source);
        }
        settings
    }

    /// All the unit's inputs, for when its module is not at hand.
    pub fn unit_inputs(&self) -> Option<Value> {
        Some(self.layers_of_unit().pop()?.inputs())
    }

    fn layers_of_unit(&self) -> Vec<TerragruntConfig<'_, 'w>> {
        let config = self.root().module().unit.as_ref().and_then(|_| self.unit_config());
        config.map(|config| config.layers()).unwrap_or_default()
    }
}

impl<'w> TerragruntConfig<'_, 'w> {
    /// The `source` that counts, with the file that has it.
    pub fn source(&self) -> Option<(&'w File, Value)> {
        self.layers().into_iter().rev().find_map(|layer| {
            let source =
                layer.blocks(UnitWord::Terraform).find_map(|block| layer.argument(&block, UnitWord::Source))?;
            (!source.is_null()).then(|| (layer.file(), source))
        })
    }
}
