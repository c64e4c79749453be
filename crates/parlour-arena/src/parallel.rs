use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use parlour_command::inform;
use parlour_rng::Seed;

/// A batch grows until it takes this long: games range from a fraction of a microsecond to seconds.
const BATCH_TIME: Duration = Duration::from_millis(2);
const MAX_BATCH: u64 = 4096;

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
    pub json: bool,
}

impl RunArgs {
    /// The most games or deals that a run takes, which keeps every sum in range.
    pub const MAX_LENGTH: u64 = 1_000_000_000_000;
}

/// Calls `play` once for each number below `count`, and returns each thread's worker.
///
/// A progress bar shows on a terminal, and the time taken goes to standard error.
///
/// # Errors
///
/// An error from `play` stops every thread and is returned.
pub fn play_all<W: Send>(
    count: u64,
    threads: Option<u16>,
    new_worker: impl Fn() -> W + Sync,
    play: impl Fn(&mut W, u64) -> anyhow::Result<()> + Sync,
) -> anyhow::Result<Vec<W>> {
    let threads =
        threads.map_or_else(|| thread::available_parallelism().map_or(1, usize::from), usize::from);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build()?;
    let style =
        ProgressStyle::with_template("[{bar:40}] {percent:>3}%  {eta} left")?.progress_chars("=> ");
    let progress = ProgressBar::new(count).with_style(style).with_finish(ProgressFinish::AndClear);
    let next = AtomicU64::new(0);

    let workers = pool.broadcast(|_| {
        let mut worker = new_worker();
        let mut batch = 1;
        loop {
            let first = next.fetch_add(batch, Relaxed);
            if first >= count {
                return Ok(worker);
            }
            let end = count.min(first + batch);
            let started = Instant::now();
            (first..end)
                .try_for_each(|number| play(&mut worker, number))
                .inspect_err(|_| next.store(count, Relaxed))?;
            progress.inc(end - first);
            batch = if started.elapsed() < BATCH_TIME {
                MAX_BATCH.min(batch * 2)
            } else {
                batch.div_ceil(2)
            };
        }
    });
    progress.finish_and_clear();
    let workers = workers.into_iter().collect::<anyhow::Result<_>>()?;
    inform(format_args!(
        "Took {:.2} s on {}.",
        progress.elapsed().as_secs_f64(),
        parlour_files::counted(threads, "thread")
    ));
    Ok(workers)
}
