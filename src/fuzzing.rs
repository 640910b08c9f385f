//! What the targets in fuzz/ run. Each function panics where its input breaks a promise.
//!
//! The last three take several files in one input: `main.tf`, then each other after a line `-- NAME --`.

use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use crate::change::{BlockId, Effect, Expected};
use crate::commands::with_job;
use crate::files::MovedFolders;
use crate::files::{FileKind, Files, MemoryFiles, normalize};
use crate::layout::{self, Style};
use crate::module::{AttributeAddress, Deployment, Environment, Given, Modules, Workspace};
use crate::plan::{BaseRevision, Choices, Plan, PlanAnalysis, PlanInput, decode, read_plans};
use crate::project::RepositorySearch;
use crate::project::config::{self, Configs, Overrides, Settings};
use crate::rules::Rule;
use crate::rules::driver::{FixMode, Fixed};
use crate::snapshot::{self, NothingAllowed, Snapshot, SnapshotValue};
use crate::syntax::{
    Body, Expr, Item, Root, Source, Span, Token, TokenKind, Tree, content_start, lex_code, lex_template,
};
use crate::transpile::{self, JsonScope, JsonSource, JsonView, Request};

const FOLDER: &str = "/module";

/// The tokens and the blanks between them spell the input, as far as the lexer came.
pub fn lexer(input: &[u8]) {
    let source = Source::new(input);
    let text = source.text();
    for lexed in [lex_code(text), lex_template(text)] {
        let last = lexed.tokens.last().expect("a closing token");
        assert_eq!(last.kind, if lexed.fault.is_some() { TokenKind::Invalid } else { TokenKind::End });
        match lexed.fault {
            Some(fault) => {
                assert!(text.get(fault.0.range()).is_some(), "the fault lies outside the text");
                spelled(text, &lexed.tokens[..lexed.tokens.len() - 1]);
            }
            None => assert_eq!(spelled(text, &lexed.tokens), text),
        }
    }
}

fn spelled(text: &str, tokens: &[Token]) -> String {
    let mut printed = String::new();
    for token in tokens {
        let gap = &text[printed.len()..token.span.start as usize];
        let blanks = if printed.is_empty() { &gap[content_start(gap)..] } else { gap };
        assert!(blanks.bytes().all(|byte| b" \t".contains(&byte)), "{gap:?} belongs to no token");
        printed.extend([gap, &text[token.span.range()]]);
    }
    printed
}

/// As a file, a template and a lone expression: spans nest in order and lie on character boundaries.
pub fn parser(input: &[u8]) {
    for parsed in [Tree::parse(input), Tree::parse_template(input), Tree::parse_expression(input)] {
        match parsed {
            Ok(tree) => {
                assert_eq!(tree.bytes(), input);
                assert_eq!(spelled(tree.text(), tree.tokens()), tree.text());
                let whole = Span::new(0, input.len());
                match tree.root() {
                    Root::Body(body) => check_body(&tree, body, whole),
                    Root::Expr(expr) => check_expr(&tree, expr, whole),
                }
            }
            Err(error) => {
                assert!(error.source.text().get(error.span.range()).is_some(), "{error} lies outside the text");
                assert!(error.position().0 <= input.split(|&byte| byte == b'\n').count());
            }
        }
    }
}

fn check_spans(tree: &Tree, outer: Span, inner: impl IntoIterator<Item = Span>) {
    let mut free = outer;
    for span in inner {
        assert!(free.contains(span) && tree.text().get(span.range()).is_some(), "{span:?} is not in {free:?}");
        free.start = span.end;
    }
}

fn check_body(tree: &Tree, body: &Body, outer: Span) {
    check_spans(tree, outer, body.items.iter().map(Item::span));
    for item in &body.items {
        match item {
            Item::Attribute(attribute) => {
                check_spans(tree, item.span(), [attribute.name, attribute.value.span]);
                check_expr(tree, &attribute.value, item.span());
            }
            Item::Block(block) => {
                check_spans(tree, item.span(), [&[block.name], &block.labels[..], &[block.braces]].concat());
                check_body(tree, &block.body, block.braces);
            }
        }
    }
}

fn check_expr(tree: &Tree, expr: &Expr, outer: Span) {
    check_spans(tree, outer, [expr.span]);
    assert!(tree.expr_at(expr.span).is_some(), "{:?} cannot be found again", expr.span);
    let mut children = Vec::new();
    expr.each_child(&mut |child| children.push(child));
    check_spans(tree, expr.span, children.iter().map(|child| child.span));
    for child in children {
        check_expr(tree, child, expr.span);
    }
}

/// The output parses, is laid out already, and has the same comments.
pub fn formatter(input: &[u8]) {
    let Ok(before) = Tree::parse(input) else { return };
    for style in [Style::WhitespaceOnly, Style::Terraform] {
        let once = layout::format(&before, style).expect("a rewrite broke the syntax");
        let after = Tree::parse(&*once).expect("the output does not parse");
        assert_eq!(layout::format(&after, style).ok(), Some(once), "a second run differs");
        assert_eq!(comments(&after), comments(&before));
    }
}

fn comments(tree: &Tree) -> Vec<&[u8]> {
    let comments = tree.tokens().iter().filter(|token| token.kind.is_comment());
    comments.map(|token| tree.bytes()[token.span.range()].trim_ascii_end()).collect()
}

/// A module converts to text that is JSON, or is refused with a reason.
pub fn evaluator(input: &[u8]) {
    let files = unpack(input);
    let Some(settings) = settings(&files) else { return };
    let given = Given::default();
    for request in [
        Request { view: JsonView::Loadable, as_written: true, ..Request::default() },
        Request { view: JsonView::Expanded, given: Some(&given), ..Request::default() },
        Request { view: JsonView::Compared, scope: JsonScope::Instances, given: Some(&given), ..Request::default() },
    ] {
        match transpile::convert(&files, &settings.provider_models, JsonSource::Module(Path::new(FOLDER)), request) {
            Ok(converted) => {
                let text = converted.json.to_string();
                serde_json::from_str::<&serde_json::value::RawValue>(&text).expect("the output is not JSON");
            }
            Err(problems) => assert!(!problems.is_empty()),
        }
    }
}

/// In both modes, fixes change only what they say, settle in one run and keep comments.
pub fn fixer(input: &[u8]) {
    for mode in [FixMode::Format, FixMode::Fix] {
        let mut files = unpack(input);
        let fix = |files: &MemoryFiles| {
            with_job(files, &configs(files), &RepositorySearch::new(files), Path::new(FOLDER), &|_| true, |job| {
                job.fix(mode)
            })
        };
        let fixed = fix(&files).unwrap_or_default();
        check_fixed(&files, &fixed);
        if !fixed.changes.is_empty() {
            files.0.extend(fixed.changes.into_iter().map(|change| (change.path, change.after)));
            let again = fix(&files).unwrap_or_default();
            check_fixed(&files, &again);
            assert!(again.changes.is_empty(), "a second run applies {:?}", again.applied);
        }
    }
}

fn last_plan(text: &str) -> Option<Plan<'_>> {
    read_plans(text).ok()?.pop()
}

/// A plan's JSON or text in `plan.json`, with `again.json` if there is one, gives fixes that change only what they say, and keep comments.
pub fn plan(input: &[u8]) {
    let (files, folder) = (unpack(input), Path::new(FOLDER));
    let [first, second] = ["plan.json", "again.json"]
        .map(|name| decode(&files.read(&folder.join(name)).unwrap_or_default()).unwrap_or_default().into_owned());
    let (Some(plan), Some(settings)) = (last_plan(&first), settings(&files)) else { return };
    let again = last_plan(&second);
    let accepted: Vec<_> = decode(&files.read(&folder.join("accept")).unwrap_or_default())
        .unwrap_or_default()
        .into_owned()
        .lines()
        .flat_map(str::parse)
        .collect();
    // Every other address goes to `--ignore-changes`, if it names an attribute.
    let is_ignored = |(position, address): &(usize, AttributeAddress)| position % 2 == 1 && !address.path.0.is_empty();
    let (ignored, accepted): (Vec<_>, Vec<_>) = accepted.into_iter().enumerate().partition(is_ignored);
    let [accepted, ignored] = [accepted, ignored].map(|all| all.into_iter().map(|(_, address)| address).collect());
    let input = PlanInput {
        plan: &plan,
        again: again.as_ref(),
        applied: None,
        base: Some(BaseRevision {
            files: &files,
            moved: &MovedFolders::default(),
            commits_behind: 0,
            check_complete: &|| Ok(()),
        }),
        states: None,
        choices: &Choices { accepted, ignored, ..Choices::default() },
        keeps_values: false,
        needs_source: false,
        folder,
        settings: &settings,
        configs: &configs(&files),
        search: &RepositorySearch::new(&files),
        in_scope: &|_| true,
    };
    let Ok(mut analysis) = PlanAnalysis::new(input, &files) else { return };
    check_fixed(&files, &analysis.fix(&files).0);
    for (name, text) in analysis.suggested_packs() {
        assert!(Tree::parse(text).is_ok(), "the suggested pack {name} does not parse");
    }
}

fn check_fixed(files: &MemoryFiles, fixed: &Fixed) {
    assert!(fixed.unsettled.is_empty(), "{:?} come back", fixed.unsettled);
    if !fixed.changes.is_empty() {
        check_proof(files, fixed);
    }
    // A block that is removed takes its comments with it.
    if effects(fixed).any(|effect| matches!(effect, Effect::Sets { value: Expected::Value(None), .. })) {
        return;
    }
    for change in &fixed.changes {
        if matches!(FileKind::of(&change.path), Some(FileKind::Config | FileKind::Variables)) {
            let trees =
                [&change.before, &change.after].map(|text| Tree::parse(&**text).expect("an edited file parses"));
            let [mut before, mut after] = [comments(&trees[0]), comments(&trees[1])];
            before.sort();
            after.sort();
            let mut left = after.into_iter();
            assert!(before.into_iter().all(|comment| left.any(|kept| kept == comment)), "a comment is lost");
        }
    }
}

fn effects(fixed: &Fixed) -> impl Iterator<Item = &Effect> {
    fixed.applied.iter().flat_map(|finding| &finding.fix).flat_map(|fix| fix.all_effects())
}

/// The proof goes round by round. This compares the first text with the last: no instance comes or goes, nothing new
/// fails, and a known value differs only in an attribute that an applied fix names.
fn check_proof(files: &MemoryFiles, fixed: &Fixed) {
    let mut edited = MemoryFiles(files.0.clone());
    edited.0.extend(fixed.changes.iter().map(|change| (change.path.clone(), change.after.clone())));
    let is_named = |at: &BlockId, name: Option<&str>| {
        effects(fixed).any(|effect| match effect {
            Effect::Sets { block, path, .. } => **block == *at && path.first_key() == name,
            Effect::Ignores { block, .. } => **block == *at && name == Some("lifecycle"),
            _ => false,
        })
    };
    let (old, new, open) = (Workspace::new(files), Workspace::new(&edited), Environment::open(Path::new(FOLDER)));
    let sides = [Modules::new(&old), Modules::new(&new)];
    for environment in open.and_each_input_set(&sides[0], &Given::default()) {
        let view = snapshot::View::Proof { minds_expressions: true };
        let [before, after] =
            sides.each_ref().map(|it| Snapshot::take(&Deployment::new(it, environment.clone()), view));
        if before.is_incomplete() || after.is_incomplete() {
            continue;
        }
        for changed in snapshot::compare(&before, &after, None, &mut NothingAllowed).changed {
            let block = BlockId::new(changed.entry.folder(), &changed.address);
            for difference in changed.differences {
                let is_unknown = |side: &Option<SnapshotValue>| side.as_ref().is_some_and(|it| !it.is_wholly_known());
                let is_meant = is_named(&block, difference.path.first_key());
                let stays_unknown = is_unknown(&difference.before) && is_unknown(&difference.after);
                let fails = difference.after == Some(SnapshotValue::Fails);
                assert!((is_meant || stays_unknown) && !fails, "{}: {difference:?}", changed.address);
            }
        }
    }
}

fn unpack(input: &[u8]) -> MemoryFiles {
    let mut files = MemoryFiles::default();
    let mut path = PathBuf::from_iter([FOLDER, "main.tf"]);
    for line in input.split_inclusive(|&byte| byte == b'\n') {
        match line.strip_prefix(b"-- ").and_then(|rest| str::from_utf8(rest.strip_suffix(b" --\n")?).ok()) {
            Some(name) => path = normalize(&Path::new(FOLDER).join(name)),
            None => files.0.entry(path.clone()).or_default().extend(line),
        }
    }
    files
}

/// Inputs without a configuration of their own share one, so that the built-in packs are read once.
fn configs(files: &MemoryFiles) -> Arc<Configs> {
    static SHARED: LazyLock<Arc<Configs>> = LazyLock::new(|| new_configs());
    let has_own = files.0.keys().any(|path| path.ends_with(config::FILE_NAME));
    if has_own { new_configs() } else { SHARED.clone() }
}

fn new_configs() -> Arc<Configs> {
    Configs::new(Overrides { known_rules: Rule::names(), ..Overrides::default() }).into()
}

fn settings(files: &MemoryFiles) -> Option<Arc<Settings>> {
    configs(files).for_folder(files, Path::new(FOLDER)).ok()
}
