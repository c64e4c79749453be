//! The rules, and the lessons of a first game.

use sheriff_core::{Good, Turn, Verdict, View};
use yew::prelude::*;

use super::cards::contraband_list;
use crate::pages::widgets::Icon;

pub(super) fn for_merchant(view: &View<'_>) -> Html {
    let has_contraband = view.hand().iter().any(|good| !good.is_legal());
    lesson(match view.turns().iter().filter(|turn| turn.merchant() == view.seat()).count() {
        0 => {
            "Each card that gets past the sheriff scores its number. A bag is declared as one \
              good, so start with the truth: tap every card of one kind."
        }
        1 if has_contraband => {
            "Now try smuggling. A dark card is contraband, which scores well \
              but cannot be declared. Add one, and a bribe to keep the bag shut."
        }
        1 => {
            "Now try a lie: pack different goods and declare them as one. A bribe may keep the \
              bag shut, and you pay it only then."
        }
        2 => {
            "Look at the stalls. The most of a good earns its king’s bonus, which can be worth \
              more than the cards. If in doubt, ask for a tip."
        }
        _ => return Html::default(),
    })
}

pub(super) fn for_sheriff(view: &View<'_>) -> Html {
    lesson(match view.turns().iter().filter(|turn| turn.sheriff() == view.seat()).count() {
        0 => {
            "The badge has come to you. Open a true bag and you pay its merchant. Open a false \
              one and the merchant pays you."
        }
        1 => {
            "A full bag of one good is rare, and an honest merchant needs no bribe. But a bribe \
              that you take is safe money."
        }
        _ => return Html::default(),
    })
}

/// After the first bags.
pub(super) fn for_result(view: &View<'_>, turns: &[Turn]) -> Html {
    let is_own = |turn: &&Turn| turn.merchant() == view.seat();
    let own = turns.iter().find(is_own).filter(|_| view.turns().iter().filter(is_own).count() <= 2);
    lesson(match own.map(|turn| (turn.verdict() == Verdict::Inspect, turn.bag().is_honest())) {
        Some((true, true)) => {
            "An honest merchant wants to be searched: you keep the goods, and get coins too."
        }
        Some((true, false)) => {
            "Only the false cards are seized. The true ones still reach your stall."
        }
        Some((false, true)) => "The bag is on your stall, and nobody saw inside it.",
        Some((false, false)) => "It worked. Every card is on your stall, the false ones too.",
        None => return Html::default(),
    })
}

fn lesson(text: &'static str) -> Html {
    html!(<p class="lesson">{ Icon::Bulb }<span>{ text }</span></p>)
}

pub(super) fn rules(view: &View<'_>) -> Html {
    let limit = *view.edition().bag_sizes().end();
    let [legal, contraband] = [Good::Apple, Good::Silk].map(Good::penalty);
    html! {
        <details class="panel">
            <summary>{ "The rules" }</summary>
            <p>
                { format!("You take turns as sheriff. Everyone else packs up to {limit} cards, \
                declares them all as one legal good, and may add a bribe.") }
            </p>
            <p>
                { format!("The sheriff lets a bag pass and takes its bribe, or opens it. If it was \
                true, the sheriff pays {legal} a card. If not, each false card is seized, and \
                the merchant pays {legal} for it, or {contraband} for contraband.") }
            </p>
            <p>
                { "Your score is your coins, the cards on your stall and your titles. Contraband \
                also brings legal goods, which count for the titles:" }
            </p>
            { contraband_list(view) }
        </details>
    }
}
