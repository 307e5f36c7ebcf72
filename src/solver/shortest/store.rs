//! Keeping tables on a device, and noticing when one comes back damaged.

use std::{panic::RefUnwindSafe, task::Poll};

use serde::{Deserialize, Serialize};

use super::{heuristic::TableWords, upright::Shape};
use crate::puzzle_core::Metric;

/// The name of the cache in which a browser keeps them.
pub const TABLES_CACHE: &str = "tilework-tables";

/// Raised whenever a table's words come to mean something else.
fn table_version(metric: Metric) -> u32 {
    match metric {
        Metric::Tiles => 2,
        Metric::Pushes => 1,
    }
}

/// Where tables outlast a program. A call that gives `Pending` is made again until it does not.
pub trait TableStore: Send + Sync + RefUnwindSafe {
    fn list(&self) -> Poll<Vec<KeptTable>>;

    /// Whatever is kept under a name, unchecked. Anything but `length` words counts as nothing.
    fn fetch(&self, name: &str, length: usize) -> Poll<Option<TableWords>>;

    /// Whether there was room for it.
    fn keep(&self, name: &str, table: &TableWords) -> Poll<bool>;

    /// Deletes one in its own time.
    fn discard(&self, name: &str);

    fn clear(&self) -> Poll<()>;
}

/// A table that the device keeps.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeptTable {
    pub name: String,
    pub bytes: u64,
}

impl KeptTable {
    /// Whether an earlier release left it, in a form that is no longer read.
    pub(super) fn is_outdated(&self) -> bool {
        let parts: Vec<_> = self.name.split('-').collect();
        let [counted, _, _, version, _] = parts[..] else { return false };
        let metric =
            [Metric::Tiles, Metric::Pushes].into_iter().find(|it| it.to_string() == counted);
        let version = version.strip_prefix('v').and_then(|it| it.parse::<u32>().ok());
        metric.zip(version).is_some_and(|(metric, version)| version < table_version(metric))
    }
}

impl Shape {
    /// What a device keeps one of `count` tables under, such as `tiles-5x5-gap0-v2-2of4`.
    pub fn table_name(self, metric: Metric, index: usize, count: usize) -> String {
        format!("{}{}of{count}", self.set_name(metric), index + 1)
    }

    /// How much of its tables is among these, and whether that is all of them.
    pub fn bytes_kept(self, metric: Metric, kept: &[KeptTable]) -> (u64, bool) {
        let set_name = self.set_name(metric);
        let own = || kept.iter().filter(|table| table.name.starts_with(&set_name));
        let last = self.table_name(metric, own().count().max(1) - 1, own().count());
        (own().map(|table| table.bytes).sum(), own().any(|table| table.name == last))
    }

    fn set_name(self, metric: Metric) -> String {
        format!("{metric}-{}-gap{}-v{}-", self.size, self.gap_home, table_version(metric))
    }
}

/// Adds the checksum.
pub fn sealed(mut words: Vec<u64>, fingerprint: u64) -> TableWords {
    words.push(checksum(&words, fingerprint));
    words.into()
}

pub fn is_whole(table: &[u64], fingerprint: u64) -> bool {
    table.split_last().is_some_and(|(&last, words)| last == checksum(words, fingerprint))
}

fn checksum(words: &[u64], fingerprint: u64) -> u64 {
    xxhash_rust::xxh64::xxh64(bytemuck::cast_slice(words), fingerprint)
}
