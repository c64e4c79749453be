//! What goods are worth now, and what they may be worth at the wizard's next bag.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::endings::Endings;
use super::future::Future;
use super::knowledge::Knowledge;
use super::outlook::Outlook;
use crate::Rng;

pub(super) struct Forecast {
    /// From all the imagined games.
    pub(super) overall: Outlook,
    /// From each group of games in which the only rival has the same goods at the wizard's next bag.
    by_group: Vec<Outlook>,
    group_of_each_game: Vec<usize>,
}

impl Forecast {
    /// The games leave out the wizard's present bag, and its next one too if it `plans_next_bag`.
    pub(super) fn new(knowledge: &Knowledge<'_>, plans_next_bag: bool, rng: &mut Rng) -> Self {
        let (table, me) = (knowledge.view.table(), knowledge.view.seat());
        let mut overall = Endings::default();
        let mut groups: Vec<Endings> = Vec::new();
        let mut group_by_goods = BTreeMap::new();
        let mut group_of_each_game = Vec::new();
        for _ in 0..knowledge.affordable_futures() {
            let mut future = Future::imagine(knowledge, rng);
            let stalls_at_next_bag =
                if plans_next_bag { future.skip_my_next_bag(rng) } else { None };
            future.play_to_end(rng);

            // With more rivals no two games look alike, and an outlook from one game would be hindsight.
            if let Some(stalls) = stalls_at_next_bag
                && table.players == 2
            {
                let rival = me.next(table.players);
                let goods = stalls[rival.index()].holdings(table.edition);
                let group = *group_by_goods.entry(goods).or_insert_with(|| {
                    groups.push(Endings::default());
                    groups.len() - 1
                });
                groups[group].add(&future.table, me);
                group_of_each_game.push(group);
            } else {
                overall.add(&future.table, me);
            }
        }
        groups.iter().for_each(|endings| overall.merge(endings));
        let by_group = groups.iter().map(|endings| Outlook::new(table, endings)).collect();
        Self { overall: Outlook::new(table, &overall), by_group, group_of_each_game }
    }

    /// The outlook at the wizard's next bag in a random one of the imagined games.
    pub(super) fn draw(&self, rng: &mut Rng) -> &Outlook {
        match rng.choose(&self.group_of_each_game) {
            Some(&group) => &self.by_group[group],
            None => &self.overall,
        }
    }
}
