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
const SHARED_MARKS: &[&str] = &["#include", "#define ", "# include", "alloc(", "scanf(", "sizeof("];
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

/// Whether a source that has only C's headers still needs C++.
fn needs_cpp(code: &str) -> bool {
    let has = |marks: &[&str]| marks.iter().any(|it| code.contains(it));
    let lines = || code.lines().map(str::trim);
    // In C the name of a struct is no type without the word `struct`.
    let mut structs = lines().filter_map(|it| it.strip_prefix("struct ")?.split([' ', '{']).next());
    let is_type = |name: &str| {
        let mut statements = code.split([';', '{', '(']).map(str::trim);
        !has(&["typedef"])
            && statements.any(|it| {
                it.split([' ', '*']).next() == Some(name)
                    && it.len() > name.len()
                    && !it.contains('=')
            })
    };
    let has_default = |line: &str| {
        is_head(line)
            && line
                .split_once('(')
                .and_then(|it| it.1.split(')').next())
                .is_some_and(|it| it.contains('='))
            && !line.split('(').next().is_some_and(|it| it.contains('='))
    };
    lines().any(|it| it.starts_with("class "))
        || lines().any(|it| it.starts_with("#include") && it.contains('<') && !it.contains(".h"))
        || code.split("new ").skip(1).zip(code.split("new ")).any(|(after, before)| {
            before.trim_end().ends_with('=') && after.starts_with(char::is_alphabetic)
        })
        || has_type_with(code, '&')
        || has(&["::", "(string "])
        || has(&["bool "]) && has(&["main("]) && !has(&["stdbool", "bool;", "define bool"])
        || structs.any(is_type)
        || code.lines().any(has_default)
}

/// A function outside any class has its type at the start of a line.
fn is_head(line: &str) -> bool {
    let first = line.split([' ', '<', '*']).next().unwrap_or(line);
    (TYPES.contains(&first) || ["string", "static", "stack"].contains(&first))
        && (line.contains('(') || line.split(' ').all(|it| TYPES.contains(&it)))
}

/// Returns `None` if the source is neither.
pub fn c_family_of(source: &str) -> Option<Language> {
    let code = code_of(source);
    let has = |marks: &[&str]| marks.iter().any(|it| code.contains(it));
    let is_foreign = |line: &str| {
        ["import ", "let ", "fn ", "func "].iter().any(|it| line.trim().starts_with(it))
    };
    let has_headers = has(&["#include"]);
    if !has(&[";"])
        || !has_headers && (has(&["System.", "Console."]) || code.lines().any(is_foreign))
    {
        return None;
    }
    if has(CPP_MARKS) {
        return Some(Language::Cpp);
    }
    let has_functions = code.lines().any(is_head) && !has(&["[] ", "boolean ", "String"]);
    // Without headers or `malloc`, a function in C is nearly always valid C++ too, and the reverse is not so.
    let is_c = has(SHARED_MARKS) || has(&["Size"]) && has_type_with(&code, '*');
    (is_c || has_functions || has_type_with(&code, '*'))
        .then(|| if is_c && !needs_cpp(&code) { Language::C } else { Language::Cpp })
}
