//! Imagining a game from one seat's view.
//!
//! A sample has a whole deck that would have led to the view: the cards drawn so far, in the order
//! of drawing, and under them the rest, which is shuffled only when it is reached.

use alloc::vec::Vec;
use core::iter;

use super::Game;
use crate::deck::Deck;
use crate::edition::rule_book::{ShuffledDeck, UnpackedCards};
use crate::hand::Hand;
use crate::order;
use crate::seat::SEATS;
use crate::strategy::Script;
use crate::table::Table;
use crate::{Bag, Cards, Edition, Good, Rng, Seat, Seed, Stall, Turn, View};

impl View<'_> {
    /// A game in which this seat has an equal view, and all that it cannot see is drawn afresh.
    ///
    /// The other hands, the other closed bags and the deck come evenly from the edition's usual
    /// deck less the cards that this seat has seen. That holds for a stacked deck too, whose size
    /// and mix no seat is told, so a sample can always be played to its end. A rival who has packed,
    /// but whose offer is not yet on show, is given the bag that [`Basic`](crate::Strategy::Basic)
    /// would send.
    ///
    /// Nothing is read into anyone's play. In particular a closed bag keeps its size, declaration
    /// and bribe, but its cards are random, so it is nearly always false.
    ///
    /// The sample's [`deck`](Game::deck) is one on which its turns could have been played, and is
    /// what [`rotate`](Game::rotate) starts again.
    ///
    /// ```
    /// use sheriff_core::{Edition, Game, Rng, Seed, Setup, Strategy};
    ///
    /// let game = Game::new(Setup::shuffled(Edition::Y2018, ["a", "b"], Seed::new(1)))?;
    /// let view = game.view(game.to_move().unwrap());
    /// let mut rng = Rng::new(Seed::new(2));
    /// let mut wins = 0;
    /// for _ in 0..100 {
    ///     let mut sample = view.sample(&mut rng);
    ///     assert_eq!(sample.view(view.seat()), view);
    ///     let outcome = sample.preview(&[Strategy::Bribed, Strategy::Basic])?;
    ///     wins += u32::from(outcome.ranking()[0].0 == view.seat());
    /// }
    /// assert!(wins > 50);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn sample(&self, rng: &mut Rng) -> Game {
        let table = self.table();
        let mut unseen = Unseen::by(self);
        let mut seats = [Imagined::NOTHING; SEATS];
        for seat in table.seats() {
            seats[seat.index()] = imagine(self, seat, &mut unseen, rng);
        }

        let mut cards = Vec::with_capacity(Deck::usual_size(table));
        match table.edition.rules().unpacked_cards {
            UnpackedCards::Kept => list_refills(self, &seats, &mut cards),
            UnpackedCards::Burned => list_fresh_hands(self, &seats, &mut unseen, rng, &mut cards),
        }
        let drawn = cards.len();
        unseen.put_under(&mut cards, table);
        let deck = Deck::partly_drawn(table.edition, cards, drawn, Seed::new(rng.next_u64()));

        let mut public = self.public.clone();
        for seat in table.seats() {
            public.offers[seat.index()] = seats[seat.index()].bag.offered_by(seat);
        }
        let mut bags = seats.map(|seat| seat.bag.cards());
        for turn in present_turns(self) {
            bags[turn.merchant().index()] = turn.bag().cards();
        }
        Game { public, deck, hands: seats.map(|seat| seat.hand), bags }
    }
}

/// One seat's cards in a sample.
#[derive(Clone, Copy)]
struct Imagined {
    /// What it has drawn and not sent in a settled bag, oldest first, as far as that is decided.
    unsettled: Cards,
    hand: Hand,
    /// Its closed bag, or [`Bag::NONE`].
    bag: Bag,
}

impl Imagined {
    const NOTHING: Self = Self { unsettled: Cards::EMPTY, hand: Hand::EMPTY, bag: Bag::NONE };
}

fn imagine(view: &View<'_>, seat: Seat, unseen: &mut Unseen, rng: &mut Rng) -> Imagined {
    let (edition, queue) = (view.edition(), view.public.queue);
    if seat == view.seat() {
        let bag = view.closed_bag().unwrap_or(Bag::NONE);
        return Imagined { unsettled: bag.cards().followed_by(view.hand()), hand: view.hand, bag };
    }
    let unsettled = unseen.draw_many(unsettled_cards(view, seat), rng);
    let hand: Hand = unsettled.iter().collect();
    let bag = if queue.waiting().contains(seat) {
        let offer = view.public.offers[seat.index()];
        offer.holding(unsettled.iter().take(offer.count()).collect())
    } else if queue.has_closed_bag(seat) {
        Script::Basic.pack(view.table(), seat, hand)
    } else {
        return Imagined { unsettled, hand, bag: Bag::NONE };
    };
    Imagined { unsettled, hand: hand.kept_after(bag.cards(), edition), bag }
}

/// How many cards a seat holds, counting the whole hand from which it packed a closed bag.
fn unsettled_cards(view: &View<'_>, seat: Seat) -> usize {
    let edition = view.edition();
    let settled = present_turns(view).iter().find(|turn| turn.merchant() == seat);
    match (edition.rules().unpacked_cards, settled) {
        (UnpackedCards::Kept, Some(turn)) => edition.hand_size() - turn.bag().cards().len(),
        (UnpackedCards::Kept, None) => edition.hand_size(),
        (UnpackedCards::Burned, None) if seat != view.sheriff() => edition.hand_size(),
        (UnpackedCards::Burned, _) => 0,
    }
}

/// The bags that the present sheriff has settled.
fn present_turns<'a>(view: &View<'a>) -> &'a [Turn] {
    let earlier = view.turns().iter().rposition(|turn| turn.sheriff() != view.sheriff());
    &view.turns()[earlier.map_or(0, |last| last + 1)..]
}

/// Lists the cards drawn so far, where hands are kept.
///
/// Each seat is taken to have drawn its cards in the order in which it used them. A bag is smaller
/// than a hand, so each was in hand in time.
fn list_refills(view: &View<'_>, seats: &[Imagined; SEATS], cards: &mut Vec<Good>) {
    let (table, turns) = (view.table(), view.turns());
    let mut draws = seats.map(|_| None);
    for seat in table.seats() {
        let sent = turns.iter().filter(move |turn| turn.merchant() == seat);
        let in_bags = sent.map(|turn| turn.bag().cards());
        let all = in_bags.chain(iter::once(seats[seat.index()].unsettled));
        draws[seat.index()] = Some(all.flat_map(Cards::iter));
    }
    let mut draw = |seat: Seat, count: usize| {
        cards.extend(draws[seat.index()].iter_mut().flatten().take(count));
    };
    order::first_to_draw(table).iter().for_each(|seat| draw(seat, table.edition.hand_size()));

    let refilled = &turns[..turns.len() - present_turns(view).len()];
    for under_one_sheriff in refilled.chunks(table.players - 1) {
        for seat in table.seats() {
            if let Some(turn) = under_one_sheriff.iter().find(|turn| turn.merchant() == seat) {
                draw(seat, turn.bag().cards().len());
            }
        }
    }
}

/// Lists the cards drawn so far, where each bag came from a fresh hand whose rest nobody recalls.
fn list_fresh_hands(
    view: &View<'_>,
    seats: &[Imagined; SEATS],
    unseen: &mut Unseen,
    rng: &mut Rng,
    cards: &mut Vec<Good>,
) {
    let table = view.table();
    let mut list_hands = |sheriff: Seat, settled: &[Turn]| {
        for seat in table.seats().filter(|&seat| seat != sheriff) {
            let turn = settled.iter().find(|turn| turn.merchant() == seat);
            let known = turn.map_or(seats[seat.index()].unsettled, |turn| turn.bag().cards());
            cards.extend(known.iter());
            cards.extend((known.len()..table.edition.hand_size()).map(|_| unseen.draw(rng)));
        }
    };
    let present = present_turns(view);
    let earlier = &view.turns()[..view.turns().len() - present.len()];
    for settled in earlier.chunks(table.players - 1) {
        list_hands(settled[0].sheriff(), settled);
    }
    list_hands(table.sheriff, present);
}

/// What is left of the usual deck once a seat's own cards and the settled bags are taken out.
enum Unseen {
    Pile(Vec<Good>),
    AnyGoodOf(Edition),
}

impl Unseen {
    fn by(view: &View<'_>) -> Self {
        let ShuffledDeck::Copies(copies) = view.edition().rules().shuffled_deck else {
            return Self::AnyGoodOf(view.edition());
        };
        let mut seen = Stall::default();
        seen.add_all(view.hand());
        let bags = view.turns().iter().map(|turn| turn.bag()).chain(view.closed_bag());
        bags.for_each(|bag| seen.add_all(bag.cards()));

        let mut pile = Vec::with_capacity(Deck::usual_size(view.table()));
        for &(good, usual) in copies {
            // A stacked deck can show more of a good than is usual. The sample's is then longer.
            pile.extend(iter::repeat_n(good, usual.saturating_sub(seen.count(good))));
        }
        Self::Pile(pile)
    }

    #[inline]
    fn draw(&mut self, rng: &mut Rng) -> Good {
        match self {
            Self::Pile(pile) => pile.swap_remove(rng.below(pile.len() as u32) as usize),
            Self::AnyGoodOf(edition) => {
                edition.goods()[rng.below(edition.goods().len() as u32) as usize]
            }
        }
    }

    fn draw_many(&mut self, count: usize, rng: &mut Rng) -> Cards {
        (0..count).map(|_| self.draw(rng)).collect()
    }

    /// Completes a deck with cards that are yet to be shuffled.
    fn put_under(self, cards: &mut Vec<Good>, table: &Table) {
        match self {
            Self::Pile(pile) => cards.extend(pile),
            // Placeholders, until the cards are decided.
            Self::AnyGoodOf(_) => cards.resize(Deck::usual_size(table), Good::Apple),
        }
    }
}
