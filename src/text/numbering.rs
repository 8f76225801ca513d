//! The ways in which a text numbers the squares.

/// How a trace writes a square. The row always comes first, also in a search by column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Numbering {
    /// The top left square is `(0, 0)`.
    #[default]
    FromZero,
    /// The top left square is `(1, 1)`.
    FromOne,
    /// The bottom left square is `a1`.
    Chess,
}

impl Numbering {
    /// The numbering for the options `base` and `chess`. Chess squares have no base, so `chess`
    /// overrules it.
    pub(crate) fn of(base: u8, chess: bool) -> Self {
        match (chess, base) {
            (true, _) => Self::Chess,
            (_, 0) => Self::FromZero,
            _ => Self::FromOne,
        }
    }

    /// The number of the first column.
    pub(crate) fn base(self) -> i32 {
        (self != Self::FromZero).into()
    }

    /// A square of an `n` by `n` board, or one that lies off it, as such a text would write it.
    pub(crate) fn write(self, [row, col]: [i32; 2], n: i32) -> String {
        match self {
            Self::Chess => {
                format!("{}{}", char::from(b'a' + col.clamp(0, 25) as u8), n.saturating_sub(row))
            }
            _ => format!("({}, {})", row + self.base(), col + self.base()),
        }
    }
}
