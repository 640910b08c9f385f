//! Validates and plans with a provider, and starts it again when it has crashed.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::{Context, Result, bail};
use serde_json::{Value as Json, json};

use crate::mock::Mock;
use crate::plugin::{Method, Plugin};
use crate::profile::Profile;
use crate::protocol::*;
use crate::schema::Type;
use crate::value::{decode, encode, proposed};

/// All that is the same for each process of one provider.
pub struct Provider<'a> {
    binary: &'a Path,
    scratch: &'a Path,
    mock: &'a Mock,
    pub profile: &'a Profile,
    pub own_block: Type,
    /// By the kind of block and its type, each with whether it is deprecated.
    pub types: BTreeMap<(&'static str, String), (Type, bool)>,
    meta: Option<Type>,
    needs_schema_call: bool,
}

pub struct Connection<'a> {
    pub provider: &'a Provider<'a>,
    plugin: Option<Plugin>,
    /// Since it was last set to 0.
    pub crashes: usize,
}

/// One error of the provider.
#[derive(Debug)]
pub struct Refusal {
    pub path: String,
    pub text: String,
}

impl Refusal {
    /// Whether it has the same words. Some validators list theirs in an order of chance.
    pub fn is_like(&self, other: &Self) -> bool {
        let [own, others] = [self, other].map(|it| BTreeSet::from_iter(it.text.split(|c: char| !c.is_alphanumeric())));
        own == others
    }
}

pub struct Planned {
    pub state: Json,
    pub replacing_paths: Vec<String>,
    pub is_legacy: bool,
}

impl<'a> Provider<'a> {
    pub fn read(binary: &'a Path, scratch: &'a Path, mock: &'a Mock, profile: &'a Profile) -> Result<Self> {
        let mut plugin = Plugin::start(binary, scratch, mock, profile)?;
        let response: SchemaResponse = plugin.call(Method::Schema, Empty {})?;
        if let Some(refusal) = refusals(response.diagnostics).first() {
            bail!("the provider gives no schema: {}", refusal.text);
        }
        let type_of = |schema: &Schema| Type::of_schema(schema, plugin.protocol_version);
        let mut types = BTreeMap::new();
        for (kind, schemas) in [
            ("resource", response.resources),
            ("data", response.data_sources),
            ("ephemeral", response.ephemeral_resources),
        ] {
            for (name, schema) in schemas {
                let mut declared = type_of(&schema);
                if let Type::Object(body) = &mut declared {
                    for (name, member) in body {
                        member.is_read_only |= profile.read_only.contains(name);
                    }
                }
                types.insert((kind, name), (declared, schema.block.is_some_and(|block| block.is_deprecated)));
            }
        }
        let (own_block, meta) =
            (type_of(&response.provider.unwrap_or_default()), response.provider_meta.as_ref().map(type_of));
        let needs_schema_call = !response.capabilities.is_some_and(|it| it.schema_is_optional);
        Ok(Self { binary, scratch, mock, profile, own_block, types, meta, needs_schema_call })
    }

    pub fn connect(&'a self) -> Result<Connection<'a>> {
        Ok(Connection { provider: self, plugin: Some(self.start()?), crashes: 0 })
    }

    fn start(&self) -> Result<Plugin> {
        let mut plugin = Plugin::start(self.binary, self.scratch, self.mock, self.profile)?;
        if self.needs_schema_call {
            plugin.call::<_, Empty>(Method::Schema, Empty {})?;
        }
        if let Some(config) = self.profile.configuration(&self.own_block, self.mock) {
            let request =
                ConfigureRequest { terraform_version: "1.15.0".into(), config: encode(&config, &self.own_block) };
            let response: Diagnostics = plugin.call(Method::Configure, request).context("configuring the provider")?;
            if let Some(refusal) = refusals(response.diagnostics).first() {
                bail!("the provider refuses its configuration: {}", refusal.text);
            }
        }
        Ok(plugin)
    }
}

impl Connection<'_> {
    pub fn validate(&mut self, type_name: &str, declared: &Type, config: &Json) -> Result<Vec<Refusal>, Vec<Refusal>> {
        let capabilities = Some(ClientCapabilities { allows_write_only: true });
        let request = ValidateRequest { type_name: type_name.into(), config: encode(config, declared), capabilities };
        Ok(refusals(self.call::<_, Diagnostics>(Method::Validate, request)?.diagnostics))
    }

    /// With a null `prior`, it plans a creation.
    pub fn plan(
        &mut self,
        type_name: &str,
        declared: &Type,
        prior: &Json,
        config: &Json,
    ) -> Result<Planned, Vec<Refusal>> {
        let request = PlanRequest {
            type_name: type_name.into(),
            prior: encode(prior, declared),
            proposed: encode(&proposed(declared, prior, config), declared),
            config: encode(config, declared),
            provider_meta: self.provider.meta.as_ref().and_then(|meta| encode(&json!({}), meta)),
        };
        let response: PlanResponse = self.call(Method::Plan, request)?;
        let (errors, state) = (refusals(response.diagnostics), decode(&response.planned.unwrap_or_default(), declared));
        if !errors.is_empty() || !state.is_object() {
            return Err(errors);
        }
        let replacing_paths = response.requires_replace.iter().map(AttributePath::names).collect();
        Ok(Planned { state, replacing_paths, is_legacy: response.is_legacy })
    }

    fn call<Request, Response>(&mut self, method: Method, request: Request) -> Result<Response, Vec<Refusal>>
    where
        Request: prost::Message + 'static,
        Response: prost::Message + Default + 'static,
    {
        let answer = self.plugin.take().map_or_else(|| self.provider.start(), Ok).and_then(|mut plugin| {
            let response = plugin.call(method, request)?;
            self.plugin = Some(plugin);
            Ok(response)
        });
        answer.map_err(|error| {
            self.crashes += 1;
            vec![Refusal { path: String::new(), text: format!("it crashed or stalled: {error}") }]
        })
    }
}

fn refusals(diagnostics: Vec<Diagnostic>) -> Vec<Refusal> {
    let errors = diagnostics.into_iter().filter(|it| it.severity == ERROR);
    errors
        .map(|it| Refusal { path: it.path.unwrap_or_default().names(), text: format!("{} {}", it.summary, it.detail) })
        .collect()
}
