//! Finds the squares, lines and queens that the numbers of a line name.

use super::vocabulary::Word::{self, *};
use crate::{By, Numbering, Setup, Square, clashes};

/// A square, or as much of one as the words give. Both indices count from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spot {
    /// The row that a call fills, or the column in a search by column.
    pub level: Option<i32>,
    /// The place along that line.
    pub option: Option<i32>,
    /// The 2 of `Q2`, as it is written.
    pub name: Option<i32>,
    /// Whether a queen is named with it, so that it can be a placement without a verb.
    pub has_queen: bool,
    /// Whether it is written as `x[2] = 3`.
    pub is_assigned: bool,
}

impl Spot {
    pub fn is_whole(self) -> bool {
        self.option.is_some() && self.level.or(self.name).is_some()
    }

    /// The one spot that two name together, unless both give the same part.
    pub fn join(self, next: Self) -> Option<Self> {
        // "The first queen in row 1" names one level twice.
        let level = next.level.filter(|_| !self.has_queen || self.level != next.level);
        let parts = [(self.level, level), (self.option, next.option), (self.name, next.name)];
        let is_new = parts.iter().all(|(own, other)| own.and(*other).is_none());
        (is_new && self.level.and(self.option).is_none()).then_some(Self {
            level: self.level.or(next.level),
            option: self.option.or(next.option),
            name: self.name.or(next.name),
            has_queen: self.has_queen || next.has_queen,
            ..next
        })
    }
}

/// How the squares of a text are to be understood.
pub struct Axes<'a> {
    pub setup: &'a Setup,
    pub numbering: Numbering,
    pub is_column_first: bool,
}

impl Axes<'_> {
    /// `index` counts from 0, from the top or from the left.
    fn indexed(&self, label: Word, index: i32) -> Spot {
        match (label, self.setup.by) {
            (Row, By::Row) | (Column, By::Column) => Spot { level: Some(index), ..Spot::default() },
            (Queen, _) => Spot { level: Some(index), has_queen: true, ..Spot::default() },
            _ => Spot { option: Some(index), ..Spot::default() },
        }
    }

    fn labelled(&self, label: Word, number: i32) -> Spot {
        match (label, self.numbering) {
            (Queen, _) => Spot { name: Some(number), has_queen: true, ..Spot::default() },
            (Row, Numbering::Chess) => {
                self.indexed(Row, i32::from(self.setup.n).saturating_sub(number))
            }
            _ => self.indexed(label, number - self.numbering.base()),
        }
    }

    fn square(&self, row: i32, column: i32) -> Word {
        Spot(self.labelled(Row, row).join(self.labelled(Column, column)).unwrap_or_default())
    }

    /// In chess notation two numbers name no square, and an empty spot is asked about.
    fn pair(&self, row: i32, column: i32) -> Word {
        if self.numbering == Numbering::Chess {
            Spot(Spot::default())
        } else {
            self.square(row, column)
        }
    }

    fn is_solution(&self, numbers: &[i32]) -> bool {
        let n = i32::from(self.setup.n);
        let base = i32::from(!numbers.contains(&0));
        let queen = |(row, &at): (u8, &i32)| {
            (base..n + base).contains(&at).then(|| Square::new(row, (at - base) as u8))
        };
        let queens: Option<Vec<_>> = (0..self.setup.n).zip(numbers).map(queen).collect();
        queens
            .is_some_and(|queens| numbers.len() == n as usize && clashes(&queens).next().is_none())
    }

    /// Replaces the numbers of a line, with their labels and brackets, by spots.
    pub fn spots(&self, mut words: &[Word]) -> Vec<Word> {
        let has_action = words
            .iter()
            .any(|it| it.is_verb() || it.is_verdict() || matches!(it, Try | Test | X | Take));
        let base = self.numbering.base();
        let (mut found, mut bare) = (Vec::<Word>::with_capacity(words.len()), Vec::new());
        let mut has_named_queen = false;
        while let [first, ..] = *words {
            let (word, used) = match *words {
                [Call, Open, ..] => {
                    (Unknown, words.iter().take(9).take_while(|it| **it != Close).count())
                }
                [Counter, Number(_), ..] => (Filler, 2),
                [Counter, Colon, Number(_), ..] | [Shift, Number(_), Colon | Stop, ..] => (Stop, 3),
                [Open, Number(row), Close, Open, Number(column), Close, ..] => {
                    (self.pair(row, column), 6)
                }
                [State, Open, Number(_), Close, Open, ..] => (Filler, 1),
                [Open, Number(row), Comma, Number(column), Close, ..] => {
                    (self.pair(row, column), 5)
                }
                [Open, Number(row), Number(column), Close, ..] => (self.pair(row, column), 4),
                [
                    X | Queen | Queens | State,
                    Open,
                    Number(level),
                    Close,
                    Colon,
                    Number(option),
                    ..,
                ]
                | [X, Number(level), Colon, Number(option), _, _, ..]
                    if first != X || words[1] == Open =>
                {
                    (assignment(level - base, option - base), 6)
                }
                [X, Number(level), Colon, Number(option), ..] => {
                    (assignment(level - base, option - base), 4)
                }
                [Queens, ..] => (Filler, 1),
                [X, Colon, ..] => (Unknown, 1),
                [X, ..] => (Answer(false), 1),
                [Chess(rank, file), ..] => (self.square(rank, file), 1),
                // "Place queen 1 2" gives a square, and no name.
                [Queen, Number(row), Number(column), ..] => (self.pair(row, column), 3),
                [Queen, Number(name), Colon | Arrow, Number(option), ref rest @ ..]
                    if rest.first().is_none_or(|it| it.ends_clause())
                        && !matches!(rest, [Comma, Number(_), ..]) =>
                {
                    (Spot(Spot { option: Some(option - base), ..self.labelled(Queen, name) }), 4)
                }
                [label @ (Row | Column | Queen), Number(number), ..] => {
                    (Spot(self.labelled(label, number)), 2)
                }
                [label @ (Row | Column), Colon, Number(number), ..] => {
                    (Spot(self.labelled(label, number)), 3)
                }
                [Ordinal(number), label @ (Row | Column | Queen | Square), ..] => {
                    (Spot(self.indexed(label, number - 1)), 2)
                }
                // "The second queen goes in column 4, the third in column 1" leaves out a "queen".
                [Ordinal(number), ref rest @ ..] if has_named_queen && leads_to_square(rest) => {
                    (Spot(self.indexed(Queen, number - 1)), 1)
                }
                // The list in `x[3] = 1, 2, 4` goes on.
                [Number(option), ..] if assigned_level(&found).is_some() => {
                    (assignment(assigned_level(&found).unwrap_or(0), option - base), 1)
                }
                // The list in "columns 1, 2 and 4" goes on.
                [Number(option), ..]
                    if matches!(
                        found[..],
                        [
                            ..,
                            Spot(Spot { level: None, name: None, option: Some(_), .. }),
                            Comma | And
                        ]
                    ) =>
                {
                    let label = if self.setup.by == By::Row { Column } else { Row };
                    (Spot(self.labelled(label, option)), 1)
                }
                [Number(_), ..] => {
                    let (numbers, used) = run_of_numbers(words);
                    let is_step_first =
                        has_action && found.iter().all(|it| matches!(it, Cell | Filler));
                    match numbers[..] {
                        [_, row, column] | [row, column] if numbers.len() == 2 || is_step_first => {
                            bare.push(found.len());
                            (
                                if self.is_column_first {
                                    self.pair(column, row)
                                } else {
                                    self.pair(row, column)
                                },
                                used,
                            )
                        }
                        [_] => (first, 1),
                        _ => (Vector(self.is_solution(&numbers)), used),
                    }
                }
                _ => (first, 1),
            };
            has_named_queen |= matches!(word, Spot(spot) if spot.has_queen);
            found.push(word);
            words = &words[used..];
        }
        // Beside a square in brackets, the numbers of other cells are steps or depths.
        let squares = found.iter().filter(|it| matches!(it, Spot(spot) if spot.is_whole())).count();
        if found.contains(&Cell) && (squares > bare.len() || self.numbering == Numbering::Chess) {
            bare.into_iter().for_each(|at| found[at] = Filler);
        }
        found
    }
}

/// `x[2] = 0` in a text that counts from 1 takes the queen off.
fn assignment(level: i32, option: i32) -> Word {
    let (level, has_queen, is_assigned) = (Some(level), true, true);
    if option < 0 {
        Backtrack
    } else {
        Spot(Spot { level, option: Some(option), name: None, has_queen, is_assigned })
    }
}

/// Whether `words` say where something goes, as "one goes in column 2" and "at (3, 1)" do.
fn leads_to_square(words: &[Word]) -> bool {
    let is_link = |it: &&Word| matches!(it, Filler | To | Goes | Place | Arrow | Colon);
    let links = words.iter().take(5).take_while(is_link).count();
    links > 0 && matches!(words[links..], [Row | Column | Open, Number(_), ..] | [Chess(..), ..])
}

/// The level of the assignment that `words` end with, if a comma follows it.
fn assigned_level(words: &[Word]) -> Option<i32> {
    match words {
        [.., Spot(spot), Comma | And] if spot.is_assigned => spot.level,
        _ => None,
    }
}

/// The numbers that start `words`, with nothing or one comma or divider between, and their length.
fn run_of_numbers(words: &[Word]) -> (Vec<i32>, usize) {
    let (mut numbers, mut used) = (Vec::new(), 0);
    loop {
        match words[used..] {
            [Number(number), ..] => (numbers.push(number), used += 1),
            [Comma | Cell, Number(number), ..] => (numbers.push(number), used += 2),
            _ => return (numbers, used),
        };
    }
}
