//! One thread's share of a series, with its own processes.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;
use std::mem;
use std::ops::Range;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, OnceLock};

use parlour_rng::{DerivedSeeds, Seed};

use super::deal::DealResult;
use super::forfeits::BrokenBot;
use super::schedule::Table;
use super::{Fixture, Referee, Schedule, Series};
use crate::external::WorkerId;
use crate::{BotError, Contestant, Entrant, FaultKind, Log, Program};

/// Tells a bot's processes apart, so that none of them meets a deal twice.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct ProcessKey {
    entrant: usize,
    process_set: usize,
    game_of_deal: usize,
}

impl ProcessKey {
    /// Those that one thread can need, in order.
    pub(super) fn all<S: Copy>(series: &Series<'_, S>, schedule: &Schedule) -> Vec<Self> {
        let mut keys = BTreeSet::new();
        for table @ &Table { process_set, .. } in &schedule.tables {
            let games = 0..series.format.games_per_deal(table.players.len());
            for entrant in programs_at(table, series) {
                keys.extend(games.clone().map(|game_of_deal| Self {
                    entrant,
                    process_set,
                    game_of_deal,
                }));
            }
        }
        Vec::from_iter(keys)
    }
}

/// The entrants at a table that are external.
fn programs_at<S: Copy>(table: &Table, series: &Series<'_, S>) -> impl Iterator<Item = usize> {
    table.players.iter().copied().filter(|&entrant| series.entrants[entrant].strategy().is_none())
}

/// What all the workers of a series share.
pub(super) struct Plan<'a, S> {
    pub(super) series: &'a Series<'a, S>,
    pub(super) schedule: &'a Schedule,
    pub(super) keeps_records: bool,
    pub(super) keeps_log: bool,
    pub(super) called_off: &'a Arc<AtomicBool>,
    /// By entrant: the last fault of a program that is no longer asked.
    pub(super) withdrawn: &'a [OnceLock<FaultKind>],
    pub(super) threads: usize,
    pub(super) processes: &'a [ProcessKey],
}

impl<S: Copy> Plan<'_, S> {
    /// Each thread has a block of numbers. One more is for the deals that are played again, in
    /// which a program can only be asked if its opponent is a withdrawn one.
    fn worker_id(&self, thread: usize, key: ProcessKey) -> WorkerId {
        let has_two_programs = |table| programs_at(table, self.series).count() > 1;
        let has_spare = self.schedule.broken_bot == BrokenBot::IsWithdrawn
            && self.schedule.tables.iter().any(has_two_programs);
        let block = self.processes.len();
        WorkerId {
            number: thread * block + self.processes.partition_point(|&other| other < key),
            count: (self.threads + usize::from(has_spare)) * block,
        }
    }

    /// Whether a program has played in this deal although an earlier deal withdrew it.
    ///
    /// Such a deal is played again, so that results do not depend on how far ahead a thread was.
    #[inline]
    pub(super) fn is_out_of_date(&self, deal: &DealResult) -> bool {
        let Some(extras) = &deal.extras else { return false };
        extras.programs.iter().any(|&entrant| self.withdrawn[entrant].get().is_some())
    }
}

pub(super) struct Worker<'a, S> {
    plan: &'a Plan<'a, S>,
    seeds: DerivedSeeds,
    /// In the schedule's order.
    tables: Vec<TableState<S>>,
    programs: Programs<'a, S>,
}

struct TableState<S> {
    referee: Referee<S>,
    /// `None` if a program plays.
    built_in: Option<BuiltInSeats<S>>,
}

/// Each list has the players twice over, so that every rotation is a slice and seating is free.
struct BuiltInSeats<S> {
    strategies: Vec<S>,
    contestants: Vec<Contestant<S>>,
}

/// The processes that wait between their games.
struct Programs<'a, S> {
    plan: &'a Plan<'a, S>,
    thread: usize,
    idle: BTreeMap<ProcessKey, Box<Program>>,
    log: Log,
}

impl<S: Copy + Display> TableState<S> {
    fn new(table: &Table, series: &Series<'_, S>) -> Self {
        let entrants = table.players.iter().map(|&entrant| &series.entrants[entrant]);
        let names: Vec<String> = entrants.clone().map(Entrant::name).collect();
        let strategies: Option<Vec<S>> =
            entrants.clone().chain(entrants).map(Entrant::strategy).collect();
        let built_in = strategies.map(|strategies| BuiltInSeats {
            contestants: strategies.iter().copied().map(Contestant::BuiltIn).collect(),
            strategies,
        });
        Self { referee: (series.new_referee)(&names), built_in }
    }
}

impl<'a, S: Copy + Display> Worker<'a, S> {
    /// No two workers may have the same `thread`.
    pub(super) fn new(plan: &'a Plan<'a, S>, thread: usize) -> Self {
        let tables = plan.schedule.tables.iter().map(|table| TableState::new(table, plan.series));
        let log = if plan.keeps_log { Log::in_memory() } else { Log::default() };
        Self {
            plan,
            seeds: DerivedSeeds::new(plan.series.seed),
            tables: tables.collect(),
            programs: Programs { plan, thread, idle: BTreeMap::new(), log },
        }
    }

    /// `None` if the series was called off before the deal's last game had ended.
    #[inline(always)]
    pub(super) fn play_deal(&mut self, number: u64) -> anyhow::Result<Option<DealResult>> {
        let mut result = DealResult::default();
        let played = self.play_games(number, &mut result);
        if self.plan.keeps_log {
            // Taken either way, so that the log has no part of a deal that does not count.
            result.extras().log = self.programs.log.take();
        }
        match played {
            Ok(()) => Ok(Some(result)),
            Err(BotError::CalledOff) => Ok(None),
            Err(error) => Err(error.into()),
        }
    }

    pub(super) fn into_programs(self) -> (impl Iterator<Item = Box<Program>> + use<S>, Log) {
        (self.programs.idle.into_values(), self.programs.log)
    }

    #[inline(always)]
    fn play_games(&mut self, number: u64, result: &mut DealResult) -> Result<(), BotError> {
        let Plan { series, schedule, keeps_records, .. } = *self.plan;
        let (round, table_number) = schedule.locate(number);
        let (table, seed) =
            (&schedule.tables[table_number], self.seeds.get(schedule.stream(round, table_number)));
        let (format, seats) = (&series.format, table.players.len());
        let first_game = number * format.games_per_deal(seats) as u64 + 1;
        let seatings = format.seatings(seats, round);
        result.table = table_number;

        let TableState { referee, built_in } = &mut self.tables[table_number];
        let Some(BuiltInSeats { strategies, contestants }) = built_in else {
            let deal = Deal { table, seed, first_game, seatings };
            return self.programs.play_games(referee, deal, result);
        };
        let (strategies, contestants) = (&strategies[..2 * seats], &mut contestants[..2 * seats]);
        for (game, first_seated) in (first_game..).zip(seatings) {
            let seated = first_seated..first_seated + seats;
            let sheet = referee(Fixture {
                seed,
                is_new_deal: game == first_game,
                strategies: Some(&strategies[seated.clone()]),
                contestants: &mut contestants[seated],
                records: result.records(game, keeps_records),
            });
            // The usual sheet is read where it lies, since a move would be a good part of a short game.
            match sheet {
                Ok(ref sheet) if sheet.forfeits.is_empty() => {
                    result.add_game(sheet, seats, first_seated, format)
                }
                Ok(sheet) => {
                    result.add_game_with_forfeits(sheet, game, table, first_seated, format)
                }
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }
}

/// One deal at one table.
struct Deal<'a> {
    table: &'a Table,
    seed: Seed,
    /// The number of its first game in the series.
    first_game: u64,
    seatings: Range<usize>,
}

impl<S: Copy> Programs<'_, S> {
    /// Plays the games of a deal in which a program takes part.
    #[inline(never)]
    fn play_games(
        &mut self,
        referee: &mut Referee<S>,
        deal: Deal<'_>,
        result: &mut DealResult,
    ) -> Result<(), BotError> {
        let Plan { series, keeps_records, withdrawn, .. } = *self.plan;
        let Deal { table, seed, first_game, seatings } = deal;
        let is_asked = |&entrant: &usize| withdrawn[entrant].get().is_none();
        result.extras().programs = programs_at(table, series).filter(is_asked).collect();

        for (game_of_deal, first_seated) in seatings.enumerate() {
            let (game, is_new_deal) = (first_game + game_of_deal as u64, game_of_deal == 0);
            let keys = (0..table.players.len()).map(|seat| ProcessKey {
                entrant: table.entrant_in(seat, first_seated),
                process_set: table.process_set,
                game_of_deal,
            });
            let records = result.records(game, keeps_records);
            let sheet = self.with_seated(keys.clone(), game, |contestants| {
                referee(Fixture { seed, is_new_deal, contestants, strategies: None, records })
            })?;
            self.take_blunders(keys, result);
            result.add_game_with_forfeits(sheet, game, table, first_seated, &series.format);
        }
        Ok(())
    }

    /// Calls `play` with the contestant for each key, and takes the programs back afterwards.
    fn with_seated<T>(
        &mut self,
        keys: impl Iterator<Item = ProcessKey> + Clone,
        game: u64,
        play: impl FnOnce(&mut [Contestant<S>]) -> T,
    ) -> T {
        let mut seated: Vec<_> = keys.clone().map(|key| self.contestant(key, game)).collect();
        let played = play(&mut seated);
        for (key, contestant) in keys.zip(seated) {
            if let Contestant::External(program) = contestant {
                self.idle.insert(key, program);
            }
        }
        played
    }

    fn take_blunders(&mut self, keys: impl Iterator<Item = ProcessKey>, result: &mut DealResult) {
        for key in keys {
            if let Some(program) = self.idle.get_mut(&key) {
                result.extras().blunders.push((key.entrant, mem::take(&mut program.blunders)));
            }
        }
    }

    fn contestant(&mut self, key: ProcessKey, game: u64) -> Contestant<S> {
        match &self.plan.series.entrants[key.entrant] {
            Entrant::BuiltIn(strategy) => Contestant::BuiltIn(*strategy),
            Entrant::External(spec) => {
                let new = || {
                    let mut spec = spec.clone();
                    spec.worker = self.plan.worker_id(self.thread, key);
                    Program::new(spec, &self.log).called_off_by(self.plan.called_off)
                };
                let mut program = self.idle.remove(&key).unwrap_or_else(|| Box::new(new()));
                program.begin_game(game);
                if let Some(&kind) = self.plan.withdrawn[key.entrant].get() {
                    program.withdraw(kind);
                }
                Contestant::External(program)
            }
        }
    }
}
