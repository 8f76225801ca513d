//! Reads a method's arguments from the Input box.

use super::value::{Value, read_value, take};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Arguments {
    /// The arguments in the order of the parameters, as a JSON list.
    Read { json: String },
    /// The text cannot be read from `rest` on.
    Unreadable { rest: String },
}

/// Replaces the punctuation that a word processor or a Chinese keyboard produces, and leaves out
/// what LeetCode prints around an input.
fn tidy(text: &str) -> String {
    let plain = |sign| match sign {
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '【' => '[',
        '】' => ']',
        '−' => '-',
        '\u{feff}' | '\u{200b}' => ' ',
        '！'..='～' => char::from_u32(u32::from(sign) - 0xfee0).unwrap_or(sign),
        _ => sign,
    };
    let text = String::from_iter(text.chars().map(plain));
    let end = ["Output:", "输出:"].iter().find_map(|it| text.find(it)).unwrap_or(text.len());
    let start = text[..end].trim_start();
    ["Input:", "输入:"].iter().find_map(|it| start.strip_prefix(it)).unwrap_or(start).into()
}

/// Removes `name =` from the start of `rest`, and returns the name.
fn read_name<'a>(rest: &mut &'a str) -> Option<&'a str> {
    let (name, after) = rest.split_once('=')?;
    // Java puts a type before the name, as in `int[] nums`.
    let (written_type, name) = name.trim().rsplit_once(' ').unwrap_or(("", name.trim()));
    let is_type = written_type.is_empty()
        || written_type.starts_with(char::is_alphabetic) && !written_type.contains(',');
    let is_name = !name.is_empty() && name.chars().all(|it| it.is_alphanumeric() || it == '_');
    (is_type && is_name).then(|| *rest = after).map(|()| name)
}

/// Where `model` has a text, a number becomes a text too. People type `23` for the digits `"23"`.
fn shaped_like(value: Value, model: Option<&Value>) -> Value {
    match (value, model) {
        (Value::Int(number), Some(Value::Text(_))) => Value::Text(number.to_string()),
        (Value::Items(bracket, items), Some(model)) => {
            let shaped = items.into_iter().map(|item| shaped_like(item, model.last()));
            Value::Items(bracket, shaped.collect())
        }
        (value, _) => value,
    }
}

/// Reads `nums = [1,2], k = 2`, the same without names, or one value a line. Named values are put
/// in the order of `parameters` if those are their names. `model` is a JSON list of arguments of
/// the right types, or empty if the types are not known.
pub fn read_arguments(text: &str, parameters: &[String], model: &str) -> Arguments {
    let (text, mut found) = (tidy(text), Vec::new());
    let mut rest = text.trim().trim_end_matches(';');
    while !rest.trim().is_empty() {
        let from = rest.trim_start();
        let name = read_name(&mut rest);
        if let Some(creation) = rest.trim_start().strip_prefix("new ") {
            rest = &creation[creation.find('{').unwrap_or(0)..];
        }
        let Some(value) = read_value(&mut rest, 0) else {
            return Arguments::Unreadable { rest: from.chars().take(30).collect() };
        };
        found.push((parameters.iter().position(|it| Some(&**it) == name), value.plain()));
        _ = take(&mut rest, ',') || take(&mut rest, ';');
    }
    if found.iter().all(|(place, _)| place.is_some()) {
        found.sort();
    }
    let model = Value::parse(model);
    let model_of = |index| model.as_ref()?.items()?.get(index);
    // People leave the brackets off a list that is a method's only argument.
    if parameters.len() == 1
        && found.len() > 1
        && model_of(0).is_some_and(|it| it.items().is_some())
    {
        found = vec![(None, Value::Items('[', found.into_iter().map(|it| it.1).collect()))];
    }
    let values = found.into_iter().enumerate().map(|(at, (_, it))| shaped_like(it, model_of(at)));
    Arguments::Read { json: Value::Items('[', values.collect()).to_string() }
}
