//! The end of a game.

use parlour_text::listed;
use sheriff_core::{Coins, Outcome, Seat, View};
use yew::prelude::*;

use super::{deal, name};
use crate::browser::fresh_seed;
use crate::browser::route::Route;
use crate::data::link::Link;
use crate::data::saved::Kind;
use crate::data::sheriff::{Challenge, SheriffGame, Table};
use crate::pages::widgets::{Heading, Icon, Share, against_a_friend, main_button, record_actions};

pub(super) fn ending(game: &SheriffGame, view: &View<'_>, outcome: &Outcome) -> Html {
    let person = game.table.only_person();
    let own_score = person.map(|seat| view.score(seat).total());
    let table = game.table.clone();
    let again = Callback::from(move |_| {
        let mut table = Table { seed: fresh_seed(), ..table.clone() };
        table.seats.rotate_right(1);
        deal(table, None, false);
    });
    html! {
        <>
            <Heading>{ headline(view, outcome, person) }</Heading>
            if let Some((own, theirs)) = own_score.zip(game.to_beat) {
                <p class="lead">{ against_a_friend(own, theirs) }</p>
            }
            { ranking(view, outcome) }
            <div
                class="buttons"
            >
                { main_button("Play again", again) }
                if let Some(score) = own_score { { challenge(&game.table, score) } }
                if let Some(record) = game.session.record() {
                    { record_actions(Kind::Sheriff, &record, &Link::SheriffReplay(record.clone())) }
                }
            </div>
            <p class="aside">{ format!("The seed was {}.", game.table.seed) }</p>
        </>
    }
}

fn challenge(table: &Table, score: Coins) -> Html {
    let message = format!("I scored {score} at Sheriff of Nottingham. Beat that on the same deal:");
    let route = Route::from(&Link::SheriffChallenge(Challenge { table: table.clone(), score }));
    html!(<Share label="Challenge a friend" {message} {route} />)
}

pub(super) fn headline(view: &View<'_>, outcome: &Outcome, person: Option<Seat>) -> String {
    match outcome.winners()[..] {
        [winner] if Some(winner) == person => "You win!".to_owned(),
        [winner] => format!("{} won", name(view, winner)),
        ref winners => format!("{} drew", listed(winners.iter().map(|&it| name(view, it)), "and")),
    }
}

pub(super) fn ranking(view: &View<'_>, outcome: &Outcome) -> Html {
    let winners = outcome.winners();
    let place = |(seat, total): (Seat, Coins)| {
        let score = view.score(seat);
        let parts = format!(
            "coins {} · goods {} · contraband {} · titles {}",
            score.coins(),
            score.legal_profit(),
            score.contraband_profit(),
            score.bonuses(),
        );
        html! {
            <li class={classes!("panel", winners.contains(&seat).then_some("winner"))}>
                <strong>
                    if winners.contains(&seat) { { Icon::Crown } }
                    <bdi>{ name(view, seat) }</bdi>
                </strong>
                <b>{ total.get() }</b>
                <small>{ parts }</small>
            </li>
        }
    };
    html!(<ol class="ranking">{ for outcome.ranking().into_iter().map(place) }</ol>)
}
