//! What a game must offer a learner.

use parlour_arena::Scale;
use parlour_rng::Seed;

use crate::Layout;

/// The chance in one game. The same deal gives the same hidden cards, fleet or field as in the commands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deal {
    /// As a command's `--seed`, or that of a game in a series.
    pub seed: Seed,
    /// How often everyone has moved one seat lower. Any number will do.
    pub rotation: usize,
}

/// Whether an episode goes on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum End {
    /// It does.
    #[default]
    NotYet,
    /// The game is over.
    Terminated,
    /// A limit on the steps cut it short.
    Truncated,
}

/// What an action brought.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Step {
    /// Never above zero for an illegal action.
    pub reward: f32,
    /// Whether it was the last.
    pub end: End,
}

impl Step {
    /// Whether the episode is over, for either reason.
    pub fn is_last(self) -> bool {
        self.end != End::NotYet
    }
}

/// How a finished episode went for the learner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figures {
    /// The task's own [measure](Task::MEASURE).
    pub score: i32,
    /// From 0 to 1, since a first place may be shared.
    pub win: f64,
}

/// The form of a game's observations and actions.
pub trait Observed {
    /// What an observation is made of.
    type Number: Copy + Default + Send + Sync + 'static;

    /// The parts of an observation.
    fn layout(&self) -> Layout;

    /// The actions are the numbers below this.
    fn action_count(&self) -> usize;

    /// What each of them does, in a word or two.
    fn action_names(&self) -> Vec<String>;
}

/// A game with one learner in it. Any other seats play by themselves.
pub trait Task: Observed + Clone + Send + Sync + 'static {
    /// Names a built-in bot.
    type Strategy: Copy;
    /// One that can sit in the learner's place.
    type Bot: Send + Sync;

    /// What [`Figures::score`] counts.
    const MEASURE: &'static str;

    /// Starts an episode.
    fn begin(&mut self, deal: Deal);

    /// Takes any action below [`action_count`](Observed::action_count), legal or not, until the episode is over.
    fn act(&mut self, action: usize) -> Step;

    /// Writes what the learner may know, and a 1 for each legal action and a 0 for the others.
    fn observe(&self, observation: &mut [Self::Number], mask: &mut [i8]);

    /// Whether a step or a start can take milliseconds, so that a batch should look out for an interrupt.
    fn is_slow(&self) -> bool;

    /// The result of the episode that has ended.
    fn figures(&self) -> Figures;

    /// The range of [`Figures::score`].
    fn scale(&self) -> Scale;

    /// How many games a deal has when players are compared: one from each seat.
    fn rotations(&self) -> usize {
        1
    }

    /// A bot for the episode under way.
    fn bot(&self, strategy: Self::Strategy) -> Self::Bot;

    /// The legal action that a bot would take now, from the learner's view.
    fn suggest(&self, bot: &mut Self::Bot) -> usize;

    /// Has a bot play a whole episode in the learner's place.
    fn play_as(&mut self, strategy: Self::Strategy, deal: Deal) -> Figures {
        self.begin(deal);
        let mut bot = self.bot(strategy);
        while !self.act(self.suggest(&mut bot)).is_last() {}
        self.figures()
    }
}
