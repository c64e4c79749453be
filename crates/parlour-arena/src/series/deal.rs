//! What the games of one deal come to.

use super::schedule::Table;
use super::{Format, Records};
use crate::scoresheet::MOST_SEATS;
use crate::{Blunders, Ending, Fault, Forfeit, Scoresheet};

/// One whole win, in parts that any number of players up to seven can share exactly.
pub(crate) const WIN: u32 = 420;

/// A deal's result. Players are in the order of the table's list, wherever they sat.
#[derive(Debug, Default)]
pub struct DealResult {
    pub(crate) table: usize,
    pub(crate) totals: [PlayerTotal; MOST_SEATS],
    /// At a table of two, the first player's lead over all the games.
    pub(crate) margin: i32,
    /// At a table of two, how the first player's games ended.
    pub(crate) endings: Endings<u8>,
    pub(super) extras: Option<Box<Extras>>,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct PlayerTotal {
    pub(crate) score: i32,
    pub(crate) win_parts: u32,
}

/// How the games of two players ended for the first.
#[derive(Clone, Copy, Debug, Default, serde::Serialize)]
pub struct Endings<N> {
    /// Games won.
    pub wins: N,
    /// Games drawn.
    pub draws: N,
    /// Games lost.
    pub losses: N,
}

/// What only some deals have.
#[derive(Debug, Default)]
pub(super) struct Extras {
    pub(super) forfeited: Vec<SeriesForfeit>,
    /// With the entrant who made them.
    pub(super) blunders: Vec<(usize, Blunders)>,
    pub(super) records: Vec<u8>,
    pub(super) log: Vec<u8>,
    /// The programs that took part, by entrant, apart from any that had been withdrawn.
    pub(super) programs: Vec<usize>,
}

/// A forfeit, placed in the whole series.
#[derive(Debug)]
pub(super) struct SeriesForfeit {
    pub(super) entrant: usize,
    /// Counted from 1.
    pub(super) game: u64,
    pub(super) fault: Fault,
}

impl DealResult {
    /// The first player's scores, added up.
    pub fn score(&self) -> i32 {
        self.totals[0].score
    }

    /// At a table of two, how many games the deal had.
    pub(crate) fn games(&self) -> u8 {
        self.endings.wins + self.endings.draws + self.endings.losses
    }

    /// At a table of two: two for each of the first player's wins, and one for each draw.
    pub(crate) fn half_points(&self) -> u8 {
        2 * self.endings.wins + self.endings.draws
    }

    /// Where the record of a game goes.
    #[inline]
    pub(super) fn records(&mut self, game: u64, are_kept: bool) -> Records<'_> {
        Records { game, lines: are_kept.then(|| &mut self.extras().records) }
    }

    /// Counts a game and keeps its forfeits, if it has any.
    ///
    /// A forfeit counts as the worst score and margin that the rules allow, so that it never pays.
    #[inline(never)]
    pub(super) fn add_game_with_forfeits(
        &mut self,
        mut sheet: Scoresheet,
        game: u64,
        table: &Table,
        first_seated: usize,
        format: &Format,
    ) {
        for forfeit in &sheet.forfeits {
            sheet.scores[forfeit.seat] = format.forfeit_score;
        }
        self.add_game(&sheet, table.players.len(), first_seated, format);
        for Forfeit { seat, fault } in sheet.forfeits {
            let entrant = table.entrant_in(seat, first_seated);
            self.extras().forfeited.push(SeriesForfeit { entrant, game, fault });
        }
    }

    /// Counts a game in which the table's player number `first_seated` had seat 0. Any forfeits
    /// must have been scored.
    #[inline(always)]
    pub(super) fn add_game(
        &mut self,
        sheet: &Scoresheet,
        seats: usize,
        first_seated: usize,
        format: &Format,
    ) {
        let (totals, share_of) = (&mut self.totals[..seats], sheet.shares(WIN));
        let mut player = first_seated;
        for (seat, score) in sheet.scores[..seats].iter().enumerate() {
            if player >= seats {
                player = 0;
            }
            totals[player].score += score;
            totals[player].win_parts += share_of(seat);
            player += 1;
        }
        if seats == 2 {
            self.add_head_to_head(sheet, first_seated, format);
        }
    }

    fn add_head_to_head(&mut self, sheet: &Scoresheet, own_seat: usize, format: &Format) {
        self.margin += match sheet.forfeits.first() {
            None => sheet.scores[own_seat] - sheet.scores[1 - own_seat],
            Some(forfeit) if forfeit.seat == own_seat => format.scores.margins().lowest,
            Some(_) => format.scores.margins().highest,
        };
        match sheet.ending(own_seat) {
            Ending::Win => self.endings.wins += 1,
            Ending::Draw => self.endings.draws += 1,
            Ending::Loss => self.endings.losses += 1,
        }
    }

    pub(super) fn extras(&mut self) -> &mut Extras {
        self.extras.get_or_insert_default()
    }
}
