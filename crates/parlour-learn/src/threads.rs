//! Runs the shares of one short step side by side.

use std::hint::spin_loop;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{mem, process};

use rayon::{ThreadPool, ThreadPoolBuildError, ThreadPoolBuilder};

/// About 100 microseconds. Waking a sleeping thread would take longer than a whole step.
const SPINS_BEFORE_SLEEP: usize = 4000;
/// Time for a helper to get from the end of its share to the end of its job.
const SPINS_AFTER_THE_WORK: usize = 8;

/// The caller's own thread, and helpers.
#[derive(Debug)]
pub(crate) struct Threads {
    count: usize,
    /// With the process that started them.
    helpers: Option<(ThreadPool, u32)>,
    /// How many steps have been handed out. Helpers watch it between steps.
    steps: Arc<AtomicUsize>,
}

impl Threads {
    pub(crate) fn new(count: usize) -> Self {
        Self { count, helpers: None, steps: Arc::default() }
    }

    pub(crate) fn count(&self) -> usize {
        self.count
    }

    /// The calling thread takes the first share. `work` is told whether it is on that thread.
    pub(crate) fn run<S: Send>(
        &mut self,
        mut shares: impl Iterator<Item = S>,
        work: impl Fn(S, bool) + Sync,
    ) -> Result<(), ThreadPoolBuildError> {
        let Some(first) = shares.next() else { return Ok(()) };
        if self.count == 1 {
            work(first, true);
            return Ok(());
        }
        let (work, running, steps) = (&work, &AtomicUsize::new(0), &Arc::clone(&self.steps));
        let step = steps.load(Ordering::Relaxed).wrapping_add(1);
        self.helpers()?.in_place_scope(|scope| {
            for share in shares {
                running.fetch_add(1, Ordering::Relaxed);
                scope.spawn(move |_| {
                    work(share, false);
                    // The pool would put this thread to sleep before the caller's next step.
                    let steps = Arc::clone(steps);
                    rayon::spawn(move || spin_while(|| steps.load(Ordering::Relaxed) == step));
                    running.fetch_sub(1, Ordering::Relaxed);
                });
            }
            steps.store(step, Ordering::Relaxed);
            work(first, true);
            spin_while(|| running.load(Ordering::Relaxed) > 0);
            (0..SPINS_AFTER_THE_WORK).for_each(|_| spin_loop());
        });
        Ok(())
    }

    fn helpers(&mut self) -> Result<&ThreadPool, ThreadPoolBuildError> {
        // A forked process has the pool, but not its threads.
        mem::forget(self.helpers.take_if(|&mut (_, owner)| owner != process::id()));
        let helpers = match self.helpers.take() {
            Some(helpers) => helpers,
            None => (ThreadPoolBuilder::new().num_threads(self.count - 1).build()?, process::id()),
        };
        Ok(&self.helpers.insert(helpers).0)
    }
}

fn spin_while(is_waiting: impl Fn() -> bool) {
    (0..SPINS_BEFORE_SLEEP).take_while(|_| is_waiting()).for_each(|_| spin_loop());
}
