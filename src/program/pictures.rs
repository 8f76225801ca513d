//! Turns the variables at a step into pictures. A list of lists is a grid, and any other list, set
//! or text is a row of cells.

use super::left_behind::{Cell, cells_beyond, squares_of};
use super::steps::{Program, StepKind};
use super::value::Value;
use crate::named::named;
use serde::Serialize;

/// A longer row shows only its last cells.
const MAX_CELLS: usize = 40;

named! {
    /// Why a cell is marked.
    CellMark {
        /// It is not.
        Plain = "plain",
        /// It has changed in this step.
        Changed = "changed",
        /// It was removed in this step, and is drawn only to show that.
        Removed = "removed",
        /// A call that has returned left it behind.
        LeftBehind = "left-behind",
    }
}

named! {
    /// How a variable is drawn.
    Shape {
        /// As one value.
        Single = "single",
        /// As a row of cells.
        Row = "row",
        /// As rows and columns.
        Grid = "grid",
    }
}

named! {
    /// What a variable is to the search.
    VariableUse {
        /// The search changes it.
        Changing = "changing",
        /// It collects the answers.
        Answers = "answers",
        /// It has had one value throughout.
        Constant = "constant",
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct VariablePicture {
    pub name: String,
    pub shape: Shape,
    pub role: VariableUse,
    /// The cells, row after row.
    pub cells: Vec<(String, CellMark)>,
    pub columns: usize,
    /// How many items come before the first cell and are not shown.
    pub hidden: usize,
}

impl Program {
    /// Whether a variable is a grid. A list of pairs that grows and shrinks is a row.
    pub(super) fn is_grid(&self, variable: usize) -> bool {
        let variables = &self.record.variables;
        let mut texts =
            variables.histories[variable].iter().map(|&it| variables.text(variable, it + 1));
        let mut values = texts.by_ref().filter(|text| !text.is_empty()).take(3).map(Value::parse);
        let size = |value: Option<Value>| value?.grid().map(|rows| (rows.len(), rows[0].len()));
        let is_collected =
            self.answers.variables.contains(&variable) || self.is_constant_list(variable);
        let first = values.next().and_then(size);
        first.is_some() && values.all(|value| size(value) == first) && !is_collected
    }

    /// A list of texts or of pairs that never changes is seldom a board. It holds words, or moves.
    fn is_constant_list(&self, variable: usize) -> bool {
        let first = self.record.variables.histories[variable][0];
        let text = self.record.variables.text(variable, first + 1);
        let are_pairs = || Value::parse(text).and_then(|it| it.last()?.length()) == Some(2);
        self.is_constant(variable)
            && (text.starts_with("['") || text.starts_with("[\"") || are_pairs())
    }

    fn is_constant(&self, variable: usize) -> bool {
        self.record.variables.histories[variable].len() == 1
    }

    pub(super) fn changing_grid(&self) -> Option<usize> {
        let changing = self.record.variables.all().filter(|&it| !self.is_constant(it));
        let mut preferred = self.answers.chosen.iter().copied().chain(changing);
        preferred.find(|&variable| self.is_grid(variable))
    }

    /// The names that the running call's frame shows already: its parameters and its loop variables.
    fn is_in_frame(&self, name: &str) -> bool {
        self.record.outline.sites.iter().enumerate().any(|(at, site)| {
            let is_loop = self.record.outline.is(at, super::outline::SiteKind::Loop);
            site.parameters.iter().any(|it| it == name) && self.has_called(at)
                || is_loop && site.name == name && self.has_turned(at)
        })
    }

    fn has_called(&self, function: usize) -> bool {
        self.record.nodes.iter().take(200).any(|node| node.function == Some(function as u16))
    }

    fn has_turned(&self, site: usize) -> bool {
        self.record.nodes.iter().take(200).any(|node| node.turn_of == Some(site as u16))
    }

    pub(super) fn pictures(&self, number: usize, left: &[(usize, Cell)]) -> Vec<VariablePicture> {
        let (step, previous) = (self.step(number), self.step(number.saturating_sub(1)));
        let variables = &self.record.variables;
        let picture = |variable: usize| {
            let (name, value) =
                (variables.names[variable].clone(), variables.value(variable, step.moment)?);
            let old = variables.value(variable, previous.moment);
            let role = match self.answers.variables.contains(&variable) {
                true => VariableUse::Answers,
                false if self.is_constant(variable) => VariableUse::Constant,
                false => VariableUse::Changing,
            };
            let is_new = |is_new| if is_new { CellMark::Changed } else { CellMark::Plain };
            let single = VariablePicture {
                name,
                shape: Shape::Single,
                role,
                cells: Vec::new(),
                columns: 1,
                hidden: 0,
            };
            let is_text = matches!(&value, Value::Text(text) if text.chars().count() <= MAX_CELLS);
            if let Value::Long(length, last) = &value {
                let has_grown = old.and_then(|it| it.length()) < Some(*length);
                let mark = |at| is_new(has_grown && at + 1 == last.len());
                let cells = last.iter().enumerate().map(|(at, it)| (it.bare(), mark(at))).collect();
                return Some(VariablePicture {
                    shape: Shape::Row,
                    cells,
                    hidden: length.saturating_sub(last.len()),
                    ..single
                });
            }
            if value.items().is_none() && !is_text {
                let cells = vec![(value.to_string(), is_new(old.as_ref() != Some(&value)))];
                // A turn that a crash has broken off is in no frame, so its variable is shown here.
                // A frame shows only the name of a pointer, as it does of a collection.
                let is_shown = step.kind == StepKind::Halt || value.is_word("<pointer>");
                return (is_shown || !self.is_in_frame(&single.name))
                    .then_some(VariablePicture { cells, ..single });
            }

            let width = value.grid().filter(|_| self.is_grid(variable)).map(|rows| rows[0].len());
            let now = squares_of(&value, width.is_some());
            let before = old.map(|old| squares_of(&old, width.is_some())).unwrap_or(now.clone());
            let changed = cells_beyond(&now, &before);
            let mark = |cell: &Cell| match left.iter().any(|it| it.0 == variable && it.1 == *cell) {
                true => CellMark::LeftBehind,
                false => is_new(changed.contains(cell)),
            };
            let mut cells = Vec::from_iter(now.iter().map(|cell| (cell.value.bare(), mark(cell))));
            if step.kind == StepKind::Return && before.len() == now.len() + 1 && changed.is_empty()
            {
                cells.extend(
                    cells_beyond(&before, &now)
                        .iter()
                        .map(|it| (it.value.bare(), CellMark::Removed)),
                );
            }
            let hidden = if width.is_some() { 0 } else { cells.len().saturating_sub(MAX_CELLS) };
            cells.drain(..hidden);
            let shape = if width.is_some() { Shape::Grid } else { Shape::Row };
            Some(VariablePicture {
                shape,
                columns: width.unwrap_or(cells.len()),
                cells,
                hidden,
                ..single
            })
        };
        variables.all().filter_map(picture).collect()
    }
}
