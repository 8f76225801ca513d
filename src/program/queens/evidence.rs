//! What a program's source says about queens and about the size of its board.

use regex_lite::Regex;

/// Whether the source is about queens. A program for another puzzle may mention them in passing.
pub fn names_queens(source: &str) -> bool {
    let text = source.to_lowercase();
    let count = |words: &[&str]| words.iter().map(|word| text.matches(word).count()).sum::<usize>();
    let others = ["sudoku", "knight", "maze", "hamilton", "knapsack", "subset", "hanoi", "数独"];
    // These words also occur in queens programs, so they count only where no code names queens.
    let is_comment =
        |line: &str| ["//", "/*", "*", "#"].iter().any(|it| line.trim_start().starts_with(it));
    let code = Vec::from_iter(text.lines().filter(|it| !is_comment(it)))
        .concat()
        .replace("queensland", "");
    let has = |words: &[&str]| words.iter().any(|it| code.contains(it));
    let is_about_graphs =
        !has(&["queen", "皇后"]) && has(&["color", "colour", "graph", "vertex", "vertices", "adj"]);
    count(&["queen", "皇后"]) > count(&others) && !is_about_graphs
}

/// Whether a variable with this name usually holds the size of the board.
pub fn is_size_name(name: &str) -> bool {
    let name = name.rsplit('.').next().unwrap_or(name).to_lowercase().replace('_', "");
    let sizes = [
        "n",
        "size",
        "boardsize",
        "gridsize",
        "dim",
        "dimension",
        "nqueens",
        "numqueens",
        "queens",
    ];
    sizes.contains(&&*name)
}

/// Returns the size that the source sets, as in `n = 8` or `queens(8)`, if it sets only one.
pub fn size_in(source: &str) -> Option<u8> {
    let pattern = r"(?mi)^[^#/\n]*?(?:\b([a-z_]+) *= *(\d+) *(?:[;,)#/]|$)|queens?\w*\((\d+)\))";
    let pattern = Regex::new(pattern).expect("the pattern is a regular expression");
    let mut sizes = pattern.captures_iter(source).filter_map(|found| {
        let number = found.get(2).filter(|_| is_size_name(&found[1])).or(found.get(3))?;
        number.as_str().parse().ok().filter(|&size: &u8| size > 0)
    });
    let first = sizes.next()?;
    sizes.all(|other| other == first).then_some(first)
}
