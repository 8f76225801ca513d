//! Literals, and the constant expressions that Java works out while it compiles.
//!
//! The language depends on their values: for `case` labels, for `while (true)`, for
//! `char c = 'a' + 1`, and for which strings are the same object.

use crate::refusal::{Checked, invalid, unsupported};
use crate::syntax::Node;
use crate::table::Primitive;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Constant {
    /// A value of any integral type, `char` included.
    Whole(i64),
    /// A finite `double`, as in `(int) 1e9`. A `float` is never a constant here.
    Real(f64),
    Truth(bool),
    Text(Vec<u16>),
}

/// Cuts a number down to the bits of an integral type.
pub fn wrapped(number: i64, primitive: Primitive) -> i64 {
    match primitive {
        Primitive::Byte => (number as i8).into(),
        Primitive::Short => (number as i16).into(),
        Primitive::Char => (number as u16).into(),
        Primitive::Int => (number as i32).into(),
        _ => number,
    }
}

/// Applies an operator to two constants. Whole numbers have been promoted to `primitive`.
pub fn fold(operator: &str, a: &Constant, b: &Constant, primitive: Primitive) -> Option<Constant> {
    use Constant::{Real, Truth, Whole};
    let bits = if primitive == Primitive::Long { 64 } else { 32 };
    let whole = |number| Some(Whole(wrapped(number, primitive)));
    match (operator, a, b) {
        ("==", ..) => Some(Truth(a == b)),
        ("!=", ..) | ("^", Truth(_), _) => Some(Truth(a != b)),
        ("&" | "&&", Truth(a), Truth(b)) => Some(Truth(*a && *b)),
        ("|" | "||", Truth(a), Truth(b)) => Some(Truth(*a || *b)),
        ("+" | "-" | "*", Real(a), Real(b)) => {
            let result = match operator {
                "+" => a + b,
                "-" => a - b,
                _ => a * b,
            };
            result.is_finite().then_some(Real(result))
        }
        ("<", Real(a), Real(b)) | (">", Real(b), Real(a)) => Some(Truth(a < b)),
        (_, &Whole(a), &Whole(b)) => match operator {
            "+" => whole(a.wrapping_add(b)),
            "-" => whole(a.wrapping_sub(b)),
            "*" => whole(a.wrapping_mul(b)),
            "/" if b != 0 => whole(a.wrapping_div(b)),
            "%" if b != 0 => whole(a.wrapping_rem(b)),
            "&" => whole(a & b),
            "|" => whole(a | b),
            "^" => whole(a ^ b),
            "<<" => whole(a << (b & (bits - 1))),
            ">>" => whole(a >> (b & (bits - 1))),
            ">>>" => whole(((a as u64 & (u64::MAX >> (64 - bits))) >> (b & (bits - 1))) as i64),
            "<" => Some(Truth(a < b)),
            "<=" => Some(Truth(a <= b)),
            ">" => Some(Truth(a > b)),
            ">=" => Some(Truth(a >= b)),
            _ => None,
        },
        _ => None,
    }
}

/// Reads an integer literal. Only after a minus sign may it be one more than the largest value.
pub fn whole_literal(node: &Node, is_negated: bool) -> Checked<(i64, Primitive)> {
    let text = node.text.replace('_', "").to_ascii_lowercase();
    let (primitive, bits) =
        if text.ends_with('l') { (Primitive::Long, 64) } else { (Primitive::Int, 32) };
    let (digits, radix) = match text.trim_end_matches('l') {
        text if text.starts_with("0x") => (&text[2..], 16),
        text if text.starts_with("0b") => (&text[2..], 2),
        text if text.starts_with('0') => (text, 8),
        text => (text, 10),
    };
    let limit = if radix == 10 { (1 << (bits - 1)) + u128::from(is_negated) } else { 1 << bits };
    match u128::from_str_radix(digits, radix) {
        Ok(number) if number < limit => Ok((wrapped(number as i64, primitive), primitive)),
        _ => invalid(node.line, "integer number too large"),
    }
}

/// Reads a floating-point literal.
pub fn floating_literal(node: &Node) -> Checked<(f64, Primitive)> {
    let text = node.text.replace('_', "").to_ascii_lowercase();
    // JavaScript has no float literal, and a float that is read as a double first is rounded twice.
    let (number, primitive) = match text.strip_suffix('f') {
        Some(digits) => (digits.parse::<f32>().map(f64::from), Primitive::Float),
        None => (text.trim_end_matches('d').parse(), Primitive::Double),
    };
    match number {
        Ok(number) if number.is_finite() => Ok((number, primitive)),
        Ok(_) => invalid(node.line, "floating-point number too large"),
        Err(_) => unsupported(node.line, &node.text),
    }
}

/// Reads a string, a text block or a character.
pub fn text_literal(node: &Node) -> Checked<Vec<u16>> {
    let inner = match node.text.strip_prefix("\"\"\"").and_then(|it| it.strip_suffix("\"\"\"")) {
        Some(block) => unindented(block),
        None if node.last_line > node.line => return invalid(node.line, "unclosed string literal"),
        None => node.text[1..node.text.len() - 1].into(),
    };
    unescaped(&inner).map_or_else(|| invalid(node.line, "illegal escape character"), Ok)
}

fn unindented(block: &str) -> String {
    let lines = Vec::from_iter(block.split('\n').skip(1));
    let is_counted = |&(at, line): &(usize, &&str)| at + 1 == lines.len() || line.trim() != "";
    let indent_of = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
    let indent = lines.iter().enumerate().filter(is_counted).map(|it| indent_of(it.1)).min();
    let stripped = lines.iter().map(|it| it.get(indent.unwrap_or(0)..).unwrap_or("").trim_end());
    Vec::from_iter(stripped).join("\n")
}

fn unescaped(text: &str) -> Option<Vec<u16>> {
    let (mut units, mut letters) = (Vec::new(), text.chars().peekable());
    while let Some(letter) = letters.next() {
        if letter != '\\' {
            units.extend_from_slice(letter.encode_utf16(&mut [0; 2]));
            continue;
        }
        units.push(match letters.next()? {
            '\n' => continue,
            'u' => u16::from_str_radix(&String::from_iter(letters.by_ref().take(4)), 16).ok()?,
            first @ '0'..='7' => {
                let more = if first < '4' { 2 } else { 1 };
                let rest = std::iter::from_fn(|| letters.next_if(|it| it.is_digit(8))).take(more);
                rest.fold(first as u16 - 48, |code, digit| code * 8 + digit as u16 - 48)
            }
            named => b"\n\t\r\x08\x0c \"'\\"["ntrbfs\"'\\".find(named)?].into(),
        });
    }
    Some(units)
}
