use std::time::Duration;

use battleship_core::{Bot, Game, Rules, Seed, Setup, Strategy};
use insta::assert_snapshot;
use parlour_term::{App, Key, picture};

use super::Watch;
use crate::record::{Progress, Record};

/// `^` is Esc.
pub(super) fn type_in(app: &mut impl App, keys: &str) {
    for key in keys.chars().map(|key| if key == '^' { Key::Esc } else { Key::Char(key) }) {
        assert!(app.press(key.into()).is_continue(), "{key:?} quit");
    }
}

#[test]
fn watching_can_pause_step_and_change_speed() {
    let mut bots = [1, 2].map(|seed| Strategy::Adjacent.bot(Seed::new(seed)));
    let mut game =
        Game::new(Setup::new(bots.each_mut().map(|bot| bot.place(Rules::Classic)))).unwrap();
    game.run(&mut bots);
    let record = Record {
        seed: None,
        names: ["north", "so\x1buth"].map(String::from),
        progress: Progress::Battle(Box::new(game)),
        forfeit: None,
    };
    let mut watch = Watch::new(&record).unwrap();

    watch.advance(Duration::from_secs(5));
    type_in(&mut watch, "w");
    watch.advance(Duration::from_secs(5));
    assert_snapshot!("watch", picture(&watch));
    type_in(&mut watch, "ddaH");
    watch.advance(Duration::from_secs(5));
    assert_snapshot!("watch_paused_with_heat", picture(&watch));
    type_in(&mut watch, "h ");
    watch.advance(Duration::from_secs(60));
    assert_snapshot!("watch_ended", picture(&watch));
}
