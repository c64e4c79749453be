//! What the cards of one bag add to the merchant's margin, if the game goes on as the records did.

use sheriff_core::{Cards, Edition, Good, Rng, Seat, Title, Turn, View};

use crate::aim::{Aim, Utility};
use crate::dossier::Dossier;

const ENDINGS: usize = 200;
const GOODS: usize = Good::Seafood as usize + 1;
/// More cards of one good than a bag can bring.
const TOO_MANY: usize = 40;

pub(crate) struct Prices {
    /// For each legal good, what gaining that many cards adds.
    gains: Vec<(Good, [f64; TOO_MANY])>,
    /// The merchant's margin in each ending, without the present bag.
    margins: Vec<i32>,
    is_last_bag: bool,
}

impl Prices {
    pub(crate) fn new(view: &View<'_>, merchant: Seat, dossier: &Dossier, rng: &mut Rng) -> Self {
        let mut endings: Vec<&[Turn]> = (0..ENDINGS)
            .filter_map(|_| rng.choose(&dossier.games)?.get(view.turns().len() + 1..))
            .collect();
        if endings.is_empty() {
            endings.push(&[]);
        }
        let final_holdings = |ending: &[Turn], seat: Seat| {
            let turns = view.turns().iter().chain(ending).filter(|turn| turn.merchant() == seat);
            holdings(turns.flat_map(|turn| turn.delivered().iter()))
        };
        let is_last_bag = endings[0].is_empty();
        let margins =
            endings.iter().map(|ending| margin(view, merchant, ending, Cards::EMPTY)).collect();
        let endings: Vec<_> = endings
            .iter()
            .map(|ending| [merchant, view.sheriff()].map(|seat| final_holdings(ending, seat)))
            .collect();
        let gains_of = |&good: &Good| {
            let mut gains = [0.0; TOO_MANY];
            for ending in &endings {
                let [own, rivals] = ending.map(|held| held[good as usize]);
                let wins_ties = merchant < view.sheriff();
                for (gain, total) in gains.iter_mut().enumerate() {
                    let titles = title_margin(view.edition(), good, own + gain, rivals, wins_ties);
                    *total +=
                        f64::from((good.profit() * gain).get() + titles) / endings.len() as f64;
                }
            }
            (good, gains.map(|total| total - gains[0]))
        };
        Self {
            gains: view.edition().legal_goods().iter().map(gains_of).collect(),
            margins,
            is_last_bag,
        }
    }

    pub(crate) fn utility(&self, aim: Aim) -> Utility {
        Utility::new(aim, &self.margins, self.is_last_bag)
    }

    /// The value of these cards on the merchant's stall.
    pub(crate) fn of(&self, cards: Cards) -> f64 {
        let held = holdings(cards.iter());
        let legal: f64 = self.gains.iter().map(|(good, gains)| gains[held[*good as usize]]).sum();
        let illegal = cards.iter().filter(|good| !good.is_legal());
        legal + illegal.map(|good| f64::from(good.profit().get())).sum::<f64>()
    }

    /// The value of this bag if it is opened, fines included.
    pub(crate) fn if_opened(&self, cards: Cards, declared: Good) -> f64 {
        let true_cards = cards.count(declared);
        let fine = if true_cards == cards.len() {
            -(declared.penalty() * true_cards).get()
        } else {
            cards.iter().filter(|&good| good != declared).map(|good| good.penalty().get()).sum()
        };
        let (_, gains) =
            self.gains.iter().find(|(good, _)| *good == declared).expect("it is legal");
        gains[true_cards] - paid(fine)
    }
}

/// The merchant's margin if the game ended after these turns, with `extra` cards on its stall.
pub(crate) fn margin(view: &View<'_>, merchant: Seat, later: &[Turn], extra: Cards) -> i32 {
    let turns = view.turns().iter().chain(later);
    let delivered = |seat: Seat| {
        turns
            .clone()
            .filter(move |turn| turn.merchant() == seat)
            .flat_map(|turn| turn.delivered().iter())
    };
    let own = holdings(delivered(merchant).chain(extra.iter()));
    let rivals = holdings(delivered(view.sheriff()));
    let from_goods = view.edition().goods().iter().map(|&good| {
        let (own, rivals) = (own[good as usize], rivals[good as usize]);
        let titles = title_margin(view.edition(), good, own, rivals, merchant < view.sheriff());
        (good.profit() * own - good.profit() * rivals).get() + titles
    });
    let received =
        |turn: &Turn| if turn.merchant() == merchant { -turn.payment() } else { turn.payment() };
    from_goods.sum::<i32>() + 2 * turns.map(|turn| received(turn).get()).sum::<i32>()
}

/// Coins that change hands move the margin twice.
pub(crate) fn paid(coins: i32) -> f64 {
    f64::from(2 * coins)
}

/// By good, how many these cards are or bring.
fn holdings(cards: impl Iterator<Item = Good>) -> [usize; GOODS] {
    let mut held = [0; GOODS];
    for card in cards {
        held[card as usize] += 1;
        card.brings().iter().for_each(|&(good, count)| held[good as usize] += count);
    }
    held
}

fn title_margin(edition: Edition, good: Good, own: usize, rivals: usize, wins_ties: bool) -> i32 {
    let bonus = |held: usize, others: usize, wins_ties: bool| {
        let shares_ties = edition == Edition::Y2018;
        if held == 0 && !shares_ties {
            return 0;
        }
        let is_king = held > others || (held == others && (shares_ties || wins_ties));
        edition.bonus(good, if is_king { Title::King } else { Title::Queen }).get()
    };
    bonus(own, rivals, wins_ties) - bonus(rivals, own, !wins_ties)
}
