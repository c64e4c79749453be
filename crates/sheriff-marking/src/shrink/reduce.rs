//! Makes a game smaller step by step, for as long as it goes on failing.

use sheriff_core::Good;

use super::plan::{Place, Plan};

pub(super) type Check<'a> = dyn FnMut(&Plan) -> bool + 'a;

/// Ends when no single step is left that keeps the failure.
pub(super) fn reduce(mut plan: Plan, still_fails: &mut Check<'_>) -> Plan {
    loop {
        let before = plan.clone();
        for steps in [
            Plan::with_fewer_rounds,
            Plan::with_fewer_players,
            Plan::with_a_plainer_script,
            with_a_kind_less,
        ] {
            while let Some(smaller) = steps(&plan).into_iter().find(&mut *still_fails) {
                plan = smaller;
            }
        }
        plan = with_fewer_cards(plan, still_fails);
        if plan == before {
            return plan;
        }
    }
}

/// The steps that can remove many cards at once.
fn with_a_kind_less(plan: &Plan) -> Vec<Plan> {
    let of_seat = |seat| {
        plan.with_apples_at(plan.cards().map(|(place, _)| place).filter(|place| place.0 == seat))
    };
    let mut plans = vec![
        plan.replacing(|_| true, Good::Apple),
        of_seat(plan.players()),
        plan.replacing(Good::is_legal, Good::Apple),
        plan.replacing(|card| !card.is_legal(), Good::Apple),
    ];
    plans.extend((0..plan.players()).map(of_seat));
    plans.retain(|smaller| smaller != plan);
    plans
}

/// Tries halves of the cards, then quarters, and so on down to single ones. The later cards go first,
/// since they cannot change what came before.
fn with_fewer_cards(mut plan: Plan, still_fails: &mut Check<'_>) -> Plan {
    let places = |plan: &Plan| Vec::<Place>::from_iter(plan.cards().map(|(place, _)| place));
    let mut group = places(&plan).len();
    while group > 0 {
        group = group.div_ceil(2);
        for cards in places(&plan).rchunks(group) {
            let smaller = plan.with_apples_at(cards.iter().copied());
            if still_fails(&smaller) {
                plan = smaller;
            }
        }
        // Taking half of a good away often changes nothing, where all of it does.
        if (2..=plan.edition.hand_size()).contains(&group) {
            for good in plan.goods() {
                let smaller = plan.replacing(|card| card == good, Good::Apple);
                if still_fails(&smaller) {
                    plan = smaller;
                }
            }
        }
        group = if group == 1 { 0 } else { group.min(places(&plan).len()) };
    }
    plan
}
