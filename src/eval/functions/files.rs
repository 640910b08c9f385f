//! Functions that read files.

use crate::eval::*;
use crate::syntax::Span;

pub(super) fn file(evaluator: &Evaluator, path: &Value) -> Value {
    let Some(file) = open(evaluator, path, false) else { return Value::unknown_from([path]) };
    let text = evaluator.host.tree(file).text();
    let whole = Origin { file, span: Span::new(0, text.len()), form: Form::Text(Spelling::Verbatim) };
    let value = Value::string(text).with_recipe(Recipe::Pieces(vec![Piece::Text(text.into(), whole)]));
    evaluator.watched(value, whole).marked(&path.marks)
}

fn open(evaluator: &Evaluator, path: &Value, as_template: bool) -> Option<FileId> {
    match path.as_str() {
        Some(written) => evaluator.host.open(FilePath::AsWritten(written), as_template),
        None => evaluator.host.open(FilePath::InModule(after_module_path(path)?.strip_prefix('/')?), as_template),
    }
}

/// The known text that follows a leading `path.module`.
fn after_module_path(path: &Value) -> Option<String> {
    match path.recipe.as_deref()? {
        Recipe::ModulePath => Some(String::new()),
        Recipe::Pieces(pieces) => {
            let [Piece::Hole(first, _), rest @ ..] = &pieces[..] else { return None };
            rest.iter().try_fold(after_module_path(first)?, |text, piece| match piece {
                Piece::Text(more, _) => Some(text + more),
                Piece::Hole(more, _) => Some(text + &more.to_text()?),
            })
        }
        _ => None,
    }
}
