//! Shows the first place where a mistake changes a game.

use parlour_text::{counted, harmless, listed};
use sheriff_core::{Cards, Coins, Edition, Good, Seat, Title, Verdict};

use crate::simulator::{FinalScore, PlayedBag, Playthrough};
use crate::{Case, ScriptedGame, Variant};

/// One line of an example: a label, and its text.
pub(crate) type Step = (&'static str, String);

/// For `alone`, which is one of the mistakes of `whole`.
pub(super) fn first_difference(
    cases: &[Case<'_>],
    edition: Edition,
    alone: &Variant,
    whole: &Variant,
) -> Vec<Step> {
    let right = Variant::right(edition);
    let other = whole.one_by_one().find(|other| other.mistakes() != alone.mistakes());
    let wrong_cases = || cases.iter().filter(|case| case.is_wrong());
    let differs =
        |case: &&Case<'_>, one, another| case.game.answer(one) != case.game.answer(another);
    // Best is a game in which nothing else goes wrong. Else the other mistake stays on both sides.
    let clearest = wrong_cases()
        .find(|case| case.is_explained_by(alone) && differs(case, &right, alone))
        .map(|case| (case, &right, alone));
    let found = clearest.or_else(|| {
        let other = other.as_ref()?;
        Some((wrong_cases().find(|case| differs(case, other, whole))?, other, whole))
    });
    let rows = found.and_then(|(case, without, with)| {
        let (expected, got) = (without.play(case.game)?, with.play(case.game)?);
        let name = harmless(case.name);
        Some(Comparison { name, game: case.game, expected, got }.rows())
    });
    rows.unwrap_or_default()
}

struct Comparison<'a> {
    name: String,
    game: &'a ScriptedGame,
    expected: Playthrough,
    got: Playthrough,
}

impl Comparison<'_> {
    fn rows(&self) -> Vec<Step> {
        let in_play = self.expected.bags.iter().find_map(|played| self.in_bag(played));
        in_play
            .or_else(|| {
                self.game.edition.legal_goods().iter().find_map(|&good| self.in_titles(good))
            })
            .or_else(|| self.game.seats().find_map(|seat| self.in_profit(seat)))
            .unwrap_or_else(|| self.in_order())
    }

    fn in_bag(&self, expected: &PlayedBag) -> Option<Vec<Step>> {
        // By seat, since the order of the bags matters only once it changes one.
        let place = |played: &PlayedBag| (played.round, played.sheriff, played.merchant);
        let got = self.got.bags.iter().find(|got| place(got) == place(expected))?;
        let steps: [fn(&PlayedBag) -> String; 3] = [holding, packing, settling];
        let differing = steps.iter().position(|step| step(expected) != step(got))?;

        let (round, sheriff, merchant) = place(expected);
        let with_coins =
            |seat, coins| format!("{}, with {}", self.called(seat), counted(coins, "coin"));
        let mut rows = vec![
            ("example", format!("{}, where it first matters in round {round}", self.name)),
            ("sheriff", with_coins(sheriff, expected.sheriff_coins)),
            ("merchant", with_coins(merchant, expected.merchant_coins)),
        ];
        rows.extend(steps[..differing].iter().map(|step| ("", step(expected))));
        rows.extend([("expected", steps[differing](expected)), ("got", steps[differing](got))]);
        Some(rows)
    }

    fn in_titles(&self, good: Good) -> Option<Vec<Step>> {
        let held =
            |(seat, FinalScore { stall, .. }): (usize, &FinalScore)| match stall.brought(good) {
                0 => format!("{} in seat {seat}", stall.cards(good)),
                brought => format!("{} and {brought} brought in seat {seat}", stall.cards(good)),
            };
        let counts: Vec<String> = self.expected.scores.iter().enumerate().map(held).collect();
        self.at_the_end(("stalls", format!("{good}: {}", counts.join(", "))), |played| {
            let [kings, queens] =
                [Title::King, Title::Queen].map(|title| holders(played, good, title));
            format!("king: {kings}; queen: {queens}")
        })
    }

    fn in_profit(&self, seat: Seat) -> Option<Vec<Step>> {
        let stall = self.expected.scores[seat.index()].stall;
        let held = self.game.edition.goods().iter().filter(|&&good| stall.cards(good) > 0);
        let goods = listed(held.map(|&good| format!("{} {good}", stall.cards(good))), "and");
        self.at_the_end(("stall", format!("{} has {goods}", self.called(seat))), |played| {
            format!("a profit of {}", played.scores[seat.index()].profit)
        })
    }

    fn in_order(&self) -> Vec<Step> {
        let order = |played: &Playthrough| {
            let places =
                played.ranking.iter().map(|(seat, score)| format!("seat {seat} ({score})"));
            places.collect::<Vec<_>>().join(", ")
        };
        vec![
            ("example", format!("{}, where it matters in the ranking", self.name)),
            ("expected", order(&self.expected)),
            ("got", order(&self.got)),
        ]
    }

    fn called(&self, seat: Seat) -> String {
        format!("{} (seat {seat})", self.game.name(seat))
    }

    /// `None` if both sides read the same.
    fn at_the_end(&self, facts: Step, tell: impl Fn(&Playthrough) -> String) -> Option<Vec<Step>> {
        let (expected, got) = (tell(&self.expected), tell(&self.got));
        let place = ("example", format!("{}, where it first matters in the scoring", self.name));
        (expected != got).then(|| vec![place, facts, ("expected", expected), ("got", got)])
    }
}

fn holding(played: &PlayedBag) -> String {
    format!("holds {}", played.hand)
}

fn packing(played: &PlayedBag) -> String {
    let bag = played.bag;
    let packed = format!("packs {}, declared as {}", or_nothing(bag.cards()), bag.declared());
    match bag.bribe() {
        Coins::ZERO => packed,
        bribe => format!("{packed}, with a bribe of {bribe}"),
    }
}

fn settling(played: &PlayedBag) -> String {
    let verdict = if played.verdict == Verdict::Inspect { "opened" } else { "let through" };
    let mut delivered: Vec<Good> = played.delivered.iter().collect();
    delivered.sort();
    let delivered = or_nothing(delivered.into_iter().collect());
    format!("{verdict}: {}, and the stall gets {delivered}", paying(played))
}

pub(crate) fn paying(played: &PlayedBag) -> String {
    let (payment, sheriff_gain) = (played.payment.get(), played.sheriff_gain.get());
    match payment {
        _ if sheriff_gain != payment => {
            format!(
                "the merchant's coins change by {:+}, the sheriff's by {sheriff_gain:+}",
                -payment
            )
        }
        0 => "nobody pays".to_owned(),
        1.. => format!("the merchant pays {payment}"),
        _ => format!("the sheriff pays {}", -payment),
    }
}

fn holders(played: &Playthrough, good: Good, title: Title) -> String {
    let seats = played.scores.iter().enumerate();
    let titled = seats.filter(|(_, score)| score.titles.contains(&(good, title)));
    let named = listed(titled.map(|(seat, _)| format!("seat {seat}")), "and");
    if named.is_empty() { "nobody".to_owned() } else { named }
}

fn or_nothing(cards: Cards) -> String {
    if cards.is_empty() { "nothing".to_owned() } else { cards.to_string() }
}
