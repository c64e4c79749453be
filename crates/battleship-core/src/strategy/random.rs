use super::Tactics;
use crate::Radar;
use crate::cells::Cells;

#[derive(Clone, Debug, Default)]
pub(super) struct Random;

impl Tactics for Random {
    fn best_cells(&mut self, radar: &Radar) -> Option<Cells> {
        Some(radar.untried())
    }
}
