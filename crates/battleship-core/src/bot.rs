//! What a player must be able to do, and a way to measure one alone.

use alloc::boxed::Box;

use crate::{Cell, Fleet, Radar, Rules, View};

/// A player. [`Strategy`](crate::Strategy) has the built-in ones.
pub trait Bot {
    /// A fleet for a new game.
    fn place(&mut self, rules: Rules) -> Fleet;

    /// The cell to shoot at. A salvo is aimed by as many calls as it has shots: see [`View::aimed`].
    fn aim(&mut self, view: &View<'_>) -> Cell;
}

macro_rules! forward_bot {
    ($pointer:ty) => {
        impl<B: Bot + ?Sized> Bot for $pointer {
            fn place(&mut self, rules: Rules) -> Fleet {
                (**self).place(rules)
            }

            fn aim(&mut self, view: &View<'_>) -> Cell {
                (**self).aim(view)
            }
        }
    };
}

forward_bot!(&mut B);
forward_bot!(Box<B>);

/// How many shots `aim` needs to reach the winning score against a fleet that does not shoot back.
/// If it wastes so many that it never gets there, that is the [shot limit](crate::Rules::shot_limit).
/// Salvoes count whole, and each is as large as the fleet.
///
/// ```
/// use battleship_core::{Bot, Fleet, Rng, Rules, Seed, Strategy, solo};
/// use std::convert::Infallible;
///
/// let fleet = Fleet::random(Rules::Classic, &mut Rng::new(Seed::new(1)));
/// let mut bot = Strategy::Density.bot(Seed::new(2));
/// let Ok(shots) = solo(&fleet, |view| Ok::<_, Infallible>(bot.aim(view)));
/// assert!((17..=100).contains(&shots));
/// ```
///
/// # Errors
///
/// The first error from `aim`, for a shooter that can fail.
pub fn solo<E>(
    fleet: &Fleet,
    mut aim: impl FnMut(&View<'_>) -> Result<Cell, E>,
) -> Result<usize, E> {
    let mut radar = Radar::new(fleet.rules());
    while !radar.is_finished() {
        let cell = aim(&radar.view())?;
        radar.shoot_at(fleet, cell);
    }
    Ok(radar.shots.len())
}
