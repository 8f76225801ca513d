//! Brings text down to plain ASCII without comments or borders. Every line keeps its number.

use super::piece::{Kind, classify, is_boundary, value};

/// Stands for any character that has no meaning on a board.
const FOREIGN: u8 = b'$';
/// Stands for an escaped `\n`, which ends a row but not a line.
pub(super) const ROW_END: u8 = 0x0b;

pub(super) fn has(text: &[u8], part: &str) -> bool {
    text.windows(part.len()).any(|window| window.eq_ignore_ascii_case(part.as_bytes()))
}

pub(super) fn only(text: &[u8], allowed: &str) -> bool {
    text.iter().all(|byte| allowed.as_bytes().contains(byte))
}

pub(super) fn tally(text: &[u8], wanted: &str) -> usize {
    text.iter().filter(|byte| wanted.as_bytes().contains(byte)).count()
}

/// One byte for each character that matters. Line ends become `\n`, and quotes `"`.
pub(super) fn ascii(text: &str) -> Vec<u8> {
    let mut out = Vec::with_capacity(text.len());
    let mut chars = text.chars().peekable();
    while let Some(char) = chars.next() {
        let byte = match char {
            '\r' if chars.peek() == Some(&'\n') => continue,
            '\r' | '\x0b' | '\x0c' | '\u{85}' | '\u{2028}' | '\u{2029}' => b'\n',
            '\x1b' => {
                // A terminal's colour code.
                chars.next_if_eq(&'[');
                while chars.next_if(|&next| next.is_ascii_digit() || next == ';').is_some() {}
                chars.next_if(char::is_ascii_alphabetic);
                continue;
            }
            '\\' if chars.next_if_eq(&'n').is_some() => ROW_END,
            '-' | '=' if chars.next_if_eq(&'>').is_some() => b':',
            '<' if chars.next_if_eq(&'-').is_some() => b':',
            '→' | '←' => b':',
            '…' => {
                out.extend(b"..");
                b'.'
            }
            '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{fe0e}' | '\u{fe0f}' | '\x1a' => continue,
            '\\' | '<' | '>' | '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => b' ',
            '\'' | '`' | '‘'..='‟' | '«' | '»' | '′' | '″' => b'"',
            '♛' | '♕' | '👑' | '👸' => b'Q',
            '·' | '•' | '∙' | '⋅' | '・' | '□' | '▢' | '☐' | '◻' | '▫' | '░' | '⬜' => {
                b'.'
            }
            '■' | '◼' | '▪' | '█' | '▓' | '▒' | '⬛' => b'%',
            '×' | '✕'..='✘' | '❌' => b'x',
            '○' | '◯' => b'o',
            '●' | '★' => b'@',
            '‐'..='―' | '−' | '─' | '━' | '═' => b'-',
            '│' | '┃' | '║' | '¦' => b'|',
            '┌'..='╿' => b'+',
            '！'..='～' => (char as u32 - 0xfee0) as u8,
            '\0'..='\x7f' => char as u8,
            _ => FOREIGN,
        };
        out.push(byte);
    }
    out
}

/// Blanks `//`, `/* */` and trailing `#` comments. Returns whether there were any.
pub(super) fn drop_comments(text: &mut [u8]) -> bool {
    let last_close = text.windows(2).rposition(|pair| pair == b"*/").unwrap_or(0);
    let (mut at, mut found) = (0, false);
    // The line's last character so far, spaces and commas aside.
    let (mut before, mut quoted) = (b'\n', false);
    while at < text.len() {
        let rest = &text[at..];
        let to_line_end = || rest.iter().position(|&byte| byte == b'\n').unwrap_or(rest.len());
        let length = match rest {
            [b'/', b'/', ..] => to_line_end(),
            [b'/', b'*', inside @ ..] if at + 2 <= last_close => {
                inside.windows(2).position(|pair| pair == b"*/").map_or(0, |end| end + 4)
            }
            [b'#', ..] if !quoted && b"])}\"".contains(&before) => to_line_end(),
            [b'#', b' ', after @ ..] if before != b'\n' && starts_with_word(after) => to_line_end(),
            _ => 0,
        };
        match rest[0] {
            _ if length > 0 => found = true,
            b' ' | b'\t' | b',' | b';' => {}
            byte => (before, quoted) = (byte, byte != b'\n' && quoted != (byte == b'"')),
        }
        text[at..at + length].iter_mut().filter(|byte| **byte != b'\n').for_each(|b| *b = b' ');
        at += length.max(1);
    }
    found
}

fn starts_with_word(text: &[u8]) -> bool {
    let length = text.iter().take(12).take_while(|&&byte| !is_boundary(byte)).count();
    length > 1 && classify(&text[..length]) == Kind::Word
}

fn replace(text: &mut [u8], from: &str, to: u8) {
    text.iter_mut().filter(|byte| from.as_bytes().contains(byte)).for_each(|byte| *byte = to);
}

/// Rewrites the ways of drawing a line that would mislead the scanner.
pub(super) fn simplify(line: &mut [u8]) {
    let bars = tally(line, "|");
    let ruled = ["--", "==", "~~", "+-+"].iter().any(|part| has(line, part));
    if ruled && only(line, "+-=~|: \t") && (bars > 2 || tally(line, "+=~:") > 0) {
        return line.fill(b' ');
    }
    if bars > 2 && has(line, "___") {
        replace(line, "_", b' ');
    }
    box_cells(line);
    drop_unknowns(line);
    let mut quoted = false;
    for at in 0..line.len() {
        let (before, rest) = line.split_at_mut(at);
        let up_to = |end: u8, most: usize| rest.iter().take(most).skip(1).position(|&b| b == end);
        match rest[0] {
            // Markdown's `**Label:**`.
            b':' if rest.starts_with(b":**") && has(&before[..at.min(4)], "**") => {
                rest[1..3].fill(b' ');
            }
            // Spaces for empty squares, as in " Q  ".
            b'"' => {
                quoted = !quoted;
                let inside = up_to(b'"', 35).map_or(0, |length| length + 1);
                if quoted && inside > 0 && only(&rest[1..inside], " Qq") {
                    replace(&mut rest[..inside], " ", b'.');
                }
            }
            // A size in a declaration, as in `new int[4, 4]`.
            b'[' if before.last().is_some_and(u8::is_ascii_alphabetic) => {
                if let Some(length) = up_to(b']', 8).filter(|&l| tally(&rest[..l + 1], ", ") < 3) {
                    rest[..length + 2].fill(b' ');
                }
            }
            b'S' | b's' if has(&rest[..rest.len().min(5)], "some(") => {
                if let Some(length) = up_to(b')', 8) {
                    rest[..5].fill(b' ');
                    rest[length + 1] = b' ';
                }
            }
            _ => {}
        }
    }
}

/// Leaves only the values of `x1=2, x2=4, x3=1, x4=3`, if the unknowns come in order.
fn drop_unknowns(line: &mut [u8]) {
    let mut names = Vec::new();
    let mut next = None;
    for (at, _) in line.iter().enumerate().filter(|(_, byte)| byte.eq_ignore_ascii_case(&b'x')) {
        let rest = &line[at + 1..];
        let rest = rest.strip_prefix(b"_").unwrap_or(rest);
        let (digits, rest) = rest.split_at(rest.iter().take_while(|b| b.is_ascii_digit()).count());
        if let ([_, ..], [b'=', after @ ..]) = (digits, rest.trim_ascii_start()) {
            let index = usize::from(value(digits));
            if index != next.unwrap_or(index.min(1)) {
                return;
            }
            next = Some(index + 1);
            names.push(at..line.len() - after.len());
        }
    }
    if names.len() > 2 {
        names.into_iter().for_each(|name| line[name].fill(b' '));
    }
}

/// Turns `[ ][Q][ ][ ]` into a row with bars.
fn box_cells(line: &mut [u8]) {
    let boxes = line.windows(3).filter(|w| w[0] == b'[' && w[2] == b']').count();
    if boxes < 3 || tally(line, "[") != boxes || has(line, ",") {
        return;
    }
    let last = line.iter().rposition(|&byte| byte == b']').unwrap_or(0);
    line[last] = b'|';
    replace(line, "[", b'|');
    replace(line, "]", b' ');
}
