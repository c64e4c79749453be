//! The sheriff opens a bag or lets it pass.

use parlour_text::counted;
use sheriff_core::{Action, Coins, Observation, Offer, Seat, Verdict, View};
use yew::prelude::*;

use super::cards::{backs, claim};
use super::name;
use crate::pages::widgets::{Heading, Icon, button, choices};

#[derive(Properties, PartialEq)]
pub(super) struct JudgingProps {
    pub(super) seen: Observation,
    pub(super) tip: Option<Action>,
    pub(super) lesson: Html,
    pub(super) ontip: Callback<Seat>,
    pub(super) onjudge: Callback<Action>,
}

#[component]
pub(super) fn Judging(props: &JudgingProps) -> Html {
    let chosen = use_state(|| None);
    let view = &props.seen.view();
    let allows = |offer: Offer, verdict| {
        view.legal_actions().any(|action| action == Action::Judge(offer.merchant(), verdict))
    };
    let offers = Vec::from_iter(view.offers().filter(|&offer| allows(offer, Verdict::Pass)));
    let Some(&offer) = offers.iter().find(|&&it| Some(it) == *chosen).or(offers.first()) else {
        return Html::default();
    };
    let (merchant, has_bribe) = (offer.merchant(), offer.bribe() > Coins::ZERO);
    let give = |verdict| props.onjudge.reform(move |_| Action::Judge(merchant, verdict));
    let verdict = |verdict, label: &'static str, result: String| {
        let onclick = give(verdict);
        html!(
            <button type="button" class="button verdict" {onclick}>
                { label }
                <small>{ result }</small>
            </button>
        )
    };
    let queue = offers.iter().map(|&it| (it, html!(<bdi>{ name(view, it.merchant()) }</bdi>)));
    let choose = chosen.setter();
    let taken = if has_bribe {
        format!("You take {}", counted(offer.bribe(), "coin"))
    } else {
        "Nobody pays".into()
    };
    html! {
        <>
            <Heading>{ "You are the sheriff" }</Heading>
            { props.lesson.clone() }
            if offers.len() > 1 {
                { choices(
                    "Whose bag first?",
                    "chips",
                    queue,
                    &offer,
                    &Callback::from(move |it| choose.set(Some(it))),
                ) }
            }
            <div
                class="panel offer"
            >
                { Icon::Bag }
                <p class="lead">
                    <bdi>{ name(view, merchant) }</bdi>
                    { " declares " }
                    { claim(offer.count(), offer.declared()) }
                </p>
                <div class="cards">{ backs(offer.count()) }</div>
                if has_bribe {
                    <p class="lead">
                        { Icon::Coin }
                        { format!(" with a bribe of {}", offer.bribe()) }
                    </p>
                }
                <p
                    class="aside"
                >
                    { past_of(view, merchant) }
                </p>
            </div>
            <div class="actions">
                if let Some(Action::Judge(about, tip)) = props.tip && about == merchant {
                    <p class="tip" role="status">{ Icon::Wand }<span>{ advice(tip) }</span></p>
                }
                { verdict(Verdict::Inspect, "Open it", if_opened(view, offer)) }
                { verdict(Verdict::Pass, "Let it pass", taken) }
                { button(html!(<>{Icon::Wand}{"Tip"}</>), props.ontip.reform(move |_| merchant)) }
                if has_bribe && allows(offer, Verdict::PassRefusingBribe) {
                    { button("Pass, no bribe", give(Verdict::PassRefusingBribe)) }
                }
            </div>
        </>
    }
}

fn if_opened(view: &View<'_>, offer: Offer) -> String {
    let lowest = offer.declared().penalty();
    let highest = view.edition().goods().iter().map(|good| good.penalty()).fold(lowest, Ord::max);
    match offer.count() {
        0 => "Nobody pays".to_owned(),
        _ => format!(
            "True: you pay {}. A lie: you get {lowest} to {highest} for each false card",
            offer.damages()
        ),
    }
}

/// A bag that passed has not been seen, so it does not count.
fn past_of(view: &View<'_>, merchant: Seat) -> String {
    let own = view.turns().iter().filter(|turn| turn.merchant() == merchant);
    let opened = own.filter(|turn| turn.verdict() == Verdict::Inspect);
    match (opened.clone().count(), opened.filter(|turn| !turn.bag().is_honest()).count()) {
        (0, _) => "No bag of theirs has been opened yet.".to_owned(),
        (bags, lies) => format!("They lied in {lies} of {}.", counted(bags, "opened bag")),
    }
}

fn advice(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Inspect => "The wizard would open this bag.",
        Verdict::PassRefusingBribe => "The wizard would let it pass, and refuse the bribe.",
        _ => "The wizard would let this bag pass.",
    }
}
