//! The one table of functions: what each takes, and how unknown values and marks pass through it.

use MarkFlow::*;
use Param::*;
use md5::Md5;
use sha1::Sha1;
use sha2::{Sha256, Sha512};

use super::*;

pub(super) struct Function {
    name: &'static str,
    pub params: &'static [Param],
    /// The type of any further arguments.
    pub rest: Option<Param>,
    pub flow: MarkFlow,
    pub run: fn(&Args) -> EvalResult,
}

/// What an argument is converted to. Only `Nullable` takes null.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Param {
    Any,
    Nullable,
    Text,
    Num,
    Bools,
    Texts,
    List,
    Set,
    TextsByKey,
}

#[derive(Clone, Copy)]
pub(super) enum MarkFlow {
    /// Runs on wholly known arguments. The result is new, and has every mark in them.
    Computes,
    /// Runs on known arguments whose members may be unknown. Members stay as they are, and the result has the
    /// arguments' own marks.
    Moves,
    /// Always runs, and sees to unknown values, marks and the budget itself.
    Picks,
}

pub(super) fn find(name: &str) -> Option<&'static Function> {
    TABLE.binary_search_by_key(&name, |function| function.name).ok().map(|position| &TABLE[position])
}

/// With `can`, `convert` and `try`, which take expressions and so are not in the table.
#[cfg(test)]
pub fn names() -> std::collections::BTreeSet<&'static str> {
    TABLE.iter().map(|function| function.name).chain(["can", "convert", "try"]).collect()
}

const fn function(
    name: &'static str,
    params: &'static [Param],
    rest: Option<Param>,
    flow: MarkFlow,
    run: fn(&Args) -> EvalResult,
) -> Function {
    Function { name, params, rest, flow, run }
}

/// Sorted by name.
static TABLE: &[Function] = &[
    function("abs", &[Num], None, Computes, numeric::abs),
    function("alltrue", &[Bools], None, Computes, collections::alltrue),
    function("anytrue", &[Bools], None, Computes, collections::anytrue),
    function("base64decode", &[Text], None, Computes, encoding::base64decode),
    function("base64encode", &[Text], None, Computes, encoding::base64encode),
    function("base64sha256", &[Text], None, Computes, encoding::base64_digest::<Sha256>),
    function("base64sha512", &[Text], None, Computes, encoding::base64_digest::<Sha512>),
    function("basename", &[Text], None, Computes, strings::basename),
    function("ceil", &[Num], None, Computes, numeric::ceil),
    function("chomp", &[Text], None, Computes, strings::chomp),
    function("chunklist", &[List, Num], None, Moves, collections::chunklist),
    function("cidrhost", &[Text, Num], None, Computes, network::cidrhost),
    function("cidrnetmask", &[Text], None, Computes, network::cidrnetmask),
    function("cidrsubnet", &[Text, Num, Num], None, Computes, network::cidrsubnet),
    function("cidrsubnets", &[Text], Some(Num), Computes, network::cidrsubnets),
    function("coalesce", &[Nullable], Some(Nullable), Picks, fallback::coalesce),
    function("coalescelist", &[Nullable], Some(Nullable), Picks, fallback::coalescelist),
    function("compact", &[Texts], None, Moves, collections::compact),
    function("concat", &[Any], Some(Any), Moves, collections::concat),
    function("contains", &[Any, Any], None, Computes, collections::contains),
    function("csvdecode", &[Text], None, Computes, encoding::csvdecode),
    function("dirname", &[Text], None, Computes, strings::dirname),
    function("distinct", &[List], None, Moves, collections::distinct),
    function("element", &[Any, Num], None, Picks, collections::element),
    function("endswith", &[Text, Text], None, Computes, strings::endswith),
    function("ephemeralasnull", &[Nullable], None, Picks, conversion::ephemeralasnull),
    function("file", &[Text], None, Picks, files::file),
    function("filebase64", &[Text], None, Picks, files::filebase64),
    function("filebase64sha256", &[Text], None, Picks, files::base64_digest::<Sha256>),
    function("filebase64sha512", &[Text], None, Picks, files::base64_digest::<Sha512>),
    function("fileexists", &[Text], None, Picks, files::fileexists),
    function("filemd5", &[Text], None, Picks, files::hex_digest::<Md5>),
    function("fileset", &[Text, Text], None, Picks, files::fileset),
    function("filesha1", &[Text], None, Picks, files::hex_digest::<Sha1>),
    function("filesha256", &[Text], None, Picks, files::hex_digest::<Sha256>),
    function("filesha512", &[Text], None, Picks, files::hex_digest::<Sha512>),
    function("flatten", &[Any], None, Moves, collections::flatten),
    function("floor", &[Num], None, Computes, numeric::floor),
    function("format", &[Text], Some(Nullable), Computes, format::format),
    function("formatdate", &[Text, Text], None, Computes, time::formatdate),
    function("formatlist", &[Text], Some(Nullable), Computes, format::formatlist),
    function("indent", &[Num, Text], None, Computes, strings::indent),
    function("index", &[Any, Any], None, Computes, collections::index),
    function("issensitive", &[Nullable], None, Picks, conversion::issensitive),
    function("join", &[Text, Texts], Some(Texts), Computes, strings::join),
    function("jsondecode", &[Text], None, Picks, encoding::jsondecode),
    function("jsonencode", &[Nullable], None, Picks, encoding::jsonencode),
    function("keys", &[Any], None, Moves, collections::keys),
    function("length", &[Any], None, Picks, collections::length),
    function("log", &[Num, Num], None, Computes, numeric::log),
    function("lookup", &[Any, Text], Some(Nullable), Picks, fallback::lookup),
    function("lower", &[Text], None, Computes, strings::lower),
    function("matchkeys", &[List, List, List], None, Moves, collections::matchkeys),
    function("max", &[Num], Some(Num), Computes, numeric::max),
    function("md5", &[Text], None, Computes, encoding::hex_digest::<Md5>),
    function("merge", &[], Some(Nullable), Moves, collections::merge),
    function("min", &[Num], Some(Num), Computes, numeric::min),
    function("nonsensitive", &[Nullable], None, Picks, conversion::nonsensitive),
    function("one", &[Any], None, Moves, collections::one),
    function("parseint", &[Any, Num], None, Computes, numeric::parseint),
    function("pathexpand", &[Text], None, Computes, files::pathexpand),
    function("pow", &[Num, Num], None, Computes, numeric::pow),
    function("provider::terraform::decode_tfvars", &[Text], None, Computes, variable_files::decode_tfvars),
    function("provider::terraform::encode_expr", &[Nullable], None, Computes, variable_files::encode_expr),
    function("provider::terraform::encode_tfvars", &[Any], None, Computes, variable_files::encode_tfvars),
    function("range", &[Num], Some(Num), Computes, numeric::range),
    function("regex", &[Text, Text], None, Computes, patterns::regex),
    function("regexall", &[Text, Text], None, Computes, patterns::regexall),
    function("replace", &[Text, Text, Text], None, Computes, patterns::replace),
    function("reverse", &[Any], None, Moves, collections::reverse),
    function("sensitive", &[Nullable], None, Picks, conversion::sensitive),
    function("setintersection", &[Set], Some(Set), Moves, sets::setintersection),
    function("setproduct", &[Any, Any], Some(Any), Moves, sets::setproduct),
    function("setsubtract", &[Set, Set], None, Moves, sets::setsubtract),
    function("setunion", &[Set], Some(Set), Moves, sets::setunion),
    function("sha1", &[Text], None, Computes, encoding::hex_digest::<Sha1>),
    function("sha256", &[Text], None, Computes, encoding::hex_digest::<Sha256>),
    function("sha512", &[Text], None, Computes, encoding::hex_digest::<Sha512>),
    function("signum", &[Num], None, Computes, numeric::signum),
    function("slice", &[Any, Num, Num], None, Moves, collections::slice),
    function("sort", &[Texts], None, Moves, collections::sort),
    function("split", &[Text, Text], None, Computes, strings::split),
    function("startswith", &[Text, Text], None, Computes, strings::startswith),
    function("strcontains", &[Text, Text], None, Computes, strings::strcontains),
    function("strrev", &[Text], None, Computes, strings::strrev),
    function("substr", &[Text, Num, Num], None, Computes, strings::substr),
    function("sum", &[Any], None, Computes, numeric::sum),
    function("templatefile", &[Text, Any], None, Picks, files::templatefile),
    function("templatestring", &[Any, Any], None, Picks, files::templatestring),
    function("textdecodebase64", &[Text, Text], None, Computes, encoding::textdecodebase64),
    function("textencodebase64", &[Text, Text], None, Computes, encoding::textencodebase64),
    function("timeadd", &[Text, Text], None, Computes, time::timeadd),
    function("timecmp", &[Text, Text], None, Computes, time::timecmp),
    function("title", &[Text], None, Computes, strings::title),
    function("tobool", &[Nullable], None, Moves, conversion::tobool),
    function("tolist", &[Nullable], None, Moves, conversion::tolist),
    function("tomap", &[Nullable], None, Moves, conversion::tomap),
    function("tonumber", &[Nullable], None, Moves, conversion::tonumber),
    function("toset", &[Nullable], None, Moves, conversion::toset),
    function("tostring", &[Nullable], None, Moves, conversion::tostring),
    function("transpose", &[TextsByKey], None, Computes, collections::transpose),
    function("trim", &[Text, Text], None, Computes, strings::trim),
    function("trimprefix", &[Text, Text], None, Computes, strings::trimprefix),
    function("trimspace", &[Text], None, Computes, strings::trimspace),
    function("trimsuffix", &[Text, Text], None, Computes, strings::trimsuffix),
    function("upper", &[Text], None, Computes, strings::upper),
    function("urlencode", &[Text], None, Computes, encoding::urlencode),
    function("uuidv5", &[Text, Text], None, Computes, encoding::uuidv5),
    function("values", &[Any], None, Moves, collections::values),
    function("yamldecode", &[Text], None, Computes, yaml_read::yamldecode),
    function("yamlencode", &[Nullable], None, Computes, yaml_write::yamlencode),
    function("zipmap", &[Texts, Any], None, Moves, collections::zipmap),
];
