//! Tables: what a header says of the cells below it, and which cells of a row hold its move.

use super::vocabulary::Word::{self, *};
use super::words::words;
use crate::text::lex::cells::{DIVIDERS, cells};
use crate::text::lex::token::Token;
use std::iter::repeat;

/// A cell with more words than this is part of a sentence, and no title.
const MAX_TITLE: usize = 2;

#[derive(Clone, Copy, PartialEq)]
enum Title {
    /// `Row`, `Column` or `Queen`.
    Label(Word),
    /// A question about the square. It holds the answer that means safe.
    Test(bool),
    State,
    Other,
}

#[derive(Default)]
pub struct Header {
    /// It is empty until a header has been read.
    divider: &'static str,
    titles: Vec<Title>,
    /// Each title once. Every row asks which titles there are, and must not pay for a wide header.
    distinct: Vec<Title>,
    /// Whether two numbers with no label are a column and then a row.
    pub is_column_first: bool,
}

fn title(cell: &[Word]) -> Title {
    // The (Y/N) after a question adds nothing.
    let words = cell.iter().take_while(|it| **it != Open).filter(|it| !it.ends_clause());
    let words = Vec::from_iter(words.copied());
    let label = words.iter().find(|it| matches!(it, Row | Column | Queen));
    match words.iter().find(|it| matches!(it, Safe | Unsafe)) {
        _ if words.len() > MAX_TITLE => Title::Other,
        Some(&test) => Title::Test(test == Safe),
        None if words.contains(&State) => Title::State,
        None => label.map_or(Title::Other, |&label| Title::Label(label)),
    }
}

impl Header {
    /// The header that a line is, if it is one.
    pub fn read(tokens: &[Token], prose: &[Word]) -> Option<Self> {
        if prose.iter().any(|it| matches!(it, Number(_) | Chess(..) | Undo | Backtrack)) {
            return None;
        }
        let Some(divider) = DIVIDERS.into_iter().find(|it| cells(tokens, it).nth(1).is_some())
        else {
            let axes = prose.windows(2).find(|it| matches!(it, [Row, Column] | [Column, Row]))?;
            return Some(Self { is_column_first: axes[0] == Column, ..Self::default() });
        };
        let titles = Vec::from_iter(cells(tokens, divider).map(|cell| title(&words(cell, 0))));
        let mut distinct = Vec::new();
        for title in &titles {
            if !distinct.contains(title) {
                distinct.push(*title);
            }
        }
        let header = Self { divider, titles, distinct, is_column_first: false };
        let has_own = header.titles.iter().any(|it| matches!(it, Title::Test(_) | Title::State));
        (header.has_axes() || has_own && header.titles.len() > 2).then_some(header)
    }

    fn has(&self, label: Word) -> bool {
        self.distinct.contains(&Title::Label(label))
    }

    fn has_axes(&self) -> bool {
        [Row, Column, Queen].into_iter().filter(|&label| self.has(label)).count() > 1
    }

    /// Writes a row of the table as a sentence: its square, the answer of its tests, and then its
    /// other cells. Also returns whether a row or column that should be a number is something else.
    pub fn spell_out(&self, tokens: &[Token], files: u8) -> Option<(Vec<Word>, bool)> {
        if self.titles.is_empty() {
            return None;
        }
        let mut cells = Vec::from_iter(cells(tokens, self.divider).map(|cell| words(cell, files)));
        // A spreadsheet does not quote a Chinese comma, so a list of squares may have been cut.
        if cells.len() > self.titles.len() {
            cells.dedup_by(|next, cell| {
                let is_cut = cell.iter().any(|it| it.is_verb())
                    && matches!(
                        (cell.last(), next.first()),
                        (Some(Chess(..)), Some(Chess(..))) | (Some(Close), Some(Open))
                    );
                cell.extend([Comma].iter().chain(&*next).filter(|_| is_cut));
                is_cut
            });
        }
        let has_axes = self.has_axes();
        let titled = || cells.iter().zip(self.titles.iter().chain(repeat(&Title::Other)));
        let is_axis = |(cell, title): (&Vec<Word>, &Title)| {
            matches!(
                (title, &cell[..]),
                (Title::Label(_), [Number(_)] | [Row | Column | Queen, Number(_)])
            )
        };
        if cells.len() < 2
            || if has_axes { !titled().any(is_axis) } else { cells.len() < self.titles.len() }
        {
            return None;
        }
        let has_test = self.distinct.iter().any(|it| matches!(it, Title::Test(_)));
        let (mut square, mut others, mut verdict, mut is_broken) = (vec![], vec![], None, false);
        for (cell, &title) in titled() {
            let has_number = cell.iter().any(|it| matches!(it, Number(_) | Chess(..)));
            match (title, &cell[..]) {
                // Beside a row and a column, the queen's number is only her name.
                (Title::Label(Queen), _) if [Row, Column].iter().all(|&it| self.has(it)) => {}
                (Title::Label(label), _) if has_axes => {
                    is_broken |= !has_number;
                    square.extend([label].iter().chain(cell.iter().filter(|it| **it != label)));
                }
                (Title::Test(safe), [answer @ (Answer(_) | No | X | Counter), ..])
                    if !has_number || *answer != Counter =>
                {
                    verdict = Some(verdict != Some(false) && (*answer == Answer(true)) == safe);
                }
                (Title::State, _) if !cell.iter().any(|it| it.is_verb()) => {}
                (_, [Answer(_) | No]) if has_test => {}
                (_, [Number(_)]) if has_axes => {}
                _ => others.push(cell.clone()),
            }
        }
        // The answer comes before the action, unless that is a placement, which overrules it.
        let action = others.iter().position(|cell| cell.iter().any(|it| it.is_verb()));
        if let Some(safe) = verdict.filter(|_| action.is_none_or(|at| !others[at].contains(&Place)))
        {
            others.insert(action.unwrap_or(others.len()), vec![if safe { Safe } else { Unsafe }]);
        }
        others.insert(0, square);
        Some((others.join(&Cell), is_broken))
    }
}

/// Leaves out the cells of a row that only comment on its move, or show the state after it.
pub fn without_comments(words: Vec<Word>) -> Vec<Word> {
    if !words.contains(&Cell) {
        return words;
    }
    let has_verb = words.iter().any(|it| it.is_verb());
    let (mut has_square, mut has_action, mut has_lone_verb) = (false, false, false);
    let is_kept = |cell: &&[Word]| {
        let has = |is_wanted: fn(&Word) -> bool| cell.iter().any(is_wanted);
        let names_square = has(|it| matches!(it, Spot(spot) if spot.is_whole()));
        let acts = has(|it| it.is_verb() || matches!(it, Nothing | Solution | State));
        // Beside a verb, "first safe column" only says why the square was chosen.
        let is_reason = has_verb
            && has(|it| *it == Safe)
            && has(|it| matches!(it, Ordinal(_) | Next | Row | Column | Filler));
        let judges = has(|it| it.is_verdict()) && !is_reason;
        let is_kept = has(|it| it.is_verb() || matches!(it, Unsafe | Answer(_)))
            || has_lone_verb && !has_square && names_square
            || !has_action && (acts || names_square || !has_square && !is_reason || judges);
        (has_square, has_action) = (has_square || names_square, has_action || acts);
        has_lone_verb |= has(|it| it.is_verb()) && cell.len() < 4;
        is_kept
    };
    words.split_inclusive(|&it| it == Cell).filter(is_kept).flatten().copied().collect()
}
