//! Functions that read files and render templates.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use globset::GlobBuilder;
use sha2::Digest;

use super::Args;
use super::encoding::hex;
use crate::eval::*;
use crate::syntax::{Root, Span, is_identifier};

pub(super) fn file(args: &Args) -> EvalResult {
    let file = open(args, ReadAs::Text)?;
    let text = args.evaluator.host.tree(file).text();
    args.reserve_text(text.len())?;
    let whole = Origin { file, span: Span::new(0, text.len()), form: Form::Text(Spelling::Verbatim) };
    let value = Value::string(text).with_recipe(Recipe::Pieces(vec![Piece::Text(text.into(), whole)]));
    Ok(args.evaluator.watched(value, whole).marked(&args[0].marks))
}

pub(super) fn templatefile(args: &Args) -> EvalResult {
    render(args, open(args, ReadAs::Template)?)
}

pub(super) fn templatestring(args: &Args) -> EvalResult {
    // Terraform takes only a reference here.
    sure(!args.call.expands && args.call.args[0].as_reference().is_some())?;
    let text = args.text(0)?;
    args.spend(text.len() as u64)?;
    let tree = Tree::parse_template(text).map_err(|_| Stop::Unknown)?;
    let rendered = render(args, args.evaluator.host.adopt(tree).ok_or(Stop::Unknown)?)?;
    if rendered.is_surely_text() {
        return Ok(rendered);
    }
    Ok(Value::from(Data::String(rendered.to_text().ok_or(Stop::Unknown)?)).marked(&rendered.marks))
}

fn render(args: &Args, file: FileId) -> EvalResult {
    let variables = args.entries(1)?;
    args.spend(variables.len() as u64)?;
    sure(args[1].can_be_bound() && variables.keys().all(|name| is_identifier(name)))?;
    let evaluator = Evaluator::new(args.evaluator.host, file);
    let Root::Expr(template) = evaluator.tree().root() else { return Err(Stop::Unknown) };
    let scope = Scope::sealed(args[1].clone());
    if evaluator.misses_a_variable(template, &scope) {
        return fail("the template uses a variable that it was not given");
    }
    let rendered = evaluator.eval(template, &scope)?;
    sure(!rendered.is_null())?;
    let is_text = rendered.origin == Some(evaluator.origin(template.span));
    let origin = if is_text || rendered.is_unknown() { None } else { rendered.origin };
    let unread = args[1].all_marks().sticky();
    let rendered = Value { origin, ..rendered }.marked(&args[0].marks).marked(&args[1].marks);
    Ok(Value { is_sensitive_in_parts: rendered.is_sensitive_in_parts, ..rendered.marked(&unread) })
}

fn path_of(args: &Args) -> EvalResult<FilePath> {
    FilePath::of(&args[0]).ok_or(Stop::Unknown)
}

fn open(args: &Args, read_as: ReadAs) -> EvalResult<FileId> {
    let host = args.evaluator.host;
    host.open(&path_of(args)?, read_as).filter(|&file| host.tree(file).source().is_utf8()).ok_or(Stop::Unknown)
}

/// What `encode` makes of the bytes of a file.
fn of_bytes(args: &Args, encode: impl FnOnce(&[u8]) -> String) -> EvalResult {
    let bytes = args.evaluator.host.read_bytes(&path_of(args)?).ok_or(Stop::Unknown)?;
    args.spend(bytes.len() as u64 / 256)?;
    let text = encode(&bytes);
    args.reserve_text(text.len())?;
    Ok(Value::string(&text).marked(&args[0].marks))
}

pub(super) fn filebase64(args: &Args) -> EvalResult {
    of_bytes(args, |bytes| STANDARD.encode(bytes))
}

pub(super) fn hex_digest<D: Digest>(args: &Args) -> EvalResult {
    of_bytes(args, |bytes| hex(&D::digest(bytes)))
}

pub(super) fn base64_digest<D: Digest>(args: &Args) -> EvalResult {
    of_bytes(args, |bytes| STANDARD.encode(D::digest(bytes)))
}

/// The home folder is that of whoever runs Terraform.
pub(super) fn pathexpand(args: &Args) -> EvalResult {
    sure(!args.text(0)?.starts_with('~')).map(|()| args[0].clone())
}

pub(super) fn fileexists(args: &Args) -> EvalResult {
    let exists = match args.evaluator.host.look_at(&path_of(args)?).ok_or(Stop::Unknown)? {
        PathEntry::Folder { .. } => return fail("the path is that of a folder"),
        entry => matches!(entry, PathEntry::File),
    };
    Ok(Value::from(exists).marked(&args[0].marks))
}

pub(super) fn fileset(args: &Args) -> EvalResult {
    let (top, pattern) = (path_of(args)?, args.text(1)?);
    // To Terraform, `[!a]` means `!` or `a`, and to the matcher here anything but `a`.
    sure(!pattern.contains("[!"))?;
    let mut steps: Vec<_> = pattern.split('/').filter(|step| !matches!(*step, "" | ".")).collect();
    // The folders that the pattern starts with are not searched for.
    let plain = steps.iter().take_while(|step| !step.contains(['*', '?', '[', '{', '\\'])).count();
    let glob = steps.split_off(plain.min(steps.len().saturating_sub(1)));
    let goes_back = |steps: &[&str]| steps.iter().skip_while(|step| **step == "..").any(|step| *step == "..");
    sure(!glob.is_empty() && !glob.contains(&"..") && !goes_back(&steps))?;
    let depth = if glob.iter().any(|step| step.contains("**")) { usize::MAX } else { glob.len() };
    let start: String = steps.iter().map(|step| format!("{step}/")).collect();
    // Compiling the pattern is costly, and the folder may be out of sight.
    args.evaluator.host.look_at(&top.join(&start)).ok_or(Stop::Unknown)?;
    let glob =
        GlobBuilder::new(&glob.join("/")).literal_separator(true).backslash_escape(true).empty_alternates(true).build();
    let matcher = glob.map_err(|_| Stop::Unknown)?.compile_matcher();
    let (mut found, mut pending) = (Vec::new(), vec![(String::new(), 1)]);
    while let Some((below, level)) = pending.pop() {
        let entry = args.evaluator.host.look_at(&top.join(&format!("{start}{below}"))).ok_or(Stop::Unknown)?;
        let PathEntry::Folder { files, folders } = entry else { continue };
        args.spend(STEPS_PER_OBJECT + (files.len() + folders.len()) as u64)?;
        let paths = files.iter().map(|name| format!("{below}{name}")).filter(|path| matcher.is_match(path));
        found.extend(paths.map(|path| Value::string(&format!("{start}{path}"))));
        if level < depth {
            pending.extend(folders.iter().map(|name| (format!("{below}{name}/"), level + 1)));
        }
    }
    Ok(set::make_set(Type::String, found)?.marked(&Value::marks_of(args.iter())))
}
