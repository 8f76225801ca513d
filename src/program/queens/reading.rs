//! Reads the nodes of a run as squares: which size the board has, and which row and column each turn
//! of the program's loop tries.

use super::evidence::is_size_name;
use crate::program::choice::{Rule, Sample};
use crate::program::record::Node;
use crate::program::steps::{Program, StepKind};
use crate::program::value::Value;
use crate::search::{Choice, Move, TracedMove};
use crate::{By, MAX_N, Square};

/// Only this many steps are compared with the right search. A difference shows long before.
const MAX_COMPARED: usize = 200_000;
/// The habits of a program are learned from this many nodes.
const SAMPLED_NODES: usize = 2000;

/// How a number along the row is taken from the value that a rule gives.
#[derive(Clone, Copy, PartialEq)]
enum Form {
    Number,
    /// The value is a mask with one bit.
    Bit,
    /// The value is a pair, and this is the part.
    Part(usize),
    /// The value is the whole placement so far.
    Last,
    /// The value is a row of the board, with one cell that is unlike the others.
    Row,
}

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
}

fn number_in(value: &Value, form: Form) -> Option<i64> {
    match form {
        Form::Number => value.int(),
        Form::Bit => value
            .int()
            .filter(|it| *it > 0 && it.count_ones() == 1)
            .map(|it| it.trailing_zeros().into()),
        Form::Part(at) => value.items().filter(|pair| pair.len() == 2)?[at].int(),
        Form::Last => value.last()?.int(),
        Form::Row => {
            let is_queen = |cell: &Value| ["Q", "q", "1"].contains(&&*cell.bare());
            value.sequence()?.iter().position(is_queen).map(|it| it as i64)
        }
    }
}

/// The nodes at and below `top`, as far as they are sampled.
fn nodes_below(program: &Program, top: usize) -> impl Iterator<Item = usize> {
    let end = program.node(top).next_sibling as usize;
    let end = if end > 0 { end } else { program.record.nodes.len() };
    (top + 1..end).filter(|&it| program.node(it).step > 0).take(SAMPLED_NODES)
}

/// Returns the number of turns of the first loop at or below `top`, if it was seen to its end.
fn width_below(program: &Program, top: usize) -> usize {
    let parents = [top].into_iter().chain(nodes_below(program, top)).take(50);
    let turns =
        |parent| program.children(parent).filter(|&it| program.node(it).turn_of.is_some()).count();
    parents.map(turns).max().unwrap_or(0)
}

/// Returns the size of the board that a search works on. Any one clue may be the bug, so they vote.
fn size_of(program: &Program, top: usize, given: Option<u8>) -> Option<u8> {
    let (variables, mut votes) = (&program.record.variables, [0; MAX_N as usize + 1]);
    let mut vote =
        |size: Option<usize>, weight| size.and_then(|it| votes.get_mut(it)).map(|it| *it += weight);
    let first_call = if top == 0 {
        program.children(0).find(|&it| program.node(it).function.is_some())?
    } else {
        top
    };
    let entry = program.entry(first_call);
    for variable in variables.all() {
        let Some(value) = variables.value(variable, entry) else { continue };
        let named = value.int().filter(|_| is_size_name(&variables.names[variable]));
        vote(named.and_then(|it| it.try_into().ok()), 4);
        vote(value.grid().filter(|rows| rows.len() == rows[0].len()).map(|rows| rows.len()), 2);
    }
    vote(Some(width_below(program, top)), 3);
    let first_answer = program.node(top).first_answer_below as usize;
    let depth = (first_answer > 0)
        .then(|| level_below(program, top, program.step(first_answer).node as usize));
    vote(depth, 2);
    vote(given.map(usize::from), 6);
    (1..=MAX_N).filter(|&n| votes[usize::from(n)] > 2).max_by_key(|&n| votes[usize::from(n)])
}

/// How many turns lie on the way from `top` down to `node`.
fn level_below(program: &Program, top: usize, node: usize) -> usize {
    let up = |&it: &usize| (it != 0).then(|| program.node(it).parent as usize);
    let path = std::iter::successors(Some(node), up).take_while(|&it| it != top);
    path.filter(|&it| program.node(it).turn_of.is_some()).count()
}

/// Returns the node of the search to read. The program's own code may start one search for each
/// square of the first row, or several whole searches.
fn top_of(program: &Program, given: Option<u8>) -> usize {
    let calls = Vec::from_iter(
        program.children(0).filter(|&it| program.node(it).function.is_some()).take(100),
    );
    if program.root != 0 || calls.is_empty() {
        return program.root;
    }
    // On an empty board the first row has no rejection, but below a first queen the second row has.
    let starts_lower = |&call: &usize| {
        let is_turned_down =
            |it: usize| program.node(it).first_child == 0 && program.node(it).answer == 0;
        program.node(call).turn_of.is_some() && program.children(call).any(is_turned_down)
    };
    let width = width_below(program, calls[0]);
    if calls.iter().all(|&it| width_below(program, it) == width)
        && (calls.iter().all(starts_lower) || calls.len() == width)
        && program.node(calls[0]).turn_of.is_some()
    {
        return 0;
    }
    let size = |call| size_of(program, call, None);
    let searches = || {
        calls.iter().copied().filter(|&it| program.node(it).rejected + program.node(it).calls > 0)
    };
    let is_given = |&call: &usize| given.is_some() && size(call) == given;
    searches().find(is_given).or(searches().find(|&call| size(call) >= Some(4))).unwrap_or(calls[0])
}

/// Returns how to read the column of a node. The loop's variable comes first, because what the
/// program writes in its own board may be the bug.
fn column_of(program: &Program, top: usize, n: u8) -> Option<(Rule, Form)> {
    let turns =
        Vec::from_iter(nodes_below(program, top).filter(|&it| program.node(it).turn_of.is_some()));
    let outline = &program.record.outline;
    // Two nested loops try squares of several rows in one call.
    let is_nested = |&node: &usize| {
        let own = program.node(node);
        own.parent != 0 && own.turn_of.is_some_and(|it| outline.loop_around(it.into()).is_some())
    };
    if turns.is_empty() || turns.iter().any(is_nested) {
        return None;
    }
    let mut sample = Sample::of(program);
    sample.groups.retain(|group| group.first().is_some_and(|it| turns.contains(it)));
    let column = |(rule, form): (Rule, Form), node| number_in(&rule.read(program, node)?, form);
    let fits = |way: &(Rule, Form)| {
        let is_near =
            |node| column(*way, node).is_some_and(|it| (-1..=i64::from(n) + 1).contains(&it));
        let are_near = if way.0 == Rule::Turn {
            turns.iter().all(|&it| is_near(it))
        } else {
            sample.nodes().all(is_near)
        };
        let is_mask = turns.iter().any(|&it| column((way.0, Form::Number), it) >= Some(4));
        are_near
            && (way.1 != Form::Bit || is_mask)
            && sample.tells_apart(true, &|it| column(*way, it).map(Value::Int))
    };
    let forms = [Form::Bit, Form::Number, Form::Part(1), Form::Part(0), Form::Last, Form::Row];
    let ways_of = |rule| forms.map(|form| (rule, form));
    let variables = program.record.variables.all();
    let numbers = variables.clone().map(Rule::Bit).chain(variables.map(Rule::Held));
    let (squares, written): (Vec<_>, Vec<_>) =
        sample.rules().into_iter().partition(|it| matches!(it, Rule::Square(_)));
    let own = squares.into_iter().chain(written).chain(numbers).flat_map(ways_of);
    let by_turn = ways_of(Rule::Turn).into_iter().find(fits);
    // A loop over the columns that are left runs over their positions, of which there are ever fewer.
    let second_row =
        turns.iter().find(|&&it| program.node(it).calls + program.node(it).rejected > 0);
    let positions = second_row
        .map(|&it| Vec::from_iter(program.children(it).filter_map(|it| column(by_turn?, it))));
    let is_pool = positions.is_some_and(|it| {
        it.len() + 1 == n.into()
            && it.windows(2).all(|it| it[0] + 1 == it[1])
            && width_below(program, top) == n.into()
    });
    let own = || own.filter(|way| way.1 != Form::Bit || matches!(way.0, Rule::Held(_))).find(fits);
    match by_turn {
        Some(way) if is_pool => own()
            .filter(|&own| sample.nodes().any(|it| column(own, it) != column(way, it)))
            .or(by_turn),
        None => own(),
        _ => by_turn,
    }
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
        };
        reading.first_row_shift = reading.learn_first_row(program).unwrap_or(0);
        reading.learn_numbering(program);
        reading.learn_tests(program);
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
            (stride.abs() == 1).then_some((
                &**name,
                start - i64::from(first != self.top) * stride,
                stride,
            ))
        })
    }

    fn learn_first_row(&self, program: &Program) -> Option<i64> {
        let first = program.children(self.top).next()?;
        let second = program.children(first).next()?;
        let is_whole = |parent| program.children(parent).count() == self.n.into();
        let has_own_loop = program.node(first).turn_of != program.node(second).turn_of;
        let shift = self
            .written_column(program, second)?
            .checked_sub(self.written_column(program, first)?)?;
        (has_own_loop && is_whole(self.top) && is_whole(first) && shift.abs() == 1).then_some(shift)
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
            && width_below(program, self.top) == self.n.into();
        self.failed_tests = early.iter().filter_map(|node| node.test).collect();
        self.failed_tests.sort();
        self.failed_tests.dedup();
    }

    /// Whether the turn that made `node` puts a queen on the board. It does if the program goes a
    /// level deeper with it, or completes a board.
    pub(super) fn places(&self, program: &Program, node: usize, level: usize) -> bool {
        let own = program.node(node);
        let is_last = level + 1 == self.n.into();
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
        let column = self.written_column(program, node)? - i64::from(self.base);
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

    /// Returns the program's moves, each with its step as its line, and whether they stop before the
    /// search does.
    pub(super) fn moves(&self, program: &Program) -> (Vec<TracedMove>, bool) {
        let (mut moves, steps) = (Vec::new(), self.steps(program));
        let is_read =
            |node| self.column.is_some_and(|it| it.0 == Rule::Turn) || program.has_variables(node);
        for (count, number) in steps.enumerate() {
            let step = program.step(number);
            let (node, own) = (step.node as usize, program.node(step.node as usize));
            if count == MAX_COMPARED || !is_read(node) {
                return (moves, true);
            }
            let Some(choice) = self.choice(program, node) else { continue };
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
