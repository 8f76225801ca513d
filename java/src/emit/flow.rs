//! Follows which code can be reached, and which local variables certainly have a value there.

use super::{Compiler, Value};
use crate::constant::Constant;

#[derive(Clone, Default)]
pub struct Flow {
    pub is_reachable: bool,
    /// The numbers of the locals that have a value. Where no run can get to, all count as having
    /// one, which is `None`.
    assigned: Option<Vec<usize>>,
}

impl Flow {
    pub fn start() -> Self {
        Self { is_reachable: true, assigned: Some(Vec::new()) }
    }

    pub fn has_assigned(&self, local: usize) -> bool {
        self.assigned.as_ref().is_none_or(|it| it.contains(&local))
    }

    pub fn assign(&mut self, local: usize) {
        if let Some(assigned) = self.assigned.as_mut().filter(|it| !it.contains(&local)) {
            assigned.push(local);
        }
    }

    /// Adds another way to get to the same place.
    pub fn merge(&mut self, other: Self) {
        self.is_reachable |= other.is_reachable;
        match (&mut self.assigned, other.assigned) {
            (Some(own), Some(other)) => own.retain(|it| other.contains(it)),
            (None, other) => self.assigned = other,
            (_, None) => {}
        }
    }

    /// Goes on through a `finally` block, which ended with the flow `other`.
    pub fn pass_through(&mut self, other: Self) {
        self.is_reachable &= other.is_reachable;
        match other.assigned {
            Some(assigned) => assigned.into_iter().for_each(|it| self.assign(it)),
            None => self.assigned = None,
        }
    }
}

impl Compiler<'_> {
    /// Ends the current flow, as a jump does, and returns it.
    pub(super) fn leave(&mut self) -> Flow {
        std::mem::take(&mut self.flow)
    }

    /// The flows that follow a condition that has just been translated, if it is true and if not.
    pub(super) fn outcomes(&self, condition: &Value) -> [Flow; 2] {
        let never = Flow { assigned: None, ..self.flow };
        match (&condition.constant, &condition.outcomes) {
            (Some(Constant::Truth(true)), _) => [self.flow.clone(), never],
            (Some(Constant::Truth(false)), _) => [never, self.flow.clone()],
            (_, Some(outcomes)) => (**outcomes).clone(),
            _ => [self.flow.clone(), self.flow.clone()],
        }
    }

    /// Gives a condition its two flows. Code that uses it as a plain value follows either.
    pub(super) fn with_outcomes(&mut self, condition: Value, outcomes: [Flow; 2]) -> Value {
        self.flow = outcomes[0].clone();
        self.flow.merge(outcomes[1].clone());
        Value { outcomes: Some(Box::new(outcomes)), ..condition }
    }
}
