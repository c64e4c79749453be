//! A seat's view as one row of numbers. Wherever each player has an entry, the seat's own comes first.

use sheriff_core::{Cards, Edition, Game, Good, Offer, Seat, Verdict, View};

use super::actions::{Choice, Choices, LARGEST_BRIBE, VERDICTS};
use crate::layout::next_part;
use crate::{Layout, Part};

/// What is asked of a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stage {
    /// Nothing: it is another's move, or the game is over.
    Waiting,
    Packing,
    /// The bag is closed, and declared as this.
    Bribing(Good),
    Judging(Offer),
}

/// What one seat sees, with the bag that it is packing.
///
/// Most actions change only that bag. So the rest is worked out once for each move, and a batch
/// need not fetch a whole game from memory at every step.
#[derive(Clone, Debug)]
pub(super) struct Sight {
    pub(super) seat: Seat,
    pub(super) stage: Stage,
    pub(super) bag: Cards,
    edition: Edition,
    /// With the cards of the bag.
    hand: Cards,
    largest_bribe: i32,
    /// The parts from `round` on.
    table: Vec<i16>,
}

/// In the order in which a [`Sight`] writes them.
pub(super) fn layout(game: &Game, widest_margin: i32) -> Layout {
    let (edition, players) = (game.edition(), game.players().len());
    let (goods, largest_bag) = (edition.goods().len(), *edition.bag_sizes().end());
    // No fewer than a player packs, or judges.
    let bags = game.rounds() * (players - 1);
    // Bribes can bring a sheriff all that the others have.
    let coins = (widest_margin * players as i32).min(i16::MAX.into());
    Layout::flat(vec![
        Part::counts("stage", &[3], 1),
        Part::counts("hand", &[goods], edition.hand_size()),
        Part::counts("bag", &[goods], largest_bag),
        Part::counts("declared", &[edition.legal_goods().len()], 1),
        Part::counts("round", &[], game.rounds()),
        Part::counts("offer_count", &[], largest_bag),
        Part::new("offer_bribe", &[], 0..=coins),
        Part::counts("merchant", &[players], 1),
        Part::counts("sheriff", &[players], 1),
        Part::counts("first_seat", &[players], 1),
        Part::new("coins", &[players], -coins..=coins),
        Part::counts("stalls", &[players, goods], bags * largest_bag),
        Part::counts("bags", &[players], bags),
        Part::counts("lies", &[players], bags),
        Part::counts("verdicts", &[players], bags),
        Part::counts("inspections", &[players], bags),
    ])
}

impl Sight {
    pub(super) fn of(game: &Game, seat: Seat) -> Self {
        let (edition, players) = (game.edition(), game.players().len());
        let table = vec![0; 3 + players * (8 + edition.goods().len())];
        let (bag, hand) = (Cards::EMPTY, Cards::EMPTY);
        let mut sight =
            Self { seat, stage: Stage::Waiting, bag, edition, hand, largest_bribe: 0, table };
        sight.look(game, seat);
        sight
    }

    /// Becomes the sight of this seat, with an empty bag.
    #[inline]
    pub(super) fn look(&mut self, game: &Game, seat: Seat) {
        let view = game.view(seat);
        self.stage = match game.to_move() == Some(seat) {
            true => view.offers().next().map_or(Stage::Packing, Stage::Judging),
            false => Stage::Waiting,
        };
        (self.seat, self.hand, self.bag) = (seat, view.hand(), Cards::EMPTY);
        self.largest_bribe = view.legal_bribes().end().get().min(LARGEST_BRIBE as i32);
        self.edition.specialise(
            #[inline(always)]
            |edition| self.write_table(edition, &view),
        );
    }

    /// [`write`](Self::write) gives the same for every choice at once.
    #[inline]
    pub(super) fn allows(&self, choice: Choice) -> bool {
        match (self.stage, choice) {
            (Stage::Packing, Choice::Add(good)) => self.may_add(self.edition, good),
            (Stage::Packing, Choice::Declare(_)) => self.may_declare(self.edition),
            (Stage::Bribing(_), Choice::Bribe(coins)) => coins.get() <= self.largest_bribe,
            (Stage::Judging(_), Choice::Judge(verdict)) => may_judge(self.edition, verdict),
            _ => false,
        }
    }

    #[inline]
    pub(super) fn write(&self, observation: &mut [i16], mask: &mut [i8]) {
        self.edition.specialise(
            #[inline(always)]
            |edition| {
                self.write_observation(edition, observation);
                self.write_mask(edition, mask);
            },
        );
    }

    #[inline(always)]
    fn may_add(&self, edition: Edition, good: Good) -> bool {
        (self.bag.len() < *edition.bag_sizes().end())
            & (self.bag.count(good) < self.hand.count(good))
    }

    #[inline(always)]
    fn may_declare(&self, edition: Edition) -> bool {
        edition.bag_sizes().contains(&self.bag.len())
    }

    /// Each environment of a batch is at another stage, so this multiplies by it instead of branching.
    #[inline(always)]
    fn write_mask(&self, edition: Edition, mut mask: &mut [i8]) {
        let (Choices { goods, legal_goods }, mask) = (Choices::of(edition), &mut mask);
        let [packs, bribes, judges] = self.stages();
        for (may, &good) in next_part(mask, goods.len()).iter_mut().zip(goods) {
            *may = (packs & self.may_add(edition, good)).into();
        }
        next_part(mask, legal_goods.len()).fill((packs & self.may_declare(edition)).into());
        for (may, coins) in next_part(mask, LARGEST_BRIBE + 1).iter_mut().zip(0..) {
            *may = (bribes & (coins <= self.largest_bribe as i8)).into();
        }
        for (may, verdict) in next_part(mask, VERDICTS.len()).iter_mut().zip(VERDICTS) {
            *may = (judges & may_judge(edition, verdict)).into();
        }
    }

    #[inline(always)]
    fn stages(&self) -> [bool; 3] {
        [
            self.stage == Stage::Packing,
            matches!(self.stage, Stage::Bribing(_)),
            matches!(self.stage, Stage::Judging(_)),
        ]
    }

    #[inline(always)]
    fn write_observation(&self, edition: Edition, mut row: &mut [i16]) {
        let (Choices { goods, legal_goods }, row) = (Choices::of(edition), &mut row);
        next_part(row, 3).copy_from_slice(&self.stages().map(i16::from));
        write_goods(row, goods, |good| self.hand.count(good) - self.bag.count(good));
        write_goods(row, goods, |good| self.bag.count(good));
        let declared = match self.stage {
            Stage::Bribing(good) => Some(good),
            Stage::Judging(offer) => Some(offer.declared()),
            Stage::Waiting | Stage::Packing => None,
        };
        write_goods(row, legal_goods, |good| usize::from(Some(good) == declared));
        row.copy_from_slice(&self.table);
    }

    #[inline(always)]
    fn write_table(&mut self, edition: Edition, view: &View<'_>) {
        self.table.fill(0);
        let (row, goods, players) =
            (&mut &mut self.table[..], edition.goods(), view.players().len());
        let own = view.seat().index();
        let place = |seat: usize| seat + if seat < own { players } else { 0 } - own;

        next_part(row, 1)[0] = view.round() as i16;
        let (count_and_bribe, merchant) = (next_part(row, 2), next_part(row, players));
        if let Stage::Judging(offer) = self.stage {
            count_and_bribe.copy_from_slice(&[offer.count() as i16, offer.bribe().get() as i16]);
            merchant[place(offer.merchant().index())] = 1;
        }
        next_part(row, players)[place(view.sheriff().index())] = 1;
        next_part(row, players)[place(0)] = 1;

        let (coins, stalls) = (next_part(row, players), next_part(row, players * goods.len()));
        for seat in view.seats() {
            let (stall, place) = (view.stall(seat), place(seat.index()));
            coins[place] = view.coins(seat).get() as i16;
            write_goods(&mut &mut stalls[place * goods.len()..], goods, |good| stall.count(good));
        }
        let [bags, lies, verdicts, inspections] = [(); 4].map(|()| next_part(row, players));
        for turn in view.turns() {
            let (merchant, sheriff) =
                (place(turn.merchant().index()), place(turn.sheriff().index()));
            bags[merchant] += 1;
            lies[merchant] += i16::from(!turn.bag().is_honest());
            verdicts[sheriff] += 1;
            inspections[sheriff] += i16::from(turn.verdict() == Verdict::Inspect);
        }
    }
}

#[inline(always)]
fn may_judge(edition: Edition, verdict: Verdict) -> bool {
    verdict != Verdict::PassRefusingBribe || edition.sheriff_may_refuse_bribes()
}

#[inline(always)]
fn write_goods(row: &mut &mut [i16], goods: &[Good], count: impl Fn(Good) -> usize) {
    for (number, &good) in next_part(row, goods.len()).iter_mut().zip(goods) {
        *number = count(good) as i16;
    }
}
