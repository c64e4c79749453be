use core::fmt;

use crate::hand::Hand;
use crate::public::Public;
use crate::{Cards, Seat, View};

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
