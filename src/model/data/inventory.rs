//! How much a device keeps on each shelf.

use super::{Database, Shelf, records, report::Amounts, unstored::WithUnstored, values};
use crate::{
    kept::{SavedProofs, slide::UnstoredSolves},
    store::{Device, Format, LocalStore},
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Inventory {
    amounts: Amounts,
    unstored: UnstoredSolves,
}

impl Inventory {
    /// Counts the small values. One that a later release wrote is listed, so that it can be erased.
    pub fn begin(store: &mut LocalStore<impl Device>) -> Self {
        let mut amounts = Amounts::default();
        for format in &values::ALL {
            let count = match store.text(format.kind) {
                Ok(text) => text.and_then(|text| (format.check)(&text).value).map(|it| it.count),
                Err(_) => Some(0),
            };
            count.inspect(|&count| amounts.add(format.shelf, count));
        }
        let proofs = store.load::<SavedProofs>().links().count();
        if proofs > 0 || store.text(SavedProofs::KIND).is_err() {
            amounts.add(Shelf::Proofs, proofs);
        }
        Self { amounts, unstored: store.load() }
    }

    pub async fn finish(mut self, database: &impl Database, table_bytes: usize) -> Self {
        let database = WithUnstored(database, std::mem::take(&mut self.unstored));
        let mut counts = vec![(Shelf::SolverTables, table_bytes)];
        for format in &records::ALL {
            counts.push((format.shelf, database.ids(format.kind).await.unwrap_or_default().len()));
        }
        counts
            .into_iter()
            .filter(|&(_, count)| count > 0)
            .for_each(|(on, it)| self.amounts.add(on, it));
        self
    }

    /// Each shelf that holds something, with a few words on what that is.
    pub fn lines(&self) -> Vec<(Shelf, String)> {
        let line = |shelf: Shelf| Some((shelf, shelf.summary(self.amounts.get(shelf)?)));
        Shelf::ALL.into_iter().filter_map(line).collect()
    }
}
