//! Turns a finished record into the steps that the page plays.

use super::answers::{Answers, EffectKind};
use super::choice::Labels;
use super::queens::QueensReading;
use super::record::{Node, Record, Recorder};
use super::variables::Moment;
use crate::named::named;
use serde::Serialize;

named! {
    /// What happens at one step of a program.
    StepKind {
        /// Nothing has happened yet, but for the outermost call.
        Start = "start",
        /// A choice is made, with a recursive call.
        Call = "call",
        /// A turn of a loop ends without a call.
        Reject = "reject",
        /// An answer is recorded.
        Answer = "answer",
        /// A call returns, and its caller undoes the choice.
        Return = "return",
        /// The program crashes, or is stopped.
        Halt = "halt",
    }
}

#[derive(Clone, Copy)]
pub struct Step {
    pub kind: StepKind,
    pub line: u16,
    pub node: u32,
    /// The moment whose variables the step shows.
    pub moment: Moment,
    /// How many bytes have been printed by then.
    pub printed: u32,
    /// For an answer, the number of the effect that records it.
    pub effect: u32,
}

/// The facts about a run that hold at every step.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    /// The number of the last step.
    pub steps: usize,
    /// Whether the search was called at all.
    pub has_calls: bool,
    pub answers: usize,
    /// How many levels the tree has below its root.
    pub levels: u16,
    /// Whether the root stands for the code that starts the search several times.
    pub has_outer_root: bool,
    /// The last step that has variables, if later ones have none.
    pub variables_until: Option<u32>,
    /// The name of the grid that the search changes, if there is one.
    pub grid: Option<String>,
    /// The first step at which a return leaves a change behind.
    pub first_left_behind: Option<usize>,
}

/// A run that has ended, ready to be shown at any step.
pub struct Program {
    pub(super) record: Record,
    pub(super) answers: Answers,
    pub(super) root: usize,
    pub(super) labels: Labels,
    pub(super) queens: Option<QueensReading>,
    /// The step of each answer.
    pub answer_steps: Vec<u32>,
    /// The step of the last call. After it, a search that has found its answer keeps its changes.
    pub(super) last_call: u32,
    pub(super) is_cut: bool,
}

/// A record that has been read to its end, and whose answers are known.
///
/// The way from here to a program has stages, because the page must be able to paint between them
/// if the record is long.
pub struct ClosedRecord {
    record: Record,
    answers: Answers,
    halt: Option<Step>,
    is_cut: bool,
}

impl Recorder {
    /// `is_cut` says that the program ran on after the record ended, and `has_halted` that it
    /// crashed or was stopped.
    pub fn close(self, is_cut: bool, has_halted: bool) -> ClosedRecord {
        let (mut record, running) = self.into_record(!is_cut && !has_halted);
        let answers = Answers::of(&record);
        let halt = drop_unwinding(&mut record, running).filter(|_| has_halted && !is_cut);
        ClosedRecord { record, answers, halt, is_cut }
    }
}

impl ClosedRecord {
    /// The nodes of the program have no labels until [`Program::learn_labels`] is called.
    pub fn into_program(self) -> Program {
        let Self { mut record, answers, halt, is_cut } = self;
        keep_answers(&mut record, &answers);
        record.steps.extend(halt);
        let root = choose_root(&mut record);
        link_nodes(&mut record);
        let of_kind =
            |kind| (0..).zip(&record.steps).filter(move |(_, it)| it.kind == kind).map(|it| it.0);
        let (answer_steps, last_call) =
            (of_kind(StepKind::Answer).collect(), of_kind(StepKind::Call).last());
        let (labels, last_call) = (Labels::default(), last_call.unwrap_or(0));
        Program { record, answers, root, labels, queens: None, answer_steps, last_call, is_cut }
    }
}

/// Removes the returns by which a final exception leaves the search. Returns a step for the place
/// where the search was broken off, if it was.
fn drop_unwinding(record: &mut Record, running: usize) -> Option<Step> {
    let (moment, printed) = (record.variables.now(), record.printed.len() as u32);
    let mut halt =
        Step { kind: StepKind::Halt, line: 0, node: running as u32, moment, printed, effect: 0 };
    let nodes = &record.nodes;
    let is_unwinding =
        |it: &mut Step| it.kind == StepKind::Return && nodes[it.node as usize].was_raised_from;
    while let Some(Step { node, moment, .. }) = record.steps.pop_if(is_unwinding) {
        halt = Step { node, moment, ..halt };
    }
    (halt.node != 0).then_some(halt)
}

/// Keeps one step for each node that records an answer, and drops the other candidates.
fn keep_answers(record: &mut Record, answers: &Answers) {
    let mut steps = std::mem::take(&mut record.steps);
    let (mut kept, mut waiting) = (0, None);
    for at in 0..steps.len() {
        let step = steps[at];
        let node = record.nodes[step.node as usize];
        if step.kind == StepKind::Answer {
            let effect = record.effects[step.effect as usize];
            if !answers.is_answer[step.effect as usize] {
                continue;
            }
            if node.answer > 0 {
                // A board may be printed by several statements, which are then one answer.
                if let Some(earlier) = steps[..kept].last_mut().filter(|it| it.kind == step.kind) {
                    earlier.printed = step.printed;
                }
                continue;
            }
            record.nodes[step.node as usize].answer = 1;
            // A turn may record its choice before it makes its call. The node must exist by then.
            if effect.turn.is_some() && node.function.is_some() {
                waiting = Some(step);
                continue;
            }
        } else if step.kind == StepKind::Reject && node.answer > 0 {
            continue;
        }
        steps[kept] = step;
        kept += 1;
        if let Some(answer) = waiting.take_if(|it| it.node == step.node) {
            steps[kept] = Step { moment: step.moment, printed: step.printed, ..answer };
            kept += 1;
        }
    }
    steps.truncate(kept);
    record.steps = steps;
}

/// Makes step 0, and returns the root. That is the outermost call if there is only one.
fn choose_root(record: &mut Record) -> usize {
    let is_outermost = |step: &&Step| {
        matches!(step.kind, StepKind::Call | StepKind::Reject)
            && record.nodes[step.node as usize].parent == 0
    };
    let is_alone = record.steps.iter().filter(is_outermost).count() == 1;
    let first = record.steps.iter().find(|step| step.kind == StepKind::Call).copied();
    let (moment, printed) = first.map_or((0, 0), |step| (step.moment, step.printed));
    match record.steps.first_mut().filter(|step| is_alone && step.kind == StepKind::Call) {
        Some(step) => {
            step.kind = StepKind::Start;
            step.node as usize
        }
        None => {
            record.steps.insert(
                0,
                Step { kind: StepKind::Start, line: 0, node: 0, moment, printed, effect: 0 },
            );
            0
        }
    }
}

/// Gives each node its steps, its children and the totals of its subtree.
fn link_nodes(Record { nodes, steps, .. }: &mut Record) {
    for node in nodes.iter_mut() {
        (node.step, node.answer, node.calls) = (0, 0, 0);
    }
    for (number, step) in (0..).zip(steps.iter()) {
        let node = &mut nodes[step.node as usize];
        match step.kind {
            StepKind::Call | StepKind::Reject => node.step = number,
            StepKind::Return => node.end = number,
            StepKind::Answer if node.function.is_none() => {
                (node.step, node.answer) = (number, number)
            }
            StepKind::Answer => node.answer = number,
            StepKind::Start | StepKind::Halt => {}
        }
    }
    let earliest = |a: u32, b: u32| if a == 0 || b == 0 { a.max(b) } else { a.min(b) };
    for at in (1..nodes.len()).rev() {
        nodes[at].first_answer_below = earliest(nodes[at].first_answer_below, nodes[at].answer);
        let node = nodes[at];
        if node.step > 0 {
            let is_rejected = node.is_rejection();
            let parent = &mut nodes[node.parent as usize];
            parent.calls += node.calls + u32::from(!is_rejected);
            parent.rejected += node.rejected + u32::from(is_rejected);
            parent.first_answer_below =
                earliest(parent.first_answer_below, node.first_answer_below);
            nodes[at].next_sibling = std::mem::replace(&mut parent.first_child, at as u32);
        }
    }
}

impl Node {
    pub fn is_rejection(&self) -> bool {
        self.function.is_none() && self.answer == 0 && self.turn_of.is_some()
    }
}

impl Program {
    /// Works out what the program chooses at a node.
    pub fn learn_labels(&mut self) {
        self.labels = Labels::learn(self);
    }

    pub fn summary(&self) -> Summary {
        let Record { nodes, steps, variables, variables_until, .. } = &self.record;
        let drawn = nodes.iter().filter(|node| node.step > 0);
        Summary {
            steps: steps.len() - 1,
            has_calls: nodes.iter().any(|node| node.function.is_some()),
            answers: self.answer_steps.len(),
            levels: drawn.map(|node| node.depth - nodes[self.root].depth).max().unwrap_or(0),
            has_outer_root: self.root == 0,
            variables_until: variables_until.map(|count| nodes[count - 1].step),
            grid: self.changing_grid().map(|variable| variables.names[variable].clone()),
            first_left_behind: self.first_left_behind(),
        }
    }

    pub(super) fn node(&self, node: usize) -> &Node {
        &self.record.nodes[node]
    }

    /// The moment at which a node's choice has been made.
    pub(super) fn entry(&self, node: usize) -> Moment {
        self.record.steps[self.node(node).step as usize].moment
    }

    pub(super) fn has_variables(&self, node: usize) -> bool {
        self.record.variables_until.is_none_or(|count| node < count)
    }

    pub(super) fn children(&self, node: usize) -> impl Iterator<Item = usize> {
        self.siblings_from(self.node(node).first_child)
    }

    /// The node `first` and its later siblings. There are none if `first` is 0.
    pub(super) fn siblings_from(&self, first: u32) -> impl Iterator<Item = usize> {
        let next = |link: u32| (link > 0).then_some(link as usize);
        std::iter::successors(next(first), move |&it| next(self.node(it).next_sibling))
    }

    /// The nodes from the root down to `node`.
    pub(super) fn path_to(&self, node: usize) -> Vec<usize> {
        let up = |&it: &usize| (it != self.root && it != 0).then(|| self.node(it).parent as usize);
        let mut path = Vec::from_iter(std::iter::successors(Some(node), up));
        path.reverse();
        path
    }

    pub(super) fn step(&self, number: usize) -> Step {
        self.record.steps[number.min(self.record.steps.len() - 1)]
    }

    pub fn kind_at(&self, step: usize) -> StepKind {
        self.step(step).kind
    }

    /// The step at which the call that is made at `step` returns, or else the last step.
    pub fn end_of_call(&self, step: usize) -> usize {
        let end = self.node(self.step(step).node as usize).end as usize;
        if end > 0 { end } else { self.record.steps.len() - 1 }
    }

    /// Returns the step that lies `count` steps after or before `step`, counting no rejections.
    pub fn skip_rejections(&self, step: usize, count: i32) -> usize {
        let (last, is_shown) =
            (self.record.steps.len() - 1, |&it: &usize| self.kind_at(it) != StepKind::Reject);
        let skipped = (count.unsigned_abs() as usize).saturating_sub(1);
        match count.signum() {
            1 => (step + 1..=last).filter(is_shown).nth(skipped).unwrap_or(last),
            -1 => (0..step).rev().filter(is_shown).nth(skipped).unwrap_or(0),
            _ => step,
        }
    }

    /// What the statements that record answers have printed.
    pub(super) fn printed_answers(&self) -> String {
        let effects =
            self.record.effects.iter().filter(|it| self.answers.print_lines.contains(&it.line));
        let texts = effects.filter_map(|effect| match effect.kind {
            EffectKind::Print(start, end) => self.record.printed.get(start as usize..end as usize),
            _ => None,
        });
        texts.collect()
    }
}
