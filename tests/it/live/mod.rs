//! The whole loop with real Terraform and OpenTofu, real providers, and real servers on loopback.

mod evidence;
mod migrate;
mod plan_text;
mod plans;
mod relations;
mod schemas;
mod servers;
mod verify;

use servers::Server;

use crate::support::{Run, Sandbox, TFCANON, corpus, tool};

const PROGRAMS: [&str; 2] = ["terraform", "tofu"];

/// An applied module.
struct Project<'a> {
    sandbox: Sandbox,
    program: &'a str,
    environment: &'a [(&'static str, String)],
}

impl<'a> Project<'a> {
    fn applied(sandbox: Sandbox, program: &'a str, environment: &'a [(&'static str, String)]) -> Self {
        let project = Self { sandbox, program, environment };
        project.terraform(&["init"]).exits(0);
        project.terraform(&["apply", "-auto-approve"]).exits(0);
        project
    }

    fn of_case(case: &str, program: &'a str, server: &'a Server) -> Self {
        Self::applied(Sandbox::copy_of(&corpus("drift").join(case).join("input")), program, &server.environment)
    }

    fn terraform(&self, args: &[&str]) -> Run {
        let mut command = self.sandbox.command(tool(self.program));
        Run::of(
            command.args([args[0], "-no-color", "-input=false"]).args(&args[1..]).envs(self.environment.to_vec()),
            b"",
        )
    }

    /// Exits with 0 for an empty plan, and with 2 for any other.
    fn plan(&self, file: &str) -> Run {
        self.terraform(&["plan", "-detailed-exitcode", "-out", file])
    }

    fn tfcanon(&self, args: &[&str]) -> Run {
        Run::of(self.sandbox.command(TFCANON).args(args).envs(self.environment.to_vec()), b"")
    }

    fn is_quieted_by_its_plan(&self) {
        self.plan("first").exits(2);
        self.tfcanon(&["plan", "first"]).exits(3);
        self.tfcanon(&["fix", "--plan", "first"]).exits(0);
        self.plan("last").exits(0);
        self.tfcanon(&["plan", "last"]).exits(0);
    }

    fn is_quieted_without_packs(&self) {
        self.plan("first").exits(2);
        self.terraform(&["apply", "first"]).exits(0);
        // Only its time, in whole seconds, tells a plan from an earlier one with the same differences.
        std::thread::sleep(std::time::Duration::from_secs(1));
        self.plan("second").exits(2);
        self.tfcanon(&["fix", "--plan", "first", "--again", "second", "--no-builtin-packs"]).exits(0);
        self.plan("last").exits(0);
    }
}
