//! What no table says of a provider.

/// Whether an argument keeps the type that the source gives it, so that `{ a = 1 }` stays an object and is no map.
pub fn takes_any_type(type_name: &str, argument: &str) -> bool {
    match type_name {
        "terraform_data" => matches!(argument, "input" | "triggers_replace"),
        "kubernetes_manifest" => matches!(argument, "manifest" | "object"),
        _ => type_name.starts_with("azapi_") && matches!(argument, "body" | "sensitive_body"),
    }
}

/// Whether a provider computes one attribute by copying an argument, so that a reader of the one reads the other.
pub fn is_computed_from(type_name: &str, attribute: &str, argument: &str) -> bool {
    attribute.strip_suffix("_all") == Some(argument)
        || (type_name, attribute, argument) == ("terraform_data", "output", "input")
}

/// Whether an attribute names its object. It is text, and it is new exactly when the object is.
pub fn is_identity(attribute: &str) -> bool {
    matches!(attribute, "id" | "arn")
}

/// Whether a provider may compute an attribute anew when it updates its object, going by the attribute's name.
pub fn may_change_in_place(attribute: &str) -> bool {
    const WORDS: [&str; 10] =
        ["version", "revision", "generation", "etag", "modified", "updated", "hash", "sha256", "qualified", "metadata"];
    attribute.split('_').any(|word| WORDS.contains(&word))
}
