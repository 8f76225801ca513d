//! Cuts plain text into lines of tokens, with comments set apart and borders left out.

use super::token::{Kind, Spacing, Term, Token, is_digits, only, tally};
use logos::Logos;

/// A line with more tokens than this is passed on in parts, so that it takes little memory.
const PART: usize = 4096;

/// One line of a text, cut into tokens.
#[derive(Default)]
pub struct TokenLine<'a> {
    /// The line's number, from 1.
    pub number: u32,
    pub text: &'a str,
    pub tokens: Vec<Token<'a>>,
    pub comment: Vec<Token<'a>>,
    /// Whether another part of the same line follows.
    pub is_cut: bool,
}

pub fn each_line<'a>(text: &'a str, mut take: impl FnMut(&TokenLine<'a>)) {
    let (mut line, mut start, mut comment_end) = (TokenLine::default(), 0, 0);
    let last_close = text.rfind("*/").unwrap_or(0);
    for source in text.split('\n') {
        (line.number, line.text) = (line.number + 1, source);
        let mut lexer = Kind::lexer(if is_border(source) { "" } else { source });
        // What is known of the next token before it is read.
        let mut next = Token { line: line.number, ..Token::default() };
        while let Some(kind) = lexer.next() {
            let (at, rest) = (start + lexer.span().start, lexer.remainder());
            let kind = kind.unwrap_or(Kind::Word(Term::Other));
            let mut token = Token { kind, text: lexer.slice(), ..next };
            if !matches!(kind, Kind::Space | Kind::FullStop | Kind::Quote) {
                (next.before, next.follows_full_stop) = (Spacing::None, false);
            }
            if at >= comment_end {
                if token.text == "/*" && at + 2 <= last_close {
                    comment_end = text[at + 2..].find("*/").map_or(0, |end| at + end + 4);
                } else if token.text == "//"
                    || token.text.starts_with('#') && is_hash_comment(&line, token, rest)
                {
                    comment_end = start + source.len();
                }
            }
            match kind {
                Kind::Comment => continue,
                Kind::Space | Kind::FullStop => {
                    next.before = Spacing::Space;
                    next.follows_full_stop |= kind == Kind::FullStop;
                    continue;
                }
                Kind::Quote => {
                    next.is_quoted = !next.is_quoted;
                    let squares = spaced_squares(rest).filter(|_| next.is_quoted);
                    let Some(squares) = squares else { continue };
                    lexer.bump(squares.len());
                    (token.text, next.before) = (squares, Spacing::None);
                    token.kind = if squares.len() == 1 { Kind::Mark } else { Kind::Packed };
                }
                Kind::Word(_) if trails_off(&line, token.text) => token.kind = Kind::Number,
                Kind::Word(Term::Other) => token.kind = Kind::of_run(token.text),
                _ => {}
            }
            if at < comment_end { &mut line.comment } else { &mut line.tokens }.push(token);
            let length = line.tokens.len() + line.comment.len();
            if length > PART * if token.kind == Kind::Close { 1 } else { 16 } {
                hand_on(&mut line, true, &mut take);
            }
        }
        hand_on(&mut line, false, &mut take);
        start += source.len() + 1;
    }
}

fn hand_on<'a>(line: &mut TokenLine<'a>, is_cut: bool, take: &mut impl FnMut(&TokenLine<'a>)) {
    line.is_cut = is_cut;
    undecorate(&mut line.tokens);
    undecorate(&mut line.comment);
    take(line);
    line.tokens.clear();
    line.comment.clear();
}

/// Whether a word is the number in `Solving for n = 4...`.
fn trails_off(line: &TokenLine, word: &str) -> bool {
    let leads =
        |it: &Token| it.text == "=" || it.text.len() > 2 && matches!(it.kind, Kind::Word(_));
    is_digits(word.trim_end_matches("...")) && line.tokens.last().is_some_and(leads)
}

fn is_border(line: &str) -> bool {
    only(line, "+-=~|: \t")
        && ["--", "==", "~~", "+-+"].iter().any(|part| line.contains(part))
        && (tally(line, "|") > 2 || tally(line, "+=~:") > 0)
}

/// `#` is also a mark, so it starts a comment only after a bracket or a string, or before a word.
fn is_hash_comment(line: &TokenLine, Token { text, is_quoted, .. }: Token, rest: &str) -> bool {
    let mut before = line.tokens.iter().rev().take(3).filter(|it| it.kind != Kind::Separator);
    let Some(last) = before.next() else { return false };
    let head = line.text[..line.text.len() - rest.len() - text.len()].trim_end_matches([' ', ',']);
    let mut next = Kind::lexer(rest.strip_prefix(' ').filter(|_| text == "#").unwrap_or(""));
    let is_word = matches!(next.next(), Some(Ok(Kind::Word(_))))
        && next.slice().len() > 1
        && matches!(Kind::of_run(next.slice()), Kind::Word(_));
    is_word || (!is_quoted && (last.kind == Kind::Close || head.ends_with('"')))
}

/// The inside of a string such as `" Q  "`, whose spaces are empty squares.
fn spaced_squares(rest: &str) -> Option<&str> {
    let inside = &rest[..rest.bytes().take(34).position(|byte| byte == b'"')?];
    (inside.contains(' ') && only(inside, " Qq")).then_some(inside)
}

/// Removes the decoration from rows that would otherwise be misread.
fn undecorate(tokens: &mut Vec<Token>) {
    if tokens.is_empty() {
        return;
    }
    let count = |tokens: &[Token], text| tokens.iter().filter(|token| token.text == text).count();
    // Markdown writes a bold label as `**Label:**`.
    if tokens.first().is_some_and(|first| first.text.starts_with("**") && first.is(Term::Other)) {
        tokens.retain(|token| token.text != "**");
    }
    // A row may be drawn with underscores, as in `|___|_Q_|___|`.
    if count(tokens, "|") > 2 && tokens.iter().any(|token| token.text.contains("___")) {
        tokens.retain(|token| !only(token.text, "_"));
        let is_cell = |text: &str| text.contains('_') && text.trim_matches('_').len() == 1;
        for token in tokens.iter_mut().filter(|token| is_cell(token.text)) {
            (token.kind, token.text) = (Kind::Mark, token.text.trim_matches('_'));
        }
    }
    // A row may be drawn as boxes, as in `[ ][Q][ ][ ]`.
    let is_box = |part: &&[Token]| match part {
        [inside, close, ..] if inside.text.len() == 1 && close.text == "]" => true,
        _ => part.first().is_some_and(|close| close.text == "]" && close.before == Spacing::Space),
    };
    let boxes = tokens.split(|token| token.text == "[").skip(1).filter(is_box).count();
    if boxes > 2 && boxes == count(tokens, "[") && count(tokens, ",") == 0 {
        let last = tokens.iter().rposition(|token| token.text == "]").unwrap_or(0);
        tokens[last].text = "[";
        tokens.retain(|token| token.text != "]");
        for token in tokens.iter_mut().filter(|token| token.text == "[") {
            (token.kind, token.text) = (Kind::Separator, "|");
        }
    }
    // A vector may be written as `x1=2, x2=4, x3=1`. The names are dropped if they come in order.
    let is_name = |token: &Token| {
        token.text.len() > 1 && token.text.starts_with(['x', 'X']) && token.number() < u8::MAX
    };
    let names = tokens.windows(2).filter(|pair| is_name(&pair[0]) && pair[1].text == "=");
    let names: Vec<u8> = names.map(|pair| pair[0].number()).collect();
    if names.len() > 2 && names[0] < 2 && names.is_sorted_by(|a, b| a + 1 == *b) {
        let mut after_name = false;
        tokens.retain_mut(|token| {
            token.before = Spacing::Space;
            !std::mem::replace(&mut after_name, is_name(token)) && !after_name
        });
    }
}
