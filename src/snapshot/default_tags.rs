//! `tags_all`: a resource's own tags, laid over the `default_tags` of its provider, less its `ignore_tags`.

use crate::eval::{Value, is_null_or_empty};
use crate::module::BlockInstance;

const ALL: &str = "tags_all";
const OWN: &str = "tags";

/// Adds it to the body of a resource whose schema has it. In a comparison, `tags` shows the resource's own already.
pub(super) fn with_default_tags(instance: BlockInstance, body: Value, only_inherited: bool) -> Value {
    let has_it = instance.schema().is_some_and(|schema| schema.shape.member(ALL).is_some_and(|it| it.is_read_only));
    let Some(mut entries) = body.editable_entries().filter(|_| has_it) else { return body };
    let layers = [setting(instance, "default_tags", OWN), body.get(OWN).cloned()]
        .map(|tags| tags.filter(|it| !is_null_or_empty(it)));
    let all = match layers {
        [None, None] => return body,
        [None, Some(_)] if only_inherited => return body,
        [Some(inherited), Some(own)] => merged(inherited, own, only_inherited),
        [Some(only), None] | [None, Some(only)] => only,
    };
    let all = without_ignored(all, instance);
    if !is_null_or_empty(&all) {
        // Without a slot, it would pass for nested blocks.
        entries.insert(ALL.into(), all.in_slot(instance.block().origin()));
    }
    body.with_data(Value::object(entries.into_iter().collect()))
}

fn without_ignored(tags: Value, instance: BlockInstance) -> Value {
    let lists = ["keys", "key_prefixes"].map(|name| setting(instance, "ignore_tags", name).unwrap_or_else(Value::null));
    let Some(mut entries) = tags.editable_entries() else { return tags };
    if !lists.iter().all(Value::is_wholly_known) {
        return Value::named(format!("merge(provider.default_tags, {OWN})")).marked(&tags.all_marks());
    }
    let [keys, prefixes] = lists.each_ref().map(|list| Vec::from_iter(list.members().filter_map(Value::as_str)));
    entries.retain(|key, value| {
        !value.is_null() && !keys.contains(&&**key) && !prefixes.iter().any(|prefix| key.starts_with(prefix))
    });
    Value::object(entries.into_iter().collect()).marked(&tags.marks)
}

/// An argument in a nested block of the resource's provider.
fn setting(instance: BlockInstance, block_name: &str, argument: &str) -> Option<Value> {
    let (module, block) = instance.module.provider_home(&instance.resource()?)?;
    let mut configurations = module.instances(block);
    // OpenTofu can repeat a provider, and then it is not known here which one a resource uses.
    let (first, is_repeated) = (configurations.next()?, block.repeated_by().is_some());
    let blocks = first.body(&|name| name == block_name).members().next()?.clone();
    match blocks.items() {
        Some(items) if !is_repeated => items.first()?.get(argument).cloned(),
        _ => Some(Value::named(format!("provider.{block_name}")).marked(&blocks.all_marks())),
    }
}

fn merged(inherited: Value, own: Value, only_inherited: bool) -> Value {
    let (Some(mut entries), Some(own_entries)) = (inherited.editable_entries(), own.entries()) else {
        let all =
            Value::named(format!("merge(provider.default_tags, {OWN})")).marked(&Value::marks_of([&inherited, &own]));
        return if only_inherited { inherited } else { all };
    };
    for (key, value) in own_entries.iter().filter(|(_, value)| !value.is_null()) {
        if only_inherited {
            entries.remove(key);
        } else {
            entries.insert(key.clone(), value.clone());
        }
    }
    Value::object(entries.into_iter().collect()).marked(&inherited.marks).marked(&own.marks)
}
