use super::{Interval, student_t};

/// A share of successes in independent trials, each of which may partly succeed.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rate {
    pub(crate) successes: f64,
    pub(crate) trials: u64,
}

impl Rate {
    /// From 0 to 1, and 0 without a trial.
    pub(crate) fn share(self) -> f64 {
        self.successes / self.trials.max(1) as f64
    }

    /// Agresti and Coull's interval, with Student's t for their z so that five trials are enough.
    /// Wilson's is narrower, but covers only 84% for a rare event.
    ///
    /// Partial successes vary less than whole ones, so with them it errs on the wide side.
    pub(crate) fn interval(self) -> Interval {
        let t = student_t(self.trials);
        let trials = self.trials as f64 + t * t;
        let centre = (self.successes + t * t / 2.0) / trials;
        let reach = t * (centre * (1.0 - centre) / trials).sqrt();
        Interval((centre - reach).max(0.0), (centre + reach).min(1.0))
    }
}
