//! The command's questions as the library reads them, and the library's answers as the command does.

use std::env::consts::EXE_SUFFIX;

use serde_json::{Value, from_value, json};
use sheriff_core::{
    Action, Bag, Bot, Cards, Edition, Game, Good, IllegalMove, Observation, Rng, Seat, Seed, Setup,
    Strategy, Verdict, View,
};

use crate::command::{run, run_on};
use crate::mock::{self, PATIENT};
use crate::series::Scratch;

/// The value for `--external` that runs the library's example.
fn search_bot() -> String {
    let program = mock::program().with_file_name(format!("sheriff-search-bot{EXE_SUFFIX}"));
    format!("search='{}'", program.display())
}

/// A question of the command's, the game as it stood, and the move that the answer made.
struct Exchange {
    question: String,
    answer: Value,
    game: Game,
    action: Action,
}

/// Has the command play a game, and follows its record through the library.
fn exchanges(edition: Edition, players: &[&str]) -> Vec<Exchange> {
    let mut game = Game::new(Setup::shuffled(edition, players.to_vec(), Seed::new(5))).unwrap();
    let input = json!({"edition": edition, "players": players, "deck": game.deck()});
    let (log, bot) = (Scratch::new(), search_bot());
    let args = ["-", "--json", "--external", &bot, "--log", log.path(), "--timeout-ms", PATIENT];
    let record = run_on(&args, input.to_string()).json();

    let mut lines = log.log().into_iter().map(|(_, _, _, text)| text);
    let mut exchanges = Vec::new();
    for turns in record["turns"].as_array().unwrap().chunks(players.len() - 1) {
        for (_, action) in Action::in_order_of_play(turns.iter().map(settled)) {
            if players[game.to_move().unwrap().index()] == "search" {
                let question = lines.next().unwrap();
                let answer = serde_json::from_str(&lines.next().unwrap()).unwrap();
                exchanges.push(Exchange { question, answer, game: game.clone(), action });
            }
            game.play(action).unwrap();
        }
    }
    exchanges
}

fn settled(turn: &Value) -> (Seat, Bag, Verdict) {
    let bag = json!({"cards": turn["bag"], "declared": turn["declared"], "bribe": turn["bribe"]});
    let verdict = if turn["inspected"] == true {
        Verdict::Inspect
    } else if turn["bribe"] != 0 && turn["bribe_taken"] == false {
        Verdict::PassRefusingBribe
    } else {
        Verdict::Pass
    };
    (from_value(turn["merchant"].clone()).unwrap(), from_value(bag).unwrap(), verdict)
}

fn both_editions() -> impl Iterator<Item = Exchange> {
    let older = exchanges(Edition::Y2018, &["bribed", "greedy", "search"]);
    older.into_iter().chain(exchanges(Edition::Y2019, &["bribed", "basic", "search", "greedy"]))
}

#[test]
fn a_question_gives_the_referees_view_and_an_answer_makes_the_move() {
    for Exchange { question, answer, game, action } in both_editions() {
        let observation: Observation = serde_json::from_str(&question).unwrap();
        let (view, referees) = (observation.view(), game.view(game.to_move().unwrap()));
        assert_eq!(view, referees);
        for mut bot in Strategy::ALL.iter().copied() {
            assert_eq!(bot.act(&view), bot.act(&referees));
        }
        assert_eq!(json!(observation.answer(action).unwrap()), answer);

        let mut extended: Value = serde_json::from_str(&question).unwrap();
        extended["weather"] = json!({"rain": [1]});
        extended["view"]["weather"] = json!(null);
        assert_eq!(from_value::<Observation>(extended).unwrap(), observation);
    }
}

#[test]
fn only_a_legal_move_about_the_bag_in_question_is_an_answer() {
    let question = include_str!("../compat/1.0.0/sheriff/questions-2019.jsonl").lines().next();
    let observation: Observation = serde_json::from_str(question.unwrap()).unwrap();
    let merchants: Vec<_> = observation.view().offers().map(|offer| offer.merchant()).collect();
    let answer = |action| observation.answer(action).map(|answer| json!(answer));
    assert_eq!(
        answer(Action::Judge(merchants[0], Verdict::PassRefusingBribe)),
        Ok(json!({"inspect": false, "refuse_bribe": true}))
    );
    assert_eq!(
        answer(Action::Judge(merchants[1], Verdict::Pass)),
        Err(IllegalMove::OutOfOrder(merchants[0]))
    );
    let bag = Bag::new(Cards::EMPTY, Good::Apple);
    assert_eq!(answer(Action::Pack(bag)), Err(IllegalMove::VerdictDue));
}

/// Changes one value, anywhere inside this one.
fn mutate(value: &mut Value, rng: &mut Rng) {
    let goes_deeper = rng.below(8) > 0;
    match value {
        Value::Object(entries) if !entries.is_empty() => {
            let key = (*rng.choose(&entries.keys().collect::<Vec<_>>()).unwrap()).clone();
            let key = if entries.contains_key("view") && rng.below(4) > 0 { "view" } else { &key };
            if goes_deeper { mutate(&mut entries[key], rng) } else { _ = entries.remove(key) }
        }
        Value::Array(items) if !items.is_empty() => {
            let place = rng.below(items.len() as u32) as usize;
            match rng.below(6) {
                0 => _ = items.remove(place),
                1 => items.push(items[place].clone()),
                2 => items.swap(0, place),
                _ => mutate(&mut items[place], rng),
            }
        }
        Value::Bool(flag) => *flag = !*flag,
        Value::String(_) => {
            let words = ["apple", "bread", "silk", "wine", "seafood", "basic", "pack", "inspect"];
            *value = json!(rng.choose(&words));
        }
        _ => *value = json!(rng.choose(&[-1, 0, 1, 2, 3, 5, 7, 9, 16, 255, 2018, 2019, i32::MAX])),
    }
}

/// Checks that the view is one of a real game, in which every bot can move.
fn use_fully(view: &View<'_>, rng: &mut Rng) {
    let mut sample = view.sample(rng);
    assert_eq!(sample.view(view.seat()), *view);
    assert!(view.seats().all(|seat| view.score(seat) == sample.score(seat)));
    sample.clone().play(view.legal_actions().last().unwrap()).unwrap();
    for mut bot in Strategy::ALL.iter().copied() {
        sample.clone().play(bot.act(view)).unwrap();
    }
    sample.run(&mut vec![Strategy::Greedy; view.players().len()]).unwrap();
}

#[test]
fn a_mutated_question_is_refused_or_is_safe_to_use() {
    let mut rng = Rng::new(Seed::new(1));
    let (mut refused, mut accepted) = (0, 0);
    for Exchange { question, .. } in both_editions() {
        let original: Observation = serde_json::from_str(&question).unwrap();
        for _ in 0..120 {
            let mut question: Value = serde_json::from_str(&question).unwrap();
            (0..=rng.below(2)).for_each(|_| mutate(&mut question, &mut rng));
            match from_value::<Observation>(question) {
                Ok(observation) if observation == original => {}
                Ok(observation) => {
                    use_fully(&observation.view(), &mut rng);
                    accepted += 1;
                }
                Err(_) => refused += 1,
            }
        }
    }
    assert!(refused > 1000 && accepted > 30, "{refused} refused, {accepted} accepted");
}

#[test]
fn the_search_example_plays_a_league_without_a_forfeit() {
    let bot = search_bot();
    for edition in ["2018", "2019"] {
        let league = ["league", "search", "--against", "basic,greedy,bribed,royal", "--json"];
        let length = ["--edition", edition, "--deals", "2", "--seed", "1"];
        let external = ["--external", &bot, "--timeout-ms", PATIENT];
        let result = run(&[&league[..], &length, &external].concat()).json();
        assert_eq!((&result["games"], &result["players"][0]["forfeits"]), (&json!(16), &json!(0)));
    }
}
