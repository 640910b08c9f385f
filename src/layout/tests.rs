//! The formatter on corpus/syntax. Its `formatted` folder holds what `terraform fmt` made of the files it changed.

use std::process::Command;

use super::*;
use crate::syntax::TokenKind;
use crate::syntax::tests::{cases, corpus, mutations};

fn formatted(text: &[u8], style: Style) -> Option<Vec<u8>> {
    let tree = Tree::parse(text).ok()?;
    Some(format(&tree, style).unwrap_or_else(|error| panic!("{}: {error}", shown(text))))
}

fn shown(text: &[u8]) -> String {
    text.escape_ascii().to_string()
}

/// Returns the recorded output for a case, or `None` for a file that Terraform refuses.
fn recorded(name: &str, text: &[u8]) -> Option<Vec<u8>> {
    let changed = std::fs::read(corpus().join("formatted").join(name));
    (!name.starts_with("invalid-")).then(|| changed.unwrap_or(text.to_vec()))
}

/// What one run of `terraform fmt` makes of each text; `None` where it refuses.
fn terraform_fmt(texts: &[Vec<u8>]) -> Vec<Option<Vec<u8>>> {
    let folder = tempfile::tempdir().unwrap();
    let name = |number: usize| format!("case{number}.tf");
    for (number, text) in texts.iter().enumerate() {
        std::fs::write(folder.path().join(name(number)), text).unwrap();
    }
    let mut command = Command::new("terraform");
    command.args(["fmt", "-no-color"]).current_dir(&folder).env("CHECKPOINT_DISABLE", "1");
    let errors = command.output().expect("terraform is on PATH").stderr;
    let errors = String::from_utf8_lossy(&errors);
    let refused: std::collections::HashSet<&str> = errors.split_whitespace().collect();
    let result = |name: String| (!refused.contains(&*name)).then(|| std::fs::read(folder.path().join(name)).unwrap());
    (0..texts.len()).map(name).map(result).collect()
}

#[test]
fn gives_the_recorded_layout() {
    // There Terraform drops the comments between labels, which we keep.
    for (name, text) in cases().into_iter().filter(|(name, _)| name != "comment-odd.tf") {
        let ours = formatted(&text, Style::Terraform);
        assert_eq!(ours.as_deref().map(shown), recorded(&name, &text).as_deref().map(shown), "{name}");
    }
}

#[test]
#[ignore = "needs terraform"]
fn terraform_still_gives_the_recorded_layout() {
    let (names, texts): (Vec<_>, Vec<_>) = cases().into_iter().unzip();
    for ((name, text), theirs) in names.iter().zip(&texts).zip(terraform_fmt(&texts)) {
        assert_eq!(theirs, recorded(name, text), "{name}");
    }
}

#[test]
#[ignore = "needs terraform"]
fn mutations_are_accepted_and_laid_out_as_by_terraform() {
    let texts = mutations(6_000);
    let once = terraform_fmt(&texts);
    // Terraform needs a second run for what we do in one.
    let twice = terraform_fmt(&once.iter().map(|text| text.clone().unwrap_or_default()).collect::<Vec<_>>());
    let mut differences = Vec::new();
    for ((text, once), twice) in texts.iter().zip(once).zip(twice) {
        let ours = formatted(text, Style::Terraform);
        let is_damaged = twice.is_none() || once.as_deref().is_some_and(|once| has_lost_a_label_or_comment(text, once));
        let theirs = once.and(twice);
        if ours != theirs && !(is_damaged && ours.is_some()) {
            let [theirs, ours] = [theirs, ours].map(|text| text.as_deref().map_or("refused".into(), shown));
            differences.push(format!("{}\n  terraform {theirs}\n  ours      {ours}", shown(text)));
        }
    }
    differences.sort_by_key(String::len);
    assert!(differences.is_empty(), "{} differ:\n{}", differences.len(), differences.join("\n"));
}

fn has_lost_a_label_or_comment(before: &[u8], after: &[u8]) -> bool {
    let counts = |text: &[u8]| {
        let tree = Tree::parse(text).ok()?;
        Some((comments(&tree).len(), tree.body().blocks().map(|block| block.labels.len()).sum::<usize>()))
    };
    counts(before) != counts(after)
}

fn tokens(tree: &Tree) -> Vec<(TokenKind, &[u8])> {
    tree.tokens().iter().map(|token| (token.kind, &tree.bytes()[token.span.range()])).collect()
}

fn comments(tree: &Tree) -> Vec<(TokenKind, &[u8])> {
    tokens(tree).into_iter().filter(|(kind, _)| kind.is_comment()).collect()
}

#[test]
fn layout_settles_in_one_run_and_changes_no_token() {
    let mut valid = 0;
    for text in cases().into_iter().map(|case| case.1).chain(mutations(10_000)) {
        let Ok(before) = Tree::parse(&*text) else { continue };
        valid += 1;
        for style in [Style::WhitespaceOnly, Style::Terraform] {
            let once = format(&before, style).unwrap_or_else(|error| panic!("{}: {error}", shown(&text)));
            let after = Tree::parse(&*once).unwrap_or_else(|error| panic!("{}: {error}", shown(&text)));
            assert_eq!(shown(&format(&after, style).unwrap()), shown(&once), "{}", shown(&text));
            let kept = if style == Style::Terraform { comments } else { tokens };
            assert_eq!(kept(&after), kept(&before), "{}", shown(&text));
        }
    }
    assert!(valid > 1_000);
}

#[test]
fn what_terraform_damages_is_kept() {
    for text in [
        "a = x[true]\n",
        "a = x[false]\n",
        "a = x[null]\n",
        "a = x.0 .1\n",
        "b \"a$b\" {}\n",
        "b \"a%b\" {}\n",
        "b /* why */ \"a\" /* and */ \"c\" {}\n",
    ] {
        assert_eq!(formatted(text.as_bytes(), Style::Terraform).as_deref(), Some(text.as_bytes()), "{text}");
    }
}

#[test]
fn rewrites_go_as_far_as_terraform_takes_them() {
    let variable = |constraint: &str| format!("variable \"v\" {{\n  type = {constraint}\n}}\n");
    let types =
        [("\"string\"", "string"), ("\"list\"", "list(string)"), ("set", "set(any)"), ("\"number\"", "\"number\"")];
    let others =
        [("a = \"${\"${x}\"}\"\n", "a = x\n"), ("a = [\"${x}\"]\n", "a = [\"${x}\"]\n"), ("b c {}\n", "b \"c\" {}\n")];
    let types = types.map(|(before, after)| (variable(before), variable(after)));
    for (before, after) in types.into_iter().chain(others.map(|(before, after)| (before.into(), after.into()))) {
        assert_eq!(formatted(before.as_bytes(), Style::Terraform).as_deref(), Some(after.as_bytes()), "{before}");
        assert_eq!(formatted(before.as_bytes(), Style::WhitespaceOnly).as_deref(), Some(before.as_bytes()));
    }
}

#[test]
fn only_the_given_regions_are_laid_out() {
    let tree = Tree::parse("a {\nx=1\n}\nb {\ny=2\n}\n").unwrap();
    let second = tree.body().items[1].span();
    assert_eq!(format_regions(&tree, &[second]), b"a {\nx=1\n}\nb {\n  y = 2\n}\n");
}
