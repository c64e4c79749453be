//! From what a person typed or pasted to what they saw on their screen.

use std::mem;

use crate::excerpt::{DOUBLE_QUOTES, SINGLE_QUOTES, is_quote};
use crate::{Diagnostic, Excerpt};

/// `json5` would overflow the stack, and no format of ours comes near.
const DEEPEST_JSON: usize = 32;

/// Cyrillic and Greek letters, and in the same order the Latin ones that they look like.
const LOOKALIKES: [&str; 2] =
    ["АВСЕНІЈКМОРЅТХаснеіјорѕхувΑΒΕΗΙΚΜΝΟΡΤΧον", "ABCEHIJKMOPSTXacheijopsxybABEHIKMNOPTXov"];

/// The bytes are not text.
#[derive(Debug, thiserror::Error)]
#[error("this is not a text file")]
pub struct NotText;

/// Text with LF line ends, from UTF-8 or from what a byte order mark names. A stray byte becomes U+FFFD.
///
/// # Errors
///
/// If the result would hold a NUL, as a spreadsheet, an archive or UTF-16 without its mark does.
pub fn decode(bytes: &[u8]) -> Result<String, NotText> {
    tidy(&encoding_rs::UTF_8.decode(bytes).0)
}

pub(crate) fn tidy(text: &str) -> Result<String, NotText> {
    if text.contains('\0') {
        return Err(NotText);
    }
    // DOS tools end a file with Ctrl-Z, and joining files leaves byte order marks inside.
    let mut text = text.trim_end_matches('\x1a').to_owned();
    // In place, since a record may be large.
    let mut previous = ' ';
    text.retain(|c| {
        !matches!((mem::replace(&mut previous, c), c), ('\r', '\n') | (_, '\u{feff}' | '\u{200b}'))
    });
    Ok(if text.contains('\r') { text.replace('\r', "\n") } else { text })
}

/// Drops invisible characters, and turns those that pass for ASCII into it.
///
/// A word of another alphabet is left alone: only a lone letter, or one among Latin letters, is a slip.
pub(crate) fn normalise(text: String) -> String {
    if text.is_ascii() {
        return text;
    }
    let visible: String = text.chars().filter(|&c| !is_invisible(c)).map(narrow).collect();
    let mut plain = String::with_capacity(visible.len());
    for piece in visible.split_inclusive(|c: char| !c.is_alphabetic()) {
        let letters = || piece.chars().filter(|c| c.is_alphabetic());
        if letters().count() == 1 || letters().any(|c| c.is_ascii()) {
            plain.extend(piece.chars().map(latin));
        } else {
            plain.push_str(piece);
        }
    }
    plain
}

/// Soft hyphens, zero widths, marks of direction and byte order marks.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

/// East Asian keyboards type ASCII in full width.
fn narrow(c: char) -> char {
    const OFFSET: u32 = '！' as u32 - '!' as u32;
    match c {
        '！'..='～' => char::from_u32(u32::from(c) - OFFSET).unwrap_or(c),
        _ => c,
    }
}

fn latin(c: char) -> char {
    if c.is_ascii() {
        return c;
    }
    let [foreign, latin] = LOOKALIKES.map(str::chars);
    foreign.zip(latin).find(|&(lookalike, _)| lookalike == c).map_or(c, |(_, latin)| latin)
}

/// Typed JSON as JSON5, with each character still on its line and column.
///
/// `#` comments go, curly quotes become straight, keys become lower case, `3.0` becomes `3`, and
/// Python's `True`, `False` and `None` become JSON's.
pub(crate) fn to_json5(typed: Excerpt<'_>) -> Result<String, Diagnostic> {
    let mut json = String::with_capacity(typed.text().len());
    let (mut rest, mut depth, mut last_word) = (typed, 0_usize, 0);
    while let Some(first) = rest.text().chars().next() {
        let text = rest.text();
        let up_to = |is_end: fn(char) -> bool| &text[..text.find(is_end).unwrap_or(text.len())];
        let mut token = &text[..first.len_utf8()];
        match first {
            '#' => token = up_to(|c| c == '\n'),
            '/' if text.starts_with("//") => token = up_to(|c| c == '\n'),
            '/' => return Err(rest.slice(..1).error("start a comment with #")),
            _ if is_quote(first) => {
                let unclosed = || rest.slice(..0).error("this quote is not closed");
                token =
                    in_quotes(text).ok_or_else(|| unclosed().help("close it on the same line"))?;
                let quote = if SINGLE_QUOTES.contains(&first) { '\'' } else { '"' };
                let mut inner = token.chars();
                inner.next();
                inner.next_back();
                last_word = json.len();
                json.push(quote);
                json.push_str(inner.as_str());
                json.push(quote);
            }
            _ if first.is_ascii_alphanumeric() => {
                token = up_to(|c| !c.is_ascii_alphanumeric() && !"._".contains(c));
                last_word = json.len();
                match (token, token.strip_suffix(".0")) {
                    (_, Some(whole)) => json.extend([whole, "  "]),
                    ("True" | "False", _) => json.push_str(&token.to_lowercase()),
                    ("None", _) => json.push_str("null"),
                    _ => json.push_str(token),
                }
            }
            '[' | '{' if depth == DEEPEST_JSON => {
                let cause = format!("the input is nested more than {DEEPEST_JSON} levels deep");
                return Err(rest.slice(..1).error(cause).help("check that this is the right file"));
            }
            _ => {
                json.push(first);
                match first {
                    '[' | '{' => depth += 1,
                    ']' | '}' => depth = depth.saturating_sub(1),
                    ':' => {
                        json[last_word..].make_ascii_lowercase();
                        last_word = json.len();
                    }
                    _ => {}
                }
            }
        }
        rest = rest.slice(token.len()..);
    }
    if depth > 0 {
        return Err(typed.end().error("the JSON ends too soon").help("close every [ and {"));
    }
    Ok(json)
}

/// The string that `text` starts with, quotes and all. `None` if its line ends first.
fn in_quotes(text: &str) -> Option<&str> {
    let mut characters = text.char_indices().take_while(|&(_, c)| c != '\n');
    let closers: &[char] = match characters.next()?.1 {
        // In strict JSON a curly quote is ordinary text.
        '"' => &['"'],
        opening if SINGLE_QUOTES.contains(&opening) => &SINGLE_QUOTES,
        _ => &DOUBLE_QUOTES,
    };
    loop {
        match characters.next()? {
            (_, '\\') => _ = characters.next(),
            (at, c) if closers.contains(&c) => return Some(&text[..at + c.len_utf8()]),
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_what_it_looks_like() {
        for (typed, seen) in [
            ("\u{200b}[3,\u{2060} 1]\u{200e}", "[3, 1]"),
            ("sub\u{ad}marine", "submarine"),
            ("\u{412}3 \u{441}-4 \u{397} 10", "B3 c-4 H 10"),
            ("\u{421}\u{430}rrier", "Carrier"),
            ("Ｂ３，hit", "B3,hit"),
            ("АННА, año, Б3", "АННА, año, Б3"),
        ] {
            assert_eq!(normalise(typed.to_owned()), seen);
        }
    }

    #[test]
    fn every_lookalike_has_its_letter() {
        let [foreign, latin] = LOOKALIKES;
        assert!(latin.is_ascii() && !foreign.contains(|c: char| c.is_ascii()));
        assert_eq!(foreign.chars().count(), latin.len());
    }
}
