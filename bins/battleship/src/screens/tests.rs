use std::time::Duration;

use battleship_core::{Bot, Move, Player, Rules, Seat, Seed, Session, Strategy};
use insta::assert_snapshot;
use parlour_term::{App, Key, picture};

use super::Watch;

/// `^` is Esc.
pub(super) fn type_in(app: &mut impl App, keys: &str) {
    for key in keys.chars().map(|key| if key == '^' { Key::Esc } else { Key::Char(key) }) {
        assert!(app.press(key.into()).is_continue(), "{key:?} quit");
    }
}

#[test]
fn watching_can_pause_step_and_change_speed() {
    let mut bots = [1, 2].map(|seed| Strategy::Adjacent.bot(Seed::new(seed)));
    let mut session = Session::new(Rules::Classic, [Player::Waiting; 2], Seed::new(0));
    for (seat, name) in Seat::ALL.into_iter().zip(["north", "so\x1buth"]) {
        session.set_name(seat, name);
        session.play(Move::PlaceFleet(bots[seat.index()].place(Rules::Classic))).unwrap();
    }
    while let Some(seat) = session.waiting_for() {
        session.play(Move::Shoot(bots[seat.index()].aim(&session.view(seat)))).unwrap();
    }
    let mut watch = Watch::new(&session).unwrap();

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
