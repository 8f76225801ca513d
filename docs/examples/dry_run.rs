//! Prints the search for the first solution of n=4, then jumps into a larger one.

use queenstep::{Error, EventKind, Options, Search, Setup, Stop, Timeline, count};

fn main() -> Result<(), Error> {
    let setup = Options { stop: Stop::First, ..Options::new(4) }.validate()?;
    for event in Search::new(&setup) {
        match event.kind {
            EventKind::Place { row, col } => println!("{}: place [{row}, {col}]", event.step),
            EventKind::Undo { row, col } => println!("{}: undo [{row}, {col}]", event.step),
            EventKind::Solution { board } => println!("{}", board.join("\n")),
            _ => {}
        }
    }

    let eight = Setup::new(8)?;
    let mut timeline = Timeline::new(&eight);
    timeline.seek(10_000)?;
    let found = timeline.frame().counts.solutions;
    println!("n=8: {found} of {} solutions by step 10000 of {}", count(&eight)?, timeline.total()?);
    Ok(())
}
