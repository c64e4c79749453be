use std::time::{Duration, Instant};

/// Whoever holds a stopwatch reads it several times within this.
const LONGEST_GAP: Duration = Duration::from_millis(100);

/// Measures a player's time, without the time for which the referee was stopped, as by Ctrl-Z.
///
/// A stop shows as one long gap between two readings. Several in a row are only a slow machine.
#[derive(Debug)]
pub struct Stopwatch {
    counted: Duration,
    last_reading: Instant,
    last_gap_was_long: bool,
}

impl Stopwatch {
    /// A stopwatch at zero.
    pub fn start() -> Self {
        Self { counted: Duration::ZERO, last_reading: Instant::now(), last_gap_was_long: false }
    }

    /// The time so far.
    pub fn elapsed(&mut self) -> Duration {
        self.read_at(Instant::now())
    }

    fn read_at(&mut self, now: Instant) -> Duration {
        let gap = now - self.last_reading;
        let is_long = gap > LONGEST_GAP;
        if !is_long || self.last_gap_was_long {
            self.counted += gap;
        }
        (self.last_reading, self.last_gap_was_long) = (now, is_long);
        self.counted
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stop_does_not_count_and_slowness_does() {
        let mut stopwatch = Stopwatch::start();
        let start = stopwatch.last_reading;
        let readings = [20, 9020, 9040, 9340, 9640]
            .map(|ms| stopwatch.read_at(start + Duration::from_millis(ms)).as_millis());
        assert_eq!(readings, [20, 20, 40, 40, 340]);
    }
}
