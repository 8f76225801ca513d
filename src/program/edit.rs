//! Describes how one value became another.

use super::value::Value;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    /// An item, or a piece of a text, was added.
    Added(Value),
    Removed(Value),
    /// One cell has a new value. The first part holds its indices, or its key.
    Set(Vec<Value>, Value),
    /// Anything else.
    Replaced,
}

/// Returns what `longer` has beyond `shorter`, if that is one item or one piece of text.
fn gained(shorter: &Value, longer: &Value) -> Option<Value> {
    match (shorter, longer) {
        (Value::Text(old), Value::Text(new)) => {
            new.strip_prefix(&**old).or(new.strip_suffix(&**old)).map(|it| Value::Text(it.into()))
        }
        _ if shorter.length()? + 1 != longer.length()? => None,
        (Value::Items('{', old), Value::Items(_, new)) => {
            new.iter().find(|item| !old.contains(item)).cloned()
        }
        (Value::Items(_, old), Value::Items(_, new)) => {
            let at = old.iter().zip(new).take_while(|(a, b)| a == b).count();
            // If other items differ too, the list holds a live list that has changed meanwhile.
            Some(new[if old[at..] == new[at + 1..] { at } else { old.len() }].clone())
        }
        _ => longer.last().cloned(),
    }
}

/// Returns the indices and the new value of the only cell that differs.
fn only_difference(old: &Value, new: &Value) -> Option<(Vec<Value>, Value)> {
    let parts = |value: &Value| value.sequence().or(value.items().map(Vec::from));
    let (old, new) = (parts(old)?, parts(new)?);
    let mut differing = (0..old.len()).filter(|&at| Some(&old[at]) != new.get(at));
    let at = differing.next().filter(|_| old.len() == new.len() && differing.next().is_none())?;
    let (index, old, new) = match (&old[at], &new[at]) {
        (Value::Entry(old), Value::Entry(new)) => (new[0].clone(), &old[1], &new[1]),
        (old, new) => (Value::Int(at as i64), old, new),
    };
    let is_row = old.sequence().is_some_and(|row| row.len() > 1);
    let inner = if is_row { only_difference(old, new) } else { None };
    let (mut indices, value) = inner.unwrap_or((Vec::new(), new.clone()));
    indices.insert(0, index);
    Some((indices, value))
}

impl Edit {
    pub fn between(old: &Value, new: &Value) -> Self {
        let added = gained(old, new).map(|item| match item {
            Value::Entry(entry) => Self::Set(vec![entry[0].clone()], entry[1].clone()),
            item => Self::Added(item),
        });
        added
            .or_else(|| gained(new, old).map(Self::Removed))
            .or_else(|| only_difference(old, new).map(|(at, value)| Self::Set(at, value)))
            .unwrap_or(Self::Replaced)
    }
}
