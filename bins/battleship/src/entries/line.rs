//! From a file's lines to its entries, without the titles and the rest of the protocol.

use parlour_files::{Diagnostic, Excerpt, Source, quoted, suggestion};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Keyword {
    Place,
    Attack,
    /// A shot that is meant to be wasted on a cell already tried. Transcripts need it to stay exact.
    Repeat,
    Token,
    /// Its value is free text, so the rest of the line goes with it.
    Chatter,
}

const KEYWORDS: [(&str, Keyword); 10] = [
    ("PLACEFLEET", Keyword::Place),
    ("PLACEFEET", Keyword::Place),
    ("ATTACK", Keyword::Attack),
    ("REPEAT", Keyword::Repeat),
    ("TOKEN", Keyword::Token),
    ("HANDSHAKE", Keyword::Chatter),
    ("STATUS", Keyword::Chatter),
    ("MESSAGE", Keyword::Chatter),
    ("SCOPE", Keyword::Chatter),
    ("ERROR", Keyword::Chatter),
];

type Entry<'a> = (Option<Keyword>, Excerpt<'a>);

/// The text of each entry, with the command that it came under.
pub(super) fn entries(source: &Source) -> impl Iterator<Item = Result<Entry<'_>, Diagnostic>> {
    let commands = source.below_title(is_title).lines().flat_map(commands_in);
    commands.filter_map(move |entry| match entry {
        Ok((Some(Keyword::Token), token)) => {
            let extra = token.words(&[',', ';']).nth(1)?;
            Some(Err(extra
                .error(format!("unexpected {} after the token", quoted(extra.text())))
                .help("put it on a line of its own")))
        }
        Ok((Some(Keyword::Chatter), text)) => {
            if text.text().contains('=') {
                source.warn(|| {
                    text.error("skipped the whole line")
                        .help("put each command on a line of its own")
                });
            }
            None
        }
        entry => Some(entry),
    })
}

fn keyword(word: &str) -> Option<Keyword> {
    KEYWORDS.iter().find(|(name, _)| name.eq_ignore_ascii_case(word)).map(|&(_, keyword)| keyword)
}

/// A line may hold several commands, or text under none.
fn commands_in(line: Excerpt<'_>) -> impl Iterator<Item = Result<Entry<'_>, Diagnostic>> {
    // A reply's header is a keyword on its own.
    let is_header = keyword(line.text()).is_some();
    // A spreadsheet saves an empty row as its separators.
    let is_empty_row = line.words(&[',', ';']).next().is_none();
    let mut rest = (!is_header && !is_empty_row).then_some(line);
    std::iter::from_fn(move || {
        let line = rest.take()?;
        let Some(equals) = line.text().find(['=', ':']) else {
            return Some(Ok((None, line)));
        };
        let key = last_word(line.slice(..equals));
        let Some(keyword) = keyword(key.text()) else {
            let mend = suggestion(key.text(), ["PLACEFLEET", "ATTACK"]);
            return Some(Err(key
                .error(format!("unknown command {}", quoted(key.text())))
                .help(mend)));
        };
        let before = line.slice(..0).through(key.slice(..0));
        if before.text().contains(char::is_alphanumeric) {
            rest = Some(key.through(line));
            return Some(Ok((None, before)));
        }
        let value = line.slice(equals + 1..);
        match value.text().find(['=', ':']).filter(|_| keyword != Keyword::Chatter) {
            None => Some(Ok((Some(keyword), value))),
            Some(next_equals) => {
                let next_key = last_word(value.slice(..next_equals));
                rest = Some(next_key.through(line));
                Some(Ok((Some(keyword), value.slice(..0).through(next_key.slice(..0)))))
            }
        }
    })
}

fn last_word(text: Excerpt<'_>) -> Excerpt<'_> {
    let trimmed = text.text().trim_end();
    text.slice(trimmed.trim_end_matches(char::is_alphabetic).len()..trimmed.len())
}

/// A title has a real word in it, and nothing that could be an entry with a slip in it.
fn is_title(line: &str) -> bool {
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
