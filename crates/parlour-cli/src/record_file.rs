//! The file of `play --record`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::anyhow;
use parlour_arena::Numbered;
use parlour_text::write_json;
use serde::Serialize;

use crate::{Contents, OutputFile};

/// A person's games, each on a line, as a series writes them. New games follow those that it has.
#[derive(Debug)]
pub struct RecordFile {
    path: PathBuf,
    contents: Contents,
    file: OutputFile,
    last_game: u64,
}

impl RecordFile {
    /// Checks that games can be added to the file, and leaves it as it is until there is one.
    ///
    /// # Errors
    ///
    /// If it cannot be made, is in use, or holds something else than `contents`.
    pub fn open(path: &Path, contents: Contents) -> anyhow::Result<Self> {
        let (file, last_game) = OutputFile::extending(path, contents)?;
        Ok(Self { path: path.to_owned(), contents, file, last_game })
    }

    /// Writes the next game, with its number.
    ///
    /// # Errors
    ///
    /// If that fails, with the name of a temporary file that has the game.
    pub fn add(&mut self, record: &impl Serialize) -> anyhow::Result<()> {
        let reopened = self.reopen_if_gone();
        self.last_game = self.last_game.saturating_add(1);
        let (game, mut line) = (self.last_game, Vec::new());
        write_json(&mut line, &Numbered { game, record })?;
        reopened.and_then(|()| self.file.write(&line)).map_err(|cause| match rescue(&line) {
            Ok(spare) => anyhow!("{cause:#}\nhelp: game {game} is in {} instead", spare.display()),
            Err(_) => cause,
        })
    }

    fn reopen_if_gone(&mut self) -> anyhow::Result<()> {
        if self.file.has_gone() {
            *self = Self::open(&self.path, self.contents)?;
        }
        Ok(())
    }
}

/// A person's game cannot be had again from its seed.
fn rescue(line: &[u8]) -> io::Result<PathBuf> {
    let mut spare = tempfile::Builder::new().prefix("parlour-").suffix(".json").tempfile()?;
    spare.write_all(line)?;
    Ok(spare.keep()?.1)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use serde_json::json;

    use super::*;

    const CONTENTS: Contents = Contents::Records("rules");

    #[test]
    fn games_are_added_and_numbered_on_from_the_highest() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("games.jsonl");
        let earlier = "\u{feff}{\"game\":7,\"rules\":1}\r\n\n{\"rules\": 1, \"game\": 2}";
        fs::write(&path, earlier).unwrap();
        RecordFile::open(&path, CONTENTS).unwrap().add(&json!({"rules": 2})).unwrap();
        let expected = format!("{earlier}\n{{\"game\":8,\"rules\":2}}\n");
        assert_eq!(fs::read_to_string(&path).unwrap(), expected);
        assert!(RecordFile::open(&path, Contents::Records("edition")).is_err());
    }

    #[test]
    fn no_file_is_left_without_a_game() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("games.jsonl");
        drop(RecordFile::open(&path, CONTENTS).unwrap());
        assert!(!path.exists());
    }

    #[cfg(unix)]
    #[test]
    fn a_game_that_cannot_be_written_after_all_is_kept_elsewhere() {
        let folder = tempfile::tempdir().unwrap();
        let mut file = RecordFile::open(&folder.path().join("games.jsonl"), CONTENTS).unwrap();
        drop(folder);
        let error = file.add(&json!({"winner": 2})).unwrap_err().to_string();
        let (_, spare) =
            error.strip_suffix(" instead").unwrap().split_once("game 1 is in ").unwrap();
        assert_eq!(fs::read_to_string(spare).unwrap(), "{\"game\":1,\"winner\":2}\n");
        fs::remove_file(spare).unwrap();
    }
}
