//! What a bag would lead to. The engine plays it in an imagined game, so no rule is repeated here.

use sheriff_core::{
    Action, Bag, Bot, Coins, Game, Report, Rng, Seed, Strategy, Turn, Verdict, View,
};

use super::scores::Sums;

pub(super) struct Forecast {
    pub(super) turn: Turn,
    /// What the delivered cards add to the score, titles aside.
    pub(super) worth: Coins,
}

/// The person's bag under this verdict. `None` if the bag is not legal.
pub(super) fn of(view: &View<'_>, bag: Bag, verdict: Verdict) -> Option<Forecast> {
    let mut game = imagined(view);
    let worth = |game: &Game| Sums::of(view.edition(), &game.score(view.seat())).profit();
    let before = worth(&game);
    game.play(Action::Pack(bag)).ok()?;
    loop {
        let mover = game.view(game.to_move()?);
        let action = match mover.offers().next() {
            Some(offer) => Action::Judge(offer.merchant(), verdict),
            None => Strategy::Basic.act(&mover),
        };
        if let Report::Settled(turn) = game.play(action).ok()?
            && turn.merchant() == view.seat()
        {
            return Some(Forecast { turn, worth: worth(&game) - before });
        }
    }
}

/// Whether the person, who is to pack, has any cards left afterwards.
pub(super) fn keeps_unpacked_cards(view: &View<'_>) -> bool {
    let mut game = imagined(view);
    let smallest_bag = view.legal_actions().next();
    smallest_bag.is_some_and(|bag| game.play(bag).is_ok())
        && !game.view(view.seat()).hand().is_empty()
}

/// Nothing asked of it depends on the imagined cards, so any seed will do.
fn imagined(view: &View<'_>) -> Game {
    view.sample(&mut Rng::new(Seed::new(0)))
}
