//! Rewrites typed JSON as strict JSON without moving any byte, so that places carry over.

use std::iter;
use std::str::CharIndices;

use crate::excerpt::{DOUBLE_QUOTES, SINGLE_QUOTES, is_quote};
use crate::{Diagnostic, Excerpt};

const MAX_DEPTH: usize = 32;

pub(super) fn to_strict(written: Excerpt<'_>) -> Result<String, Diagnostic> {
    let text = written.text();
    let mut strict = String::with_capacity(text.len());
    let mut characters = text.char_indices();
    let mut depth = 0_usize;
    let mut in_comment = false;
    while let Some((at, character)) = characters.next() {
        in_comment = character == '#' || (in_comment && character != '\n');
        match character {
            '\n' => strict.push('\n'),
            _ if in_comment || character.is_whitespace() => pad(&mut strict, character.len_utf8()),
            _ if is_quote(character) => {
                copy_string(character, &mut characters, &mut strict).ok_or_else(|| {
                    written
                        .slice(at..at)
                        .error("this quote is not closed")
                        .help("close it on the same line")
                })?;
            }
            '[' | '{' if depth == MAX_DEPTH => {
                let cause = format!("the input is nested more than {MAX_DEPTH} levels deep");
                return Err(written
                    .slice(at..=at)
                    .error(cause)
                    .help("check that this is the right file"));
            }
            '[' | '{' => {
                depth += 1;
                strict.push(character);
            }
            ']' | '}' => {
                depth = depth.saturating_sub(1);
                blank_trailing_comma(&mut strict);
                strict.push(character);
            }
            _ => strict.push(character),
        }
    }
    Ok(strict)
}

/// Copies a string whose opening quote has been read. `None` if its line ends first.
fn copy_string(opening: char, characters: &mut CharIndices<'_>, strict: &mut String) -> Option<()> {
    let closers: &[char] = match opening {
        // In strict JSON a curly quote is ordinary text.
        '"' => &['"'],
        _ if SINGLE_QUOTES.contains(&opening) => &SINGLE_QUOTES,
        _ => &DOUBLE_QUOTES,
    };
    pad(strict, opening.len_utf8() - 1);
    strict.push('"');
    loop {
        match characters.next()?.1 {
            '\n' => return None,
            '\\' => strict.extend(['\\', characters.next()?.1]),
            closing if closers.contains(&closing) => {
                strict.push('"');
                pad(strict, closing.len_utf8() - 1);
                return Some(());
            }
            other => strict.push(other),
        }
    }
}

fn blank_trailing_comma(strict: &mut String) {
    if let Some(comma) = strict.trim_end().strip_suffix(',').map(str::len) {
        strict.replace_range(comma..=comma, " ");
    }
}

fn pad(strict: &mut String, bytes: usize) {
    strict.extend(iter::repeat_n(' ', bytes));
}
