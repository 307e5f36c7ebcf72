//! The stored games of the present size and goal, kept in step with the store.

use leptos::{prelude::*, task::spawn_local};
use tilework::model::slide::{
    Deal,
    history::{Row, Solve, Statistics, category},
};

use crate::browser::store::records;

#[derive(Clone, Copy)]
pub struct History {
    /// `None` until it has been read.
    pub statistics: RwSignal<Option<Statistics>>,
    category: Memo<String>,
    /// How many reads are under way. One that began before a write will have missed it.
    reads: StoredValue<usize>,
}

impl History {
    pub fn following(deal: RwSignal<Deal>) -> Self {
        let history = Self {
            statistics: RwSignal::default(),
            category: Memo::new(move |_| category(&deal.read().puzzle)),
            reads: StoredValue::default(),
        };
        Effect::new(move || {
            history.category.track();
            history.statistics.set(None);
            history.reload();
        });
        history
    }

    /// Reads the keys again, which also takes in other tabs' games.
    pub fn reload(self) {
        let Some(category) = self.category.try_get_untracked() else { return };
        *self.reads.write_value() += 1;
        spawn_local(async move {
            let keys = records::ids::<Solve>(&category).await;
            self.reads.try_update_value(|reads| *reads -= 1);
            if self.category.try_get_untracked() == Some(category) {
                let rows = keys.into_iter().filter_map(Row::from_key);
                self.statistics.set(Some(Statistics::new(rows)));
            }
        });
    }

    /// Stores a game, and says what record it set.
    pub fn add(self, solve: Solve) -> Option<&'static str> {
        let (row, mut record) = (solve.row(), None);
        if row.key.starts_with(&*self.category.read_untracked())
            && let Some(statistics) = &mut *self.statistics.write()
        {
            record = statistics.record_set_by(&row);
            statistics.add(row);
        }
        let was_missed = self.reads.get_value() > 0;
        spawn_local(async move {
            records::put(&solve).await;
            if was_missed {
                self.reload();
            }
        });
        record
    }

    /// Deletes a game, and returns it so that it can be put back.
    pub async fn remove(self, key: &str) -> Option<Solve> {
        let solve = records::get::<Solve>(key).await;
        records::remove::<Solve>(key).await;
        self.statistics.try_update(|statistics| statistics.as_mut().map(|it| it.remove(key)));
        solve
    }
}
