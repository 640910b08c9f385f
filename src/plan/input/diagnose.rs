//! Plans as people bring them, and names for the things that they bring instead. No message quotes the input.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde_json::value::RawValue;

const HOW: &str =
    "run `terraform plan -out tfplan`, and give tfcanon that file or the output of `terraform show -json tfplan`";

/// The text of UTF-8 bytes, or of UTF-16 with a byte order mark, which is what PowerShell's `>` writes.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, String> {
    match encoding_rs::UTF_8.decode(bytes) {
        (text, _, false) => Ok(text),
        (_, encoding, true) => Err(format!("this is not valid {}; save it as UTF-8", encoding.name())),
    }
}

pub fn too_new(version: &str) -> String {
    let version: String = version.chars().filter(|c| c.is_ascii_digit() || *c == '.').take(12).collect();
    format!(
        "this plan has `format_version` {version}, and tfcanon reads 1.x; upgrade tfcanon, or make the plan with an older Terraform and `terraform show -json tfplan`"
    )
}

/// `line` is the first that looks like a part of a resource.
pub fn names_no_resource(line: Option<usize>) -> String {
    let what =
        line.map_or("this has the last line of a plan".into(), |line| format!("line {line} is a part of a plan"));
    format!("{what}, but no resource is named; give the text from a line such as `# a.b will be updated in-place` on")
}

pub fn explain(text: &str, error: Option<serde_json::Error>) -> String {
    let first = serde_json::Deserializer::from_str(text).into_iter::<BTreeMap<String, &RawValue>>().next();
    let members = first.and_then(Result::ok).unwrap_or_default();
    let has = |name: &str| members.contains_key(name);
    let version = members.get("format_version").and_then(|raw| serde_json::from_str::<String>(raw.get()).ok());
    let what = match (&version, &error) {
        (Some(version), _) if !matches!(version.split('.').next(), Some("0" | "1")) => return too_new(version),
        _ if text.trim().is_empty() => "this is empty".into(),
        _ if text.bytes().take(4).any(|byte| byte == 0) => {
            return "this looks like UTF-16 without a byte order mark; save the plan as UTF-8".into();
        }
        _ if has("remote_plan_format") => {
            return "this is the bookmark of a remote run, which cannot come on stdin; give its path, or pipe `terraform show -json tfplan`".into();
        }
        _ if has("@level") || has("@message") => {
            "this is the event stream of `terraform plan -json`, which holds no values".into()
        }
        _ if has("lineage") || has("serial") || has("values") || (version.is_some() && members.len() == 1) => {
            "this is a state file, not a plan".into()
        }
        (_, Some(error)) if error.is_eof() => {
            format!("this JSON is cut off at line {}, column {}", error.line(), error.column())
        }
        (_, Some(error)) if error.to_string().starts_with("recursion limit") => {
            return "this is nested more than 128 levels deep, which is past tfcanon's limit".into();
        }
        _ if !text.trim_start().starts_with('{') && text.contains("\"format_version\"") => {
            "other text stands before the JSON, such as a line of a log or a Markdown fence".into()
        }
        _ if !text.trim_start().starts_with(['{', '[']) => "this text shows no plan".into(),
        // Unlike errors about the data, those about syntax quote nothing.
        (_, Some(error)) if error.is_syntax() => format!("this is not valid JSON ({error})"),
        (Some(_), Some(error)) => {
            format!("this is not laid out as a plan is (line {}, column {})", error.line(), error.column())
        }
        _ => "this is JSON, but not a plan".into(),
    };
    format!("{what}; {HOW}")
}
