//! What several differences of one trace have in common.

use crate::queens::board::TakenLines;
use crate::search::{Cause, Comparison, Mismatch, Move};
use crate::{Line, Setup, Square};
use serde::Serialize;

/// The fewest differences that can show a pattern.
const MIN_DIFFERENCES: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Pattern {
    /// Every clash is on this kind of line.
    OneLine { line: Line },
    /// No clash is with the queen placed just before.
    NotNeighbours,
    /// Every clash is on a diagonal, of both kinds.
    Diagonals,
    /// Every skipped square is the first of its row (by column: of its column).
    FirstSquare,
    /// Every skipped square is the last of its row (by column: of its column).
    LastSquare,
    /// Every skipped square is in the last row (by column: the last column).
    LastLevel,
    /// The trace writes its rejections, but each call that skips a square returns without testing
    /// it.
    EarlyReturn,
    /// Every skipped square is on a line that held a queen earlier, as if the program never cleared
    /// that kind of line.
    StaleMarks,
}

/// The pattern of the differences that have this `cause`, if they have one.
pub fn pattern(setup: &Setup, found: &Comparison, cause: Cause) -> Option<Pattern> {
    let alike: Vec<&Mismatch> = found.mismatches.iter().filter(|it| it.cause == cause).collect();
    match cause {
        _ if alike.len() < MIN_DIFFERENCES => None,
        Cause::Attacked => of_clashes(setup, &found.script, &alike),
        Cause::Skipped => of_skips(setup, &found.script, &alike),
        _ => None,
    }
}

fn of_clashes(setup: &Setup, script: &[Move], all: &[&Mismatch]) -> Option<Pattern> {
    let mut steps = all.iter().map(|mismatch| mismatch.step).peekable();
    let (mut standing, mut lines, mut with_previous) = (setup.given.clone(), Vec::new(), false);
    for (step, &made) in (1..).zip(script) {
        match made {
            Move::Place(choice) => {
                let square = setup.by.turn(choice.into());
                if steps.next_if_eq(&step).is_some() {
                    lines.extend(standing.iter().filter_map(|queen| queen.line_to(square)));
                    with_previous |= standing.last().is_some_and(|it| it.line_to(square).is_some());
                }
                standing.push(square);
            }
            Move::Undo(_) => drop(standing.pop()),
            _ => {}
        }
    }
    let line = *lines.first()?;
    if lines.iter().all(|&other| other == line) {
        Some(Pattern::OneLine { line })
    } else if lines.iter().all(|line| matches!(line, Line::Sum | Line::Diff)) && with_previous {
        Some(Pattern::Diagonals)
    } else {
        (!with_previous).then_some(Pattern::NotNeighbours)
    }
}

fn of_skips(setup: &Setup, script: &[Move], all: &[&Mismatch]) -> Option<Pattern> {
    let every = |holds: &dyn Fn(Square) -> bool| {
        all.iter().all(|mismatch| holds(setup.by.turn(mismatch.choice.into())))
    };
    let shown = || all.iter().filter_map(|mismatch| script.get(mismatch.step.checked_sub(1)?));
    let writes_rejections = script.iter().any(|made| matches!(made, Move::Reject(_)));
    let last = setup.n - 1;
    if every(&|square| square.col == 0) {
        Some(Pattern::FirstSquare)
    } else if every(&|square| square.col == last) {
        Some(Pattern::LastSquare)
    } else if every(&|square| square.row == last) {
        Some(Pattern::LastLevel)
    } else if writes_rejections && shown().all(|made| matches!(made, Move::Undo(_))) {
        Some(Pattern::EarlyReturn)
    } else {
        fits_stale_marks(setup, script, all).then_some(Pattern::StaleMarks)
    }
}

/// Whether the skips fit a program that never clears one of its arrays. Such a program would never
/// use a line of that kind twice, so a trace that does rules this out.
fn fits_stale_marks(setup: &Setup, script: &[Move], all: &[&Mismatch]) -> bool {
    let mut mismatches = all.iter().peekable();
    let (mut lifted, mut reused, mut skipped) = (TakenLines::default(), [false; 3], Vec::new());
    // If the trace tries nothing after an undo, it may simply have stopped, which shows nothing
    // about its arrays.
    let mut goes_on = false;
    for (step, &made) in (1..).zip(script) {
        let held = |Square { row, col }| lifted.across(row, setup.n).map(|it| it >> col & 1 == 1);
        while let Some(mismatch) = mismatches.next_if(|it| it.step <= step) {
            skipped.push(held(setup.by.turn(mismatch.choice.into())));
        }
        match made {
            Move::Place(choice) => {
                let lines = held(choice.into());
                reused = [0, 1, 2].map(|kind| reused[kind] || lines[kind]);
                goes_on |= lifted.rows != 0;
            }
            Move::Reject(_) => goes_on |= lifted.rows != 0,
            Move::Undo(choice) => lifted = lifted.with(choice.into(), setup.n),
            _ => {}
        }
    }
    goes_on && skipped.iter().all(|held| (0..3).any(|kind| held[kind] && !reused[kind]))
}
