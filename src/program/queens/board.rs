//! The chessboard at one step, drawn from the program's own variables where it keeps a board.

use super::reading::QueensReading;
use crate::program::choice::Rule;
use crate::program::left_behind::Cell;
use crate::program::steps::{Program, StepKind};
use crate::program::value::Value;
use crate::{By, Square, clashes};
use serde::Serialize;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct OwnBoard {
    pub queens: Vec<Square>,
    /// The queens that a call which has returned has left on the board.
    pub left_behind: Vec<Square>,
    /// The square that the step is about.
    pub square: Option<Square>,
    /// Each pair of queens that attack each other, and each queen that attacks a rejected square.
    pub attacks: Vec<[Square; 2]>,
    /// The variable that the board is drawn from. It is empty if it is drawn from the running calls.
    pub variable: String,
}

/// A variable that holds the queens.
#[derive(Clone)]
enum Holder {
    /// A grid or a list of n × n cells, with the value that stands for a queen.
    Cells(usize, Value),
    /// A list that gains a column, a pair or a row with each queen.
    List(usize),
}

impl QueensReading {
    fn holder(&self, program: &Program) -> Option<Holder> {
        let (variables, n) = (&program.record.variables, usize::from(self.n));
        let first = (self.top.max(1)..program.record.nodes.len())
            .take(200)
            .find(|&it| program.node(it).calls > 0)?;
        // The first queen is set down before the first call below it, or else just after that call starts.
        let below = |node| program.children(node).find(|&it| program.node(it).function.is_some());
        let (start, child) = (program.entry(first), below(first)?);
        let cells = program.answers.chosen.iter().copied().chain(program.changing_grid()).find_map(
            |variable| {
                let value = variables.value(variable, start)?;
                let side = value.grid().map(|rows| rows.len().min(rows[0].len()));
                (side >= Some(n) || n > 2 && value.length() == Some(n * n)).then_some(())?;
                let moments =
                    [Some(child), below(child)].into_iter().flatten().map(|it| program.entry(it));
                let new = moments
                    .map(|it| program.new_cells(variable, start, it))
                    .find(|it| !it.is_empty())?;
                let lettered = new.iter().find(|cell| cell.value.bare().eq_ignore_ascii_case("q"));
                // A board whose rows are all one list gets a whole column at once.
                let is_one_mark =
                    new.len() <= side.unwrap_or(1) && new.iter().all(|it| it.value == new[0].value);
                Some(Holder::Cells(
                    variable,
                    lettered.or(new.first().filter(|_| is_one_mark))?.value.clone(),
                ))
            },
        );
        let is_list = |variable| {
            let added = Rule::Added(variable).read(program, child);
            let is_column = added.is_some() && added == self.label(program, child);
            is_column || added.is_some_and(|it| it.items().is_some_and(|pair| pair.len() == 2))
        };
        cells.or(match program.labels.rule {
            Rule::Added(variable) if is_list(variable) => Some(Holder::List(variable)),
            _ => None,
        })
    }

    /// The square that a cell of the program's board stands for, if it holds a queen.
    fn square_of(&self, holder: &Holder, Cell { at, value }: &Cell, side: usize) -> Option<Square> {
        let (n, base) = (i64::from(self.n), i64::from(self.base));
        let (row, col) = match (holder, &at[..], value.items()) {
            (Holder::Cells(_, mark), ..) if value != mark => return None,
            (Holder::Cells(..), &[row, col], _) => {
                let base = if side > self.n.into() { base } else { 0 };
                (row as i64 - base, col as i64 - base)
            }
            (Holder::Cells(..), &[at], _) => (at as i64 / n, at as i64 % n),
            (Holder::List(_), _, Some([row, col])) => {
                (row.int()?.checked_sub(base)?, col.int()?.checked_sub(base)?)
            }
            (Holder::List(_), &[level], None) => {
                let level = if self.is_flipped { n - 1 - level as i64 } else { level as i64 };
                let column = value.int()?.checked_sub(base)?;
                if self.by == By::Row { (level, column) } else { (column, level) }
            }
            _ => return None,
        };
        [row, col].iter().all(|it| (0..n).contains(it)).then_some(Square::new(row as u8, col as u8))
    }

    /// Whether the page can tell where the program's queens stand. If not, it draws no chessboard.
    pub fn has_board(&self, program: &Program) -> bool {
        self.is_followed() || self.holder(program).is_some()
    }

    pub fn board(
        &self,
        program: &Program,
        number: usize,
        has_variables: bool,
        left: &[(usize, Cell)],
    ) -> OwnBoard {
        let step = program.step(number);
        let path = program.path_to(step.node as usize);
        if !path.contains(&self.top) {
            return OwnBoard::default();
        }
        let square_of = |node| {
            let choice =
                self.choice(program, node).filter(|it| it.level < self.n && it.value < self.n)?;
            Some(self.turned(self.by.turn(choice.into())))
        };
        let square = square_of(step.node as usize).filter(|_| step.kind != StepKind::Halt);
        let own = self.holder(program).filter(|_| has_variables).and_then(|holder| {
            let (Holder::Cells(variable, _) | Holder::List(variable)) = holder;
            let value = program.record.variables.value(variable, step.moment)?;
            let cells = crate::program::left_behind::squares_of(
                &value,
                matches!(holder, Holder::Cells(..)),
            );
            let square = |cell: &Cell| self.square_of(&holder, cell, value.length()?);
            let is_left = |cell: &&Cell| left.iter().any(|it| it.0 == variable && it.1 == **cell);
            Some(OwnBoard {
                queens: cells.iter().filter_map(square).collect(),
                left_behind: cells.iter().filter(is_left).filter_map(square).collect(),
                variable: program.record.variables.names[variable].clone(),
                ..OwnBoard::default()
            })
        });
        let is_gone = matches!(step.kind, StepKind::Reject | StepKind::Return);
        let standing =
            path[..path.len() - usize::from(is_gone)].iter().filter_map(|&it| square_of(it));
        let mut board =
            own.unwrap_or_else(|| OwnBoard { queens: standing.collect(), ..OwnBoard::default() });
        let tested =
            square.filter(|it| step.kind == StepKind::Reject && !board.queens.contains(it));
        let with_tested = [&board.queens[..], tested.as_slice()].concat();
        (board.square, board.attacks) =
            (square, clashes(&with_tested).map(|it| it.queens).take(60).collect());
        board
    }
}
