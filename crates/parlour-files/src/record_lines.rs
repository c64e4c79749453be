//! Finds one game in a file of records, one a line, which may be far larger than any other input.

use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;
use serde::Deserialize;

use crate::source::{MAX_BYTES, cannot_read, open, read_bounded};
use crate::{Diagnostic, Source, counted};

impl Source {
    /// Reads a record: the whole file, or the line whose key `"game"` is `game`.
    ///
    /// # Errors
    ///
    /// As for [`read`](Self::read); if there is no such game; or if none is named and there are several.
    pub fn read_record(path: &Path, game: Option<u64>) -> Result<Self, Diagnostic> {
        let name = Self::name_of(path);
        let found = open(path).and_then(|input| match game {
            Some(game) => find_game(&name, input, game),
            None => only_game(&name, input),
        });
        found.unwrap_or_else(|error| Err(cannot_read(&name, &error)))
    }
}

type Found = io::Result<Result<Source, Diagnostic>>;

fn only_game(name: &str, input: impl Read) -> Found {
    let bytes = read_bounded(input)?;
    let mut lines = bytes.split(|&byte| byte == b'\n');
    if lines.next().and_then(number_of).is_some() && lines.any(|line| line.starts_with(b"{")) {
        let error = Diagnostic::about(name, "this file holds many games");
        return Ok(Err(error.help("choose one, as in --game 1")));
    }
    Ok(Source::from_bytes(name, &bytes))
}

fn find_game(name: &str, input: impl Read, game: u64) -> Found {
    // A byte order mark, such as PowerShell writes, decides the encoding.
    let mut input = BufReader::new(DecodeReaderBytesBuilder::new().strip_bom(true).build(input));
    let (mut line, mut games, mut first_unreadable) = (Vec::new(), 0_u64, None);
    for line_number in 1.. {
        line.clear();
        if (&mut input).take(MAX_BYTES + 1).read_until(b'\n', &mut line)? == 0 {
            break;
        }
        match number_of(&line) {
            _ if line.len() as u64 > MAX_BYTES => {
                return Ok(Err(Diagnostic::about(
                    name,
                    format!("line {line_number} is too long for a record"),
                )));
            }
            Some(number) if number == game => {
                return Ok(Source::from_bytes(name, &line)
                    .map(|source| source.starting_at_line(line_number)));
            }
            Some(_) => games += 1,
            None if line.trim_ascii().is_empty() => {}
            None => _ = first_unreadable.get_or_insert(line_number),
        }
    }
    let error = Diagnostic::about(
        name,
        format!("there is no game {game} among its {}", counted(games, "numbered game")),
    );
    Ok(Err(match first_unreadable {
        Some(_) if games == 0 => {
            error.help("--game is for a file from --records; leave it out for a single record")
        }
        Some(line) => error.help(format!("line {line} is not a whole record")),
        None => error,
    }))
}

fn number_of(line: &[u8]) -> Option<u64> {
    #[derive(Deserialize)]
    struct Numbered {
        game: u64,
    }
    // Where the line is as we wrote it, there is no need to parse it all.
    let as_written = || {
        let digits = line.strip_prefix(b"{\"game\":")?.split(|&byte| byte == b',').next()?;
        str::from_utf8(digits).ok()?.parse().ok()
    };
    as_written().or_else(|| serde_json::from_slice(line).ok().map(|Numbered { game }| game))
}
