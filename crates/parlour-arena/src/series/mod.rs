//! Many games: their schedule, threads, processes, forfeits and files.

mod args;
mod deal;
mod each;
mod files;
mod fixture;
mod forfeits;
mod in_order;
mod schedule;
mod summary;
mod worker;

use std::fmt::{self, Display};
use std::io::Write;
use std::ops::ControlFlow;
use std::sync::{Arc, OnceLock};

use anyhow::Context;
pub use args::{RecordsArgs, RunArgs};
pub use deal::DealResult;
use deal::Papers;
pub(crate) use deal::{Endings, WIN};
pub use each::for_each_in_parallel;
use files::{Files, Output};
pub use fixture::{Fixture, Records};
pub(crate) use forfeits::BrokenBot;
use forfeits::Forfeits;
use in_order::Run;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use parlour_cli::{finish_early_on_signal, inform, was_interrupted};
use parlour_rng::Seed;
use parlour_text::counted;
pub(crate) use schedule::Schedule;
pub use summary::Summary;
use worker::{Plan, Worker};

use crate::{BotError, Entrant, Scale, Scoresheet, dismiss};

/// Plays the games of one table. A bot's fault is no error: it goes on the scoresheet.
pub type Referee<S> = Box<dyn FnMut(Fixture<'_, S>) -> Result<Scoresheet, BotError> + Send>;

/// When the players change seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rotation {
    /// A deal is played once in every rotation of the seats.
    WithinDeal,
    /// A deal is one game.
    BetweenDeals,
}

/// What the arena needs to know of a game.
#[derive(Clone, Debug)]
pub struct Format {
    /// The rules in a few words, for a heading.
    pub title: String,
    /// The same as keys of the JSON report.
    pub keys: Vec<(&'static str, serde_json::Value)>,
    /// When the players change seats.
    pub rotation: Rotation,
    /// What one game can score.
    pub scores: Scale,
    /// The worst of those, which a forfeit counts as.
    pub forfeit_score: i32,
}

impl Format {
    pub(crate) fn games_per_deal(&self, seats: usize) -> usize {
        match self.rotation {
            Rotation::WithinDeal => seats,
            Rotation::BetweenDeals => 1,
        }
    }
}

/// A series that is ready to be played, between a game's strategies `S` and external bots.
pub struct Series<'a, S> {
    /// Everyone who plays.
    pub entrants: &'a [Entrant<S>],
    /// The seed from which each deal's is derived.
    pub seed: Seed,
    /// How many deals each table plays.
    pub length: u64,
    /// What kind of game it is.
    pub format: Format,
    /// Gives a referee for a table with these names, for one thread.
    pub new_referee: &'a (dyn Fn(&[String]) -> Referee<S> + Sync),
    /// The user's options.
    pub run: &'a RunArgs,
    /// Where records are kept.
    pub records: &'a RecordsArgs,
}

/// What a series is played for.
pub trait Tally: Send {
    /// Counts the next deal, and breaks to end the series.
    fn count(&mut self, deal: &DealResult) -> ControlFlow<()>;

    /// Prints the result.
    ///
    /// # Errors
    ///
    /// If it cannot be written.
    fn report(&self, summary: &Summary<'_>, out: &mut impl Write) -> std::io::Result<()>;
}

impl<S: Copy + Display + Send + Sync> Series<'_, S> {
    /// Seats all the entrants at one table, and reports even if the user interrupts.
    ///
    /// # Errors
    ///
    /// If a bot cannot start or is broken, or something cannot be written.
    pub fn play(&self, tally: impl Tally, out: &mut impl Write) -> anyhow::Result<()> {
        self.play_schedule(
            &Schedule::one_table(self.entrants.len()),
            BrokenBot::AbortsTheRun,
            tally,
            out,
        )
    }

    pub(crate) fn play_schedule(
        &self,
        schedule: &Schedule,
        broken_bot: BrokenBot,
        mut tally: impl Tally,
        out: &mut impl Write,
    ) -> anyhow::Result<()> {
        let mut files = Files::open(self.run, self.records, &self.format)?;
        let called_off = Arc::default();
        let early_finish = finish_early_on_signal(&called_off)?;
        let (keeps_records, keeps_log) = (files.records.is_some(), files.log.is_some());
        let withdrawn = &Vec::from_iter(self.entrants.iter().map(|_| OnceLock::new()));
        let plan = Plan {
            series: self,
            schedule,
            keeps_records,
            keeps_log,
            called_off: &called_off,
            withdrawn,
        };
        let planned = self.length * schedule.tables.len() as u64;
        let (threads, progress) = (self.run.threads_for(planned), progress_bar(planned)?);

        let (mut forfeits, mut deals) = (Forfeits::new(withdrawn, broken_bot), 0);
        let games_per_deal = self.format.games_per_deal(schedule.tables[0].players.len()) as u64;
        let mut spare_worker = None;
        let count = |deal: &DealResult| {
            let played_again;
            let deal = if plan.is_out_of_date(deal) {
                let worker = spare_worker.get_or_insert_with(|| Worker::new(&plan));
                played_again = worker.play_deal(deals)?;
                let Some(result) = &played_again else { return Ok(ControlFlow::Break(())) };
                result
            } else {
                deal
            };
            let games = deals * games_per_deal + 1..=(deals + 1) * games_per_deal;
            deals += 1;
            if let Some(papers) = &deal.papers {
                keep_lines(papers, &mut files)?;
                let players = &schedule.tables[deal.table].players;
                forfeits.record_deal(players, games, &papers.charges, &progress)?;
                let all_have_played = deals >= schedule.tables.len() as u64;
                if all_have_played && !forfeits.may_abort_at_start(deals * games_per_deal) {
                    files.release()?;
                }
            }
            Ok(tally.count(deal))
        };
        let run = Run { deals: planned, threads, called_off: &called_off, progress: &progress };
        let (mut workers, played) =
            run.play_in_order(|| Worker::new(&plan), Worker::play_deal, count);
        workers.extend(spare_worker);
        let played = played.and_then(|()| files.release());
        progress.finish_and_clear();
        drop(early_finish);

        let reported = played.with_context(|| format!("seed {}", self.seed)).and_then(|()| {
            let seconds = progress.elapsed().as_secs_f64();
            inform(format_args!("Took {seconds:.2} s on {}.", counted(threads, "thread")));
            let summary = Summary {
                seed: self.seed,
                format: &self.format,
                names: self.entrants.iter().map(Entrant::name).collect(),
                deals,
                games_per_deal,
                faults: forfeits.counts,
                withdrawn: withdrawn.iter().map(|kind| kind.get().is_some()).collect(),
                is_interrupted: was_interrupted() && deals < planned,
                as_json: self.run.json,
            };
            // Flushed first, since the bots may take seconds to end.
            Ok(tally.report(&summary, out).and_then(|()| out.flush())?)
        });
        reported.and(dismiss_bots(workers, files.log))
    }
}

impl<S> fmt::Debug for Series<'_, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Series").field("seed", &self.seed).finish_non_exhaustive()
    }
}

fn progress_bar(deals: u64) -> anyhow::Result<ProgressBar> {
    let style = ProgressStyle::with_template("[{bar:40}] {percent:>3}%  {eta} left")?;
    Ok(ProgressBar::new(deals)
        .with_style(style.progress_chars("=> "))
        .with_finish(ProgressFinish::AndClear))
}

fn keep_lines(papers: &Papers, files: &mut Files) -> anyhow::Result<()> {
    for (file, lines) in [(&mut files.records, &papers.records), (&mut files.log, &papers.log)] {
        file.iter_mut().try_for_each(|file| file.write(lines))?;
    }
    Ok(())
}

fn dismiss_bots<S: Copy + Display>(
    workers: Vec<Worker<'_, S>>,
    log_file: Option<Output>,
) -> anyhow::Result<()> {
    let (programs, logs): (Vec<_>, Vec<_>) = workers.into_iter().map(Worker::into_programs).unzip();
    let mut programs: Vec<_> = programs.into_iter().flatten().collect();
    let dismissed = dismiss(programs.iter_mut().map(Box::as_mut));
    if let Some(mut file) = log_file {
        logs.iter().try_for_each(|log| file.write(&log.take()))?;
    }
    dismissed.context("the results are not to be trusted")
}
