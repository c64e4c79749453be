//! Who won a game, whatever the game.

use serde::Serialize;

use crate::Fault;

pub(crate) const MOST_SEATS: usize = 7;

/// How a game ended for one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    /// First place alone.
    Win,
    /// A shared first place.
    Draw,
    /// Any other place.
    Loss,
}

/// A fault that cost a seat the game.
#[derive(Clone, Debug)]
pub struct Forfeit {
    /// Counted from 0.
    pub seat: usize,
    /// What the bot did.
    pub fault: Fault,
}

/// The result of one game.
#[derive(Debug)]
pub struct Scoresheet {
    pub(crate) scores: [i32; MOST_SEATS],
    /// A bit for each seat.
    winners: u8,
    pub(crate) forfeits: Vec<Forfeit>,
}

impl Scoresheet {
    /// A game in which the best of these scores, in seat order, share the win.
    ///
    /// A forfeiter does not win, unless everyone else has forfeited earlier.
    #[inline(always)]
    pub fn new(scores: impl IntoIterator<Item = i32>, forfeits: Vec<Forfeit>) -> Self {
        let forfeiters = forfeits.iter().fold(0_u8, |seats, forfeit| seats | 1 << forfeit.seat);
        let mut scores = scores.into_iter().fuse();
        let (mut by_seat, mut winners, mut best) = ([0; MOST_SEATS], 0, i32::MIN);
        // A loop of fixed length is unrolled, where one over the scores would call `memcpy`.
        for (seat, place) in by_seat.iter_mut().enumerate() {
            let Some(score) = scores.next() else { continue };
            *place = score;
            if forfeiters & 1 << seat == 0 && score >= best {
                winners = if score > best { 1 << seat } else { winners | 1 << seat };
                best = score;
            }
        }
        if let (0, Some(last)) = (winners, forfeits.last()) {
            winners = 1 << last.seat;
        }
        Self { scores: by_seat, winners, forfeits }
    }

    /// A game of two that is drawn whatever the scores.
    pub fn drawn(scores: [i32; 2]) -> Self {
        Self { winners: 0b11, ..Self::new(scores, Vec::new()) }
    }

    /// How it ended for a seat.
    #[inline]
    pub fn ending(&self, seat: usize) -> Ending {
        match self.winners {
            winners if winners & 1 << seat == 0 => Ending::Loss,
            winners if winners == 1 << seat => Ending::Win,
            _ => Ending::Draw,
        }
    }

    /// What a seat gets of a `whole` win.
    #[inline]
    pub(crate) fn shares(&self, whole: u32) -> impl Fn(usize) -> u32 + use<> {
        let winners = u32::from(self.winners);
        // Most games have one winner, and need no division.
        let is_shared = winners & winners.wrapping_sub(1) != 0;
        let share = if is_shared { whole / winners.count_ones() } else { whole };
        move |seat| if winners & 1 << seat == 0 { 0 } else { share }
    }
}

#[cfg(test)]
mod tests {
    use super::Ending::*;
    use super::*;
    use crate::FaultKind;

    fn endings(scores: [i32; 3], forfeiters: &[usize]) -> [Ending; 3] {
        let fault = Fault::new("b", FaultKind::Crash, String::new(), String::new());
        let forfeits = forfeiters.iter().map(|&seat| Forfeit { seat, fault: fault.clone() });
        let sheet = Scoresheet::new(scores, forfeits.collect());
        [0, 1, 2].map(|seat| sheet.ending(seat))
    }

    #[test]
    fn the_best_who_played_on_share_the_win() {
        assert_eq!(endings([5, 9, 9], &[]), [Loss, Draw, Draw]);
        assert_eq!(endings([-5, 9, -7], &[1]), [Win, Loss, Loss]);
        assert_eq!(endings([9, 1, 5], &[2, 0, 1]), [Loss, Win, Loss]);
    }
}
