//! Times the crate as a Rust program calls it. Each line of the output is one row of the
//! benchmark's table as JSON, in the form that `bench/race.js` describes.

use queenstep::internals::lists::{read_graph, read_items};
use queenstep::problems::colouring::Colouring;
use queenstep::problems::hamiltonian::Hamiltonian;
use queenstep::problems::permutations::Permutations;
use queenstep::problems::subset_sum::SubsetSum;
use queenstep::problems::{self, Solvable};
use queenstep::{Error, EventKind, Hints, Numbering, Search, Setup, Stop, Timeline};
use serde_json::json;
use std::hint::black_box;
use std::time::{Duration, Instant};

/// A run is repeated for this long, and at least twice. Its least time counts.
const REPEAT_FOR: Duration = Duration::from_millis(200);
/// No seek goes further than this, so that stepping there takes about a second at most.
const FURTHEST_STEP: u64 = 10_000_000;

type Run<'a> = &'a dyn Fn() -> Result<u64, Error>;

/// Returns the least time of `run` in milliseconds. It panics if `run` gives another answer.
fn least_time(run: Run, answer: u64) -> f64 {
    let (began, mut times) = (Instant::now(), Vec::new());
    while times.len() < 2 || began.elapsed() < REPEAT_FOR {
        let start = Instant::now();
        assert_eq!(black_box(run)().unwrap(), answer);
        times.push(start.elapsed());
    }
    times.into_iter().min().unwrap_or_default().as_secs_f64() * 1000.0
}

fn print_row(measure: &str, answer: u64, run: Run, baseline: Option<(&str, Run)>) {
    let mut row =
        json!({ "measure": measure, "through": "crate", "time": least_time(run, answer) });
    if let Some((name, run)) = baseline {
        row["baseline"] = json!({ "name": name, "time": least_time(run, answer) });
    }
    println!("{row}");
}

/// Writes a number with commas between groups of three digits.
fn grouped(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// The usual answer to LeetCode 52. `free` has a bit for each column without a queen.
fn count_by_bitmask(free: u32, falling: u32, rising: u32) -> u64 {
    let (mut candidates, mut found) = (free & !(falling | rising), u64::from(free == 0));
    while candidates != 0 {
        let queen = candidates & candidates.wrapping_neg();
        candidates ^= queen;
        found += count_by_bitmask(free ^ queen, (falling | queen) << 1, (rising | queen) >> 1);
    }
    found
}

/// The usual answer to LeetCode 51. `queens` has the column of each queen so far.
fn solve_by_recursion(n: usize, queens: &mut Vec<usize>, boards: &mut Vec<Vec<String>>) {
    let row = queens.len();
    if row == n {
        let draw = |&col: &usize| format!("{}Q{}", ".".repeat(col), ".".repeat(n - 1 - col));
        boards.push(queens.iter().map(draw).collect());
    }
    for col in 0..n {
        if queens.iter().enumerate().all(|(r, &c)| c != col && c.abs_diff(col) != row - r) {
            queens.push(col);
            solve_by_recursion(n, queens, boards);
            queens.pop();
        }
    }
}

fn time_queens() -> Result<(), Error> {
    for (n, solutions) in [(8, 92), (15, 2_279_184)] {
        let setup = Setup::new(n)?;
        let usual = || Ok(count_by_bitmask(black_box((1 << n) - 1), 0, 0));
        let baseline = Some(("a usual bitmask counter in Rust", &usual as Run));
        print_row(&format!("Count, n = {n}"), solutions, &|| queenstep::count(&setup), baseline);
    }
    for (n, solutions) in [(8, 92), (12, 14_200)] {
        let setup = Setup::new(n)?;
        let solve = || Ok(queenstep::solve(&setup)?.len() as u64);
        let usual = || {
            let mut boards = Vec::new();
            solve_by_recursion(n.into(), &mut Vec::new(), &mut boards);
            Ok(boards.len() as u64)
        };
        let baseline = Some(("a usual recursive solver in Rust", &usual as Run));
        print_row(&format!("List all solutions, queens, n = {n}"), solutions, &solve, baseline);
    }
    for n in [8, 13] {
        let setup = Setup::new(n)?;
        let step = FURTHEST_STEP.min(Timeline::new(&setup).total()? * 2 / 3);
        let seek = || {
            let mut timeline = Timeline::new(&setup);
            timeline.seek(step).map(|()| timeline.frame().counts.placed)
        };
        let walk = || {
            let mut search = Search::new(&setup);
            black_box(search.nth(step as usize - 1));
            Ok(search.counts().placed)
        };
        print_seek(&format!("queens, n = {n}"), step, &seek, &walk)?;
    }
    Ok(())
}

/// Both runs start a new search, and give the number of placements before `step`.
fn print_seek(name: &str, step: u64, seek: Run, walk: Run) -> Result<(), Error> {
    let measure = format!("First seek, to step {}, {name}", grouped(step));
    print_row(&measure, walk()?, seek, Some(("stepping from the start", walk)));
    Ok(())
}

fn time_problem<P: Solvable>(name: &str, problem: &P) -> Result<(), Error> {
    let start = || problems::Timeline::new(problem, Stop::All);
    let step = FURTHEST_STEP.min(start().total()? * 2 / 3);
    let seek = || {
        let mut timeline = start();
        timeline.seek(step).map(|()| timeline.frame().counts.placed)
    };
    let walk = || {
        let mut timeline = start();
        black_box(timeline.nth(step as usize - 1));
        Ok(timeline.frame().counts.placed)
    };
    print_seek(name, step, &seek, &walk)?;

    let solutions = problems::count(problem, Stop::All)?;
    let measure = format!("List all solutions ({}), {name}", grouped(solutions));
    print_row(&measure, solutions, &|| Ok(problems::solve(problem, Stop::All)?.len() as u64), None);
    Ok(())
}

/// A ring of vertices in which each is joined to those that are `distances` further on.
fn ring(vertices: u8, distances: &[u8]) -> Vec<[u8; 2]> {
    let edges_of = |from| distances.iter().map(move |by| [from, (from + by) % vertices]);
    (0..vertices).flat_map(edges_of).collect()
}

fn time_other_problems() -> Result<(), Error> {
    time_problem("colouring, 5 vertices", &Colouring::new(5, &ring(5, &[1]), 3)?)?;
    time_problem("colouring, 16 vertices", &Colouring::new(16, &ring(16, &[1, 3, 8]), 4)?)?;
    time_problem("Hamiltonian cycles, 6 vertices", &Hamiltonian::new(6, &ring(6, &[1, 2]))?)?;
    let graph = Hamiltonian::new(16, &ring(16, &[1, 3, 8]))?;
    time_problem("Hamiltonian cycles, 16 vertices", &graph)?;
    time_problem("subset sum, 6 items", &SubsetSum::new(&[5, 10, 12, 13, 15, 18], 30)?)?;
    let squares = Vec::from_iter((11..27).map(|root| root * root));
    time_problem("subset sum, 16 items", &SubsetSum::new(&squares, 2900)?)?;
    time_problem("permutations, 3 items", &Permutations::new(&[1, 2, 3])?)?;
    time_problem("permutations, 8 items", &Permutations::new(&[3, 1, 4, 15, 9, 2, 6, 5])?)
}

/// The page reads a typed question at each key press, so the slowest text matters most.
fn time_awkward_lists() {
    let fragments = include_str!("../tests/fixtures/list-fragments.json");
    let time_of = |fragment: String| {
        let text = fragment.repeat(20_000 / fragment.chars().count());
        let start = Instant::now();
        black_box((read_graph(&text, &text, 0), read_items(&text, true)));
        start.elapsed()
    };
    let slowest = serde_json::from_str::<Vec<String>>(fragments).unwrap().into_iter().map(time_of);
    let time = slowest.max().unwrap_or_default().as_secs_f64() * 1000.0;
    let measure = "Read the slowest of 36 awkward graphs and lists, 20,000 characters";
    println!("{}", json!({ "measure": measure, "through": "crate", "time": time }));
}

fn time_pastes() -> Result<(), Error> {
    time_awkward_lists();
    for n in [8, 12] {
        let boards = queenstep::solve(&Setup::new(n)?)?;
        let (text, count) = (json!(boards).to_string(), boards.len() as u64);
        let size = format!("{} boards, {} characters", grouped(count), grouped(text.len() as u64));
        let read = || Ok(queenstep::read_boards(&text, Hints::default())?.boards.len() as u64);
        let parse = || Ok(serde_json::from_str::<Vec<Vec<String>>>(&text).unwrap().len() as u64);
        let baseline = Some(("serde_json, which reads only JSON", &parse as Run));
        print_row(&format!("Read {size}"), count, &read, baseline);
        let check = || Ok(queenstep::check_answer(&text, Hints::default())?.correct.into());
        print_row(&format!("Check {size}"), 1, &check, None);
    }
    for n in [4, 10] {
        let setup = Setup::new(n)?;
        let lines = Vec::from_iter(Search::new(&setup).filter_map(|event| match event.kind {
            EventKind::Place { row, col } => Some(format!("place {row} {col}")),
            EventKind::Undo { row, col } => Some(format!("remove {row} {col}")),
            _ => None,
        }));
        let text = lines.join("\n");
        let check =
            || Ok(queenstep::check_trace(&text, &setup, Numbering::FromZero)?.correct.into());
        print_row(
            &format!("Check a trace of {} moves", grouped(lines.len() as u64)),
            1,
            &check,
            None,
        );
    }
    Ok(())
}

fn main() -> Result<(), Error> {
    time_queens()?;
    time_other_problems()?;
    time_pastes()
}
