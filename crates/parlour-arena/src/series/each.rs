//! Work in parallel that is no series of games.

use std::num::NonZero;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::thread;

use parlour_cli::finish_early_on_signal;

use super::in_order::Run;
use super::progress_bar;

/// Does `work` on each item under a progress bar, on `threads` threads or else on all cores.
///
/// The results are in the items' order, and stop short if the user interrupts. `work` is then told
/// through its flag, and may give `None`.
///
/// # Errors
///
/// The first of `work`'s.
pub fn for_each_in_parallel<T: Sync, R: Clone + Send>(
    items: &[T],
    threads: Option<u16>,
    work: impl Fn(&T, &AtomicBool) -> anyhow::Result<Option<R>> + Sync,
) -> anyhow::Result<Vec<R>> {
    let called_off = Arc::default();
    let _early_finish = finish_early_on_signal(&called_off)?;
    let count = items.len() as u64;
    let progress = progress_bar(count)?;
    let threads = threads_for(count, threads);
    let run = Run { deals: count, threads, called_off: &called_off, progress: &progress };
    let mut results = Vec::new();
    let keep = |result: &R| {
        results.push(result.clone());
        Ok(ControlFlow::Continue(()))
    };
    let (_, done) = run.play_in_order(|| (), |(), at| work(&items[at as usize], &called_off), keep);
    done.map(|()| results)
}

/// The threads that the user asked for, or one for each core, but no more than there are tasks.
pub(super) fn threads_for(tasks: u64, asked: Option<u16>) -> usize {
    let cores = || thread::available_parallelism().map_or(1, NonZero::get);
    let threads = asked.map_or_else(cores, usize::from);
    usize::try_from(tasks).map_or(threads, |tasks| threads.min(tasks))
}
