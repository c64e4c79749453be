//! A small game in words: what the search found out about it, its cards, its bags and its scores.

use parlour_text::{counted, listed};
use sheriff_core::{Cards, Coins, Good, Seat, Title, Verdict};

use crate::ScriptedGame;
use crate::evidence::paying;
use crate::marks::Row;
use crate::shrink::SmallestGame;
use crate::simulator::{FinalScore, PlayedBag};

/// In a game with more bags, a turn with nothing but apples takes one line.
const MOST_PLAIN_BAGS_TOLD: usize = 6;
/// A game that needs more is still too large to be read through.
const MOST_ROWS: usize = 40;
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

/// The table, and the cards that matter.
pub(crate) fn set_up(smallest: &SmallestGame) -> Vec<Row> {
    let game = &smallest.game;
    let players = listed(game.seats().map(|seat| called(game, seat)), "and");
    let cards = game.deck.iter().copied().zip(1_usize..).filter(|&(card, _)| smallest.minds(card));
    let at = |&good: &Good| {
        let places = Vec::from_iter(cards.clone().filter(|it| it.0 == good).map(|it| it.1));
        (!places.is_empty()).then(|| format!("{good} at {}", listed(places, "and")))
    };
    let (total, plain) = (game.deck.len(), plain_cards(smallest));
    let cards = match cards.clone().count() {
        0 => format!("all {total} are {plain}"),
        count if count > MOST_CARDS_LISTED => format!("{count} of the {total} are not {plain}"),
        _ => {
            let goods = Vec::from_iter(game.edition.goods().iter().filter_map(at)).join("; ");
            format!("{goods}. The rest of the {total} are {plain}")
        }
    };
    vec![
        Row::new("players", format!("{players}, for {}", counted(game.rounds, "round"))),
        Row::new("cards", cards),
    ]
}

fn plain_cards(smallest: &SmallestGame) -> String {
    smallest.filler.map_or("apples".to_owned(), |filler| format!("apples or {filler}"))
}

/// Each bag, and how each score adds up, under the right rules.
pub(crate) fn play(smallest: &SmallestGame) -> Vec<Row> {
    let (game, mut rows) = (&smallest.game, Vec::new());
    let played = game.playthrough();
    let is_plain = |bag: &PlayedBag| {
        played.bags.len() > MOST_PLAIN_BAGS_TOLD
            && bag.verdict != Verdict::PassRefusingBribe
            && !bag.hand.iter().any(|card| smallest.minds(card))
    };
    let (mut last_round, mut bags_left) = (0, played.bags.len());
    for bags in played.turns() {
        if rows.len() >= MOST_ROWS {
            let rest = counted(bags_left, "more bag");
            rows.push(Row::new("", format!("\"sheriff FILE --explain\" tells the {rest}.")));
            break;
        }
        let PlayedBag { round, sheriff, sheriff_coins, .. } = bags[0];
        let label = if round == last_round { String::new() } else { format!("round {round}") };
        let sheriff = format!(
            "{} is sheriff, with {}.",
            called(game, sheriff),
            counted(sheriff_coins, "coin")
        );
        if bags.iter().all(is_plain) {
            let paid: Coins = bags.iter().map(|bag| -bag.payment).sum();
            rows.push(Row::new(
                &label,
                format!("{sheriff} It pays {paid} for opening honest apples."),
            ));
        } else {
            rows.push(Row::new(&label, sheriff));
            rows.extend(bags.iter().map(|bag| Row::new("", tell_bag(game, bag))));
        }
        (last_round, bags_left) = (round, bags_left - bags.len());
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
