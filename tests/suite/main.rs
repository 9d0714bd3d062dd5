//! The tests, as one crate, so that they share their helpers and build once.

#![allow(clippy::incompatible_msrv)] // Only `src/main.rs` and the short `main` suit old compilers.

#[allow(dead_code)] // Only its own program calls `main`.
#[path = "../runner/jury/main.rs"]
mod jury;
use jury::{random, solver};

#[allow(dead_code)] // Only a submission calls `main`.
#[deny(clippy::incompatible_msrv)]
#[path = "../runner/short_template.rs"]
mod short_template;

mod oracle;
mod support;

mod beside;
mod blanks;
mod captions;
mod comments;
mod errors;
mod full_stops;
mod hints;
mod labels_decide;
mod lists;
mod options;
mod prefixes;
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
	#[allow(dead_code)] // Only its own program calls `main`.
	mod contestant;
	mod project;

	mod advice;
	mod classic_bugs;
	mod commands;
	mod differences;
	mod endings;
	mod excerpts;
	mod false_passes;
	mod large;
	mod leftovers;
	mod paths;
	mod patterns;
	mod plans;
	mod readers;
	mod replacements;
	mod replay;
	mod reports;
	mod samples;
	mod short;
	mod short_parts;
	mod stress;
	mod stress_case;
	mod submission;
}
