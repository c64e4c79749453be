//! Finds one game in a file of records, one a line, which may be far larger than any other input.

use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;
use serde::Deserialize;
use serde_json::value::RawValue;

use crate::source::{SizeLimit, cannot_read, open};
use crate::{Diagnostic, Source, counted};

/// The most bytes that one record may take.
pub const LONGEST_RECORD: u64 = SizeLimit::RECORD.bytes();

impl Source {
    /// Reads a record: the whole file, or the line whose key `"game"` is `game`.
    ///
    /// # Errors
    ///
    /// As for [`read`](Self::read), with a higher limit; if there is no such game; or if none is named and there are several.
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
    let bytes = SizeLimit::RECORD.read(input)?;
    let mut lines = bytes.split(|&byte| byte == b'\n');
    if lines.next().and_then(game_number).is_some() && lines.any(|line| line.starts_with(b"{")) {
        let error = Diagnostic::about(name, "this file holds many games");
        return Ok(Err(error.help("choose one, as in --game 1")));
    }
    Ok(Source::within(SizeLimit::RECORD, name, &bytes))
}

fn find_game(name: &str, input: impl Read, game: u64) -> Found {
    // A byte order mark, such as PowerShell writes, decides the encoding.
    let mut input = BufReader::new(DecodeReaderBytesBuilder::new().strip_bom(true).build(input));
    let (mut stretch, mut line_number) = (Vec::new(), 0);
    let (mut games, mut first_unreadable) = (0_u64, None);
    while (&mut input).take(SizeLimit::RECORD.bytes() + 1).read_until(b'\n', &mut stretch)? > 0 {
        if stretch.len() as u64 > SizeLimit::RECORD.bytes() {
            let cause = format!("line {} is too long for a record", line_number + 1);
            return Ok(Err(Diagnostic::about(name, cause)));
        }
        // A lone CR ends a line too.
        for line in stretch.trim_ascii_end().split(|&byte| byte == b'\r') {
            line_number += 1;
            match game_number(line) {
                Some(number) if number == game => {
                    let source = Source::within(SizeLimit::RECORD, name, line);
                    return Ok(source.map(|source| source.starting_at_line(line_number)));
                }
                Some(_) => games += 1,
                None if line.trim_ascii().is_empty() => {}
                None => _ = first_unreadable.get_or_insert(line_number),
            }
        }
        stretch.clear();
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

/// The key `"game"` of one line of a file of records.
pub fn game_number(line: &[u8]) -> Option<u64> {
    #[derive(Deserialize)]
    struct Numbered<'a> {
        #[serde(borrow)]
        game: &'a RawValue,
    }
    // Where the line is as we wrote it, there is no need to parse it all.
    let as_written = || {
        let digits = line.strip_prefix(b"{\"game\":")?.split(|&byte| byte == b',').next()?;
        str::from_utf8(digits).ok()?.parse().ok()
    };
    as_written().or_else(|| {
        // Data frames and spreadsheets write 3 as 3.0 or "3".
        let text = serde_json::from_slice::<Numbered<'_>>(line).ok()?.game.get().trim_matches('"');
        text.strip_suffix(".0").unwrap_or(text).parse().ok()
    })
}
