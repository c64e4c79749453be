//! What the spy plays for.

/// The margins that the table of chances covers, either side of zero.
const REACH: i32 = 300;
/// A point of margin is worth this much of a win, so that a decided game is still played well.
const WIN_PER_POINT: f64 = 0.0005;
/// How many points an ending is spread over either way, while there are bags to come.
const SPREAD: f64 = 5.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Aim {
    Wins,
    Margin,
}

/// What it is worth to a merchant to add some points to its margin.
pub(crate) enum Utility {
    /// The chance of a win for each whole number of points from `-REACH`.
    Chances(Vec<f64>),
    Points,
}

impl Utility {
    /// `margins` are those with which the game may end if the present bag adds nothing.
    pub(crate) fn new(aim: Aim, margins: &[i32], is_last_bag: bool) -> Self {
        let spread = if is_last_bag { 0.5 } else { SPREAD };
        let chance = |points: i32| {
            let win =
                |margin: &i32| (0.5 + f64::from(margin + points) / spread / 2.0).clamp(0.0, 1.0);
            margins.iter().map(win).sum::<f64>() / margins.len() as f64
        };
        match aim {
            Aim::Wins => Self::Chances((-REACH..=REACH).map(chance).collect()),
            Aim::Margin => Self::Points,
        }
    }

    pub(crate) fn of(&self, points: f64) -> f64 {
        let Self::Chances(chances) = self else { return points };
        let place = (points + f64::from(REACH)).clamp(0.0, f64::from(2 * REACH - 1));
        let (below, above) = (chances[place as usize], chances[place as usize + 1]);
        below + (above - below) * place.fract() + WIN_PER_POINT * points
    }
}
