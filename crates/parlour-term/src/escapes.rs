//! Over a slow link an arrow key's `ESC [ A` can arrive in pieces, which would read as Esc, `[` and a
//! step to the left.

use std::time::Duration;

use crate::{Key, Press};

/// How long an Esc is held back in case the rest of a sequence follows.
const HOLD: Duration = Duration::from_millis(100);
/// A rest that comes later than that is still swallowed, up to this long after.
const SUSPICION: Duration = Duration::from_secs(2);

#[derive(Debug, Default)]
pub(crate) struct EscapeFilter {
    state: State,
    since_esc: Duration,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum State {
    #[default]
    Clear,
    HoldingEsc,
    AfterEsc,
    InSequence,
}

impl EscapeFilter {
    /// The presses to act on, after `elapsed` more time and perhaps a new press.
    pub(crate) fn filter(
        &mut self,
        press: Option<Press>,
        elapsed: Duration,
    ) -> impl Iterator<Item = Press> + use<> {
        self.since_esc += elapsed;
        let was_holding = self.state == State::HoldingEsc;
        let mut passed = None;
        self.state = match (self.state, press.map(|press| press.key)) {
            (_, Some(Key::Esc)) => {
                self.since_esc = Duration::ZERO;
                State::HoldingEsc
            }
            // A late O is more likely the start of a name.
            (State::HoldingEsc, Some(Key::Char('[' | 'O')))
            | (State::AfterEsc, Some(Key::Char('['))) => State::InSequence,
            (State::InSequence, Some(Key::Char('0'..='?' | '['))) => State::InSequence,
            (State::InSequence, Some(_)) => State::Clear,
            (_, Some(_)) => {
                passed = press;
                State::Clear
            }
            (State::HoldingEsc, None) if self.since_esc >= HOLD => State::AfterEsc,
            (_, None) if self.since_esc >= SUSPICION => State::Clear,
            (state, None) => state,
        };
        let still_held = self.state == State::HoldingEsc && press.is_none();
        let releases_esc = was_holding && !still_held && self.state != State::InSequence;
        releases_esc.then_some(Key::Esc.into()).into_iter().chain(passed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `^` is Esc, and `.` is 60 ms without a key.
    fn filtered(typed: &str) -> String {
        let mut filter = EscapeFilter::default();
        let presses = typed.chars().flat_map(|symbol| match symbol {
            '.' => filter.filter(None, Duration::from_millis(60)),
            '^' => filter.filter(Some(Key::Esc.into()), Duration::ZERO),
            other => filter.filter(Some(Key::Char(other).into()), Duration::ZERO),
        });
        presses
            .map(|press| if let Key::Char(character) = press.key { character } else { '^' })
            .collect()
    }

    #[test]
    fn pieces_of_a_sequence_never_become_keys() {
        assert_eq!(filtered("^.[Aw"), "w");
        assert_eq!(filtered("^ODw"), "w");
        assert_eq!(filtered("^[1;5.Dw"), "w");
        assert_eq!(filtered("^....[Aw"), "^w");
    }

    #[test]
    fn a_real_esc_gets_through_in_order() {
        assert_eq!(filtered("^."), "");
        assert_eq!(filtered("^..Ola"), "^Ola");
        assert_eq!(filtered("^^^.."), "^^^");
        assert_eq!(filtered("a^ w[A"), "a^ w[A");
    }
}
