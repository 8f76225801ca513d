//! Finds where a program keeps the column that a turn of its loop tries.

use super::extent::{nodes_below, width_below};
use crate::program::choice::{Rule, Sample};
use crate::program::steps::Program;
use crate::program::value::Value;

/// How a number along the row is taken from the value that a rule gives.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Number,
    /// The value is a mask with one bit.
    Bit,
    /// The value is a pair, and this is the part.
    Part(usize),
    /// The value is the whole placement so far.
    Last,
    /// The value is a row of the board, with one cell that is unlike the others.
    Row,
}

pub fn number_in(value: &Value, form: Form) -> Option<i64> {
    match form {
        Form::Number => value.int(),
        Form::Bit => value
            .int()
            .filter(|it| *it > 0 && it.count_ones() == 1)
            .map(|it| it.trailing_zeros().into()),
        Form::Part(at) => value.items().filter(|pair| pair.len() == 2)?[at].int(),
        Form::Last => value.last()?.int(),
        Form::Row => {
            let is_queen = |cell: &Value| ["Q", "q", "1"].contains(&&*cell.bare());
            value.sequence()?.iter().position(is_queen).map(|it| it as i64)
        }
    }
}

/// Returns how to read the column of a node. The loop's variable comes first, because what the
/// program writes in its own board may be the bug.
pub fn column_of(program: &Program, top: usize, n: u8) -> Option<(Rule, Form)> {
    let turns =
        Vec::from_iter(nodes_below(program, top).filter(|&it| program.node(it).turn_of.is_some()));
    let outline = &program.record.outline;
    // Two nested loops try squares of several rows in one call.
    let is_nested = |&node: &usize| {
        let own = program.node(node);
        own.parent != 0 && own.turn_of.is_some_and(|it| outline.loop_around(it.into()).is_some())
    };
    // A call that also calls itself after its loop leaves its row empty, as when it places fewer than n queens.
    let skips_row = |node: usize| {
        let (own, parent) = (program.node(node), program.node(node).parent as usize);
        let is_last_call = own.next_sibling == 0 && own.turn_of.is_none() && own.function.is_some();
        is_last_call && parent != 0 && own.function == program.node(parent).function
    };
    let is_followed_by_skip = |&turn: &usize| skips_row(program.node(turn).next_sibling as usize);
    if turns.is_empty() || turns.iter().any(is_nested) || turns.iter().any(is_followed_by_skip) {
        return None;
    }
    let mut sample = Sample::of(program);
    sample.groups.retain(|group| group.first().is_some_and(|it| turns.contains(it)));
    let column = |(rule, form): (Rule, Form), node| number_in(&rule.read(program, node)?, form);
    let fits = |way: &(Rule, Form)| {
        let is_near =
            |node| column(*way, node).is_some_and(|it| (-1..=i64::from(n) + 1).contains(&it));
        let is_last_queen =
            |it: &usize| program.node(*it).function.is_none() && program.node(*it).answer > 0;
        let are_near = match way.0 {
            Rule::Turn => turns.iter().all(|&it| is_near(it)),
            _ => sample.nodes().chain(turns.iter().copied().filter(is_last_queen)).all(is_near),
        };
        // Any number could be the row, unless it is seen to differ within one row.
        let is_proven = match way {
            (Rule::Turn, Form::Number) => true,
            (Rule::Held(_), _) if sample.groups.iter().all(|group| group.len() < 2) => false,
            _ => sample.tells_apart(true, &|it| column(*way, it).map(Value::Int)),
        };
        let is_mask = turns.iter().any(|&it| column((way.0, Form::Number), it) >= Some(4));
        are_near && (way.1 != Form::Bit || is_mask) && is_proven
    };
    let forms = [Form::Bit, Form::Number, Form::Part(1), Form::Part(0), Form::Last, Form::Row];
    let ways_of = |rule| forms.map(|form| (rule, form));
    let variables = program.record.variables.all();
    let numbers = variables.clone().map(Rule::Bit).chain(variables.map(Rule::Held));
    let (squares, written): (Vec<_>, Vec<_>) =
        sample.rules().into_iter().partition(|it| matches!(it, Rule::Square(_)));
    let own = squares.into_iter().chain(written).chain(numbers).flat_map(ways_of);
    let by_turn = ways_of(Rule::Turn).into_iter().find(fits);
    // A loop over the columns that are left runs over their positions, of which there are ever fewer.
    let second_row =
        turns.iter().find(|&&it| program.node(it).calls + program.node(it).rejected > 0);
    let positions = second_row
        .map(|&it| Vec::from_iter(program.children(it).filter_map(|it| column(by_turn?, it))));
    let is_pool = positions.is_some_and(|it| {
        it.len() + 1 == usize::from(n)
            && it.windows(2).all(|it| it[0].checked_add(1) == Some(it[1]))
            && width_below(program, top) == usize::from(n)
    });
    let own = || own.filter(|way| way.1 != Form::Bit || matches!(way.0, Rule::Held(_))).find(fits);
    match by_turn {
        Some(way) if is_pool => own()
            .filter(|&own| sample.nodes().any(|it| column(own, it) != column(way, it)))
            .or(by_turn),
        None => own(),
        _ => by_turn,
    }
}
