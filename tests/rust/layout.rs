//! Rules about the source itself.

use std::fs;

#[test]
fn the_search_knows_nothing_of_queens() {
    let files: Vec<_> =
        fs::read_dir("src/search").unwrap().map(|file| file.unwrap().path()).collect();
    assert!(!files.is_empty());
    for file in files {
        // A capital starts a word too, so that `RowRanOut` is caught.
        let source = fs::read_to_string(&file).unwrap();
        let starts_word = |letter: char| letter.is_uppercase().then_some(' ');
        let spaced: String =
            source.chars().flat_map(|c| starts_word(c).into_iter().chain([c])).collect();
        for text in [source, spaced] {
            for word in text.to_lowercase().split(|letter: char| !letter.is_alphabetic()) {
                let banned =
                    ["queen", "square", "row", "board"].iter().any(|it| word.starts_with(it));
                assert!(!banned, "{} has the word {word}", file.display());
            }
        }
    }
}
