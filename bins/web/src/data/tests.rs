use std::collections::BTreeMap;

use battleship_core::{Cell, Naming, Rules};
use serde::Deserialize;

use super::advice::{Advise, Note, Notebook, ShotResult};
use super::battleship::{Advance, BattleshipGame, HouseRules, Turn};
use super::format::{self, Unreadable};
use super::jobs::{Answer, Job, work};
use super::link::Link;
use super::minedout::{MinedOutGame, Player};
use super::records::{RecordFile, Replay};
use super::saved::{Game, Saved};
use super::sheriff::SheriffGame;

#[derive(Deserialize)]
struct Sample {
    storage: BTreeMap<String, String>,
    links: Vec<String>,
}

fn sample() -> Sample {
    serde_json::from_str(include_str!("../../../../tests/compat/web-format-1.json")).unwrap()
}

fn saved<G: Game>() -> Vec<G> {
    let prefix = format!("parlour/{}/", G::KIND.id());
    let texts = sample().storage.into_iter().filter(|(key, _)| key.starts_with(&prefix));
    let game = |text: &str| serde_json::from_str(format::read::<Saved>(text).unwrap().game.get());
    texts.map(|(_, text)| game(&text).unwrap()).collect()
}

fn done<J: Job>(job: J) -> Answer<J> {
    serde_json::from_str(&work(J::NAME, &format::json(&job))).unwrap()
}

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

#[test]
fn what_format_1_stored_opens_whole() {
    let bags = saved::<SheriffGame>().into_iter().map(|game| game.bags_shown);
    assert_eq!(bags.sum::<usize>(), 12);
    let shots = saved::<BattleshipGame>().into_iter().map(|game| {
        let restored = done(Advance {
            session: game.session,
            fleet: None,
            shots: Vec::new(),
            seed: game.setup.seed,
        });
        restored.unwrap().record.replay().unwrap().reports().len()
    });
    assert_eq!(shots.sum::<usize>(), 36);
    assert_eq!(saved::<Notebook>()[0].notes.len(), 3);
    assert_eq!(saved::<MinedOutGame>().len(), 3);
    let player: Player = format::read(&sample().storage["parlour/minedout-player"]).unwrap();
    assert_eq!(player.progress.reached().get(), 2);
}

#[test]
fn a_link_of_format_1_opens_and_no_damage_to_it_goes_unnoticed() {
    assert_eq!(sample().links.len(), 5);
    for code in sample().links {
        let link = Link::decode(&code).unwrap();
        assert_eq!(Link::decode(&(link.encode() + ".")).as_ref(), Ok(&link));
        for place in 0..code.len() {
            assert_eq!(Link::decode(&code[..place]), Err(Unreadable::Damaged));
            let mistyped = format!("{}x{}", &code[..place], &code[place + 1..]);
            assert!(Link::decode(&mistyped).ok().is_none_or(|read| read == link), "{mistyped}");
        }
    }
}

#[test]
fn a_newer_format_is_not_taken_for_damage() {
    let read = format::read::<Player>;
    assert_eq!(read(r#"{"format":2,"data":[]}"#), Err(Unreadable::Newer));
    assert_eq!(read(r#"{"format":1,"data":[]}"#), Err(Unreadable::Damaged));
}

#[test]
fn the_form_keeps_a_preset_and_changes_only_what_was_changed() {
    for &preset in Rules::ALL {
        assert_eq!(done(HouseRules::from(preset)), Ok(preset));
    }
    let reordered = HouseRules { ships: "1,1,1,1 2.2.2 3;3;4".into(), ..Rules::Standard.into() };
    assert_eq!(done(reordered), Ok(Rules::Standard));

    let form =
        HouseRules { columns: 8, turn: Turn::Salvo, names: Naming::Hit, ..Rules::Sea.into() };
    assert_eq!(done(form.clone()).map(HouseRules::from), Ok(form.clone()));
    assert!(done(HouseRules { ships: "four".into(), ..form }).unwrap_err().contains("as numbers"));
}

#[test]
fn a_salvo_keeps_its_advice_until_each_shot_has_a_reply() {
    let mut notebook = Notebook::new(Rules::Classic);
    notebook.due = ["A1", "B2", "C3"].map(cell).into();
    let miss = |name| Note { at: cell(name), result: ShotResult::Miss, ship: None };
    notebook.note(miss("A1"));
    notebook.note(miss("J10"));
    assert_eq!(notebook.due, [cell("B2")]);

    notebook.note(Note { result: ShotResult::Sunk, ..miss("A1") });
    assert_eq!((notebook.notes.len(), notebook.due.len()), (2, 0));
    assert!(done::<Advise>(notebook.question()).unwrap().is_none());
}

#[test]
fn a_file_is_read_as_whichever_game_it_records() {
    let read = |text: &str| {
        let file = RecordFile { name: "game.json".into(), text: text.into() };
        file.replay(file.games()[0]).map_err(|error| error.cause().to_owned())
    };
    let sheriff = include_str!("../../../../tests/compat/sheriff-2018-format-1.json");
    let battleship = include_str!("../../../../tests/compat/battleship-salvo-format-1.json");
    assert!(matches!(read(sheriff), Ok(Replay::Sheriff(_))));
    assert!(matches!(read(battleship), Ok(Replay::Battleship(_))));
    assert_eq!(
        read("{\"deck\": []}").unwrap_err(),
        "this is not a record of Sheriff or Battleship"
    );
    assert_eq!(read(" ").unwrap_err(), "the file is empty");
}
