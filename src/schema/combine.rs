//! Makes one schema of two.

use std::collections::HashMap;
use std::sync::Arc;

use super::{MemberForm, Replacement, Schema, SchemaBody, SchemaMember, Shape};

/// Tables share bodies, so each pair of them is combined once.
type Combined = HashMap<[*const SchemaBody; 2], Arc<SchemaBody>>;

#[derive(Default)]
struct Combiner {
    done: Combined,
    /// Whether the first schema has the last word on what is declared.
    prefers_first: bool,
    has_any: bool,
}

impl Schema {
    /// What two majors agree on. What either calls sensitive is.
    pub(super) fn agreed_with(self, other: Self) -> Self {
        let mut combiner = Combiner::default();
        Self {
            shape: combiner.shape(&self.shape, &other.shape).unwrap_or_default(),
            releases: [self.releases, other.releases].concat(),
            is_deprecated: self.is_deprecated && other.is_deprecated,
            has_any: self.has_any || other.has_any || combiner.has_any,
            has_json: self.has_json || other.has_json,
            is_guess: false,
        }
    }

    /// Takes for deprecated each member with a default that a later major no longer has.
    pub(super) fn before(self, later: &Self) -> Self {
        Self { shape: outdated_by(&self.shape, &later.shape, &mut HashMap::new()), ..self }
    }

    /// What the installed provider declares, with the facts of a table for the members that the two have alike.
    pub(super) fn with_facts_of(self, table: &Self) -> Self {
        let shape = Combiner { prefers_first: true, ..Combiner::default() }.shape(&self.shape, &table.shape);
        Self { shape: shape.unwrap_or(self.shape), has_any: self.has_any, ..table.clone() }
    }
}

fn outdated_by(shape: &Shape, later: &Shape, done: &mut Combined) -> Shape {
    match (shape, later.body()) {
        (Shape::List(element), _) => Shape::List(outdated_by(element, later, done).into()),
        (Shape::Set(element), _) => Shape::Set(outdated_by(element, later, done).into()),
        (Shape::Object(body), Some(later)) => {
            let key = [body, later].map(Arc::as_ptr);
            if let Some(known) = done.get(&key) {
                return Shape::Object(known.clone());
            }
            let mut body = SchemaBody::clone(body);
            for (name, member) in &mut body {
                match later.get(name).filter(|it| !it.is_read_only) {
                    Some(kept) => member.shape = outdated_by(&member.shape, &kept.shape, done),
                    None => member.is_deprecated |= member.default.is_some(),
                }
            }
            Shape::Object(done.entry(key).or_insert(body.into()).clone())
        }
        _ => shape.clone(),
    }
}

impl Combiner {
    /// `None` if they are different types.
    fn shape(&mut self, a: &Shape, b: &Shape) -> Option<Shape> {
        Some(match (a, b) {
            (Shape::Object(a), Shape::Object(b)) => Shape::Object(self.body(a, b)),
            (Shape::Set(a), Shape::Set(b)) => Shape::Set(self.shape(a, b)?.into()),
            (Shape::Set(a), Shape::List(b)) if self.prefers_first => Shape::Set(self.shape(a, b)?.into()),
            (Shape::List(a) | Shape::Set(a), Shape::List(b) | Shape::Set(b)) => Shape::List(self.shape(a, b)?.into()),
            (Shape::Map(a), Shape::Map(b)) => Shape::Map(self.shape(a, b)?.into()),
            _ if std::mem::discriminant(a) == std::mem::discriminant(b) => a.clone(),
            _ => return None,
        })
    }

    fn body(&mut self, a: &Arc<SchemaBody>, b: &Arc<SchemaBody>) -> Arc<SchemaBody> {
        let key = [a, b].map(Arc::as_ptr);
        if let Some(done) = self.done.get(&key) {
            return done.clone();
        }
        // Where one major alone has a member, a source that writes it is for that major.
        let alone = |it: &SchemaMember| SchemaMember { default: None, is_required: false, ..it.clone() };
        let mut body = SchemaBody::new();
        for (name, first) in a.iter() {
            let member = match b.get(name) {
                Some(second) if self.prefers_first => self.declared_with_facts(first, second),
                Some(second) => self.agreed(first, second),
                None if self.prefers_first => first.clone(),
                None => alone(first),
            };
            body.insert(name.clone(), member);
        }
        for (name, second) in b.iter().filter(|(name, _)| !self.prefers_first && !a.contains_key(*name)) {
            body.insert(name.clone(), alone(second));
        }
        self.done.entry(key).or_insert(body.into()).clone()
    }

    fn declared_with_facts(&mut self, declared: &SchemaMember, facts: &SchemaMember) -> SchemaMember {
        let Some(shape) = self.shape(&declared.shape, &facts.shape) else { return declared.clone() };
        let is_sensitive = declared.is_sensitive || facts.is_sensitive;
        SchemaMember { shape, form: declared.form, is_required: declared.is_required, is_sensitive, ..facts.clone() }
    }

    fn agreed(&mut self, a: &SchemaMember, b: &SchemaMember) -> SchemaMember {
        let form = match (a.form, b.form) {
            (a, b) if a == b => a,
            (MemberForm::Either, MemberForm::Block) | (MemberForm::Block, MemberForm::Either) => MemberForm::Either,
            (_, newer) => MemberForm::Disputed { is_block_now: newer != MemberForm::Argument },
        };
        let shape = self.shape(&a.shape, &b.shape);
        self.has_any |= shape.is_none();
        let both =
            |a: &[String], b: &[String]| a.iter().chain(b.iter().filter(|it| !a.contains(it))).cloned().collect();
        SchemaMember {
            is_sensitive: a.is_sensitive
                || b.is_sensitive
                || (shape.is_none() && (a.holds_a_secret() || b.holds_a_secret())),
            shape: shape.unwrap_or_default(),
            form,
            is_required: a.is_required && b.is_required,
            is_computed: a.is_computed || b.is_computed,
            is_read_only: a.is_read_only && b.is_read_only,
            is_deprecated: a.is_deprecated || b.is_deprecated,
            replacement: match (a.replacement, b.replacement) {
                (Some(a), Some(b)) if a != b => Some(Replacement::Sometimes),
                (a, b) => a.or(b),
            },
            default: a.default.clone().filter(|_| a.default == b.default),
            default_exceptions: [&a.default_exceptions[..], &b.default_exceptions].concat(),
            is_json: a.is_json || b.is_json,
            ignores_layout: a.ignores_layout && b.ignores_layout,
            is_policy: a.is_policy && b.is_policy,
            ignores_case: a.ignores_case && b.ignores_case,
            ignores_spaces: a.ignores_spaces && b.ignores_spaces,
            empty_is_absent: a.empty_is_absent && b.empty_is_absent,
            refuses_zero: a.refuses_zero && b.refuses_zero,
            is_tied: a.is_tied || b.is_tied,
            conflicts: both(&a.conflicts, &b.conflicts),
            needs: both(&a.needs, &b.needs),
            alternatives: both(&a.alternatives, &b.alternatives),
        }
    }
}
