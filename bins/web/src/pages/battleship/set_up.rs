//! The pages that start a game, or advice on one.

use battleship_core::{Rules, Strategy};
use yew::prelude::*;

use super::begin;
use super::rules_form::RulesForm;
use crate::browser::kept::Kept;
use crate::data::advice::Notebook;
use crate::data::battleship::{BattleshipGame, Opponent, Setup};
use crate::pages::widgets::{
    Heading, capitalised, choices, name_field, or_default_name, seed_field, typed_seed,
};

const DEFAULT_NAMES: [&str; 2] = ["Player 1", "Player 2"];

pub(crate) struct SetUp {
    first_rules: Rules,
    rules: Option<Rules>,
    /// `None` for a friend.
    bot: Option<Strategy>,
    names: [String; 2],
    seed: String,
    refusal: Option<String>,
}

pub(crate) enum Message {
    Rules(Option<Rules>),
    Bot(Option<Strategy>),
    Name(usize, String),
    Seed(String),
    Start,
}

impl Component for SetUp {
    type Message = Message;
    type Properties = ();

    fn create(_: &Context<Self>) -> Self {
        let latest = Kept::<BattleshipGame>::latest().map(|game| game.setup);
        let first_rules = latest.as_ref().map_or(Rules::Classic, |setup| setup.rules);
        let (bot, names) = match latest.map(|setup| setup.opponent) {
            Some(Opponent::Bot(bot)) => (Some(bot), Default::default()),
            Some(Opponent::Friend(names)) => (None, names),
            _ => (Some(Strategy::Admiral), Default::default()),
        };
        Self {
            first_rules,
            rules: Some(first_rules),
            bot,
            names,
            seed: String::new(),
            refusal: None,
        }
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        self.refusal = None;
        match message {
            Message::Rules(rules) => self.rules = rules,
            Message::Bot(bot) => self.bot = bot,
            Message::Name(place, name) => self.names[place] = name,
            Message::Seed(seed) => self.seed = seed,
            Message::Start => match (self.rules, typed_seed(&self.seed)) {
                (Some(rules), Ok(seed)) => begin(Setup { rules, opponent: self.opponent(), seed }),
                (_, seed) => self.refusal = seed.err(),
            },
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let link = context.link();
        let tile = |name: &str, habit: &str| html!(<><b>{ name }</b><small>{ habit }</small></>);
        let bots = Strategy::ALL.iter().map(|&bot| (Some(bot), tile(bot.name(), habit(bot))));
        let opponents = bots.chain([(None, tile("a friend", "On this device"))]);
        let name = |place: usize| {
            let (default, rename) =
                (DEFAULT_NAMES[place], link.callback(move |it| Message::Name(place, it)));
            name_field(format!("Name of {default}"), &self.names[place], default, rename)
        };
        html! {
            <div class="page narrow">
                <Heading>{ "Choose a battle" }</Heading>
                { choices("Against", "tiles", opponents, &self.bot, &link.callback(Message::Bot)) }
                if self.bot.is_none() { <div class="field">{ name(0) }{ name(1) }</div> }
                <RulesForm first={self.first_rules} onchange={link.callback(Message::Rules)} />
                { seed_field(&self.seed, link.callback(Message::Seed)) }
                <div class="actions">
                    if let Some(cause) = &self.refusal {
                        <p class="refusal" role="alert">{ capitalised(cause) }{ "." }</p>
                    }
                    { start_button("Start", self.rules, link.callback(|_| Message::Start)) }
                </div>
            </div>
        }
    }
}

impl SetUp {
    fn opponent(&self) -> Opponent {
        let names = [0, 1].map(|place| or_default_name(&self.names[place], DEFAULT_NAMES[place]));
        self.bot.map_or(Opponent::Friend(names), Opponent::Bot)
    }
}

#[component]
pub(crate) fn AdviceSetUp() -> Html {
    let first = *use_state(|| Kept::<Notebook>::latest().map_or(Rules::Classic, |it| it.rules));
    let rules = use_state(|| Some(first));
    let (chosen, set) = (*rules, rules.setter());
    let start =
        Callback::from(move |_| chosen.map(Notebook::new).into_iter().for_each(Kept::begin));
    html! {
        <div class="page narrow">
            <Heading>{ "Which game are you playing?" }</Heading>
            <p>{ "Tap in the reply to each of your shots, and see where to fire next." }</p>
            <RulesForm {first} onchange={move |it| set.set(it)} />
            <div class="actions">{ start_button("Advise me", chosen, start) }</div>
        </div>
    }
}

fn start_button(label: &'static str, rules: Option<Rules>, onclick: Callback<MouseEvent>) -> Html {
    html!(
        <button type="button" class="button main" disabled={rules.is_none()} {onclick}>
            { label }
        </button>
    )
}

fn habit(bot: Strategy) -> &'static str {
    match bot {
        Strategy::Random => "Shoots blindly",
        Strategy::Adjacent => "Follows up a hit",
        Strategy::Density => "Searches well",
        Strategy::Expert => "Plans ahead",
        Strategy::Admiral => "Hard to outwit",
        _ => "",
    }
}
