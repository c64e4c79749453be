//! Sheriff. A bag is packed by several small actions: a card at a time, a declaration, and a bribe.

mod actions;
mod observation;
mod table;

use parlour_arena::Scale;
use sheriff_core::{BuiltIn, Edition, Game, Seat, Seed, SetupError, Strategy};
use table::Chosen;
pub use table::Table;

use crate::{Deal, Figures, Layout, Observed, ResumeError, Step, Task};

/// As in `sheriff tournament`.
const SURPRISE: i32 = 30;
/// The wizard knows the scripts by their names, so the learner has none of those.
const LEARNER: &str = "learner";

/// One learner at a table of built-in bots. Its reward is its final margin over the best of them.
#[derive(Clone, Debug)]
pub struct AgainstBots {
    table: Table,
    /// From the learner's left, round the table.
    opponents: Vec<Strategy>,
    seat: usize,
    /// From which the wizard's bluffs follow.
    secret: Seed,
    deal: Deal,
}

impl AgainstBots {
    /// It has no episode until it [begins](Task::begin) one.
    ///
    /// # Errors
    ///
    /// If the edition has no such table.
    pub fn new(
        edition: Edition,
        rounds: Option<usize>,
        opponents: Vec<Strategy>,
    ) -> Result<Self, SetupError> {
        let names = [LEARNER].into_iter().chain(opponents.iter().map(|opponent| opponent.name()));
        let (table, seed) = (Table::new(edition, rounds, names)?, Seed::new(0));
        Ok(Self { table, opponents, seat: 0, secret: seed, deal: Deal { seed, rotation: 0 } })
    }

    /// The game, with all that is hidden in it.
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// Where the learner sits in this episode.
    pub fn seat(&self) -> Seat {
        Seat::new(self.seat).expect("the table has this seat")
    }

    /// Goes on with another game, in which the learner takes the seat that is due.
    ///
    /// # Errors
    ///
    /// Those of [`Table::resume`].
    pub fn resume(&mut self, game: &Game) -> Result<(), ResumeError> {
        let rotation = self.rotations() - self.table.seat_to_resume(game)?.index();
        // That brings each name to its seat.
        self.begin(Deal { rotation, ..self.deal });
        self.table.resume(game)
    }

    fn own_secret(&self) -> Seed {
        self.deal.seed.derive(self.deal.rotation as u64)
    }

    /// Plays up to the learner's next move.
    #[inline]
    fn play_opponents(&mut self) {
        while let Some(seat) = self.table.game().to_move().filter(|seat| seat.index() != self.seat)
        {
            let from_learner = if seat.index() > self.seat {
                seat.index()
            } else {
                seat.index() + self.rotations()
            } - self.seat;
            self.table.play_bot(&mut self.opponents[from_learner - 1].bot(self.secret));
        }
        self.table.turn_to(self.seat());
    }
}

impl Observed for AgainstBots {
    type Number = i16;

    fn layout(&self) -> Layout {
        self.table.layout()
    }

    fn action_count(&self) -> usize {
        self.table.action_count()
    }

    fn action_names(&self) -> Vec<String> {
        self.table.action_names()
    }
}

impl Task for AgainstBots {
    type Strategy = Strategy;
    type Bot = BuiltIn;

    const MEASURE: &'static str = "margin";

    fn begin(&mut self, Deal { seed, rotation }: Deal) {
        let players = self.rotations();
        self.deal = Deal { seed, rotation: rotation % players };
        let seat = (players - self.deal.rotation) % players;
        self.table.redeal_rotated(seed, (self.seat + players - seat) % players);
        self.seat = seat;
        // Deriving a seed takes as long as a step, and the scripts have no use for one.
        if self.is_slow() {
            self.secret = self.own_secret();
        }
        self.play_opponents();
    }

    #[inline]
    fn act(&mut self, action: usize) -> Step {
        match self.table.choose(action) {
            Chosen::PartOfABag => Step::default(),
            Chosen::Illegal(penalty) => penalty,
            Chosen::Move => {
                self.play_opponents();
                self.table.last_step(self.seat())
            }
        }
    }

    #[inline]
    fn observe(&self, observation: &mut [i16], mask: &mut [i8]) {
        self.table.observe(self.seat(), observation, mask);
    }

    fn is_slow(&self) -> bool {
        !self.opponents.iter().all(|opponent| opponent.is_scripted())
    }

    fn figures(&self) -> Figures {
        self.table.figures(self.seat())
    }

    fn scale(&self) -> Scale {
        let widest = self.table.widest_margin();
        Scale { lowest: -widest, highest: widest, surprise: SURPRISE }
    }

    fn rotations(&self) -> usize {
        1 + self.opponents.len()
    }

    fn bot(&self, strategy: Strategy) -> BuiltIn {
        strategy.bot(self.own_secret())
    }

    fn suggest(&self, bot: &mut BuiltIn) -> usize {
        self.table.next_towards(bot)
    }

    /// A bot makes its own moves, since it may want a larger bribe or another order of bags than the actions have.
    fn play_as(&mut self, strategy: Strategy, deal: Deal) -> Figures {
        self.begin(deal);
        let mut bot = self.bot(strategy);
        while self.table.game().to_move().is_some() {
            self.table.play_bot(&mut bot);
            self.play_opponents();
        }
        self.figures()
    }
}
