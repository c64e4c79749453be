//! From a file's lines to its entries: the pieces of text that may be a ship or an attack.
//!
//! A file may be a copy of a whole conversation in the [protocol](crate::protocol), so its other
//! commands are passed over.

use parlour_text::{Diagnostic, Excerpt, quoted, suggestion};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Keyword {
    Place,
    Attack,
    /// A shot that is meant to be wasted on a cell already tried. Transcripts need it to stay exact.
    Repeat,
    Token,
    /// The rest of the line is its value, whatever that holds.
    FreeText,
}

const KEYWORDS: [(&str, Keyword); 10] = [
    ("PLACEFLEET", Keyword::Place),
    ("PLACEFEET", Keyword::Place),
    ("ATTACK", Keyword::Attack),
    ("REPEAT", Keyword::Repeat),
    ("TOKEN", Keyword::Token),
    ("HANDSHAKE", Keyword::FreeText),
    ("STATUS", Keyword::FreeText),
    ("MESSAGE", Keyword::FreeText),
    ("SCOPE", Keyword::FreeText),
    ("ERROR", Keyword::FreeText),
];

pub(super) struct Entry<'a> {
    /// The command that the text came under, if any.
    pub(super) keyword: Option<Keyword>,
    pub(super) text: Excerpt<'a>,
}

/// The first entry of some text, and the text after it.
struct Split<'a> {
    first: Entry<'a>,
    rest: Option<Excerpt<'a>>,
}

/// Whether the word before a `:` or `=` is part of an entry, rather than a mistyped command.
pub(super) trait IsLabel: Fn(&str) -> bool + Copy {}

impl<F: Fn(&str) -> bool + Copy> IsLabel for F {}

/// Every entry that may be a ship or an attack.
pub(super) fn entries(
    text: Excerpt<'_>,
    is_label: impl IsLabel,
) -> impl Iterator<Item = Result<Entry<'_>, Diagnostic>> {
    let commands = text.rows().flat_map(move |line| commands_in(line, is_label));
    commands.filter_map(move |entry| match entry {
        Ok(Entry { keyword: Some(Keyword::Token), text }) => match check_token(text) {
            Ok(()) => None,
            Err(error) => Some(Err(error)),
        },
        Ok(Entry { keyword: Some(Keyword::FreeText), text }) => {
            if text.text().contains('=') {
                text.source().warn(|| {
                    text.error("skipped the whole line")
                        .help("put each command on a line of its own")
                });
            }
            None
        }
        entry => Some(entry),
    })
}

fn check_token(token: Excerpt<'_>) -> Result<(), Diagnostic> {
    match token.words(&[',', ';']).nth(1) {
        None => Ok(()),
        Some(extra) => Err(extra
            .error(format!("unexpected {} after the token", quoted(extra.text())))
            .help("put it on a line of its own")),
    }
}

fn keyword(word: &str) -> Option<Keyword> {
    KEYWORDS.iter().find(|(name, _)| name.eq_ignore_ascii_case(word)).map(|&(_, keyword)| keyword)
}

/// A line may hold several commands, or text under none.
fn commands_in(
    line: Excerpt<'_>,
    is_label: impl IsLabel,
) -> impl Iterator<Item = Result<Entry<'_>, Diagnostic>> {
    // A reply's header is a keyword on its own.
    let is_header = keyword(line.text()).is_some();
    let mut rest = (!is_header).then_some(line);
    std::iter::from_fn(move || match split_first(rest.take()?, is_label) {
        Ok(split) => {
            rest = split.rest;
            Some(Ok(split.first))
        }
        Err(error) => Some(Err(error)),
    })
}

fn split_first(line: Excerpt<'_>, is_label: impl IsLabel) -> Result<Split<'_>, Diagnostic> {
    let ends_key = |&at: &usize| !is_label(last_word(line.slice(..at)).text());
    let Some(equals) = line.text().find(['=', ':']).filter(ends_key) else {
        return Ok(Split { first: Entry { keyword: None, text: line }, rest: None });
    };
    let key = last_word(line.slice(..equals));
    let Some(keyword) = keyword(key.text()) else {
        let mend = suggestion(key.text(), ["PLACEFLEET", "ATTACK"]);
        return Err(key.error(format!("unknown command {}", quoted(key.text()))).help(mend));
    };
    let bare = before(key, line);
    if bare.text().contains(char::is_alphanumeric) {
        let first = Entry { keyword: None, text: bare };
        return Ok(Split { first, rest: Some(key.through(line)) });
    }
    let value = line.slice(equals + 1..);
    match value.text().find(['=', ':']) {
        Some(next_equals) if keyword != Keyword::FreeText => {
            let next_key = last_word(value.slice(..next_equals));
            let first = Entry { keyword: Some(keyword), text: before(next_key, value) };
            Ok(Split { first, rest: Some(next_key.through(line)) })
        }
        _ => Ok(Split { first: Entry { keyword: Some(keyword), text: value }, rest: None }),
    }
}

/// The part of `text` that comes before one of its words.
fn before<'a>(word: Excerpt<'a>, text: Excerpt<'a>) -> Excerpt<'a> {
    text.slice(..0).through(word.slice(..0))
}

fn last_word(text: Excerpt<'_>) -> Excerpt<'_> {
    let trimmed = text.text().trim_end();
    text.slice(trimmed.trim_end_matches(char::is_alphabetic).len()..trimmed.len())
}

/// A title has a real word in it, and nothing that could be an entry with a slip in it.
pub(super) fn is_title(line: &str) -> bool {
    let words: Vec<&str> = line
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .take(20)
        .collect();
    let is_letter = |word: &str| word.len() == 1 && word.chars().all(|c| c.is_ascii_alphabetic());
    let is_number =
        |word: &str| (1..=2).contains(&word.len()) && word.chars().all(|c| c.is_ascii_digit());
    let is_cell = |word: &str| {
        word.split_at_checked(1).is_some_and(|(column, row)| is_letter(column) && is_number(row))
    };
    let is_player = |word: &str| ["p1", "p2"].contains(&word.to_lowercase().as_str());

    let has_word =
        words.iter().any(|word| word.chars().take_while(|c| c.is_alphabetic()).count() >= 3);
    let has_cell = words.iter().any(|word| is_cell(word) && !is_player(word))
        || words.windows(2).any(|pair| is_letter(pair[0]) && is_number(pair[1]));
    let is_command = (line.contains('=') && !line.starts_with('='))
        || line.split(':').next().is_some_and(|key| keyword(key.trim()).is_some());
    has_word && !has_cell && !is_command
}
