//! A small game in words: what the search found out about it, its cards, its bags and its scores.

use parlour_text::{counted, listed};
use sheriff_core::{Cards, Coins, Good, Seat, Title, Verdict};

use crate::ScriptedGame;
use crate::evidence::paying;
use crate::marks::Row;
use crate::shrink::SmallestGame;
use crate::simulator::{FinalScore, PlayedBag};

/// A game with more is still too large to be read through.
const MOST_BAGS_TOLD: usize = 30;
const MOST_CARDS_LISTED: usize = 30;

/// What the search found, and no more than it tested.
pub(crate) fn finding(smallest: &SmallestGame) -> String {
    let SmallestGame { needs, swaps, suspects, is_minimal, .. } = smallest;
    let mut sentences = vec![match needs.as_slice() {
        [] if *is_minimal => "No smaller game was found that fails.".to_owned(),
        [] => String::new(),
        [need] => format!("It needs {need}: without that, the program is right."),
        _ => format!(
            "It needs {}: without any one of these, the program is right.",
            listed(needs, "and")
        ),
    }];
    if !swaps.is_empty() {
        let swaps = swaps.iter().map(|(good, other)| format!("{other} in place of {good}"));
        sentences.push(format!("It also fails with {}.", listed(swaps, "or")));
    }
    if !suspects.is_empty() {
        let suspects = Vec::from_iter(suspects.iter().map(ToString::to_string)).join("; ");
        sentences.push(format!(
            "This happens here, and in no game that the program got right: {suspects}."
        ));
    }
    if let Some(filler) = smallest.filler {
        sentences.push(format!("The {filler} only keeps hands short of a full bag of apples, which the program also gets wrong but no test has."));
    }
    if !is_minimal {
        sentences.push("The search ended early, so there may be a smaller game.".to_owned());
    }
    sentences.join(" ").trim().to_owned()
}

/// The table, and the cards that are not apples.
pub(crate) fn set_up(game: &ScriptedGame) -> Vec<Row> {
    let players = listed(game.seats().map(|seat| called(game, seat)), "and");
    let places = |good: Good| {
        game.deck
            .iter()
            .zip(1..)
            .filter(move |&(&card, _)| card == good)
            .map(|(_, place): (_, usize)| place)
    };
    let goods = game
        .edition
        .goods()
        .iter()
        .copied()
        .filter(|&good| good != Good::Apple && game.deck.contains(&good));
    let at = |good| format!("{good} at {}", listed(places(good), "and"));
    let cards = match game.deck.iter().filter(|&&card| card != Good::Apple).count() {
        0 => format!("all {} are apples", game.deck.len()),
        count if count > MOST_CARDS_LISTED => {
            format!("{count} of the {} are not apples", game.deck.len())
        }
        _ => format!(
            "{}. The rest of the {} are apples",
            Vec::from_iter(goods.map(at)).join("; "),
            game.deck.len()
        ),
    };
    vec![
        Row::new("players", format!("{players}, for {}", counted(game.rounds, "round"))),
        Row::new("cards", cards),
    ]
}

/// Each bag, and how each score adds up, under the right rules.
pub(crate) fn play(game: &ScriptedGame) -> Vec<Row> {
    let (played, mut rows) = (game.playthrough(), Vec::new());
    let told = &played.bags[..played.bags.len().min(MOST_BAGS_TOLD)];
    for bags in told.chunk_by(|one, next| one.sheriff == next.sheriff) {
        let PlayedBag { round, sheriff, sheriff_coins, .. } = bags[0];
        let sheriff = format!(
            "{} is sheriff, with {}.",
            called(game, sheriff),
            counted(sheriff_coins, "coin")
        );
        rows.push(Row::new(&format!("round {round}"), sheriff));
        rows.extend(bags.iter().map(|bag| Row::new("", tell_bag(game, bag))));
    }
    if told.len() < played.bags.len() {
        let rest = counted(played.bags.len() - told.len(), "more bag");
        rows.push(Row::new("", format!("\"sheriff FILE --explain\" tells the {rest}.")));
    }
    for (seat, score) in game.seats().zip(&played.scores) {
        rows.push(Row::new(
            if seat.index() == 0 { "scores" } else { "" },
            tell_score(game, seat, score),
        ));
    }
    rows
}

fn tell_bag(game: &ScriptedGame, played: &PlayedBag) -> String {
    let (bag, merchant) = (played.bag, called(game, played.merchant));
    let claim = if bag.is_honest() { String::new() } else { format!(" as {}", bag.declared()) };
    let bribe = if bag.bribe() == Coins::ZERO {
        String::new()
    } else {
        format!(", with a bribe of {}", bag.bribe())
    };
    let verdict = if played.verdict == Verdict::Inspect { "Opened" } else { "Let through" };
    let loss = if played.delivered.len() == bag.cards().len() {
        String::new()
    } else {
        format!(", and the stall gets {}", tally(played.delivered))
    };
    let (coins, hand, cards) =
        (counted(played.merchant_coins, "coin"), tally(played.hand), tally(bag.cards()));
    format!(
        "{merchant} has {coins} and holds {hand}. It packs {cards}{claim}{bribe}. {verdict}: {}{loss}.",
        paying(played)
    )
}

fn tell_score(game: &ScriptedGame, seat: Seat, score: &FinalScore) -> String {
    let mut parts = vec![(score.coins, "in coins".to_owned())];
    for &good in game.edition.goods() {
        let (cards, brought) = (score.stall.cards(good), score.stall.brought(good));
        let goods = match (cards, brought) {
            (0, 0) => continue,
            (_, 0) => format!("for {cards} {good}"),
            (0, _) => format!("for {brought} {good} that illegal cards bring"),
            _ => format!("for {cards} {good} and {brought} that illegal cards bring"),
        };
        parts.push((good.profit() * (cards + brought), goods));
    }
    for &(good, title) in &score.titles {
        let rank = if title == Title::King { "king" } else { "queen" };
        parts.push((game.edition.bonus(good, title), format!("as {rank} of {good}")));
    }
    let total: Coins = parts.iter().map(|&(points, _)| points).sum();
    let parts = listed(parts.iter().map(|(points, source)| format!("{points} {source}")), "and");
    format!("{} has {total}: {parts}.", called(game, seat))
}

/// As in `8 apple + 1 silk`, with the goods in the order in which they first come.
fn tally(cards: Cards) -> String {
    let is_first = |&(place, card): &(usize, Good)| {
        cards.iter().position(|other| other == card) == Some(place)
    };
    let goods = cards
        .iter()
        .enumerate()
        .filter(is_first)
        .map(|(_, good)| format!("{} {good}", cards.count(good)));
    if cards.is_empty() { "nothing".to_owned() } else { Vec::from_iter(goods).join(" + ") }
}

fn called(game: &ScriptedGame, seat: Seat) -> String {
    format!("{} (seat {seat})", game.name(seat))
}
