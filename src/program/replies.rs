//! Decides what to type for an N-Queens script that reads its standard input, when the student has
//! typed nothing.

/// Returns the lines to type next time, or `None` if the page cannot know what the program wants.
///
/// `typed` are the lines of the run that has just asked for more, and `prompts` is what the program
/// printed before each read, up to the one that found no line.
pub fn next_replies(typed: &[String], prompts: &[String], n: u8) -> Option<Vec<String>> {
    let says = |prompt: Option<&String>, words: &[&str]| {
        prompt.is_some_and(|prompt| words.iter().any(|word| prompt.to_lowercase().contains(word)))
    };
    let (size, prompt) = (n.to_string(), prompts.last());
    let is_size = |prompt| {
        says(prompt, &["size", "dimension", "queens", "n:", "n =", "n=", " n ", "of n", "皇后"])
    };
    let given = typed.iter().rposition(|line| *line == size);
    let reply = match given {
        _ if typed.len() > 6 => return None,
        _ if says(prompt, &["y/n", "yes/no", "yes or no", "again?", "continue?"]) => {
            if says(prompt, &["again", "continue", "another", "more", "next", "step"]) {
                "n"
            } else {
                "y"
            }
        }
        _ if says(prompt, &["press", "hit "]) && !is_size(prompt) => "",
        None if says(prompt, &["choice", "option", "test"]) && !is_size(prompt) => "1",
        None => &size,
        // A program for an online judge first reads how many tests there are, and has no prompts.
        Some(0) if typed.len() == 1 && prompts.iter().all(|it| it.trim().is_empty()) => {
            return Some(vec!["1".into(), size]);
        }
        Some(_) => return None,
    };
    Some([typed, &[reply.into()]].concat())
}
