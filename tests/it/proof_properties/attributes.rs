//! Modules in which something reads the very attribute that a fix would respell, or another of that resource.
//!
//! Each has one resource to fix. A reference to it travels through locals and outputs, is narrowed on the way from
//! a collection of resources to one string, and ends in a reader.

use super::judge::{Duty, Root, judge};
use super::{sandbox_with_pack, seeds};
use crate::json_properties::Dice;

// In every template, `@` is the expression so far, `§` the literal as written, and `~` the path of the attribute read.

/// A value that the pack respells.
#[derive(Clone, Copy)]
struct Value {
    literal: &'static str,
    input: &'static str,
    paths: [&'static str; 2],
    /// Expressions that suit only this kind of value.
    computations: [&'static str; 3],
}

const VALUES: [Value; 2] = [
    Value {
        literal: "\"12h\"",
        input: "{ ttl = @ }",
        paths: [".input.ttl", ".input[\"ttl\"]"],
        computations: [
            "timeadd(\"2030-01-01T00:00:00Z\", @)",
            "parseint(trimsuffix(@, \"h\"), 10)",
            "split(\"h\", @)[1]",
        ],
    },
    Value {
        literal: "\"Admin\"",
        input: "{ names = [@] }",
        paths: [".input.names[0]", ".input[\"names\"][0]"],
        computations: ["regex(\"^[A-Z]\", @)", "tonumber(replace(@, \"Admin\", \"1\"))", "split(\"A\", @)[1]"],
    },
];

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    One,
    List,
    Map,
}

/// How the resource is repeated: the argument, the shape of a reference, and whether there may be no instance.
const REPEATS: [(&str, Shape, bool); 8] = [
    ("", Shape::One, false),
    ("", Shape::One, false),
    ("count = 2\n", Shape::List, false),
    ("for_each = toset([\"a\", \"b\"])\n", Shape::Map, false),
    ("for_each = { a = 1 }\n", Shape::Map, false),
    ("count = var.mode == \"plain\" ? 1 : 0\n", Shape::List, true),
    // With the default `mode`, these have no instance to read.
    ("count = var.mode == \"other\" ? 1 : 0\n", Shape::List, true),
    ("for_each = toset(var.mode == \"other\" ? [\"a\"] : [])\n", Shape::Map, true),
];

/// How a module is called, and how the caller then reads its output.
const CALLS: [(&str, &str); 6] = [
    ("", "module.inner.out"),
    ("", "module.inner.out"),
    ("", "module.inner.out"),
    ("", "[module.inner][0].out"),
    ("count = 1\n", "module.inner[0].out"),
    ("for_each = toset([\"a\"])\n", "module.inner[\"a\"].out"),
];

/// The first of a list that may be empty.
const FIRST_IF_ANY: [&str; 4] =
    ["try(@[0], §)", "concat(@, [§])[0]", "coalesce(one(@), §)", "(length(@) > 0 ? @[0] : §)"];

/// Expressions that give another result once the value is respelled.
const CHANGING: [&str; 8] = [
    "\"for-${@}\"",
    "sha1(@)",
    "(@ == § ? \"same\" : \"other\")",
    "lookup({ § = \"found\" }, @, \"missing\")",
    "join(\"-\", keys({ (@) = 1, z = 2 }))",
    "try(index([§], @), -1)",
    "can(regex(§, @))",
    "parseint(@, 62)",
];

/// Expressions that fail once it is.
const FAILING: [&str; 7] = [
    "{ § = \"found\" }[@]",
    "lookup({ § = \"found\" }, @)",
    "length(regex(§, @))",
    "index([§], @)",
    "length(element(regexall(§, @), 0))",
    "parseint(replace(@, \"/^(43200|admin)$/\", \"-\"), 62)",
    "jsondecode({ § = \"1\", \"43200\" = \"{\", admin = \"{\" }[@])",
];

/// Blocks that take what is computed from the value.
const TAKERS: [&str; 5] = [
    "output \"computed\" {\nvalue = @\n}\n",
    "output \"computed\" {\nvalue = var.mode == \"other\" ? @ : null\n}\n",
    // Nothing reads it, but Terraform stops if it fails.
    "locals {\nunused = @\n}\n",
    "resource \"terraform_data\" \"reader\" {\ntriggers_replace = @\n}\n",
    "resource \"terraform_data\" \"reader\" {\nfor_each = toset([tostring(@)])\n}\n",
];

/// Blocks that take the value itself.
const READERS: [&str; 9] = [
    "resource \"terraform_data\" \"reader\" {\ntriggers_replace = @\n}\n",
    "resource \"terraform_data\" \"reader\" {\nfor_each = toset([@])\n}\n",
    "resource \"terraform_data\" \"reader\" {\nfor_each = { (@) = 1 }\n}\n",
    "resource \"terraform_data\" \"reader\" {\ncount = @ == § ? 1 : 0\n}\n",
    "resource \"terraform_data\" \"reader\" {\ncount = contains([§], @) ? 0 : 1\n}\n",
    "resource \"terraform_data\" \"reader\" {\nlifecycle {\nprecondition {\ncondition = @ == §\nerror_message = \"No.\"\n}\n}\n}\n",
    "output \"guarded\" {\nvalue = 1\nprecondition {\ncondition = @ == §\nerror_message = \"No.\"\n}\n}\n",
    "output \"keyed\" {\nvalue = { (@) = 1 }\n}\n",
    "check \"reader\" {\nassert {\ncondition = @ == §\nerror_message = \"No.\"\n}\n}\n",
];

/// Blocks that take a list or a map of whole resources.
const COLLECTION_READERS: [&str; 3] = [
    "resource \"terraform_data\" \"reader\" {\nfor_each = { for key, it in @ : key => it }\ntriggers_replace = each.value~\n}\n",
    "resource \"terraform_data\" \"reader\" {\nfor_each = { for it in @ : it~ => 1... }\n}\n",
    "resource \"terraform_data\" \"reader\" {\ncount = length([for it in @ : 1 if it~ == §])\n}\n",
];

const PASSING_OUTPUT: &str = "output \"passed\" {\nvalue = @\n}\n";
const MODE: &str = "variable \"mode\" {\ndefault = \"plain\"\n}\n";

/// Which attribute of the resource is read.
#[derive(Clone, Copy, PartialEq)]
enum Read {
    Nothing,
    Respelled,
    /// `triggers_replace`. It holds the same text, and the pack leaves it alone.
    Name,
    Id,
}

/// Writes one root, from the innermost module outwards.
struct Author {
    dice: Dice,
    value: Value,
    read: Read,
    path: &'static str,
    /// The finished modules, as folder and text. A folder is relative to the module in hand.
    finished: Vec<(String, String)>,
    /// The module in hand.
    text: String,
    /// The reference so far, and what it stands for.
    expression: String,
    shape: Shape,
    may_be_empty: bool,
    is_whole_resource: bool,
    /// Whether the whole resource was stored, passed, or put through a function or a `for` before an attribute was
    /// picked. `fmt` may then be cautious.
    has_travelled_whole: bool,
    /// Whether a `for` or `values` handed on whole instances of which the number is not known. What reads them may read anything.
    is_out_of_sight: bool,
}

impl Author {
    fn new(seed: u64) -> Self {
        let mut dice = Dice(seed);
        let value = dice.pick(&VALUES);
        let (read, path) = match dice.roll(16) {
            0 => (Read::Nothing, ""),
            1 => (Read::Id, ".id"),
            2 | 3 => (Read::Name, ".triggers_replace"),
            _ => (Read::Respelled, dice.pick(&value.paths)),
        };
        let address = dice.pick(&["terraform_data.fixed", "terraform_data.fixed", "resource.terraform_data.fixed"]);
        Self {
            dice,
            value,
            read,
            path,
            finished: Vec::new(),
            text: MODE.into(),
            expression: address.into(),
            shape: Shape::One,
            may_be_empty: false,
            is_whole_resource: true,
            has_travelled_whole: false,
            is_out_of_sight: false,
        }
    }

    fn fill(&self, template: &str) -> String {
        template.replace('~', self.path).replace('§', self.value.literal).replace('@', &self.expression)
    }

    /// Adds a block to the module in hand.
    fn add(&mut self, template: &str) {
        self.text += &self.fill(template);
    }

    /// Puts the expression into one of the templates.
    fn wrap(&mut self, templates: &[&str]) {
        let template = self.dice.pick(templates);
        self.expression = self.fill(template);
    }

    /// Adds the resource to fix, with `more` in its body.
    fn add_resource(&mut self, more: &str) {
        let (repeat, shape, may_be_empty) = self.dice.pick(&REPEATS);
        (self.shape, self.may_be_empty) = (shape, may_be_empty);
        let mut input = self.value.input.replace('@', "§");
        if self.dice.roll(5) == 0 {
            self.add("locals {\nwritten = §\n}\n");
            input = self.value.input.replace('@', "local.written");
        }
        let name = if self.read == Read::Name { "triggers_replace = §\n" } else { "" };
        self.add(&format!("resource \"terraform_data\" \"fixed\" {{\n{repeat}input = {input}\n{name}{more}}}\n"));
    }

    /// Takes one step from a collection of resources towards one string.
    fn narrow(&mut self) {
        let picks_attribute = self.is_whole_resource && (self.may_be_empty || self.dice.roll(2) == 0);
        match self.shape {
            Shape::One if self.is_whole_resource => {
                self.wrap(&["@~"]);
                self.is_whole_resource = false;
            }
            Shape::One => {}
            Shape::List if picks_attribute => {
                // Without the parentheses, a later index would apply to each element.
                self.wrap(&["(@[*]~)", "(@[*]~)", "[for it in @ : it~]"]);
                self.has_travelled_whole |= self.expression.starts_with('[');
                self.is_whole_resource = false;
            }
            Shape::List if self.may_be_empty => {
                self.wrap(&FIRST_IF_ANY);
                self.shape = Shape::One;
            }
            Shape::List => {
                self.wrap(&["@[0]"]);
                self.shape = Shape::One;
            }
            Shape::Map if picks_attribute && self.dice.roll(2) == 0 => {
                self.wrap(&["{ for key, it in @ : key => it~ }"]);
                self.has_travelled_whole = true;
                self.is_whole_resource = false;
            }
            Shape::Map if self.may_be_empty || self.dice.roll(2) == 0 => {
                self.wrap(&["values(@)", "values(@)", "[for it in @ : it]"]);
                self.shape = Shape::List;
                self.has_travelled_whole |= self.is_whole_resource;
                self.is_out_of_sight |= self.is_whole_resource && self.may_be_empty;
            }
            Shape::Map => {
                self.wrap(&["@[\"a\"]"]);
                self.shape = Shape::One;
            }
        }
    }

    fn narrow_to_string(&mut self) {
        while self.is_whole_resource || self.shape != Shape::One {
            self.narrow();
        }
    }

    /// Narrows the expression a little, and perhaps keeps it in a local.
    fn wander(&mut self) {
        for _ in 0..self.dice.roll(3) {
            self.narrow();
        }
        if self.dice.roll(3) == 0 {
            let (held, reference) = self.dice.pick(&[("@", "local.held"), ("{ key = @ }", "local.held.key")]);
            self.add(&format!("locals {{\nheld = {held}\n}}\n"));
            self.expression = reference.into();
            self.has_travelled_whole |= self.is_whole_resource;
        }
    }

    /// Ends the module in hand with an output, and starts its caller.
    fn go_to_caller(&mut self) {
        if self.read != Read::Nothing {
            self.add("output \"out\" {\nvalue = @\n}\n");
        }
        self.has_travelled_whole |= self.is_whole_resource;
        self.finished.push((String::new(), std::mem::replace(&mut self.text, MODE.into())));
        for (folder, _) in &mut self.finished {
            folder.insert_str(0, "inner/");
        }
        let (repeat, reference) = self.dice.pick(&CALLS);
        self.add(&format!("module \"inner\" {{\nsource = \"./inner\"\n{repeat}mode = var.mode\n}}\n"));
        self.expression = reference.into();
    }

    /// Adds a block that reads the value, or something computed from it.
    fn add_reader_of_string(&mut self) {
        self.narrow_to_string();
        // A plan does not know an id, so that can be no key and no count.
        if self.read == Read::Id {
            let reader = self.dice.pick(&[READERS[0], TAKERS[0]]);
            return self.add(reader);
        }
        let (mut blocks, own) = (&TAKERS[..], self.value.computations);
        match self.dice.roll(7) {
            0 | 1 => self.wrap(&FAILING),
            2 => self.wrap(&CHANGING),
            3 => self.wrap(&own),
            _ => blocks = &READERS,
        }
        let block = self.dice.pick(blocks);
        self.add(block);
    }

    /// Gives the expression to another called module, which reads it.
    fn add_reading_module(&mut self) {
        self.add("module \"user\" {\nsource = \"./user\"\nmode = var.mode\ngiven = @\n}\n");
        self.add("output \"user\" {\nvalue = module.user\n}\n");
        self.has_travelled_whole |= self.is_whole_resource;
        let caller = std::mem::replace(&mut self.text, format!("{MODE}variable \"given\" {{\ntype = any\n}}\n"));
        self.expression = "var.given".into();
        self.add_reader_of_string();
        self.finished.push(("user/".into(), std::mem::replace(&mut self.text, caller)));
    }

    /// Writes all the modules, and says which commands must make the fix.
    fn write(&mut self) -> Duty {
        if self.read != Read::Nothing && self.dice.roll(12) == 0 {
            let conditions = ["self~ == §", "contains([§], self~)", "index([§], self~) == 0"];
            let condition = if self.read == Read::Id { "self~ != \"\"" } else { self.dice.pick(&conditions) };
            self.add_resource(&format!(
                "lifecycle {{\npostcondition {{\ncondition = {condition}\nerror_message = \"No.\"\n}}\n}}\n"
            ));
            return self.duty();
        }
        self.add_resource("");
        for _ in 0..self.dice.pick(&[0, 0, 1, 1, 1, 2]) {
            if self.read != Read::Nothing {
                self.wander();
            }
            self.go_to_caller();
        }
        if self.read == Read::Nothing {
            return Duty::FmtAndFix;
        }
        self.wander();
        let is_collection = self.is_whole_resource && self.shape != Shape::One;
        match self.dice.roll(8) {
            0 | 1 => return self.add_passing_output(),
            2 => self.add_reading_module(),
            3 | 4 if is_collection && self.read != Read::Id => {
                let reader = self.dice.pick(&COLLECTION_READERS);
                self.add(reader);
                self.has_travelled_whole = true;
            }
            _ => self.add_reader_of_string(),
        }
        self.duty()
    }

    fn add_passing_output(&mut self) -> Duty {
        // A whole resource would hold the respelled attribute too.
        while self.read != Read::Respelled && self.is_whole_resource {
            self.narrow();
        }
        self.add(PASSING_OUTPUT);
        // An output that is just the attribute makes a fix `review`, and does not withhold it.
        let is_plain = self.shape == Shape::One && !self.is_whole_resource && !self.may_be_empty;
        if self.read == Read::Respelled && is_plain && !self.has_travelled_whole { Duty::Fix } else { self.duty() }
    }

    fn duty(&self) -> Duty {
        if self.read == Read::Respelled || self.is_out_of_sight {
            Duty::None
        } else if self.has_travelled_whole {
            Duty::Fix
        } else {
            Duty::FmtAndFix
        }
    }
}

#[test]
#[ignore = "needs terraform"]
fn terraform_plans_the_same_for_every_reader_of_a_respelled_attribute() {
    let (sandbox, mut roots) = (sandbox_with_pack(), Vec::new());
    for seed in seeds(300) {
        let (mut author, folder) = (Author::new(seed), format!("m{seed}"));
        let duty = author.write();
        sandbox.write(format!("{folder}/main.tf"), &author.text);
        for (below, text) in &author.finished {
            sandbox.write(format!("{folder}/{below}main.tf"), text);
        }
        roots.push(Root { folder, duty });
    }
    sandbox.run(&["fmt", "--layout-only"]).exits(0);
    judge(&sandbox, &roots, &["plain", "other"]);
}
