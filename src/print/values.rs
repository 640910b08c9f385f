//! Prints values. An unknown part is printed from how it was put together, or from the expression that made it.

use std::sync::Arc;

use super::printer::{Folding, PrintOptions, PrintPlace, Printer};
use super::template::TemplateText;
use super::term::{Term, binding};
use crate::eval::{Data, Form, Host, MapKind, Origin, Piece, Purpose, Recipe, Scope, SeqKind, Type, Value};
use crate::schema::{Argument, BlockKind};

/// The heaviest value that takes the place of a reference inside an expression.
const SMALL: u64 = 32;
/// The same for an unknown value, in bytes.
const SHORT: u64 = 256;
/// Resolving is for comparing, where a local should make no difference.
const SHORT_WHEN_RESOLVED: u64 = 4_096;
/// What printing one unknown member of a value may cost.
const FUEL_PER_PART: u64 = 8;

impl Printer<'_, '_, '_> {
    /// `here` is the expression that the caller will print if this fails.
    pub fn value(&mut self, value: &Value, options: PrintOptions, here: Option<Origin>) -> Option<Term> {
        if !self.fits(value, options) || (options.folding != Folding::Everything && !value.is_wholly_known()) {
            return None;
        }
        // A printed value is held twice: as JSON and as text.
        if value.bulk() > SMALL && !self.context.instance.budget().afford(2 * value.bulk()) {
            return None;
        }
        if !options.in_code && !options.is_borrowed {
            self.fuel += FUEL_PER_PART * value.weight();
        }
        if !value.is_wholly_known() {
            return self
                .briefly(options, |this| this.spend(value.weight()).and_then(|()| this.part(value, options, here)));
        }
        if options.in_code && value.weight() > 1 {
            self.spend(value.weight())?;
        }
        self.part(value, options, here)
    }

    /// Inside an expression, a reference to something unknown gives way only to a short definition.
    ///
    /// The printed length decides, as the work depends on spelling. Fuel only stops what is sure to be too long.
    pub fn briefly(&mut self, options: PrintOptions, print: impl FnOnce(&mut Self) -> Option<Term>) -> Option<Term> {
        if !options.in_code || self.is_brief {
            return print(self);
        }
        // A whole deployment has far more values to print, and compares what does not fit by a digest.
        let limit = if self.context.resolves && self.instance.purpose() == Purpose::Source {
            SHORT_WHEN_RESOLVED
        } else {
            SHORT
        };
        let fuel = std::mem::replace(&mut self.fuel, limit);
        self.is_brief = true;
        let term = print(self).filter(|term| self.fuel > 0 && term.native().len() as u64 <= limit);
        self.is_brief = false;
        // Borrowed syntax can be met many times, so what it brings in counts.
        let cost = match &term {
            Some(term) if options.is_borrowed => term.native().len() as u64 / 16,
            _ => 0,
        };
        self.fuel = fuel.saturating_sub(cost);
        term
    }

    /// Resolved values are all shown, as they are to be seen nowhere else.
    pub fn fits(&self, value: &Value, options: PrintOptions) -> bool {
        !options.in_code || self.context.resolves || value.weight() <= SMALL
    }

    fn part(&mut self, value: &Value, options: PrintOptions, here: Option<Origin>) -> Option<Term> {
        if value.marks.is_sensitive() && (self.may_hold_secrets || value.is_wholly_known()) {
            return None;
        }
        if let Some(Recipe::Encoded(document)) = value.recipe.as_deref()
            && (options.expands || value.is_unknown())
        {
            let options = PrintOptions { in_document: true, ..options };
            // The weight of an unknown value says nothing of its document.
            let printed = if value.is_unknown() {
                self.deeper(1, |this| {
                    this.value(
                        document,
                        PrintOptions { is_borrowed: options.is_borrowed || here.is_none(), ..options },
                        None,
                    )
                })
            } else {
                self.part(document, options, None)
            };
            if let Some(document) = printed {
                return Some(Term::Encoded(document.into()));
            }
        }
        let plain = match &value.data {
            Data::Unknown(scope) => return self.unknown(value, scope, options, here),
            Data::Null(_) => Term::Null,
            Data::Bool(truth) => Term::Bool(*truth),
            Data::Number(number) => Term::Number(number.to_string()),
            Data::String(text) => Term::String(text.to_string()),
            Data::Seq(seq) => {
                Term::Tuple(seq.items.iter().map(|item| self.part(item, options, None)).collect::<Option<_>>()?)
            }
            Data::Map(map) => {
                let item = |(key, member): (&Arc<str>, _)| {
                    Some((Term::String(key.to_string()), self.part(member, options, None)?))
                };
                Term::Object(map.entries.iter().map(item).collect::<Option<_>>()?)
            }
        };
        let must_stay = !options.in_document && (self.context.keeps_types || value.is_set());
        if !must_stay {
            return Some(plain);
        }
        match conversion(value) {
            None => Some(plain),
            Some(_) if options.folding != Folding::Everything => None,
            Some(TypeConversion::By(function)) => Some(Term::call(function, &plain)),
            // A variable's value has no expression to fall back on.
            Some(TypeConversion::Impossible) => self.context.resolves.then_some(plain),
        }
    }

    fn unknown(&mut self, value: &Value, scope: &Scope, options: PrintOptions, here: Option<Origin>) -> Option<Term> {
        let assembled = match value.recipe.as_deref() {
            // The template at hand says the same, unless it has a directive to unroll.
            Some(Recipe::Pieces(pieces))
                if here.is_some()
                    && value.origin == here
                    && !pieces.iter().any(|piece| matches!(piece, Piece::Hole(_, None))) =>
            {
                None
            }
            Some(Recipe::Named(named)) => Some(Term::primary(&named.text)),
            Some(Recipe::Pieces(pieces)) => self.pieces(pieces, value.origin, options.inside_code()),
            Some(Recipe::Spliced(hole)) => {
                let hole = self.part(hole, options.inside_code(), None)?;
                let is_plain = self.context.is_for_reading || self.is_number_or_bool(&hole);
                return Some(if is_plain { hole } else { Term::call("jsondecode", &hole) });
            }
            _ => None,
        };
        if assembled.is_some() {
            return assembled;
        }
        let origin = value.origin.filter(|origin| Some(*origin) != here)?;
        let tree = self.tree(origin.file);
        match origin.form {
            Form::Block => self.name(tree.slice(origin.span), Some(origin)),
            Form::Text(_) => None,
            Form::Expr => {
                let options = PrintOptions { is_borrowed: true, ..options };
                let (expr, own) =
                    (tree.expr_at(origin.span)?, self.instance.deployment().module_instance(scope.instance()));
                let outer = std::mem::replace(&mut self.instance, own);
                let term = self.syntax(expr, PrintPlace { file: origin.file, scope, options });
                self.instance = outer;
                term
            }
        }
    }

    fn pieces(&mut self, pieces: &[Piece], origin: Option<Origin>, options: PrintOptions) -> Option<Term> {
        self.deeper(pieces.len() as u64, |this| {
            let mut template = TemplateText::default();
            for piece in pieces {
                match piece {
                    Piece::Text(text, _) => template.text(text),
                    Piece::Hole(hole, _) => {
                        let hole = this.part(hole, options, None)?;
                        // In a JSON template, `"${x}"` is how one writes the string `x`.
                        let is_in_json = origin.is_none_or(|origin| matches!(origin.form, Form::Text(_)));
                        if pieces.len() == 1 && is_in_json && !this.is_number_or_bool(&hole) {
                            return Some(hole);
                        }
                        template.interpolate(hole);
                    }
                }
            }
            Some(template.finish())
        })
    }

    /// Whether this is an operation, a conversion or a variable that can give nothing else.
    fn is_number_or_bool(&self, term: &Term) -> bool {
        let Term::Code(code, strength) = term else { return false };
        let is_call = |function: &&str| code.starts_with(function) && code.ends_with(')');
        if (binding::CONDITIONAL + 1..=binding::UNARY).contains(strength)
            || (*strength == binding::PRIMARY && ["tonumber(", "tobool(", "length("].iter().any(is_call))
        {
            return true;
        }
        let variable =
            code.strip_prefix("var.").and_then(|name| self.instance.module().named(BlockKind::Variable, name, ""));
        matches!(
            variable.and_then(|variable| variable.attribute(Argument::Type)?.first_word()).as_deref(),
            Some("number" | "bool")
        )
    }
}

enum TypeConversion {
    By(&'static str),
    Impossible,
}

/// What gives the value's JSON its type back, if JSON loses that.
fn conversion(value: &Value) -> Option<TypeConversion> {
    Some(TypeConversion::By(match &value.data {
        Data::Null(Type::Any) => return None,
        Data::Null(Type::Bool) => "tobool",
        Data::Null(Type::Number) => "tonumber",
        Data::Null(Type::String) => "tostring",
        Data::Null(_) => return Some(TypeConversion::Impossible),
        Data::Seq(seq) if matches!(seq.kind, SeqKind::List(_)) => "tolist",
        Data::Seq(seq) if matches!(seq.kind, SeqKind::Set(_)) => "toset",
        Data::Map(map) if map.kind != MapKind::Object => "tomap",
        _ => return None,
    }))
}
