//! Makes a repository out of many small choices. To change one of them is to make one edit, of any kind.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

const RESOURCES: usize = 6;

pub struct Choices {
    seed: u64,
    /// The name of one choice, and how far it is moved on among its options.
    edit: Option<(String, u64)>,
    pub made: RefCell<BTreeSet<String>>,
}

pub fn number(of: impl std::hash::Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(of) >> 8
}

impl Choices {
    pub fn new(seed: u64, edit: Option<(String, u64)>) -> Self {
        Self { seed, edit, made: RefCell::default() }
    }

    fn pick<T: Clone>(&self, name: &str, options: &[T]) -> T {
        self.first_or_edited(name, options, number((self.seed, name)))
    }

    /// For what makes sense only as an edit, such as a new name with its `moved` block.
    fn edited<T: Clone>(&self, name: &str, options: &[T]) -> T {
        self.first_or_edited(name, options, 0)
    }

    fn first_or_edited<T: Clone>(&self, name: &str, options: &[T], start: u64) -> T {
        self.made.borrow_mut().insert(name.into());
        let count = options.len() as u64;
        let step =
            self.edit.as_ref().filter(|(edited, _)| edited == name).map_or(0, |(_, step)| 1 + step % (count - 1));
        options[((start + step) % count) as usize].clone()
    }

    fn word(&self, name: &str) -> &'static str {
        self.pick(name, &["red", "green", "blue"])
    }

    pub fn files(&self) -> BTreeMap<String, String> {
        let mut files = BTreeMap::from([
            ("main.tf".into(), self.root()),
            ("app/main.tf".into(), self.module()),
            ("note.txt".into(), self.word("note").into()),
            ("part.txt".into(), self.word("part").into()),
            ("boot.tpl".into(), format!("${{host}} {} ${{file(\"part.txt\")}}\n", self.word("template"))),
            ("conf/a.json".into(), format!("{{\"colour\": \"{}\"}}", self.word("conf"))),
            (format!("conf/{}.json", self.pick("conf name", &["b", "c"])), "{}".into()),
        ]);
        for environment in ["dev", "prod"] {
            let names = [r#"["ann", "bo"]"#, r#"["bo", "ann"]"#, r#"["bo"]"#, r#"["ann", "bo", "cy"]"#];
            let [size, names, colour] = [
                self.pick(&format!("{environment} size"), &["1", "2", "3"]),
                self.pick(&format!("{environment} names"), &names),
                self.word(&format!("{environment} colour")),
            ];
            files.insert(
                format!("{environment}.tfvars"),
                format!("size = {size}\nnames = {names}\ncolour = \"{colour}\"\n"),
            );
        }
        files
    }

    fn root(&self) -> String {
        let mut text = format!(
            r#"variable "size" {{}}
variable "colour" {{}}
variable "names" {{
  type = list(string)
}}
variable "secret" {{
  default   = "{}-phrase"
  sensitive = {}
}}
variable "disk" {{
  type    = object({{ kind = optional(string, "{}"), tags = optional({}(string), ["z", "y"]) }})
  default = {{}}
}}
locals {{
  zone = terraform.workspace == "prod" ? "{}" : "{}"
}}
resource "terraform_data" "found" {{
  input = {{ name = "web", list = ["z", "y"], number = 1, nothing = tostring(null) }}
}}
"#,
            self.word("secret"),
            self.pick("secrecy", &[true, false]),
            self.word("optional"),
            self.pick("tags type", &["list", "set"]),
            self.word("prod zone"),
            self.word("other zone"),
        );
        let mut earlier = vec!["terraform_data.found".to_owned()];
        let mut blocks = earlier.clone();
        for position in 0..RESOURCES {
            let (block, name, instance) =
                self.resource(&format!("r{position}"), &earlier, &blocks, position + 1 == RESOURCES);
            text += &block;
            // Nothing reads the last one, so that it can go.
            if position + 1 < RESOURCES {
                earlier.push(instance);
                blocks.push(name);
            }
        }
        text + &self.call(&earlier)
    }

    /// Its text, its address, and an expression for one of its instances.
    fn resource(&self, id: &str, earlier: &[String], blocks: &[String], may_go: bool) -> (String, String, String) {
        let choice = |name: &str| format!("{id} {name}");
        let (name, moved) = self.name(&choice("name"), id, "terraform_data");
        let address = format!("terraform_data.{name}");
        let repetitions = [
            ("", "\"one\"", address.clone()),
            ("count = 1", "\"one\"", format!("{address}[0]")),
            ("count = var.size", "count.index", format!("{address}[0]")),
            ("count = length(var.names)", "var.names[count.index]", format!("{address}[0]")),
            ("for_each = toset(var.names)", "each.key", format!("values({address})[0]")),
        ];
        let (repetition, key, instance) = self.pick(&choice("repetition"), &repetitions);
        let trigger = self.pick(&choice("trigger"), &[blocks, &["terraform_data.found.output".into()]].concat());
        let lifecycles = [
            "",
            "",
            "ignore_changes = [input]",
            "ignore_changes = [triggers_replace]",
            &format!("replace_triggered_by = [{trigger}]"),
        ];
        let [input, replacing] = ["input", "replacing"].map(|argument| self.value(&choice(argument), key, earlier));
        let lifecycle = self.pick(&choice("lifecycle"), &lifecycles);
        let block = format!(
            "resource \"terraform_data\" \"{name}\" {{\n{repetition}\ninput = {input}\ntriggers_replace = {replacing}\nlifecycle {{\n{lifecycle}\n}}\n}}\n{moved}"
        );
        let forgotten = format!("removed {{\nfrom = {address}\nlifecycle {{\ndestroy = false\n}}\n}}\n");
        let block = if may_go { self.edited(&choice("presence"), &[block, String::new(), forgotten]) } else { block };
        (block, address, instance)
    }

    /// A name, and the `moved` block that goes with it.
    fn name(&self, choice: &str, name: &str, prefix: &str) -> (String, String) {
        let moved = format!("moved {{\nfrom = {prefix}.{name}\nto = {prefix}.{name}_new\n}}\n");
        self.edited(
            choice,
            &[(name.into(), String::new()), (format!("{name}_new"), String::new()), (format!("{name}_new"), moved)],
        )
    }

    fn value(&self, choice: &str, key: &str, earlier: &[String]) -> String {
        let forms = [
            "null",
            "\"WORD\"",
            "KEY",
            "KEY",
            "var.colour",
            "var.disk.kind",
            "var.disk.tags",
            "local.zone",
            "var.secret",
            "\"WORD ${var.secret}\"",
            "COLLECTION([\"WORD\", \"a\"])",
            "file(\"${path.module}/note.txt\")",
            "file(\"${abspath(path.module)}/note.txt\")",
            "filesha256(\"note.txt\")",
            "fileset(\"conf\", \"*.json\")",
            "jsondecode(file(\"conf/a.json\")).colour",
            "templatefile(\"boot.tpl\", { host = OTHER.id })",
            "templatefile(\"boot.tpl\", merge(terraform_data.found.output, { host = \"h\" }))",
            "file(\"${terraform_data.found.output.name == \"web\" ? \"note\" : \"part\"}.txt\")",
            "OTHER.id",
            "OTHER.output",
            "OTHER.input",
            "OTHER.triggers_replace",
            "[KEY, OTHER.id]",
            "\"${OTHER.id} ESCAPE{terraform_data.found.id}\"",
            "upper(OTHER.id)",
            "var.size > 1 ? OTHER.id : \"WORD\"",
            "jsonencode({ id = OTHER.id, word = \"WORD\", secret = var.secret })",
            "yamlencode({ id = OTHER.id, word = \"WORD\" })",
            "COLLECTION([OTHER.id])",
        ];
        let mut text = self.pick(choice, &forms).replace("KEY", key);
        let earlier = [earlier, &earlier[..1]].concat();
        let words = |all: &[&str]| Vec::from_iter(all.iter().map(|word| word.to_string()));
        for (hole, options) in [
            ("WORD", words(&["red", "green"])),
            ("COLLECTION", words(&["", "tolist", "toset"])),
            ("ESCAPE", words(&["$", "$$"])),
            ("OTHER", earlier),
        ] {
            if text.contains(hole) {
                text = text.replace(hole, &self.pick(&format!("{choice} {hole}"), &options));
            }
        }
        text
    }

    fn call(&self, earlier: &[String]) -> String {
        let (name, moved) = self.name("call name", "app", "module");
        let repetitions = [
            ("", "\"one\"", ""),
            ("count = var.size", "count.index", "[0]"),
            ("for_each = toset(var.names)", "each.key", "[\"bo\"]"),
        ];
        let (repetition, key, index) = self.pick("call repetition", &repetitions);
        let lone = "resource \"terraform_data\" \"lone\" {\ntriggers_replace = \"lone\"\n}\n";
        format!(
            r#"module "{name}" {{
  source  = "./app"
  {repetition}
  label   = {}
  whole   = terraform_data.found.output
  list    = terraform_data.found.output.list
  number  = terraform_data.found.output.number
  nothing = terraform_data.found.output.nothing
}}
{moved}{}
resource "terraform_data" "front" {{
  triggers_replace = module.{name}{index}.id
}}
output "result" {{
  value     = {}
  sensitive = true
}}
"#,
            self.value("label", key, earlier),
            if self.pick("lone is in the module", &[false, true]) { "" } else { lone },
            self.value("output", "\"one\"", earlier),
        )
    }

    fn module(&self) -> String {
        let (name, moved) = self.name("inner name", "server", "terraform_data");
        let lone = "resource \"terraform_data\" \"lone\" {\ntriggers_replace = \"lone\"\n}\n";
        format!(
            r#"variable "label" {{}}
variable "whole" {{
  type = object({{ name = string, size = optional(number, {}) }})
}}
variable "list" {{
  type = {}(string)
}}
variable "number" {{
  type = {}
}}
variable "nothing" {{
  nullable = false
  default  = "{}"
}}
resource "terraform_data" "{name}" {{
  input            = var.label
  triggers_replace = [{}, {}]
}}
{moved}{}
output "id" {{
  value = terraform_data.{name}.id
}}
"#,
            self.pick("inner optional", &[10, 500]),
            self.pick("inner list type", &["list", "set"]),
            self.pick("inner number type", &["any", "number", "string"]),
            self.word("inner default"),
            self.pick("inner first", &["var.whole.size", "var.whole.name", "var.label"]),
            self.pick("inner second", &["join(\",\", var.list)", "var.number", "var.nothing"]),
            if self.pick("lone is in the module", &[false, true]) { lone } else { "" },
        )
    }
}
