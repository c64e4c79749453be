//! The end of a game, with both fleets on show.

use std::cmp::Ordering;

use battleship_core::{Seat, Session};
use parlour_text::counted;
use yew::prelude::*;

use super::battle::{Battle, name, side};
use super::begin;
use super::board::Board;
use crate::browser::fresh_seed;
use crate::browser::route::Route;
use crate::data::battleship::{Challenge, Opponent, Setup, shots_for};
use crate::data::link::Link;
use crate::data::saved::Kind;
use crate::pages::widgets::{Heading, Share, main_button, record_actions};

const PERSON: Seat = Seat::First;

pub(super) fn ending(setup: &Setup, battle: &Battle) -> Html {
    let session = &battle.session;
    let is_shared = matches!(setup.opponent, Opponent::Friend(_));
    let replay = Link::BattleshipReplay(battle.record.clone().into());
    let review = |seat| {
        let label = if is_shared {
            format!("Review {}", name(session, seat))
        } else {
            "Review your shots".into()
        };
        html!(
            <a class="button" href={Route::Review(seat, replay.encode()).to_string()}>{ label }</a>
        )
    };
    let fleet = session.game().map(|game| game.fleet(PERSON.other()).clone());
    let challenge = fleet.and_then(|fleet| Challenge::set_by(session.view(PERSON), fleet));
    let rematch = Setup { seed: fresh_seed(), ..setup.clone() };
    let headline = match &setup.opponent {
        Opponent::Challenge(challenge) => against_a_friend(challenge, session),
        Opponent::Bot(_) if session.outcome().is_some_and(|it| it.winner() == Some(PERSON)) => {
            format!("You win, {}!", points(session, PERSON))
        }
        _ => result(session),
    };
    html! {
        <div class={classes!("page", "waters", "both", session.is_solo().then_some("narrow"))}>
            <Heading>{ headline }</Heading>
            <div class="buttons">
                if session.is_solo() {
                    <a class="button main" href={Route::SetUp(Kind::Battleship).to_string()}>
                        { "New game" }
                    </a>
                } else {
                    { main_button("Rematch", Callback::from(move |_| begin(rematch.clone()))) }
                }
                { review(PERSON) }
                if is_shared {
                    { review(PERSON.other()) }
                } else if let Some(challenge) = challenge {
                    <Share
                        label="Challenge a friend"
                        message={boast(&challenge)}
                        route={Route::from(&Link::BattleshipChallenge(challenge.into()))}
                    />
                }
            </div>
            { for Seat::ALL.map(|shooter| whole_board(session, shooter)) }
            <div class="buttons">{ record_actions(Kind::Battleship, &battle.record, &replay) }</div>
            if !session.is_solo() {
                <p class="aside">{ format!("The seed was {}.", setup.seed) }</p>
            }
        </div>
    }
}

fn whole_board(session: &Session, shooter: Seat) -> Html {
    let (ships, label) = (session.ships(shooter.other()), fleet_name(session, shooter.other()));
    html! { if !ships.is_empty() { { side(&Board::new(&label, session.view(shooter), ships)) } } }
}

pub(super) fn fleet_name(session: &Session, owner: Seat) -> String {
    match name(session, owner) {
        _ if session.is_solo() => "The hidden fleet".to_owned(),
        name if name.eq_ignore_ascii_case("you") => "Your fleet".to_owned(),
        name => format!("{name}’s fleet"),
    }
}

pub(super) fn result(session: &Session) -> String {
    match (session.outcome().map(|outcome| outcome.winner()), session.forfeit()) {
        (_, Some(forfeit)) => {
            format!("{} forfeited ({})", name(session, forfeit.by), forfeit.reason.name())
        }
        (Some(Some(winner)), _) => {
            format!("{} won, {}", name(session, winner), points(session, winner))
        }
        (Some(None), _) => format!("A draw, {}", points(session, Seat::First)),
        (None, _) => "The game was not finished".to_owned(),
    }
}

fn points(session: &Session, seat: Seat) -> String {
    format!("{} to {}", session.score(seat), session.score(seat.other()))
}

fn against_a_friend(challenge: &Challenge, session: &Session) -> String {
    let theirs = challenge.shots;
    let Some(own) = shots_for(challenge.hits, session.view(PERSON)) else { return result(session) };
    match own.cmp(&theirs) {
        Ordering::Less => {
            format!("You beat your friend: {} to their {theirs}!", counted(own, "shot"))
        }
        Ordering::Equal => format!("You and your friend both took {}", counted(own, "shot")),
        Ordering::Greater => {
            format!("Your friend did better: {} to your {own}", counted(theirs, "shot"))
        }
    }
}

fn boast(challenge: &Challenge) -> String {
    let (hits, shots) = (counted(challenge.hits, "hit"), counted(challenge.shots, "shot"));
    format!("I made {hits} on this Battleship fleet in {shots}. Do it in fewer:")
}
