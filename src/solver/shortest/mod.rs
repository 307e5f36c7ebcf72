//! Proofs: searches that try every sequence of moves or pushes up to a length (IDA*).

mod heuristic;
mod part;
mod prover;
mod pushes;
mod search;
mod set;
mod store;
mod tables;
mod threads;
mod tiles;
mod twins;
mod upright;

pub use self::{
    heuristic::{Grade, TableKind, TableWords},
    part::Part,
    prover::{GROWTH, Prover},
    pushes::PlainPushSearch,
    search::{BoundedSearch, SearchState, Share},
    store::{KeptTable, TABLES_CACHE, TableStore},
    tables::Tables,
    tiles::PlainSearch,
    twins::TwinProver,
    upright::{MOST_PLACES_WITH_LARGE_TABLES, MOST_PLACES_WITH_TABLES, Shape},
};
