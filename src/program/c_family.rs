//! Recognises C and C++, and tells them apart.

use crate::Language;

/// Only C++ has these.
const CPP_MARKS: &[&str] = &[
    "using namespace",
    "std::",
    "public:",
    "private:",
    "vector<",
    "vector <",
    "cout<<",
    "cout <<",
    "cin>>",
    "cin >>",
    "template<",
    "template <",
    "nullptr",
    "bits/",
    "iostream",
];
/// C and C++ have these, and the other languages with braces do not.
const SHARED_MARKS: &[&str] =
    &["#include", "#define ", "# include", "malloc(", "scanf(", "sizeof("];
const TYPES: &[&str] = &["void", "int", "bool", "char", "long", "unsigned", "double"];

/// Returns the source without its comments, and without what its literals hold.
fn code_of(source: &str) -> String {
    let (mut code, mut rest) = (String::new(), source);
    while let Some(at) = rest.find(['/', '"']) {
        let (opening, closing) = match &rest[at..] {
            it if it.starts_with("//") => (2, "\n"),
            it if it.starts_with("/*") => (2, "*/"),
            it if it.starts_with('"') => (1, "\""),
            _ => (1, ""),
        };
        code.extend([&rest[..at], if closing == "\n" { "\n" } else { " " }]);
        rest = rest[at + opening..].split_once(closing).map_or("", |(_, after)| after);
    }
    code + rest
}

/// Whether the name of a type is followed by `sign`, as in `int* cols` or `int &count`.
fn has_type_with(code: &str, sign: char) -> bool {
    let words = code.split(sign).zip(code.split(sign).skip(1)).filter_map(|(before, _)| {
        before.trim_end().rsplit(|it: char| !it.is_alphanumeric() && it != '_').next()
    });
    words.into_iter().any(|word| TYPES.contains(&word))
}

/// Returns `None` if the source is neither.
pub fn c_family_of(source: &str) -> Option<Language> {
    let code = code_of(source);
    let has = |marks: &[&str]| marks.iter().any(|it| code.contains(it));
    let lines = || code.lines().map(str::trim);
    if !has(&[";"])
        || has(&["System.", "Console.", "import ", "let ", "fn ", "func "]) && !has(&["#include"])
    {
        return None;
    }
    if has(CPP_MARKS) {
        return Some(Language::Cpp);
    }
    // A function outside any class has its type at the start of a line.
    let is_head = |line: &str| {
        line.split_once(' ')
            .is_some_and(|(first, rest)| TYPES.contains(&first) && rest.contains('('))
    };
    let has_pointers = has(SHARED_MARKS) || has_type_with(&code, '*');
    if !has_pointers && (!code.lines().any(is_head) || has(&["[] ", "boolean ", "String"])) {
        return None;
    }
    let includes = || lines().filter(|it| it.starts_with('#') && it.contains("include"));
    // Many programs are C but for `bool`, and are compiled as C++.
    let lacks_bool = has(&["bool "])
        && includes().next().is_some()
        && has(&["main("])
        && !has(&["stdbool", "typedef", "define bool"]);
    let is_cpp = includes().any(|it| it.contains('<') && !it.contains(".h"))
        || lines().any(|it| it.starts_with("class "))
        || has(&["= new ", "=new ", "(string "])
        || has_type_with(&code, '&')
        || lacks_bool;
    Some(if is_cpp { Language::Cpp } else { Language::C })
}
