//! What is ruled out, against a list of every full assignment.

use crate::figures::seeded;
use crate::recursive::setups;
use proptest::prelude::*;
use queenstep::internals::{self, Choice, Coverage, Problem, Queens};
use queenstep::*;

fn coverage_at(options: Options, step: u64) -> Option<Coverage> {
    let mut timeline = Queens::timeline(&options.validate().unwrap());
    timeline.seek(step).unwrap();
    timeline.scene().coverage
}

/// The sums hold at every step, and each rejection rules out just what it prunes.
pub fn assert_sums<P: Problem>(mut timeline: internals::Timeline<P>, whole: f64, stop: Stop) {
    let mut to_go = whole;
    loop {
        let scene = timeline.scene();
        let (now, solutions) = (scene.coverage.unwrap(), scene.frame.counts.solutions);
        assert_eq!((now.whole, now.ruled_out + solutions as f64 + now.to_go), (whole, whole));
        assert!(now.ruled_out >= now.pruned && now.to_go >= 0.0);
        assert!(to_go - now.to_go >= now.pruned, "step {}", scene.frame.step);
        to_go = now.to_go;
        if timeline.next().is_none() {
            return assert!(to_go == 0.0 || stop == Stop::First && solutions == 1);
        }
    }
}

#[test]
fn step_25_of_four_queens_has_ruled_out_112_of_256() {
    let coverage = Coverage { whole: 256.0, ruled_out: 112.0, to_go: 144.0, pruned: 16.0 };
    assert_eq!(coverage_at(Options::new(4), 25), Some(coverage));
}

#[test]
fn a_mistake_has_no_coverage() {
    assert_eq!(coverage_at(Options { mistake: Some(Mistake::NoUndo), ..Options::new(4) }, 5), None);
}

#[test]
fn a_solution_comes_after_the_boards_that_sort_before_it() {
    for &(method, _) in Method::ALL.iter().filter(|(method, _)| *method != Method::Mrv) {
        let mut timeline =
            Queens::timeline(&Options { method, ..Options::new(5) }.validate().unwrap());
        let boards: Vec<String> = (0..100_000).map(|digits| format!("{digits:05}")).collect();
        let boards: Vec<_> =
            boards.iter().filter(|board| board.bytes().all(|b| b < b'5')).collect();
        for found in timeline.found(1, 10) {
            let board: String =
                found.chosen.iter().map(|it: &Choice| it.value.to_string()).collect();
            let later = boards.iter().filter(|&&other| *other > board).count();
            timeline.seek(found.step).unwrap();
            assert_eq!(timeline.scene().coverage.unwrap().to_go, later as f64, "{method} {board}");
        }
    }
}

#[test]
fn the_largest_board_keeps_its_shares() {
    let coverage = coverage_at(Options::new(32), 2).unwrap();
    assert_eq!((coverage.whole, coverage.ruled_out), (2f64.powi(160), 2f64.powi(150)));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_sums_hold_for_every_method(setup in setups(6)) {
        if setup.mistake.is_none() {
            let whole = f64::from(setup.n).powi(i32::from(setup.n) - setup.given.len() as i32);
            assert_sums(Queens::timeline(&setup), whole, setup.stop);
        }
    }
}
