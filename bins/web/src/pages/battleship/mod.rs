//! The pages of Battleship, and of advice on a game that is played elsewhere.

mod advice;
mod battle;
mod board;
mod ending;
mod placing;
mod play;
mod replay;
mod review;
mod rules_form;
mod set_up;
mod ships;

pub(super) use advice::Advice;
pub(super) use play::Play;
pub(super) use replay::replay;
pub(super) use review::review;
pub(super) use set_up::{AdviceSetUp, SetUp};
use yew::Callback;

use crate::browser::fresh_seed;
use crate::browser::kept::Kept;
use crate::browser::worker::{self, or_tell};
use crate::data::battleship::{BattleshipGame, Challenge, Opponent, Setup};

pub(super) fn accept(challenge: Challenge) {
    let rules = challenge.fleet.rules();
    begin(Setup { rules, opponent: Opponent::Challenge(challenge.into()), seed: fresh_seed() });
}

fn begin(setup: Setup) {
    let then = Callback::from({
        let setup = setup.clone();
        move |answer| {
            if let Some(session) = or_tell(answer) {
                Kept::begin(BattleshipGame { setup: setup.clone(), session, draft: None });
            }
        }
    });
    worker::ask(&setup, then);
}
