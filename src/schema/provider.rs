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

/// Whether a type makes up a secret, so that two with the same arguments need have nothing in common.
pub fn is_generated_secret(type_name: &str) -> bool {
    matches!(type_name, "random_password" | "random_bytes" | "tls_private_key")
}

/// The old and the new name of the argument that a `moved` block between two types carries over.
pub fn renamed_by_move(from: &str, to: &str) -> Option<[&'static str; 2]> {
    ((from, to) == ("null_resource", "terraform_data")).then_some(["triggers", "triggers_replace"])
}

/// For an argument that replaces sometimes: the one that must be true for that.
pub fn replaces_only_with(type_name: &str, argument: &str) -> Option<&'static str> {
    match (type_name.trim_end_matches("_v1"), argument) {
        ("kubernetes_config_map" | "kubernetes_secret", "data" | "binary_data") => Some("immutable"),
        ("aws_instance", "user_data" | "user_data_base64") => Some("user_data_replace_on_change"),
        _ => None,
    }
}

/// Whether a provider may compute an attribute anew when it updates an argument, going by their names.
pub fn may_change_in_place(attribute: &str, argument: &str) -> bool {
    // Tags are kept beside an object, and make no new version of it.
    if matches!(argument, "tags" | "tags_all") && attribute != "etag" {
        return false;
    }
    const WORDS: [&str; 10] =
        ["version", "revision", "generation", "etag", "modified", "updated", "hash", "sha256", "qualified", "metadata"];
    attribute.split('_').any(|word| WORDS.contains(&word))
}

/// Whether a provider may plan nothing for a new value, since it knows the elements of this set by their names alone.
pub fn may_be_overlooked(type_name: &str, names: &[&str]) -> bool {
    type_name == "aws_dynamodb_table" && names == ["attribute", "type"]
}
