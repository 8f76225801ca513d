//! Pasting a text into the page, for the tests of marks.

use queenstep::paste::{Content, Paste, PastedTrace, Purpose, Screen, SetupChanges, mark_paste};
use queenstep::{By, Options, Setup, Stop};

/// The setup of a link such as `n=5&stop=first&base=1`.
pub fn screen(link: &str) -> Screen {
    let value = |key| link.split('&').find_map(|pair| pair.strip_prefix(key));
    let options = Options {
        stop: if value("stop=") == Some("first") { Stop::First } else { Stop::All },
        by: if value("by=") == Some("column") { By::Column } else { By::Row },
        ..Options::new(value("n=").map_or(4, |n| n.parse().unwrap()))
    };
    let (base, chess) = (u8::from(value("base=") == Some("1")), value("chess=") == Some("1"));
    Screen::new(options.validate().unwrap(), base, chess, SetupChanges::default()).unwrap()
}

pub fn dry_run(text: &str, link: &str) -> Paste {
    mark_paste(text, Purpose::DryRun, &screen(link), &[])
}

pub fn output(text: &str, link: &str) -> Paste {
    mark_paste(text, Purpose::Output, &screen(link), &[])
}

/// The moves of a text that counts from 0, with no question asked about its setup.
pub fn trace(text: &str, setup: &Setup, purpose: Purpose) -> Option<PastedTrace> {
    let chosen = SetupChanges {
        n: Some(setup.n),
        base: Some(0),
        by: Some(setup.by),
        stop: Some(setup.stop),
        ..SetupChanges::default()
    };
    match mark_paste(text, purpose, &Screen::new(setup.clone(), 0, false, chosen).unwrap(), &[])
        .content
    {
        Content::Trace { trace } => Some(*trace),
        _ => None,
    }
}
