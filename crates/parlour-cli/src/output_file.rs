//! A file of lines that an option names, such as `--log` or `--records`.

use std::fs::{self, File, TryLockError};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use parlour_text::{LONGEST_RECORD, game_number};
use same_file::Handle;

use crate::output::mark_if_closed;
use crate::{BadUsage, behind_links};

/// What an output file holds. It is only ever written over a file that holds the same.
#[derive(Clone, Copy, Debug)]
pub enum Contents {
    /// The talk with external bots.
    Log,
    /// Records of the game whose records have this key.
    Records(&'static str),
}

/// An output that belongs to this run. Its file stays as it was until the first write.
///
/// Nothing is buffered, so that whatever ends the run leaves whole lines behind.
#[derive(Debug)]
pub struct OutputFile {
    path: PathBuf,
    handle: Handle,
    state: State,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    /// We made it, and remove it again if nothing comes.
    Created,
    ToBeReplaced,
    ToBeExtended,
    Written,
    /// A pipe or a device, which holds nothing that could be lost.
    Stream,
}

/// What an existing file has in it.
#[derive(Default)]
struct Survey {
    last_game: u64,
    has_persons_game: bool,
}

impl OutputFile {
    /// An output that takes the place of an earlier run's.
    ///
    /// # Errors
    ///
    /// If it cannot be made, is in use, or holds something else than `contents` or a person's games.
    pub fn replacing(path: &Path, contents: Contents) -> anyhow::Result<Self> {
        let (output, survey) = Self::open(path, contents, State::ToBeReplaced)?;
        if survey.has_persons_game {
            return Err(in_the_way(path, "it holds games that a person has played").into());
        }
        Ok(output)
    }

    /// An output that goes on after an earlier run's, with the highest game number in that.
    pub(crate) fn extending(path: &Path, contents: Contents) -> anyhow::Result<(Self, u64)> {
        let (output, survey) = Self::open(path, contents, State::ToBeExtended)?;
        Ok((output, survey.last_game))
    }

    fn open(path: &Path, contents: Contents, if_there: State) -> anyhow::Result<(Self, Survey)> {
        ensure!(path != Path::new("-"), "standard output is taken; name a file instead of -");
        let state = match fs::metadata(path) {
            Ok(existing) if existing.is_file() => if_there,
            Ok(_) => State::Stream,
            Err(_) => State::Created,
        };
        let mut options = File::options();
        options.read(state != State::Stream).write(true).create(true).truncate(false);
        let handle = options.open(path).and_then(Handle::from_file);
        let handle = handle.with_context(|| format!("cannot create {}", path.display()))?;
        if state == State::Stream {
            return Ok((Self { path: path.to_owned(), handle, state }, Survey::default()));
        }
        // A disk that has no locks is no reason to refuse.
        if let Err(TryLockError::WouldBlock) = handle.as_file().try_lock() {
            bail!("another run is writing {}\nhelp: name a different file", path.display());
        }
        let survey = survey(handle.as_file(), contents)
            .with_context(|| format!("cannot read {}", path.display()))?
            .ok_or_else(|| in_the_way(path, contents.why_not()))?;
        Ok((Self { path: path.to_owned(), handle, state }, survey))
    }

    /// Whether the first write will remove an earlier run's lines.
    pub fn replaces_a_file(&self) -> bool {
        self.state == State::ToBeReplaced
    }

    /// Adds whole lines.
    ///
    /// # Errors
    ///
    /// If they cannot be written.
    pub fn write(&mut self, lines: &[u8]) -> anyhow::Result<()> {
        if lines.is_empty() {
            return Ok(());
        }
        let written = self.prepare().and_then(|()| self.handle.as_file().write_all(lines));
        let is_stdout = || Handle::stdout().is_ok_and(|stdout| stdout == self.handle);
        written
            .map_err(|error| if is_stdout() { mark_if_closed(error) } else { error })
            .with_context(|| format!("cannot write {}", self.path.display()))
    }

    /// Whether the file has been moved or removed, so that what is written would not be found.
    pub(crate) fn has_gone(&self) -> bool {
        self.state != State::Stream
            && Handle::from_path(&self.path).ok().is_none_or(|named| named != self.handle)
    }

    fn prepare(&mut self) -> io::Result<()> {
        let mut file = self.handle.as_file();
        match self.state {
            State::Written | State::Stream => return Ok(()),
            State::Created | State::ToBeReplaced => file.set_len(0).and_then(|()| file.rewind())?,
            State::ToBeExtended => end_last_line(file)?,
        }
        self.state = State::Written;
        Ok(())
    }
}

impl Drop for OutputFile {
    fn drop(&mut self) {
        if self.state == State::Created && !self.has_gone() {
            let _ = behind_links(&self.path).and_then(fs::remove_file);
        }
    }
}

impl Contents {
    fn why_not(self) -> &'static str {
        match self {
            Self::Log => "it is not a log",
            Self::Records(_) => "it is not a file of this game's numbered records",
        }
    }

    /// The number of the game that `line` is about, if it is a line of such a file.
    fn game_of(self, line: &str) -> Option<u64> {
        match self {
            Self::Log => line.strip_prefix("game ")?.split_once('\t')?.0.parse().ok(),
            Self::Records(_) => game_number(line.as_bytes()),
        }
    }
}

fn in_the_way(path: &Path, reason: &str) -> BadUsage {
    let name = path.display();
    BadUsage(format!("will not write to {name}: {reason}\nhelp: name another file, or remove it"))
}

/// `None` if the file has anything in it but `contents`.
fn survey(file: &File, contents: Contents) -> io::Result<Option<Survey>> {
    let (mut reader, mut bytes, mut survey) = (BufReader::new(file), Vec::new(), Survey::default());
    while (&mut reader).take(LONGEST_RECORD).read_until(b'\n', &mut bytes)? > 0 {
        let text = String::from_utf8_lossy(&bytes);
        let line = text.trim_start_matches('\u{feff}').trim_end_matches(['\r', '\n']);
        let is_first = survey.last_game == 0;
        match contents.game_of(line) {
            Some(game) => survey.last_game = survey.last_game.max(game),
            None if line.trim().is_empty() => {}
            // A full disk can cut the last line anywhere.
            None if !is_first && !bytes.ends_with(b"\n") && line.starts_with(['{', 'g']) => {}
            None => return Ok(None),
        }
        if let Contents::Records(key) = contents {
            if is_first && survey.last_game > 0 && !line.contains(&format!("\"{key}\":")) {
                return Ok(None);
            }
            survey.has_persons_game |= line.contains(r#""name":"you""#);
        }
        bytes.clear();
    }
    Ok(Some(survey))
}

fn end_last_line(mut file: &File) -> io::Result<()> {
    if file.seek(SeekFrom::End(0))? == 0 {
        return Ok(());
    }
    let mut last = [0];
    file.seek(SeekFrom::End(-1)).and_then(|_| file.read_exact(&mut last))?;
    if last == *b"\n" { Ok(()) } else { file.write_all(b"\n") }
}
