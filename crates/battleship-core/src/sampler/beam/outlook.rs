//! What can be seen from part of a fleet: whether it is stuck, its next steps, and how much it promises.

use core::hash::{Hash, Hasher};

use crate::afloat::{Afloat, ByLength};
use crate::cells::Cells;
use crate::room::{Line, Room, space_apart};
use crate::sampler::places::Places;
use crate::{Cell, Rules};

const FACTORIALS: [f64; Cell::COUNT + 1] = {
    let mut table = [1.0; Cell::COUNT + 1];
    let mut number = 1;
    while number <= Cell::COUNT {
        table[number] = table[number - 1] * number as f64;
        number += 1;
    }
    table
};

/// What so many places for a ship promise: that number to the power of 3/4, on some scale. In full,
/// it would overrate places that lie on top of each other, or that other ships need too.
const WORTH_OF_PLACES: [f64; 2 * Cell::COUNT] = {
    let mut table = [0.0; 2 * Cell::COUNT];
    let mut places = 1;
    while places < table.len() {
        table[places] = ((places as u64).pow(3) << 32).isqrt().isqrt() as f64;
        places += 1;
    }
    table
};

/// What the ships so far leave to the others.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct State {
    open: Cells,
    ships: Afloat,
    /// The cell that the next ship is to cover. Without one, the longest ship goes anywhere.
    target: Option<Cell>,
}

impl State {
    /// Its high bits are the best mixed.
    #[inline]
    pub(super) fn hash(self) -> u64 {
        let mut hasher = Mixer(0);
        (self.open, self.ships).hash(&mut hasher);
        hasher.finish()
    }
}

/// Multiplies each word by the golden ratio.
struct Mixer(u64);

impl Hasher for Mixer {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        for &word in bytes.as_chunks().0 {
            let mixed = self.0.rotate_left(29) ^ u64::from_ne_bytes(word);
            self.0 = mixed.wrapping_mul(0x9E37_79B9_7F4A_7C15);
        }
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

pub(super) struct Outlook {
    /// With its target, and without the cells that no ship can reach, so that more states meet.
    pub(super) state: State,
    /// A guess at the ways to finish. A poor one costs precision, but favours no fleet.
    pub(super) promise: f64,
    /// How many next steps there are.
    pub(super) choices: usize,
}

pub(super) struct Board {
    rules: Rules,
    hits: Cells,
    sinkings: Cells,
    rooms: ByLength<Room>,
}

impl Board {
    pub(super) fn of(places: &Places) -> Self {
        let mut rooms = ByLength::<Room>::default();
        if places.fits_anywhere(1) {
            rooms[1] = Room::on(places.untried, 1);
        }
        places.all.iter().for_each(|place| rooms[place.line.length()].add(place.line));
        Self { rules: places.rules, hits: places.hits, sinkings: places.sinkings, rooms }
    }

    pub(super) fn start(&self) -> State {
        State { open: Cells::ALL, ships: Afloat::whole(self.rules), target: None }
    }

    #[inline]
    pub(super) fn after(&self, state: State, line: Line) -> State {
        let open = state.open - self.rules.kept_clear_by(line.cells());
        State { open, ships: state.ships.without(line.length()), target: None }
    }

    /// Gives `visit` the places for the next ship, their length, and how many ships could take one.
    #[inline]
    pub(super) fn each_choice(&self, state: State, mut visit: impl FnMut(Room, usize, usize)) {
        let room = |length| self.rooms[length] & Room::on(state.open, length);
        let Some(target) = state.target else {
            return visit(room(state.ships.longest()), state.ships.longest(), 1);
        };
        for (length, ships) in state.ships.iter() {
            visit(room(length) & Room::over(target, length), length, ships);
        }
    }

    /// `None` if the ships left plainly cannot finish the fleet.
    #[inline]
    pub(super) fn outlook(&self, State { open, ships, .. }: State) -> Option<Outlook> {
        // Each ship alone, from the shortest.
        let (mut rooms, mut lines) = (ByLength::<Room>::default(), Room::everywhere(open));
        let (mut promise, mut choices, mut needed, mut count) = (1.0, 0, 0, 0);
        for (length, room) in rooms.iter_mut().enumerate().take(ships.longest() + 1).skip(1) {
            if ships.count(length) > 0 {
                *room = self.rooms[length] & lines;
                choices = room.len();
                (0..ships.count(length)).for_each(|_| promise *= WORTH_OF_PLACES[choices]);
                needed += ships.count(length) * length;
                count += ships.count(length);
            }
            lines = lines.one_longer();
        }
        let [across, down] = Room::reach(&rooms[1..=ships.longest()]);
        let (usable, hits) = (across | down, self.hits & open);
        if promise == 0.0 || !hits.is_within(usable) {
            return None;
        }

        // The ships together: along one line, they and the spare cells could come in any order.
        let (space, spare, is_full) = if self.rules.lets_ships_touch() {
            let cells = usable.len();
            (cells, cells.checked_sub(needed)?, cells == needed)
        } else {
            let space = space_apart(usable) / 2;
            (space, space.checked_sub(needed + count)?, false)
        };
        let each_place = 1.0 / space as f64;
        (1..=count).for_each(|ship| promise *= (spare + ship) as f64 * each_place);
        // No water may fall on a hit.
        if !hits.is_empty() {
            let (water, not_hit) =
                (usable.len().checked_sub(needed)?, needed.checked_sub(hits.len())?);
            promise *= FACTORIALS[needed] / FACTORIALS[not_hit]
                * (FACTORIALS[not_hit + water] / FACTORIALS[needed + water]);
        }

        // A cell that few ships can cover makes few branches.
        let to_cover = if is_full { usable } else { hits };
        let targets = [to_cover & self.sinkings, to_cover & (across ^ down), to_cover];
        let target = targets.into_iter().find_map(Cells::first);
        if let Some(target) = target {
            let over = |(length, _)| (rooms[length] & Room::over(target, length)).len();
            choices = ships.iter().map(over).sum();
        }
        Some(Outlook { state: State { open: usable, ships, target }, promise, choices })
    }
}
