use alloc::string::String;
use alloc::vec::Vec;

use crate::hand::Hand;
use crate::order::Queue;
use crate::seat::SEATS;
use crate::table::Table;
use crate::{Cards, Coins, Edition, Offer, Seat, Stall, Turn};

/// What everyone knows. A [`View`] borrows only this, so it cannot leak a hidden card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Public {
    pub(crate) players: Vec<String>,
    pub(crate) table: Table,
    pub(crate) queue: Queue,
    pub(crate) offers: [Offer; SEATS],
    pub(crate) turns: Vec<Turn>,
}

/// All that one seat may know, and all that a [`Bot`](crate::Bot) ever gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View<'a> {
    pub(crate) public: &'a Public,
    pub(crate) seat: Seat,
    pub(crate) hand: Hand,
}

impl<'a> View<'a> {
    /// The rules in force.
    pub fn edition(&self) -> Edition {
        self.table().edition
    }

    /// Whose view this is.
    #[inline]
    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// This seat's cards, oldest first, without any that it has put in a bag.
    #[inline]
    pub fn hand(&self) -> Cards {
        self.hand.cards()
    }

    /// Everyone's name, in seat order.
    pub fn players(&self) -> &'a [String] {
        &self.public.players
    }

    /// Every seat at the table.
    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        self.table().seats()
    }

    /// The round, counted from 1.
    pub fn round(&self) -> usize {
        self.table().round
    }

    /// How many rounds the game has.
    pub fn rounds(&self) -> usize {
        self.table().rounds
    }

    /// Who is sheriff now.
    #[inline]
    pub fn sheriff(&self) -> Seat {
        self.table().sheriff
    }

    /// The coins of the player in a seat.
    ///
    /// # Panics
    ///
    /// If nobody sits there.
    pub fn coins(&self, seat: Seat) -> Coins {
        self.table().coins(self.table().occupied(seat))
    }

    /// The stall of the player in a seat.
    ///
    /// # Panics
    ///
    /// If nobody sits there.
    pub fn stall(&self, seat: Seat) -> &'a Stall {
        self.table().stall(self.table().occupied(seat))
    }

    /// The bags that wait for a verdict, in seat order. There are none until everyone has packed.
    #[inline]
    pub fn offers(&self) -> impl Iterator<Item = Offer> + Clone + use<'a> {
        let public = self.public;
        public.queue.waiting().iter().map(|merchant| public.offers[merchant.index()])
    }

    /// Every bag settled so far, in order.
    pub fn turns(&self) -> &'a [Turn] {
        &self.public.turns
    }

    #[inline]
    pub(crate) fn table(&self) -> &'a Table {
        &self.public.table
    }
}
