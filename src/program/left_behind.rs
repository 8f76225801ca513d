//! Finds the changes that a choice makes and its return does not take back.

use super::choice::Rule;
use super::steps::{Program, StepKind};
use super::value::Value;
use super::variables::Moment;

/// Only this many earlier siblings of each running call are looked at, so that a step stays quick.
const MAX_SIBLINGS: usize = 16;
/// The first change that is left behind is looked for in this many steps.
const MAX_STEPS_SEARCHED: usize = 3000;

/// One cell of a collection. A list has indices, a grid has pairs of them, and a set has only values.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cell {
    pub at: Vec<usize>,
    pub value: Value,
}

pub fn cells_of(value: &Value) -> Vec<Cell> {
    let row = |items: Vec<Value>, before: &[usize]| {
        let cells = items.into_iter().enumerate();
        Vec::from_iter(cells.map(|(at, value)| Cell { at: [before, &[at]].concat(), value }))
    };
    match (value, value.sequence()) {
        (Value::Items('{', items), _) => {
            items.iter().map(|it| Cell { at: Vec::new(), value: it.clone() }).collect()
        }
        (_, Some(items)) => row(items, &[]),
        _ => Vec::new(),
    }
}

/// The cells of a grid one by one, or else those of `cells_of`.
pub fn squares_of(value: &Value, is_grid: bool) -> Vec<Cell> {
    let Some(rows) = value.grid().filter(|_| is_grid) else { return cells_of(value) };
    let row = |(row, items): (usize, Vec<Value>)| {
        items.into_iter().enumerate().map(move |(col, value)| Cell { at: vec![row, col], value })
    };
    rows.into_iter().enumerate().flat_map(row).collect()
}

/// The cells of `cells` that `others` does not have.
pub fn cells_beyond(cells: &[Cell], others: &[Cell]) -> Vec<Cell> {
    let is_new =
        |(at, cell): &(usize, &Cell)| others.get(*at) != Some(cell) && !others.contains(cell);
    cells.iter().enumerate().filter(is_new).map(|(_, cell)| cell.clone()).collect()
}

impl Program {
    /// The cells of a variable that have a new value at `to`, compared with `from`.
    pub(super) fn new_cells(&self, variable: usize, from: Moment, to: Moment) -> Vec<Cell> {
        let Some((old, new)) = self.record.variables.changed(variable, from, to) else {
            return Vec::new();
        };
        let is_grid = self.is_grid(variable);
        cells_beyond(&squares_of(&new, is_grid), &squares_of(&old, is_grid))
    }

    /// The cells that still have a value from the call `node`, after its caller has had its chance
    /// to undo them. Each comes with its variable.
    pub(super) fn left_by(&self, node: usize) -> Vec<(usize, Cell)> {
        let own = self.node(node);
        let has_failed = ["", "False", "false", "null", "0", "-1"]
            .contains(&self.record.texts.get(own.returned));
        let keeps_answer = own.end > self.last_call && (own.first_answer_below > 0 || !has_failed);
        if own.end == 0 || own.parent == 0 || keeps_answer || !self.has_variables(node) {
            return Vec::new();
        }
        // A turn that makes several calls, or a call without a loop, may undo its choice later.
        let next = Some(self.node(own.next_sibling as usize)).filter(|_| own.next_sibling > 0);
        let shares_turn = next.is_some_and(|it| {
            it.turn_of.is_some()
                && it.turn_value == own.turn_value
                && it.function.is_some()
                && own.turn_value != Default::default()
        });
        let (from, to) = match own.turn_of {
            Some(_) if !shares_turn => (own.start, self.step(own.end as usize).moment),
            _ => (own.before, own.after),
        };
        let cells = |&variable: &usize| {
            self.new_cells(variable, from, to).into_iter().map(move |it| (variable, it))
        };
        self.answers.chosen.iter().filter(|&&it| !self.is_overwritten(it)).flat_map(cells).collect()
    }

    /// Whether each choice overwrites the one before it in this variable, as in `x[k] = column`.
    /// What a return leaves there does no harm.
    fn is_overwritten(&self, variable: usize) -> bool {
        matches!(self.labels.rule, Rule::Indexed(list, _) if list == variable)
    }

    /// The cells that earlier calls have left behind, as far as they matter at a step. A cell counts
    /// only while it still has that value.
    pub(super) fn left_at(&self, number: usize) -> Vec<(usize, Cell)> {
        let step = self.step(number);
        let mut left = Vec::new();
        let path = self.path_to(step.node as usize);
        for &parent in &path {
            let has_returned = |&it: &usize| (1..=number as u32).contains(&self.node(it).end);
            let earlier = self.children_near(parent, &path).into_iter().rev().filter(has_returned);
            for sibling in earlier.take(MAX_SIBLINGS) {
                left.extend(self.left_by(sibling));
            }
        }
        left
    }

    pub(super) fn first_left_behind(&self) -> Option<usize> {
        self.record.steps.iter().take(MAX_STEPS_SEARCHED).position(|step| {
            step.kind == StepKind::Return && !self.left_by(step.node as usize).is_empty()
        })
    }
}
