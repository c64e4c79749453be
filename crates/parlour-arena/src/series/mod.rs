//! Many games: their schedule, threads, processes and forfeits.

mod deal;
mod forfeits;
mod observer;
mod referee;
mod schedule;
mod worker;

use std::fmt::{self, Display};
use std::ops::ControlFlow;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use anyhow::Context;
pub(crate) use deal::WIN;
pub use deal::{DealResult, Endings};
use forfeits::Forfeits;
pub use observer::Observer;
use parlour_rng::Seed;
pub use referee::{Fixture, Format, Numbered, Records, Referee, Rotation};
pub use schedule::Schedule;
use worker::{Plan, ProcessKey, Worker};

use crate::parallel::{Run, threads_for};
use crate::{Blunders, Entrant, FaultCounts, Log, Program, dismiss};

/// A series that is ready to be played, between a game's strategies `S` and external bots.
pub struct Series<'a, S> {
    /// Everyone who plays.
    pub entrants: &'a [Entrant<S>],
    /// The seed from which each deal's is derived.
    pub seed: Seed,
    /// How many deals each table plays.
    pub length: u64,
    /// How many games to play at once, or `None` for one on each core.
    pub threads: Option<u16>,
    /// What kind of game it is.
    pub format: Format,
    /// Gives a referee for a table with these names, for one thread.
    pub new_referee: &'a (dyn Fn(&[String]) -> Referee<S> + Sync),
}

/// What a series is played for.
pub trait Tally: Send {
    /// The figures at the end.
    type Results;

    /// Who meets whom. By default all the entrants sit at one table.
    fn schedule(&self, entrants: usize) -> Schedule {
        Schedule::one_table(entrants)
    }

    /// Counts the next deal, and breaks to end the series.
    fn count(&mut self, deal: &DealResult) -> ControlFlow<()>;

    /// Works out the figures.
    fn results(self, summary: &Summary) -> Self::Results;
}

/// What is known of every series, whatever was counted.
#[derive(Debug)]
pub struct Summary {
    /// The seed that gives the same series again.
    pub seed: Seed,
    /// What kind of game it was.
    pub format: Format,
    /// The entrants' names.
    pub names: Vec<String>,
    /// How many deals were counted, at all the tables.
    pub deals: u64,
    /// How many there would have been without an early end.
    pub planned_deals: u64,
    /// How many games each deal had.
    pub games_per_deal: u64,
    /// How many games were played at once.
    pub threads: usize,
    /// Each entrant's forfeits.
    pub faults: Vec<FaultCounts>,
    /// Each entrant's blunders.
    pub blunders: Vec<Blunders>,
    /// Whether each entrant was withdrawn.
    pub withdrawn: Vec<bool>,
}

/// A series that has ended. Its bots may take seconds to end too, so they can be seen to last.
#[derive(Debug)]
#[must_use]
pub struct Played<Results> {
    /// An error if a bot could not start or was broken, or if the observer failed.
    pub result: anyhow::Result<(Summary, Results)>,
    /// Dropping these kills them at once.
    pub bots: RunningBots,
}

/// The external bots of a series that has ended.
#[derive(Debug, Default)]
pub struct RunningBots {
    programs: Vec<Program>,
    logs: Vec<Log>,
}

impl<S: Copy + Display + Send + Sync> Series<'_, S> {
    /// Plays until every deal is counted, the tally has seen enough, or the observer calls it off.
    pub fn play<T: Tally>(&self, mut tally: T, observer: &mut impl Observer) -> Played<T::Results> {
        let schedule = &tally.schedule(self.entrants.len());
        let called_off = &observer.called_off();
        let withdrawn = &Vec::from_iter(self.entrants.iter().map(|_| OnceLock::new()));
        let (keeps_records, keeps_log) = (observer.wants_records(), observer.wants_log());
        let planned_deals = self.length * schedule.tables.len() as u64;
        let threads = threads_for(planned_deals, self.threads);
        let processes = &ProcessKey::all(self, schedule);
        let plan = Plan {
            series: self,
            schedule,
            keeps_records,
            keeps_log,
            called_off,
            withdrawn,
            threads,
            processes,
        };
        let games_per_deal = self.format.games_per_deal(schedule.tables[0].players.len()) as u64;
        let (mut forfeits, mut deals) = (Forfeits::new(withdrawn, schedule.broken_bot), 0);
        let mut blunders = vec![Blunders::default(); self.entrants.len()];
        let mut spare_worker = None;

        let count = |deal: &DealResult| {
            let played_again;
            let deal = if plan.is_out_of_date(deal) {
                let worker = spare_worker.get_or_insert_with(|| Worker::new(&plan, threads));
                played_again = worker.play_deal(deals)?;
                let Some(result) = &played_again else { return Ok(ControlFlow::Break(())) };
                result
            } else {
                deal
            };
            deals += 1;
            if let Some(extras) = &deal.extras {
                observer.records(&extras.records)?;
                observer.log(&extras.log)?;
                for (entrant, in_game) in &extras.blunders {
                    in_game
                        .made()
                        .for_each(|(blunder, count)| blunders[*entrant].add(blunder, count));
                }
                let players = &schedule.tables[deal.table].players;
                let games = (deals - 1) * games_per_deal + 1..=deals * games_per_deal;
                forfeits.record_deal(players, games, &extras.forfeited, observer)?;
                let all_have_played = deals >= schedule.tables.len() as u64;
                if all_have_played && !forfeits.may_abort_at_start(deals * games_per_deal) {
                    observer.under_way()?;
                }
            }
            observer.progress(deals, planned_deals);
            Ok(tally.count(deal))
        };
        let started = AtomicUsize::new(0);
        let new_worker = || Worker::new(&plan, started.fetch_add(1, Relaxed));
        let run = Run { deals: planned_deals, threads, called_off };
        let (workers, played) = run.play_in_order(new_worker, Worker::play_deal, count);

        let summary = Summary {
            seed: self.seed,
            format: self.format.clone(),
            names: self.entrants.iter().map(Entrant::name).collect(),
            deals,
            planned_deals,
            games_per_deal,
            threads,
            faults: forfeits.counts,
            blunders,
            withdrawn: withdrawn.iter().map(|kind| kind.get().is_some()).collect(),
        };
        let played = played.and_then(|()| observer.under_way());
        let result = played.with_context(|| format!("seed {}", self.seed)).map(|()| {
            let results = tally.results(&summary);
            (summary, results)
        });
        let mut bots = RunningBots::default();
        for (programs, log) in workers.into_iter().chain(spare_worker).map(Worker::into_programs) {
            bots.programs.extend(programs.map(|program| *program));
            bots.logs.push(log);
        }
        Played { result, bots }
    }
}

impl<S> fmt::Debug for Series<'_, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Series").field("seed", &self.seed).finish_non_exhaustive()
    }
}

impl RunningBots {
    /// Lets them end by themselves, and gives the observer the rest of their log.
    ///
    /// # Errors
    ///
    /// As for [`dismiss`], or if the observer fails.
    pub fn dismiss(mut self, observer: &mut impl Observer) -> anyhow::Result<()> {
        let dismissed = dismiss(&mut self.programs, |warning| observer.warn(warning));
        self.logs.iter().try_for_each(|log| observer.log(&log.take()))?;
        dismissed.context("the results are not to be trusted")
    }
}
