//! A person's run, and what lasts from one to the next.

use std::time::Duration;

use minefield_core::Direction::{Left, Right, Up};
use minefield_core::{
    Action, Aids, Bot, Cell, Day, Ending, Event, Game, IllegalMove, Lesson, Level, Mode, Progress,
    Prover, Seed, Session, Setup, Task, Waiting,
};

const SEED: Seed = Seed::new(7);
const SECOND: Duration = Duration::from_secs(1);

fn level(number: u32) -> Level {
    Level::new(number).unwrap()
}

fn day(date: &str) -> Day {
    date.parse().unwrap()
}

fn ranked(number: u32) -> Session {
    Session::new(level(number), SEED, Mode::Ranked, Aids::default())
}

fn with_mine_at(column: usize, row: usize, marks: bool) -> Session {
    let setup = Setup::new(Level::FIRST, Cell::new(0, 0).unwrap(), Cell::new(column, row));
    let field = Game::new(setup).unwrap().field().clone();
    Session::from_field(field, SEED, Mode::Ranked, Aids { marks, lessons: false })
}

/// Takes proved steps to the exit, and gives every event on the way.
fn cross(session: &mut Session) -> Vec<Event> {
    let (mut bot, mut events) = (Prover::default(), Vec::new());
    while session.waiting_for() == Some(Waiting::Move) {
        events.extend(session.press(bot.step(&session.view()), true).unwrap());
    }
    events
}

#[test]
fn a_session_tells_what_happens_and_waits_between_levels() {
    use Event::*;
    let mut session = ranked(8);
    assert!(!session.next_level());
    let events = cross(&mut session);
    assert_eq!(events.iter().filter(|&&event| event == WormRescued).count(), 2);
    assert!(events.contains(&GateOpened) && events.ends_with(&[Crossed]));
    assert_eq!(
        (session.waiting_for(), session.level_reached()),
        (Some(Waiting::NextLevel), level(9))
    );
    assert_eq!(session.play(Action::Hint), Err(IllegalMove::GameOver));

    let earlier = session.score();
    assert!(session.next_level());
    assert!(cross(&mut session).ends_with(&[BillRescued, Crossed, ChapterFinished]));
    assert_eq!(session.score(), earlier + session.game().score().total());
    session.retire();
    assert_eq!((session.outcome(), session.next_level()), (Some(Ending::Retired), false));
}

#[test]
fn a_marked_mine_is_a_wall_that_changes_nothing_and_an_unmarked_one_is_fatal() {
    let mut marked = with_mine_at(19, 16, true);
    let before = marked.clone();
    assert_eq!((marked.play(Action::Step(Up)), marked), (Err(IllegalMove::MarkedMine), before));

    let mut unmarked = with_mine_at(19, 16, false);
    assert_eq!(unmarked.missed_move(), None);
    assert_eq!(unmarked.press(Up, false), Ok(vec![Event::Exploded(Cell::new(19, 16).unwrap())]));
    assert_eq!((unmarked.outcome(), unmarked.waiting_for()), (Some(Ending::Exploded), None));
    assert!(unmarked.missed_move().unwrap().cell().is_in_safe_row());

    let again = unmarked.retry();
    assert_eq!(
        (again.mode(), again.outcome(), again.aids()),
        (Mode::Practice, None, unmarked.aids())
    );
    assert_eq!(again.game().field(), unmarked.game().field());
}

#[test]
fn a_key_counts_as_held_until_it_has_rested() {
    let mut session = with_mine_at(19, 15, true);
    session.press(Up, false).unwrap();
    // Each refused key starts the wait afresh.
    for _ in 0..3 {
        session.play(Action::Wait(SECOND)).unwrap();
        assert_eq!(session.press(Up, false), Err(IllegalMove::HeldKey));
    }
    assert_eq!(session.clone().press(Left, true), Err(IllegalMove::HeldKey));
    assert_eq!(session.clone().press(Left, false), Ok(vec![]));
    session.play(Action::Wait(Duration::from_millis(1200))).unwrap();
    session.press(Up, false).unwrap();
    assert_eq!(session.outcome(), Some(Ending::Exploded));
}

#[test]
fn the_bug_waits_for_the_first_step() {
    let mut session = ranked(4);
    assert_eq!(session.play(Action::Wait(Duration::MAX)), Ok(vec![]));
    session.play(Action::Step(Right)).unwrap();
    assert_eq!(session.play(Action::Wait(Duration::MAX)), Ok(vec![Event::Caught]));
    assert_eq!(session.outcome(), Some(Ending::Caught));
}

#[test]
fn a_hint_costs_its_price_once() {
    let mut session = ranked(2);
    let price = session.hint_price().unwrap();
    session.play(Action::Hint).unwrap();
    assert_eq!(session.hint_price(), None);
    session.play(Action::Hint).unwrap();
    assert_eq!(session.game().score().hint_cost(), price);
}

#[test]
fn a_replay_shows_every_step_in_order_and_begins_again() {
    let mut session = ranked(1);
    cross(&mut session);
    let (mut replay, mut shown) = (session.replay(), Vec::new());
    for _ in 0..1500 {
        replay.advance(Duration::from_millis(20));
        shown.push(replay.game().map(|game| game.view().position()));
    }
    shown.dedup();
    // The end, at the exit, stands still before each showing.
    let (_exit, way) = session.view().trail().split_last().unwrap();
    let round = Vec::from_iter([None].into_iter().chain(way.iter().copied().map(Some)));
    assert!(shown.starts_with(&round.repeat(2)));
    replay.advance(Duration::MAX);
}

#[test]
fn a_newcomer_has_lessons_until_level_1_is_crossed_in_a_ranked_run() {
    let mut progress = Progress::default();
    let mut practice = progress.practice_run(Level::FIRST, SEED);
    cross(&mut practice);
    progress.record(&practice);

    let mut first = progress.ranked_run(Level::FIRST, SEED);
    assert_eq!((practice.lesson(), first.lesson()), (None, Some(Lesson::Walking)));
    cross(&mut first);
    progress.record(&first);
    assert!(first.next_level() && first.lesson().is_none());
    assert_eq!(
        (progress.reached(), progress.ranked_run(Level::FIRST, SEED).lesson()),
        (level(2), None)
    );
}

#[test]
fn a_daily_field_is_one_level_whose_first_try_counts_even_when_finished_late() {
    let (mut progress, monday, tuesday) =
        (Progress::default(), day("2026-12-21"), day("2026-12-22"));
    let mut late = progress.daily_run(monday);
    progress.record(&late);
    progress.record(&progress.daily_run(tuesday));
    cross(&mut late);
    progress.record(&late);
    assert_eq!((late.outcome(), late.next_level()), (Some(Ending::Crossed), false));
    assert_eq!([monday, tuesday].map(|day| progress.daily_score(day)), [Some(late.score()), None]);
    assert_eq!([monday, tuesday].map(|day| progress.daily_run(day).mode()), [Mode::Practice; 2]);
    assert_eq!(progress.reached(), Level::FIRST);
}

#[test]
fn the_week_ends_with_bill_and_starts_again() {
    let field = |date| (day(date).level().get(), day(date).seed());
    assert_eq!(field("2027-01-03"), (Level::PER_CHAPTER, Seed::new(20_270_103)));
    assert_eq!(field("2027-01-04"), (3, Seed::new(20_270_104)));
    for text in ["2026-02-29", "2026-13-01", "0000-01-01", "2026-12", "2026-12-25-1", ""] {
        assert!(text.parse::<Day>().is_err(), "{text}");
    }
}

#[test]
fn a_relaxed_run_has_no_bug_wind_or_rank() {
    let mut progress = Progress::default();
    let mut session = progress.relaxed_run(level(5), Seed::new(7));
    session.play(Action::Step(Left)).unwrap();
    session.play(Action::Wait(Duration::from_secs(3616))).unwrap();
    assert_eq!((session.outcome(), session.view().elapsed()), (None, Duration::ZERO));
    assert!(!matches!(session.task(), Task::MindWind | Task::OutrunBug));
    assert_eq!(session.retry().mode(), Mode::Relaxed);
    #[cfg(feature = "serde")]
    assert_eq!(
        serde_json::from_str::<Session>(&serde_json::json!(session).to_string()).unwrap(),
        session
    );

    cross(&mut session);
    progress.record(&session);
    assert_eq!(progress, Progress::default());
}

#[test]
fn a_streak_counts_the_daily_fields_crossed_in_a_row() {
    let mut progress = Progress::default();
    for date in ["2027-12-29", "2027-12-31", "2028-01-01", "2028-02-29", "2028-03-01"] {
        let mut session = progress.daily_run(day(date));
        cross(&mut session);
        progress.record(&session);
    }
    let streaks = ["2028-01-01", "2028-01-02", "2028-01-03", "2028-03-01"];
    assert_eq!(streaks.map(|date| progress.streak(day(date))), [2, 2, 0, 2]);

    let mut failed = progress.daily_run(day("2028-03-02"));
    let mut in_another_window = failed.clone();
    failed.retire();
    progress.record(&failed);
    cross(&mut in_another_window);
    progress.record(&in_another_window);
    assert_eq!(progress.streak(day("2028-03-02")), 0);
}
