//! Edits that stand on the disk only while one plan is made.

use std::fs;
use std::path::PathBuf;

use crate::cli::Console;
use crate::edit::FileChange;
use crate::files::Problem;
use crate::system::{FileWriter, private_folder};

/// Terraform must see the edits where the state and the modules are, so no copy of the folder will do.
pub fn with_edits<R>(
    changes: &[FileChange],
    editable: &[PathBuf],
    console: &Console,
    work: impl FnOnce() -> R,
) -> Result<R, Problem> {
    let copies =
        private_folder().map_err(|error| Problem::new(format!("no temporary folder could be made: {error}")))?;
    let mut how = String::new();
    for (position, change) in changes.iter().enumerate() {
        let copy =
            copies.path().join(format!("{position}-{}", change.path.file_name().unwrap_or_default().to_string_lossy()));
        fs::write(&copy, &change.before).map_err(|error| Problem::in_file(&copy, error))?;
        how += &format!("\n  {} for {}", copy.display(), console.show(&change.path));
    }
    console.say(format!("If this run is killed, the old text is in:{how}"));
    let writer = FileWriter::new(editable);
    let written = writer.write(changes);
    let result = written.problems.first().cloned().map_or_else(|| Ok(work()), Err);
    let undo =
        |it: &FileChange| FileChange { path: it.path.clone(), before: it.after.clone(), after: it.before.clone() };
    // One at a time, so that a file which someone has saved meanwhile does not keep the others edited.
    let undone = changes.iter().filter(|it| written.done.contains(&it.path)).map(|it| writer.write(&[undo(it)]));
    match undone.flat_map(|undone| undone.problems).reduce(|first, _| first) {
        None => result,
        Some(problem) => {
            _ = copies.keep();
            Err(Problem {
                message: format!(
                    "{}\nThe edits under trial may still be in it. The old text is in:{how}",
                    problem.message
                ),
                ..problem
            })
        }
    }
}
