//! Reads the moves in a text, a line at a time: tokens become verbs and squares, and each verb
//! takes its squares. Every token is looked at a fixed number of times.

use super::TraceError;
use super::chinese;
use super::header::Header;
use super::items::{Item, items};
use super::tokens::{Token, Verb};
use crate::MAX_N;
use logos::Logos;

/// Every test of n=10 makes 419,000.
pub const MAX_MOVES: usize = 500_000;

/// A move with its numbers as they were written. A chess square has its rank and then its file, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Written {
    pub line: u32,
    pub verb: Verb,
    pub square: [i32; 2],
}

#[derive(Debug, Default)]
pub struct Moves {
    pub moves: Vec<Written>,
    /// The first line that speaks of a placement and has numbers, but no square.
    pub doubtful: Option<u32>,
}

pub fn read(text: &str, chess: bool) -> Result<Moves, TraceError> {
    let text = &chinese::narrow(text);
    let mut broken = None;
    let (mut doubtful, mut header, mut tokens) = (None, None::<Header>, Vec::new());
    let known = Token::lexer(text).spanned().filter_map(|(token, span)| Some((token.ok()?, span)));
    let (mut line, mut reader) = (1, Reader::default());
    for (token, span) in known.chain([(Token::LineEnd, 0..0)]) {
        if token != Token::LineEnd {
            tokens.push((token, span));
            continue;
        }
        if tokens.iter().any(|(token, _)| *token == Token::Number) {
            chinese::reorder(text, &mut tokens);
            if let Some(header) = &header {
                header.mark_answers(&mut tokens);
            }
            let items = items(text, &tokens, header.as_ref(), chess);
            if !reader.pair_up(&items, line) && items.contains(&Item::Verb(Verb::Place)) {
                doubtful.get_or_insert(line);
                let is_table_row = header.as_ref().is_some_and(|it| it.labels(&tokens).is_some());
                broken = broken.or(is_table_row.then_some(line));
            }
        } else {
            header = Header::read(&tokens).or(header);
        }
        reader.is_trace |= tokens.iter().any(|(token, _)| *token == Token::Verb(Verb::Undo));
        if reader.moves.len() > MAX_MOVES {
            return Err(TraceError::TooManyMoves { most: MAX_MOVES });
        }
        tokens.clear();
        line += 1;
    }
    let moves = if reader.is_trace { reader.moves } else { Vec::new() };
    match broken {
        Some(line) if !moves.is_empty() => Err(TraceError::BrokenRow { line }),
        _ => Ok(Moves { moves, doubtful }),
    }
}

#[derive(Default)]
struct Reader {
    moves: Vec<Written>,
    /// The queens on the board, oldest first.
    standing: Vec<[i32; 2]>,
    /// Whether the last move is a placement that no verb states.
    is_implied: bool,
    /// Whether the text is more than a list of queens.
    is_trace: bool,
}

impl Reader {
    /// A verb takes the squares that follow it in its cell or statement. Failing that, it takes
    /// the subject, which is the first square that no verb has, and failing that the next one.
    /// Returns whether any verb had a square.
    fn pair_up(&mut self, items: &[Item], line: u32) -> bool {
        let (mut subject, mut waiting, mut running) = (None, None, None);
        // The last square of the subject's cell, and what a test has said of it.
        let (mut latest, mut verdict) = (None, None);
        let (mut has_paired, mut has_rejected, mut gap) = (false, false, None);
        for (index, &item) in items.iter().enumerate() {
            let has_own = matches!(items.get(index + 1), Some(Item::Square(_)));
            let verb = if let Item::Verb(verb) = item { verb } else { Verb::Reject };
            let mut paired = None;
            match item {
                Item::Verb(_) | Item::Attacked if has_own => {
                    self.judge(latest.take().zip(verdict.take()), line);
                    (running, waiting, subject) = (Some(verb), None, None);
                }
                Item::Attacked if subject.is_none() && follows_placement(&items[..index]) => {
                    self.standing.pop();
                    if let Some(last) = self.moves.last_mut() {
                        last.verb = Verb::Reject;
                    }
                    has_rejected = true;
                }
                Item::Verb(_) | Item::Attacked => {
                    let square = match verb {
                        Verb::Place => latest,
                        // "Backtrack" after a rejection is about an earlier queen.
                        Verb::Undo if has_rejected => None,
                        // So is one after a test, or in a later statement, unless this queen stands.
                        Verb::Undo if verdict.is_some() || gap == Some(Item::Stop) => {
                            subject.filter(|square| self.standing.contains(square))
                        }
                        Verb::Undo => subject,
                        // "Q2 at (2, 3), cannot place Q3" is about the next queen.
                        Verb::Reject if item != Item::Attacked && verdict == Some(true) => None,
                        // A queen that stands is an attacker or a dead end.
                        Verb::Reject => subject.filter(|square| !self.standing.contains(square)),
                    };
                    paired = square.map(|square| (verb, square));
                    if square.is_none() {
                        self.judge(latest.zip(verdict), line);
                    }
                    waiting = waiting.or(Some(verb).filter(|_| index == 0));
                    (running, subject, latest, verdict) = (None, None, None, None);
                }
                Item::Square(square) => match running.or(waiting.take()) {
                    Some(verb) => {
                        paired = Some((verb, square));
                        running = running.filter(|&verb| verb != Verb::Place);
                    }
                    None if verdict.is_some() || subject.is_none() || gap == Some(Item::Stop) => {
                        self.judge(latest.zip(verdict.take()), line);
                        (subject, latest, gap) = (Some(square), Some(square), None);
                    }
                    None if gap.is_none() => latest = Some(square),
                    None => {}
                },
                Item::Verdict(safe) => {
                    verdict = latest.map(|_| safe && verdict != Some(false));
                    (running, has_rejected) = (None, has_rejected || verdict == Some(false));
                }
                Item::Break => (running, gap) = (None, gap.or(Some(item))),
                Item::Stop => (running, waiting, gap) = (None, None, Some(item)),
            }
            if let Some((verb, square)) = paired {
                self.add(Written { line, verb, square });
                (has_paired, self.is_trace) = (true, true);
                has_rejected |= verb == Verb::Reject;
            }
        }
        self.judge(latest.zip(verdict), line);
        has_paired
    }

    /// A square that passes its test gets a queen, unless the text only repeats where one stands.
    fn judge(&mut self, tested: Option<([i32; 2], bool)>, line: u32) {
        if let Some((square, safe)) = tested.filter(|(square, _)| !self.standing.contains(square)) {
            self.add(Written { line, verb: if safe { Verb::Place } else { Verb::Reject }, square });
            self.is_implied = safe;
            self.is_trace |= !safe;
        }
    }

    fn add(&mut self, written: Written) {
        let Written { verb, square: [row, col], .. } = written;
        // "(1, 2) is safe" and then "place (1, 2)" are one move.
        let is_restated = self.moves.last().is_some_and(|last| last.square == written.square);
        if std::mem::take(&mut self.is_implied) && is_restated && verb != Verb::Undo {
            self.moves.pop();
            self.standing.pop();
        }
        self.moves.push(written);
        // By row or by column, a move on a queen's line lifts her and those after her.
        let shares_line = |queen: &[i32; 2]| queen[0] == row || queen[1] == col;
        if let Some(first) =
            self.standing.iter().position(shares_line).filter(|_| verb != Verb::Reject)
        {
            self.standing.truncate(first);
        }
        if verb == Verb::Place && self.standing.len() < MAX_N.into() {
            self.standing.push(written.square);
        }
    }
}

fn follows_placement(before: &[Item]) -> bool {
    let before = before.strip_suffix(&[Item::Break]).unwrap_or(before);
    matches!(before, [.., Item::Verb(Verb::Place), Item::Square(_)])
}
