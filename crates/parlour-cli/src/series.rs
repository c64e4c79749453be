//! A series as a command runs it: its options, files, progress bar and Ctrl-C.

use std::fmt::Display;
use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use indicatif::ProgressBar;
use parlour_arena::{Hypotheses, League, Observer, Played, Series, Tally, Tournament};
use parlour_rng::Seed;
use parlour_text::counted;

use crate::report::{Heading, Report};
use crate::signals::was_interrupted;
use crate::task::progress_bar;
use crate::{BadUsage, Contents, LogArgs, OutputFile, finish_early_on_signal, inform, warn};

/// Moving the bar would slow quick games down, so it waits until the count has grown by this fraction.
const PROGRESS_FRACTION: u64 = 500;

/// The options of every command that plays many games.
#[derive(Debug, clap::Args)]
pub struct RunArgs {
    /// The seed of all the games [default: a fresh one]
    #[arg(long, value_name = "N")]
    pub seed: Option<Seed>,
    /// How many games to play at once; the results do not depend on it [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Where the talk with external bots goes.
    #[command(flatten)]
    pub log: LogArgs,
}

/// The option of a series whose games have records.
#[derive(Debug, clap::Args)]
pub struct RecordsArgs {
    /// Write every game's record to FILE, one a line
    #[arg(long, value_name = "FILE")]
    pub records: Option<PathBuf>,
}

/// The option that ends a series between two players as soon as it is decided.
#[derive(Debug, clap::Args)]
pub struct SprtArgs {
    /// Stop once it is clear whether the first player leads by ELO1 rather than ELO0, as in 0,20
    #[arg(long, value_name = "ELO0,ELO1", allow_hyphen_values = true)]
    sprt: Option<Hypotheses>,
}

/// What a command plays a series for.
#[derive(Clone, Copy, Debug)]
pub enum Contest<'a> {
    /// All the entrants at one table.
    Tournament(&'a SprtArgs),
    /// Two at a table. If the last few entrants are `opponents`, the others play only those.
    League {
        /// How many they are.
        opponents: usize,
        /// When to stop early.
        sprt: &'a SprtArgs,
    },
}

impl RunArgs {
    /// The most games or deals that a run takes, which keeps every sum in range.
    pub const MAX_LENGTH: u64 = 1_000_000_000_000;

    /// Plays a tournament or a league, and prints its report.
    ///
    /// # Errors
    ///
    /// If the contest is not for so many players, or as for [`play`](Self::play).
    pub fn contest<S: Copy + Display + Send + Sync>(
        &self,
        series: &Series<'_, S>,
        contest: Contest<'_>,
        records: &RecordsArgs,
        out: &mut impl Write,
    ) -> anyhow::Result<()> {
        let bad_test = |cause| BadUsage(format!("--sprt: {cause}"));
        match contest {
            Contest::Tournament(args) => {
                let mut tournament = Tournament::new(series);
                if let Some(hypotheses) = args.sprt {
                    tournament = tournament.until_decided(hypotheses).map_err(bad_test)?;
                }
                self.play(series, tournament, records, out)
            }
            Contest::League { opponents, sprt } => {
                let league = League::new(series.entrants.len(), opponents);
                let mut league = league.map_err(|cause| BadUsage(cause.to_string()))?;
                if let Some(hypotheses) = sprt.sprt {
                    league = league.until_decided(hypotheses).map_err(bad_test)?;
                }
                self.play(series, league, records, out)
            }
        }
    }

    /// Plays a series for any tally, and prints its report even if the user interrupts.
    ///
    /// # Errors
    ///
    /// If a bot cannot start or is broken, or something cannot be written.
    pub fn play<S: Copy + Display + Send + Sync>(
        &self,
        series: &Series<'_, S>,
        tally: impl Tally<Results: Report>,
        records: &RecordsArgs,
        out: &mut impl Write,
    ) -> anyhow::Result<()> {
        let contents = Contents::Records(series.format.keys[0].0);
        let records = records.records.as_ref().map(|path| OutputFile::replacing(path, contents));
        let mut console = Console::new(records.transpose()?, self.log.open_file()?)?;
        let early_finish = finish_early_on_signal(&console.called_off)?;
        let Played { result, bots } = series.play(tally, &mut console);
        console.bar.finish_and_clear();
        drop(early_finish);

        let reported = result.and_then(|(summary, results)| {
            let seconds = console.bar.elapsed().as_secs_f64();
            inform(format_args!("Took {seconds:.2} s on {}.", counted(summary.threads, "thread")));
            let is_interrupted = was_interrupted() && summary.deals < summary.planned_deals;
            Heading { summary: &summary, is_interrupted }.write_with(&results, self.json, out)?;
            // Flushed now, since the bots may take seconds to end.
            Ok(out.flush()?)
        });
        reported.and(bots.dismiss(&mut console))
    }
}

/// Takes what a series tells to the user's files and terminal.
struct Console {
    records: Option<OutputFile>,
    /// The records so far, while they would replace an earlier run's and this run may yet fail.
    held_back: Option<Vec<u8>>,
    /// It is never held back, since it tells why a bot does not get going.
    log: Option<OutputFile>,
    bar: ProgressBar,
    next_step: u64,
    called_off: Arc<AtomicBool>,
}

impl Console {
    fn new(records: Option<OutputFile>, log: Option<OutputFile>) -> anyhow::Result<Self> {
        let held_back = records.as_ref().is_some_and(OutputFile::replaces_a_file).then(Vec::new);
        let bar = progress_bar(1)?;
        Ok(Self { records, held_back, log, bar, next_step: 0, called_off: Arc::default() })
    }
}

impl Observer for Console {
    fn called_off(&self) -> Arc<AtomicBool> {
        Arc::clone(&self.called_off)
    }

    fn wants_records(&self) -> bool {
        self.records.is_some()
    }

    fn wants_log(&self) -> bool {
        self.log.is_some()
    }

    fn records(&mut self, lines: &[u8]) -> anyhow::Result<()> {
        match (&mut self.held_back, &mut self.records) {
            (Some(held_back), _) => held_back.extend(lines),
            (None, Some(file)) => file.write(lines)?,
            (None, None) => {}
        }
        Ok(())
    }

    fn log(&mut self, lines: &[u8]) -> anyhow::Result<()> {
        self.log.as_mut().map_or(Ok(()), |file| file.write(lines))
    }

    fn under_way(&mut self) -> anyhow::Result<()> {
        self.held_back.take().map_or(Ok(()), |lines| self.records(&lines))
    }

    #[inline]
    fn progress(&mut self, counted: u64, planned: u64) {
        if counted >= self.next_step {
            if self.next_step == 0 {
                self.bar.set_length(planned);
            }
            self.bar.set_position(counted);
            self.next_step = counted + 1 + counted / PROGRESS_FRACTION;
        }
    }

    fn warn(&mut self, message: &str) {
        self.bar.suspend(|| warn(message));
    }
}
