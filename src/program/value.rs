//! A value as a runner or a student writes it: JSON, or a Python literal.

use std::fmt::{self, Write};

/// Deeper nesting is refused, so that no text can overflow the stack.
const MAX_DEPTH: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Value {
    Int(i64),
    Text(String),
    /// Anything else that has no parts, as it is written: `True`, `null`, `1.5` or `<Node 3>`.
    Word(String),
    /// A list, a tuple, a set or a map, with its opening bracket.
    Items(char, Vec<Value>),
    /// A key and its value, in a map.
    Entry(Box<[Value; 2]>),
    /// A collection that is too long to record whole: its length and its last items. It is written
    /// as `#250[7, 8]`.
    Long(usize, Vec<Value>),
}

impl Value {
    /// Reads a text that is exactly one value.
    pub fn parse(text: &str) -> Option<Self> {
        let mut rest = text;
        read_value(&mut rest, 0).filter(|_| rest.trim().is_empty())
    }

    pub fn int(&self) -> Option<i64> {
        if let Self::Int(number) = self { Some(*number) } else { None }
    }

    pub fn items(&self) -> Option<&[Value]> {
        if let Self::Items(_, items) = self { Some(items) } else { None }
    }

    /// The items of a list or tuple, or the characters of a text.
    pub fn sequence(&self) -> Option<Vec<Value>> {
        match self {
            Self::Items('[' | '(', items) => Some(items.clone()),
            Self::Text(text) => Some(text.chars().map(|it| Self::Text(it.into())).collect()),
            _ => None,
        }
    }

    /// The rows of a rectangular list of lists or of texts.
    pub fn grid(&self) -> Option<Vec<Vec<Value>>> {
        let Self::Items('[', rows) = self else { return None };
        let is_row = |row: &&Value| matches!(row, Self::Items('[', _) | Self::Text(_));
        let rows = rows.iter().map(|row| Some(row).filter(is_row)?.sequence());
        let rows: Vec<_> = rows.collect::<Option<_>>()?;
        let width = rows.first()?.len();
        (width > 1 && rows.iter().all(|row| row.len() == width)).then_some(rows)
    }

    /// The number of items in a collection.
    pub fn length(&self) -> Option<usize> {
        match self {
            Self::Items(_, items) => Some(items.len()),
            Self::Long(length, _) => Some(*length),
            _ => None,
        }
    }

    pub fn last(&self) -> Option<&Value> {
        match self {
            Self::Items(_, items) | Self::Long(_, items) => items.last(),
            _ => None,
        }
    }

    /// The value of `key` in a map.
    pub fn at_key(&self, key: &Value) -> Option<&Value> {
        self.items()?.iter().find_map(|item| match item {
            Self::Entry(entry) if entry[0] == *key => Some(&entry[1]),
            _ => None,
        })
    }

    pub fn get(&self, key: &str) -> Option<&Value> {
        self.at_key(&Self::Text(key.into()))
    }

    pub fn is_word(&self, word: &str) -> bool {
        matches!(self, Self::Word(own) if own.eq_ignore_ascii_case(word))
    }

    /// The value as it stands in a cell or on a node: a text has no quotes there.
    pub fn bare(&self) -> String {
        match self {
            Self::Text(text) => text.clone(),
            Self::Items('(', items) => {
                format!("({})", Vec::from_iter(items.iter().map(Self::bare)).join(", "))
            }
            _ => self.to_string(),
        }
    }

    /// The same value in JSON's terms, so that `Display` writes JSON. A word that is not a number,
    /// a truth value or a null becomes a text.
    pub fn plain(&self) -> Self {
        let is_number = |word: &str| {
            let (whole, part) = word.split_once('.').unwrap_or((word, "0"));
            let is_digits = |it: &str| !it.is_empty() && it.bytes().all(|it| it.is_ascii_digit());
            is_digits(whole.strip_prefix('-').unwrap_or(whole)) && is_digits(part)
        };
        match self {
            Self::Word(word) => match word.strip_suffix(".0").map(str::parse) {
                Some(Ok(number)) => Self::Int(number),
                _ if self.is_word("none") || self.is_word("null") => Self::Word("null".into()),
                _ if self.is_word("true") || self.is_word("false") || is_number(word) => {
                    Self::Word(word.to_ascii_lowercase())
                }
                _ => Self::Text(word.clone()),
            },
            Self::Items(bracket, items) => {
                let is_map = *bracket == '{' && items.iter().all(|it| matches!(it, Self::Entry(_)));
                Self::Items(if is_map { '{' } else { '[' }, items.iter().map(Self::plain).collect())
            }
            Self::Entry(entry) => {
                Self::Entry(Box::new([Self::Text(entry[0].bare()), entry[1].plain()]))
            }
            other => other.clone(),
        }
    }
}

fn closing(bracket: char) -> char {
    match bracket {
        '[' => ']',
        '(' => ')',
        _ => '}',
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let joined = |items: &[Value]| Vec::from_iter(items.iter().map(Self::to_string)).join(", ");
        match self {
            Self::Int(number) => write!(f, "{number}"),
            Self::Word(word) => f.write_str(word),
            Self::Items(open, items) => write!(f, "{open}{}{}", joined(items), closing(*open)),
            Self::Entry(entry) => write!(f, "{}: {}", entry[0], entry[1]),
            Self::Long(_, last) => write!(f, "[… {}]", joined(last)),
            Self::Text(text) => {
                f.write_char('"')?;
                text.chars().try_for_each(|letter| match letter {
                    '"' | '\\' => write!(f, "\\{letter}"),
                    '\n' => f.write_str("\\n"),
                    _ if letter < ' ' => write!(f, "\\u{:04x}", u32::from(letter)),
                    _ => f.write_char(letter),
                })?;
                f.write_char('"')
            }
        }
    }
}

/// Removes `sign` from the start of `rest`, if it comes next.
pub fn take(rest: &mut &str, sign: char) -> bool {
    rest.trim_start().strip_prefix(sign).map(|after| *rest = after).is_some()
}

/// Reads the value at the start of `rest`, and removes it from there.
pub fn read_value(rest: &mut &str, depth: usize) -> Option<Value> {
    *rest = rest.trim_start();
    let first = rest.chars().next().filter(|_| depth < MAX_DEPTH)?;
    if matches!(first, '[' | '(' | '{' | '"' | '\'') {
        *rest = &rest[1..];
        return if matches!(first, '"' | '\'') {
            read_text(rest, first)
        } else {
            read_items(rest, first, depth)
        };
    }
    let end = match first {
        '<' => rest.find('>')? + 1,
        _ => rest
            .find(|it: char| it.is_whitespace() || "[](){},:\"'".contains(it))
            .unwrap_or(rest.len()),
    };
    let word = rest.get(..end).filter(|word| !word.is_empty())?;
    *rest = &rest[end..];
    match (word, word.strip_prefix('#').map(str::parse)) {
        (_, Some(Ok(length))) if take(rest, '[') => {
            Some(Value::Long(length, read_items(rest, '[', depth)?.items()?.to_vec()))
        }
        // Python writes an empty set as `set()`, and a deque as `deque([1, 2])`.
        ("set" | "frozenset" | "deque", _) if take(rest, '(') => {
            let inner = read_items(rest, '(', depth)?;
            Some(inner.last().cloned().unwrap_or(Value::Items('{', Vec::new())))
        }
        _ => Some(word.parse().map_or_else(|_| Value::Word(word.into()), Value::Int)),
    }
}

fn read_items(rest: &mut &str, bracket: char, depth: usize) -> Option<Value> {
    let mut items = Vec::new();
    while !take(rest, closing(bracket)) {
        let item = read_value(rest, depth + 1)?;
        items.push(if bracket == '{' && take(rest, ':') {
            Value::Entry(Box::new([item, read_value(rest, depth + 1)?]))
        } else {
            item
        });
        take(rest, ',');
    }
    Some(Value::Items(bracket, items))
}

fn read_text(rest: &mut &str, quote: char) -> Option<Value> {
    let (mut text, mut letters) = (String::new(), rest.chars());
    let code = |letters: &mut std::str::Chars, digits| {
        u32::from_str_radix(&String::from_iter(letters.take(digits)), 16).ok()
    };
    loop {
        text.push(match letters.next()? {
            letter if letter == quote => break,
            '\\' => match letters.next()? {
                'n' => '\n',
                't' => '\t',
                'r' => '\r',
                'b' => '\x08',
                'f' => '\x0c',
                'x' => char::from_u32(code(&mut letters, 2)?)?,
                'U' => char::from_u32(code(&mut letters, 8)?)?,
                'u' => char::from_u32(code(&mut letters, 4)?).unwrap_or('\u{fffd}'),
                other => other,
            },
            letter => letter,
        });
    }
    *rest = letters.as_str();
    Some(Value::Text(text))
}
