//! A rival that acts simple and then turns.

use std::cmp::Reverse;

use sheriff_core::{Bag, Bot, Coins, Good, Offer, Strategy, Verdict, View};

/// Few enough cards to pass for an honest bag.
const SMUGGLED: usize = 3;

/// Plays a script for half the game. Then it does what hurts most a player who believes in the script.
pub(crate) struct Traitor(pub(crate) Strategy);

impl Bot for Traitor {
    fn pack(&mut self, view: &View<'_>) -> Bag {
        if !has_turned(view) || opens_everything(view) {
            return self.0.pack(view);
        }
        let mut hand: Vec<Good> = view.hand().iter().collect();
        hand.sort_by_key(|good| Reverse(good.worth()));
        if hand[1].is_legal() {
            return Strategy::Basic.pack(view);
        }
        Bag::new(hand.into_iter().take(SMUGGLED).collect(), Good::Apple)
    }

    fn judge(&mut self, view: &View<'_>, offer: Offer) -> Verdict {
        let scripted = self.0.judge(view, offer);
        if !has_turned(view) {
            return scripted;
        }
        // A believer is honest where the script would look, and lies where it would not.
        let expects_a_lie = scripted != Verdict::Inspect || offer.bribe() > Coins::ZERO;
        if expects_a_lie { Verdict::Inspect } else { Verdict::Pass }
    }
}

fn has_turned(view: &View<'_>) -> bool {
    2 * view.round() > view.rounds()
}

/// At a larger table it spares its lies for a sheriff who has let some bag pass.
fn opens_everything(view: &View<'_>) -> bool {
    let mut judged = view.turns().iter().filter(|turn| turn.sheriff() == view.sheriff());
    view.players().len() > 2 && judged.all(|turn| turn.verdict() == Verdict::Inspect)
}
