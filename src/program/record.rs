//! Reads the record of a run, which is the same for every language, into a tree of calls.
//!
//! The record is text with one event on each line. A site is a number in the outline, and a value
//! is written as `value.rs` reads it.
//!
//! | Event          | Means                                                                        |
//! |----------------|------------------------------------------------------------------------------|
//! | `c SITE ARGS`  | The running call calls a function. `ARGS` has `_` for a collection           |
//! | `r LINE VALUE` | The running call returns, and its caller runs. The value may be left out     |
//! | `x`            | The running call is left by an exception                                     |
//! | `y LINE VALUE` | The running call yields                                                      |
//! | `f CALL`       | Another call runs, as a generator does. Calls count from 1; 0 is the program |
//! | `t SITE VALUE` | A loop starts a turn. A loop that has no variable leaves the value out       |
//! | `? SITE 0`     | A test is false (0) or true (1)                                              |
//! | `@ LINE`       | A statement has run. The changes and output that follow are its own          |
//! | `> LINE`       | The same, for a statement that is about to make a recursive call             |
//! | `m LINE`       | A function with a cache is called here. If no `c` follows, the cache answers |
//! | `= NAME VALUE` | A variable has changed. Without a value, it has gone out of scope            |
//! | `p TEXT`       | The program has printed this text                                            |
//! | `v`            | From here on, the record has no variables                                    |
//!
//! The student's program could have written any of this, so an event that makes no sense is ignored.

use super::answers::{Answers, Effect, EffectKind};
use super::outline::{Outline, SiteKind};
use super::steps::{Step, StepKind};
use super::value::Value;
use super::variables::{Moment, TextId, Texts, Variables};
use rustc_hash::FxHashMap;

/// A runner stops well before this many nodes. Only a forged record has more.
const MAX_NODES: usize = 1_100_000;
/// Past this many nodes or steps, room for all is taken at once. Doubling would leave as much memory again
/// unused, and WebAssembly never gives memory back.
const LONG_RECORD: usize = 1 << 16;

/// A call, or a turn of a loop that made none. Node 0 is the program's own code around the search.
#[derive(Clone, Copy, Default)]
pub struct Node {
    pub parent: u32,
    /// Node 0 is nobody's child, so 0 stands for none in these two.
    pub first_child: u32,
    pub next_sibling: u32,
    /// The step that makes the node, and the step at which it returns. Each is 0 if there is none.
    pub step: u32,
    pub end: u32,
    /// The step of the first answer at this node, and of the first at or below it, or 0.
    pub answer: u32,
    pub first_answer_below: u32,
    /// The moment before its choice was made, and those just before the call and just after it.
    pub start: Moment,
    pub before: Moment,
    pub after: Moment,
    pub turn_value: TextId,
    pub arguments: TextId,
    pub returned: TextId,
    /// How many calls and how many rejected turns lie below it.
    pub calls: u32,
    pub rejected: u32,
    pub depth: u16,
    pub function: Option<u16>,
    /// The loop whose turn made it.
    pub turn_of: Option<u16>,
    /// The last test of a turn that made no call, or of a call before its first child, with its
    /// outcome.
    pub test: Option<(u16, bool)>,
    pub has_children: bool,
    pub was_raised_from: bool,
    /// Whether its turn called a function that has a cache.
    pub has_asked_cache: bool,
}

/// A call that has not returned.
#[derive(Default)]
struct Frame {
    node: usize,
    /// The node of the turn that its loop is in.
    turn: Option<usize>,
    /// The moment of that turn's last test.
    tested_at: Moment,
    /// The moment from which the next choice is made.
    start: Moment,
    /// The step of the latest return to this call, while the statements after it may still undo
    /// the choice.
    undoing: Option<usize>,
    /// Whether it has made a call in this turn, or at all if it is in no turn.
    has_called: bool,
    /// The line on which this turn has called a function that has a cache.
    cache_line: Option<u16>,
}

/// What a record holds.
pub struct Record {
    pub outline: Outline,
    pub nodes: Vec<Node>,
    /// The steps in order. Those of the kind `Answer` are only candidates.
    pub steps: Vec<Step>,
    pub variables: Variables,
    pub texts: Texts,
    pub printed: String,
    pub effects: Vec<Effect>,
    /// How often each line has run while variables were recorded.
    pub line_runs: FxHashMap<u16, usize>,
    /// The number of nodes that had been made when the recording of variables stopped, if it did.
    pub variables_until: Option<usize>,
    /// The tests that turns passed just before they made a call.
    pub passed_tests: Vec<(u16, bool)>,
}

/// Reads a record piece by piece, while the program runs.
pub struct Recorder {
    record: Record,
    /// The open calls, by their numbers in the record.
    frames: FxHashMap<u32, Frame>,
    /// The number of each open call's caller.
    callers: FxHashMap<u32, u32>,
    running: u32,
    call_count: u32,
    /// The line of the statement that the next changes belong to, or 0.
    line: u16,
    /// The step of the call or return that the latest event was, if it was one. The changes that
    /// come straight after it only bring the variables up to date, and belong to that step.
    settling: Option<usize>,
    /// The lines that record an answer whenever they run. They are needed once variables stop.
    answer_lines: Vec<u16>,
}

impl Recorder {
    pub fn new(outline: Outline) -> Self {
        let (steps, variables, texts, printed, effects, line_runs, passed_tests) =
            Default::default();
        let record = Record {
            nodes: vec![Node::default()],
            variables_until: None,
            outline,
            steps,
            variables,
            texts,
            printed,
            effects,
            line_runs,
            passed_tests,
        };
        let (callers, running, call_count, line, settling, answer_lines) = Default::default();
        let frames = FxHashMap::from_iter([(0, Frame::default())]);
        Self { record, frames, callers, running, call_count, line, settling, answer_lines }
    }

    /// Reads some whole lines of the record.
    pub fn feed(&mut self, lines: &str) {
        for line in lines.split('\n') {
            if self.record.nodes.len().max(self.record.steps.len() / 2) < MAX_NODES {
                self.read(line);
            }
        }
    }

    /// Returns the record. Unless the program came to its own end, a turn that was under way is not
    /// a rejection, and is left out.
    pub(super) fn into_record(mut self, is_whole: bool) -> (Record, usize) {
        let stopped_in = self.frames.get(&self.running).map_or(0, |frame| frame.node);
        if is_whole && self.running == 0 {
            self.end_turn();
        }
        (self.record, stopped_in)
    }

    fn read(&mut self, event: &str) -> Option<()> {
        let (kind, rest) = event.split_once(' ').unwrap_or((event, ""));
        let (first, value) = rest.split_once(' ').unwrap_or((rest, ""));
        let site =
            |kind| first.parse().ok().filter(|&it: &u16| self.record.outline.is(it.into(), kind));
        self.settling = self.settling.filter(|_| matches!(kind, "=" | "p" | ""));
        match kind {
            "=" => self.change(first, value),
            "p" => self.print(&Value::parse(rest)?.bare()),
            "@" | ">" => self.statement(first.parse().ok()?, kind == "@"),
            "m" => {
                let turn = self.frame()?.turn?;
                self.record.nodes[turn].has_asked_cache = true;
                self.frame()?.cache_line = first.parse().ok();
                Some(())
            }
            "t" => self.turn(site(SiteKind::Loop)?, value),
            "?" => self.test(site(SiteKind::Test)?, value == "1"),
            "c" => self.call(site(SiteKind::Function)?, value),
            "r" => self.leave(first.parse().ok()?, Some(value)),
            "x" => self.leave(0, None),
            "y" => {
                self.line = first.parse().ok()?;
                let text = self.record.texts.add(value);
                self.note(EffectKind::Yield(text))
            }
            "f" => {
                self.running = first.parse().ok().filter(|it| self.frames.contains_key(it))?;
                self.line = 0;
                Some(())
            }
            "v" if self.record.variables_until.is_none() => {
                self.answer_lines = Answers::of(&self.record).certain_lines;
                self.record.variables_until = Some(self.record.nodes.len());
                Some(())
            }
            _ => None,
        }
    }

    fn frame(&mut self) -> Option<&mut Frame> {
        self.frames.get_mut(&self.running)
    }

    fn add_step(&mut self, kind: StepKind, node: usize, line: u16, moment: Moment) -> usize {
        let Record { steps, printed, .. } = &mut self.record;
        let (node, printed) = (node as u32, printed.len() as u32);
        if steps.len() == LONG_RECORD {
            steps.reserve_exact(2 * MAX_NODES - LONG_RECORD);
        }
        steps.push(Step { kind, node, line, moment, printed, effect: 0 });
        steps.len() - 1
    }

    fn add_node(&mut self, node: Node) -> usize {
        let nodes = &mut self.record.nodes;
        if nodes.len() == LONG_RECORD {
            nodes.reserve_exact(MAX_NODES - LONG_RECORD);
        }
        let parent = &mut nodes[node.parent as usize];
        parent.has_children = true;
        let depth = parent.depth.saturating_add(1);
        nodes.push(Node { depth, ..node });
        nodes.len() - 1
    }

    /// Ends the running call's turn. A turn that has made no call is a rejection.
    fn end_turn(&mut self) -> Option<()> {
        let frame = self.frame()?;
        let (turn, tested_at) = (frame.turn.take()?, frame.tested_at);
        let (undoing, cache_line) = (frame.undoing.take(), frame.cache_line.take());
        let now = self.record.variables.now();
        let node = self.record.nodes[turn];
        // A `while` loop of the program's own code, such as one that reads tests, chooses nothing.
        let is_outer_while = node.parent == 0 && node.turn_value == TextId::default();
        if let Some(step) = undoing {
            self.record.steps[step].moment = now;
        } else if node.function.is_none() && !is_outer_while {
            let site = node.test.map(|(site, _)| site).or(node.turn_of)?;
            let line = cache_line.unwrap_or(self.record.outline.sites[usize::from(site)].line);
            self.add_step(StepKind::Reject, turn, line, tested_at);
        }
        let has_called = self.record.nodes[node.parent as usize].calls > 0;
        let frame = self.frame()?;
        (frame.start, frame.has_called) = (now, has_called);
        Some(())
    }

    /// The record does not say when a loop ends. A turn is over once a line outside its loop runs.
    fn reach_line(&mut self, line: u16) -> Option<()> {
        let turn = self.frame()?.turn?;
        let site = &self.record.outline.sites[usize::from(self.record.nodes[turn].turn_of?)];
        (!(site.line..=site.last_line).contains(&line)).then(|| self.end_turn())?
    }

    fn statement(&mut self, line: u16, has_run: bool) -> Option<()> {
        self.reach_line(line);
        self.line = line;
        if has_run && self.record.variables_until.is_none() {
            *self.record.line_runs.entry(line).or_default() += 1;
        }
        (has_run && self.answer_lines.contains(&line)).then(|| self.note(EffectKind::Unseen))?
    }

    fn turn(&mut self, site: u16, value: &str) -> Option<()> {
        self.end_turn();
        let (parent, start) = (self.frame()?.node as u32, self.record.variables.now());
        let turn_value = self.record.texts.add(value);
        let turn = self.add_node(Node {
            parent,
            start,
            turn_value,
            turn_of: Some(site),
            ..Node::default()
        });
        let frame = self.frame()?;
        (frame.turn, frame.tested_at, frame.start) = (Some(turn), start, start);
        (frame.undoing, frame.has_called) = (None, false);
        self.line = 0;
        Some(())
    }

    fn test(&mut self, site: u16, outcome: bool) -> Option<()> {
        self.reach_line(self.record.outline.sites[usize::from(site)].line);
        let now = self.record.variables.now();
        let frame = self.frame()?;
        frame.tested_at = now;
        let (turn, own) = (frame.turn, frame.node);
        let node = &mut self.record.nodes[turn.unwrap_or(own)];
        let is_decided = if turn.is_some() { node.function.is_some() } else { node.has_children };
        (!is_decided).then(|| node.test = Some((site, outcome)))
    }

    fn call(&mut self, function: u16, arguments: &str) -> Option<()> {
        let before = self.record.variables.now();
        let arguments = self.record.texts.add(arguments);
        let frame = self.frame()?;
        let (parent, turn, start) = (frame.node, frame.turn, frame.start);
        (frame.undoing, frame.has_called) = (None, true);
        let Node { turn_of, turn_value, test, function: taken, .. } =
            turn.map(|it| self.record.nodes[it]).unwrap_or_default();
        let node = match turn.filter(|_| taken.is_none()) {
            Some(turn) => turn,
            None => self.add_node(Node {
                parent: parent as u32,
                turn_of,
                turn_value,
                ..Node::default()
            }),
        };
        let Record { nodes, passed_tests, .. } = &mut self.record;
        passed_tests.extend(test.filter(|it| taken.is_none() && !passed_tests.contains(it)));
        let function = Some(function);
        nodes[node] = Node { function, arguments, start, before, test: None, ..nodes[node] };
        nodes[parent].calls += 1;
        let step = self.add_step(StepKind::Call, node, self.line, before);
        (self.record.nodes[node].step, self.settling) = (step as u32, Some(step));
        self.call_count += 1;
        self.callers.insert(self.call_count, self.running);
        self.frames.insert(self.call_count, Frame { node, start: before, ..Frame::default() });
        (self.running, self.line) = (self.call_count, 0);
        Some(())
    }

    /// `returned` is `None` if the call is left by an exception.
    fn leave(&mut self, line: u16, returned: Option<&str>) -> Option<()> {
        let caller = self.callers.remove(&self.running)?;
        if let Some(value) = returned {
            self.line = line;
            if let Some(kind) = EffectKind::of_returned(value) {
                self.note(kind);
            }
            self.end_turn();
        }
        let node = self.frames.remove(&self.running)?.node;
        let now = self.record.variables.now();
        let own = &mut self.record.nodes[node];
        own.returned = self.record.texts.add(returned.unwrap_or_default());
        (own.after, own.was_raised_from) = (now, returned.is_none());
        let step = self.add_step(StepKind::Return, node, line, now);
        self.running = Some(caller).filter(|it| self.frames.contains_key(it)).unwrap_or(0);
        (self.line, self.settling) = (0, Some(step));
        let frame = self.frame()?;
        (frame.undoing, frame.start) = (Some(step), now);
        Some(())
    }

    fn change(&mut self, name: &str, value: &str) -> Option<()> {
        let variable = self.record.variables.set(name, value, self.line);
        let now = self.record.variables.now();
        let Record { nodes, steps, variables, .. } = &mut self.record;
        let frame = self.frames.get_mut(&self.running)?;
        if self.line == 0 {
            let step = &mut steps[self.settling?];
            (step.moment, frame.start) = (now, now);
            if step.kind == StepKind::Return {
                nodes[step.node as usize].after = now;
            }
            return Some(());
        }
        if let Some(step) = frame.undoing.map(|step| &mut steps[step])
            && value == variables.text(variable, nodes[step.node as usize].start)
        {
            (step.moment, frame.start) = (now, now);
        }
        self.note(EffectKind::Change(now - 1))
    }

    fn print(&mut self, text: &str) -> Option<()> {
        let start = self.record.printed.len() as u32;
        self.record.printed.push_str(text);
        let end = self.record.printed.len() as u32;
        (self.line > 0).then(|| self.note(EffectKind::Print(start, end)))?
    }

    /// Notes something that the running statement did, which may turn out to record an answer.
    fn note(&mut self, kind: EffectKind) -> Option<()> {
        let (line, moment) = (self.line, self.record.variables.now());
        let &mut Frame { node: frame, turn, has_called, .. } = self.frame()?;
        let (frame, turn) = (frame as u32, turn.map(|it| it as u32));
        let effect = Effect { kind, line, frame, turn, follows_call: has_called };
        if !has_called {
            let step = self.add_step(StepKind::Answer, effect.node(), line, moment);
            self.record.steps[step].effect = self.record.effects.len() as u32;
        }
        // Of the effects that follow a call, only those that can disqualify an answer are needed.
        if !has_called || matches!(kind, EffectKind::Change(_) | EffectKind::Print(..)) {
            self.record.effects.push(effect);
        }
        Some(())
    }
}
