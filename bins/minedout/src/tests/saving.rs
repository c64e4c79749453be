//! Saving and continuing. `tests/minedout/kills.rs` has the signals.

use serde_json::{Value, json};

use super::*;

fn edit(path: &PathBuf, change: impl FnOnce(&mut Value)) {
    let mut value = serde_json::from_slice(&fs::read(path).unwrap()).unwrap();
    change(&mut value);
    fs::write(path, value.to_string()).unwrap();
}

#[test]
fn esc_twice_loses_nothing_in_this_game_or_the_next() {
    let home = Home::new();
    let mut game = home.open();
    let left = game.type_in(" ").cross().type_in(" ").walk(12).type_in("^^").session().clone();
    assert_eq!(game.shows("> Continue").type_in(" ").session(), &left);

    let left = game.walk(3).session().clone();
    let farewell = game.0.quit().unwrap();
    assert!(farewell.contains("is saved") && !farewell.contains("Seed"), "{farewell}");
    assert_eq!(home.open().shows("> Continue").type_in(" ").lacks("Paused").session(), &left);
}

#[test]
fn esc_twice_loses_no_practice_and_no_run_that_cannot_be_saved() {
    let homeless = Window::open(Practice::default(), DataFolder::at(None));
    for (mut game, message) in
        [(Home::new().practise(1), "until you quit"), (homeless, "not saved")]
    {
        let left = game.type_in(" ").walk(5).type_in("^^").shows(message).session().clone();
        assert_eq!(game.shows("> Continue").type_in(" ").session(), &left);
        assert!(!game.0.quit().unwrap().contains("is saved"));
    }
}

#[test]
fn a_run_left_at_a_summary_goes_on_with_the_next_walk_and_stays_one_entry() {
    let home = Home::new();
    let first = home.open().type_in("   ").shows("Go to ok").cross().type_in("^").session().score();
    let mut game = home.open();
    game.shows(&format!("level 2, Worm Meadow, with {first} points")).type_in(" ");
    assert_eq!((game.view().level().get(), game.session().score()), (2, first));
    let second = game.cross().session().score();
    drop(game);
    home.open().type_in(" ").walk(1).die().leave_the_replay().type_in("Ada ");
    assert_eq!(home.scores(), [("Ada".to_owned(), second, 3)]);
}

#[test]
fn the_save_is_gone_before_a_death_is_drawn() {
    let home = Home::new().with("scores.json", "scores");
    let by_mine: fn(&mut Window) = |game| _ = game.die();
    let by_bug: fn(&mut Window) = |game| game.0.advance(Duration::from_secs(1000));
    for die in [by_mine, by_bug] {
        home.open().type_in("a ").walk(2);
        let mut game = home.open();
        die(game.choose("Continue"));
        assert!(!home.file("run-1.json").exists());
        drop(game);
        home.open().lacks("Continue");
    }
}

#[test]
fn a_new_run_keeps_the_saved_ones() {
    let home = Home::new();
    let older = home.open().type_in(" ").walk(3).session().clone();
    let newer = home.open().choose("Play").walk(7).session().clone();
    home.open().choose("Play").die();
    assert_eq!(home.open().shows("Continue (1 of 2)").type_in(" ").session(), &newer);
    assert_eq!(home.open().type_in("d").shows("(2 of 2)").type_in(" ").session(), &older);
}

#[test]
fn two_games_never_play_one_run_and_both_are_kept() {
    let home = Home::new();
    home.open().type_in(" ").walk(3);
    let (mut one, mut other) = (home.open(), home.open());
    one.choose("Continue").walk(2);
    other.choose("Continue").shows("being played in another window").lacks("Continue");
    other.choose("Play").walk(4);
    let runs = [one.session().clone(), other.session().clone()];
    drop((one, other));
    let (mut one, mut other) = (home.open(), home.open());
    let continued = [one.type_in(" ").session(), other.type_in("d ").session()];
    assert!(runs.iter().all(|run| continued.contains(&run)));
}

#[test]
fn an_old_title_brings_back_neither_an_earlier_position_nor_a_dead_run() {
    let home = Home::new();
    home.open().type_in(" ").walk(3);
    let [mut one, mut other] = [home.open(), home.open()];
    let later = home.open().type_in(" ").walk(2).session().clone();
    assert_eq!(one.type_in(" ").session(), &later);
    one.die();
    home.open().choose("Play");
    other.type_in(" ").shows("has ended in another window");
}

#[test]
fn a_damaged_save_is_set_aside_whole() {
    let damages: [fn(&PathBuf); 5] = [
        |path| fs::write(path, &fs::read(path).unwrap()[..300]).unwrap(),
        |path| fs::write(path, b"").unwrap(),
        |path| edit(path, |run| run["field"]["setup"]["exit"] = json!([99, 0])),
        // Into the fence, and onto a mine.
        |path| edit(path, |run| run["moves"] = json!([{ "step": "down" }])),
        |path| {
            edit(path, |run| run["field"]["setup"]["mines"] = json!([[19, 16]]));
            edit(path, |run| run["moves"] = json!([{ "step": "up" }]));
        },
    ];
    for damage in damages {
        let home = Home::new();
        home.open().type_in(" ").walk(3);
        damage(&home.file("run-1.json"));
        let bytes = fs::read(home.file("run-1.json")).unwrap();
        home.open().shows("run-1.json.damaged-1").lacks("Continue").type_in(" ");
        assert_eq!(fs::read(home.file("run-1.json.damaged-1")).unwrap(), bytes);
    }
}

#[test]
fn newer_files_are_left_alone_and_newer_keys_are_kept() {
    let (home, newer) = (Home::new(), r#"{"format": 2}"#);
    let files = ["run-1.json", "player.json"].map(|name| home.file(name));
    files.iter().for_each(|path| fs::write(path, newer).unwrap());
    home.open().shows("run-1.json needs a newer release").type_in(" ").walk(3);
    edit(&home.file("run-2.json"), |run| run["weather"] = json!("fair"));
    assert_eq!(home.open().choose("Continue").walk(1).view().trail().len(), 5);
    edit(&home.file("run-2.json"), |run| assert_eq!(run["weather"], "fair"));
    assert_eq!(files.map(|path| fs::read_to_string(path).unwrap()), [newer; 2]);
}

#[cfg(unix)]
#[test]
fn a_file_that_cannot_be_opened_is_not_taken_for_damaged() {
    use std::os::unix::net::UnixListener;

    // Opening a socket fails for every user, as a file does when too many are open.
    let home = Home::new();
    let names = ["run-1.json", "player.json", "scores.json"];
    let _sockets = names.map(|name| UnixListener::bind(home.file(name)).unwrap());
    home.open().shows("run-1.json: the saved run cannot be read").choose("Play").cross();
    for name in names {
        assert!(!home.file(name).is_file() && !home.file(&format!("{name}.damaged-1")).exists());
    }
}

#[cfg(unix)]
#[test]
fn a_new_data_folder_is_private() {
    use std::os::unix::fs::PermissionsExt;

    let folder = Home::new();
    let path = folder.file("minedout");
    Window::open(Practice::default(), DataFolder::at(Some(&path))).choose("Marks");
    assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, 0o700);
}
