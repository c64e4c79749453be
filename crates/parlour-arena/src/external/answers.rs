//! Reads a bot's standard output all the time, so that a line which nobody asked for shows.

use std::io::{self, BufRead, BufReader, Read};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;

pub(super) const MAX_ANSWER_BYTES: usize = 64 << 10;
/// Some runtimes on Windows begin their output with this.
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Heard {
    /// The start of a line whose end has not come yet.
    Start(Vec<u8>),
    Line(AnswerLine),
    TooLong,
    Closed,
}

#[derive(Debug, PartialEq, Eq)]
pub(super) struct AnswerLine {
    pub(super) text: Vec<u8>,
    pub(super) more_came_with_it: bool,
}

pub(super) fn listen(stdout: impl Read + Send + 'static) -> io::Result<Receiver<Heard>> {
    let (heard, answers) = mpsc::sync_channel(2);
    thread::Builder::new().spawn(move || {
        let mut stdout = BufReader::new(stdout);
        loop {
            let next = read_line(&mut stdout, &heard);
            let is_last = matches!(next, Heard::TooLong | Heard::Closed);
            if heard.send(next).is_err() || is_last {
                break;
            }
        }
        // A bot that prints as it ends must neither block nor meet a closed pipe.
        io::copy(&mut stdout, &mut io::sink())
    })?;
    Ok(answers)
}

/// Reads up to the end of the next line that is not blank, and tells `heard` if that has to wait.
fn read_line(stdout: &mut BufReader<impl Read>, heard: &SyncSender<Heard>) -> Heard {
    let (mut bytes, mut has_told) = (Vec::new(), false);
    loop {
        let available = match stdout.fill_buf() {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            result => result.unwrap_or_default(),
        };
        let is_closed = available.is_empty();
        let piece = available.split_inclusive(|&byte| byte == b'\n').next().unwrap_or_default();
        let count = piece.len();
        bytes.extend(piece);
        stdout.consume(count);

        let text = bytes.strip_prefix(BYTE_ORDER_MARK).unwrap_or(&bytes).trim_ascii();
        if bytes.len() >= MAX_ANSWER_BYTES {
            return Heard::TooLong;
        } else if text.is_empty() && is_closed {
            return Heard::Closed;
        } else if text.is_empty() {
            continue;
        } else if is_closed || bytes.ends_with(b"\n") {
            let more_came_with_it = !stdout.buffer().trim_ascii().is_empty();
            return Heard::Line(AnswerLine { text: text.to_vec(), more_came_with_it });
        } else if !has_told {
            has_told = heard.send(Heard::Start(text.to_vec())).is_ok();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blank_lines_are_passed_over_and_pieces_are_joined() {
        let output = "\u{feff}\r\n{1".as_bytes().chain(&b"}\r\n\n"[..]).chain(&b"{2}\n{3}"[..]);
        let line = |text: &str, more_came_with_it| {
            Heard::Line(AnswerLine { text: text.into(), more_came_with_it })
        };
        let start = |text: &str| Heard::Start(text.into());
        assert_eq!(
            listen(output).unwrap().iter().collect::<Vec<_>>(),
            [
                start("{1"),
                line("{1}", false),
                line("{2}", true),
                start("{3}"),
                line("{3}", false),
                Heard::Closed
            ]
        );
    }
}
