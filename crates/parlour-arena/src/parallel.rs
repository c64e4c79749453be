//! Plays numbered deals on many threads, and counts their results in order.
//!
//! So whatever depends on the results so far, such as when to stop, is the same on any thread count.

use std::collections::BTreeMap;
use std::num::NonZero;
use std::ops::{ControlFlow, Range};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use parking_lot::{Condvar, Mutex};

/// A batch grows until it takes this long: games range from a fraction of a microsecond to seconds.
const BATCH_TIME: Duration = Duration::from_millis(2);
const LARGEST_BATCH: u64 = 512;
/// How many batches may wait for an earlier one, besides one for each thread. It bounds the memory.
const MOST_WAITING: usize = 32;

/// Does `work` on each item, on `threads` threads or else on all cores.
///
/// A slow item holds up no other. The results are in the items' order. Some are missing if
/// `called_off` is set, and `work` may then give `None`.
///
/// # Errors
///
/// The first of `work`'s.
pub fn map_in_parallel<T: Sync, R: Send>(
    items: &[T],
    threads: Option<u16>,
    called_off: &AtomicBool,
    work: impl Fn(&T) -> anyhow::Result<Option<R>> + Sync,
) -> anyhow::Result<Vec<R>> {
    let (unclaimed, done) = (Mutex::new(items.iter().enumerate()), Mutex::new(BTreeMap::new()));
    let claim = || unclaimed.lock().next().filter(|_| !called_off.load(Relaxed));
    on_threads(threads_for(items.len() as u64, threads), || {
        while let Some((place, item)) = claim() {
            if let Some(result) = work(item).transpose() {
                called_off.fetch_or(result.is_err(), Relaxed);
                done.lock().insert(place, result);
            }
        }
    });
    done.into_inner().into_values().collect()
}

/// What `work` gives on each. If the system has no more threads to give, fewer do the same work.
fn on_threads<W: Send>(threads: usize, work: impl Fn() -> W + Sync) -> Vec<W> {
    thread::scope(|scope| {
        let spawn = |_| thread::Builder::new().spawn_scoped(scope, &work).ok();
        let others: Vec<_> = (1..threads).map_while(spawn).collect();
        let mut results = vec![work()];
        for other in others {
            results.push(other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        results
    })
}

/// The threads that were asked for, or one for each core, but no more than there are tasks.
pub(crate) fn threads_for(tasks: u64, asked: Option<u16>) -> usize {
    let cores = || thread::available_parallelism().map_or(1, NonZero::get);
    let threads = asked.map_or_else(cores, usize::from);
    usize::try_from(tasks).map_or(threads, |tasks| threads.min(tasks))
}

pub(crate) struct Run<'a> {
    pub(crate) deals: u64,
    pub(crate) threads: usize,
    /// Set, here or from outside, to end the run early.
    pub(crate) called_off: &'a AtomicBool,
}

struct Queue<R, Count> {
    next_to_play: u64,
    next_to_count: u64,
    /// By the number of their first deal.
    waiting: BTreeMap<u64, Vec<R>>,
    count: Count,
    /// Once the counting has ended early, why.
    stop: Option<anyhow::Result<()>>,
}

impl Run<'_> {
    /// `play` gives `None` for a deal that was called off. Each thread's worker is returned.
    pub(crate) fn play_in_order<W: Send, R: Send>(
        &self,
        new_worker: impl Fn() -> W + Sync,
        play: impl Fn(&mut W, u64) -> anyhow::Result<Option<R>> + Sync,
        count: impl FnMut(&R) -> anyhow::Result<ControlFlow<()>> + Send,
    ) -> (Vec<W>, anyhow::Result<()>) {
        let queue = Queue {
            next_to_play: 0,
            next_to_count: 0,
            waiting: BTreeMap::new(),
            count,
            stop: None,
        };
        let (queue, has_room) = (Mutex::new(queue), Condvar::new());
        let work = || {
            let _wakes_the_others = CallOffOnPanic(self.called_off, &has_room);
            let (mut worker, mut size) = (new_worker(), 1);
            while let Some(batch) = self.claim(size, &queue, &has_room) {
                let (first, started) = (batch.start, Instant::now());
                let played = self.play_batch(batch, |deal| play(&mut worker, deal));
                size = if started.elapsed() < BATCH_TIME {
                    LARGEST_BATCH.min(2 * size)
                } else {
                    size.div_ceil(2)
                };
                self.hand_in(first, played, &mut queue.lock());
                has_room.notify_all();
            }
            worker
        };
        let workers = on_threads(self.threads, work);
        let stop = queue.lock().stop.take();
        (workers, stop.unwrap_or(Ok(())))
    }

    fn claim<R, Count>(
        &self,
        size: u64,
        queue: &Mutex<Queue<R, Count>>,
        has_room: &Condvar,
    ) -> Option<Range<u64>> {
        let must_wait = |queue: &mut Queue<R, Count>| {
            queue.waiting.len() >= MOST_WAITING + self.threads && !self.called_off.load(Relaxed)
        };
        let mut queue = queue.lock();
        has_room.wait_while(&mut queue, must_wait);
        let batch = queue.next_to_play..self.deals.min(queue.next_to_play + size);
        queue.next_to_play = batch.end;
        (!batch.is_empty() && !self.called_off.load(Relaxed)).then_some(batch)
    }

    fn play_batch<R>(
        &self,
        batch: Range<u64>,
        mut play: impl FnMut(u64) -> anyhow::Result<Option<R>>,
    ) -> anyhow::Result<Vec<R>> {
        let mut results = Vec::with_capacity((batch.end - batch.start) as usize);
        for deal in batch.take_while(|_| !self.called_off.load(Relaxed)) {
            match play(deal)? {
                Some(result) => results.push(result),
                None => break,
            }
        }
        Ok(results)
    }

    fn hand_in<R, Count>(
        &self,
        first: u64,
        played: anyhow::Result<Vec<R>>,
        queue: &mut Queue<R, Count>,
    ) where
        Count: FnMut(&R) -> anyhow::Result<ControlFlow<()>>,
    {
        if queue.stop.is_some() {
            return;
        }
        let counted = played.and_then(|results| {
            queue.waiting.insert(first, results);
            queue.count_what_is_next()
        });
        if !matches!(counted, Ok(ControlFlow::Continue(()))) {
            queue.stop = Some(counted.map(drop));
            self.called_off.store(true, Relaxed);
        }
    }
}

impl<R, Count: FnMut(&R) -> anyhow::Result<ControlFlow<()>>> Queue<R, Count> {
    fn count_what_is_next(&mut self) -> anyhow::Result<ControlFlow<()>> {
        while let Some(results) = self.waiting.remove(&self.next_to_count) {
            for result in &results {
                self.next_to_count += 1;
                if (self.count)(result)?.is_break() {
                    return Ok(ControlFlow::Break(()));
                }
            }
        }
        Ok(ControlFlow::Continue(()))
    }
}

/// Otherwise the other threads would wait for ever for the batch of one that has panicked.
struct CallOffOnPanic<'a>(&'a AtomicBool, &'a Condvar);

impl Drop for CallOffOnPanic<'_> {
    fn drop(&mut self) {
        if thread::panicking() {
            self.0.store(true, Relaxed);
            self.1.notify_all();
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicU64;

    use super::*;

    #[test]
    fn a_slow_item_holds_up_no_other() {
        let items = Vec::from_iter(0..500);
        let (finished, last_is_finished) = std::sync::mpsc::channel();
        let last_is_finished = Mutex::new(last_is_finished);
        let work = |&item: &u32| {
            match item {
                0 => last_is_finished.lock().recv_timeout(Duration::from_secs(30))?,
                499 => finished.send(())?,
                _ => {}
            }
            Ok(Some(item))
        };
        assert_eq!(map_in_parallel(&items, Some(2), &AtomicBool::new(false), work).unwrap(), items);
    }

    #[test]
    fn results_are_counted_in_order_and_a_slow_deal_bounds_how_far_the_others_get() {
        let run = Run { deals: u64::MAX / 2, threads: 4, called_off: &AtomicBool::new(false) };
        let (furthest, mut counted) = (AtomicU64::new(0), Vec::new());
        let play = |(): &mut (), deal| {
            if deal == 5 {
                thread::sleep(Duration::from_millis(300));
            }
            furthest.fetch_max(deal, Relaxed);
            Ok(Some(deal))
        };
        let count = |&deal: &u64| {
            counted.push(deal);
            Ok(if deal == 99 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
        };
        run.play_in_order(|| (), play, count).1.unwrap();
        assert_eq!(counted, Vec::from_iter(0..100));
        assert!(furthest.into_inner() < 50 * LARGEST_BATCH);
    }
}
