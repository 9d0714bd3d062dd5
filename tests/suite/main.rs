//! The tests, as one crate, so that they share their helpers and build once.

#![allow(clippy::incompatible_msrv)] // Only `src/main.rs` has to suit old compilers.

#[allow(dead_code)] // Only the binary calls `main`.
#[path = "../../src/main.rs"]
mod solver;

mod oracle;
mod random;
mod support;

mod blanks;
mod captions;
mod errors;
mod hints;
mod options;
mod process;
mod proof;
mod published;
mod reading;
mod shortcut;
mod submission;
#[cfg(all(unix, feature = "terminal"))]
mod terminal;

/// The tests of `run_tests.sh`.
#[cfg(unix)]
mod script {
    mod project;
    #[allow(dead_code)] // Only its own program calls `main`.
    mod student;

    mod false_passes;
    mod leftovers;
    mod samples;
    mod stress;
    mod submission;
}
