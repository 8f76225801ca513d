//! Writes pieces of JavaScript, and keeps track of the line of Java that each comes from.

use std::fmt::Write;

const MARK: char = '\u{1}';

/// A mark which says that the code after it comes from `line`. It may stand wherever a line break
/// may.
pub fn from_line(line: u32) -> String {
    format!("{MARK}{line}{MARK}")
}

/// Turns the marks into line breaks. Returns the script, and the source line of each of its lines.
pub fn with_line_breaks(marked: &str) -> (String, Vec<u32>) {
    let (mut script, mut lines) = (String::new(), vec![0]);
    let mut pieces = marked.split(MARK);
    while let Some(code) = pieces.next() {
        script.push_str(code);
        let line = pieces.next().and_then(|it| it.parse().ok());
        if let Some(line) = line.filter(|it| lines.last() != Some(it)) {
            script.push('\n');
            lines.push(line);
        }
    }
    (script, lines)
}

/// A JavaScript string literal, in ASCII.
pub fn quoted(units: impl IntoIterator<Item = u16>) -> String {
    let mut literal = String::from('"');
    for unit in units {
        match u8::try_from(unit) {
            Ok(byte @ b' '..=b'~') if !b"\"\\".contains(&byte) => literal.push(byte.into()),
            _ => _ = write!(literal, "\\u{unit:04x}"),
        }
    }
    literal + "\""
}

pub fn quoted_text(text: &str) -> String {
    quoted(text.encode_utf16())
}

pub fn joined(parts: impl IntoIterator<Item = String>) -> String {
    Vec::from_iter(parts).join(",")
}
