//! Chooses which of several methods a call means.

use super::{Compiler, Operand};
use crate::inference::Inference;
use crate::refusal::{Checked, invalid, unsupported};
use crate::syntax::Node;
use crate::table::{CONSTRUCTOR, Signature, Type};

/// A method that accepts a call's arguments.
pub struct Choice {
    /// Its parameters are one for each argument, and its type parameters have become unknowns.
    pub signature: Signature,
    /// If the last arguments are to be packed in an array: the first of them, and the array's type.
    pub packing: Option<(usize, Type)>,
    /// The erasures of the parameters as they are declared, by which methods are compared.
    erased: Vec<Type>,
    inference: Inference,
}

/// Java tries the methods without boxing, then with it, and last with variable arguments.
#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Strict,
    Boxing,
    Varargs,
}

impl<'a> Compiler<'a> {
    fn type_of_operand(&self, operand: &Operand) -> Option<Type> {
        match operand {
            Operand::Value(value) => Some(self.inference.known(&value.of)),
            Operand::Call(call) => Some(self.inference.known(&call.result)),
            Operand::Function(_) => None,
        }
    }

    fn accepts(
        &mut self,
        candidate: &Signature,
        arguments: &[Operand<'a>],
        given: &[Type],
        phase: Phase,
    ) -> Option<Choice> {
        let table = &*self.declared.table;
        let (method, count) = (&table.methods[candidate.method], candidate.parameters.len());
        let is_packed = phase == Phase::Varargs;
        if if is_packed {
            !method.is_varargs || arguments.len() + 1 < count
        } else {
            arguments.len() != count
        } {
            return None;
        }
        let seen = |it: &Type| {
            if method.is_static { it.clone() } else { table.seen_through(it, &candidate.through) }
        };
        let unknowns = self.inference.unknowns_for(table, &method.type_parameters, &seen);
        for ((_, unknown), given) in unknowns.iter().zip(given) {
            self.inference.is_same(table, unknown, given).then_some(())?;
        }
        let mut parameters =
            Vec::from_iter(candidate.parameters.iter().map(|it| it.substituted(&unknowns)));
        let packing = parameters.pop_if(|_| is_packed).map(|array| (count - 1, array));
        if let Some((_, array)) = &packing {
            parameters.resize(arguments.len(), array.element()?.clone());
        }
        for (argument, parameter) in arguments.iter().zip(&parameters) {
            let is_accepted = match (argument, self.type_of_operand(argument)) {
                (Operand::Function(function), _) => self.may_implement(function, parameter),
                (_, found) => self.fits(&found?, parameter, phase != Phase::Strict),
            };
            is_accepted.then_some(())?;
        }
        let result = candidate.result.substituted(&unknowns);
        let signature = Signature { parameters, result, ..candidate.clone() };
        let mut erased =
            Vec::from_iter(candidate.parameters.iter().map(|it| self.table().erased(it)));
        if let Some(array) = erased.pop_if(|_| is_packed) {
            erased.resize(arguments.len() + 1, array.element()?.clone());
        }
        Some(Choice { signature, packing, erased, inference: self.inference.clone() })
    }

    /// Returns the most specific of the methods that accept the arguments, if any does. `given` are
    /// the type arguments that the call names.
    pub(super) fn choose(
        &mut self,
        candidates: &[Signature],
        arguments: &[Operand<'a>],
        given: &[Type],
        node: &Node,
    ) -> Checked<Option<Choice>> {
        let before = self.inference.clone();
        for phase in [Phase::Strict, Phase::Boxing, Phase::Varargs] {
            let mut choices = Vec::new();
            for candidate in candidates {
                choices.extend(self.accepts(candidate, arguments, given, phase));
                self.inference = before.clone();
            }
            let is_best =
                |one: &Choice| choices.iter().all(|other| self.is_as_specific(one, other));
            match choices.iter().position(is_best) {
                Some(best) => {
                    let mut choice = choices.swap_remove(best);
                    self.inference = std::mem::take(&mut choice.inference);
                    return Ok(Some(choice));
                }
                None if choices.is_empty() => {}
                None if arguments.iter().any(|it| matches!(it, Operand::Function(_))) => {
                    return self.unsupported(node);
                }
                None => {
                    let name = self.table().method_name(choices[0].signature.method);
                    return invalid(node.line, format!("reference to {name} is ambiguous"));
                }
            }
        }
        Ok(None)
    }

    fn is_as_specific(&self, one: &Choice, other: &Choice) -> bool {
        one.erased.iter().zip(&other.erased).all(|(a, b)| self.table().is_erased_subtype(a, b))
    }

    /// Refuses a call that no method of the type `owner` accepts.
    pub(super) fn no_method<T>(
        &self,
        (owner, name): (&Type, &str),
        candidates: &[Signature],
        arguments: &[Operand],
        node: &Node,
    ) -> Checked<T> {
        let (table, line) = (self.table(), node.optional("name").unwrap_or(node).line);
        let class = table.written(&table.erased(owner));
        let types = Vec::from_iter(arguments.iter().filter_map(|it| self.type_of_operand(it)));
        let (what, shown) =
            if name == CONSTRUCTOR { (CONSTRUCTOR, &*class) } else { ("method", name) };
        let call = format!("{shown}({})", table.written_list(&types));
        if table.has_absent_member(owner, name, Some(arguments.len())) {
            let is_overload = !candidates.is_empty();
            return match name {
                CONSTRUCTOR => unsupported(line, format!("new {call}")),
                _ => {
                    unsupported(line, format!("{class}.{}", if is_overload { &call } else { name }))
                }
            };
        }
        if types.len() < arguments.len() && !candidates.is_empty() {
            return self.unsupported(node);
        }
        let error = match candidates {
            [] => format!("cannot find symbol: {what} {call} in {}", table.written(owner)),
            [only] => {
                let required = table.written_list(&only.parameters);
                let found = table.written_list(&types);
                format!("{what} {shown}({required}) cannot be applied to given types: ({found})")
            }
            _ => format!("no suitable {what} found for {call}"),
        };
        let doubted = if candidates.is_empty() { vec![table.erased(owner)] } else { types };
        self.mismatch(node, &doubted, error)
    }
}
