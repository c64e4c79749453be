//! After a game: each of a player's shots, beside the chances at that moment.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;
use core::cmp::Reverse;

use crate::{Advice, Cell, Radar, Reply, Shot, View};

/// The chances are within a point of the truth, so a smaller cost than this may be none.
const LEAST_COST: u32 = 3;

/// One shot, and what could be known before it. Chances are in percent.
#[derive(Clone, Debug)]
pub struct ReviewedShot {
    shot: Shot,
    advice: Advice,
    best: Cell,
}

impl ReviewedShot {
    /// Each of a seat's shots in order, for as long as some fleet fits the replies. The shots of a
    /// salvo are all judged by what was known before it.
    ///
    /// Each takes up to tens of milliseconds, and is worked out only when it is asked for. So a
    /// front end can spread them over its frames, or send the iterator to a thread.
    pub fn each_of(view: &View<'_>) -> impl Iterator<Item = Self> + Send + use<> {
        let mut radar = Radar::new(view.rules());
        let shots = view.shots().to_vec();
        // What was known when the salvo was aimed, and its earlier cells.
        let mut salvo: Option<(Advice, Vec<Cell>)> = None;
        shots.into_iter().map_while(move |shot| {
            let is_same_salvo = shot.salvo.is_some()
                && radar.shots.last().is_some_and(|last| last.salvo == shot.salvo);
            if !is_same_salvo {
                salvo = Some((Advice::new(&radar.view())?, Vec::new()));
            }
            radar.note(shot);
            let (advice, aimed) = salvo.as_mut()?;
            let mut cells = advice.best_cells().into_iter();
            let best = cells.find(|cell| !aimed.contains(cell)).unwrap_or(shot.at);
            aimed.push(shot.at);
            Some(Self { shot, best, advice: advice.clone() })
        })
    }

    /// Where it fell, and what it found.
    pub fn shot(&self) -> Shot {
        self.shot
    }

    /// The advice before it.
    pub fn advice(&self) -> &Advice {
        &self.advice
    }

    /// The chance that it had.
    pub fn chance(&self) -> u32 {
        self.advice.percent(self.shot.at)
    }

    /// The likeliest cell before it, leaving out those at which its salvo was already aimed.
    pub fn best(&self) -> Cell {
        self.best
    }

    /// The chance of that cell.
    pub fn best_chance(&self) -> u32 {
        self.advice.percent(self.best)
    }

    /// Whether no cell was likelier by three points or more.
    pub fn was_well_aimed(&self) -> bool {
        self.cost() < LEAST_COST
    }

    fn cost(&self) -> u32 {
        self.best_chance().saturating_sub(self.chance())
    }
}

/// How well a player aimed. A shot's cost is the best cell's chance less its own.
///
/// It does not look ahead, so putting off a sure hit counts as costly.
///
/// ```
/// use battleship_core::{Radar, Reply, Review, ReviewedShot, Rules};
///
/// let mut radar = Radar::new(Rules::Classic);
/// radar.record("E5".parse()?, Reply::Hit);
/// radar.record("J10".parse()?, Reply::Miss);
/// let review = Review::from_iter(ReviewedShot::each_of(&radar.view()));
/// // The second shot left a wounded ship for a corner.
/// assert_eq!(review.costliest(), [1]);
/// assert_eq!((review.well_aimed(), review.hits()), (1, 1));
/// # Ok::<(), battleship_core::ParseCellError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Review(Vec<ReviewedShot>);

impl Review {
    /// The shots that it has been given, in order.
    pub fn shots(&self) -> &[ReviewedShot] {
        &self.0
    }

    /// The places in [`shots`](Self::shots) of those that were not well aimed, the worst first. A cell
    /// that was passed over again and again is one mistake.
    pub fn costliest(&self) -> Vec<usize> {
        let mut places: Vec<usize> =
            (0..self.0.len()).filter(|&place| !self.0[place].was_well_aimed()).collect();
        places.sort_by_key(|&place| Reverse(self.0[place].cost()));
        let mut passed_over = BTreeSet::new();
        places.retain(|&place| passed_over.insert(self.0[place].best));
        places
    }

    /// How many shots were the best, or nearly.
    pub fn well_aimed(&self) -> usize {
        self.0.iter().filter(|shot| shot.was_well_aimed()).count()
    }

    /// How many shots hit.
    pub fn hits(&self) -> usize {
        self.0.iter().filter(|reviewed| reviewed.shot.reply != Reply::Miss).count()
    }

    /// The chances of all the shots together, which is a hundred times the hits to be expected.
    pub fn total_chance(&self) -> u32 {
        self.0.iter().map(ReviewedShot::chance).sum()
    }

    /// How many cells were passed over while they were certain to hold a ship.
    pub fn sure_hits_put_off(&self) -> usize {
        let put_off = self.0.iter().filter(|shot| shot.best_chance() == 100 && shot.cost() > 0);
        put_off.map(|shot| shot.best).collect::<BTreeSet<_>>().len()
    }
}

impl FromIterator<ReviewedShot> for Review {
    fn from_iter<I: IntoIterator<Item = ReviewedShot>>(shots: I) -> Self {
        Self(shots.into_iter().collect())
    }
}

impl Extend<ReviewedShot> for Review {
    fn extend<I: IntoIterator<Item = ReviewedShot>>(&mut self, shots: I) {
        self.0.extend(shots);
    }
}
