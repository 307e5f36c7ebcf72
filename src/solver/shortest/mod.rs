//! Proofs: searches that try every sequence of moves or pushes up to a length (IDA*).

mod growth;
mod heuristic;
mod part;
mod part_queue;
mod prover;
mod pushes;
mod search;
mod set;
mod store;
mod tables;
pub(super) mod threads;
mod tiles;
mod twins;
mod upright;

pub use self::{
    growth::{GROWTH, growth_of, positions_of_limits},
    heuristic::{Grade, TableKind, TableWords},
    part::Part,
    part_queue::{MOST_POSITIONS_A_PART, PartQueue, PartReport},
    prover::Prover,
    pushes::PlainPushSearch,
    search::{BoundedSearch, SearchState, Share},
    store::{KeptTable, TABLES_CACHE, TableStore},
    tables::Tables,
    tiles::PlainSearch,
    twins::TwinProver,
    upright::{MOST_PLACES_WITH_LARGE_TABLES, MOST_PLACES_WITH_TABLES, Shape},
};
