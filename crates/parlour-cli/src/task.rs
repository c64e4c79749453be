//! Long work that is no series of games: a progress bar, threads, and an early end on Ctrl-C.

use std::fmt::Display;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use parlour_arena::map_in_parallel;

use crate::bots::kill_programs_on_signal;
use crate::{EarlyFinish, finish_early_on_signal, inform};

/// While it lives, Ctrl-C sets a flag in place of ending the command. No program outlives a signal.
#[derive(Debug)]
pub struct Task {
    bar: ProgressBar,
    called_off: Arc<AtomicBool>,
    _early_finish: EarlyFinish,
}

impl Task {
    /// Work of this many steps.
    ///
    /// # Errors
    ///
    /// If signals cannot be caught.
    pub fn start(steps: usize) -> anyhow::Result<Self> {
        kill_programs_on_signal()?;
        let called_off = Arc::default();
        let _early_finish = finish_early_on_signal(&called_off)?;
        Ok(Self { bar: progress_bar(steps as u64)?, called_off, _early_finish })
    }

    /// Set once the work should end.
    pub fn called_off(&self) -> &AtomicBool {
        &self.called_off
    }

    /// Notes that one more step is done.
    pub fn step(&self) {
        self.bar.inc(1);
    }

    /// Tells the user something, above the bar.
    pub fn inform(&self, message: impl Display) {
        self.bar.suspend(|| inform(message));
    }

    /// Does `work` on each item as one step, on `threads` threads or else on all cores.
    ///
    /// The results are in the items' order. Some are missing if the task is called off, and `work`
    /// may then give `None`.
    ///
    /// # Errors
    ///
    /// The first of `work`'s.
    pub fn map<T: Sync, R: Send>(
        &self,
        items: &[T],
        threads: Option<u16>,
        work: impl Fn(&T) -> anyhow::Result<Option<R>> + Sync,
    ) -> anyhow::Result<Vec<R>> {
        let work_and_step = |item: &T| work(item).inspect(|_| self.step());
        map_in_parallel(items, threads, &self.called_off, work_and_step)
    }
}

pub(crate) fn progress_bar(length: u64) -> anyhow::Result<ProgressBar> {
    let style = ProgressStyle::with_template("[{bar:40}] {percent:>3}%  {eta} left")?;
    let bar = ProgressBar::new(length).with_style(style.progress_chars("=> "));
    Ok(bar.with_finish(ProgressFinish::AndClear))
}
