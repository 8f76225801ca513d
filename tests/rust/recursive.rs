//! Checks the iterator against a plain recursive solver that shares no code with it.

use crate::figures::seeded;
use proptest::prelude::*;
use queenstep::*;

/// Any method and direction, with lopsided givens and blocked squares on most boards.
pub fn setups(largest: u8) -> impl Strategy<Value = Setup> {
    let squares = |most| prop::collection::vec((0..60u8, 0..60u8), 0..most);
    let choices = (0..Method::ALL.len(), 0..2usize, 0..2usize);
    (1..=largest, choices, squares(3), squares(6), 0..4).prop_map(
        |(n, (method, stop, by), given, blocked, plain)| {
            let method = Method::ALL[method].0;
            let n = if method == Method::Brute { n.min(5) } else { n };
            let mut options =
                Options { stop: Stop::ALL[stop].0, by: By::ALL[by].0, ..Options::new(n) };
            let on_board = |(row, col): (u8, u8)| Square::new(row % n, col % n);
            if plain > 0 {
                options.blocked = blocked.into_iter().map(on_board).collect();
                for queen in given.into_iter().map(on_board) {
                    if !options.blocked.contains(&queen)
                        && attackers(&options.given, queen).is_empty()
                    {
                        options.given.push(queen);
                    }
                }
            }
            Options { method, ..options }.validate().unwrap()
        },
    )
}

fn attackers(queens: &[Square], square: Square) -> Vec<Attacker> {
    let attacker = |&Square { row, col }: &Square| {
        let line = if col == square.col {
            Line::Column
        } else if row == square.row {
            Line::Row
        } else if row + col == square.row + square.col {
            Line::Sum
        } else if row + square.col == square.row + col {
            Line::Diff
        } else {
            return None;
        };
        Some(Attacker { row, col, line })
    };
    queens.iter().filter_map(attacker).collect()
}

struct Solver<'a> {
    setup: &'a Setup,
    queens: Vec<Square>,
    events: Vec<EventKind>,
}

impl Solver<'_> {
    fn line(&self, line: u8) -> Vec<Square> {
        let by_row = self.setup.by == By::Row;
        (0..self.setup.n)
            .map(|k| if by_row { Square::new(line, k) } else { Square::new(k, line) })
            .collect()
    }

    fn is_free(&self, square: Square) -> bool {
        !self.setup.blocked.contains(&square) && attackers(&self.queens, square).is_empty()
    }

    fn judge_full_board(&self) -> EventKind {
        for (index, &later) in self.queens.iter().enumerate() {
            if let Some(&Attacker { row, col, line }) =
                attackers(&self.queens[..index], later).first()
            {
                return EventKind::Fail(Failure::Clash(Clash {
                    queens: [Square::new(row, col), later],
                    line,
                }));
            }
        }
        let n = self.setup.n;
        let mark = |row, col| if self.queens.contains(&Square::new(row, col)) { 'Q' } else { '.' };
        EventKind::Solution {
            board: (0..n).map(|row| (0..n).map(|col| mark(row, col)).collect()).collect(),
        }
    }

    /// Returns whether the search stops.
    fn solve(&mut self) -> bool {
        use Method::*;
        let Options { n, by, stop, .. } = **self.setup;
        let method = self.setup.method;
        let empty: Vec<u8> =
            (0..n).filter(|&k| !self.line(k).iter().any(|s| self.queens.contains(s))).collect();
        if empty.is_empty() {
            self.events.push(self.judge_full_board());
            return stop == Stop::First
                && matches!(self.events.last(), Some(EventKind::Solution { .. }));
        }
        let room = |k: u8| self.line(k).into_iter().filter(|&square| self.is_free(square)).count();
        if matches!(method, Forward | Mrv)
            && let Some(&k) = empty.iter().find(|&&k| room(k) == 0)
        {
            let failure = if by == By::Row {
                Failure::RowRanOut { row: k }
            } else {
                Failure::ColumnRanOut { col: k }
            };
            self.events.push(EventKind::Fail(failure));
            return false;
        }
        let line = if method == Mrv {
            *empty.iter().min_by_key(|&&k| (room(k), k)).unwrap()
        } else {
            empty[0]
        };
        for square @ Square { row, col } in self.line(line) {
            let (blocked, attackers) =
                (self.setup.blocked.contains(&square), attackers(&self.queens, square));
            let is_candidate = match method {
                Arrays | Slope | Scan | RowScan | Rays => true,
                Permutation => {
                    attackers.iter().all(|queen| matches!(queen.line, Line::Sum | Line::Diff))
                }
                Bitmask | Forward | Mrv => self.is_free(square),
                Brute => !blocked,
                _ => unimplemented!("{method}"),
            };
            if is_candidate && (method == Brute || self.is_free(square)) {
                self.queens.push(square);
                self.events.push(EventKind::Place { row, col });
                if self.solve() {
                    return true;
                }
                self.queens.pop();
                self.events.push(EventKind::Undo { row, col });
            } else if is_candidate {
                self.events.push(EventKind::Reject { row, col, blocked, attackers });
            }
        }
        false
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn events_solutions_and_count_match(setup in setups(8)) {
        let mut solver = Solver { setup: &setup, queens: setup.given.clone(), events: Vec::new() };
        solver.solve();
        let boards: Vec<_> = solver.events.iter().filter_map(|kind| match kind {
            EventKind::Solution { board } => Some(board.clone()),
            _ => None,
        }).collect();
        let expected: Vec<_> = solver.events.into_iter().zip(1..).map(|(kind, step)| Event { step, kind }).collect();

        prop_assert_eq!(Search::new(&setup).collect::<Vec<_>>(), expected);
        prop_assert_eq!(count(&setup).unwrap(), boards.len() as u64);
        prop_assert_eq!(solve(&setup).unwrap(), boards);
    }
}
