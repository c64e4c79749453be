//! A Monte Carlo bot for the `sheriff` command: it tries each bag in many imagined games.
//!
//! ```sh
//! cargo build --release -p sheriff-core --features serde --example sheriff_search
//! sheriff league search --against basic,greedy,bribed,royal --deals 100 \
//!     --external search=target/release/examples/sheriff_search
//! ```

use std::cmp::Reverse;
use std::error::Error;
use std::io::{self, Write};

use sheriff_core::{
    Action, Bag, Coins, Game, Good, Observation, Offer, Rng, Seat, Seed, Strategy, Verdict, View,
};

/// How many bags stay in the running, and in how many games each of them is then tried.
const HEATS: [(usize, usize); 3] = [(usize::MAX, 2), (24, 12), (6, 60)];

fn main() -> Result<(), Box<dyn Error>> {
    let mut out = io::stdout().lock();
    for line in io::stdin().lines() {
        let observation: Observation = serde_json::from_str(&line?)?;
        let view = observation.view();
        // Seeded from the question alone, so that the thread count cannot change a result.
        let mut rng = Rng::new(Seed::new(view.turns().len() as u64));
        let action = match view.offers().next() {
            Some(offer) => Action::Judge(offer.merchant(), judge(&view, offer)),
            None => Action::Pack(pack(&view, &mut rng)),
        };
        writeln!(out, "{}", serde_json::to_string(&observation.answer(action)?)?)?;
        out.flush()?;
    }
    Ok(())
}

fn pack(view: &View<'_>, rng: &mut Rng) -> Bag {
    let scripts: Vec<Strategy> = view.seats().map(|seat| script_for(view, seat)).collect();
    let mut bags: Vec<(Bag, i32)> = worthwhile_bags(view).map(|bag| (bag, 0)).collect();
    for (best, games) in HEATS {
        bags.truncate(best);
        for _ in 0..games {
            // Every bag meets the same cards, so that luck cancels out.
            let sample = view.sample(rng);
            for (bag, total) in &mut bags {
                *total += lead_after(*bag, sample.clone(), view.seat(), &scripts);
            }
        }
        bags.sort_by_key(|&(_, total)| Reverse(total));
    }
    bags[0].0
}

/// Each bag with no bribe and with one coin. Apple stands for every wholly false declaration.
fn worthwhile_bags(view: &View<'_>) -> impl Iterator<Item = Bag> {
    let bags = view.legal_actions().filter_map(|action| match action {
        Action::Pack(bag) => Some(bag),
        _ => None,
    });
    bags.filter(|bag| bag.cards().count(bag.declared()) > 0 || bag.declared() == Good::Apple)
        .flat_map(|bag| [bag, bag.with_bribe(Coins::new(1))])
        .filter(|bag| view.legal_bribes().contains(&bag.bribe()))
}

/// Sends the bag, lets the scripts finish the game, and gives the lead over all the rivals.
fn lead_after(bag: Bag, mut game: Game, me: Seat, scripts: &[Strategy]) -> i32 {
    game.play(Action::Pack(bag)).expect("the bag is legal");
    let outcome = game.preview(scripts).expect("a sample's deck lasts");
    let mine = outcome.scores()[me.index()];
    outcome.scores().iter().map(|&score| (mine - score).get()).sum()
}

/// Takes a rival at its name. Anyone else, this bot included, is expected to play as `royal`.
fn script_for(view: &View<'_>, seat: Seat) -> Strategy {
    match Strategy::from_name(&view.players()[seat.index()]) {
        None | Some(Strategy::Wizard) => Strategy::Royal,
        Some(script) => script,
    }
}

/// A sample fills a closed bag at random, so it cannot say who lies. The past turns can.
fn judge(view: &View<'_>, offer: Offer) -> Verdict {
    let has_bribe = |bribe: Coins| bribe > Coins::ZERO;
    let theirs = view.turns().iter().filter(|turn| turn.merchant() == offer.merchant());
    let alike = theirs.filter(|turn| has_bribe(turn.bag().bribe()) == has_bribe(offer.bribe()));
    let (truths, lies): (Vec<Bag>, Vec<Bag>) =
        alike.map(|turn| turn.bag()).partition(|bag| bag.is_honest());
    // A bribe counts as one lie, since an honest merchant has no need of it.
    let suspicion = lies.len() + usize::from(has_bribe(offer.bribe()));
    if suspicion > truths.len() { Verdict::Inspect } else { Verdict::Pass }
}
