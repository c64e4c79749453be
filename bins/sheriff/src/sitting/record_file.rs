//! `--record`: each game on a line, as soon as it ends.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, ensure};
use parlour_command::write_json;
use parlour_files::behind_links;
use serde::Serialize;

use crate::record::RecordJson;

pub(crate) struct RecordFile {
    path: PathBuf,
    file: File,
    has_begun: bool,
}

#[derive(Serialize)]
struct Numbered<'a> {
    game: usize,
    #[serde(flatten)]
    record: RecordJson<'a>,
}

impl RecordFile {
    /// Checks that the file can be written, and leaves it as it is until there is a game to put in it.
    pub(crate) fn reserve(path: &Path) -> anyhow::Result<Self> {
        ensure!(
            path != Path::new("-"),
            "standard output is for the screen; name a file instead of -"
        );
        let file = try_out(path).with_context(|| format!("cannot create {}", path.display()))?;
        Ok(Self { path: path.to_owned(), file, has_begun: false })
    }

    pub(super) fn add(&mut self, game: usize, record: RecordJson<'_>) -> anyhow::Result<()> {
        let mut line = Vec::new();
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
        if !self.has_begun {
            self.file = File::create(&self.path)?;
            self.has_begun = true;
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
    let mut spare = tempfile::Builder::new().prefix("sheriff-").suffix(".json").tempfile()?;
    spare.write_all(line)?;
    Ok(spare.keep()?.1)
}
