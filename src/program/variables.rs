//! Every change of a program's variables, kept so that their values at any moment can be looked up.
//!
//! A variable is a name, and its value is what the running call sees under that name. So a
//! parameter changes when a call starts, and changes back when that call returns.

use super::value::Value;
use rustc_hash::FxHashMap;

/// A point in a run: the number of changes that have happened by then.
pub type Moment = u32;

/// Where a text starts in `Texts`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TextId(u32);

/// Many short texts in one allocation. The default `TextId` is the empty text.
pub struct Texts(String);

impl Default for Texts {
    fn default() -> Self {
        Self("\n".into())
    }
}

impl Texts {
    pub fn add(&mut self, line: &str) -> TextId {
        if line.is_empty() {
            return TextId::default();
        }
        let id = TextId(self.0.len() as u32);
        self.0.push_str(line);
        self.0.push('\n');
        id
    }

    pub fn get(&self, TextId(start): TextId) -> &str {
        self.0[start as usize..].split('\n').next().unwrap_or_default()
    }

    pub fn value(&self, id: TextId) -> Option<Value> {
        Value::parse(self.get(id))
    }
}

#[derive(Clone, Copy)]
pub struct Change {
    pub variable: usize,
    /// The line that made it. It is 0 if the value changed only because another call is running.
    pub line: u16,
    /// The new value, which is empty if the name has gone out of scope.
    text: TextId,
}

#[derive(Default)]
pub struct Variables {
    pub names: Vec<String>,
    pub changes: Vec<Change>,
    /// For each variable, the moment just before each of its changes.
    pub histories: Vec<Vec<Moment>>,
    numbers: FxHashMap<String, usize>,
    texts: Texts,
}

impl Variables {
    pub fn now(&self) -> Moment {
        self.changes.len() as Moment
    }

    pub fn find(&self, name: &str) -> Option<usize> {
        self.numbers.get(name).copied()
    }

    pub fn all(&self) -> std::ops::Range<usize> {
        0..self.names.len()
    }

    pub fn set(&mut self, name: &str, text: &str, line: u16) -> usize {
        let variable = self.find(name).unwrap_or_else(|| {
            self.numbers.insert(name.into(), self.names.len());
            self.names.push(name.into());
            self.histories.push(Vec::new());
            self.names.len() - 1
        });
        self.histories[variable].push(self.changes.len() as Moment);
        self.changes.push(Change { variable, line, text: self.texts.add(text) });
        variable
    }

    /// The value as the runner wrote it. It is empty if the name is not in scope at that moment.
    pub fn text(&self, variable: usize, moment: Moment) -> &str {
        let history = &self.histories[variable];
        let latest = history[..history.partition_point(|&it| it < moment)].last();
        latest.map_or("", |&it| self.texts.get(self.changes[it as usize].text))
    }

    pub fn value(&self, variable: usize, moment: Moment) -> Option<Value> {
        Value::parse(self.text(variable, moment))
    }

    /// The length of a collection. That of a long one is read without parsing its items.
    pub fn length(&self, variable: usize, moment: Moment) -> Option<usize> {
        let text = self.text(variable, moment);
        let long = text.strip_prefix('#').and_then(|rest| rest.split('[').next()?.parse().ok());
        long.or_else(|| Value::parse(text)?.length())
    }

    /// The values at two moments, if the variable has both and they differ.
    pub fn changed(&self, variable: usize, from: Moment, to: Moment) -> Option<(Value, Value)> {
        let (old, new) = (self.text(variable, from), self.text(variable, to));
        (old != new).then(|| Value::parse(old).zip(Value::parse(new))).flatten()
    }
}
