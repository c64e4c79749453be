//! Many tasks that are stepped by one call.

use std::sync::atomic::{AtomicBool, Ordering};

use parlour_rng::Seed;
use rayon::ThreadPoolBuildError;

use crate::layout::next_part;
use crate::threads::Threads;
use crate::{Autoreset, Deal, End, Episodes, Step, Task};

/// Each task has its own deals, so the number of threads changes no result.
#[derive(Debug)]
pub struct Batch<T> {
    all: Vec<Episodes<T>>,
    autoreset: Autoreset,
    widths: Widths,
    threads: Threads,
    /// After an interrupt, some tasks have taken the step and some have not.
    needs_reset: bool,
}

/// Why a [`Batch`] did not step.
#[derive(Debug, thiserror::Error)]
pub enum BatchError {
    /// The caller asked for it to stop.
    #[error("the step was interrupted")]
    Interrupted,
    /// It has never been reset, or a step was interrupted.
    #[error("call reset() before step(): no episode has begun, or a step was interrupted")]
    NeedsReset,
    /// The system has no more threads.
    #[error("cannot start the threads: {0}")]
    Threads(#[from] ThreadPoolBuildError),
}

/// A row for each task, to be written.
#[derive(Debug)]
pub struct Frames<'a, N> {
    /// As in the task's layout.
    pub observations: &'a mut [N],
    /// A number for each action.
    pub masks: &'a mut [i8],
}

/// Where a step writes, with an entry for each task.
#[derive(Debug)]
pub struct Results<'a, N> {
    /// What the next action is chosen from.
    pub next: Frames<'a, N>,
    /// Under [`Autoreset::SameStep`], the last frame of each episode that ends. Other rows are left alone.
    pub last: Option<Frames<'a, N>>,
    /// See [`Step::reward`].
    pub rewards: &'a mut [f32],
    /// See [`End::Terminated`].
    pub terminated: &'a mut [bool],
    /// See [`End::Truncated`].
    pub truncated: &'a mut [bool],
}

#[derive(Clone, Copy, Debug)]
struct Widths {
    observation: usize,
    mask: usize,
}

/// Asked now and then, on the caller's thread, if the tasks are slow.
type IsInterrupted<'a> = &'a (dyn Fn() -> bool + Sync);

impl<T: Task> Batch<T> {
    /// So many copies of a task.
    pub fn new(task: T, count: usize, threads: usize, autoreset: Autoreset) -> Self {
        let widths = Widths { observation: task.layout().size(), mask: task.action_count() };
        let threads = Threads::new(threads.min(count).max(1));
        Self {
            all: vec![Episodes::new(task); count],
            autoreset,
            widths,
            threads,
            needs_reset: true,
        }
    }

    /// Each task as it stands.
    pub fn episodes(&self) -> &[Episodes<T>] {
        &self.all
    }

    /// Begins a new episode in each task for which `choose` gives `Some`, with that seed if it has one.
    ///
    /// # Errors
    ///
    /// If it is interrupted, or leaves out a task that has no episode.
    pub fn reset(
        &mut self,
        choose: impl Fn(usize) -> Option<Option<Seed>> + Sync,
        frames: Frames<'_, T::Number>,
        is_interrupted: IsInterrupted<'_>,
    ) -> Result<(), BatchError> {
        if self.needs_reset && (0..self.all.len()).any(|place| choose(place).is_none()) {
            return Err(BatchError::NeedsReset);
        }
        let begin = |place, episodes: &mut Episodes<T>| {
            choose(place).into_iter().for_each(|seed| episodes.reset(seed))
        };
        self.begin_each(begin, frames, is_interrupted)
    }

    /// Begins each task's episode with the deal for its place.
    ///
    /// # Errors
    ///
    /// If it is interrupted.
    pub fn deal(
        &mut self,
        deal: impl Fn(usize) -> Deal + Sync,
        frames: Frames<'_, T::Number>,
        is_interrupted: IsInterrupted<'_>,
    ) -> Result<(), BatchError> {
        self.begin_each(|place, episodes| episodes.begin(deal(place)), frames, is_interrupted)
    }

    /// Takes an action in each task. They must be below its [`action_count`](crate::Observed::action_count).
    ///
    /// # Errors
    ///
    /// If it is interrupted, or needs a reset.
    pub fn step(
        &mut self,
        actions: &[u8],
        results: Results<'_, T::Number>,
        is_interrupted: IsInterrupted<'_>,
    ) -> Result<(), BatchError> {
        if self.needs_reset {
            return Err(BatchError::NeedsReset);
        }
        let (autoreset, widths) = (self.autoreset, self.widths);
        self.for_each(results, is_interrupted, |place, episodes, results| {
            let step = if autoreset == Autoreset::NextStep && episodes.end() != End::NotYet {
                episodes.reset(None);
                Step::default()
            } else {
                episodes.act(actions[place].into())
            };
            let Results { next, last, rewards, terminated, truncated } = results.split(1, widths);
            (rewards[0], terminated[0], truncated[0]) =
                (step.reward, step.end == End::Terminated, step.end == End::Truncated);
            if autoreset == Autoreset::SameStep && step.is_last() {
                last.into_iter().for_each(|last| episodes.observe(last.observations, last.masks));
                episodes.reset(None);
            }
            episodes.observe(next.observations, next.masks);
        })
    }

    fn begin_each(
        &mut self,
        begin: impl Fn(usize, &mut Episodes<T>) + Sync,
        frames: Frames<'_, T::Number>,
        is_interrupted: IsInterrupted<'_>,
    ) -> Result<(), BatchError> {
        let widths = self.widths;
        self.for_each(frames, is_interrupted, |place, episodes, frames| {
            begin(place, episodes);
            let Frames { observations, masks } = frames.split(1, widths);
            episodes.observe(observations, masks);
        })
    }

    /// Gives each thread a stretch of the tasks and of the `rows`. `visit` takes its own row off those.
    #[inline]
    fn for_each<R: Rows>(
        &mut self,
        mut rows: R,
        is_interrupted: IsInterrupted<'_>,
        visit: impl Fn(usize, &mut Episodes<T>, &mut R) + Sync,
    ) -> Result<(), BatchError> {
        let (widths, is_slow) = (self.widths, self.all[0].task().is_slow());
        let stretch = self.all.len().div_ceil(self.threads.count());
        let stretches = self.all.chunks_mut(stretch).zip((0..).step_by(stretch));
        let shares =
            stretches.map(|(tasks, first)| (rows.split(tasks.len(), widths), tasks, first));
        let stop = AtomicBool::new(false);
        self.needs_reset = true;
        self.threads.run(shares, |(mut rows, tasks, first), is_callers_thread| {
            for (episodes, place) in tasks.iter_mut().zip(first..) {
                if is_slow
                    && (stop.load(Ordering::Relaxed) || (is_callers_thread && is_interrupted()))
                {
                    return stop.store(true, Ordering::Relaxed);
                }
                visit(place, episodes, &mut rows);
            }
        })?;
        self.needs_reset = stop.into_inner();
        if self.needs_reset { Err(BatchError::Interrupted) } else { Ok(()) }
    }
}

/// Arrays with a row for each task.
trait Rows: Send {
    /// Takes off the first rows.
    fn split(&mut self, rows: usize, widths: Widths) -> Self;
}

impl<N: Send> Rows for Frames<'_, N> {
    #[inline(always)]
    fn split(&mut self, rows: usize, widths: Widths) -> Self {
        Self {
            observations: next_part(&mut self.observations, rows * widths.observation),
            masks: next_part(&mut self.masks, rows * widths.mask),
        }
    }
}

impl<N: Send> Rows for Results<'_, N> {
    #[inline(always)]
    fn split(&mut self, rows: usize, widths: Widths) -> Self {
        Self {
            next: self.next.split(rows, widths),
            last: self.last.as_mut().map(|last| last.split(rows, widths)),
            rewards: next_part(&mut self.rewards, rows),
            terminated: next_part(&mut self.terminated, rows),
            truncated: next_part(&mut self.truncated, rows),
        }
    }
}
