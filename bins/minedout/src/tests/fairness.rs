//! Nothing but a player's own choice kills them or costs them points.

use parlour_term::Arrow;
use ratatui::style::Color;

use super::*;

#[test]
fn a_held_key_never_kills_whatever_the_desktops_first_delay() {
    let home = Home::new();
    for first_delay in (200..=1000).step_by(50) {
        let mut game = home.practise(1);
        game.type_in(" ");
        let mut ways = [Direction::Up].into_iter().chain(Direction::ALL).cycle();
        for _ in 0..30 {
            // Each hold begins with a step that is proved safe, and goes on blindly.
            let view = game.view();
            let is_safe = |way: &Direction| {
                view.proved_safe().any(|safe| Some(safe) == view.position().neighbour(*way))
            };
            let Some(way) = ways.by_ref().take(5).find(is_safe) else { continue };
            game.step(way);
            for pause in [first_delay].into_iter().chain([30; 40]) {
                game.0.advance(Duration::from_millis(pause));
                assert!(game.0.press(Key::Char(key_of(way)).into()).is_continue());
            }
            assert_ne!(
                game.session().game().outcome(),
                Some(Outcome::Exploded),
                "{first_delay} ms"
            );
        }
    }
}

#[test]
fn a_marked_mine_is_a_wall() {
    let mut game = Home::new().practise(1);
    game.type_in(" ");
    let way = loop {
        let (view, here) = (game.view(), game.view().position());
        let is_marked =
            |&way: &Direction| view.marks().any(|mark| Some(mark) == here.neighbour(way));
        assert_eq!(game.session().game().outcome(), None, "the way passed no mark");
        match Direction::ALL.into_iter().find(is_marked) {
            Some(way) => break way,
            None => game.walk(1),
        };
    };
    game.step(way);
    assert_eq!(game.shows("That x is a mine").session().game().outcome(), None);
}

#[test]
fn the_clock_waits_for_the_first_step() {
    let mut game = Home::new().practise(4);
    game.type_in(" ").0.advance(Duration::from_secs(600));
    assert_eq!(game.view().elapsed(), Duration::ZERO);
    game.type_in("a").0.advance(A_WHILE);
    assert_eq!(game.view().elapsed(), A_WHILE);
}

#[test]
fn any_other_key_is_answered_with_the_six() {
    let mut game = Home::new().practise(1);
    for _screen in ["title", "level"] {
        for key in [Key::Arrow(Arrow::Up), Key::Enter] {
            assert!(game.0.press(key.into()).is_continue());
            game.shows("six keys: W, A, S, D, Space and Esc");
            let frame = parlour_term::frame(&game.0);
            assert!((0..80).all(|column| frame[(column, 23)].fg == Color::Reset));
        }
        game.type_in(" ").lacks("six keys");
    }
}

#[test]
fn the_keys_are_in_the_same_places_on_other_layouts() {
    let trail = |keys: &str| Home::new().practise(1).type_in(keys).view().trail().to_vec();
    let latin = trail(" adws");
    assert_eq!(latin.len(), 5);
    for keys in [" фвцы", " ФВЦІ", " αδςσ"] {
        assert_eq!(trail(keys), latin, "{keys}");
    }
}
