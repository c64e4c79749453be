use core::fmt;

use crate::hand::Hand;
use crate::public::Public;
use crate::{Bag, Cards, Seat, Verdict, View};

/// What one seat knows, owned: a [`View`] that outlives its game.
///
/// ```
/// use sheriff_core::{Bot, Edition, Game, Observation, Seed, Setup, Strategy};
///
/// let mut game = Game::new(Setup::shuffled(Edition::Y2018, ["a", "b"], Seed::new(1)))?;
/// let seat = game.to_move().unwrap();
/// let before = Observation::from(game.view(seat));
/// game.play(Strategy::Basic.act(&before.view()))?;
/// assert!(game.view(seat).hand().len() < before.view().hand().len());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # The line protocol
///
/// With the `serde` feature it is read from a `Question` that the `sheriff` command puts to an
/// external bot, and `answer` makes the reply. Unknown keys are ignored. The question's turns are
/// refereed again, and it is refused unless some game could have led to it.
///
/// The view equals the referee's but for one thing: a question does not tell the two ways of
/// passing a bag apart if it had no bribe, so both are read as [`Pass`](crate::Verdict::Pass).
#[derive(Clone)]
pub struct Observation {
    pub(crate) public: Public,
    pub(crate) seat: Seat,
    pub(crate) hand: Hand,
    pub(crate) packed: Cards,
}

impl Observation {
    /// The view, as any [`Bot`](crate::Bot) takes it.
    pub fn view(&self) -> View<'_> {
        let Self { ref public, seat, hand, ref packed } = *self;
        View { public, edition: public.table.edition, seat, hand, packed }
    }
}

impl View<'_> {
    /// The table as people see it who never look into a bag that passes: each such bag holds what
    /// was declared, unless `merchant` packed it. The coins are the true ones.
    ///
    /// ```
    /// use sheriff_core::{Edition, Game, Seed, Setup, Strategy};
    ///
    /// let mut game = Game::new(Setup::shuffled(Edition::Y2018, ["a", "b"], Seed::new(1)))?;
    /// game.run(&mut [Strategy::Bribed, Strategy::Greedy])?;
    /// let smuggler = game.seats().next().unwrap();
    /// let view = game.view(smuggler);
    /// let has_contraband = |view: sheriff_core::View<'_>| {
    ///     view.stall(smuggler).iter().any(|(good, _)| !good.is_legal())
    /// };
    /// assert!(has_contraband(view) && !has_contraband(view.as_declared(None).view()));
    /// assert_eq!(view.as_declared(Some(smuggler)).view().stall(smuggler), view.stall(smuggler));
    /// assert_eq!(view.as_declared(None).view().coins(smuggler), view.coins(smuggler));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn as_declared(&self, merchant: Option<Seat>) -> Observation {
        let (mut seen, mut table) = (Observation::from(self), self.table().at_start());
        for turn in &mut seen.public.turns {
            if turn.verdict != Verdict::Inspect && Some(turn.merchant) != merchant {
                let (count, declared) = (turn.bag.cards().len(), turn.bag.declared());
                let claimed = Bag::new(Cards::repeat(declared, count), declared);
                turn.bag = claimed.with_bribe(turn.bag.bribe());
            }
            table.settle(*turn);
        }
        seen.public.table.stalls = table.stalls;
        seen
    }
}

impl From<View<'_>> for Observation {
    fn from(view: View<'_>) -> Self {
        Self { public: view.public.clone(), seat: view.seat, hand: view.hand, packed: *view.packed }
    }
}

/// For a [`Bot`](crate::Bot), which gets its view by reference.
impl From<&View<'_>> for Observation {
    fn from(view: &View<'_>) -> Self {
        Self::from(*view)
    }
}

impl PartialEq for Observation {
    fn eq(&self, other: &Self) -> bool {
        self.view() == other.view()
    }
}

impl Eq for Observation {}

impl fmt::Debug for Observation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Observation").field(&self.view()).finish()
    }
}
