//! Finds where a program records an answer.
//!
//! No program says so, and the same statement may record an answer in one program and make a choice
//! in another. What tells them apart is where it runs: a choice is followed by a call, and an answer
//! is recorded where the search ends.

use super::record::Record;
use super::value::Value;
use super::variables::{Moment, TextId};
use rustc_hash::{FxHashMap, FxHashSet};

/// Only this many changes of a variable are read in order to tell what it holds.
const SAMPLE: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EffectKind {
    /// The change that is made at this moment.
    Change(Moment),
    /// This range of bytes of the output.
    Print(u32, u32),
    Yield(TextId),
    ReturnTrue,
    ReturnOne,
    /// The call returns a list of one list or text, as a search that collects its answers does.
    ReturnSingle,
    /// A line that records an answer has run, after the recording of variables has stopped.
    Unseen,
}

impl EffectKind {
    /// Returns the effect of returning `text`, if that value could stand for an answer.
    pub fn of_returned(text: &str) -> Option<Self> {
        let is_single = || {
            let value = Value::parse(text).filter(|it| it.length() == Some(1))?;
            value.last()?.sequence()
        };
        match text {
            "True" | "true" => Some(Self::ReturnTrue),
            "1" => Some(Self::ReturnOne),
            _ if text.starts_with('[') && text.len() < 300 => {
                is_single().map(|_| Self::ReturnSingle)
            }
            _ => None,
        }
    }
}

/// Something that a statement did.
#[derive(Clone, Copy)]
pub struct Effect {
    pub kind: EffectKind,
    pub line: u16,
    /// The nodes of the call that ran the statement, and of the turn that it was in.
    pub frame: u32,
    pub turn: Option<u32>,
    /// Whether that turn, or else that call, had made a call already.
    pub follows_call: bool,
}

impl Effect {
    pub fn node(&self) -> usize {
        self.turn.unwrap_or(self.frame) as usize
    }

    /// Whether its turn, or else its call, makes a call before or after it.
    fn is_beside_call(&self, record: &Record) -> bool {
        let node = &record.nodes[self.node()];
        if self.turn.is_some() { node.function.is_some() } else { node.calls > 0 }
    }
}

/// The ways to record an answer, with the least telling first. Only the most telling one that a
/// program uses counts, because its other effects may be statistics or messages.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Way {
    ReturnValue,
    Counter,
    ReturnTrue,
    Print,
    Collection,
}

#[derive(Default)]
pub struct Answers {
    /// The variables that collect answers, count them or keep the best one.
    pub variables: Vec<usize>,
    /// The variables that statements change on the way to a call.
    pub chosen: Vec<usize>,
    /// The lines that print only where the search ends.
    pub print_lines: Vec<u16>,
    /// The lines that record an answer in a variable every time that they run.
    pub certain_lines: Vec<u16>,
    /// The lines that add one to a local total, in turns of the last level that make no call.
    counter_lines: Vec<u16>,
    has_loops: bool,
    /// For each effect of the record, whether it records an answer.
    pub is_answer: Vec<bool>,
}

/// Returns the values before and after a change.
fn values_of(record: &Record, effect: &Effect) -> Option<(Value, Value)> {
    let EffectKind::Change(moment) = effect.kind else { return None };
    let variable = record.variables.changes[moment as usize].variable;
    record.variables.changed(variable, moment, moment + 1)
}

/// Whether the call that makes a change shares the variable with its caller.
fn is_shared(record: &Record, variable: usize, effect: &Effect) -> bool {
    let node = &record.nodes[effect.frame as usize];
    let Some(function) = node.function else { return false };
    let is_parameter = record.outline.sites[usize::from(function)]
        .parameters
        .contains(&record.variables.names[variable]);
    let at_entry = record.variables.value(variable, record.steps[node.step as usize].moment);
    at_entry.is_some_and(|value| value.length().is_some() || !is_parameter)
}

/// Whether a collection only ever grows, by copies of another variable. A program for subsets
/// records in this way and then goes on searching.
fn collects_copies(record: &Record, variable: usize, effects: &[&Effect]) -> bool {
    let is_copy = |effect: &Effect, item: &Value| {
        let EffectKind::Change(moment) = effect.kind else { return false };
        let mut others = record.variables.all().filter(|&other| other != variable);
        others.any(|other| {
            let own = record.variables.value(other, moment).and_then(|it| it.sequence());
            // In C, only the start of an array is copied.
            own.zip(item.sequence()).is_some_and(|(own, copy)| own.starts_with(&copy))
        })
    };
    let (mut grown, mut copies, mut lengths) = (0, 0, FxHashSet::default());
    for effect in effects.iter().take(SAMPLE) {
        let Some((old, new)) = values_of(record, effect) else { return false };
        // A list that holds a live list also changes whenever that one does.
        if new.length() < old.length() || new.length().is_none() {
            return false;
        }
        if let Some(item) = new.last().filter(|_| new.length() > old.length()) {
            grown += 1;
            copies += usize::from(!effect.follows_call && is_copy(effect, item));
            lengths.extend(item.items().map(<[Value]>::len));
        }
    }
    // Items of several lengths are partial answers, and not the squares of a path.
    grown > 0
        && copies == grown
        && (lengths.len() > 1 || grown < effects.len() || {
            effects.iter().filter(|it| it.is_beside_call(record)).count() < effects.len()
        })
}

impl Answers {
    pub fn of(record: &Record) -> Self {
        let mut changes = vec![Vec::new(); record.variables.names.len()];
        let mut prints: FxHashMap<u16, Vec<&Effect>> = FxHashMap::default();
        let mut busy_turns = FxHashSet::default();
        for effect in &record.effects {
            match effect.kind {
                EffectKind::Change(at) => {
                    changes[record.variables.changes[at as usize].variable].push(effect)
                }
                EffectKind::Print(..) => prints.entry(effect.line).or_default().push(effect),
                _ => continue,
            }
            busy_turns.extend(effect.turn.filter(|_| !effect.is_beside_call(record)));
        }
        let turns = || record.nodes.iter().filter(|node| node.turn_of.is_some());
        let deepest = turns().map(|node| node.depth).max();
        // If most turns without a call print or count, they are reporting their rejections.
        let are_reported =
            busy_turns.len() * 2 > turns().filter(|it| it.function.is_none()).count();
        let is_at_ends = |effects: &[&Effect], may_be_report: bool| {
            effects.iter().all(|effect| {
                let is_early =
                    effect.turn.is_some() && Some(record.nodes[effect.node()].depth) != deepest;
                !(effect.is_beside_call(record) || may_be_report && are_reported && is_early)
            })
        };

        let mut found = Self { has_loops: deepest.is_some(), ..Self::default() };
        for (variable, effects) in changes.iter().enumerate() {
            // Such a total also gains what the calls return, and a loop's own counter changes on every level.
            let gains_returns = effects.iter().any(|it| it.follows_call);
            let (last, early): (Vec<&Effect>, Vec<_>) =
                effects.iter().filter(|it| it.turn.is_some() && !it.follows_call).partition(|it| {
                    Some(record.nodes[it.node()].depth) == deepest && !it.is_beside_call(record)
                });
            let adds_one = |it: &&&Effect| {
                values_of(record, it).is_some_and(|(old, new)| {
                    old.int().is_some_and(|it| new.int() == it.checked_add(1))
                })
            };
            if gains_returns && early.is_empty() {
                found.counter_lines.extend(last.first().filter(adds_one).map(|it| it.line));
            }
            let Some(first) = effects.first().filter(|it| is_shared(record, variable, it)) else {
                continue;
            };
            let is_collection =
                values_of(record, first).is_some_and(|(_, new)| new.length().is_some());
            if is_at_ends(effects, !is_collection) || collects_copies(record, variable, effects) {
                found.variables.push(variable);
            } else if is_collection
                && effects.iter().any(|it| !it.follows_call && it.is_beside_call(record))
            {
                found.chosen.push(variable);
            }
        }
        // In C, a second array holds the length of each answer. It changes wherever an answer is
        // recorded, while the loops make their choices in another variable.
        let changes_in_loop = |it: &usize| changes[*it].iter().any(|effect| effect.turn.is_some());
        if found.chosen.iter().any(changes_in_loop) {
            let answers = found.variables.iter().flat_map(|&it| &changes[it]);
            let recording = FxHashSet::from_iter(answers.map(|effect| effect.node()));
            let is_with_answer = |it: &&Effect| !it.follows_call && recording.contains(&it.node());
            found
                .chosen
                .retain(|it| changes_in_loop(it) || !changes[*it].iter().all(is_with_answer));
        }
        prints.retain(|_, effects| is_at_ends(effects, true));
        // If a base case prints, then what the turns without a call print is about their rejections.
        if are_reported && prints.values().any(|effects| effects[0].turn.is_none()) {
            prints.retain(|_, effects| effects[0].turn.is_none());
        }
        found.print_lines = prints.into_keys().collect();

        let mut answers_on: FxHashMap<u16, usize> = FxHashMap::default();
        let ways = Vec::from_iter(record.effects.iter().map(|it| found.way_of(record, it)));
        let best = ways.iter().flatten().max().copied();
        for (effect, way) in record.effects.iter().zip(ways) {
            let is_answer = effect.kind == EffectKind::Unseen || way.is_some() && way == best;
            found.is_answer.push(is_answer);
            if is_answer && matches!(effect.kind, EffectKind::Change(_)) {
                *answers_on.entry(effect.line).or_default() += 1;
            }
        }
        let is_certain = |line: &u16| record.line_runs.get(line) == answers_on.get(line);
        found.certain_lines = answers_on.keys().copied().filter(is_certain).collect();
        found
    }

    fn way_of(&self, record: &Record, effect: &Effect) -> Option<Way> {
        let frame = &record.nodes[effect.frame as usize];
        let is_leaf = frame.calls == 0 && (effect.turn.is_some() || !frame.has_children);
        match effect.kind {
            _ if effect.follows_call => None,
            EffectKind::Change(_) if self.counter_lines.contains(&effect.line) => {
                Some(Way::Counter)
            }
            EffectKind::Change(at) => {
                let variable = record.variables.changes[at as usize].variable;
                self.variables.contains(&variable).then_some(())?;
                match record.variables.length(variable, at + 1) {
                    None => Some(Way::Counter),
                    length if length > record.variables.length(variable, at) => {
                        Some(Way::Collection)
                    }
                    // Either a list holds a counter or the best answer, or it holds a live list.
                    _ => (!effect.is_beside_call(record) && effect.turn.is_none())
                        .then_some(Way::Counter),
                }
            }
            EffectKind::Print(..) => self.print_lines.contains(&effect.line).then_some(Way::Print),
            EffectKind::Yield(_) => (!effect.is_beside_call(record)).then_some(Way::Collection),
            EffectKind::ReturnTrue => (is_leaf
                || effect.turn.is_some() && !effect.is_beside_call(record))
            .then_some(Way::ReturnTrue),
            // Without a loop, 1 is more often the base of a factorial than a count of answers.
            EffectKind::ReturnOne => (is_leaf && self.has_loops).then_some(Way::ReturnValue),
            EffectKind::ReturnSingle => is_leaf.then_some(Way::ReturnValue),
            EffectKind::Unseen => None,
        }
    }
}
