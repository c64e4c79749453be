//! A solution to the Sheriff assignment that shares no code with the engine, with mistakes to order.
//!
//! `sheriff-student MISTAKE,... [IN [OUT]]`. A name that is no mistake, such as `none`, does nothing.
//! `ID/FORM` is another way of making the mistake that the grader calls `ID`.

mod game;
mod goods;
mod scoring;
mod scripts;

use std::io::{self, Write};
use std::{env, fs};

use game::{Game, Player};
use goods::Card;

/// Whether the command line asks for this mistake.
fn errs(mistake: &str) -> bool {
    static WANTED: std::sync::OnceLock<String> = std::sync::OnceLock::new();
    WANTED.get_or_init(|| env::args().nth(1).unwrap_or_default()).split(',').any(|id| id == mistake)
}

fn main() -> io::Result<()> {
    let text = match env::args().nth(2) {
        Some(path) => fs::read_to_string(path)?,
        None => io::read_to_string(io::stdin())?,
    };
    let mut game = read(&text);
    game.play();
    let mut ranking = String::new();
    for (seat, score) in scoring::ranking(&game) {
        let name = game.players[seat].name.to_uppercase();
        let line = if game.is_2019 {
            format!("{seat} {name} {score}")
        } else {
            format!("{name}: {score}")
        };
        ranking += &line;
        ranking += if errs("untidy") { " \t\r\n" } else { "\n" };
    }
    match env::args().nth(3) {
        Some(path) => writeln!(io::stdout(), "debugging").and_then(|()| fs::write(path, ranking)),
        None => write!(io::stdout(), "{ranking}"),
    }
}

fn read(text: &str) -> Game {
    let is_2019 = !text.contains('[');
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let (numbers, names): (Vec<_>, Vec<_>) = words.partition(|word| word.parse::<u32>().is_ok());
    let numbers: Vec<usize> = numbers.iter().flat_map(|word| word.parse()).collect();
    let (laps, ids) = if is_2019 { (numbers[0], &numbers[3..]) } else { (2, &numbers[..]) };
    let card = |&id: &usize| Card(if !is_2019 && id >= 10 { id + 10 } else { id });
    let player = |name: &&str| Player {
        name: name.to_string(),
        coins: if is_2019 { 80 } else { 50 },
        ..Player::default()
    };
    Game {
        is_2019,
        laps,
        deck: ids.iter().map(card).collect(),
        players: names.iter().map(player).collect(),
        sheriffs_first_coins: 0,
    }
}
