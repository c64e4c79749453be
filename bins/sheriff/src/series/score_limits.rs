//! Scores that no play can get past, whatever the deck. A forfeit counts as the lower one.

use parlour_arena::Scale;
use sheriff_core::{Coins, Game, Good, Strategy, Title};

/// A title that changes hands moves a margin by about this much.
const SURPRISE: i32 = 30;

pub(super) fn of(game: &Game) -> Scale {
    let (edition, players) = (game.edition(), game.players().len());
    // Everyone packs as many bags as they judge.
    let cards = turns_in(game) / players * edition.bag_sizes().end();
    let most = |goods: &[Good], value: fn(Good) -> Coins| {
        goods.iter().copied().map(value).max().unwrap_or_default() * cards
    };

    // Bribes can empty a purse, and only fines can take it below zero.
    let deepest_debt =
        most(edition.goods(), Good::penalty) + most(edition.legal_goods(), Good::penalty);
    let fullest_purse = edition.starting_coins() * players + deepest_debt * (players - 1);
    let titles = edition.legal_goods().iter().map(|&good| edition.bonus(good, Title::King)).sum();
    let highest = fullest_purse + most(edition.goods(), worth) + titles;
    Scale { lowest: -deepest_debt.get(), highest: highest.get(), surprise: SURPRISE }
}

fn turns_in(game: &Game) -> usize {
    let mut game = game.clone();
    game.run(&mut vec![Strategy::Basic; game.players().len()]).expect("a shuffled deck lasts");
    game.turns().len()
}

/// With the goods that it brings.
fn worth(good: Good) -> Coins {
    good.profit() + good.brings().iter().map(|&(brought, count)| brought.profit() * count).sum()
}

#[cfg(test)]
mod tests {
    use sheriff_core::{Bag, Bot, Edition, Offer, Seed, Setup, Verdict, View};

    use super::*;

    /// Sends its fullest bag of lies, and opens every bag.
    struct Reckless;

    impl Bot for Reckless {
        fn pack(&mut self, view: &View<'_>) -> Bag {
            let cards = view.hand().iter().take(*view.edition().bag_sizes().end());
            Bag::new(cards.collect(), Good::Apple)
        }

        fn judge(&mut self, _: &View<'_>, _: Offer) -> Verdict {
            Verdict::Inspect
        }
    }

    #[test]
    fn a_score_can_fall_below_zero_but_not_past_the_limits() {
        let setup = |edition| Setup::shuffled(edition, ["a", "b"], Seed::new(1));
        let limits = of(&Game::new(setup(Edition::Y2018)).unwrap());
        assert_eq!((limits.lowest, limits.highest), (-60, 400));

        let mut game = Game::new(setup(Edition::Y2019).with_rounds(5)).unwrap();
        let limits = of(&game);
        let outcome = game.run(&mut [&mut Reckless as &mut dyn Bot, &mut Strategy::Basic]).unwrap();
        assert_eq!((limits.lowest, limits.highest), (-240, 1795));
        assert!((limits.lowest..0).contains(&outcome.scores()[0].get()), "{outcome:?}");
    }
}
