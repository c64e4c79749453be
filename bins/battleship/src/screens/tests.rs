use std::time::Duration;

use battleship_core::{Bot, Fleet, Game, Rng, Rules, Seed, Setup, Strategy};
use insta::assert_snapshot;
use parlour_term::{App, Key, picture};

use super::{Opponent, Play, Watch};
use crate::player::Player;
use crate::record::{Progress, Record};

/// `^` is Esc.
fn type_in(app: &mut impl App, keys: &str) {
    for key in keys.chars().map(|key| if key == '^' { Key::Esc } else { Key::Char(key) }) {
        assert!(app.press(key.into()).is_continue(), "{key:?} quit");
    }
}

fn play_against(fleet: Fleet) -> Play<'static> {
    let player = Player::built_in(Strategy::Adjacent, Seed::new(1));
    Play::new(Opponent { name: "adjacent".to_owned(), fleet, player }, None, Rng::new(Seed::new(2)))
}

fn fleet(rules: Rules, seed: u64) -> Fleet {
    Fleet::random(rules, &mut Rng::new(Seed::new(seed)))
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

#[test]
fn a_fleet_can_be_placed_by_hand_or_shuffled() {
    let mut play = play_against(fleet(Rules::Standard, 3));
    type_in(&mut play, "d ssr dddddddddddd uaaaaaaaa ");
    assert_snapshot!("placing", picture(&play));
    type_in(&mut play, "x");
    assert_snapshot!("placing_done", picture(&play));
}

#[test]
fn a_person_plays_to_the_end_and_cannot_repeat_a_shot() {
    let mut play = play_against(fleet(Rules::Standard, 3));
    type_in(&mut play, "x ");
    let rows = " d".repeat(9) + " s" + &" a".repeat(9) + " s";
    type_in(&mut play, &(rows.clone() + "w "));
    assert!(picture(&play).contains("You have tried A2 already"));
    type_in(&mut play, "hs");
    assert_snapshot!("battle_with_heat", picture(&play));
    type_in(&mut play, "h^");
    assert_snapshot!("battle_asks_before_quitting", picture(&play));
    type_in(&mut play, &("s".to_owned() + &rows.repeat(4)));
    assert_snapshot!("battle_ended", picture(&play));
    assert!(play.press(Key::Esc.into()).is_break());
}

#[test]
fn the_screen_does_not_depend_on_ships_that_have_not_been_found() {
    let misses_a1 = (0..)
        .map(|seed| fleet(Rules::Classic, seed))
        .filter(|fleet| fleet.ship_at(battleship_core::Cell::A1).is_none());
    let pictures: Vec<String> = misses_a1
        .take(2)
        .map(|fleet| {
            let mut play = play_against(fleet);
            type_in(&mut play, "x  h");
            picture(&play)
        })
        .collect();
    assert!(pictures[0].contains("A1 was a miss"));
    assert_eq!(pictures[0], pictures[1]);
}
