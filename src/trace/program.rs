//! The verdict on one run of a student's program, from its moves and its output.
//!
//! A search may differ from ours and still be right: it may use a mirror, look ahead, or test a
//! level later. So a difference counts against a program only once its answer is wrong.

use super::replay::{Replay, order_of};
use crate::marking::{Output, judge_output};
use crate::named::named;
use crate::queens::Queens;
use crate::search::{Cause, Choice, Comparison, Move, TracedMove, compare};
use crate::{By, Options, Setup, Stop};
use serde::Serialize;

named! {
    /// How the program was started.
    Start {
        /// It ran by itself.
        Script = "script",
        /// It was called through LeetCode's method, which must return all solutions or their
        /// number.
        Judge = "judge",
        /// It was called through a function that seemed to be the solver, but may not be.
        Guess = "guess",
    }
}

/// What a program did at one size.
#[derive(Clone, Debug)]
pub struct ProgramRun {
    pub n: u8,
    pub by: By,
    /// Its moves, each as a level and a place along that level. It is `None` if the search could
    /// not be followed.
    pub moves: Option<Vec<Move>>,
    /// Whether it made more moves than these.
    pub cut: bool,
    pub printed: String,
    pub returned: Option<String>,
    /// Whether it went on to a second search, perhaps of another size.
    pub again: bool,
    pub start: Start,
    /// Whether it came to its own end, without a crash or a limit.
    pub finished: bool,
    /// Whether the student says that it looks for one solution or for all.
    pub stop: Option<Stop>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    Right,
    Wrong,
    Unclear,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum RunVerdict {
    Unfollowed,
    Differs,
    WrongOutput,
    Right,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct JudgedRun {
    /// The verdict, which has meaning only for a run that finished.
    pub verdict: RunVerdict,
    pub answer: Grade,
    pub output: Output,
    /// Whether `output` judges what the program returned, and not what it printed.
    pub from_returned: bool,
    /// The run's moves, ready to be played. Each `line` in it is the number of a move, from 1.
    pub replay: Option<Replay>,
    /// The first move that is off the board, from 1. The replay ends before it.
    pub off_board: Option<usize>,
}

/// The board sizes that expose the classic bugs, with the most useful first.
pub const TRIAL_SIZES: [u8; 6] = [4, 5, 6, 1, 2, 3];

pub fn judge_run(run: &ProgramRun) -> Result<JudgedRun, crate::Error> {
    let all = Options { by: run.by, ..Options::new(run.n) }.validate()?;
    let (output, from_returned) = output_of(run);
    let demands_all =
        run.stop == Some(Stop::All) || run.start == Start::Judge && run.stop.is_none();
    let mut answer = match output {
        Output::All | Output::Count => Grade::Right,
        Output::Wrong => Grade::Wrong,
        Output::Exists | Output::Some { .. } if demands_all => Grade::Wrong,
        Output::Exists | Output::Some { boards: 1, .. } => Grade::Right,
        Output::Silent if run.start == Start::Judge => Grade::Wrong,
        _ => Grade::Unclear,
    };
    let Some(moves) = &run.moves else {
        let verdict = RunVerdict::Unfollowed;
        return Ok(JudgedRun {
            verdict,
            answer,
            output,
            from_returned,
            replay: None,
            off_board: None,
        });
    };

    let (trace, off_board) = trace_of(moves, &all);
    let order = order_of(&all, &trace);
    let whole = compare(Queens::search(&all), &trace, order, None);
    let after = AfterFirstBoard::first_board(&whole, &trace, run.n);
    let wants_all = demands_all || !run.finished || after.is_none_or(|it| it.wants_all(output));
    let (setup, mut found) = match after {
        Some(AfterFirstBoard { moves, .. }) if run.stop == Some(Stop::First) || !wants_all => {
            let first = all.until(Stop::First);
            let found = compare(Queens::search(&first), &trace[..moves], order, None);
            (first, found)
        }
        _ => (all, whole),
    };
    if !run.finished || run.cut || off_board.is_some() {
        found.mismatches.retain(|mismatch| mismatch.cause != Cause::Unfinished);
    }

    let first = found.mismatches.first().copied();
    let loses_solutions = found
        .mismatches
        .iter()
        .any(|it| it.cause == Cause::Skipped && run.by.turn(it.choice.into()).row > 0);
    let replay = Replay::new(&setup, order, found, first);
    let is_evidently_wrong = match output {
        // A partial list is wrong if the program went on searching after its first board, passed
        // over safe squares, and printed every board that it found.
        Output::Some { boards, listed, .. } => {
            let went_on = after.is_some_and(|it| it.searches || listed && it.turns);
            went_on && loses_solutions && boards >= replay.solutions
        }
        Output::Silent if run.start == Start::Script => has_solution(run.n),
        Output::Silent | Output::Unclear => {
            first.is_some() && !run.cut && replay.solutions == 0 && has_solution(run.n)
        }
        _ => false,
    };
    if is_evidently_wrong && run.stop != Some(Stop::First) {
        answer = Grade::Wrong;
    }
    let verdict = match (first.is_some() || off_board.is_some(), answer) {
        (true, Grade::Wrong) => RunVerdict::Differs,
        (true, _) => RunVerdict::Unfollowed,
        (false, Grade::Wrong) if run.cut => RunVerdict::Unfollowed,
        (false, Grade::Wrong) => RunVerdict::WrongOutput,
        (false, _) => RunVerdict::Right,
    };
    Ok(JudgedRun { verdict, answer, output, from_returned, replay: Some(replay), off_board })
}

/// Judges what the program returned and what it printed. A function may return something other than
/// its answer, so the better of the two counts. The flag is true if that is the returned value.
fn output_of(run: &ProgramRun) -> (Output, bool) {
    let returned = judge_output(run.returned.as_deref().unwrap_or_default(), run.n);
    if run.start == Start::Judge && returned != Output::Silent {
        return (returned, true);
    }
    let [returned, printed] =
        [returned, judge_output(&run.printed, run.n)].map(|output| match output {
            Output::Wrong | Output::Some { .. } if run.again => Output::Unclear,
            output => output,
        });
    let merit = |output| match output {
        Output::All | Output::Count => 5,
        Output::Some { .. } => 4,
        // `True` does not make up for a wrong board.
        Output::Unclear => 3,
        Output::Wrong => 2,
        Output::Exists => 1,
        Output::Silent => 0,
    };
    if merit(returned) > merit(printed) { (returned, true) } else { (printed, false) }
}

/// The moves on their true squares, up to the first placement off the board.
fn trace_of(moves: &[Move], setup: &Setup) -> (Vec<TracedMove>, Option<usize>) {
    let mut trace = Vec::new();
    for (line, &made) in (1..).zip(moves) {
        let is_off = made.choice().is_some_and(|it| it.level >= setup.n || it.value >= setup.n);
        let turn = |choice: Choice| setup.by.turn(choice.into()).into();
        let made = match made {
            Move::Place(_) if is_off => return (trace, Some(line as usize)),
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
