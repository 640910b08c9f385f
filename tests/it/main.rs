//! The integration tests: the real program, run on files in temporary folders.

mod architecture;
mod command_line;
mod comment;
mod diff_actions;
mod diff_command;
mod diff_deployments;
mod diff_properties;
mod faults;
mod hcl_command;
mod instance_properties;
mod instances;
mod json_command;
mod json_properties;
mod limits;
mod live;
mod lsp;
mod manual;
mod migrate;
mod migration_schemas;
mod missing_moved;
mod opennebula;
mod packs;
mod plan_cases;
mod plan_causes;
mod plan_cures;
mod plan_edits;
mod plan_input;
mod plan_text;
mod plan_verify;
mod proof_properties;
mod properties;
mod relations;
mod reports;
mod repository;
mod schema_option;
mod schema_uses;
mod schemas;
mod secret_properties;
mod selection;
#[allow(dead_code, reason = "each test program uses a part of it")]
#[path = "../support/mod.rs"]
mod support;
mod tables;
mod terraform_spelling;
mod transpile;
mod withheld_fixes;
