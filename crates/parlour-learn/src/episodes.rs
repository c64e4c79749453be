//! One task, played again and again from a seed.

use parlour_rng::{Rng, Seed};

use crate::{Deal, End, Step, Task};

/// What follows the last step of an episode. These are Gymnasium's three modes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Autoreset {
    /// The next step begins a new episode, and ignores its action.
    NextStep,
    /// The last step itself begins one.
    SameStep,
    /// Further steps change nothing, until the caller begins one.
    Disabled,
}

/// A task, and the source of its deals.
#[derive(Clone, Debug)]
pub struct Episodes<T> {
    task: T,
    end: End,
    /// It is large and seldom used, so it stays out of the way of the steps.
    deals: Box<Rng>,
}

impl<T: Task> Episodes<T> {
    /// It begins as with the seed 0.
    pub fn new(task: T) -> Self {
        let mut episodes = Self { task, end: End::NotYet, deals: Box::new(Rng::new(Seed::new(0))) };
        episodes.reset(Some(Seed::new(0)));
        episodes
    }

    /// The episode under way.
    pub fn task(&self) -> &T {
        &self.task
    }

    /// Whether that is over.
    pub fn end(&self) -> End {
        self.end
    }

    /// Begins the next episode. A seed is itself the seed of that deal, and all later ones follow from it.
    pub fn reset(&mut self, seed: Option<Seed>) {
        if let Some(seed) = seed {
            // A stream of its own, which says nothing about the first deal.
            *self.deals = Rng::new(seed.derive(u64::MAX));
        }
        let seed = seed.unwrap_or_else(|| Seed::new(self.deals.next_u64()));
        let rotation = self.deals.below(self.task.rotations() as u32) as usize;
        self.begin(Deal { seed, rotation });
    }

    /// Begins an episode with this deal.
    pub fn begin(&mut self, deal: Deal) {
        self.task.begin(deal);
        self.end = End::NotYet;
    }

    /// Begins an episode from wherever `resume` puts the task.
    ///
    /// # Errors
    ///
    /// That of `resume`.
    pub fn resume<E>(&mut self, resume: impl FnOnce(&mut T) -> Result<(), E>) -> Result<(), E> {
        resume(&mut self.task)?;
        self.end = End::NotYet;
        Ok(())
    }

    /// Takes an action. After the end it changes nothing, and earns nothing.
    #[inline]
    pub fn act(&mut self, action: usize) -> Step {
        if self.end != End::NotYet {
            return Step { reward: 0.0, end: self.end };
        }
        let step = self.task.act(action);
        self.end = step.end;
        step
    }

    /// As [`Task::observe`]. But the mask is never empty, since samplers divide by its sum: if the
    /// game has left no legal action, every action is ignored, and so allowed.
    #[inline]
    pub fn observe(&self, observation: &mut [T::Number], mask: &mut [i8]) {
        self.task.observe(observation, mask);
        if self.end != End::NotYet && !mask.contains(&1) {
            mask.fill(1);
        }
    }
}
