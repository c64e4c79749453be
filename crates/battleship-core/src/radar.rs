//! What one player has learned by shooting.

use alloc::borrow::Cow;
use alloc::vec::Vec;

use crate::cells::{Cells, LONGEST_SHIP};
use crate::{Cell, Direction, Fleet, Reply, Rules, SetupError, ShipKind, Shot, View};

/// One player's own shots and their replies.
///
/// A [`Game`](crate::Game) keeps one for each seat. Keep your own to play against a referee
/// elsewhere: it takes any replies, even ones that no fleet could give.
///
/// ```
/// use battleship_core::{Bot, Radar, Reply, Rules, Seed, Strategy};
///
/// let mut radar = Radar::new(Rules::Course);
/// radar.record("A1".parse()?, Reply::Hit);
/// radar.record("B1".parse()?, Reply::Miss);
/// let next = Strategy::Density.bot(Seed::new(1)).aim(&radar.view());
/// assert_eq!(next.to_string(), "A2");
/// # Ok::<(), battleship_core::ParseCellError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Radar {
    pub(crate) rules: Rules,
    pub(crate) win_score: usize,
    pub(crate) shots: Vec<Shot>,
    pub(crate) tried: Cells,
    pub(crate) hits: Cells,
    /// How many hits there are. It is asked for at every shot, and counting a bitboard is slow.
    pub(crate) score: usize,
    pub(crate) sinkings: Vec<Sinking>,
    /// The hits that sank nothing. Only these can belong to a ship that is afloat or sinks later.
    pub(crate) plain_hits: Cells,
    pub(crate) named_hits: Vec<(Cell, ShipKind)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sinking {
    pub(crate) at: Cell,
    /// The ship lies within these: the cell itself and the plain hits before it.
    pub(crate) within: Cells,
    pub(crate) length: Option<usize>,
}

impl Radar {
    /// No shots yet.
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            win_score: rules.win_score(),
            shots: Vec::with_capacity(Cell::COUNT),
            tried: Cells::NONE,
            hits: Cells::NONE,
            score: 0,
            sinkings: Vec::new(),
            plain_hits: Cells::NONE,
            named_hits: Vec::new(),
        }
    }

    /// Sets the points that finish the game.
    ///
    /// # Errors
    ///
    /// Unless they are from 1 to [`Rules::fleet_cells`].
    pub fn with_win_score(self, points: usize) -> Result<Self, SetupError> {
        Ok(Self { win_score: self.rules.check_win_score(points)?, ..self })
    }

    /// Notes a shot. A second shot at a cell is listed, but the first reply stands.
    #[inline]
    pub fn record(&mut self, at: Cell, reply: Reply) {
        self.shots.push(Shot { at, reply });
        if self.tried.contains(at) {
            return;
        }
        self.tried |= at.into();
        match reply {
            Reply::Miss => return,
            Reply::Hit => self.plain_hits |= at.into(),
            Reply::Sunk(kind) => {
                self.sinkings.push(Sinking {
                    at,
                    within: self.plain_hits | at.into(),
                    length: kind.map(|kind| kind.length()),
                });
            }
        }
        self.hits |= at.into();
        self.score += 1;
    }

    /// Shoots at a fleet that does not shoot back, and notes the reply.
    #[inline]
    pub fn shoot_at(&mut self, fleet: &Fleet, at: Cell) -> Reply {
        let reply = fleet.reply(at, self.tried);
        self.record(at, reply);
        reply
    }

    /// Notes a hit whose ship the opponent named, as people do at a table.
    ///
    /// [`View::precise_chances`] and [`View::sampler`] use the name. To the bots it is any other hit.
    pub fn record_hit_on(&mut self, at: Cell, kind: ShipKind) {
        if !self.tried.contains(at) {
            self.named_hits.push((at, kind));
        }
        self.record(at, Reply::Hit);
    }

    /// What a bot gets.
    #[inline]
    pub fn view(&self) -> View<'_> {
        View { radar: self, fleet: None, enemy_shots: None, must_wait: false }
    }

    pub(crate) fn reply_at(&self, cell: Cell) -> Option<Reply> {
        self.shots.iter().find(|shot| shot.at == cell).map(|shot| shot.reply)
    }

    #[inline]
    pub(crate) fn untried(&self) -> Cells {
        !self.tried
    }

    /// Where ships may not touch: the untried cells around each wreck, and at the corners of each hit.
    pub(crate) fn barred(&self) -> Cells {
        if self.rules.lets_ships_touch() {
            return Cells::NONE;
        }
        let mut wrecks = self.hits - self.plain_hits;
        for _ in 1..LONGEST_SHIP {
            wrecks |= wrecks.neighbours() & self.hits;
        }
        let corners = self.hits.beside(Direction::Horizontal).beside(Direction::Vertical);
        (corners | wrecks.with_surroundings()) - self.tried
    }

    /// As if each [barred](Self::barred) cell had been missed.
    pub(crate) fn with_barred_cells_tried(&self) -> Cow<'_, Self> {
        if self.rules.lets_ships_touch() {
            return Cow::Borrowed(self);
        }
        Cow::Owned(Self { tried: self.tried | self.barred(), ..self.clone() })
    }
}

impl Sinking {
    pub(crate) fn may_have_length(self, length: usize) -> bool {
        self.length.is_none_or(|told| told == length)
    }

    /// Every place where the sunk ship can lie, if it has this length.
    pub(crate) fn wrecks(self, length: usize) -> impl Iterator<Item = Cells> {
        let within = if self.may_have_length(length) { self.within } else { Cells::NONE };
        within.lines_touching(self.at.into(), length).map(|(line, _)| line)
    }
}
