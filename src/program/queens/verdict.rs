//! Judges one run of a program for N-Queens, from its answer and its moves.
//!
//! A search may differ from ours and still be right: it may use a mirror, look ahead, or test a
//! level later. So this only reports the first difference. The page blames it once an answer is wrong.

use super::evidence::size_in;
use super::reading::QueensReading;
use crate::marking::Output;
use crate::named::named;
use crate::program::steps::Program;
use crate::program::value::Value;
use crate::queens::Queens;
use crate::search::{Cause, Choice, Comparison, Ending, Move, TracedMove, compare};
use crate::trace::pattern::Pattern;
use crate::trace::replay::{BlamedMove, order_of};
use crate::{Attacker, By, Options, Setup, Stop};
use serde::Serialize;

/// What a program was given, and what it gave back.
#[derive(Clone, Debug, Default)]
pub struct QueensRun<'a> {
    pub source: &'a str,
    /// The size that it was handed, if it took one.
    pub given: Option<u8>,
    /// What it printed after it last read a line, which leaves out its prompts.
    pub printed: &'a str,
    /// What it printed after its search had ended.
    pub printed_after: &'a str,
    /// What it returned, if the page called one of its functions.
    pub returned: Option<&'a str>,
    /// Whether it must find every solution, as LeetCode's methods must.
    pub demands_all: bool,
    /// Whether it came to its own end, without a crash or a limit.
    pub has_finished: bool,
}

named! {
    /// What an answer is worth.
    Grade {
        /// It is right.
        Right = "right",
        /// It can only be wrong.
        Wrong = "wrong",
        /// It cannot be read with confidence.
        Unclear = "unclear",
    }
}

named! {
    /// Where a program's answer was found.
    AnswerSource {
        /// Its function returned it.
        Returned = "returned",
        /// Its search left it in a variable.
        Recorded = "recorded",
        /// It printed it.
        Printed = "printed",
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct JudgedRun {
    pub n: u8,
    pub by: By,
    pub base: u8,
    pub grade: Grade,
    pub output: Output,
    pub source: AnswerSource,
    /// Whether it also prints something that could not be confirmed, beside its right answer.
    pub has_unjudged_output: bool,
    /// The text that was judged.
    pub answer: String,
    /// The first difference from the right search. Its `step` is a step of the program.
    pub fault: Option<BlamedMove>,
    /// Whether its calls could be read as placements, one row to a call.
    pub is_followed: bool,
    /// Whether it has filled a board with queens that attack each other.
    pub has_wrong_board: bool,
    /// Whether it goes on to another search, which is not judged.
    pub has_other_searches: bool,
    /// Whether its answer and its search together show that it is a program for queens.
    pub is_evidently_queens: bool,
}

impl Program {
    /// Reads the run as N-Queens, and from then on draws it on a chessboard. `given` is the size that
    /// it was handed, if it took one.
    pub fn read_queens(&mut self, given: Option<u8>) {
        self.queens = QueensReading::of(self, given);
    }

    /// Judges the answer of a run that has been read as N-Queens. Returns `None` if the size of its
    /// board is not known. `judge_output` stands for the function of that name, which the page runs
    /// in a worker if a text is long.
    pub fn judge_answer(
        &self,
        run: &QueensRun,
        judge_output: &dyn Fn(&str, u8) -> Output,
    ) -> Option<JudgedRun> {
        let n =
            self.queens.as_ref().map(|it| it.n).or(run.given).or_else(|| size_in(run.source))?;
        let (by, base, has_other_searches) = self
            .queens
            .as_ref()
            .map_or((By::Row, 0, false), |it| (it.by, it.base, it.has_other_searches));
        Setup::new(n).ok()?;
        let (source, answer, output) = self.answer_of(run, n, has_other_searches, judge_output);
        let grade = match output {
            Output::All | Output::Count => Grade::Right,
            Output::Wrong => Grade::Wrong,
            Output::Exists | Output::Some { .. } | Output::Silent if run.demands_all => {
                Grade::Wrong
            }
            Output::Exists | Output::Some { boards: 1, .. } => Grade::Right,
            _ => Grade::Unclear,
        };
        let is_confirmed =
            |text: &str| !matches!(judge_output(text, n), Output::Wrong | Output::Unclear);
        let at_answers = self.printed_answers();
        let has_unjudged_output = grade == Grade::Right
            && match source {
                AnswerSource::Returned => false,
                AnswerSource::Recorded => !is_confirmed(&(at_answers + run.printed_after)),
                AnswerSource::Printed => output == Output::Count && !is_confirmed(&at_answers),
            };
        Some(JudgedRun {
            has_unjudged_output,
            n,
            by,
            base,
            grade,
            output,
            source,
            answer,
            has_other_searches,
            fault: None,
            is_followed: false,
            has_wrong_board: false,
            is_evidently_queens: output == Output::All && n > 3,
        })
    }

    /// Adds to the verdict on an answer what the moves of the run show.
    pub fn judge_moves(&self, run: &QueensRun, mut judged: JudgedRun) -> Option<JudgedRun> {
        let all = Options { by: judged.by, ..Options::new(judged.n) }.validate().ok()?;
        if let Some(reading) = self.queens.as_ref().filter(|it| it.is_followed()) {
            self.compare_moves(reading, run, &all, &mut judged);
        }
        Some(judged)
    }

    /// Stops drawing the run on a chessboard.
    pub fn forget_queens(&mut self) {
        self.queens = None;
    }

    /// The answers that the search has left in its variables, and what its outermost call returned.
    fn recorded_answers(&self) -> Vec<String> {
        let (record, top) = (&self.record, self.queens.as_ref().map_or(self.root, |it| it.top));
        let (own, is_whole) = (self.node(top), !self.is_cut && record.variables_until.is_none());
        let end =
            if own.end > 0 { self.step(own.end as usize).moment } else { record.variables.now() };
        let kept = self
            .answers
            .variables
            .iter()
            .filter(|_| is_whole)
            .filter_map(|&it| record.variables.value(it, end));
        // `True` is the search's own signal, and does not make up for a missing answer.
        let values =
            kept.chain(record.texts.value(own.returned)).filter(|it| !matches!(it, Value::Word(_)));
        values
            .map(|value| {
                if let Value::Long(length, _) = value {
                    length.to_string()
                } else {
                    value.to_string()
                }
            })
            .collect()
    }

    /// Finds the answer. What is printed on the way is looked at last, so a debug line changes nothing.
    fn answer_of(
        &self,
        run: &QueensRun,
        n: u8,
        has_other_searches: bool,
        judge_output: &dyn Fn(&str, u8) -> Output,
    ) -> (AnswerSource, String, Output) {
        let judged = |source, text: String| {
            let output = match judge_output(&text, n) {
                Output::Wrong | Output::Some { .. } if has_other_searches => Output::Unclear,
                output => output,
            };
            (source, text, output)
        };
        let returned = judged(AnswerSource::Returned, run.returned.unwrap_or_default().into());
        if run.demands_all || matches!(returned.2, Output::All | Output::Count) {
            return returned;
        }
        let mut found = vec![returned];
        if self.queens.is_some() && !self.is_cut && !has_other_searches {
            found.push(judged(AnswerSource::Printed, self.printed_answers() + run.printed_after));
        }
        let recorded =
            self.recorded_answers().into_iter().map(|text| judged(AnswerSource::Recorded, text));
        // A variable may hold something other than the answer, such as half of the count or a total of
        // steps. So a wrong one counts only if it holds boards, or if nothing else is printed.
        let is_silent = found.iter().all(|it| it.2 == Output::Silent);
        found.extend(
            recorded.filter(|it| it.2 != Output::Wrong || it.1.starts_with('[') || is_silent),
        );
        found.push(judged(AnswerSource::Printed, run.printed.into()));
        // A line that is printed at each answer may be for debugging, but a whole board there is the
        // answer, and a right count does not make up for it.
        let drawn = judged(AnswerSource::Printed, self.printed_answers());
        let drawn_rows = drawn.1.lines().filter(|it| !it.trim().is_empty()).count();
        let draws_boards = n > 3 && drawn_rows >= self.answer_steps.len() * usize::from(n - 1);
        if draws_boards && drawn.2 == Output::Wrong && found.iter().all(|it| it.2 != Output::All) {
            return drawn;
        }
        let is_printed_wrong =
            found.iter().any(|it| it.0 == AnswerSource::Printed && it.2 == Output::Wrong)
                && judge_output(run.printed_after, n) == Output::Wrong;
        let merit = |(source, _, output): &(AnswerSource, String, Output)| match output {
            Output::Wrong if is_printed_wrong && *source == AnswerSource::Printed => 7,
            Output::All | Output::Count => 6,
            Output::Some { .. } => 5,
            Output::Wrong => 4,
            // `True` does not make up for a board that cannot be read.
            Output::Unclear => 3,
            Output::Exists => 2,
            Output::Silent => 1,
        };
        found.into_iter().rev().max_by_key(merit).expect("the list is not empty")
    }

    fn compare_moves(
        &self,
        reading: &QueensReading,
        run: &QueensRun,
        all: &Setup,
        judged: &mut JudgedRun,
    ) {
        let (ref moves, is_cut) = reading.moves;
        let (trace, off_board) = trace_of(moves, all);
        let order = order_of(all, &trace);
        let whole = compare(Queens::search(all), &trace, order, None);
        let after = AfterFirstBoard::first_board(&whole, &trace, all.n).map(|after| match reading
            .stops_by_flag(self)
        {
            true => AfterFirstBoard { turns: false, refuses: false, ..after },
            false => after,
        });
        let wants_all = run.demands_all
            || !run.has_finished
            || after.is_none_or(|it| it.wants_all(judged.output));
        let (setup, mut found) = match after.filter(|_| !wants_all) {
            Some(AfterFirstBoard { moves, .. }) => {
                let first = all.until(Stop::First);
                let found = compare(Queens::search(&first), &trace[..moves], order, None);
                (first, found)
            }
            None => (all.clone(), whole),
        };
        if !run.has_finished || is_cut || off_board.is_some() {
            found.mismatches.retain(|mismatch| mismatch.cause != Cause::Unfinished);
        }

        let first = found.mismatches.first().copied();
        let solutions =
            found.script.iter().filter(|&&made| made == Move::End(Ending::Solution)).count();
        let loses_solutions = found
            .mismatches
            .iter()
            .any(|it| it.cause == Cause::Skipped && all.by.turn(it.choice.into()).row > 0);
        let is_evidently_wrong = match judged.output {
            // A partial list is wrong if the program went on searching after its first board, passed
            // over safe squares, and gave every board that it found.
            Output::Some { boards, listed, .. } => {
                let went_on = after.is_some_and(|it| it.searches || listed && it.turns);
                went_on && loses_solutions && boards >= solutions
            }
            Output::Silent | Output::Unclear => {
                first.is_some() && !is_cut && solutions == 0 && has_solution(all.n)
            }
            _ => false,
        };
        if is_evidently_wrong {
            judged.grade = Grade::Wrong;
        }
        let last_step = reading.steps(self).end.min(self.record.steps.len() - 1);
        let fault = first.map(|it| BlamedMove::new(&setup, &found, it)).or(off_board);
        judged.fault = fault.map(|fault| {
            let square = reading.turned(fault.square);
            let attacker = fault.attacker.and_then(|it| {
                Attacker::all(&[reading.turned(crate::Square::new(it.row, it.col))], square)
                    .first()
                    .copied()
            });
            let step =
                if fault.cause == Cause::Unfinished { last_step } else { fault.line as usize };
            let is_turned = |it: &Pattern| {
                reading.is_flipped && matches!(it, Pattern::OneLine { .. } | Pattern::LastLevel)
            };
            BlamedMove {
                step,
                square,
                attacker,
                pattern: fault.pattern.filter(|it| !is_turned(it)),
                ..fault
            }
        });
        judged.is_followed = true;
        judged.has_wrong_board = found.script.contains(&Move::End(Ending::Fail));
        judged.is_evidently_queens |= judged.grade == Grade::Right && fault.is_none() && all.n > 3;
    }
}

/// Returns the moves on their true squares up to the first placement off the board, and that placement.
fn trace_of(moves: &[TracedMove], setup: &Setup) -> (Vec<TracedMove>, Option<BlamedMove>) {
    let mut trace = Vec::new();
    for &TracedMove { line, made } in moves {
        let is_off = made.choice().is_some_and(|it| it.level >= setup.n || it.value >= setup.n);
        let turn = |choice: Choice| setup.by.turn(choice.into()).into();
        let made = match made {
            Move::Place(choice) if is_off => {
                let (square, cause) = (setup.by.turn(choice.into()), Cause::OutOfTurn);
                let off = BlamedMove {
                    line,
                    step: 0,
                    cause,
                    square,
                    attacker: None,
                    rejected: false,
                    pattern: None,
                };
                return (trace, Some(off));
            }
            // A call on a full board may run its loop and find nothing, which does no harm.
            _ if is_off => continue,
            Move::Place(choice) => Move::Place(turn(choice)),
            Move::Reject(choice) => Move::Reject(turn(choice)),
            Move::Undo(choice) => Move::Undo(turn(choice)),
            other => other,
        };
        trace.push(TracedMove { line, made });
    }
    (trace, None)
}

/// Every size has a solution, except 2 and 3.
fn has_solution(n: u8) -> bool {
    !matches!(n, 2 | 3)
}

/// What a program does after its first full board.
#[derive(Clone, Copy)]
struct AfterFirstBoard {
    /// How many moves lead to that board.
    moves: usize,
    /// Whether a loop takes another turn. A program that stops at the first solution by means of a
    /// flag may still do that.
    turns: bool,
    /// Whether it rejects a safe square.
    refuses: bool,
    /// Whether a new call runs its loop, or fills the board again.
    searches: bool,
}

impl AfterFirstBoard {
    fn first_board(whole: &Comparison, trace: &[TracedMove], n: u8) -> Option<Self> {
        let step = whole.script.iter().position(|made| matches!(made, Move::End(_)))?;
        let (line, later) = (whole.lines[step], &whole.script[step + 1..]);
        let is_turn = |made: &Move| matches!(made, Move::Place(_) | Move::Reject(_));
        let goes_deeper = |pair: &[Move]| match pair {
            [Move::Place(choice), next] => choice.level + 1 == n || is_turn(next),
            _ => false,
        };
        Some(Self {
            moves: trace.partition_point(|traced| traced.line <= line),
            turns: later.iter().any(is_turn),
            refuses: whole.mismatches.iter().any(|it| {
                it.step > step + 1 && matches!(whole.script[it.step - 1], Move::Reject(_))
            }),
            searches: later.windows(2).any(goes_deeper),
        })
    }

    fn wants_all(self, output: Output) -> bool {
        self.searches
            || self.refuses
            || match output {
                Output::Some { boards, listed, .. } => boards > 1 || listed && self.turns,
                Output::All | Output::Count => true,
                Output::Wrong => self.turns,
                _ => false,
            }
    }
}
