//! Tells source code and reports of crashes from a program's ordinary output.

use super::line_patterns::{Candidate, LinePatterns};
use crate::Crash;
use crate::Language::{self, C, Cpp, Java, Javascript, Other, Python};
use crate::text::lex::plain::lines;
use std::ops::Range;
use std::sync::LazyLock;

/// At most this many characters of a line are matched, so a long line costs no more than a short one.
const MAX_MATCHED: usize = 200;

/// Lines that only source code has. If a text has lines of several groups, the earliest group gives
/// its language.
#[rustfmt::skip]
const CODE_LINES: &[(Language, &[&str])] = &[
    (Cpp, &[
        "^#include.*stream", "^#include.*<vector", "^#include.*bits/", "^using namespace",
        "^public:", "cout <<", "cout<<", r"vector<.*\) \{$", r"vector<.*\)\{$",
    ]),
    (Other, &[
        "^using System", r"Console\.Write", r"fn .*\{$", r"^func .*\(.*\{$", r"^fun .*\(",
        "^package main", r"^sub .*\{$", r"^<\?php", r"^\(def.* ", " :: Int", r"\) :-",
        " <- function", "^procedure .*;$", r"\.each do",
    ]),
    (Java, &[
        "^import java", r"System\.out\.", r"^public .*\(.*\{$", r"^private .*\(.*\{$",
        "^public class ",
    ]),
    (C, &[
        "^#include", "^#define ", r"printf\(.*;$", r"^int main\(",
    ]),
    (Javascript, &[
        r"function.*\{$", r"console\.log\(", "^const .*=>", "^let .*=.*0;$",
    ]),
    (Python, &[
        r"^def .*\(.*:$", r"^def .*\): ", "^class .*:$", "^for .* in .*:$", "^from .* import ",
        "^if __name__", r"^print\(.*\)$", r"input\(.*\)$", "^import ", "^while .*:$",
        r" in range\(", "= lambda ", "^if .*==.*:$",
    ]),
    (Other, &[
        r"^for \(.*;", r"^for\(.*;", r"^while \(.*\{$", r"^if \(.*\{$", "^return .*;$",
        r"^class .*\{$", r"^void .*\(", r"^def .*\(", r"^function .*\(", "^for .* do$",
        "^if .* then$", r"^bool .*\(.*\{$", r"^int .*\(.*\{$", "^let rec ",
    ]),
];

/// Lines that say why a program ended. `names_error` finds those that start with an error's name.
#[rustfmt::skip]
const ERROR_LINES: &[&str] = &[
    "Segmentation fault", "segmentation fault", "core dumped", "^Aborted", "^Abort trap",
    "^Bus error", "^Floating point exception", "^Killed: 9", "stack smashing", "Sanitizer:",
    "^terminate called", r"^what\(\):", "^panic: ", "^fatal .*error: ", ": error: ",
    "runtime error: ", "^Exception in thread", "^Unhandled exception", "^Uncaught ",
    "^KeyboardInterrupt", "^Stack overflow", ": Assertion ", r" \(.*Error\)$", "exit code 139",
    "exit code -", "return value 32212", "段错误", "bus error", "illegal hardware",
    "^Illegal instruction", "^zsh: abort", "^zsh: killed", "SIGSEGV", "SIGABRT", "SIGFPE",
    r"^free\(\): ", r"^malloc\(\): ", r"^munmap_chunk\(\)", "double free or", r"\(0xC0000",
    "exited with code -", "exited with code=32212", "^Process returned -",
    "^Run-Time Check Failure", "Fatal error: ", "^Execution halted", "^Error in .* : ",
    r"^Error in .*\(line .*\)$", "^Index exceeds ", "Limit Exceeded", "limit exceeded",
    "^超出.*限制$", "^lua: .*:", "stack traceback:",
];

/// The other lines of a crash report, most of which say where the program was.
#[rustfmt::skip]
const STACK_LINES: &[&str] = &[
    r"^Traceback \(most", r#"^File ".*, line "#, r"^at .*\.java:", r"^at .*\.js:", "^at .*:line ",
    "^thread '.*panicked", r"^/.*\.js:", r"^/.*\.go:", r"^C:/.*\.go:", r"^Line .* in .*\.py\)$",
    "^Runtime Error", r"^Node\.js v",
];

static CODE: LazyLock<Vec<LinePatterns>> =
    LazyLock::new(|| CODE_LINES.iter().map(|(_, patterns)| LinePatterns::new(patterns)).collect());
static ERRORS: LazyLock<LinePatterns> = LazyLock::new(|| LinePatterns::new(ERROR_LINES));
static STACK: LazyLock<LinePatterns> = LazyLock::new(|| LinePatterns::new(STACK_LINES));

/// What a text holds besides a program's ordinary output.
#[derive(Clone, Default)]
pub struct Origin {
    /// Present if the text is source code.
    pub language: Option<Language>,
    pub crash: Option<Crash>,
    /// The lines that report the crash, from 1.
    pub report: Range<u32>,
}

impl Origin {
    /// Whether the text holds more than a program's ordinary output.
    pub fn is_mixed(&self) -> bool {
        self.language.is_some() || self.crash.is_some()
    }
}

/// Looks through `text` once for source code and for the report of a crash.
pub fn origin(text: &str) -> Origin {
    let (mut origin, mut code_lines, mut best) = (Origin::default(), 0, CODE_LINES.len());
    let (mut error, mut place, mut panicked, mut is_announced) = (None, None, false, false);
    for (line, number) in lines(text).zip(1..) {
        let whole = line.trim_start_matches('\u{feff}').trim();
        // Most lines are rows of a board. A line with fewer than four letters is not worth matching.
        if whole.bytes().filter(|byte| byte.is_ascii_alphabetic() || *byte > 127).nth(3).is_none() {
            continue;
        }
        let line = if whole.len() > MAX_MATCHED { part_to_match(whole) } else { whole };
        let candidate = Candidate::new(line);
        let rank = CODE.iter().position(|patterns| patterns.matches(&candidate));
        // Rust gives the reason on the line after the place.
        let is_ending = panicked
            || (line.starts_with("Error: ") && place.is_some())
            || line == "Killed"
            || names_error(line)
            || (rank.is_none() && ERRORS.matches(&candidate));
        if is_ending || STACK.matches(&candidate) {
            let first = if origin.report.is_empty() { number } else { origin.report.start };
            origin.report = first..number + 1;
            panicked = line.starts_with("thread '") && line.ends_with(':');
            is_announced |= line.starts_with("Traceback") || line.starts_with("Runtime Error");
            error = error.or(is_ending.then_some(line));
            // Python lists the innermost call last, and the others list it first.
            let here = source_line(line);
            place = if line.starts_with("File") { here.or(place) } else { place.or(here) };
        } else if let Some(rank) = rank.filter(|_| origin.report.is_empty()) {
            (code_lines, best) = (code_lines + 1, best.min(rank));
        }
    }
    let crashed = error.is_some() || place.is_some() || is_announced;
    // A report may quote a line or two of the source.
    let is_source = code_lines > if crashed { 2 } else { 0 };
    Origin {
        language: is_source.then(|| CODE_LINES[best].0),
        crash: crashed.then(|| Crash { error: error.map(String::from), source_line: place }),
        report: if crashed { origin.report } else { 0..0 },
    }
}

/// The part of a long line that is matched. That is its start, unless its end reports an error: a
/// program that prints no line ends gets its crash report at the end of its last line.
fn part_to_match(line: &str) -> &str {
    let tail = line.char_indices().nth_back(MAX_MATCHED).map(|(start, _)| &line[start..]);
    let head = line.char_indices().nth(MAX_MATCHED).map_or(line, |(end, _)| &line[..end]);
    tail.filter(|tail| ERRORS.matches(&Candidate::new(tail))).unwrap_or(head)
}

/// Whether a line starts with the name of an error, such as `IndexError: …` or
/// `java.lang.StackOverflowError`. A bare `Error: …` may be the program's own output.
fn names_error(line: &str) -> bool {
    let name = line.split(':').next().unwrap_or(line);
    let kind = name.strip_suffix("Error").filter(|kind| !kind.is_empty());
    let kind = kind.or(name.strip_suffix("Exception"));
    kind.is_some_and(|kind| kind.chars().all(|c| c.is_alphabetic() || c == '.'))
}

/// The line of the program that a report names, unless it is in a library.
fn source_line(line: &str) -> Option<u32> {
    let marks =
        ["line ", "Line ", ".java:", ".js:", ".rs:", ".c:", ".cpp:", ".go:", ".rb:", ".kt:"];
    let (_, rest) = marks.iter().find_map(|mark| line.split_once(mark))?;
    let is_library =
        ["java.base", "/lib/", "\\Lib\\", "/rustc/", "stl_"].iter().any(|it| line.contains(it));
    rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok().filter(|_| !is_library)
}
