//! What one player has learned by shooting.

use alloc::borrow::Cow;
use alloc::vec::Vec;
use core::num::NonZeroU8;

use crate::afloat::Afloat;
use crate::cells::Cells;
use crate::{Action, Cell, Direction, Fleet, Reply, Rules, SetupError, ShipKind, Shot, View};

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
    /// That of the rules. It is asked for at every shot.
    pub(crate) board: Cells,
    /// The lengths of the whole fleet, kept for the same reason.
    pub(crate) lengths: Afloat,
    pub(crate) win_score: usize,
    pub(crate) shots: Vec<Shot>,
    pub(crate) tried: Cells,
    pub(crate) hits: Cells,
    /// How many hits there are. It is asked for at every shot, and counting a bitboard is slow.
    pub(crate) score: usize,
    pub(crate) sinkings: Vec<Sinking>,
    /// The hits that sank nothing. Only these can belong to a ship that is afloat or sinks later.
    pub(crate) plain_hits: Cells,
    /// Those of them whose ship was named.
    pub(crate) named_hits: Vec<(Cell, ShipKind)>,
    /// The part of a salvo that has been aimed. It is empty under other rules.
    pub(crate) aimed: Vec<Action>,
    /// How many shots a salvo has: one for each own ship afloat. Other rules leave it as it began.
    pub(crate) guns: usize,
    /// The number of the last salvo that was fired.
    pub(crate) salvo: Option<NonZeroU8>,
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
            board: rules.size().board(),
            lengths: Afloat::whole(rules),
            win_score: rules.win_score(),
            shots: Vec::with_capacity(rules.size().cell_count()),
            tried: Cells::NONE,
            hits: Cells::NONE,
            score: 0,
            sinkings: Vec::new(),
            plain_hits: Cells::NONE,
            named_hits: Vec::new(),
            aimed: Vec::new(),
            guns: rules.ships().len(),
            salvo: None,
        }
    }

    /// Forgets every shot, and keeps its memory for the next game.
    pub fn clear(&mut self) {
        let Self {
            rules,
            board: _,
            lengths: _,
            win_score: _,
            shots,
            tried,
            hits,
            score,
            sinkings,
            plain_hits,
            named_hits,
            aimed,
            guns,
            salvo,
        } = self;
        shots.clear();
        sinkings.clear();
        named_hits.clear();
        aimed.clear();
        (*tried, *hits, *plain_hits) = (Cells::NONE, Cells::NONE, Cells::NONE);
        (*score, *guns, *salvo) = (0, rules.ships().len(), None);
    }

    /// Sets the points that finish the game.
    ///
    /// # Errors
    ///
    /// Unless they are from 1 to [`Rules::fleet_cells`].
    pub fn with_win_score(self, points: usize) -> Result<Self, SetupError> {
        Ok(Self { win_score: self.rules.check_win_score(points)?, ..self })
    }

    /// Notes a shot. One at a tried cell or off the board is listed, but tells nothing.
    #[inline]
    pub fn record(&mut self, at: Cell, reply: Reply) {
        self.note(Shot::new(at, reply));
    }

    /// Notes a hit whose ship the opponent named.
    pub fn record_hit_on(&mut self, at: Cell, kind: ShipKind) {
        self.note(Shot { ship: Some(kind), ..Shot::new(at, Reply::Hit) });
    }

    /// Notes a shot from another radar or a view, with its name and its salvo.
    #[inline]
    pub fn note(&mut self, shot: Shot) {
        let Shot { at, reply, ship, .. } = shot;
        self.shots.push(shot);
        if !self.untried().contains(at) {
            return;
        }
        self.tried |= at.into();
        match reply {
            Reply::Miss => return,
            Reply::Hit => {
                self.plain_hits |= at.into();
                self.named_hits.extend(ship.map(|kind| (at, kind)));
            }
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

    /// Shoots at a fleet that does not shoot back, and gives the shots that got a reply.
    ///
    /// That is this one shot. But a salvo has no replies until its last shot, which brings them all.
    /// Since the player loses no ships, each salvo is as large as the fleet.
    #[inline]
    pub fn shoot_at(&mut self, fleet: &Fleet, at: Cell) -> &[Shot] {
        let earlier = self.shots.len();
        if !self.rules.has_salvoes() {
            self.land(fleet, at);
        } else if let Some(salvo) = self.aim(Action::Shoot(at), self.view().salvo_size()) {
            for at in salvo.into_iter().filter_map(Action::cell) {
                self.land(fleet, at);
            }
        }
        &self.shots[earlier..]
    }

    /// Adds a shot to the salvo, and gives the whole salvo once it has `size` shots.
    pub(crate) fn aim(&mut self, action: Action, size: usize) -> Option<Vec<Action>> {
        self.aimed.push(action);
        if self.aimed.len() < size {
            return None;
        }
        self.salvo = Some(self.salvo.map_or(NonZeroU8::MIN, |last| last.saturating_add(1)));
        Some(core::mem::take(&mut self.aimed))
    }

    /// Notes the reply that a fleet gives.
    #[inline]
    pub(crate) fn land(&mut self, fleet: &Fleet, at: Cell) -> Shot {
        let shot = Shot { salvo: self.salvo, ..fleet.answer(at, self.tried) };
        self.note(shot);
        shot
    }

    /// Whether it has reached the winning score or the shot limit.
    #[inline]
    pub fn is_finished(&self) -> bool {
        self.score >= self.win_score || self.shots.len() >= self.rules.shot_limit()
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
        self.board - self.tried
    }

    /// The cells at which a part of this salvo is aimed. They are still untried.
    #[inline]
    pub(crate) fn aimed_cells(&self) -> Cells {
        self.aimed
            .iter()
            .filter_map(|action| action.cell())
            .fold(Cells::NONE, |cells, cell| cells | cell.into())
    }

    /// Where ships may not touch: the untried cells around each wreck, and at the corners of each hit.
    pub(crate) fn barred(&self) -> Cells {
        if self.rules.lets_ships_touch() {
            return Cells::NONE;
        }
        let mut wrecks = self.hits - self.plain_hits;
        for _ in 1..self.rules.ships()[0].length() {
            wrecks |= wrecks.neighbours() & self.hits;
        }
        let corners = self.hits.beside(Direction::Horizontal).beside(Direction::Vertical);
        (corners | wrecks.with_surroundings()) & self.untried()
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
