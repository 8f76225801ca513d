//! The page's verdict on a pasted text.
//!
//! The setup on screen decides how a text is read. Where the text plainly fits another setup, or
//! has words that only its writer can explain, there is a question and no mark.

mod conclusion;
mod denial;
mod dry_run;
mod other_setup;
mod output;
mod screen;

pub use dry_run::{LineQuestion, MAX_MARKED, PastedTrace};
pub use screen::{Screen, SetupChanges};

use crate::marking::Marking;
use crate::named::named;
use crate::search::Act;
use crate::text::lex::panel::without_expected;
use crate::text::lex::plain::check_length;
use crate::text::moves::Explanations;
use crate::text::origin;
use crate::{Crash, Error, Language, Square};
use serde::Serialize;

/// The lines after this one are marked like the others, but the page is not told what each holds.
pub const MAX_DESCRIBED: u32 = 3000;

named! {
    /// What the user means a text to be.
    Purpose {
        /// A dry run, which may start from any square of the first row.
        DryRun = "dry-run",
        /// What a program printed: boards, a count or its moves.
        Output = "output",
        /// The source of a program, or else what it printed.
        Program = "program",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum PasteVerdict {
    Right,
    Differs,
    WrongOutput,
    Crashed,
    Unread,
}

/// What a text turned out to be.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Content {
    Crash {
        crash: Crash,
    },
    Source {
        language: Language,
    },
    Trace {
        trace: Box<PastedTrace>,
    },
    /// Moves that cannot be marked until their writer explains some words.
    Question {
        asked: LineQuestion,
    },
    /// Moves that cannot be marked at all.
    BadTrace {
        #[cfg_attr(target_family = "wasm", tsify(type = "Refusal"))]
        refusal: Error,
    },
    Answer {
        marking: Box<Marking>,
    },
}

/// What one line was read as. A line that has no entry was passed over.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum LineContent {
    Move {
        act: Act,
        square: Square,
    },
    /// The line is a table's header, or names squares without making a move.
    Context,
    Unread,
    Board,
    Count,
    Crash,
    Expected,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Paste {
    pub verdict: PasteVerdict,
    pub content: Content,
    /// The changes to the setup on screen that the text plainly fits.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub offer: Option<SetupChanges>,
    /// What each line was read as, in order. A line with several moves has an entry for each.
    pub lines: Vec<(u32, LineContent)>,
}

impl Paste {
    fn new(verdict: PasteVerdict, content: Content) -> Self {
        Self { verdict, content, offer: None, lines: Vec::new() }
    }

    fn offering(self, offer: Option<SetupChanges>) -> Self {
        Self { verdict: offer.map_or(self.verdict, |_| PasteVerdict::Unread), offer, ..self }
    }

    fn describe(&mut self, lines: impl IntoIterator<Item = u32>, content: &LineContent) {
        let shown = lines.into_iter().take_while(|&line| line <= MAX_DESCRIBED);
        self.lines.extend(shown.map(|line| (line, content.clone())));
    }
}

pub fn mark_paste(
    text: &str,
    purpose: Purpose,
    screen: &Screen,
    explanations: &Explanations,
) -> Paste {
    if let Err(refusal) = check_length(text) {
        return Paste::new(PasteVerdict::Unread, Content::BadTrace { refusal: refusal.into() });
    }
    let origin = origin(text);
    if let Some(language) = origin.language.filter(|_| purpose == Purpose::Program) {
        return Paste::new(PasteVerdict::Unread, Content::Source { language });
    } else if let Some(crash) = origin.crash {
        let mut paste = Paste::new(PasteVerdict::Crashed, Content::Crash { crash });
        paste.describe(origin.report, &LineContent::Crash);
        return paste;
    }
    let (own, expected) = without_expected(text);
    let source = origin.language.map(|language| Content::Source { language });
    let mut paste = match purpose {
        Purpose::DryRun => dry_run::mark_dry_run(&own, screen, explanations, source),
        Purpose::Output | Purpose::Program => {
            output::mark_output(&own, screen, explanations, source)
        }
    };
    paste.describe(expected, &LineContent::Expected);
    paste.lines.sort_by_key(|(line, _)| *line);
    paste.lines.dedup();
    paste
}
