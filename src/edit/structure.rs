//! Edits that change how a value is put together, where no literal can be edited.

use super::value::{last_key, parent};
use super::{EditOption, EditReach, Editor, Splice, render};
use crate::eval::{Entries, Form, Value, ValueChange, ValuePath, is_zero_as_text};
use crate::syntax::{Item, Kind, Span, quote};

impl Editor<'_, '_> {
    /// `merge({ key = value }, var.map)`. The key comes first, so that an input can still set it.
    pub(super) fn merge(&self, change: &ValueChange) -> Option<EditOption> {
        let (key, at) = (last_key(&change.path)?, parent(&change.path));
        let map = at.find(self.subject).filter(|map| map.get(key).is_none() && self.reach == EditReach::Structure)?;
        let slot = map.slot.filter(|slot| self.expr(*slot).is_some_and(|it| !matches!(it.kind, Kind::Object(_))))?;
        let added = Value::object(Entries::from_iter([(key.into(), change.new.clone()?)]));
        let added = render::hcl(&added, render::line_end(self.tree(slot.file)))?;
        let splices = self.wrapping(slot, (format!("merge({added}, "), ")".into()));
        Some(EditOption { rewrites: true, ..self.option(slot, at, splices) })
    }

    /// Leaves a block out for as long as the inputs that it reads are as empty as they are now.
    pub(super) fn make_dynamic(&self, path: &ValuePath) -> Option<EditOption> {
        if self.reach != EditReach::Structure {
            return None;
        }
        let [body] = path.find(self.subject)?.items()? else {
            return None;
        };
        // Terraform refuses a sensitive `for_each`.
        let slot = body.slot.filter(|slot| slot.form == Form::Block && !body.all_marks().is_sensitive())?;
        let tree = self.tree(slot.file);
        let Some(Item::Block(block)) = tree.items_around(slot.span).last() else { return None };
        let mut tests = Vec::new();
        self.add_tests(body, &mut tests)?;
        tests.sort();
        let tests: Vec<_> = tests.into_iter().map(|(_, test)| test).collect();
        let (name, line_end) = (quote(tree.slice(block.name)), render::line_end(tree));
        let head = format!("dynamic {name} {{{line_end}for_each = {} ? [1] : []{line_end}content", tests.join(" || "));
        let close = Span { start: block.braces.end - 1, ..block.braces };
        let splices =
            vec![Splice::new(slot.file, block.name, head), Splice::new(slot.file, close, format!("}}{line_end}}}"))];
        (!tests.is_empty()).then(|| EditOption { is_conditional: true, ..self.option(slot, path.clone(), splices) })
    }

    /// For each computed member that is empty or off now, the test for its being anything else, by its position.
    fn add_tests(&self, body: &Value, tests: &mut Vec<(u32, String)>) -> Option<()> {
        for member in body.members() {
            let Some(slot) = member.slot else {
                let blocks = member.items().filter(|all| all.iter().all(|it| it.slot.is_some()) && !all.is_empty())?;
                blocks.iter().try_for_each(|block| self.add_tests(block, tests))?;
                continue;
            };
            if !is_zero_as_text(member) || self.is_literal(slot) {
                continue;
            }
            let Some(expr) = self.expr(slot) else { continue };
            let text = Some(self.tree(slot.file).slice(expr.span)).filter(|text| !text.contains('\n'))?;
            let is_tight = matches!(expr.kind, Kind::Call(_)) || expr.as_reference().is_some();
            let test = match render::hcl(member, "")? {
                // No list equals `[]`, which is a tuple.
                _ if member.items().is_some() || member.entries().is_some() => format!("try(length({text}), 0) > 0"),
                now if is_tight => format!("{text} != {now}"),
                now => format!("({text}) != {now}"),
            };
            tests.push((slot.span.start, test));
        }
        Some(())
    }
}
