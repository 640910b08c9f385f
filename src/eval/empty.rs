//! The senses in which a value can be empty. None holds for an unknown value.
//!
//! | | null, `[]`, `{}` | `""` | `false`, `0` | `"false"`, `"0"` | `[{ a = "" }]` |
//! |---|---|---|---|---|---|
//! | [`is_null_or_empty_collection`] | yes | | | | |
//! | [`is_null_or_empty`] | yes | yes | | | |
//! | [`is_zero_value`] | yes | yes | yes | | |
//! | [`is_zero_as_text`] | yes | yes | yes | yes | |
//! | [`is_empty_or_empty_blocks`] | yes | yes | | | yes |

use super::Value;

/// Whether a value is null or a collection with no members. An empty string counts as a value here.
pub fn is_null_or_empty_collection(value: &Value) -> bool {
    value.is_null() || value.items().is_some_and(<[_]>::is_empty) || value.entries().is_some_and(|it| it.is_empty())
}

/// Whether a value is null, an empty collection or an empty string.
pub fn is_null_or_empty(value: &Value) -> bool {
    is_null_or_empty_collection(value) || value.as_str() == Some("")
}

/// Whether a value is null, empty, `false` or `0`, which is what providers store for an argument that is not set.
pub fn is_zero_value(value: &Value) -> bool {
    is_null_or_empty(value) || value.as_bool() == Some(false) || value.as_number().is_some_and(|it| it.is_zero())
}

/// Whether a value is null or empty, or reads `false` or `0` as a string. It suits values that no schema has typed.
pub fn is_zero_as_text(value: &Value) -> bool {
    is_null_or_empty(value) || matches!(value.to_text().as_deref(), Some("false" | "0"))
}

/// Whether a value is one block whose arguments are all null or empty.
pub fn is_empty_block(value: &Value) -> bool {
    value.entries().is_some() && value.members().all(is_null_or_empty)
}

/// Whether a value is null or empty, or is a list of empty blocks. Nested blocks are not looked into.
pub fn is_empty_or_empty_blocks(value: &Value) -> bool {
    is_null_or_empty(value) || value.items().is_some_and(|blocks| blocks.iter().all(is_empty_block))
}

/// Whether a value is a list of blocks, perhaps of none, that hold only zero values at any depth.
pub fn is_list_of_zero_blocks(value: &Value) -> bool {
    let is_zero = |member: &Value| is_zero_value(member) || is_list_of_zero_blocks(member);
    let is_zero_block = |block: &Value| block.entries().is_some() && block.members().all(is_zero);
    value.items().is_some_and(|blocks| blocks.iter().all(is_zero_block))
}

/// Whether a value is a block, or a list of at least one, whose arguments are all zero as text at any depth.
pub fn is_block_of_zeros_as_text(value: &Value) -> bool {
    match (value.items(), value.entries()) {
        (Some(blocks), _) => !blocks.is_empty() && blocks.iter().all(is_block_of_zeros_as_text),
        (_, Some(_)) => value.members().all(|member| is_zero_as_text(member) || is_block_of_zeros_as_text(member)),
        _ => false,
    }
}
