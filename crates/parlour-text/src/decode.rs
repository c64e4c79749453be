use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// The bytes are not text in any encoding that we read.
#[derive(Debug, thiserror::Error)]
#[error("this is not a text file")]
pub struct NotText;

/// Text with LF line ends, from UTF-8, UTF-16 or Windows-1252 with any line ends.
///
/// # Errors
///
/// If the result would hold a NUL, as a spreadsheet, an archive or UTF-32 does.
pub fn decode(bytes: &[u8]) -> Result<String, NotText> {
    // A byte order mark overrides the guess.
    let (text, _, _) = guess_encoding(bytes).decode(bytes);
    if text.contains('\0') {
        return Err(NotText);
    }
    // DOS tools end a file with Ctrl-Z.
    let mut characters = text.trim_end_matches('\x1a').chars().peekable();
    let mut plain = String::with_capacity(text.len());
    while let Some(character) = characters.next() {
        match character {
            '\r' if characters.peek() == Some(&'\n') => {}
            '\r' => plain.push('\n'),
            // Invisible, and left behind by joining files or pasting from a web page.
            '\u{feff}' | '\u{200b}' => {}
            other => plain.push(other),
        }
    }
    Ok(plain)
}

fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    // Our files are mostly ASCII, so in UTF-16 every other byte is zero.
    let mostly_zero = |first: usize| {
        let zeros = bytes.iter().skip(first).step_by(2).filter(|&&byte| byte == 0);
        zeros.count() * 4 > bytes.len()
    };
    if mostly_zero(1) {
        UTF_16LE
    } else if mostly_zero(0) {
        UTF_16BE
    } else if str::from_utf8(bytes).is_ok() {
        UTF_8
    } else {
        WINDOWS_1252
    }
}
