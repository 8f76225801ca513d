//! Shortens a line to the words that patterns of clauses look at.

use super::spot::Spot;
use super::vocabulary::Word::{self, *};

/// Drops the words that add nothing, joins the parts of each square, and settles each clause.
pub fn phrases(words: &[Word]) -> Vec<Word> {
    let joined = join(words);
    let mut settled = Vec::with_capacity(joined.len());
    let mut rest = &joined[..];
    while !rest.is_empty() {
        // The commas of a list of squares do not end its clause.
        let ends = |at: usize| {
            rest[at].ends_clause()
                && !matches!(rest[at.saturating_sub(1)..], [Spot(_), Comma | And, Spot(_), ..])
        };
        let (clause, after) =
            rest.split_at((0..rest.len()).find(|&at| ends(at)).unwrap_or(rest.len()));
        settle(clause, after, &mut settled);
        settled.extend(after.first());
        rest = after.get(1..).unwrap_or_default();
    }
    settled
}

fn join(words: &[Word]) -> Vec<Word> {
    let mut joined = Vec::with_capacity(words.len());
    for (at, &word) in words.iter().enumerate() {
        let mut later =
            words[at + 1..].iter().take(4).filter(|it| !matches!(it, Filler | Close | Colon));
        let has_verdict = later.next().is_some_and(|it| it.is_verdict());
        let (replaced, word) = match (&joined[..], word) {
            // A label in brackets, such as `[DEBUG]`, is a clause of its own.
            ([.., Unknown], Close) => (0, Comma),
            ([.., Backtrack | Undo], To) => (1, Return),
            ([.., Goes | Shift], Return) => (1, Return),
            // In "no safe square" the "no" is no answer.
            ([.., No], Filler | Row | Column | Square | Queen) => continue,
            (_, No)
                if words
                    .get(at + 1)
                    .is_none_or(|it| it.ends_clause() || matches!(it, Open | Close)) =>
            {
                (0, Answer(false))
            }
            (
                _,
                Filler | Open | Close | To | Row | Column | Square | Counter | Call | Ordinal(_),
            ) => continue,
            ([.., Queen], Spot(spot)) => (1, Spot(Spot { has_queen: true, ..spot })),
            ([.., Queen, Colon | Arrow], Spot(spot)) => (2, Spot(Spot { has_queen: true, ..spot })),
            // In "attacked by Q1, column 2 is safe" the column is not that queen's.
            ([.., By | Unsafe, Spot(first), Comma], Spot(_)) if first.name.is_some() => (0, word),
            ([.., Undo | Backtrack | Return, Spot(_), Comma | Colon], Spot(_)) if has_verdict => {
                (0, word)
            }
            ([.., Spot(first)], Spot(next)) => {
                first.join(next).map_or((0, word), |it| (1, Spot(it)))
            }
            ([.., Spot(first), Comma | Colon | Arrow | Cell], Spot(next))
                if first.option.is_none() || !next.has_queen =>
            {
                first.join(next).map_or((0, word), |it| (2, Spot(it)))
            }
            // C prints a truth as 0 or 1.
            (
                [.., Safe | Unsafe, Colon] | [.., Safe | Unsafe, Spot(_), Colon],
                Number(truth @ (0 | 1)),
            ) => (0, Answer(truth == 1)),
            // `board[1][2] = 'Q'` places a queen, and `board[1][2] = '.'` takes her off.
            ([.., Spot(spot), Colon], Queen | Stop) if spot.is_whole() && at + 1 == words.len() => {
                (1, if word == Queen { Place } else { Undo })
            }
            // `board[1][2] = 1` places a queen, and `board[1][2] = 0` takes her off.
            ([.., Spot(spot), Colon], Number(mark @ (0 | 1))) if spot.is_whole() => {
                (1, if mark == 1 { Place } else { Undo })
            }
            _ => (0, word),
        };
        joined.truncate(joined.len() - replaced);
        joined.push(word);
    }
    joined.retain(|word| *word != Queen);
    joined
}

/// Lets a word such as "not" or "if" change the verb or verdict after it. Words that are not known
/// become one `Unknown` at the end of the clause, and `after` starts with what ends it.
fn settle(clause: &[Word], after: &[Word], settled: &mut Vec<Word>) {
    let is_asked = matches!(after, [Question, ..] | [Colon | Arrow, Answer(_), ..]);
    let (mut mood, mut is_unknown) = (None, false);
    for (at, &word) in clause.iter().enumerate() {
        let word = match (mood, word) {
            (Some(Not), Place | Goes | Shift) => Reject,
            (Some(No), Place) if matches!(settled[..], [.., Spot(_)]) => Reject,
            (Some(Not), Safe) => Unsafe,
            (Some(Not | No), Unsafe | Shares | Reject) => Safe,
            (Some(No), Safe | Place | Goes | Shift) => Nothing,
            (Some(Not | No), Undo | Backtrack | Take) | (_, Unknown) => {
                is_unknown = true;
                continue;
            }
            (Some(Try | Test | If), Place | Goes) => continue,
            (Some(If), Safe | Unsafe) => Ask(word == Safe),
            (_, Safe | Unsafe)
                if is_asked && !clause[at..].iter().take(3).any(|it| matches!(it, Spot(_))) =>
            {
                Ask(word == Safe)
            }
            (_, Place | Goes) if after.first() == Some(&Question) => Test,
            (Some(Can), Place) => Goes,
            (_, Take) if clause[at..].iter().take(9).any(|it| *it == Return) => {
                settled.push(Undo);
                mood = Some(Take);
                continue;
            }
            (Some(Take), Return) => continue,
            (Some(Not | Test), Try | Test | Can | If) if mood == Some(Not) || word != If => {
                continue;
            }
            (_, Not | No | Can | Take | Try | Test | If) => {
                is_unknown |= word == Take;
                let is_new_try =
                    matches!(word, Try | Test | If) && !matches!(mood, Some(Try | Test));
                settled.extend(is_new_try.then_some(if word == If { Try } else { word }));
                mood = Some(word);
                continue;
            }
            _ => word,
        };
        mood = mood.filter(|_| matches!(word, Spot(_) | Comma | And | By | Next | Number(_)));
        settled.push(word);
    }
    settled.extend(
        mood.filter(|it| matches!(it, Not | No)).map(|it| if it == No { Nothing } else { Not }),
    );
    settled.extend(is_unknown.then_some(Unknown));
}
