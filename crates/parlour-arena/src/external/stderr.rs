//! Drains a bot's standard error, and keeps its end for a fault and its lines for the log.

use std::collections::VecDeque;
use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::Duration;
use std::{mem, thread};

use parking_lot::Mutex;

/// Enough for the 1,024 frames that Java prints at most.
const TAIL_BYTES: usize = 256 << 10;
const TAIL_LINES: usize = 8;
pub(super) const TAIL_LINE_CHARACTERS: usize = 400;
/// A series holds a game's lines in memory, and a bot may write without end.
const LOGGED_BYTES_PER_GAME: usize = 8 << 20;
const CUT_SHORT: &[u8] = b"\n[the rest is left out: one game logs 8 MiB]\n";
/// The referee writes this into the same pipe. Once it comes out, so has all that the bot wrote before.
const MARK: u8 = 0;
const MARK_PATIENCE: Duration = Duration::from_secs(1);

#[derive(Debug)]
pub(super) struct Stderr {
    kept: Arc<Mutex<Kept>>,
    marker: PipeWriter,
    marks_seen: Receiver<()>,
}

#[derive(Debug, Default)]
struct Kept {
    tail: VecDeque<u8>,
    unlogged: Vec<u8>,
    room_in_log: usize,
}

impl Stderr {
    /// Also gives the end for the bot to write to.
    pub(super) fn open() -> io::Result<(Self, PipeWriter)> {
        let (reader, marker) = io::pipe()?;
        let bots_end = marker.try_clone()?;
        let (saw_mark, marks_seen) = mpsc::sync_channel(1);
        let this = Self { kept: Arc::default(), marker, marks_seen };
        let kept = Arc::clone(&this.kept);
        thread::Builder::new().spawn(move || drain(reader, &kept, &saw_mark))?;
        Ok((this, bots_end))
    }

    /// Keeps lines for the log, up to one game's limit.
    pub(super) fn log_a_game(&self) {
        self.kept.lock().room_in_log = LOGGED_BYTES_PER_GAME;
    }

    /// The whole lines that the bot has written since the last call.
    pub(super) fn take_lines(&self) -> Vec<u8> {
        self.catch_up();
        let unlogged = &mut self.kept.lock().unlogged;
        let end = unlogged.iter().rposition(|&byte| byte == b'\n').map_or(0, |last| last + 1);
        unlogged.drain(..end).collect()
    }

    /// The same, with a last line that has no end.
    pub(super) fn take_rest(&self) -> Vec<u8> {
        self.catch_up();
        mem::take(&mut self.kept.lock().unlogged)
    }

    /// The last few lines.
    pub(super) fn tail(&self) -> String {
        last_lines(&self.text())
    }

    /// As much of the end as is kept.
    pub(super) fn text(&self) -> String {
        self.catch_up();
        String::from_utf8_lossy(self.kept.lock().tail.make_contiguous()).into_owned()
    }

    fn catch_up(&self) {
        // The bot may have written the same byte.
        let _stale = self.marks_seen.try_recv();
        if (&self.marker).write_all(&[MARK]).is_ok() {
            let _ = self.marks_seen.recv_timeout(MARK_PATIENCE);
        }
    }
}

/// Java names an exception above a long indented trace, so that line is kept too.
fn last_lines(text: &str) -> String {
    let lines: Vec<&str> = text.trim_end().lines().collect();
    let (earlier, last) = lines.split_at(lines.len().saturating_sub(TAIL_LINES));
    let is_indented = |line: &&str| line.starts_with([' ', '\t']);
    let heading = earlier.iter().rfind(|line| !is_indented(line));
    let opening = heading.filter(|_| last.iter().all(is_indented)).map(|&line| [line, "\t..."]);
    let shown = opening.iter().flatten().chain(last);
    let cut = |line: &&str| String::from_iter(line.chars().take(TAIL_LINE_CHARACTERS));
    Vec::from_iter(shown.map(cut)).join("\n")
}

fn drain(mut reader: PipeReader, kept: &Mutex<Kept>, saw_mark: &SyncSender<()>) {
    let mut buffer = [0; 8192];
    while let Ok(count @ 1..) = reader.read(&mut buffer) {
        let chunk = &buffer[..count];
        chunk.split(|&byte| byte == MARK).for_each(|text| kept.lock().add(text));
        if chunk.contains(&MARK) {
            let _ = saw_mark.try_send(());
        }
    }
}

impl Kept {
    fn add(&mut self, text: &[u8]) {
        self.tail.extend(text);
        self.tail.drain(..self.tail.len().saturating_sub(TAIL_BYTES));

        let logged = text.len().min(self.room_in_log);
        self.unlogged.extend(&text[..logged]);
        self.room_in_log -= logged;
        if logged > 0 && self.room_in_log == 0 {
            self.unlogged.extend(CUT_SHORT);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_line_above_a_long_trace_is_kept() {
        let frames = |count| "\n\tat Main.play".repeat(count);
        let java = format!("debugging\nNullPointerException{}\n", frames(30));
        assert_eq!(last_lines(&java), format!("NullPointerException\n\t...{}", frames(8)));
        let python = format!("Traceback{}\nKeyError", frames(30));
        assert_eq!(last_lines(&python), format!("{}\nKeyError", &frames(7)[1..]));
    }
}
