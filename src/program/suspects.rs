//! What the search for a fix needs from a record: which lines to try first, and where a fix first changes the run.

use super::steps::{Program, Step, StepKind};
use super::value::Value;
use serde::Serialize;

/// Two runs are compared for at most this many steps, so that the page does not freeze.
const MAX_COMPARED_STEPS: usize = 2000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Divergence {
    pub step: usize,
    /// If both runs make the same move there: the name of a variable that differs, and its value in each run.
    pub variable: Option<[String; 3]>,
}

impl Program {
    /// The lines that decided a step: those that ran since the step before it, and the calls that lead to it.
    pub fn lines_deciding(&self, step: usize) -> Vec<u16> {
        let step = step.min(self.record.steps.len() - 1);
        let (own, previous) = (self.step(step), self.step(step.saturating_sub(1)));
        let line_of = |site: u16| self.record.outline.sites[usize::from(site)].line;
        let mut lines = vec![own.line, previous.line];
        for node in self.path_to(own.node as usize).into_iter().map(|it| self.node(it)) {
            lines.push(self.step(node.step as usize).line);
            lines.extend(node.turn_of.into_iter().chain(node.test.map(|it| it.0)).map(line_of));
        }
        lines.extend(self.record.passed_tests.iter().map(|it| line_of(it.0)));
        let changes =
            (previous.moment..own.moment).map(|it| self.record.variables.changes[it as usize].line);
        lines.extend(changes);
        lines.sort_unstable();
        lines.dedup();
        lines
    }

    /// Whether the search prints anything but its answers, as a line for debugging does.
    pub fn prints_between_answers(&self) -> bool {
        let prints =
            |pair: &[Step]| pair[0].printed < pair[1].printed && pair[1].kind != StepKind::Answer;
        self.record.steps.windows(2).any(prints)
    }

    /// The items of a variable at a step, if it is a list that has the same length at the first step and the last.
    fn fixed_array(&self, variable: usize, step: usize) -> Option<Vec<Value>> {
        let value_at = |step| self.record.variables.value(variable, self.step(step).moment);
        let items = value_at(step)?.items()?.to_vec();
        let is_as_long = |step| value_at(step).and_then(|it| it.length()) == Some(items.len());
        (is_as_long(0) && is_as_long(self.record.steps.len() - 1)).then_some(items)
    }

    /// Finds the first step at which this run does something that a run of nearly the same program does not.
    /// The values of variables count only if it `compares_values`.
    pub fn first_difference(&self, other: &Self, compares_values: bool) -> Option<Divergence> {
        let shared = self.record.steps.len().min(other.record.steps.len());
        (0..shared.min(MAX_COMPARED_STEPS)).find_map(|step| {
            let [own_move, other_move] = [self, other].map(|it| {
                let Step { kind, node, .. } = it.step(step);
                (kind, it.node(node as usize).depth, it.turn_text(node as usize))
            });
            if own_move != other_move {
                return Some(Divergence { step, variable: None });
            }
            let (own, others) = (&self.record.variables, &other.record.variables);
            let variable = own.all().filter(|_| compares_values).find_map(|it| {
                let (name, value) = (&own.names[it], own.text(it, self.step(step).moment));
                let twin = others.find(name)?;
                let wanted = others.text(twin, other.step(step).moment);
                let differs = value != wanted && !value.is_empty() && !wanted.is_empty();
                // In C a run draws only the part of a large array that it touches, so two runs may
                // draw different lengths of one array.
                let is_drawn_longer = || {
                    let arrays = self.fixed_array(it, step).zip(other.fixed_array(twin, step));
                    arrays.is_some_and(|(own, others)| own.iter().zip(&others).all(|(a, b)| a == b))
                };
                (differs && !is_drawn_longer()).then(|| [name, value, wanted].map(String::from))
            });
            variable.is_some().then_some(Divergence { step, variable })
        })
    }
}
