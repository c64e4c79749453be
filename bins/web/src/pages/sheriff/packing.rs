//! A merchant packs a bag, declares it and adds a bribe.

use parlour_text::counted;
use sheriff_core::{Action, Bag, Cards, Coins, Good, Observation, Turn, Verdict, View};
use yew::prelude::*;

use super::cards::{card, good_icon};
use super::name;
use crate::pages::widgets::{Heading, Icon, button, choices, slider};

/// The slider's far end, unless a tip goes higher. More would make it too fine for a thumb.
const USUAL_BRIBES: i32 = 40;

#[derive(Properties, PartialEq)]
pub(super) struct PackingProps {
    pub(super) seen: Observation,
    pub(super) tip: Option<Action>,
    pub(super) lesson: Html,
    pub(super) ontip: Callback<()>,
    pub(super) onsend: Callback<Action>,
}

#[derive(Default)]
pub(super) struct Packing {
    /// Places in the [`hand`].
    packed: Vec<usize>,
    /// Until the merchant chooses, it is whatever is nearest to the truth.
    declared: Option<Good>,
    bribe: Coins,
    is_overfull: bool,
}

pub(super) enum Message {
    Toggle(usize),
    Declare(Good),
    Bribe(usize),
    Copy(Bag),
}

impl Component for Packing {
    type Message = Message;
    type Properties = PackingProps;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let view = context.props().seen.view();
        self.is_overfull = false;
        match message {
            Message::Toggle(place) if self.packed.contains(&place) => {
                self.packed.retain(|&other| other != place);
            }
            Message::Toggle(_) if self.packed.len() == *view.edition().bag_sizes().end() => {
                self.is_overfull = true;
            }
            Message::Toggle(place) => self.packed.push(place),
            Message::Declare(good) => self.declared = Some(good),
            Message::Bribe(coins) => self.bribe = Coins::new(coins as i32),
            Message::Copy(bag) => {
                let hand = hand(&view);
                let is_needed = |&place: &usize| {
                    let earlier = hand[..place].iter().filter(|&&good| good == hand[place]);
                    earlier.count() < bag.cards().count(hand[place])
                };
                self.packed = (0..hand.len()).filter(is_needed).collect();
                (self.declared, self.bribe) = (Some(bag.declared()), bag.bribe());
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (props, link) = (context.props(), context.link());
        let view = &props.seen.view();
        let bag = self.bag(view);
        let slot = |(place, good): (usize, Good)| {
            let pressed = self.packed.contains(&place).to_string();
            let onclick = link.callback(move |_| Message::Toggle(place));
            html!(
                <button type="button" aria-pressed={pressed} {onclick}>
                    { card(good) }
                    { Icon::Check }
                </button>
            )
        };
        let goods = view.edition().legal_goods().iter();
        let goods =
            goods.map(|&good| (good, html!(<>{ good_icon(good) }<span>{ good.name() }</span></>)));
        let highest = view.legal_bribes().end().get().min(USUAL_BRIBES).max(self.bribe.get());
        let forecasts = [Verdict::Pass, Verdict::Inspect].map(|it| view.forecast(bag, it).ok());
        let goes_empty = bag.cards().is_empty() && forecasts[0].is_some();
        html! {
            <>
                <Heading>{ "Pack a bag for " }<bdi>{ name(view, view.sheriff()) }</bdi></Heading>
                { props.lesson.clone() }
                <div class="hand" role="group" aria-label="Your hand">
                    { for hand(view).into_iter().enumerate().map(slot) }
                </div>
                <p class="aside" role="status">{ self.status(view, bag) }</p>
                { choices(
                    "Declare them as",
                    "goods",
                    goods,
                    &bag.declared(),
                    &link.callback(Message::Declare),
                ) }
                <div class="actions">
                    if let Some(Action::Pack(tip)) = props.tip {
                        <p class="tip" role="status">
                            { Icon::Wand }
                            <span>{ advice(view, tip) }</span>
                            { button("Pack that", link.callback(move |_| Message::Copy(tip))) }
                        </p>
                    }
                    <div
                        class="bribe"
                    >
                        <span>{ Icon::Coin }{ "Bribe " }<b>{ self.bribe.get() }</b></span>
                        { slider(
                            "Bribe",
                            0..=highest as usize,
                            self.bribe.get() as usize,
                            &link.callback(Message::Bribe),
                        ) }
                    </div>
                    if let [Some(passed), Some(opened)] = forecasts && !bag.cards().is_empty() {
                        { prospect("If it passes", passed) }
                        { prospect("If it is opened", opened) }
                    }
                    { button(html!(<>{Icon::Wand}{"Tip"}</>), props.ontip.reform(|_| ())) }
                    <button
                        type="button"
                        class={classes!("button", (!bag.cards().is_empty()).then_some("main"))}
                        disabled={forecasts[0].is_none()}
                        onclick={props.onsend.reform(move |_| Action::Pack(bag))}
                    >
                        { if goes_empty { "Go with nothing" } else { "Hand it over" } }
                    </button>
                </div>
            </>
        }
    }
}

impl Packing {
    fn bag(&self, view: &View<'_>) -> Bag {
        let hand = hand(view);
        let cards: Cards = self.packed.iter().map(|&place| hand[place]).collect();
        let legal = view.edition().legal_goods().iter().copied();
        let commonest = legal.rev().max_by_key(|&good| cards.count(good));
        Bag::new(cards, self.declared.or(commonest).unwrap_or(Good::Apple)).with_bribe(self.bribe)
    }

    fn status(&self, view: &View<'_>, bag: Bag) -> String {
        let limit = *view.edition().bag_sizes().end();
        let rest = if view.edition().keeps_cards() {
            "You keep the rest"
        } else {
            "The rest are discarded"
        };
        let truth = if bag.is_honest() { "the truth" } else { "a lie" };
        match bag.cards().len() {
            _ if self.is_overfull => format!("The bag is full: it holds {limit} cards."),
            0 => format!("Tap up to {limit} cards. {rest}."),
            count => format!("You say “{count} {}”, which is {truth}.", bag.declared()),
        }
    }
}

/// Sorted by good.
fn hand(view: &View<'_>) -> Vec<Good> {
    let copies = |&good: &Good| std::iter::repeat_n(good, view.hand().count(good));
    view.edition().goods().iter().flat_map(copies).collect()
}

fn prospect(label: &'static str, turn: Turn) -> Html {
    let (payment, gain) = (turn.payment(), (turn.worth() - turn.payment()).get());
    let money = match turn.verdict() {
        _ if payment == Coins::ZERO => String::new(),
        _ if payment < Coins::ZERO => format!(", sheriff pays {}", -payment),
        Verdict::Inspect => format!(", fine {payment}"),
        _ => format!(", bribe {payment}"),
    };
    html! {
        <p class={classes!("prospect", (gain < 0).then_some("loss"))}>
            <span>{ label }{ " " }<b>{ format!("{gain:+}") }</b></span>
            <small>{ format!(" goods {}{money}", turn.worth()) }</small>
        </p>
    }
}

fn advice(view: &View<'_>, bag: Bag) -> String {
    let goods = view.edition().goods().iter().filter(|&&good| bag.cards().count(good) > 0);
    let cards = goods.map(|&good| format!("{} {good}", bag.cards().count(good)));
    let cards = parlour_text::listed(cards, "and");
    let bribe = match bag.bribe() {
        Coins::ZERO => "no bribe".to_owned(),
        bribe => format!("a bribe of {}", counted(bribe, "coin")),
    };
    match bag.is_honest() {
        _ if bag.cards().is_empty() => "The wizard would send an empty bag.".to_owned(),
        true => format!("The wizard would send {cards} honestly, with {bribe}."),
        false => format!("The wizard would send {cards} as {}, with {bribe}.", bag.declared()),
    }
}
