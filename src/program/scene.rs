//! All the facts that the panels need about one step of a program.

use super::answers::EffectKind;
use super::edit::Edit;
use super::left_behind::Cell;
use super::pictures::VariablePicture;
use super::queens::OwnBoard;
use super::record::Node;
use super::steps::{Program, Step, StepKind};
use super::value::Value;
use crate::named::named;
use serde::Serialize;

named! {
    /// What a statement did.
    Verb {
        /// It added `value` to the variable.
        Add = "add",
        /// It added a copy of the variable `source`.
        Copy = "copy",
        /// It removed `value` from the variable.
        Remove = "remove",
        /// It gave the variable or one of its cells a new value.
        Set = "set",
        /// It printed `value`.
        Print = "print",
        /// It yielded `value`.
        Yield = "yield",
        /// It returned `value`.
        Return = "return",
    }
}

/// One thing that one line of the program did, in the program's own names.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Deed {
    pub line: u16,
    pub verb: Verb,
    /// A variable, or one of its cells, such as `board[1][2]`.
    pub target: String,
    pub value: String,
    pub source: String,
}

/// A call on the stack.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct CallFrame {
    /// The call with its arguments. It is empty for the code that starts the search several times.
    pub call: String,
    /// The same with `…` for the arguments that say least, for where there is little room.
    pub brief: String,
    /// The variable of its loop and that variable's value, such as `i = 2`.
    pub turn: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ProgramScene {
    pub step: usize,
    pub kind: StepKind,
    /// The running line, or 0.
    pub line: u16,
    /// The choice that the step is about. It is empty if it is not known.
    pub label: String,
    /// Whether that label is something that the program chooses, and not just the arguments of a call.
    pub is_choice: bool,
    /// The calls from the outermost to the running one. At a return, the last has just returned.
    pub frames: Vec<CallFrame>,
    /// What that call has returned, if anything.
    pub returned: String,
    /// Whether an exception has ended that call.
    pub is_raised: bool,
    /// Whether the turn is no true rejection, because a cache has answered its call.
    pub is_cached: bool,
    /// The source of the test that rejected the choice, and its outcome.
    pub test: Option<(String, bool)>,
    pub deed: Option<Deed>,
    /// The first change that this return leaves behind.
    pub left_behind: Option<Deed>,
    /// How many answers have been recorded so far.
    pub answers: usize,
    pub variables: Vec<VariablePicture>,
    pub board: Option<OwnBoard>,
}

fn with_indices(name: &str, indices: impl Iterator<Item = String>) -> String {
    indices.fold(name.into(), |target, index| format!("{target}[{index}]"))
}

impl Program {
    /// A call as the program would write it. A collection goes by the name of its parameter.
    pub fn call_text(&self, node: usize) -> String {
        let Some(own) = self.record.nodes.get(node) else { return String::new() };
        let Some(site) = own.function.map(|it| &self.record.outline.sites[usize::from(it)]) else {
            return String::new();
        };
        let arguments = self.record.texts.value(own.arguments);
        let values = arguments.as_ref().and_then(Value::items).unwrap_or_default();
        let write = |(value, name): (&Value, &String)| {
            if value.is_word("_") { name.clone() } else { value.to_string() }
        };
        format!(
            "{}({})",
            site.name,
            Vec::from_iter(values.iter().zip(&site.parameters).map(write)).join(", ")
        )
    }

    /// A call without its collections, and without the arguments that it shares with its caller or,
    /// if it is the first call, with its first callee.
    fn brief_call_text(&self, node: usize) -> String {
        let own = self.node(node);
        let Some(function) = own.function else { return String::new() };
        let arguments_of =
            |it: &Node| self.record.texts.value(it.arguments).and_then(|it| it.sequence());
        let children = std::iter::successors(Some(own.first_child), |&it| {
            Some(self.node(it as usize).next_sibling)
        });
        let mut near = [own.parent]
            .into_iter()
            .filter(|_| node != 0)
            .chain(children.take_while(|&it| it != 0))
            .map(|it| self.node(it as usize));
        let shared =
            near.find(|it| it.function == own.function).and_then(arguments_of).unwrap_or_default();
        let values = arguments_of(own).unwrap_or_default();
        let write = |(at, value): (usize, &Value)| {
            if value.is_word("_") || shared.get(at) == Some(value) {
                "…".into()
            } else {
                value.to_string()
            }
        };
        let mut parts = Vec::from_iter(values.iter().enumerate().map(write));
        parts.dedup_by(|a, b| a == "…" && b == "…");
        format!("{}({})", self.record.outline.sites[usize::from(function)].name, parts.join(", "))
    }

    /// The loop variable and its value in the turn that made a node.
    pub fn turn_text(&self, node: usize) -> String {
        let text = |own: &super::record::Node| {
            let name = &self.record.outline.sites[usize::from(own.turn_of?)].name;
            Some(format!("{name} = {}", self.record.texts.value(own.turn_value)?))
        };
        self.record.nodes.get(node).and_then(text).unwrap_or_default()
    }

    fn describe_change(&self, moment: u32) -> Option<Deed> {
        let variables = &self.record.variables;
        let change = variables.changes[moment as usize];
        let name = &variables.names[change.variable];
        let (old, new) = variables.changed(change.variable, moment, moment + 1)?;
        let is_original = |item: &Value, other| {
            let own = variables.value(other, moment);
            item.items().is_some() && own.is_some_and(|it| it.items() == item.items())
        };
        let (verb, target, value) = match Edit::between(&old, &new) {
            Edit::Added(item) => (Verb::Add, name.clone(), item),
            Edit::Removed(item) => (Verb::Remove, name.clone(), item),
            Edit::Set(at, value) => {
                (Verb::Set, with_indices(name, at.iter().map(Value::to_string)), value)
            }
            Edit::Replaced => (Verb::Set, name.clone(), new.clone()),
        };
        // The item is called a copy only if it is seen to stay as it is when the original changes.
        let stays = |&other: &usize| {
            let (history, steps) = (&variables.histories[other], &self.record.steps);
            let next = history.get(history.partition_point(|&it| it <= moment));
            let later =
                next.and_then(|&it| steps.get(steps.partition_point(|step| step.moment <= it)));
            later.is_some_and(|step| {
                let items = variables.value(change.variable, step.moment);
                let kept = items.as_ref().and_then(|it| it.items()?.get(old.length()?));
                kept == Some(&value)
                    && variables
                        .value(other, step.moment)
                        .is_none_or(|it| it.items() != value.items())
            })
        };
        let mut others = self.answers.chosen.iter().copied().filter(|&it| it != change.variable);
        let source = others
            .find(|&it| verb == Verb::Add && new.items().is_some() && is_original(&value, it))
            .filter(stays);
        Some(Deed {
            line: change.line,
            verb: if source.is_some() { Verb::Copy } else { verb },
            target,
            value: value.to_string(),
            source: source.map(|it| variables.names[it].clone()).unwrap_or_default(),
        })
    }

    fn deed_of_answer(&self, step: Step) -> Option<Deed> {
        let deed = |verb, value: &str| {
            let (target, source) = Default::default();
            Some(Deed { line: step.line, verb, target, value: value.into(), source })
        };
        let (record, effect) = (&self.record, self.record.effects[step.effect as usize]);
        match effect.kind {
            EffectKind::Change(moment) => self.describe_change(moment),
            EffectKind::Print(start, _) => {
                deed(Verb::Print, record.printed.get(start as usize..step.printed as usize)?.trim())
            }
            EffectKind::Yield(text) => deed(Verb::Yield, record.texts.get(text)),
            EffectKind::Unseen => None,
            _ => deed(Verb::Return, record.texts.get(self.node(effect.frame as usize).returned)),
        }
    }

    /// The change that makes or undoes the choice, among those since the step before.
    fn deed_of_choice(&self, step: Step, previous: Step) -> Option<Deed> {
        let changes = &self.record.variables.changes;
        let made = (previous.moment..step.moment).filter(|&it| changes[it as usize].line > 0);
        let made = Vec::from_iter(
            made.filter(|&it| self.answers.chosen.contains(&changes[it as usize].variable)),
        );
        let labelled =
            |it: &&u32| Some(changes[**it as usize].variable) == self.labels.rule.variable();
        self.describe_change(*made.iter().rfind(labelled).or(made.first())?)
    }

    fn describe_left(&self, line: u16, (variable, cell): &(usize, Cell), step: Step) -> Deed {
        let variables = &self.record.variables;
        let length = |moment| variables.length(*variable, moment);
        let is_added = length(self.node(step.node as usize).start) != length(step.moment);
        let indices = cell.at.iter().filter(|_| !is_added).map(usize::to_string);
        Deed {
            line,
            verb: if is_added || cell.at.is_empty() { Verb::Add } else { Verb::Set },
            target: with_indices(&variables.names[*variable], indices),
            value: cell.value.to_string(),
            source: String::new(),
        }
    }

    pub fn scene(&self, number: usize) -> ProgramScene {
        let number = number.min(self.record.steps.len() - 1);
        let (step, previous) = (self.step(number), self.step(number.saturating_sub(1)));
        let (node, own) = (step.node as usize, self.node(step.node as usize));
        let path = self.path_to(node);
        let frames = path
            .iter()
            .enumerate()
            .filter(|&(at, &it)| at == 0 || self.node(it).function.is_some());
        let frames = frames.map(|(at, &it)| CallFrame {
            call: self.call_text(it),
            brief: self.brief_call_text(it),
            turn: path.get(at + 1).map(|&child| self.turn_text(child)).unwrap_or_default(),
        });
        let deed = match step.kind {
            StepKind::Answer => self.deed_of_answer(step),
            StepKind::Call | StepKind::Return => self.deed_of_choice(step, previous),
            _ => None,
        };
        let is_return = step.kind == StepKind::Return;
        let left_now = if is_return { self.left_by(node) } else { Vec::new() };
        let has_variables = self.has_variables(node)
            && self
                .record
                .variables_until
                .is_none_or(|it| number <= self.node(it - 1).step as usize);
        let left = if has_variables { self.left_at(number) } else { Vec::new() };
        let test = own.test.filter(|_| step.kind == StepKind::Reject);
        ProgramScene {
            step: number,
            kind: step.kind,
            line: match &deed {
                Some(deed) if is_return => deed.line,
                // A call that runs off its end has no line of its own, so the caller's line is shown.
                _ if is_return && step.line == 0 => self.step(own.step as usize).line,
                _ => step.line,
            },
            label: self.label(node),
            is_choice: self.is_choice(node),
            frames: frames.collect(),
            returned: if is_return {
                self.record.texts.get(own.returned).into()
            } else {
                String::new()
            },
            is_raised: is_return && own.was_raised_from,
            is_cached: step.kind == StepKind::Reject && own.has_asked_cache,
            test: test.map(|(site, outcome)| {
                (self.record.outline.sites[usize::from(site)].name.clone(), outcome)
            }),
            deed,
            left_behind: left_now.first().map(|cell| self.describe_left(step.line, cell, step)),
            answers: self.answer_steps.partition_point(|&it| it as usize <= number),
            variables: if has_variables { self.pictures(number, &left) } else { Vec::new() },
            board: self
                .queens
                .as_ref()
                .filter(|queens| queens.has_board(self))
                .map(|queens| queens.board(self, number, has_variables, &left)),
        }
    }

    /// What the program has printed up to a step.
    pub fn printed_by(&self, step: usize) -> &str {
        self.record.printed.get(..self.step(step).printed as usize).unwrap_or_default()
    }
}
