//! Modules in which the local or the variable that holds a fixable value also has other readers.

use super::judge::{Duty, Root, judge};
use super::{DURATIONS, sandbox_with_pack, seeds, store};
use crate::json_properties::Dice;
use crate::support::Sandbox;

const NAMES: [&str; 4] = ["Admin", "Root", "ops", "admin"];

/// In all of these, `@` is the expression that holds the value, and `§` a literal that it may equal.
const TTL_USES: [&str; 9] = [
    "@",
    "@",
    "@",
    "@ == § ? @ : \"30d\"",
    "@ != § ? \"30d\" : @",
    "lookup({ § = @ }, @, \"30d\")",
    "endswith(@, \"h\") ? @ : \"30d\"",
    "var.mode == @ ? \"30d\" : @",
    "concat([for one in [@] : one if one == §], [\"30d\"])[0]",
];
const NAMES_USES: [&str; 8] = [
    "[@]",
    "[@, §]",
    "[for name in [@, \"guest\"] : name if name != lower(name)]",
    "[for name in [@] : name if contains([§], name)]",
    "[for name in [@] : name if name != var.mode]",
    "distinct([@, §])",
    "values({ (@) = @, § = \"other\" })",
    "[for name in [@] : name if lookup({ § = true }, name, false)]",
];
/// `#` is a new name.
const OTHER_READERS: [&str; 7] = [
    "output \"#\" {\n  value = @\n}\n",
    "output \"#\" {\n  value = @ == §\n}\n",
    "output \"#\" {\n  value = var.mode == \"other\" ? @ : null\n}\n",
    "resource \"terraform_data\" \"#\" {\n  count = @ == § ? 1 : 0\n}\n",
    "resource \"terraform_data\" \"#\" {\n  for_each = toset([@])\n}\n",
    "resource \"terraform_data\" \"#\" {\n  triggers_replace = \"for-${@}\"\n}\n",
    // Nothing reads it, but Terraform stops if it fails.
    "locals {\n  # = { \"12h\" = 1, \"90m\" = 1, \"30d\" = 1, \"3600\" = 1, Admin = 1, Root = 1, ops = 1, admin = 1 }[@]\n}\n",
];

#[derive(Clone, Copy)]
enum Kind {
    Ttl,
    Name,
}

struct Author {
    dice: Dice,
    names: usize,
}

impl Author {
    fn name(&mut self) -> String {
        self.names += 1;
        format!("n{}", self.names)
    }

    fn literal(&mut self, kind: Kind) -> String {
        let text = match kind {
            Kind::Ttl => self.dice.pick(&DURATIONS).0,
            Kind::Name => self.dice.pick(&NAMES),
        };
        format!("\"{text}\"")
    }

    /// Declares `literal` in `module`, and gives the expression that reads it.
    fn held(&mut self, module: &mut String, literal: &str) -> String {
        let name = self.name();
        let (declaration, reference) = match self.dice.roll(5) {
            0 => (format!("variable \"{name}\" {{\n  default = {literal}\n}}\n"), format!("var.{name}")),
            1 => (format!("locals {{\n  {name} = {{ key = {literal} }}\n}}\n"), format!("local.{name}.key")),
            2 => (format!("locals {{\n  {name} = [{literal}]\n}}\n"), format!("local.{name}[0]")),
            _ => (format!("locals {{\n  {name} = {literal}\n}}\n"), format!("local.{name}")),
        };
        *module += &declaration;
        reference
    }

    /// A resource that wants the value of `holder` respelled, and perhaps another reader of it.
    fn readers(&mut self, kind: Kind, holder: &str, literal: &str) -> String {
        let member = match kind {
            Kind::Ttl => format!("ttl = {}", self.dice.pick(&TTL_USES)),
            Kind::Name => format!("names = {}", self.dice.pick(&NAMES_USES)),
        };
        let beside = self.dice.pick(&["", "", "", "", ", note = @", ", same = @ == §"]);
        let mut text =
            format!("resource \"terraform_data\" \"{}\" {{\n  input = {{ {member}{beside} }}\n}}\n", self.name());
        if self.dice.roll(3) == 0 {
            text += &self.dice.pick(&OTHER_READERS).replace('#', &self.name());
        }
        let compared = if self.dice.roll(4) == 0 { self.literal(kind) } else { literal.into() };
        text.replace('@', holder).replace('§', &compared)
    }

    /// A root module, and a module that it calls twice with different arguments.
    fn modules(seed: u64) -> [String; 2] {
        let mut author = Self { dice: Dice(seed), names: 0 };
        let mut modules = [(); 2].map(|()| String::from("variable \"mode\" {\n  default = \"plain\"\n}\n"));
        for module in &mut modules {
            let kind = author.dice.pick(&[Kind::Ttl, Kind::Name]);
            let literal = author.literal(kind);
            let holder = author.held(module, &literal);
            *module += &author.readers(kind, &holder, &literal);
        }
        let [root, child] = &mut modules;
        let kind = author.dice.pick(&[Kind::Ttl, Kind::Name]);
        let default = author.literal(kind);
        *child += &format!("variable \"given\" {{\n  default = {default}\n}}\n");
        *child += &author.readers(kind, "var.given", &default);
        for (call, mode) in [("first", "var.mode"), ("second", &default)] {
            let literal = author.literal(kind);
            let given = match author.dice.roll(3) {
                0 => String::new(),
                1 => format!("  given  = {literal}\n"),
                _ => format!("  given  = {}\n", author.held(root, &literal)),
            };
            *root += &format!("module \"{call}\" {{\n  source = \"./child\"\n  mode   = {mode}\n{given}}}\n");
            *root += &format!("output \"{call}\" {{\n  value = module.{call}\n}}\n");
        }
        modules
    }
}

/// The folders of `count` root modules, and a sandbox that holds them.
fn roots(count: u64) -> (Vec<String>, Sandbox) {
    let sandbox = sandbox_with_pack();
    let write = |seed| {
        let [root, child] = Author::modules(seed);
        sandbox.write(format!("m{seed}/main.tf"), root);
        sandbox.write(format!("m{seed}/child/main.tf"), child);
        format!("m{seed}")
    };
    let folders = seeds(count).map(write).collect();
    sandbox.run(&["fmt", "--layout-only"]).exits(0);
    (folders, sandbox)
}

#[test]
fn fmt_changes_nothing_else_that_a_module_resolves_to() {
    let (folders, sandbox) = roots(60);
    let resolve = || {
        let mut json = sandbox.run(&["json", "--recursive", "--resolve"]).exits(0).json();
        store(&mut json);
        json
    };
    let before = resolve();
    assert!(sandbox.run(&["fmt"]).exits(0).stdout.lines().count() > folders.len() / 8);
    let after = resolve();
    for folder in folders.iter().flat_map(|root| [root.clone(), format!("{root}/child")]) {
        for section in ["resource", "output"] {
            let source = sandbox.read(format!("{folder}/main.tf"));
            assert_eq!(before[&folder][section], after[&folder][section], "{folder}:\n{source}");
        }
    }
}

#[test]
#[ignore = "needs terraform"]
fn terraform_plans_the_same_but_for_the_intended_values() {
    let (folders, sandbox) = roots(150);
    let roots: Vec<Root> = folders.into_iter().map(|folder| Root { folder, duty: Duty::None }).collect();
    let fixed = judge(&sandbox, &roots, &["plain", "other", "12h", "Admin"]);
    assert!(0 < fixed.by_fmt && fixed.by_fmt < fixed.by_fix);
}
