//! The tests, as one crate, so that they share their helpers and build once.

#![allow(clippy::incompatible_msrv)] // Only `src/main.rs` has to suit old compilers.

#[allow(dead_code)] // Only the binary calls `main`.
#[path = "../../src/main.rs"]
mod solver;

mod oracle;
mod random;
mod support;

mod errors;
mod options;
mod process;
mod proof;
mod reading;
mod script;
mod submission;
