//! What a link from a friend opens.

use std::fmt::Display;

use parlour_text::{counted, listed};
use yew::prelude::*;

use super::widgets::{Heading, Icon, main_button, problem};
use super::{battleship, minedout, replays, sheriff};
use crate::data;
use crate::data::format::Unreadable;
use crate::data::link::Link;
use crate::data::records::Replay;
use crate::data::saved::Kind;

pub(super) fn open(code: &str) -> Html {
    match Link::decode(code) {
        Ok(Link::SheriffChallenge(challenge)) => at_sheriff(challenge),
        Ok(Link::BattleshipChallenge(challenge)) => at_battleship(*challenge),
        Ok(Link::MinedOutChallenge(challenge)) => at_mined_out(*challenge),
        Ok(Link::SheriffReplay(record)) => {
            replay(record.replay().map(|it| Replay::Sheriff(it.into())))
        }
        Ok(Link::BattleshipReplay(record)) => {
            replay(record.replay().map(|it| Replay::Battleship(it.into())))
        }
        Err(cause) => unreadable(cause),
    }
}

fn unreadable(cause: Unreadable) -> Html {
    let mend = if cause == Unreadable::Damaged { " Ask for it to be sent again." } else { "" };
    problem(&format!("This link {cause}.{mend}"))
}

fn replay(replayed: Result<Replay, impl Display>) -> Html {
    let refuse =
        |cause| problem(&format!("The game in this link cannot have been played: {cause}."));
    replayed.map_or_else(refuse, replays::show)
}

fn at_sheriff(data::sheriff::Challenge { table, score }: data::sheriff::Challenge) -> Html {
    let Some(person) = table.only_person() else { return unreadable(Unreadable::Damaged) };
    let rivals = table.seats.iter().enumerate().filter(|&(place, _)| place != person.index());
    let rivals = listed(rivals.map(|(_, seat)| parlour_text::harmless(&seat.name)), "and");
    let terms = format!("You get the same deal and the same seat, against {rivals}.");
    let accept = Callback::from(move |_| sheriff::begin(table.clone(), Some(score)));
    invitation(Kind::Sheriff, Icon::Bag, format!("Your friend scored {score}."), terms, accept)
}

fn at_battleship(challenge: data::battleship::Challenge) -> Html {
    let (rules, shots) = (challenge.fleet.rules(), counted(challenge.shots, "shot"));
    let result = match challenge.hits {
        hits if hits >= rules.win_score() => format!("Your friend won in {shots}."),
        hits => format!("Your friend made {} in {shots}.", counted(hits, "hit")),
    };
    let terms =
        format!("You hunt the same hidden fleet, and it does not shoot back. {}", rules.in_words());
    let accept = Callback::from(move |_| battleship::accept(challenge.clone()));
    invitation(Kind::Battleship, Icon::Ship, result, terms, accept)
}

fn at_mined_out(challenge: data::minedout::Challenge) -> Html {
    let (level, time) = (challenge.field.level(), minedout::clock(challenge.seconds));
    let result =
        format!("Your friend crossed in {time}, for {}.", counted(challenge.points, "point"));
    let terms = format!("You get the same field: level {level}, {}.", level.name());
    let accept = Callback::from(move |_| minedout::accept(challenge.clone()));
    invitation(Kind::MinedOut, Icon::Mine, result, terms, accept)
}

fn invitation(
    kind: Kind,
    icon: Icon,
    result: String,
    terms: String,
    accept: Callback<MouseEvent>,
) -> Html {
    html! {
        <section class="page narrow invitation">
            { icon }
            <Heading>{ format!("A challenge at {}", kind.title()) }</Heading>
            <p class="lead">{ result }{ " Can you do better?" }</p>
            <p>{ terms }</p>
            { main_button("Accept", accept) }
        </section>
    }
}
