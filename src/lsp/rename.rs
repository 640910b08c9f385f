//! Renames the block or local under the cursor, as `tfcanon rename` does.

use gen_lsp_types::{Position, Range, WorkspaceEdit};

use super::positions::Positions;
use super::state::BufferView;
use super::workspace_edit::workspace_edit;
use crate::files::Problem;
use crate::refactor::migrate::{self, Name, RenamePlace};

/// What is named at a position, and where the name stands.
pub fn name_at(view: &BufferView, position: Position) -> Option<(Name, Range)> {
    if !view.is_editable() {
        return None;
    }
    let positions = Positions::new(view.buffer.text(), view.state.client.encoding());
    let offset = positions.offset(position) as u32;
    let (name, span) = migrate::name_at(&view.files, &view.buffer.path, offset)?;
    Some((name, positions.range(span)))
}

pub fn rename(view: &BufferView, position: Position, new: &str) -> Result<Option<WorkspaceEdit>, Problem> {
    let nothing_here = || Problem::new("only a resource, a data source, a module call or a local can be renamed");
    let (old, _) = name_at(view, position).ok_or_else(nothing_here)?;
    let (files, folder) = (&view.files, view.buffer.folder());
    let place = RenamePlace { files, configs: view.configs, search: view.search(), folder, may_edit: &|_| false };
    let changes = migrate::rename(place, &old, &old.with_name(new)?)?;
    Ok(workspace_edit(view, &changes))
}
