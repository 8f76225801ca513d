//! Surveys. tests/unit/listings-queens.test.js holds their cell counts to the Python programs.

use queenstep::internals::survey::{Survey, SurveyResult, placed_with_pruning, unpruned};
use queenstep::{EventKind, Method, Mistake, Options, Search, Setup, Square, Stop};

fn finished(setup: &Setup) -> SurveyResult {
    let mut survey = Survey::new(setup).unwrap();
    assert!(survey.run(|| false));
    survey.result()
}

#[test]
fn eight_queens_have_the_published_levels() {
    let result = finished(&Setup::new(8).unwrap());
    assert_eq!(result.levels, [1, 8, 42, 140, 344, 568, 550, 312, 92]);
    assert_eq!(result.tested, 15_720);
}

#[test]
fn the_unpruned_trees_have_the_published_sizes() {
    let nodes = |n| {
        let trees = unpruned(&Setup::new(n).unwrap());
        [trees.boards, trees.permutations].map(|levels| levels.iter().sum::<f64>())
    };
    assert_eq!(nodes(1), [2.0, 2.0]);
    assert_eq!(nodes(8), [19_173_961.0, 109_601.0]);
    assert_eq!(nodes(13)[0], ((13u64.pow(14) - 1) / 12) as f64);
    assert!((nodes(32)[0] / (32f64.powi(33) / 31.0) - 1.0).abs() < 1e-12);
}

#[test]
fn a_survey_counts_the_events_of_its_search() {
    for &(method, _) in Method::ALL {
        for stop in [Stop::All, Stop::First] {
            let setup = Options { method, stop, ..Options::new(6) }.validate().unwrap();
            let (mut search, mut levels, mut tested) = (Search::new(&setup), [0; 7], 0);
            levels[0] = 1;
            while let Some(event) = search.next() {
                let placed = matches!(event.kind, EventKind::Place { .. });
                levels[search.queens().len()] += u64::from(placed);
                tested += u64::from(placed || matches!(event.kind, EventKind::Reject { .. }));
            }
            let result = finished(&setup);
            assert_eq!(result.counts, search.counts(), "{method}");
            assert_eq!(result.levels, levels, "{method}");
            assert_eq!(result.tested, if method == Method::Brute { 0 } else { tested }, "{method}");
        }
    }
}

#[test]
fn pauses_change_nothing_and_progress_only_grows() {
    for &(method, _) in Method::ALL {
        let n = if method == Method::Brute { 6 } else { 10 };
        let setup = Options { method, ..Options::new(n) }.validate().unwrap();
        let mut survey = Survey::new(&setup).unwrap();
        let mut progress = vec![survey.result().progress];
        while !survey.run(|| true) {
            progress.push(survey.result().progress);
        }
        progress.push(survey.result().progress);
        assert!(progress.len() > 4 && progress.is_sorted(), "{method}: {progress:?}");
        assert_eq!((progress[0], survey.result().progress), (0.0, 1.0));
        assert_eq!(survey.result(), finished(&setup), "{method}");
    }
}

#[test]
fn only_an_empty_board_and_a_correct_program_are_surveyed() {
    let corner = vec![Square::new(0, 0)];
    for (options, cause) in [
        (Options { given: corner.clone(), ..Options::new(4) }, "given"),
        (Options { blocked: corner, ..Options::new(4) }, "blocked"),
        (Options { mistake: Some(Mistake::Cells), ..Options::new(4) }, "mistake \"cells\""),
    ] {
        let error = Survey::new(&options.validate().unwrap()).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn pruning_is_set_against_the_same_search_by_brute_force() {
    let brute = |n, stop| Options { method: Method::Brute, stop, ..Options::new(n) }.validate();
    assert_eq!(placed_with_pruning(&brute(8, Stop::All).unwrap()), Ok(2056));
    assert_eq!(placed_with_pruning(&brute(4, Stop::First).unwrap()), Ok(8));
    assert!(placed_with_pruning(&Setup::new(9).unwrap()).is_err());
}
