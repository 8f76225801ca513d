//! Matches one line against a list of regular expressions.
//!
//! A pasted text can have a million lines, and regex-lite takes microseconds to find that a line
//! does not match. So an expression is run only on a line that holds all of its literal text, and
//! is compiled when the first such line comes.

use regex_lite::Regex;
use std::sync::OnceLock;

/// A line to be matched, with the set of its bytes.
pub struct Candidate<'a> {
    text: &'a str,
    bytes: u128,
}

impl<'a> Candidate<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, bytes: byte_set(text) }
    }
}

/// A bit for each byte that `text` holds. Bytes beyond ASCII share bits with the others.
fn byte_set(text: &str) -> u128 {
    text.bytes().fold(0, |set, byte| set | 1 << (byte & 127))
}

struct LinePattern {
    source: &'static str,
    /// The pieces of literal text, all of which a matching line holds.
    literals: Vec<String>,
    /// The bytes of those pieces. Comparing two sets of bytes rules out most lines at once.
    bytes: u128,
    regex: OnceLock<Regex>,
}

impl LinePattern {
    fn new(source: &'static str) -> Self {
        let pieces = source.trim_start_matches('^').trim_end_matches('$').split(".*");
        debug_assert!(pieces.clone().all(is_literal), "{source} uses more than `^`, `$` and `.*`");
        let literals = Vec::from_iter(pieces.map(|piece| piece.replace('\\', "")));
        Self { source, bytes: byte_set(&literals.concat()), literals, regex: OnceLock::new() }
    }

    fn matches(&self, line: &Candidate) -> bool {
        let (first, last) = (&self.literals[0], &self.literals[self.literals.len() - 1]);
        let compile = || Regex::new(self.source).expect("the pattern is a regular expression");
        self.bytes & !line.bytes == 0
            && (!self.source.starts_with('^') || line.text.starts_with(first))
            && (!self.source.ends_with('$') || line.text.ends_with(last))
            && self.literals.iter().all(|literal| line.text.contains(literal))
            && self.regex.get_or_init(compile).is_match(line.text)
    }
}

/// Whether `piece` of an expression matches only itself, once its backslashes are removed.
fn is_literal(piece: &str) -> bool {
    // `escape` also escapes `#` and `-`, which need no backslash outside a class.
    let text = piece.replace('\\', "");
    regex_lite::escape(&text).replace(r"\#", "#").replace(r"\-", "-") == piece
}

/// A list of regular expressions. Each may use `^`, `$`, `.*` and escaped punctuation and nothing
/// else, so that its literal text can be read off it.
pub struct LinePatterns(Vec<LinePattern>);

impl LinePatterns {
    pub fn new(sources: &[&'static str]) -> Self {
        Self(sources.iter().copied().map(LinePattern::new).collect())
    }

    /// Whether any of the expressions matches `line`.
    pub fn matches(&self, line: &Candidate) -> bool {
        self.0.iter().any(|pattern| pattern.matches(line))
    }
}
