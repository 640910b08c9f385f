//! Blocks to an argument, and an argument to blocks. An error says why it cannot be done.

use super::expression::Expression;
use crate::edit::{BodyMember, EditableBody, MemberContent, comments_in};
use crate::module::Module;
use crate::packs::NumberedBlocks;
use crate::schema::{Argument, BlockKind};
use crate::syntax::Kind;

const UNREADABLE: &str = "its `dynamic` block is not complete";

/// Puts one argument in the place of the first of the blocks.
pub fn to_attribute(body: &mut EditableBody, positions: &[usize], is_single: bool) -> Result<(), &'static str> {
    let blocks: Vec<_> = positions.iter().map(|at| body.members[*at].clone()).collect();
    let first = &blocks[0];
    let new = match (&blocks[..], &first.content) {
        ([_], MemberContent::Block(inner)) if is_single => BodyMember {
            above: first.above.clone() + &comments_in(&inner.labels),
            after: first.after.clone(),
            ..BodyMember::argument(&first.name, object(inner)?, first.at)
        },
        _ => {
            let list = list_of(&blocks)?;
            let value = if is_single { format!("one({list})") } else { list };
            BodyMember {
                above: if first.has_gap_above() { "\n" } else { "" }.into(),
                ..BodyMember::argument(&first.name, value, first.at)
            }
        }
    };
    body.members[positions[0]] = new;
    for at in positions[1..].iter().rev() {
        _ = body.take(*at);
    }
    Ok(())
}

fn object(body: &EditableBody) -> Result<String, &'static str> {
    let is_flat = body.members.iter().all(|member| member.value().is_some() || member.name.is_empty());
    if is_flat { Ok(body.braces()) } else { Err("it holds a block that no step turns into an argument") }
}

/// Plain blocks in a row share one list, each `dynamic` one is a loop, and `concat` keeps their order.
fn list_of(blocks: &[BodyMember]) -> Result<String, &'static str> {
    let is_plain = |block: &BodyMember| matches!(block.content, MemberContent::Block(_));
    let line = |block: &BodyMember, notes: String, value: String| {
        let after = if block.after.ends_with('\n') { &block.after } else { "\n" };
        format!("{}{notes}{value},{after}", block.above.trim_start())
    };
    let mut lists = Vec::new();
    for row in blocks.chunk_by(|a, b| is_plain(a) && is_plain(b)) {
        lists.push(match &row[0].content {
            MemberContent::Dynamic(wrapper) => {
                let (notes, value) = (wrapper_comments(wrapper), as_loop(&row[0], wrapper)?);
                if blocks.len() == 1
                    && notes.is_empty()
                    && comments_in(&(row[0].above.clone() + &row[0].after)).is_empty()
                {
                    return Ok(value);
                }
                line(&row[0], notes, value)
            }
            _ => {
                let element = |block: &BodyMember| {
                    let inner = block.inner().ok_or("it is set both as an argument and as a block")?;
                    Ok(line(block, comments_in(&inner.labels), object(inner)?))
                };
                let list = format!("[\n{}]", row.iter().map(element).collect::<Result<String, &str>>()?);
                if row.len() == blocks.len() {
                    return Ok(list);
                }
                list + ",\n"
            }
        });
    }
    Ok(format!("concat(\n{})", lists.concat()))
}

/// The comments of a `dynamic` block that lie neither in its `content` nor inside its `for_each`.
fn wrapper_comments(wrapper: &EditableBody) -> String {
    let around = |member: &BodyMember| match &member.content {
        MemberContent::Argument { equals, .. } => format!("{}{}{equals}0{}", member.above, member.name, member.after),
        MemberContent::Block(inner) => format!("{}{}\n{}", member.above, inner.labels, member.after),
        _ => String::new(),
    };
    let members: String = wrapper.members.iter().map(around).collect();
    comments_in(&format!("{}{}\n{members}{}", wrapper.labels, wrapper.opening, wrapper.closing))
}

fn as_loop(block: &BodyMember, wrapper: &EditableBody) -> Result<String, &'static str> {
    let parsed = |name| Expression::parse(wrapper.get(name)?.value()?);
    let iterator =
        parsed(Argument::Iterator.name()).map_or(block.name.clone(), |it| it.text(it.root()).trim_matches('"').into());
    let (collection, mut content) = parsed(Argument::ForEach.name()).zip(block.inner().cloned()).ok_or(UNREADABLE)?;
    let (key, mut reads_key) = (format!("{iterator}_key"), false);
    for member in &mut content.members {
        let Some(value) = member.value() else { continue };
        let rewritten = Expression::parse(value).and_then(|it| it.with_loop_variables(&iterator, &key));
        let (value, uses_key) = rewritten.ok_or("its iterator is read by something other than `.key` and `.value`")?;
        reads_key |= uses_key;
        member.set_value(value);
    }
    let variables = if reads_key { format!("{key}, {iterator}") } else { iterator };
    Ok(format!("[for {variables} in {} : {}]", collection.operand(collection.root()), object(&content)?))
}

/// A list that is written out gives plain blocks, and any other a `dynamic` one.
pub fn to_blocks(
    body: &mut EditableBody,
    position: usize,
    new: &NumberedBlocks,
    module: &Module,
) -> Result<(), &'static str> {
    let old = body.members[position].clone();
    let list = old.value().and_then(Expression::parse).ok_or("it is not an argument")?;
    let body_of = |element: String, number: &dyn Fn(u32) -> String| {
        let mut inner = EditableBody::empty(old.at);
        inner.members.extend(new.number.iter().map(|(name, first)| BodyMember::argument(name, number(*first), old.at)));
        inner.members.push(BodyMember::argument(&new.element, element, old.at));
        MemberContent::Block(inner)
    };
    let blocks: Vec<_> = match &list.root().kind {
        Kind::Null => Vec::new(),
        Kind::Tuple(elements) if !list.has_comments() => {
            let block =
                |(index, element): (u32, _)| body_of(list.text(element).into(), &|first| (first + index).to_string());
            (0..).zip(elements).map(block).collect()
        }
        kind => {
            // In a set the keys would be the elements.
            let is_list = matches!(kind, Kind::Tuple(_) | Kind::For(_));
            let all = list.enclosed(list.root());
            let mut for_each = if is_list { all } else { format!("tolist({all})") };
            if list.can_be_null(list.root(), module) {
                for_each = format!("{} == null ? [] : {for_each}", list.operand(list.root()));
            }
            let key =
                |first| if first == 0 { format!("{}.key", new.name) } else { format!("{}.key + {first}", new.name) };
            let mut wrapper = EditableBody::empty(old.at);
            wrapper.add(BodyMember::argument(Argument::ForEach.name(), for_each, old.at));
            wrapper.add(BodyMember::new(
                BlockKind::Content.name(),
                body_of(format!("{}.value", new.name), &key),
                old.at,
            ));
            vec![MemberContent::Dynamic(wrapper)]
        }
    };
    if blocks.is_empty() {
        body.remove(position);
        return Ok(());
    }
    body.take(position);
    let mut above = old.above + &comments_in(&old.after);
    for block in blocks {
        body.add(BodyMember { above: std::mem::take(&mut above), ..BodyMember::new(&new.name, block, old.at) });
    }
    Ok(())
}
