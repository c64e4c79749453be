//! Each of a player's shots, beside the chances at that moment.

use std::rc::Rc;

use battleship_core::{Radar, Record, Seat, Session};
use gloo::utils::history;
use parlour_text::counted;
use yew::prelude::*;

use super::board::Board;
use crate::browser::worker::{self, or_tell};
use crate::data::advice::{ReviewShots, Reviewed};
use crate::data::battleship::Wreck;
use crate::data::format::Unreadable;
use crate::data::link::Link;
use crate::pages::widgets::{Heading, button, problem, slider, thinking};

const COSTLIEST_SHOWN: usize = 3;

pub(crate) fn review(seat: Seat, code: &str) -> Html {
    match Link::decode(code) {
        Ok(Link::BattleshipReplay(record)) => html!(<Review record={Rc::new(*record)} {seat} />),
        other => problem(&format!("This link {}.", other.err().unwrap_or(Unreadable::Damaged))),
    }
}

#[derive(Properties, PartialEq)]
struct ReviewProps {
    record: Rc<Record>,
    seat: Seat,
}

#[component]
fn Review(props: &ReviewProps) -> Html {
    let session = use_memo(props.record.clone(), |record| record.replay().ok());
    let reviewed = use_state(|| None::<Reviewed>);
    let chosen = use_state(|| None);
    let set = reviewed.setter();
    use_effect_with((props.record.clone(), props.seat), |(record, seat)| {
        let then = Callback::from(move |answer| set.set(or_tell(answer)));
        worker::ask(&ReviewShots((**record).clone(), *seat), then);
    });
    let choose = chosen.setter();
    let choose = Callback::from(move |place| choose.set(Some(place)));
    html! {
        <div class="page waters review">
            <Heading>{ "The review" }</Heading>
            { match (&*session, &*reviewed) {
                (Some(session), Some(reviewed)) => {
                    let place = chosen.or(reviewed.costliest.first().copied()).unwrap_or(0);
                    shot(session, props.seat, reviewed, place, &choose)
                }
                _ => thinking("Weighing every shot"),
            } }
            <div class="buttons">
                { button("Back to the result", Callback::from(|_| _ = history().back())) }
            </div>
        </div>
    }
}

fn shot(
    session: &Session,
    seat: Seat,
    reviewed: &Reviewed,
    place: usize,
    choose: &Callback<usize>,
) -> Html {
    let shots = session.view(seat).shots();
    let (Some(shot), Some(judged)) = (shots.get(place), reviewed.shots.get(place)) else {
        return html!(<p>{ "There is no shot to review." }</p>);
    };
    // A salvo is judged by what was known before it.
    let mut radar = Radar::new(session.rules());
    let known =
        shots[..place].iter().filter(|it| it.salvo().is_none() || it.salvo() != shot.salvo());
    known.for_each(|&earlier| radar.note(earlier));
    let (aimed, best) = ([shot.at()], [judged.best]);
    let found = Wreck::ships(&judged.wrecks);
    let board = Board {
        chances: Some(&judged.chances),
        aimed: &aimed,
        best: &best,
        ..Board::new("The chances before the shot", radar.view(), &found)
    };
    let verdict = match judged.was_well_aimed {
        true => "No cell was much better.".to_owned(),
        false => format!("★ {} was better, with {}%.", judged.best, judged.chances.at(judged.best)),
    };
    let (at, chance, reply) = (shot.at(), judged.chances.at(shot.at()), shot.reply().name());
    let costly = |&costly: &usize| {
        let (at, judged) = (shots[costly].at(), &reviewed.shots[costly]);
        let cost = judged.chances.at(judged.best).saturating_sub(judged.chances.at(at));
        html! {
            <button
                type="button"
                class="button verdict"
                aria-pressed={(costly == place).to_string()}
                onclick={choose.reform(move |_| costly)}
            >
                { format!("Shot {}", costly + 1) }
                <small>{ format!(" cost {}", counted(cost, "point")) }</small>
            </button>
        }
    };
    html! {
        <>
            <p class="news" role="status">
                { format!("Shot {}, at {at}, had {chance}%: {reply}. {verdict}", place + 1) }
            </p>
            { board.draw() }
            <div class="verdicts">
                { slider(
                    "Shot",
                    1..=reviewed.shots.len(),
                    place + 1,
                    &choose.reform(|number: usize| number - 1),
                ) }
                if !reviewed.costliest.is_empty() {
                    <h3>{ "The costliest shots" }</h3>
                    <div class="buttons">
                        { for reviewed.costliest.iter().take(COSTLIEST_SHOWN).map(costly) }
                    </div>
                }
                <p>
                    { format!(
                        "{} of {} were well aimed.",
                        reviewed.well_aimed,
                        counted(reviewed.shots.len(), "shot"),
                    ) }
                </p>
                <p class="aside">
                    { "Each number is a cell’s chance of a ship, in percent. A shot’s \
                    cost is the best cell’s chance minus its own." }
                </p>
            </div>
        </>
    }
}
