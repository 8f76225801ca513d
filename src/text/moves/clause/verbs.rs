//! The moves that a verb or a verdict makes with its squares.

use super::{Named, Reader, has_own_verdict};
use crate::search::Act;
use crate::text::moves::record::WrittenMove;
use crate::text::moves::spot::Spot;
use crate::text::moves::vocabulary::Word::{self, *};

impl Reader {
    /// The squares of the list that starts at `first`, and where it ends. A square that has a
    /// verdict of its own starts the next clause.
    fn objects(&mut self, words: &[Word], first: usize) -> (Vec<Named>, usize) {
        let (mut named, mut end) = (Vec::new(), first);
        loop {
            let at = match words[end..] {
                [Spot(_), ..] if end == first => end,
                // In "Q2 goes in column 4, Q3 goes in column 1" the second queen has her own verb.
                [Comma | And, Spot(Spot { option: None, .. }), Goes | Shift, ..] => {
                    return (named, end);
                }
                [Comma | And, Spot(_), ref rest @ ..] if !has_own_verdict(rest) => end + 1,
                _ => return (named, end),
            };
            let Spot(spot) = words[at] else { continue };
            match self.square(spot, at) {
                Some(square) => named.push(square),
                None if words[0] == Undo => self.lift(spot, at),
                None => {}
            }
            end = at + 1;
        }
    }

    /// A verb and its squares.
    pub(super) fn act(&mut self, verb: Word, words: &[Word], first: usize) -> usize {
        let (named, used) = self.objects(words, first);
        if let Some(first) = named.first() {
            // "Try (1, 2)" and then "undo (1, 2)": the queen stood there, if she could.
            let is_undone = |it: &mut Named| {
                matches!(verb, Undo | Backtrack) && it.pick == first.pick && it.tried.is_some()
            };
            if let Some(tried) = self.subjects.pop_if(is_undone) {
                self.judge(tried, !self.record.is_attacked(tried.pick));
            }
            self.subjects.retain(|subject| named.iter().all(|it| it.pick != subject.pick));
            self.end_subjects(if matches!(verb, Undo | Backtrack) {
                [first.pick[0] + 1, 0]
            } else {
                first.pick
            });
        }
        for (index, named) in named.into_iter().enumerate() {
            self.make(
                verb,
                Named {
                    is_doubtful: named.is_doubtful
                        || matches!(verb, Place | Goes | Shift)
                            && index > 0
                            && !named.spot.has_queen,
                    ..named
                },
            );
        }
        used
    }

    pub(super) fn act_on_subjects(&mut self, verb: Word, rest: &[Word]) -> usize {
        let Some(last) = self.subjects.pop() else {
            // "Place (2, 1). Reject."
            if verb == Reject {
                self.judge_subjects(false, &[&[Unsafe], rest.get(..9).unwrap_or(rest)].concat());
            } else if matches!(verb, Undo | Backtrack) {
                self.latest = None;
                self.level = self.record.latest_queen().map(|it| (it[0], false));
            }
            return 1;
        };
        let stands = self.record.stands(last.pick);
        match verb {
            Reject => {
                self.settle(|it| it.pick[0] != last.pick[0]);
                for named in std::mem::take(&mut self.subjects).into_iter().chain([last]) {
                    self.make(Reject, named);
                }
            }
            // "Try (1, 2), dead end, backtrack" placed the queen that it takes off.
            Undo | Backtrack
                if !stands
                    && (last.tried.is_some()
                        || last.spot.has_queen && last.spot.level.is_some()) =>
            {
                self.subjects.push(last);
                self.leave_subjects();
            }
            _ => {
                self.end_subjects(last.pick);
                let is_lifted = stands && matches!(verb, Undo | Backtrack);
                self.make(verb, Named { is_doubtful: last.is_doubtful && !is_lifted, ..last });
            }
        }
        1
    }

    fn make(&mut self, verb: Word, mut named: Named) {
        let Named { pick, spot, .. } = named;
        let (stands, last) = (self.record.stands(pick), self.record.moves.last().copied());
        match verb {
            Goes | Unsafe => self.judge(named, verb == Goes),
            // `is_safe(1, 2)` may be only a call.
            Safe => self.judge(Named { is_doubtful: true, ..named }, true),
            Reject
                if stands
                    && last.is_some_and(|it| it.pick == pick)
                    && self.record.is_attacked(pick) =>
            {
                self.record.retract()
            }
            Reject => self.add(Act::Reject, named, false),
            // A queen who was only set down to be tested has gone already.
            Undo | Backtrack
                if !stands && last.is_some_and(|it| it.pick == pick && it.act == Act::Reject) => {}
            Undo | Backtrack => {
                // "Backtrack Q2 to (2, 4)" may name the square that she goes to.
                named.is_doubtful |= !stands
                    && (verb == Backtrack && spot.has_queen && spot.level.is_some()
                        || !spot.is_whole());
                self.add(Act::Undo, named, false);
            }
            _ => {
                // A summary may say again where a queen was placed.
                named.is_doubtful |=
                    stands && (spot.has_queen || verb == Shift) && !self.record.is_implied;
                self.add(Act::Place, named, false);
            }
        }
    }

    /// "Remove Q2" takes off the queen of that level, unless she has just gone.
    pub(super) fn lift(&mut self, spot: Spot, offset: usize) {
        let (at, Some((level, is_certain))) =
            ((self.at.0, self.at.1 + offset as u32), self.level_of(spot))
        else {
            return;
        };
        self.leave_subjects();
        let has_gone =
            self.record.moves.last().is_some_and(|it| it.act != Act::Place && it.pick[0] <= level);
        match self.record.queen_on(level) {
            Some(pick) => self.add(
                Act::Undo,
                Named { at, pick, spot, tried: None, is_doubtful: !is_certain },
                true,
            ),
            None if has_gone || !is_certain => {}
            None => self.record.ask(at, Vec::new(), false),
        }
    }

    pub(super) fn add(&mut self, act: Act, named: Named, is_implied: bool) {
        let Named { at, pick, spot, is_doubtful, .. } = named;
        // Some books write `x[2] = 1` for each value that the loop takes, and not only for a placement.
        let follows_test = self.latest.is_some_and(|it| {
            it.spot.is_assigned
                && it.pick == [pick[0], pick[1] - 1]
                && self.record.is_attacked(it.pick)
        });
        if follows_test {
            self.record.doubt_last();
        }
        // A sentence with unknown words may be an example or a remark. It is trusted only with a
        // placement on a level that the search has reached.
        let is_reached = pick[0] <= self.record.next_level();
        let is_usual = act == Act::Place && is_reached && self.record.queens() < self.n;
        let is_doubtful = is_doubtful || self.record.is_vague && !is_usual;
        self.record.add(WrittenMove { at, act, pick, is_doubtful }, is_implied);
        self.subjects.retain(|it| it.tried != Some(Test) || it.at.0 >= at.0);
        self.record.is_search |= spot.is_assigned;
        self.has_filled_board |= self.record.queens() >= self.n;
        (self.latest, self.has_stopped) = (Some(named), false);
        self.level = Some((pick[0], act != Act::Place && !is_doubtful));
    }

    /// A safe square gets a queen. A square on which one stands is only mentioned.
    pub(super) fn judge(&mut self, mut named: Named, is_safe: bool) {
        if self.record.stands(named.pick) {
            return;
        }
        // After a solution the text may list it. A rejection may look ahead, or explain an undo.
        named.is_doubtful |= if is_safe {
            self.has_filled_board && self.record.has_stood(named.pick)
        } else {
            named.pick[0] > self.record.next_level()
        };
        self.add(if is_safe { Act::Place } else { Act::Reject }, named, is_safe);
    }

    /// "Place (2, 1): conflict" is a rejection. A later sentence makes one only of an attacked square.
    pub(super) fn retract(&mut self, words: &[Word]) {
        let is_placed = |it: &Named| {
            self.record
                .moves
                .last()
                .is_some_and(|last| (last.act, last.pick) == (Act::Place, it.pick))
        };
        let Some(latest) = self.latest.filter(is_placed) else { return };
        let mut rest = words.iter().skip(1).take(9).take_while(|it| !it.ends_clause());
        let is_deeper = |it: &Word| matches!(*it, Spot(spot) if self.level_of(spot).is_some_and(|own| own.0 > latest.pick[0]));
        let is_plain = !rest.clone().any(|it| *it == Unknown);
        if rest.any(is_deeper) || matches!(words, [Answer(_), ..]) && latest.at.0 < self.at.0 {
            return;
        }
        match (self.record.is_attacked(latest.pick), self.has_stopped) {
            (true, false) => self.record.retract(),
            (true, true) | (false, false) if is_plain => self.record.retract(),
            (true, true) | (false, false) => self.record.doubt_last(),
            (false, true) => {}
        }
    }
}
