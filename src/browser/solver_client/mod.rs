//! The solver_client.
