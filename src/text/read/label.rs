//! What a text says besides its rows: a size, a count, or that there is no solution.

use crate::text::lex::token::{DIGITS, Kind, Term, Token, is_digits, only, tally};
use crate::{By, Hints, MAX_N};
use rustc_hash::FxHashMap;

/// Of more figures, the first ones and the last are kept.
const MAX_FIGURES: usize = 64;

/// A number that may be a count of solutions.
#[derive(Clone, Copy)]
pub struct Figure {
    pub value: u64,
    pub line: u32,
    /// Whether its line speaks of solutions.
    pub is_announced: bool,
    /// Whether its line has no word that could give it another meaning.
    pub is_plain: bool,
    /// Whether it is called a total, or has at most one word beside it.
    pub is_labelled: bool,
}

#[derive(Default)]
pub struct Statements {
    /// As in `n = 8, by column`.
    pub hints: Hints,
    /// A bit for each size that is named, if only in a title.
    pub sizes: u64,
    pub last_size: Option<u8>,
    pub figures: Vec<Figure>,
    pub total: Option<Figure>,
    /// Whether `total` stands on a line that holds boards. It is then not among the `figures`.
    pub is_total_beside_boards: bool,
    /// `[]` or "no solution".
    pub says_none: bool,
    /// `True`, `False` or "a solution exists".
    pub says_exists: Option<bool>,
    /// `None` or `null`.
    pub says_null: bool,
    /// Whether pairs name their parts, as in `row 0, column 1`.
    pub names_pairs: bool,
    /// The lines that would be a pair but for one field, such as `1,` and `l,3`.
    pub half_pairs: Vec<u32>,
    /// How many lists enclose all rows together.
    pub lists: u32,
    /// Whether it has a word such as `trying`.
    pub shows_work: bool,
    /// How many lines without a row have numbers or queens that their words do not explain.
    pub unread_lines: usize,
    /// Whether labels, comments or counts were passed over.
    pub skipped: bool,
    /// The first line that was passed over although it holds numbers or queens.
    pub doubtful: Option<u32>,
    /// For each number of entries, the first such line that may be a mistyped vector.
    pub near_vectors: FxHashMap<usize, u32>,
    /// Where more numbers stand one to a line than a row can hold.
    pub long_column: Option<u32>,
}

impl Statements {
    pub fn doubt(&mut self, line: u32) {
        self.doubtful = Some(self.doubtful.map_or(line, |first| first.min(line)));
    }

    /// `3 l A 2` and `3.1.4.2` have only short entries, and at least half of them are numbers.
    pub fn see_near_vector(&mut self, text: &str, line: u32) {
        let entries = || text.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty());
        let (count, numbers) = (entries().count(), entries().filter(|it| is_digits(it)).count());
        if count > 3
            && numbers * 2 >= count
            && entries().all(|it| it.len() == 1 || it.len() == 2 && is_digits(it))
        {
            self.near_vectors.entry(count).or_insert(line);
        }
    }

    pub fn name_size(&mut self, n: u8) {
        if (1..=MAX_N).contains(&n) {
            (self.sizes, self.last_size) = (self.sizes | 1 << n, Some(n));
        }
    }

    /// Returns whether the line holds numbers or queens that its words do not explain.
    pub fn read_numbers(&mut self, tokens: &[Token], line: u32) -> bool {
        use Term::*;
        let words: Vec<_> = tokens.iter().filter(|it| it.is_entry() && !it.is(Filler)).collect();
        let has = |terms: &[Term]| words.iter().any(|word| terms.iter().any(|&it| word.is(it)));
        let is_announced = has(&[Solutions, Solution]);
        let is_plain = !has(&[Other, Measure, Unique, Working, Row, Column, Index, Queen, No, And]);
        let [mut announced, mut measured, mut unique, mut asked, mut sized] = [false; 5];
        let mut doubtful = false;
        for (at, word) in words.iter().enumerate() {
            let near = |at: usize, term| words.get(at).is_some_and(|word| word.is(term));
            let (after, before) =
                (|term| near(at.wrapping_sub(1), term), |term| near(at + 1, term));
            announced |= word.is(Solutions) || word.is(Total);
            measured = (measured && !word.is(Solutions)) || word.is(Measure);
            (unique, asked) = (unique || word.is(Unique), asked || word.is(Prompt));
            let is_last = at + 1 == words.len();
            let Some(value) = amount(word) else {
                let is_drawn = tally(word.text, "Qq._") * 2 > word.text.len();
                doubtful |= (tally(word.text, "Qq") > 0 && is_drawn)
                    || (tally(word.text, DIGITS) > 0 && !word.is(Index) && word.kind != Kind::Size);
                if word.kind == Kind::Size {
                    self.name_size(word.number());
                    sized = true;
                }
                continue;
            };
            let is_side = |at: usize| match words.get(at..) {
                Some([side, x, other, ..]) => x.text == "x" && side.text == other.text,
                _ => false,
            };
            let is_answer = (asked && is_last || after(Queens)) && !announced && !sized;
            let is_size = after(N) || after(Size) || before(Queens) || is_answer;
            if value <= MAX_N.into() && (is_size || is_side(at) || is_side(at.wrapping_sub(2))) {
                self.name_size(word.number());
                self.hints.n = self.last_size.filter(|_| asked && is_answer).or(self.hints.n);
                sized = true;
            } else if ![Solution, Index, Row, Column].into_iter().any(after)
                || announced
                || before(Solutions)
            {
                let is_labelled = announced || words.len() < 3;
                let figure = Figure { value, line, is_announced, is_plain, is_labelled };
                let ends_total = announced && (is_last || after(Solutions)) && !doubtful;
                let is_total =
                    before(Solutions) || (ends_total && !measured && !unique && !before(Unique));
                if is_total || !(measured || before(Measure)) {
                    self.figures.truncate(MAX_FIGURES);
                    self.figures.push(figure);
                }
                self.total = is_total.then_some(figure).or(self.total);
                doubtful |= !is_total;
            }
        }
        self.unread_lines += usize::from(doubtful && !measured);
        doubtful
    }

    pub fn read_words(&mut self, tokens: &[Token], text: &str) {
        let text = text.to_ascii_lowercase();
        let says = |parts: &[&str]| parts.iter().any(|part| text.contains(part));
        let has = |term| tokens.iter().any(|token| token.is(term));
        if says(&["by column", "col,row", "col, row", "column, row"]) {
            self.hints.by = Some(By::Column);
        }
        if says(&["from 1", "1-based", "1-indexed"]) {
            self.hints.base = Some(1);
        }
        let of_solutions = has(Term::Solution) || has(Term::Solutions);
        let denies = ["no solution", "not exist", "no valid sol", "not possible", "无解", "没有解"];
        self.says_none |= says(&denies);
        match tokens.iter().rfind(|token| token.is_entry()) {
            Some(last) if last.kind == Kind::Truth && last.text.len() > 1 => {
                self.says_exists = self.says_exists.max(Some(last.text.starts_with(['t', 'T'])));
            }
            Some(last) if last.kind == Kind::Nothing => self.says_null = true,
            _ if of_solutions && says(&["exists"]) && !has(Term::No) => {
                self.says_exists = Some(true)
            }
            _ => {}
        }
    }
}

/// The value of `14,200`, or of `92.` at the end of a sentence.
pub fn amount(word: &Token) -> Option<u64> {
    let text = word.text.trim_end_matches(['.', '!']);
    let is_amount = only(text, "0123456789,") && (text == "0" || !text.starts_with('0'));
    (is_amount && tally(text, DIGITS) > 0)
        .then(|| text.replace(',', "").parse().unwrap_or(u64::MAX))
}
