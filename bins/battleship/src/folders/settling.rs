//! Decides when a file has been written to its end. Neither players nor the course's server write atomically.

use std::time::{Duration, Instant, SystemTime};

use battleship_files::protocol::Completeness;

use super::file::Stamp;
use super::writers::Writer;

/// Short enough for a client that sleeps once and then expects its reply.
const SHORT_WAIT: Duration = Duration::from_millis(15);
const LONG_WAIT: Duration = Duration::from_millis(100);
const WAIT_FOR_UNSEEN_WRITER: Duration = Duration::from_millis(500);
/// Some clients keep the file open until they have their reply.
const WAIT_FOR_OPEN_WRITER: Duration = Duration::from_secs(3);

/// Watches one file for changes. The time is passed in.
#[derive(Clone, Copy, Debug)]
pub(super) struct Settling {
    stamp: Stamp,
    unchanged_since: Instant,
    /// By the file's own time, when it was first seen.
    age: Duration,
    was_there_at_start: bool,
    stopped_in_a_line: bool,
    is_written_in_pieces: bool,
}

impl Settling {
    pub(super) fn new(stamp: Stamp, was_there_at_start: bool, now: Instant) -> Self {
        let age = stamp.modified.and_then(|time| SystemTime::now().duration_since(time).ok());
        Self {
            stamp,
            unchanged_since: now,
            age: age.unwrap_or_default(),
            was_there_at_start,
            stopped_in_a_line: false,
            is_written_in_pieces: false,
        }
    }

    /// Notes what the file looks like now.
    pub(super) fn observe(&mut self, stamp: Stamp, bytes: &[u8], now: Instant) {
        if stamp != self.stamp {
            self.is_written_in_pieces |= self.stopped_in_a_line && stamp.length > self.stamp.length;
            (self.stamp, self.unchanged_since, self.age) = (stamp, now, Duration::ZERO);
        }
        self.stopped_in_a_line = bytes.last().is_some_and(|&last| last != b'\n');
    }

    pub(super) fn is_ready(
        &self,
        completeness: Completeness,
        writer: Writer,
        now: Instant,
    ) -> bool {
        let wait = match (completeness, writer) {
            (Completeness::Whole, _) => Duration::ZERO,
            (Completeness::Plausible, _) | (Completeness::Ambiguous, Writer::Closed) => {
                if self.is_written_in_pieces { LONG_WAIT } else { SHORT_WAIT }
            }
            (Completeness::Partial, Writer::Closed) => LONG_WAIT,
            (_, Writer::Unknown) => WAIT_FOR_UNSEEN_WRITER,
            (_, Writer::Open) => WAIT_FOR_OPEN_WRITER,
        };
        // A network share's clock may be behind, which makes a new and unfinished file look old.
        let trusts_age = self.was_there_at_start || wait == SHORT_WAIT;
        let age = if trusts_age { self.age } else { Duration::ZERO };
        age + (now - self.unchanged_since) >= wait
    }
}

#[cfg(test)]
mod tests {
    use super::Completeness::{Ambiguous, Partial, Plausible, Whole};
    use super::*;

    const HOUR: Duration = Duration::from_secs(3600);

    /// The milliseconds from the last of these sightings until the file is taken.
    fn wait(
        sightings: &[&str],
        modified: Option<SystemTime>,
        was_there_at_start: bool,
        completeness: Completeness,
    ) -> u64 {
        let stamp = |text: &str| Stamp { modified, length: text.len() as u64 };
        let now = Instant::now();
        let mut settling = Settling::new(stamp(sightings[0]), was_there_at_start, now);
        for text in sightings {
            settling.observe(stamp(text), text.as_bytes(), now);
        }
        (0..)
            .find(|&ms| {
                settling.is_ready(completeness, Writer::Closed, now + Duration::from_millis(ms))
            })
            .unwrap()
    }

    #[test]
    fn a_command_that_may_grow_waits_for_its_writer() {
        let now = Instant::now();
        let settling = Settling::new(Stamp { modified: None, length: 1 }, false, now);
        let waits = [Writer::Closed, Writer::Unknown, Writer::Open].map(|writer| {
            (0..).find(|&ms| settling.is_ready(Ambiguous, writer, now + Duration::from_millis(ms)))
        });
        assert_eq!(waits, [15, 500, 3000].map(Some));
    }

    #[test]
    fn the_less_complete_a_file_is_the_longer_it_waits() {
        let waits = [Whole, Plausible, Partial].map(|state| wait(&["x"], None, false, state));
        assert_eq!(waits, [0, 15, 100]);
    }

    #[test]
    fn a_writer_that_has_paused_within_a_line_gets_the_long_wait() {
        assert_eq!(wait(&["", "TOKEN=1\n", "TOKEN=1\nATTACK=B1"], None, false, Plausible), 15);
        assert_eq!(wait(&["TOKEN=1\nATT", "TOKEN=1\nATTACK=B1"], None, false, Plausible), 100);
    }

    #[test]
    fn an_old_file_does_not_wait_unless_it_changes() {
        let old = Some(SystemTime::now() - HOUR);
        assert_eq!(wait(&["HANDSHAKE=A"], old, false, Plausible), 0);
        assert_eq!(wait(&["junk"], old, true, Partial), 0);
        assert_eq!(wait(&["ju", "junk"], old, true, Partial), 100);
    }

    #[test]
    fn a_wrong_clock_neither_cuts_a_new_file_short_nor_holds_it_up() {
        assert_eq!(wait(&[""], Some(SystemTime::now() - HOUR), false, Partial), 100);
        assert_eq!(wait(&["HANDSHAKE=A"], Some(SystemTime::now() + HOUR), true, Plausible), 15);
    }
}
