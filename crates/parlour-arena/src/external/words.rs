//! Splits a bot's command into a program and its arguments.

use shell_words::ParseError;

/// No command line can hold this, so it can stand in for a backslash.
const STAND_IN: &str = "\0";

/// What a backslash outside single quotes does.
#[derive(Clone, Copy, Debug)]
pub(super) enum Backslash {
    Escapes,
    /// It separates folders, so it stays.
    IsText,
}

impl Backslash {
    pub(super) const ON_THIS_SYSTEM: Self =
        if cfg!(windows) { Self::IsText } else { Self::Escapes };
}

pub(super) fn split(command: &str, backslash: Backslash) -> Result<Vec<String>, ParseError> {
    match backslash {
        Backslash::Escapes => shell_words::split(command),
        Backslash::IsText => {
            let words = shell_words::split(&command.replace('\\', STAND_IN))?;
            Ok(words.iter().map(|word| word.replace(STAND_IN, "\\")).collect())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_windows_path_keeps_its_backslashes() {
        let command = r#".\bots\mine.exe "C:\My Bots\" '\\server\a b'"#;
        let words = [r".\bots\mine.exe", r"C:\My Bots\", r"\\server\a b"];
        assert_eq!(split(command, Backslash::IsText).unwrap(), words);
        assert_eq!(split(r"my\ bot x", Backslash::Escapes).unwrap(), ["my bot", "x"]);
    }
}
