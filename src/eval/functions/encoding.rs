//! Functions that encode, decode and hash text.

use std::collections::BTreeSet;
use std::rc::Rc;
use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::{GeneralPurpose, PAD, STANDARD};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde::de::IgnoredAny;
use sha1::Sha1;
use sha2::Digest;
use uuid::Uuid;

use super::Args;
use crate::eval::*;

pub(super) fn base64encode(args: &Args) -> EvalResult {
    Ok(Value::string(&STANDARD.encode(args.text(0)?)))
}

fn base64_bytes(text: &str) -> EvalResult<Vec<u8>> {
    let engine = GeneralPurpose::new(&base64::alphabet::STANDARD, PAD.with_decode_allow_trailing_bits(true));
    engine.decode(text.replace(['\r', '\n'], "")).or_else(|_| fail("this is not base64"))
}

pub(super) fn base64decode(args: &Args) -> EvalResult {
    let bytes = base64_bytes(args.text(0)?)?;
    str::from_utf8(&bytes).map(Value::string).or_else(|_| fail("the result is not UTF-8"))
}

pub(super) fn textencodebase64(args: &Args) -> EvalResult {
    let text = args.text(0)?;
    let bytes: Vec<u8> = match &*args.text(1)?.to_ascii_uppercase() {
        "UTF-8" => text.into(),
        "UTF-16LE" => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        "UTF-16BE" => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        "ISO-8859-1" => text.chars().map(u8::try_from).collect::<Result<_, _>>().map_err(|_| Stop::Unknown)?,
        _ => return Err(Stop::Unknown),
    };
    Ok(Value::string(&STANDARD.encode(bytes)))
}

pub(super) fn textdecodebase64(args: &Args) -> EvalResult {
    let bytes = base64_bytes(args.text(0)?)?;
    let wide = |unit: fn([u8; 2]) -> u16| {
        let (pairs, odd) = bytes.as_chunks();
        if !odd.is_empty() {
            return None;
        }
        String::from_utf16(&pairs.iter().copied().map(unit).collect::<Vec<_>>()).ok()
    };
    let text = match &*args.text(1)?.to_ascii_uppercase() {
        "UTF-8" => String::from_utf8(bytes).ok(),
        "UTF-16LE" => wide(u16::from_le_bytes),
        "UTF-16BE" => wide(u16::from_be_bytes),
        "ISO-8859-1" => Some(bytes.into_iter().map(char::from).collect()),
        _ => None,
    };
    text.filter(|text| !text.contains(char::REPLACEMENT_CHARACTER))
        .map(|text| Value::string(&text))
        .ok_or(Stop::Unknown)
}

pub(super) fn urlencode(args: &Args) -> EvalResult {
    const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.').remove(b'~').remove(b' ');
    Ok(Value::string(&utf8_percent_encode(args.text(0)?, ESCAPED).to_string().replace(' ', "+")))
}

pub(super) fn hex_digest<D: Digest>(args: &Args) -> EvalResult {
    Ok(Value::string(&hex(&D::digest(args.text(0)?))))
}

pub(super) fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

pub(super) fn uuidv5(args: &Args) -> EvalResult {
    let namespace = match args.text(0)? {
        "dns" => Uuid::NAMESPACE_DNS,
        "url" => Uuid::NAMESPACE_URL,
        "oid" => Uuid::NAMESPACE_OID,
        "x500" => Uuid::NAMESPACE_X500,
        other => other.parse().map_err(|_| Stop::Unknown)?,
    };
    let digest = Sha1::new().chain_update(namespace).chain_update(args.text(1)?).finalize();
    let uuid = uuid::Builder::from_sha1_bytes(*digest.first_chunk().ok_or(Stop::Unknown)?).into_uuid();
    Ok(Value::string(&uuid.to_string()))
}

pub(super) fn base64_digest<D: Digest>(args: &Args) -> EvalResult {
    Ok(Value::string(&STANDARD.encode(D::digest(args.text(0)?))))
}

pub(super) fn jsonencode(args: &Args) -> EvalResult {
    let document = &args[0];
    args.spend(document.weight())?;
    let text = to_json(document).map_or_else(Value::unknown, |text| Value::string(&text));
    Ok(text.marked(&document.all_marks()).made_of(Recipe::Encoded(document.clone())))
}

pub(super) fn jsondecode(args: &Args) -> EvalResult {
    let text = args[0].as_str();
    match (document_of(&args[0], args.evaluator.host), text) {
        (Some(document), _) => {
            args.spend(document.bulk())?;
            // With a key twice, the outcome depends on the types of both values.
            sure(text.is_none_or(|text| keys_in_text(text) == keys_in(&document)))?;
            let decoded = as_decoded(args.evaluator, &document);
            // The text of an unknown part could be anything, even the end of the document.
            if args[0].is_unknown() { args.evaluator.left_open(decoded) } else { Ok(decoded) }
        }
        (None, Some(text)) if is_surely_not_json(text) => fail("this is not JSON"),
        (None, _) => Err(Stop::Unknown),
    }
}

fn is_surely_not_json(text: &str) -> bool {
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<IgnoredAny>();
    // Terraform overlooks a closing bracket after the document.
    let overlooked = |rest: &str| rest.is_empty() || rest.starts_with([']', '}']);
    !matches!(values.next(), Some(Ok(_))) || !overlooked(text[values.byte_offset()..].trim_ascii_start())
}

fn keys_in_text(json: &str) -> usize {
    let (mut keys, mut in_string, mut bytes) = (0, false, json.bytes());
    while let Some(byte) = bytes.next() {
        match byte {
            b'\\' => _ = bytes.next(),
            b'"' => in_string = !in_string,
            b':' if !in_string => keys += 1,
            _ => {}
        }
    }
    keys
}

fn keys_in(document: &Value) -> usize {
    document.entries().map_or(0, Entries::len) + document.members().map(keys_in).sum::<usize>()
}

/// A document with only JSON's own types, which one that came from `jsonencode` need not have.
fn as_decoded(evaluator: &Evaluator, document: &Value) -> Value {
    let inner = |member: &Value| as_decoded(evaluator, member);
    let decoded = match &document.data {
        Data::Null(_) => document.with_data(Value::null()),
        Data::Number(number) => document.with_data(Number::parse(&number.to_string()).unwrap_or(number.clone()).into()),
        Data::Seq(seq) => document.with_data(Value::tuple(seq.items.iter().map(inner).collect())),
        Data::Map(map) => document
            .with_data(Value::object(map.entries.iter().map(|(key, member)| (key.clone(), inner(member))).collect())),
        _ => document.clone(),
    };
    document.origin.into_iter().fold(decoded, |decoded, origin| evaluator.watched(decoded, origin))
}

pub(super) fn csvdecode(args: &Args) -> EvalResult {
    let text = args.text(0)?.replace("\r\n", "\n");
    args.reserve(text.matches(',').count() as u64 * 2 + text.matches('\n').count() as u64 * STEPS_PER_OBJECT)?;
    let mut records = csv_records(text.strip_suffix('\r').unwrap_or(&text))?.into_iter();
    let Some(header) = records.next() else { return fail("there is no header line") };
    let names: Vec<Arc<str>> = header.iter().map(|name| value::normalized(name)).collect();
    if names.iter().collect::<BTreeSet<_>>().len() < names.len() {
        return fail("two columns have the same name");
    }
    let row = |record: Vec<String>| {
        if record.len() != names.len() {
            return fail("a line has the wrong number of fields");
        }
        Ok(Value::object(names.iter().cloned().zip(record.iter().map(|field| Value::string(field))).collect()))
    };
    let element = Type::Object(Rc::new(names.iter().map(|name| (name.clone(), Type::String)).collect()));
    Ok(Value::seq(SeqKind::List(element), records.map(row).collect::<EvalResult<_>>()?))
}

/// Strict about quotes, as Terraform is and the csv crate is not.
fn csv_records(mut rest: &str) -> EvalResult<Vec<Vec<String>>> {
    let (mut records, mut record) = (Vec::new(), Vec::new());
    loop {
        if record.is_empty() {
            rest = rest.trim_start_matches('\n');
            if rest.is_empty() {
                return Ok(records);
            }
        }
        let mut field = String::new();
        if !rest.starts_with('"') {
            let (bare, after) = rest.split_at(rest.find([',', '\n', '"']).unwrap_or(rest.len()));
            (field, rest) = (bare.into(), after);
        } else {
            while let Some((inside, after)) = rest.strip_prefix('"').and_then(|opened| opened.split_once('"')) {
                field.extend([inside, if after.starts_with('"') { "\"" } else { "" }]);
                rest = after;
            }
        }
        record.push(field);
        match rest.chars().next() {
            Some(',') => rest = &rest[1..],
            None | Some('\n') => records.push(std::mem::take(&mut record)),
            Some(_) => return fail("a quote is misplaced"),
        }
    }
}
