use super::Tactics;
use crate::cells::Cells;
use crate::{Radar, Rng};

#[derive(Clone, Debug, Default)]
pub(super) struct Random;

impl Tactics for Random {
    fn best_cells(&mut self, radar: &Radar, _: &mut Rng) -> Option<Cells> {
        Some(radar.untried())
    }
}
