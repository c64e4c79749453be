use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, ensure};
use parlour_command::write_json;
use parlour_files::behind_links;
use serde::Serialize;

/// The file of `play --record`: each game on a line, as a series writes them.
#[derive(Debug)]
pub struct RecordFile {
    path: PathBuf,
    file: File,
    games: u64,
}

#[derive(Serialize)]
pub(crate) struct Numbered<R> {
    pub(crate) game: u64,
    #[serde(flatten)]
    pub(crate) record: R,
}

impl RecordFile {
    /// Checks that the file can be written, and leaves it as it is until there is a game to put in it.
    ///
    /// # Errors
    ///
    /// If it cannot.
    pub fn reserve(path: &Path) -> anyhow::Result<Self> {
        ensure!(
            path != Path::new("-"),
            "standard output is for the screen; name a file instead of -"
        );
        let file = try_out(path).with_context(|| format!("cannot create {}", path.display()))?;
        Ok(Self { path: path.to_owned(), file, games: 0 })
    }

    /// Writes the next game, with its number.
    ///
    /// # Errors
    ///
    /// If that fails, with the name of a temporary file that has the game.
    pub fn add(&mut self, record: &impl Serialize) -> anyhow::Result<()> {
        self.games += 1;
        let (game, mut line) = (self.games, Vec::new());
        write_json(&mut line, &Numbered { game, record })?;
        self.write(&line).map_err(|cause| {
            let help = match rescue(&line) {
                Ok(spare) => format!("\nhelp: game {game} is in {} instead", spare.display()),
                Err(_) => String::new(),
            };
            anyhow!("cannot write {}: {cause}{help}", self.path.display())
        })
    }

    fn write(&mut self, line: &[u8]) -> io::Result<()> {
        if self.games == 1 {
            self.file = File::create(&self.path)?;
        }
        self.file.write_all(line)
    }
}

fn try_out(path: &Path) -> io::Result<File> {
    let is_new = !path.try_exists()?;
    let file = File::options().create(true).append(true).open(path)?;
    if is_new {
        fs::remove_file(behind_links(path)?)?;
    }
    Ok(file)
}

/// A person's game cannot be had again from its seed.
fn rescue(line: &[u8]) -> io::Result<PathBuf> {
    let mut spare = tempfile::Builder::new().prefix("parlour-").suffix(".json").tempfile()?;
    spare.write_all(line)?;
    Ok(spare.keep()?.1)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_game_that_cannot_be_written_after_all_is_kept_elsewhere() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("games.jsonl");
        let mut file = RecordFile::reserve(&path).unwrap();
        assert!(!path.exists());

        file.path = folder.path().join("gone/games.jsonl");
        let error = file.add(&json!({"winner": 2})).unwrap_err().to_string();
        let (_, spare) =
            error.strip_suffix(" instead").unwrap().split_once("game 1 is in ").unwrap();
        assert_eq!(fs::read_to_string(spare).unwrap(), "{\"game\":1,\"winner\":2}\n");
        fs::remove_file(spare).unwrap();
    }
}
