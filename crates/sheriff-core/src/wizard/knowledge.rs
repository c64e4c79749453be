//! All that the wizard works out from its view before it searches.

use alloc::vec::Vec;

use super::holding::{Holding, Inference};
use super::odds::Odds;
use super::outlook::Outlook;
use super::rival::{Rival, Style, replay};
use super::unseen::Unseen;
use super::weighted::{CERTAIN, Sampler, Weighted};
use crate::order::later_sheriffs;
use crate::seat::SEATS;
use crate::{Rng, Seat, View};

/// The search budget of one decision, in bags played out.
const BAGS_PER_DECISION: usize = 8000;
const FEWEST_FUTURES: usize = 48;

pub(super) struct Knowledge<'a> {
    pub(super) view: View<'a>,
    pub(super) unseen: Unseen,
    /// By seat.
    pub(super) players: Vec<Player>,
    /// By the sheriff's seat.
    pub(super) odds: [Odds; SEATS],
    /// The prices by which the wizard packs in imagined games.
    pub(super) profits_only: Outlook,
}

pub(super) enum Player {
    Me,
    Rival { rival: Rival, holdings: Sampler<Holding> },
}

impl<'a> Knowledge<'a> {
    pub(super) fn gather(view: &View<'a>, rng: &mut Rng) -> Self {
        let unseen = Unseen::new(view);
        let packed_at = replay(view, |_| {});
        let mut players = Vec::with_capacity(view.table().players);
        let mut odds = [Odds::default(); SEATS];
        for seat in view.seats() {
            if seat == view.seat() {
                players.push(Player::Me);
                continue;
            }
            let mut rival = Rival::study(view, seat);
            let offer = view.offers().find(|offer| offer.merchant() == seat);
            let mut holdings = match rival.style {
                Style::Script(script) => Inference { rival: &rival, unseen: &unseen, rng }
                    .holdings(script, &packed_at, offer),
                Style::Stranger => Vec::new(),
            };
            if holdings.is_empty() {
                // If it has a script's name, its offer has just given it away.
                rival.style = Style::Stranger;
                holdings.push(Weighted::new(Holding::of_stranger(offer), CERTAIN));
            }
            let holdings = Sampler::new(holdings);
            odds[seat.index()] = Odds::new(&rival, view.table(), view.seat());
            players.push(Player::Rival { rival, holdings });
        }
        Self { view: *view, unseen, players, odds, profits_only: Outlook::of_profits(view.table()) }
    }

    pub(super) fn is_stranger(&self, seat: Seat) -> bool {
        matches!(&self.players[seat.index()], Player::Rival { rival, .. } if rival.style == Style::Stranger)
    }

    /// How many games can be played out within the budget.
    pub(super) fn affordable_futures(&self) -> usize {
        let table = self.view.table();
        let sheriffs = 1 + later_sheriffs(table).count();
        let bags = sheriffs * (table.players - 1);
        (BAGS_PER_DECISION / bags).max(FEWEST_FUTURES)
    }
}
