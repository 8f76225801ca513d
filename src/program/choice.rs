//! Works out what a program chooses at each node, for the node's label.
//!
//! A choice is what changed between a call's entry and its child's. Many things change, so the rule
//! is learned once from the first nodes: it is the first that tells siblings apart.

use super::edit::Edit;
use super::steps::Program;
use super::value::Value;

/// The rule is learned from the children of this many calls, and this many children of each.
const SAMPLED_CALLS: usize = 60;
const SAMPLED_CHILDREN: usize = 12;

/// A way to read the choice of a node. A number in it is a variable.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rule {
    /// The item or the text that was added to the variable.
    Added(usize),
    /// The item of the first variable at the index that the second held in the caller.
    Indexed(usize, usize),
    /// The new value of the one cell that changed.
    Written(usize),
    Removed(usize),
    /// The row and column of the one cell that changed.
    Square(usize),
    /// The value of the loop's variable.
    Turn,
    /// The arguments that differ between siblings, as one bit for each position.
    Arguments(u32),
    /// The one bit that was set in a number.
    Bit(usize),
    /// The value that the variable had just before the call, or when the answer was recorded.
    Held(usize),
    /// The value that the call got for a parameter which is a collection.
    Passed(usize),
    #[default]
    Nothing,
}

/// How to get a choice from the value of the loop's variable alone. A rejected turn needs that,
/// because it changes nothing.
#[derive(Clone, Copy, Default)]
enum FromTurn {
    Itself,
    /// The value is a pair, as from `enumerate`, and the choice is this part of it.
    Part(usize),
    /// The value is an index into this variable.
    Index(usize),
    #[default]
    Unknown,
}

#[derive(Default)]
pub struct Labels {
    pub rule: Rule,
    from_turn: FromTurn,
}

/// The nodes that rules are tried on, in groups of siblings. Only calls are among them.
pub struct Sample<'a> {
    pub program: &'a Program,
    pub groups: Vec<Vec<usize>>,
}

impl Rule {
    /// The collection that the rule reads.
    pub fn variable(self) -> Option<usize> {
        match self {
            Self::Added(it)
            | Self::Indexed(it, _)
            | Self::Written(it)
            | Self::Removed(it)
            | Self::Square(it) => Some(it),
            _ => None,
        }
    }

    pub fn read(self, program: &Program, node: usize) -> Option<Value> {
        let (own, record) = (program.node(node), &program.record);
        let (variables, entry) = (&record.variables, program.entry(node));
        let edit = |variable| {
            variables.changed(variable, own.start, entry).map(|(a, b)| Edit::between(&a, &b))
        };
        match self {
            Self::Turn => match record.texts.value(own.turn_value)? {
                // JavaScript has no tuples, so it writes a square as a list.
                Value::Items('[', pair) if pair.len() == 2 => Some(Value::Items('(', pair)),
                value => Some(value),
            },
            Self::Arguments(mask) => {
                let all = record.texts.value(own.arguments)?;
                let picked = (0..32).zip(all.items()?).filter(|(at, _)| mask >> at & 1 == 1);
                match &Vec::from_iter(picked.map(|(_, value)| value.clone()))[..] {
                    [] => None,
                    [only] => Some(only.clone()),
                    several => Some(Value::Items('(', several.into())),
                }
            }
            _ if !program.has_variables(node) => None,
            Self::Added(it) | Self::Removed(it) | Self::Written(it) | Self::Square(it) => {
                match (self, edit(it)?) {
                    (Self::Added(_), Edit::Added(item))
                    | (Self::Removed(_), Edit::Removed(item)) => Some(item),
                    (Self::Written(_), Edit::Set(_, value)) => Some(value),
                    (Self::Square(_), Edit::Set(at, _)) if at.len() == 2 => {
                        Some(Value::Items('(', at))
                    }
                    _ => None,
                }
            }
            Self::Indexed(list, index) => {
                let (index, list) =
                    (variables.value(index, own.start)?, variables.value(list, entry)?);
                let item = match &list {
                    Value::Items('{', _) => list.at_key(&index),
                    _ => list.items()?.get(usize::try_from(index.int()?).ok()?),
                };
                item.filter(|it| it.length().is_none()).cloned()
            }
            Self::Bit(it) => {
                let (old, new) = variables.changed(it, own.start, entry)?;
                let (old, new) = (old.int()?, new.int()?);
                (new > old && (old ^ new).count_ones() == 1)
                    .then(|| Value::Int((old ^ new).trailing_zeros().into()))
            }
            Self::Held(it) => {
                variables.value(it, if own.function.is_some() { own.before } else { entry })
            }
            Self::Passed(it) => variables.value(it, entry),
            Self::Nothing => None,
        }
    }
}

impl<'a> Sample<'a> {
    pub fn of(program: &'a Program) -> Self {
        let inner = || {
            program.record.nodes.iter().filter(|node| node.parent > 0 && node.function.is_some())
        };
        // Beside the calls that a loop makes, a search may have some that only pass over a filled cell.
        let has_turns = inner().any(|node| node.turn_of.is_some());
        let is_choice = |&it: &usize| {
            let node = program.node(it);
            node.function.is_some()
                && node.turn_of.is_some() == has_turns
                && program.has_variables(it)
        };
        let chosen = |parent| {
            Vec::from_iter(program.children(parent).filter(is_choice).take(SAMPLED_CHILDREN))
        };
        // The calls that an outer loop makes have no variables before them, so they say nothing.
        let callers = (1..program.record.nodes.len()).filter(|&it| program.node(it).calls > 0);
        let groups = callers
            .take_while(|&it| program.has_variables(it))
            .map(chosen)
            .filter(|group| !group.is_empty());
        Self { program, groups: groups.take(SAMPLED_CALLS).collect() }
    }

    pub fn nodes(&self) -> impl Iterator<Item = usize> {
        self.groups.iter().flatten().copied()
    }

    /// The share of the nodes for which `rule` gives a value.
    pub fn coverage(&self, rule: Rule) -> f32 {
        let read = self.nodes().filter(|&node| rule.read(self.program, node).is_some());
        read.count() as f32 / self.nodes().count().max(1) as f32
    }

    /// Whether `read` gives siblings different values. Unless `strictly`, two different values in a
    /// group are enough, since the input may hold an item twice.
    pub fn tells_apart(&self, strictly: bool, read: &dyn Fn(usize) -> Option<Value>) -> bool {
        let groups = Vec::from_iter(self.groups.iter().filter(|group| group.len() > 1));
        // A search that never backtracks has no siblings. Its choices should still not be all the same.
        if groups.is_empty() && self.groups.len() > 2 {
            let first = self.nodes().next().and_then(read);
            return self.nodes().any(|node| read(node) != first);
        }
        let differ = |group: &&&Vec<usize>| {
            let mut values = Vec::from_iter(group.iter().map(|&node| read(node)));
            values.sort();
            values.dedup();
            values.len() >= if strictly { group.len() } else { 2 }
        };
        groups.iter().filter(differ).count() * 10 >= groups.len() * if strictly { 7 } else { 4 }
    }

    /// The rules that read a variable which the choices change, with the most natural first.
    pub fn rules(&self) -> Vec<Rule> {
        let (program, variables) = (self.program, &self.program.record.variables);
        let (mut lists, mut texts, mut sets) = (Vec::new(), Vec::new(), Vec::new());
        for variable in variables.all().filter(|it| !program.answers.variables.contains(it)) {
            let change =
                |node| variables.changed(variable, program.node(node).start, program.entry(node));
            match self.nodes().find_map(change) {
                Some((_, Value::Items('{', _))) => sets.push(variable),
                Some((_, Value::Items(..))) => lists.push(variable),
                Some((_, Value::Text(_))) => texts.push(variable),
                _ => {}
            }
        }
        let indices = Vec::from_iter(self.parameters());
        let added = lists.iter().chain(&texts).map(|&it| Rule::Added(it));
        let indexed = lists
            .iter()
            .chain(&sets)
            .flat_map(|&list| indices.iter().map(move |&it| Rule::Indexed(list, it)));
        let written = lists.iter().chain(&sets).map(|&it| Rule::Written(it));
        let others = lists.iter().flat_map(|&it| [Rule::Removed(it), Rule::Square(it)]);
        added.chain(indexed).chain(written).chain(others).collect()
    }

    /// The variables that are the parameters of the first function that makes a choice.
    fn parameters(&self) -> impl Iterator<Item = usize> {
        let (program, record) = (self.program, &self.program.record);
        let functions =
            self.nodes().filter_map(|it| program.node(program.node(it).parent as usize).function);
        let names =
            functions.take(1).flat_map(|it| &record.outline.sites[usize::from(it)].parameters);
        names.filter_map(|name| record.variables.find(name))
    }

    fn fits(&self, rule: Rule) -> bool {
        let has_turns = self.nodes().any(|node| self.program.node(node).turn_of.is_some());
        let is_added = matches!(rule, Rule::Added(_));
        // Without a loop, one of two branches usually leaves the item out and adds nothing.
        let least = if is_added && !has_turns { 0.3 } else { 0.8 };
        let read = |node| rule.read(self.program, node);
        // An index that is not that of the written cell may tell siblings apart by chance.
        let is_written = match rule {
            Rule::Indexed(list, _) => self.agrees(Rule::Written(list), &read),
            _ => true,
        };
        self.coverage(rule) >= least && self.tells_apart(!is_added, &read) && is_written
    }

    /// Whether `read` gives the same value as `rule` wherever that gives one.
    pub fn agrees(&self, rule: Rule, read: &dyn Fn(usize) -> Option<Value>) -> bool {
        let bare = |value: Option<Value>| value.map(|it| it.bare());
        self.nodes().all(|node| {
            bare(rule.read(self.program, node)).is_none_or(|it| Some(it) == bare(read(node)))
        })
    }

    /// The arguments that differ between siblings, or else between a call and its caller.
    fn differing_arguments(&self) -> u32 {
        let differ = |a: usize, b: usize| {
            let argument = |node, at: u32| Rule::Arguments(1 << at).read(self.program, node);
            (0..8)
                .filter(|&at| argument(a, at) != argument(b, at))
                .fold(0, |mask, at| mask | 1 << at)
        };

        let pairs = self.groups.iter().flat_map(|group| group.windows(2));
        let across = pairs.fold(0, |mask, pair| mask | differ(pair[0], pair[1]));
        let down = self.nodes().map(|it| differ(it, self.program.node(it).parent as usize));
        if across > 0 { across } else { down.fold(0, |mask, it| mask | it) }
    }
}

impl FromTurn {
    fn read(self, program: &Program, node: usize) -> Option<Value> {
        let turn = Rule::Turn.read(program, node)?;
        match self {
            Self::Itself => Some(turn),
            Self::Part(at) => turn.items()?.get(at).cloned(),
            Self::Index(variable) => {
                let list = program.record.variables.value(variable, program.node(node).start)?;
                list.sequence()?.get(usize::try_from(turn.int()?).ok()?).cloned()
            }
            Self::Unknown => None,
        }
    }
}

impl Labels {
    pub fn learn(program: &Program) -> Self {
        let sample = Sample::of(program);
        let turn = |node| Rule::Turn.read(program, node);
        let fitting = Vec::from_iter(sample.rules().into_iter().filter(|&rule| sample.fits(rule)));
        let from_turn_for = |rule| {
            let indexed = program.record.variables.all().map(FromTurn::Index);
            let mut ways = [FromTurn::Itself, FromTurn::Part(1)].into_iter().chain(indexed);
            ways.find(|way| sample.agrees(rule, &|node| way.read(program, node)))
        };
        // Several lists may grow, such as the columns and the diagonals that are taken.
        let is_turn = |rule: &&Rule| matches!(rule, Rule::Added(_)) && sample.agrees(**rule, &turn);
        let arguments = sample.differing_arguments();
        let has_turns = sample.coverage(Rule::Turn) > 0.5;
        // Two arguments that vary are usually a square, which says more than a direction does.
        let passes_turn =
            |at: u32| sample.agrees(Rule::Turn, &|it| Rule::Arguments(1 << at).read(program, it));
        let is_square =
            arguments.count_ones() == 2 && !(0..8).any(passes_turn) && fitting.is_empty();
        let rule = match fitting.iter().find(is_turn).or(fitting.first()) {
            Some(&rule) if !is_column_of(&sample, rule) => rule,
            _ if has_turns && !is_square || sample.groups.is_empty() => Rule::Turn,
            _ if arguments == 0 => sample.parameters().next().map_or(Rule::Nothing, Rule::Passed),
            _ => Rule::Arguments(arguments),
        };
        Self { rule, from_turn: from_turn_for(rule).unwrap_or_default() }
    }
}

/// Whether `rule` reads a square of which the loop's variable is the row or the column.
fn is_column_of(sample: &Sample, rule: Rule) -> bool {
    let part = |node, at| rule.read(sample.program, node)?.items()?.get(at).cloned();
    let is_line = |at| sample.agrees(Rule::Turn, &|node| part(node, at));
    matches!(rule, Rule::Square(_))
        && sample.coverage(Rule::Turn) > 0.5
        && (is_line(0) || is_line(1))
}

impl Program {
    /// The choice that a node stands for, or an empty text if it has none or it is not known.
    pub fn label(&self, node: usize) -> String {
        if node == self.root || node >= self.record.nodes.len() {
            return String::new();
        }
        let Labels { rule, from_turn } = self.labels;
        let own = self.node(node);
        let by_turn = || from_turn.read(self, node);
        let value = match self.queens.as_ref().and_then(|queens| queens.label(self, node)) {
            Some(column) => Some(column),
            None if own.is_rejection() => by_turn(),
            // A call from outside the search has no earlier variables to be compared with.
            None if own.parent == 0 && matches!(rule, Rule::Arguments(_)) => rule.read(self, node),
            None if own.parent == 0 => Rule::Turn.read(self, node),
            None => rule.read(self, node).or_else(by_turn),
        };
        let leaves_out = matches!(rule, Rule::Added(_))
            && own.turn_of.is_none()
            && own.parent > 0
            && self.has_variables(node);
        value.map_or_else(|| if leaves_out { "–".into() } else { String::new() }, |it| it.bare())
    }

    /// Whether a node's label is something that the program chooses, and not just its arguments.
    pub(super) fn is_choice(&self, node: usize) -> bool {
        let by_arguments = matches!(self.labels.rule, Rule::Arguments(_) | Rule::Passed(_));
        self.node(node).turn_of.is_some()
            || !by_arguments && self.labels.rule.read(self, node).is_some()
    }
}
