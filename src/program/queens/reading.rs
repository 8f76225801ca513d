//! Reads the nodes of a run as squares: which row and column each turn of the program's loop tries,
//! and whether it puts a queen there.

use super::column::{Form, column_of, number_in};
use super::extent::{SAMPLED_NODES, level_below, nodes_below, size_of, top_of, width_below};
use crate::program::choice::Rule;
use crate::program::record::Node;
use crate::program::steps::{Program, StepKind};
use crate::program::value::Value;
use crate::search::{Choice, Move, TracedMove};
use crate::{By, Square};

/// Only this many steps are compared with the right search. A difference shows long before.
const MAX_COMPARED: usize = 200_000;

pub struct QueensReading {
    pub n: u8,
    pub by: By,
    /// The number that the program gives its first row and column.
    pub base: u8,
    /// Whether the program fills the last row or column first.
    pub is_flipped: bool,
    /// Whether the program goes on to another search, perhaps of another size.
    pub has_other_searches: bool,
    /// The node of the search that is read.
    pub(super) top: usize,
    /// How to read a node's place along its row, if the search fills one row in each call.
    column: Option<(Rule, Form)>,
    /// What to add to the columns of the first row, if that has a loop of its own which counts from
    /// another number.
    first_row_shift: i64,
    /// Whether a call tests the queen that it is handed, and returns at once if she is attacked.
    tests_on_entry: bool,
    /// The last tests of the turns that were turned down before the last row.
    failed_tests: Vec<(u16, bool)>,
    /// The program's moves, each with its step as its line, and whether they stop before the search
    /// does.
    pub(super) moves: (Vec<TracedMove>, bool),
}

impl QueensReading {
    /// `given` is the size that the program was handed, if it took one.
    pub fn of(program: &Program, given: Option<u8>) -> Option<Self> {
        let top = top_of(program, given);
        let n = size_of(program, top, given)?;
        let has_other_searches = top != 0
            && program.root == 0
            && program.children(0).any(|it| {
                it != top
                    && program.node(it).function.zip(program.node(top).function).is_some_and(
                        |(a, b)| {
                            program.record.outline.recurse_together(a.into(), b.into())
                                || program.node(it).rejected > 0
                        },
                    )
            });
        let mut reading = Self {
            column: column_of(program, top, n),
            n,
            by: By::Row,
            base: 0,
            is_flipped: false,
            has_other_searches,
            top,
            first_row_shift: 0,
            tests_on_entry: false,
            failed_tests: Vec::new(),
            moves: Default::default(),
        };
        reading.first_row_shift = reading.learn_first_row(program).unwrap_or(0);
        reading.learn_numbering(program);
        reading.learn_tests(program);
        if reading.is_followed() {
            reading.moves = reading.read_moves(program);
        }
        Some(reading)
    }

    pub fn is_followed(&self) -> bool {
        self.column.is_some()
    }

    /// The column of a node as the program numbers it.
    fn written_column(&self, program: &Program, node: usize) -> Option<i64> {
        let (rule, form) = self.column?;
        let own = program.node(node);
        let is_known = rule == Rule::Turn || !own.is_rejection();
        let rule = if own.parent == 0 { Rule::Turn } else { rule };
        let column = number_in(
            &rule.read(program, node).filter(|_| is_known && own.turn_of.is_some())?,
            form,
        )?;
        Some(column.saturating_add(if own.parent as usize == self.top {
            self.first_row_shift
        } else {
            0
        }))
    }

    pub fn label(&self, program: &Program, node: usize) -> Option<Value> {
        self.written_column(program, node).map(Value::Int)
    }

    /// The values of the first parameter that goes up or down by one from call to call, with its name.
    fn level_parameter<'a>(&self, program: &'a Program) -> Option<(&'a str, i64, i64)> {
        let is_call = |&it: &usize| program.node(it).function.is_some();
        let first = [self.top].into_iter().chain(program.children(self.top)).find(is_call)?;
        let second = nodes_below(program, first)
            .find(|&it| program.node(it).function == program.node(first).function)?;
        let names =
            &program.record.outline.sites[usize::from(program.node(first).function?)].parameters;
        (0..8).zip(names).find_map(|(at, name)| {
            let value = |node| Rule::Arguments(1 << at).read(program, node)?.int();
            let (start, stride) = (value(first)?, value(second)?.checked_sub(value(first)?)?);
            (stride.unsigned_abs() == 1).then_some((
                &**name,
                start.wrapping_sub(i64::from(first != self.top).wrapping_mul(stride)),
                stride,
            ))
        })
    }

    fn learn_first_row(&self, program: &Program) -> Option<i64> {
        let first = program.children(self.top).next()?;
        let second = program.children(first).next()?;
        let is_whole = |parent| program.children(parent).count() == usize::from(self.n);
        let has_own_loop = program.node(first).turn_of != program.node(second).turn_of;
        let shift = self
            .written_column(program, second)?
            .checked_sub(self.written_column(program, first)?)?;
        (has_own_loop && is_whole(self.top) && is_whole(first) && shift.unsigned_abs() == 1)
            .then_some(shift)
    }

    /// Whether the search turns everything down after its first answer because of a flag: a variable
    /// that it sets then, or a test that no square had failed before.
    pub(super) fn stops_by_flag(&self, program: &Program) -> bool {
        let (variables, answer) =
            (&program.record.variables, program.node(self.top).first_answer_below as usize);
        let is_flag =
            |&it: &usize| variables.value(it, variables.now()).is_some_and(|it| it.is_word("true"));
        let tests = |steps: std::ops::Range<usize>| {
            let rejections =
                steps.take(SAMPLED_NODES).filter(|&it| program.kind_at(it) == StepKind::Reject);
            rejections.filter_map(|it| program.node(program.step(it).node as usize).test)
        };
        let later = tests(answer..self.steps(program).end).next();
        answer > 0
            && (program.answers.variables.iter().any(is_flag)
                || later.is_some_and(|it| tests(0..answer).all(|other| other != it)))
    }

    fn learn_numbering(&mut self, program: &Program) {
        let nodes = Vec::from_iter(nodes_below(program, self.top));
        let columns =
            Vec::from_iter(nodes.iter().filter_map(|&it| self.written_column(program, it)));
        let (name, start, stride) = self.level_parameter(program).unwrap_or(("", 0, 0));
        let counts_from_one =
            columns.iter().max() >= Some(&self.n.into()) || (start, stride) == (1, 1);
        self.base =
            u8::from(columns.iter().all(|&it| it > 0) && counts_from_one && !columns.is_empty());

        let is_named = |name: &str, word: &str| {
            name.to_lowercase().contains(word) && !name.ends_with('s') || name == &word[..1]
        };
        let loop_name = nodes
            .iter()
            .find_map(|&it| program.node(it).turn_of)
            .map(|it| &*program.record.outline.sites[usize::from(it)].name);
        let by_name = is_named(name, "col")
            || !is_named(name, "row") && loop_name.is_some_and(|it| is_named(it, "row"));
        self.by = if by_name { By::Column } else { By::Row };
        self.is_flipped = stride < 0 && (is_named(name, "row") || is_named(name, "col"));

        // The cells that the program writes in a grid overrule its names.
        let Some(grid) = program.changing_grid() else { return };
        let written = |&node: &usize| {
            let square = Rule::Square(grid)
                .read(program, node)
                .filter(|_| !program.node(node).is_rejection())?;
            Some((
                [0, 1].map(|at| number_in(&square, Form::Part(at))),
                self.written_column(program, node)?,
            ))
        };
        let squares = Vec::from_iter(nodes.iter().filter_map(written).take(50));
        let is_along =
            |at: usize| squares.iter().all(|(square, column)| square[at] == Some(*column));
        if is_along(0) != is_along(1) {
            self.by = if is_along(0) { By::Column } else { By::Row };
            self.is_flipped = self.top != 0 && squares[0].0[usize::from(is_along(0))] > Some(1);
        }
    }

    fn learn_tests(&mut self, program: &Program) {
        let nodes = Vec::from_iter(
            nodes_below(program, self.top).filter(|&it| program.node(it).turn_of.is_some()),
        );
        let is_early = |&&node: &&usize| level_below(program, self.top, node) < self.n.into();
        let is_dead = |node: &Node| node.first_child == 0 && node.answer == 0;
        let early = Vec::from_iter(
            nodes.iter().filter(is_early).map(|&it| program.node(it)).filter(|it| is_dead(it)),
        );
        // A call below a queen may also have no turn because its loop runs over the safe squares only.
        let is_full_loop = |&node: &usize| {
            // With mutual recursion, the loop is in the one call that this call makes.
            let looping = program.children(node).find(|&it| program.node(it).turn_of.is_none());
            [0, self.n.into()].contains(&program.children(looping.unwrap_or(node)).count())
        };
        self.tests_on_entry = early.iter().any(|node| node.end > 0)
            && !nodes.iter().any(|&it| program.node(it).is_rejection())
            && nodes
                .iter()
                .filter(|&&it| program.node(it).first_answer_below == 0 && program.node(it).end > 0)
                .all(is_full_loop)
            && width_below(program, self.top) == usize::from(self.n);
        self.failed_tests = early.iter().filter_map(|node| node.test).collect();
        self.failed_tests.sort();
        self.failed_tests.dedup();
    }

    /// Whether the turn that made `node` puts a queen on the board. It does if the program goes a
    /// level deeper with it, or completes a board.
    pub(super) fn places(&self, program: &Program, node: usize, level: usize) -> bool {
        let own = program.node(node);
        let is_last = level + 1 == usize::from(self.n);
        let has_failed = own.test.is_none_or(|test| self.failed_tests.contains(&test));
        match own.function {
            _ if own.answer > 0 || own.has_children => true,
            Some(_) => !self.tests_on_entry || own.end == 0 || is_last && !has_failed,
            // The last queen may make no call. Her turn then fails a test that comes after the test
            // of her square, such as `row < n - 1`.
            None => {
                let is_other_way = |(site, outcome): (u16, bool)| {
                    program.record.passed_tests.contains(&(site, !outcome))
                };
                is_last
                    && !has_failed
                    && !self.failed_tests.is_empty()
                    && own.test.is_some_and(is_other_way)
            }
        }
    }

    /// The level and the column of a node, both from 0. A column that is off the board becomes n.
    pub(super) fn choice(&self, program: &Program, node: usize) -> Option<Choice> {
        let column = self.written_column(program, node)?.checked_sub(self.base.into())?;
        let level = u8::try_from(level_below(program, self.top, node).checked_sub(1)?).ok()?;
        Some(Choice { level, value: u8::try_from(column).unwrap_or(self.n) })
    }

    /// Converts between the square of a search that starts at the first row or column, and the
    /// square on the program's own board.
    pub(super) fn turned(&self, square: Square) -> Square {
        let Square { row, col } = self.by.turn(square);
        let row = if self.is_flipped { (self.n - 1).saturating_sub(row) } else { row };
        self.by.turn(Square { row, col })
    }

    /// The steps of the search that is read.
    pub(super) fn steps(&self, program: &Program) -> std::ops::Range<usize> {
        let top = program.node(self.top);
        top.step as usize + 1..if top.end > 0 {
            top.end as usize
        } else {
            program.record.steps.len()
        }
    }

    fn read_moves(&self, program: &Program) -> (Vec<TracedMove>, bool) {
        let (mut moves, steps) = (Vec::new(), self.steps(program));
        let is_read =
            |node| self.column.is_some_and(|it| it.0 == Rule::Turn) || program.has_variables(node);
        for (count, number) in steps.enumerate() {
            let step = program.step(number);
            let (node, own) = (step.node as usize, program.node(step.node as usize));
            if count == MAX_COMPARED || !is_read(node) {
                return (moves, true);
            }
            let Some(choice) = self.choice(program, node) else {
                // Past a placement whose square is not known, the right search would seem to be skipped.
                if own.turn_of.is_some() && !own.is_rejection() {
                    return (moves, true);
                }
                continue;
            };
            let (line, places) = (number as u32, self.places(program, node, choice.level.into()));
            let is_made = own.step as usize == number;
            let made = match step.kind {
                _ if is_made && places => Move::Place(choice),
                _ if is_made => Move::Reject(choice),
                StepKind::Return if places => Move::Undo(choice),
                _ => continue,
            };
            moves.push(TracedMove { line, made });
        }
        (moves, program.is_cut)
    }
}
