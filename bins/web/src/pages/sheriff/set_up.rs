//! Chooses the edition and who sits where.

use parlour_text::counted;
use sheriff_core::{Edition, Player, Strategy};
use yew::prelude::*;

use super::{begin, deal, is_newcomer};
use crate::browser::fresh_seed;
use crate::browser::kept::Kept;
use crate::data::sheriff::{Seated, SheriffGame, Table};
use crate::pages::widgets::{
    Heading, Icon, button, capitalised, choices, main_button, name_field, or_default_name,
    seed_field, select, tool, typed_seed,
};

/// The name of a person who plays alone.
const YOU: &str = "You";

pub(crate) struct SetUp {
    edition: Edition,
    /// For an edition that has a choice.
    rounds: usize,
    /// A person's name is empty until they type one.
    seats: Vec<Seated>,
    seed: String,
    refusal: Option<String>,
}

pub(crate) enum Message {
    Edition(Edition),
    Rounds(usize),
    Fill(usize, Player),
    Name(usize, String),
    Add,
    Remove(usize),
    Seed(String),
    Deal,
    Learn,
}

impl Component for SetUp {
    type Message = Message;
    type Properties = ();

    fn create(_: &Context<Self>) -> Self {
        // The first seat begins as sheriff, and it is easier to begin as a merchant.
        let seats = vec![bot(Strategy::Bribed), person(""), bot(Strategy::Greedy)];
        let mut form =
            Self { edition: Edition::Y2018, rounds: 1, seats, seed: String::new(), refusal: None };
        if let Some(SheriffGame { table, .. }) =
            Kept::latest().filter(|it: &SheriffGame| !it.is_taught)
        {
            let rounds = if table.edition.has_choice_of_rounds() { table.rounds } else { 1 };
            (form.edition, form.rounds, form.seats) = (table.edition, rounds, table.seats);
            form.seats
                .iter_mut()
                .filter(|seat| seat.name == YOU)
                .for_each(|seat| seat.name.clear());
        }
        form
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        self.refusal = None;
        match message {
            Message::Edition(edition) => self.edition = edition,
            Message::Rounds(rounds) => self.rounds = rounds,
            Message::Fill(place, Player::Bot(strategy)) => self.seats[place] = bot(strategy),
            Message::Fill(place, Player::Caller) => self.seats[place] = person(""),
            Message::Name(place, name) => self.seats[place].name = name,
            Message::Add => self.seats.push(bot(Strategy::Basic)),
            Message::Remove(place) => _ = self.seats.remove(place),
            Message::Seed(seed) => self.seed = seed,
            Message::Deal => match self.table() {
                Ok(table) => begin(table, None),
                Err(cause) => self.refusal = Some(cause),
            },
            Message::Learn => {
                // It opens a bag without a bribe and passes one with, so every lesson comes true.
                let (edition, seats) = (Edition::Y2018, vec![bot(Strategy::Greedy), person(YOU)]);
                let rounds = *edition.rounds(seats.len()).start();
                deal(Table { edition, rounds, seats, seed: fresh_seed() }, None, true);
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let link = context.link();
        let editions = Edition::ALL.iter().map(|&edition| {
            let (goods, most) = (edition.goods().len(), *edition.players().end());
            (
                edition,
                html!(
                    <>
                        <b>{ edition.year() }</b>
                        <small>{ format!("{goods} goods, up to {most} seats") }</small>
                    </>
                ),
            )
        });
        let rounds = self.edition.rounds(self.seats.len()).map(|it| (it, it.into()));
        let learn = link.callback(|_| Message::Learn);
        html! {
            <div class="page narrow">
                <Heading>{ "Set the table" }</Heading>
                if is_newcomer() {
                    <div class="lesson">
                        { Icon::Bulb }
                        <span>{ "New to the game? Four short rounds teach it." }</span>
                        { main_button("Learn by playing", learn.clone()) }
                    </div>
                }
                { choices(
                    "Edition",
                    "tiles",
                    editions,
                    &self.edition,
                    &link.callback(Message::Edition),
                ) }
                if self.edition.has_choice_of_rounds() {
                    { choices(
                        "Rounds, each with a turn for every sheriff",
                        "chips",
                        rounds,
                        &self.rounds,
                        &link.callback(Message::Rounds),
                    ) }
                }
                <fieldset>
                    <legend>{ "Seats. People pass this device round" }</legend>
                    <ol class="seats">
                        { for (0..self.seats.len()).map(|place| self.seat(context, place)) }
                    </ol>
                    <div class="buttons">
                        if self.seats.len() < *self.edition.players().end() {
                            { button("Add a seat", link.callback(|_| Message::Add)) }
                        }
                        if !is_newcomer() {
                            { button("Learn by playing", learn) }
                        }
                    </div>
                </fieldset>
                { seed_field(&self.seed, link.callback(Message::Seed)) }
                <div class="actions">
                    if let Some(cause) = &self.refusal {
                        <p class="refusal" role="alert">{ capitalised(cause) }{ "." }</p>
                    }
                    { main_button("Deal", link.callback(|_| Message::Deal)) }
                </div>
            </div>
        }
    }
}

impl SetUp {
    fn seat(&self, context: &Context<Self>, place: usize) -> Html {
        let (link, Seated { name, player }, number) =
            (context.link(), &self.seats[place], place + 1);
        let bots = Strategy::ALL.iter().map(|&it| (Player::Bot(it), format!("{it} bot")));
        let players = [(Player::Caller, "a person".to_owned())].into_iter().chain(bots);
        let fill = link.callback(move |player| Message::Fill(place, player));
        let label = format!("Name in seat {number}");
        let rename = link.callback(move |name| Message::Name(place, name));
        html! {
            <li>
                { select(format!("Seat {number}"), players, player, fill) }
                { match player {
                    Player::Bot(strategy) => html!(<small>{habit(*strategy)}</small>),
                    Player::Caller => name_field(label, name, &self.default_name(place), rename),
                } }
                if self.seats.len() > *self.edition.players().start() {
                    { tool(
                        Icon::Cross,
                        &format!("Remove seat {number}"),
                        link.callback(move |_| Message::Remove(place)),
                    ) }
                }
            </li>
        }
    }

    fn default_name(&self, place: usize) -> String {
        match people(&self.seats) {
            1 => YOU.to_owned(),
            _ => format!("Player {}", people(&self.seats[..=place])),
        }
    }

    fn table(&self) -> Result<Table, String> {
        let (edition, most) = (self.edition, *self.edition.players().end());
        if people(&self.seats) == 0 {
            return Err("seat at least one person".to_owned());
        }
        if self.seats.len() > most {
            return Err(format!("the {edition} edition has only {}", counted(most, "seat")));
        }
        let named = |(place, seat): (usize, &Seated)| Seated {
            name: or_default_name(&seat.name, &self.default_name(place)),
            player: seat.player,
        };
        let allowed = edition.rounds(self.seats.len());
        Ok(Table {
            edition,
            rounds: self.rounds.clamp(*allowed.start(), *allowed.end()),
            seats: self.seats.iter().enumerate().map(named).collect(),
            seed: typed_seed(&self.seed)?,
        })
    }
}

fn bot(strategy: Strategy) -> Seated {
    Seated { name: strategy.name().to_owned(), player: Player::Bot(strategy) }
}

fn person(name: &str) -> Seated {
    Seated { name: name.to_owned(), player: Player::Caller }
}

fn people(seats: &[Seated]) -> usize {
    seats.iter().filter(|seat| seat.player == Player::Caller).count()
}

fn habit(strategy: Strategy) -> &'static str {
    match strategy {
        Strategy::Basic => "Honest, and opens every bag",
        Strategy::Greedy => "Sneaks a little, and loves a bribe",
        Strategy::Bribed => "Smuggles, and pays its way",
        Strategy::Royal => "Chases the titles",
        Strategy::Wizard => "Thinks hard, and bluffs",
        _ => "",
    }
}
