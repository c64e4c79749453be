//! One thread's share of a tournament.

use parlour_arena::{Forfeits, Scoreboard, Takings};
use sheriff_core::{Coins, Game, Seat, Seed};

use super::HeadToHead;
use crate::player::{Entrant, Interruption, Lineup};

pub(super) struct Table {
    game: Game,
    lineup: Lineup,
    /// By seat, so it rotates with the players.
    takings: Vec<Takings>,
    pub(super) scoreboard: Scoreboard,
    pub(super) head_to_head: HeadToHead,
}

impl Table {
    pub(super) fn new(game: Game, entrants: &[Entrant]) -> Self {
        let players = entrants.len();
        Self {
            game,
            lineup: Lineup::new(entrants),
            takings: vec![Takings::default(); players],
            scoreboard: Scoreboard::new(players, players),
            head_to_head: HeadToHead::default(),
        }
    }

    /// Plays one deal in every rotation, which leaves everyone in the seat where they began.
    pub(super) fn play_deal(
        &mut self,
        seed: Seed,
        deal: u64,
        forfeits: &Forfeits,
    ) -> anyhow::Result<()> {
        let players = self.takings.len();
        self.takings.fill(Takings::default());
        self.game.redeal(seed.derive(deal));
        for rotation in 0..players {
            match self.lineup.outcome(&mut self.game) {
                Ok(outcome) => self.count(outcome.scores(), None),
                Err(Interruption::Fault(seat, fault)) => {
                    forfeits.record(
                        (seat.index() + rotation) % players,
                        deal * players as u64 + rotation as u64,
                        fault,
                    )?;
                    let scores: Vec<Coins> =
                        self.game.seats().map(|seat| self.game.score(seat).total()).collect();
                    self.count(&scores, Some(seat));
                }
                Err(Interruption::Refused(refusal)) => return Err(refusal.into()),
            }
            self.game.rotate();
            self.lineup.rotate();
            self.takings.rotate_left(1);
        }
        self.scoreboard.add_deal(&self.takings);
        if let [first, second] = self.takings[..] {
            self.head_to_head.add_deal(first.score - second.score);
        }
        Ok(())
    }

    fn count(&mut self, scores: &[Coins], forfeiter: Option<Seat>) {
        let scores = scores.iter().map(|score| score.get().into());
        Takings::add_game(&mut self.takings, scores, forfeiter.map(Seat::index));
    }
}
