//! Generated modules: their spelling never shows in the JSON, and Terraform gives the JSON the source's values.

use crate::support::Sandbox;
use crate::transpile::{convert, convert_back, planned};

const DECLARATIONS: [&str; 4] = [
    "variable \"s\" {\n  default = \"v\"\n}\n",
    "variable \"n\" {\n  type    = number\n  default = 3\n}\n",
    "variable \"l\" {\n  type    = list(string)\n  default = [\"p\", \"q\"]\n}\n",
    // Its `input` is known to Terraform, and never to us.
    "resource \"terraform_data\" \"known\" {\n  input = { s = \"r\", n = 2, l = [{ a = [\"x\"] }, { a = [\"y\"] }] }\n}\n",
];
const TEXTS: [&str; 14] = ["a", " b ", "$", "%", "{", "}", "${", "%{", "\"", "\\", "\n", "\r", "é", "~"];

/// SplitMix64.
pub struct Dice(pub u64);

impl Dice {
    pub fn roll(&mut self, sides: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ (mixed >> 31)) % sides as u64) as usize
    }

    pub fn pick<T: Clone>(&mut self, options: &[T]) -> T {
        options[self.roll(options.len())].clone()
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        (1..items.len()).for_each(|last| items.swap(last, self.roll(last + 1)));
    }
}

/// `meaning` decides what a module says, and `spelling` how it says it. Every expression is valid.
struct Author {
    meaning: Dice,
    spelling: Dice,
    /// Strings and lists of strings that may be referred to.
    strings: Vec<String>,
    lists: Vec<String>,
}

impl Author {
    fn gap(&mut self) -> &'static str {
        self.spelling.pick(&["", " ", " ", "\n", " /* note */ ", " # note\n"])
    }

    fn dressed(&mut self, code: String) -> String {
        match self.spelling.roll(8) {
            0 => format!("({}{code}{})", self.gap(), self.gap()),
            1 => format!("\"${{{code}}}\""),
            _ => code,
        }
    }

    fn listed(&mut self, open: &str, items: &[String], close: &str) -> String {
        let items: Vec<_> = items.iter().map(|item| format!("{}{item}", self.gap())).collect();
        format!(
            "{open}{}{}{close}",
            items.join(","),
            if items.is_empty() { "" } else { self.spelling.pick(&["", ","]) }
        )
    }

    fn call(&mut self, name: &str, args: &[String]) -> String {
        self.listed(&format!("{name}("), args, ")")
    }

    /// Literal text for a quoted template. An escape keeps a sign from joining what follows.
    fn text(&mut self) -> String {
        let text = self.meaning.pick(&TEXTS);
        match (text, self.spelling.roll(2)) {
            ("a" | " b " | "{" | "}" | "é" | "~", 0) => text.into(),
            ("\"" | "\\", 0) => format!("\\{text}"),
            ("${" | "%{", 0) => format!("{}{text}", &text[..1]),
            _ => text.chars().map(|c| format!("\\u{:04x}", c as u32)).collect(),
        }
    }

    fn with_variable(&mut self, write: impl FnOnce(&mut Self) -> String) -> (&'static str, String) {
        let name = self.meaning.pick(&["x", "y"]);
        self.strings.extend([name.into(), name.into()]);
        let code = write(self);
        self.strings.truncate(self.strings.len() - 2);
        (name, code)
    }

    fn parts(&mut self, depth: usize) -> String {
        let part = |author: &mut Self| match author.meaning.roll(if depth == 0 { 1 } else { 9 }) {
            0..=3 => author.text(),
            4 | 5 => format!("${{{}{}}}", author.gap(), author.string(depth - 1)),
            6 => format!("${{{}}}{}", author.number(depth - 1), author.text()),
            7 => format!(
                "%{{ if {} }}{}%{{else}}{}%{{ endif}}",
                author.truth(depth - 1),
                author.parts(depth - 1),
                author.text()
            ),
            _ => {
                let list = author.list(depth - 1);
                let (name, body) = author.with_variable(|author| author.parts(depth - 1));
                format!("%{{for {name} in {list}}}{body}%{{endfor}}")
            }
        };
        (0..=self.meaning.roll(3)).map(|_| part(self)).collect()
    }

    fn string(&mut self, depth: usize) -> String {
        let code = match self.meaning.roll(if depth == 0 { 3 } else { 10 }) {
            0 | 1 => self.meaning.pick(&self.strings),
            2..=4 => format!("\"{}\"", self.parts(depth)),
            5 => {
                let args = [self.string(depth - 1), self.list(depth - 1)];
                self.call("join", &args)
            }
            6 => format!(
                "({} ? {} :{}{})",
                self.truth(depth - 1),
                self.string(depth - 1),
                self.gap(),
                self.string(depth - 1)
            ),
            7 => format!("{}{}", self.list(depth - 1), self.spelling.pick(&["[0]", " .0 ", "[ 0.0 ]"])),
            8 => format!("jsonencode({})", self.object(depth - 1)),
            _ => self.spelling.pick(&["\"one\\n  $${two}\\n\"", "(<<-END\n    one\n      $${two}\n  END\n)"]).into(),
        };
        self.dressed(code)
    }

    fn number(&mut self, depth: usize) -> String {
        let code = match self.meaning.roll(if depth == 0 { 4 } else { 9 }) {
            0 => self.spelling.pick(&["10", "010", "1e1", "10.00"]).into(),
            1 => self.spelling.pick(&["0.5", "5e-1", "0.50"]).into(),
            2 => "var.n".into(),
            3 => "terraform_data.known.input.n".into(),
            4 => format!("(-{})", self.number(depth - 1)),
            5 => format!("length({})", self.list(depth - 1)),
            6 => {
                let (a, b, c) = (self.number(depth - 1), self.number(depth - 1), self.number(depth - 1));
                self.spelling.pick(&[format!("({a} * {b} - {c})"), format!("(({a}*{b}) - {c})")])
            }
            _ => format!(
                "({} {}{}{})",
                self.number(depth - 1),
                self.meaning.pick(&["+", "-", "*"]),
                self.gap(),
                self.number(depth - 1)
            ),
        };
        self.dressed(code)
    }

    fn truth(&mut self, depth: usize) -> String {
        let code = match self.meaning.roll(if depth == 0 { 1 } else { 5 }) {
            0 => self.meaning.pick(&["true", "false"]).into(),
            1 => format!("({} < {})", self.number(depth - 1), self.number(depth - 1)),
            2 => format!("({} == {})", self.list(depth - 1), self.list(depth - 1)),
            3 => format!("(!{})", self.truth(depth - 1)),
            _ => format!("({} {} {})", self.truth(depth - 1), self.meaning.pick(&["&&", "||"]), self.truth(depth - 1)),
        };
        self.dressed(code)
    }

    /// Of strings, and never empty.
    fn list(&mut self, depth: usize) -> String {
        let code = match self.meaning.roll(if depth == 0 { 2 } else { 8 }) {
            0 => self.meaning.pick(&self.lists),
            1 => format!("(terraform_data.known.input.l{})", self.spelling.pick(&["[*].a[0]", ".*.a.0", "[*].a.0"])),
            2 | 3 => {
                let items: Vec<_> = (0..=self.meaning.roll(2)).map(|_| self.string(depth - 1)).collect();
                self.listed("[", &items, "]")
            }
            4 => format!("{}({})", self.meaning.pick(&["tolist", "reverse", "distinct"]), self.list(depth - 1)),
            5 => format!("concat({}, {})", self.list(depth - 1), self.list(depth - 1)),
            _ => {
                let list = self.list(depth - 1);
                let (name, value) = self.with_variable(|author| author.string(depth - 1));
                format!("[{}for {name} in {list} :{}{value}]", self.gap(), self.gap())
            }
        };
        self.dressed(code)
    }

    fn object(&mut self, depth: usize) -> String {
        let mut items = Vec::new();
        for key in ["a", "b", "null"].into_iter().take(self.meaning.roll(4)) {
            let key = self.spelling.pick(&[key.to_owned(), format!("\"{key}\""), format!("(\"{key}\")")]);
            items.push(format!("{key} {} {}", self.spelling.pick(&["=", ":"]), self.any(depth)));
        }
        self.spelling.shuffle(&mut items);
        if self.meaning.roll(5) == 0 {
            items.push(format!("({}) = 1", self.string(0)));
        }
        self.listed("{", &items, "}")
    }

    fn any(&mut self, depth: usize) -> String {
        match self.meaning.roll(6) {
            0 => self.number(depth),
            1 => self.truth(depth),
            2 => self.list(depth),
            3 if depth > 0 => self.object(depth - 1),
            _ => self.string(depth),
        }
    }

    fn block(&mut self, name: &str, labels: &[&str], mut lines: Vec<String>) -> String {
        let labels: String =
            labels.iter().map(|label| self.spelling.pick(&[format!(" {label}"), format!(" \"{label}\"")])).collect();
        self.spelling.shuffle(&mut lines);
        format!("{name}{labels} {{\n{}\n}}\n", lines.join(self.spelling.pick(&["\n", "\n\n  // note\n\t"])))
    }
}

/// A module with about four expressions for each round, its blocks shuffled over up to three files.
fn module(meaning: u64, spelling: u64, rounds: usize) -> Sandbox {
    let (strings, lists) = (vec!["var.s".into(), "terraform_data.known.input.s".into()], vec!["var.l".into()]);
    let mut author = Author { meaning: Dice(meaning), spelling: Dice(spelling), strings, lists };
    let mut blocks = Vec::from(DECLARATIONS.map(String::from));
    for round in 0..rounds {
        let name = format!("n{round}");
        let mut locals = vec![format!("s{round} = {}", author.string(2)), format!("l{round} = {}", author.list(1))];
        if author.spelling.roll(2) == 0 {
            blocks.push(author.block("locals", &[], locals.split_off(1)));
        }
        blocks.push(author.block("locals", &[], locals));
        // Only the newest locals are referred to, and not for long, or their values would grow without end.
        if round % 3 == 0 {
            author.strings.truncate(2);
            author.lists.truncate(1);
        }
        author.strings.push(format!("local.s{round}"));
        author.lists.push(format!("local.l{round}"));
        let lines = vec![format!("input = {}", author.any(3)), "lifecycle { ignore_changes = all }".into()];
        blocks.push(author.block("resource", &["terraform_data", &name], lines));
        let lines = vec![format!("value = {}", author.any(3)), format!("description = \"{}\"", author.text())];
        blocks.push(author.block("output", &[&name], lines));
        let lines = vec![format!("from = terraform_data.old{round}"), format!("to = terraform_data.{name}")];
        blocks.push(author.block("moved", &[], lines));
    }
    author.spelling.shuffle(&mut blocks);
    let mut files = vec![String::new(); 1 + author.spelling.roll(3)];
    for block in blocks {
        let file = author.spelling.roll(files.len());
        files[file].push_str(&block);
    }
    let sandbox = Sandbox::with(&[]);
    files.iter().enumerate().for_each(|(number, text)| sandbox.write(format!("part{number}.tf"), text));
    sandbox
}

#[track_caller]
fn assert_same_lines(left: &str, right: &str, seed: u64) {
    left.lines().zip(right.lines()).for_each(|(left, right)| assert_eq!(left, right, "seed {seed}"));
    assert_eq!(left, right, "seed {seed}");
}

#[test]
fn respelling_reordering_and_splitting_leave_the_json_the_same_to_the_byte() {
    for seed in 0..24 {
        let (one, other) = (module(seed, 2 * seed, 10), module(seed, 2 * seed + 1, 10));
        assert_ne!(one.files(), other.files());
        for args in [&["json"][..], &["json", "--expand"], &["json", "--resolve"]] {
            assert_same_lines(&one.run(args).exits(0).stdout, &other.run(args).exits(0).stdout, seed);
        }
    }
}

#[test]
fn the_json_of_a_generated_module_converts_to_itself_and_back_to_native_syntax() {
    for seed in 0..24 {
        let sandbox = module(seed, seed, 10);
        convert(&sandbox, &[]);
        let json = sandbox.read("main.tf.json");
        assert_same_lines(&sandbox.run(&["json", "--as-written"]).exits(0).stdout, &json, seed);
        convert_back(&sandbox);
        sandbox.run(&["fmt", "--check", "--layout-only"]).exits(0);
    }
}

#[test]
#[ignore = "needs terraform"]
fn terraform_gives_generated_json_the_values_of_its_source() {
    for seed in 0..4 {
        let shown = |sandbox: &Sandbox| format!("{:#}", planned(sandbox, "terraform"));
        let wanted = shown(&module(seed, seed, 150));
        for options in [&[][..], &["--resolve"]] {
            let converted = module(seed, seed, 150);
            convert(&converted, options);
            assert_same_lines(&shown(&converted), &wanted, seed);
            convert_back(&converted);
            assert_same_lines(&shown(&converted), &wanted, seed);
        }
    }
}
