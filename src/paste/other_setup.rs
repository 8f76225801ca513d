//! Finds the setup to offer for moves that are not right for the one on screen.

use super::dry_run::read;
use super::{Screen, SetupChanges};
use crate::queens::Queens;
use crate::search::{Cause, Order, compare_all, start_of};
use crate::text::moves::{Explanations, Record};
use crate::trace::trace_of;
use crate::{By, MAX_N, Stop};

/// How many bytes of a text are read again for each other notation.
const SAMPLE: usize = 50_000;
/// The smallest size that is offered. One or two placements would match the whole search of a
/// smaller board only by chance.
const MIN_OFFERED_N: u8 = 3;
const MAX_CHESS_N: u8 = 26;

/// How well the moves of a text fit a setup, from worst to best.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Fit {
    /// The moves are off the board, or are not found at all.
    None,
    /// They are on the board, but fill its lines out of turn.
    Board,
    /// They could be a search of this board, with slips or not.
    Search,
    Right,
}

pub(super) fn fit(record: &Record, screen: &Screen, starts_anywhere: bool) -> Fit {
    let trace = trace_of(record, &screen.setup, screen.numbering()).unwrap_or_default();
    let search = Queens::search(&screen.setup);
    let start = start_of(&search, &trace, screen.order).filter(|_| starts_anywhere);
    match &compare_all(search, &trace, screen.order, start).mismatches[..] {
        _ if trace.is_empty() => Fit::None,
        [] => Fit::Right,
        wrong if wrong.iter().any(|it| it.cause == Cause::OutOfTurn) => Fit::Board,
        _ => Fit::Search,
    }
}

/// Every combination of a direction and a notation. The one on screen comes first.
fn notations(screen: &Screen) -> Vec<SetupChanges> {
    let (by, base) = (screen.setup.by, screen.base);
    let mut ways = [(base, screen.chess), (base, !screen.chess), (1 - base, false)];
    ways[1..].sort_by_key(|&(_, chess)| chess);
    let with = |by| {
        ways.iter().map(move |&(base, chess)| SetupChanges {
            by: Some(by),
            base: Some(base),
            chess: Some(chess),
            ..SetupChanges::default()
        })
    };
    with(by).chain(with(if by == By::Row { By::Column } else { By::Row })).collect()
}

/// The smallest board that holds the moves, which were read for a board of size `n`.
fn size_needed(record: &Record, n: u8, written: SetupChanges) -> Option<u8> {
    let is_chess = written.chess == Some(true);
    // A rank counts from the bottom, so the size moves every chess square.
    let extent = |[level, option]: [i32; 2]| match (is_chess, written.by) {
        (false, _) => level.max(option).saturating_add(1),
        (_, Some(By::Column)) => i32::from(n).saturating_sub(option).max(level + 1),
        _ => i32::from(n).saturating_sub(level).max(option + 1),
    };
    let needed = record.moves.iter().map(|made| extent(made.pick)).max()?;
    let sizes = MIN_OFFERED_N..=if is_chess { MAX_CHESS_N } else { MAX_N };
    u8::try_from(needed).ok().filter(|it| sizes.contains(it) && *it != n)
}

/// Returns the first other setup for which the text is right. If there is none, and the moves
/// cannot be a search of the board on screen, it returns the first setup for which they can be one.
/// If the moves are off the board, it settles for a notation that puts them on it.
pub(super) fn other_setup(
    text: &str,
    own: &Record,
    screen: &Screen,
    explanations: &Explanations,
    starts_anywhere: bool,
) -> Option<SetupChanges> {
    let ends_line = |&at: &usize| at == text.len() || text.as_bytes()[at] == b'\n';
    let sample = &text[..(0..=SAMPLE.min(text.len())).rfind(ends_line).unwrap_or(0)];
    let loses_nothing = |record: &Record| {
        record.unread.len() <= own.unread.len()
            && (record.placements() >= own.placements() || sample.len() < text.len())
    };
    let (n, stop) = (screen.setup.n, screen.setup.stop);
    let stops = [stop, if stop == Stop::All { Stop::First } else { Stop::All }];
    let goals = [screen.order, Order::Backward].map(|order| stops.map(|stop| (order, stop)));
    let (mut as_search, mut on_board) = (None, None);
    for (index, written) in notations(screen).into_iter().enumerate() {
        let reread = |n| {
            read(sample, &screen.with(SetupChanges { n: Some(n), ..written }).ok()?, explanations)
                .ok()
        };
        let other = if index == 0 { None } else { reread(n) };
        let Some(record) = other.as_ref().or((index == 0).then_some(own)) else { continue };
        for size in [n].into_iter().chain(size_needed(record, n, written)) {
            let resized =
                (written.chess == Some(true) && size != n).then(|| reread(size)).flatten();
            let record = resized.as_ref().unwrap_or(record);
            for &(order, stop) in goals.as_flattened().iter().filter(|_| record.placements() > 1) {
                let wanted =
                    SetupChanges { n: Some(size), stop: Some(stop), order: Some(order), ..written };
                let Some(offer) = screen.offer(wanted) else { continue };
                let Ok(other) = screen.with(offer) else { continue };
                match fit(record, &other, starts_anywhere && order == Order::Forward) {
                    Fit::Right if order == Order::Forward || other.setup.is_plain() => {
                        return Some(offer);
                    }
                    Fit::Search if loses_nothing(record) => as_search = as_search.or(Some(offer)),
                    Fit::Board if loses_nothing(record) && size == n => {
                        on_board = on_board.or(Some(offer))
                    }
                    _ => {}
                }
            }
        }
    }
    let own_fit = fit(own, screen, starts_anywhere);
    as_search.filter(|_| own_fit < Fit::Search).or(on_board.filter(|_| own_fit == Fit::None))
}
