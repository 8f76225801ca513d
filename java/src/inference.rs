//! Subtyping, and the inference of type arguments.
//!
//! A call of a generic method gets an `Unknown` for each type parameter. Testing an unknown for a
//! subtype succeeds if it can, and records that as a bound. An unknown is given a type only when
//! that type is needed, so that the place where a result is used can still add its own bound.

use crate::table::{Substitution, Table, Type, VariableId};

/// Some recursive types would add bounds for ever.
const MAX_DEPTH: usize = 40;

#[derive(Clone, Default)]
struct Bounds {
    equal: Option<Type>,
    lower: Vec<Type>,
    upper: Vec<Type>,
}

#[derive(Clone, Default)]
pub struct Inference {
    unknowns: Vec<Bounds>,
    depth: usize,
    /// Whether a type was chosen that javac may have chosen otherwise. A mismatch is then no proof
    /// that the program is invalid.
    pub has_guessed: bool,
}

impl Inference {
    pub fn unknown(&mut self) -> Type {
        self.unknowns.push(Bounds::default());
        Type::Unknown(self.unknowns.len() - 1)
    }

    /// Keeps the list of unknowns short. No type that is still in use may have one.
    pub fn forget_unknowns(&mut self) {
        self.unknowns.clear();
    }

    /// Makes an unknown for each variable. `seen` fills in the other variables of their bounds.
    pub fn unknowns_for(
        &mut self,
        table: &Table,
        variables: &[VariableId],
        seen: &dyn Fn(&Type) -> Type,
    ) -> Substitution {
        let unknowns = Vec::from_iter(variables.iter().map(|&it| (it, self.unknown())));
        for (variable, unknown) in &unknowns {
            for bound in &table.variables[*variable].bounds {
                self.is_subtype(table, unknown, &seen(&bound.substituted(&unknowns)));
            }
        }
        unknowns
    }

    /// The type with what is known so far filled in.
    pub fn known(&self, of: &Type) -> Type {
        of.map(&|part| match part {
            Type::Unknown(it) => self.unknowns[*it].equal.as_ref().map(|it| self.known(it)),
            _ => None,
        })
    }

    /// Keeps the bounds that `test` adds only if it succeeds.
    pub fn attempt(&mut self, test: impl FnOnce(&mut Self) -> bool) -> bool {
        let before = self.clone();
        test(self) || {
            *self = before;
            false
        }
    }

    pub fn is_subtype(&mut self, table: &Table, one: &Type, other: &Type) -> bool {
        self.has_guessed |= self.depth == MAX_DEPTH;
        self.depth += 1;
        let holds =
            self.depth <= MAX_DEPTH && self.relate(table, self.known(one), self.known(other));
        self.depth -= 1;
        holds
    }

    fn relate(&mut self, table: &Table, one: Type, other: Type) -> bool {
        match (&one, &other) {
            _ if one == other => true,
            _ if !one.is_reference() || !other.is_reference() => false,
            (Type::Null, _) => true,
            _ if table.is_core(&other, "Object") => true,
            (Type::Extends(bound), _) => self.is_subtype(table, bound, &other),
            (_, Type::Super(bound) | Type::Extends(bound)) => self.is_subtype(table, &one, bound),
            (Type::Unknown(_), _) | (_, Type::Unknown(_)) => self.add_bounds(table, &one, &other),
            (Type::Variable(variable), _) => table.variables[*variable]
                .bounds
                .iter()
                .any(|it| self.is_subtype(table, it, &other)),
            (Type::Array(one), Type::Array(other)) => self.is_subtype(table, one, other),
            (_, Type::Class(class, wanted)) => {
                table.as_instance_of(&one, *class).is_some_and(|it| {
                    it.arguments().iter().zip(wanted).all(|(a, b)| self.is_contained(table, a, b))
                })
            }
            _ => false,
        }
    }

    fn add_bounds(&mut self, table: &Table, one: &Type, other: &Type) -> bool {
        let mut implied = Vec::new();
        if let Type::Unknown(unknown) = one {
            let Bounds { lower, upper, .. } = &mut self.unknowns[*unknown];
            if !upper.contains(other) {
                upper.push(other.clone());
                implied.extend(lower.iter().map(|it| (it.clone(), other.clone())));
            }
        }
        if let Type::Unknown(unknown) = other {
            let Bounds { lower, upper, .. } = &mut self.unknowns[*unknown];
            if !lower.contains(one) {
                lower.push(one.clone());
                implied.extend(upper.iter().map(|it| (one.clone(), it.clone())));
            }
        }
        implied.iter().all(|(one, other)| self.is_subtype(table, one, other))
    }

    /// Whether a type argument fits where `wanted` is the argument.
    fn is_contained(&mut self, table: &Table, argument: &Type, wanted: &Type) -> bool {
        match (argument, &self.known(wanted)) {
            (_, Type::Extends(bound)) => self.is_subtype(table, argument, bound),
            (Type::Extends(_), Type::Super(_)) => false,
            (_, Type::Super(bound)) => self.is_subtype(table, bound, argument.without_wildcard()),
            // A wildcard counts as its bound, in place of Java's capture conversion.
            _ => self.is_same(table, argument.without_wildcard(), wanted),
        }
    }

    pub fn is_same(&mut self, table: &Table, one: &Type, other: &Type) -> bool {
        match (&self.known(one), &self.known(other)) {
            (one, other) if one == other => true,
            (&Type::Unknown(unknown), found) | (found, &Type::Unknown(unknown)) => {
                if !found.is_reference()
                    || found.find(&|it| *it == Type::Unknown(unknown)).is_some()
                {
                    return false;
                }
                let Bounds { lower, upper, .. } = std::mem::take(&mut self.unknowns[unknown]);
                self.unknowns[unknown].equal = Some(found.clone());
                lower.iter().all(|it| self.is_subtype(table, it, found))
                    && upper.iter().all(|it| self.is_subtype(table, found, it))
            }
            (Type::Class(one, these), Type::Class(other, those)) => {
                one == other
                    && these.len() == those.len()
                    && these.iter().zip(those).all(|(a, b)| self.is_same(table, a, b))
            }
            (Type::Array(one), Type::Array(other))
            | (Type::Extends(one), Type::Extends(other))
            | (Type::Super(one), Type::Super(other)) => self.is_same(table, one, other),
            _ => false,
        }
    }

    /// Gives each unknown in a type the most specific type that its bounds allow.
    pub fn settled(&mut self, table: &Table, of: &Type) -> Type {
        loop {
            let known = self.known(of);
            match known.find(&|it| matches!(it, Type::Unknown(_))) {
                Some(&Type::Unknown(unknown)) => self.settle(table, unknown),
                _ => return known,
            }
        }
    }

    fn settle(&mut self, table: &Table, unknown: usize) {
        let usable = |bounds: &[Type]| {
            let known = bounds.iter().map(|it| self.known(it));
            Vec::from_iter(known.filter(|it| !matches!(it, Type::Unknown(_))))
        };
        let Bounds { lower, upper, .. } = &self.unknowns[unknown];
        let (lower, upper) = (usable(lower), usable(upper));
        let (own, object) = (Type::Unknown(unknown), table.core_type("Object"));
        let mut choose = |candidates: &[Type]| {
            candidates.iter().any(|found| self.attempt(|it| it.is_same(table, &own, found)))
        };
        if choose(&lower) || lower.is_empty() && choose(&upper) {
            return;
        }
        let mut common = lower.first().map(|it| table.ancestry(it)).unwrap_or_default();
        common.retain(|it| *it != object);
        if !choose(&common) && !choose(&upper) {
            self.unknowns[unknown].equal = Some(object);
        }
        self.has_guessed = true;
    }
}
