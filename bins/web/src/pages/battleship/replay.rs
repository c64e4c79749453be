//! A recorded game, shot by shot.

use std::rc::Rc;

use battleship_core::{Seat, Session};
use yew::prelude::*;

use super::battle::{deed, name, side};
use super::board::Board;
use super::ending::{fleet_name, result};
use crate::pages::widgets::{Heading, slider};

pub(crate) fn replay(session: Session) -> Html {
    html!(<Replay session={Rc::new(session)} />)
}

#[derive(Properties)]
struct ReplayProps {
    session: Rc<Session>,
}

impl PartialEq for ReplayProps {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.session, &other.session)
    }
}

#[component]
fn Replay(props: &ReplayProps) -> Html {
    let step = use_state(|| 0);
    let (session, set) = (&*props.session, step.setter());
    let Some(whole) = session.game() else {
        return html! {
            <section class="page narrow">
                <Heading>{ result(session) }</Heading>
                <p>{ "There is nothing to watch: it ended before both fleets were placed." }</p>
            </section>
        };
    };
    let (game, shots) = (whole.rewound_to(*step), whole.reports().len());
    let last = whole.reports()[..*step].last();
    let board = |shooter: Seat| {
        let (owner, view) = (shooter.other(), game.view(shooter));
        let (label, aimed) = (fleet_name(session, owner), Vec::from_iter(view.aimed()));
        let has_landed = game.reports().len() == *step
            && last.is_some_and(|it| it.by() == shooter && it.at().is_some());
        let board = Board {
            aimed: &aimed,
            fresh: has_landed.into(),
            ..Board::new(&label, view, session.ships(owner))
        };
        if board.ships.is_empty() { Html::default() } else { side(&board) }
    };
    let news = match last {
        Some(shot) => {
            format!("Shot {} of {shots}: {} {}.", *step, name(session, shot.by()), deed(shot))
        }
        None => "Both fleets are placed.".to_owned(),
    };
    html! {
        <div class={classes!("page", "waters", "both", session.is_solo().then_some("narrow"))}>
            <Heading>
                { if *step == shots { result(session) } else { "A game of Battleship".into() } }
            </Heading>
            { for Seat::ALL.map(board) }
            <p class="aside">{ session.rules().in_words() }</p>
            <div class="actions">
                <p role="status">{ news }</p>
                { slider("Shot", 0..=shots, *step, &Callback::from(move |it| set.set(it))) }
            </div>
        </div>
    }
}
