//! The words and signs that matter in a written trace.

use super::chinese;
use logos::Logos;

pub type Spanned = (Token, std::ops::Range<usize>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    Place,
    Reject,
    Undo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    Row,
    Column,
    /// Queen k stands in row k.
    Queen,
    /// Its number is no part of a square.
    Other,
}

#[derive(Logos, Clone, Copy, Debug, PartialEq, Eq)]
#[logos(skip r"\x1b\[[0-9;]*m")]
pub enum Token {
    #[regex(r"(?i-u:(take|takes|taken|taking|took) (back|off))", |_| Verb::Undo)]
    Verb(Verb),
    /// A rejection that may follow its square, as in "(1, 1) is attacked".
    #[regex(r"(?i-u:under attack|not safe)")]
    Unsafe,
    Safe,
    /// A tick or a cross.
    #[regex("✓|✔|✅|√", |_| true)]
    #[regex("✗|✘|❌|✕|✖|×", |_| false)]
    Mark(bool),
    /// Yes or no.
    Answer(bool),
    /// With `To`, it is a placement.
    Shift,
    To,
    #[regex("-+>|=>|→|⇒")]
    Arrow,
    /// A word that may stand between a queen and her square.
    Filler,
    And,
    /// After `Not`, it is a rejection.
    Go,
    Goes,
    Can,
    #[regex(r"(?i-u:can't|couldn't|isn't)|[Cc]an’t|[Cc]ouldn’t|isn’t")]
    Not,
    /// "Trying to place" is no placement yet.
    Try,
    /// "If it is safe" does not say that it is.
    If,
    /// The squares that follow explain a move, and are not its own.
    Reason,
    Label(Label),
    #[regex(r"[A-Za-z]+", |lexer| Token::of_word(lexer.slice()))]
    #[regex("[一-鿿]", chinese::word)]
    Word,
    /// A spreadsheet may write 2 as `2.0` or `2.00E+00`.
    #[regex(r"[0-9]+(\.0+)?")]
    #[regex(r"[0-9]+(\.[0-9]+)?[eE][+]?[0-9]+")]
    Number,
    #[regex(r"[0-9]+\.[0-9]*[1-9][0-9]*")]
    Fraction,
    #[regex(r"[(\[{]")]
    Open,
    #[regex(r"[)\]}]")]
    Close,
    #[token(",")]
    Comma,
    #[token("\"")]
    Quote,
    #[regex(r"[\t|;&]")]
    Bar,
    /// Also a word such as "so", which starts a new statement.
    #[regex(r"[.!]")]
    Stop,
    #[token("?")]
    Question,
    #[token(":")]
    Colon,
    #[regex(r"\r\n|\r|\n")]
    LineEnd,
}

impl Token {
    /// Whether it is a word that leaves a "not" or a "try" before it in force.
    pub fn is_plain_word(self) -> bool {
        matches!(self, Self::Word | Self::Filler | Self::Go)
    }

    /// Whether it is a word that a "no" before it would deny.
    pub fn is_word(self) -> bool {
        self.is_plain_word()
            || matches!(
                self,
                Self::Verb(_) | Self::Safe | Self::Unsafe | Self::Label(_) | Self::Shift
            )
    }

    /// A table takes far less of the page than a pattern for each word.
    fn of_word(word: &str) -> Self {
        match word.to_ascii_lowercase().as_str() {
            "place" | "places" | "placed" | "placing" | "put" | "puts" | "putting" => {
                Self::Verb(Verb::Place)
            }
            "undo" | "undoes" | "undone" | "undoing" | "remove" | "removes" | "removed"
            | "removing" | "unplace" | "unplaces" | "unplaced" | "unplacing" | "backtrack"
            | "backtracks" | "backtracked" | "backtracking" | "lift" | "lifts" | "lifted"
            | "lifting" => Self::Verb(Verb::Undo),
            "reject" | "rejects" | "rejected" | "rejecting" | "prune" | "prunes" | "pruned"
            | "pruning" => Self::Verb(Verb::Reject),
            "conflict" | "conflicts" | "conflicted" | "conflicting" | "clash" | "clashes"
            | "attacked" | "unsafe" | "invalid" => Self::Unsafe,
            "safe" | "issafe" | "valid" | "isvalid" | "ok" => Self::Safe,
            "yes" | "true" | "y" => Self::Answer(true),
            "no" | "false" => Self::Answer(false),
            "move" | "moves" | "moved" | "moving" | "shift" | "shifts" | "shifted" | "shifting" => {
                Self::Shift
            }
            "to" => Self::To,
            "at" | "in" | "on" | "is" | "are" | "now" | "the" | "square" | "position" => {
                Self::Filler
            }
            "go" | "fit" | "use" => Self::Go,
            "goes" => Self::Goes,
            "can" => Self::Can,
            "and" => Self::And,
            "so" | "then" | "but" | "hence" | "thus" | "therefore" => Self::Stop,
            "not" | "cannot" | "without" => Self::Not,
            "try" | "tries" | "trying" | "attempt" | "attempts" | "attempting" | "check"
            | "checking" | "test" | "testing" => Self::Try,
            "if" | "whether" => Self::If,
            "by" | "with" | "because" | "since" | "due" | "after" | "board" | "state" => {
                Self::Reason
            }
            "row" | "r" => Self::Label(Label::Row),
            "column" | "col" | "c" => Self::Label(Label::Column),
            "queen" | "q" => Self::Label(Label::Queen),
            "step" | "depth" | "level" | "n" => Self::Label(Label::Other),
            _ => Self::Word,
        }
    }
}
