//! /data: all that a device keeps, and taking it out or in as one file.

mod backup;
mod checksum;
mod cstimer;
mod database;
mod device_time;
mod file;
mod inventory;
mod photos;
mod progress;
mod records;
mod report;
mod restore;
mod shelf;
mod unstored;
mod values;

pub use backup::{Backup, BackupError, FinishedBackup};
pub use database::Database;
pub use device_time::DeviceTime;
pub use file::{Contents, LARGEST_FILE, RestoreError};
pub use inventory::Inventory;
pub use progress::{TransferProgress, TransferStage};
pub use report::RestoreReport;
pub use restore::restore;
pub use shelf::{Erasure, Shelf};

use crate::{
    kept::{SavedProofs, slide::UnstoredSolves},
    store::{Format, Kind},
};

/// The formats on a shelf: those in localStorage, and those in the database.
pub fn kinds_on(shelf: Shelf) -> (Vec<Kind>, Vec<Kind>) {
    let values = values::ALL.iter().filter(|it| it.shelf == shelf).map(|it| it.kind);
    let records = records::ALL.iter().filter(|it| it.shelf == shelf).map(|it| it.kind);
    let outside_backups = match shelf {
        Shelf::Solves => Some(UnstoredSolves::KIND),
        Shelf::Proofs => Some(SavedProofs::KIND),
        _ => None,
    };
    (values.chain(outside_backups).collect(), records.collect())
}
