//! What the wrong boards of a list have in common.

use super::answer::CheckedBoards;
use super::reading::Position;
use crate::{Clash, Line, clashes};
use rustc_hash::FxHashSet;
use serde::Serialize;

/// A pattern in a wrong list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Symptom {
    /// The list has no board, though there are solutions.
    NoBoards,
    /// There are several boards, and none has a queen.
    EmptyBoards,
    /// There are several boards, and all are the same.
    EqualBoards,
    /// No queens clash, but some boards lack queens.
    UnfinishedBoards,
    /// Some boards have more queens than rows.
    ExtraQueens,
    /// Every solution is there the same number of times, and more than once.
    AllRepeated,
    /// Every clash is on a rising diagonal.
    Rising,
    /// Every clash is on a falling diagonal.
    Falling,
    /// Every clash is in a column.
    Column,
    /// Every clash is in a row.
    Row,
    /// Every clash involves the first row.
    FirstRow,
    /// Every clash involves the last row.
    LastRow,
    /// Every clash is between neighbouring rows.
    NearRows,
    /// Every clash is on a diagonal, and none is between neighbouring rows.
    FarDiagonals,
    /// Queens clash in columns and on diagonals, but never in neighbouring rows.
    FarRows,
    /// Every clash is on a diagonal, of either kind.
    Diagonals,
}

pub(super) fn diagnose(checked: &CheckedBoards) -> Option<Symptom> {
    let boards = &checked.read.boards;
    let wrong: FxHashSet<_> = checked.invalid.iter().map(|&index| &boards[index].queens).collect();
    match &boards[..] {
        _ if checked.is_correct() => None,
        [] => Some(Symptom::NoBoards),
        [_] => None,
        _ if boards.iter().all(|board| board.queens.is_empty()) => Some(Symptom::EmptyBoards),
        [first, rest @ ..] if rest.iter().all(|board| board == first) => Some(Symptom::EqualBoards),
        _ if wrong.is_empty() => Some(Symptom::AllRepeated).filter(|_| is_repeated(checked)),
        _ if boards.iter().any(is_overfull) => Some(Symptom::ExtraQueens),
        _ => {
            let all: Vec<Clash> = wrong.iter().flat_map(|queens| clashes(queens)).collect();
            if all.is_empty() {
                return Some(Symptom::UnfinishedBoards);
            }
            // One clash fits several patterns, so it shows none.
            pattern(&all, checked.n).filter(|_| all.len() > 1)
        }
    }
}

fn is_overfull(board: &Position) -> bool {
    board.queens.len() > board.n.into()
}

fn is_repeated(checked: &CheckedBoards) -> bool {
    let mut repeats = vec![0; checked.read.boards.len()];
    checked.duplicates.iter().for_each(|duplicate| repeats[duplicate.repeats] += 1);
    repeats.retain(|&times| times > 0);
    checked.missing.is_empty()
        && repeats.len() + checked.duplicates.len() == checked.read.boards.len()
        && repeats.iter().all(|&times| times == repeats[0])
}

/// The narrowest pattern that all clashes fit.
fn pattern(all: &[Clash], n: u8) -> Option<Symptom> {
    let fits = |symptom: &Symptom| {
        all.iter().all(|&Clash { queens: [a, b], line }| {
            let (apart, is_diagonal) =
                (a.row.abs_diff(b.row), matches!(line, Line::Sum | Line::Diff));
            match symptom {
                Symptom::Rising => line == Line::Sum,
                Symptom::Falling => line == Line::Diff,
                Symptom::Column => line == Line::Column,
                Symptom::Row => line == Line::Row,
                Symptom::FirstRow => a.row.min(b.row) == 0,
                Symptom::LastRow => a.row.max(b.row) + 1 == n,
                Symptom::NearRows => apart == 1,
                Symptom::FarDiagonals => apart > 1 && is_diagonal,
                Symptom::FarRows => apart > 1,
                _ => is_diagonal,
            }
        })
    };
    use Symptom::*;
    [Rising, Falling, Column, Row, FirstRow, LastRow, NearRows, FarDiagonals, FarRows, Diagonals]
        .into_iter()
        .find(fits)
}
