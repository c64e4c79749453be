//! What tells a bot's processes apart, in both games.

use std::collections::{BTreeMap, BTreeSet};

use crate::mock::{Mock, PATIENT};
use crate::series::line;
use crate::{BOTS, GAMES_PER_DEAL, LENGTH};

#[derive(Debug, Default)]
pub(crate) struct Worker {
    pub(crate) games: BTreeSet<u64>,
    processes: BTreeSet<u64>,
}

/// By number, from the notes of `notes-its-worker`. There must be room for `count` of them.
#[track_caller]
pub(crate) fn workers(mock: &Mock, count: u64) -> BTreeMap<u64, Worker> {
    let mut workers: BTreeMap<u64, Worker> = BTreeMap::new();
    for note in mock.notes() {
        let [game, worker, own, told_count, process] = serde_json::from_str(&note).unwrap();
        assert_eq!((worker, told_count), (own, count), "{note}");
        assert!(worker < count, "{note}");
        let worker = workers.entry(worker).or_default();
        worker.games.insert(game);
        worker.processes.insert(process);
    }
    workers
}

#[test]
fn a_single_game_is_game_1_of_worker_0() {
    let mock = Mock::new("notes-its-worker");
    mock.single_game(PATIENT).text();
    assert_eq!(workers(&mock, 1)[&0].games, [1].into());
}

#[test]
fn a_worker_meets_no_deal_twice_and_keeps_its_number_after_a_crash() {
    let ([weak, middling, _], mock) = (BOTS, Mock::new("notes-its-worker"));
    // Both versions meet `mock` on each deal.
    let (deals, games_on_a_deal) = (20, 2 * GAMES_PER_DEAL);
    let words = format!("league {weak} {middling} --against mock {LENGTH} {deals} --threads 3");
    let result = mock.run(&line(&words, &[]), PATIENT).json();
    let workers = workers(&mock, 3 * games_on_a_deal);

    let mut games = Vec::from_iter(workers.values().flat_map(|worker| worker.games.clone()));
    games.sort();
    assert_eq!(games, Vec::from_iter(1..=deals * games_on_a_deal));
    assert_eq!(result["players"][2]["forfeits"], games.len() / 7);
    for worker in workers.values() {
        let deals =
            BTreeSet::from_iter(worker.games.iter().map(|game| (game - 1) / games_on_a_deal));
        assert_eq!(deals.len(), worker.games.len(), "{worker:?}");
        // One process at a time: another comes only after a crash.
        let restarts = worker.games.iter().rev().skip(1).filter(|&game| game % 7 == 0).count();
        assert_eq!(worker.processes.len(), 1 + restarts, "{worker:?}");
    }
}

#[test]
fn a_bot_that_plays_itself_is_another_worker_in_each_seat() {
    let mock = Mock::new("notes-its-worker");
    let words = format!("tournament mock mock {LENGTH} 2 --threads 1");
    mock.run(&line(&words, &[]), PATIENT).text();
    let workers = workers(&mock, 2 * GAMES_PER_DEAL);
    assert_eq!(workers.len() as u64, 2 * GAMES_PER_DEAL);
    assert!(workers.values().all(|worker| worker.processes.len() == 1), "{workers:?}");
}
