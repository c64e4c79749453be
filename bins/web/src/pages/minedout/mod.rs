//! The pages of Mined-Out.

mod controls;
mod ending;
mod field;
mod menu;
mod play;
mod words;

pub(super) use menu::Menu;
use minefield_core::{Aids, Mode, Session};
pub(super) use play::Play;

use crate::browser::kept::Kept;
use crate::browser::{fresh_seed, storage};
use crate::data::format;
use crate::data::minedout::{Challenge, MinedOutGame, Player};

const PLAYER_KEY: &str = "minedout-player";

pub(super) fn accept(challenge: Challenge) {
    let aids = Aids { marks: player().progress.has_marks(), lessons: false };
    let session = Session::from_field(challenge.field, fresh_seed(), Mode::Practice, aids);
    Kept::begin(MinedOutGame { session, to_beat: Some(challenge.points) });
}

pub(super) fn clock(seconds: u64) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

fn player() -> Player {
    storage::get(PLAYER_KEY).and_then(|text| format::read(&text).ok()).unwrap_or_default()
}

/// It is read afresh, so that what another tab has noted is kept.
fn update_player(change: impl FnOnce(&mut Player)) {
    let text = storage::get(PLAYER_KEY);
    let mut player = match text.as_deref().map(format::read) {
        Some(Ok(player)) => player,
        // It is set aside rather than lost, since a newer release may read it.
        Some(Err(_)) => {
            storage::set(
                &format!("{PLAYER_KEY}-unread-{}", fresh_seed()),
                text.unwrap_or_default(),
            );
            Player::default()
        }
        None => Player::default(),
    };
    change(&mut player);
    storage::set(PLAYER_KEY, format::write(&player));
}
