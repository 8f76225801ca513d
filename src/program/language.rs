//! Recognises the language of a program.

use super::c_family::c_family_of;
use crate::Language;
use crate::text::origin;

/// Returns the language of `source`, or `None` if it does not look like a program.
///
/// Comments often quote a program in another language, and the first line that `origin` knows would
/// then decide. So comments are left out, and the lines that open a block are counted first.
pub fn language_of(source: &str) -> Option<Language> {
    let is_comment = |line: &&str| ["//", "/*", "*", "# "].iter().any(|it| line.starts_with(it));
    let code =
        Vec::from_iter(source.split(['\n', '\r']).map(str::trim).filter(|line| !is_comment(line)));
    let count = |is_counted: &dyn Fn(&str) -> bool| code.iter().filter(|it| is_counted(it)).count();
    let starts = |line: &str, words: &[&str]| words.iter().any(|it| line.starts_with(it));
    let colons = count(&|line| {
        let head = line.split(" #").next().unwrap_or(line).trim_end();
        head.ends_with(':')
            && !head.ends_with("public:")
            && starts(line, &["def ", "class ", "for ", "if ", "while ", "else"])
    });
    let braces = count(&|line| line.ends_with('{') && line.contains([')', '>']) || line == "{");
    let declarations = count(&|line| starts(line, &["function", "const ", "let ", "var "]));
    let foreign = count(&|line| starts(line, &["fn ", "pub ", "func ", "fun ", "using ", "<?php"]));
    let has = |words: &[&str]| count(&|line| words.iter().any(|it| line.contains(it))) > 0;
    // A LeetCode class has no imports and prints nothing, so only its types tell Java from C#.
    let is_c_sharp =
        has(&["IList<", "foreach (", "foreach(", ".Length", "(string ", " bool ", "Console.Write"]);
    let has_java_types = count(&|line| starts(line, &["boolean ", "static boolean "])) > 0
        || has(&[
            "int[] ",
            "[][] ",
            "ArrayList<",
            "List<Integer>",
            "(String ",
            "public int ",
            "public boolean ",
        ]);
    let (text, c_family) = (code.join("\n"), c_family_of(source));
    match origin(&text).language {
        _ if colons > braces => Some(Language::Python),
        _ if c_family.is_some() => c_family,
        // A line such as `import fs from "fs"` also looks like Python.
        Some(Language::Python) if declarations > 0 && colons == 0 => Some(Language::Javascript),
        Some(Language::Java) if is_c_sharp && !has(&["System.out", "import java"]) => {
            Some(Language::Other)
        }
        None | Some(Language::Other) if foreign == 0 && has_java_types && !is_c_sharp => {
            Some(Language::Java)
        }
        None | Some(Language::Other) if foreign == 0 && declarations > 0 => {
            Some(Language::Javascript)
        }
        found => found,
    }
}
