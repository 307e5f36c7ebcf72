//! Keeping tables on a device, and noticing when one comes back damaged.

use std::{panic::RefUnwindSafe, task::Poll};

use serde::{Deserialize, Serialize};

use super::heuristic::Words;

/// Where tables outlast a program. A call that gives `Pending` is made again until it does not.
pub trait TableStore: Send + Sync + RefUnwindSafe {
    fn list(&self) -> Poll<Vec<KeptTable>>;

    /// Whatever is kept under a name, unchecked. Anything but `length` words counts as nothing.
    fn fetch(&self, name: &str, length: usize) -> Poll<Option<Words>>;

    /// Whether there was room for it.
    fn keep(&self, name: &str, table: &Words) -> Poll<bool>;

    fn clear(&self) -> Poll<()>;
}

/// A table that the device keeps.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeptTable {
    pub name: String,
    pub bytes: u64,
}

/// Adds the checksum.
pub fn sealed(mut words: Vec<u64>, fingerprint: u64) -> Words {
    words.push(checksum(&words, fingerprint));
    words.into()
}

pub fn is_whole(table: &[u64], fingerprint: u64) -> bool {
    table.split_last().is_some_and(|(&last, words)| last == checksum(words, fingerprint))
}

fn checksum(words: &[u64], fingerprint: u64) -> u64 {
    xxhash_rust::xxh64::xxh64(bytemuck::cast_slice(words), fingerprint)
}
