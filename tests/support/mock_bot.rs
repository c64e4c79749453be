//! A bot for either game that goes wrong in the way that its first argument names.
//! Otherwise it plays legally and badly. Some behaviours take a file as the second argument.

use std::fs::{self, File};
use std::io::{self, Write};
use std::process::{self, Command};
use std::time::Duration;
use std::{env, iter, thread};

use serde_json::{Value, json};

/// Longer than any test waits.
const FOR_EVER: Duration = Duration::from_secs(600);

const SPACED_FLEET: [&str; 10] = [
    "A-A1-H", "B-F1-H", "B-A3-H", "S-F3-H", "S-A5-H", "S-F5-H", "T-A7-H", "T-F7-H", "T-A9-H",
    "T-F9-H",
];

fn main() -> io::Result<()> {
    let behaviour = env::args().nth(1).unwrap_or_default();
    let file = env::args().nth(2).unwrap_or_default();
    match behaviour.as_str() {
        "fair" => play(),
        "logs-questions" => play_after(|question| append(&file, question)),
        "slow-start" => pause(1000).and_then(|()| play()),
        "floods-stderr" => {
            thread::spawn(|| while writeln!(io::stderr(), "noise").is_ok() {});
            play()
        }
        "leaves-child" => start_child(&file).and_then(|_alive| play()),
        "ignores-eof" => start_child(&file).and_then(|_alive| play().and_then(|()| hang())),
        "hangs" => {
            questions().take(1).try_for_each(|question| say(answer(&question)))?;
            start_child(&file).and_then(|_alive| hang())
        }
        "sleeps" => start_child(&file).and_then(|_alive| hang()),
        "never-reads" => {
            let ships = "ABBSSSTTTT".chars().map(|kind| json!({"kind": kind})).collect();
            say(json!({"fleet": fleet(&Value::Array(ships)), "inspect": false}))?;
            hang()
        }
        "crashes" => {
            let _alive = start_child(&file)?;
            writeln!(io::stderr(), "out of \x1b[31mcheese")?;
            process::exit(3)
        }
        "floods-stdout" => loop {
            io::stdout().write_all(&[b'y'; 1024])?;
        },
        "chatters" => say("thinking...").and_then(|()| play()),
        "cheats" => questions().try_for_each(|_| {
            say(json!({"inspect": false, "bag": [], "declared": "apple", "fleet": []}))
        }),
        "fails-sometimes" => play_after(fail_on_some),
        "answers-twice" => play_after(|question| say(answer(question))),
        "answers-twice-once" => repeat_one_answer_late(),
        "omits-newline" => questions().try_for_each(|question| {
            write!(io::stdout(), "{}", answer(&question)).and_then(|()| io::stdout().flush())
        }),
        "chatty" => play_after(|question| writeln!(io::stderr(), "asked \x1b{}", question["ask"])),
        "names-its-process" => play_after(|_| writeln!(io::stderr(), "{}", process::id())),
        "wants-result" => note_results(&file),
        "notes-its-worker" => note_worker(&file),
        "says" => questions().try_for_each(|_| say(&file)),
        "crashes-deep" => {
            let library = "\tat org.library.Deep.call(Deep.java:1)\n".repeat(500);
            write!(
                io::stderr(),
                "NullPointerException\n{library}\tat Bot.aim(Bot.java:7)\n{library}"
            )
        }
        "saves-slowly" => play().and_then(|()| pause(1500)).and_then(|()| append(&file, "saved")),
        "prints-at-the-end" => play().and_then(|()| say(json!({"games": "x".repeat(100_000)}))),
        "thinks" => play_after(|_| pause(200)),
        "thinks-once" => think_over_the_second_question(&file),
        "quits" => play_after(quit_some_games),
        "child" => show_signs_of_life(&file).and_then(|_alive| hang()),
        unknown => Err(io::Error::other(format!("no behaviour is called {unknown:?}"))),
    }
}

fn questions() -> impl Iterator<Item = Value> {
    let lines = iter::from_fn(|| io::stdin().lines().next()?.ok());
    lines.map(|line| serde_json::from_str(&line).expect("a question is JSON"))
}

fn play() -> io::Result<()> {
    play_after(|_| Ok(()))
}

/// Shows each question to `look`, and then answers it.
fn play_after(mut look: impl FnMut(&Value) -> io::Result<()>) -> io::Result<()> {
    questions().try_for_each(|question| look(&question).and_then(|()| say(answer(&question))))
}

fn answer(question: &Value) -> Value {
    match question["ask"].as_str() {
        Some("pack") => json!({"bag": [question["view"]["hand"][0]], "declared": "apple"}),
        Some("inspect") => json!({"inspect": false}),
        Some("place") if question["rules"] == "sea" => json!({"fleet": SPACED_FLEET}),
        Some("place") => json!({"fleet": fleet(&question["ships"])}),
        Some("aim") => json!({"at": "A1"}),
        _ => panic!("this is no question that a released bot knows: {question}"),
    }
}

/// Each ship on a row of its own.
fn fleet(ships: &Value) -> Vec<String> {
    let kinds = ships.as_array().into_iter().flatten().filter_map(|ship| ship["kind"].as_str());
    kinds.zip(1..).map(|(kind, row)| format!("{kind}-A{row}-H")).collect()
}

/// Fails on the same questions in any process, as a bot with a bug does.
fn fail_on_some(question: &Value) -> io::Result<()> {
    if question["view"]["hand"][0] == "silk" || question["shots"][0]["result"] == "hit" {
        process::exit(1);
    }
    Ok(())
}

/// Leaves Sheriff at once from seat 0, and Battleship after the enemy's tenth shot.
fn quit_some_games(question: &Value) -> io::Result<()> {
    if question["view"]["seat"] == 0 || question["enemy_shots"][9].is_object() {
        process::exit(1);
    }
    Ok(())
}

/// The spare line comes once the next question has, so it passes for that answer.
fn repeat_one_answer_late() -> io::Result<()> {
    for (question, number) in questions().zip(1..) {
        if number == 2 {
            say(answer(&question))?;
        }
        pause(if number >= 2 { 10 } else { 0 })?;
        say(answer(&question))?;
    }
    Ok(())
}

fn note_results(file: &str) -> io::Result<()> {
    questions().try_for_each(|question| {
        if question["ask"] == "result" {
            return append(file, question);
        }
        let mut answer = answer(&question);
        answer["want_result"] = true.into();
        say(answer)
    })
}

/// Notes what each line and the environment say of it, and crashes in every seventh game.
fn note_worker(file: &str) -> io::Result<()> {
    let number = |name| env::var(name).ok()?.parse::<u64>().ok();
    let (own, count) = (number("PARLOUR_WORKER"), number("PARLOUR_WORKERS"));
    questions().try_for_each(|line| {
        let (game, worker) = (&line["game"], &line["worker"]);
        append(file, json!([game, worker, own, count, process::id()]))?;
        if game.as_u64().is_some_and(|game| game % 7 == 0) {
            process::exit(1);
        } else if line["ask"] == "result" {
            return Ok(());
        }
        let mut answer = answer(&line);
        answer["want_result"] = true.into();
        say(answer)
    })
}

/// In short pauses, so that it still has thinking to do if it is stopped and continued.
fn think_over_the_second_question(file: &str) -> io::Result<()> {
    let mut asked = 0;
    play_after(|_| {
        asked += 1;
        if asked == 2 {
            append(file, process::id())?;
            (0..30).try_for_each(|_| pause(10))?;
        }
        Ok(())
    })
}

fn pause(milliseconds: u64) -> io::Result<()> {
    thread::sleep(Duration::from_millis(milliseconds));
    Ok(())
}

fn say(line: impl std::fmt::Display) -> io::Result<()> {
    writeln!(io::stdout(), "{line}")
}

fn append(file: &str, line: impl std::fmt::Display) -> io::Result<()> {
    let mut file = File::options().create(true).append(true).open(file)?;
    file.write_all(format!("{line}\n").as_bytes())
}

fn hang() -> io::Result<()> {
    thread::sleep(FOR_EVER);
    Ok(())
}

/// Starts a child that keeps this process's pipes open and never ends by itself.
fn start_child(file: &str) -> io::Result<File> {
    let alive = show_signs_of_life(file)?;
    let child = Command::new(env::current_exe()?).args(["child", file]).spawn()?.id().to_string();
    while !fs::read_to_string(file)?.lines().any(|process| process == child) {
        thread::sleep(Duration::from_millis(1));
    }
    Ok(alive)
}

/// Takes a lock that only the end of the process releases, and notes the process in `file`.
fn show_signs_of_life(file: &str) -> io::Result<File> {
    let lock = File::options().create(true).append(true).read(true).open(format!("{file}.lock"))?;
    lock.lock_shared()?;
    append(file, process::id())?;
    Ok(lock)
}
