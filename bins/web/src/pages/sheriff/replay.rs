//! A finished game, bag by bag.

use std::rc::Rc;

use sheriff_core::Game;
use yew::prelude::*;

use super::bags::{self, Sight};
use super::scores;
use super::table::{self, Term};
use crate::pages::widgets::{Heading, slider};

pub(crate) fn replay(game: Game) -> Html {
    html!(<Replay game={Rc::new(game)} />)
}

#[derive(Properties)]
struct ReplayProps {
    game: Rc<Game>,
}

impl PartialEq for ReplayProps {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.game, &other.game)
    }
}

#[component]
fn Replay(props: &ReplayProps) -> Html {
    let step = use_state(|| 1);
    let (bags, set) = (props.game.turns().len(), step.setter());
    let game = after(&props.game, *step);
    let Some(&turn) = game.turns().last() else { return Html::default() };
    let (view, outcome) = (&game.view(turn.merchant()), game.outcome());
    html! {
        <div class="page sheriff">
            { table::strip(view, outcome.is_none().then_some(Term::of(turn))) }
            <section class="stage">
                <Heading>{ "A game of Sheriff" }</Heading>
                <div aria-live="polite">
                    <p>{ format!("Bag {} of {bags}", *step) }</p>
                    <ul class="bags">{ bags::settled(view, turn, Sight::All) }</ul>
                </div>
                <div class="actions">
                    { slider("Bag", 1..=bags, *step, &Callback::from(move |it| set.set(it))) }
                </div>
                if let Some(outcome) = &outcome {
                    <h3>{ scores::headline(view, outcome, None) }</h3>
                    { scores::ranking(view, outcome) }
                }
            </section>
            <div class="side">{ table::races(view, outcome.is_some()) }</div>
        </div>
    }
}

fn after(finished: &Game, bags: usize) -> Game {
    let mut game = finished.clone();
    game.restart();
    for action in finished.actions() {
        if game.turns().len() == bags || game.play(action).is_err() {
            break;
        }
    }
    game
}
