use std::time::Duration;

use battleship_core::{Bot, Move, Player, RuleOptions, Rules, Seat, Seed, Session, Strategy};
use insta::assert_snapshot;
use parlour_term::{App, Key, picture};
use ratatui::layout::Size as Area;

use super::Watch;

/// `^` is Esc, and a line break is Enter.
pub(super) fn type_in(app: &mut impl App, keys: &str) {
    for key in keys.chars() {
        let key = match key {
            '^' => Key::Esc,
            '\n' => Key::Enter,
            _ => Key::Char(key),
        };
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

#[test]
fn a_step_is_a_whole_salvo_and_the_boards_grow() {
    let options = RuleOptions::default().size("6x6".parse().unwrap()).salvo(true);
    let players = [Player::Bot(Strategy::Adjacent); 2];
    let session = Session::new(Rules::Classic.with(&options).unwrap(), players, Seed::new(1));
    let mut watch = Watch::new(&session).unwrap();
    watch.resize(Area::new(120, 36));
    type_in(&mut watch, "ddda");
    assert_eq!(picture(&watch).matches(" of 5 hit").count(), 2);
    assert_snapshot!("watch_salvoes_grown", picture(&watch));
}
