//! What a failed run shows: where it stopped, and the signs that `advice.sh` goes by.

use super::case::{has_path, Case};
use super::check::{check, findings, Finding, Flaw, Verdict};
use super::puzzles::Puzzle;
use std::collections::BTreeSet;

/// What a solver was given, and what it printed.
pub struct Run<'a> {
	pub case: &'a Case,
	pub input: &'a str,
	pub puzzles: &'a [Puzzle],
	/// Tidied. It lacks its last newline only if the run was cut short in mid-line.
	pub output: &'a str,
	/// By a crash or a limit.
	pub is_cut_short: bool,
}

/// A line of our output, and the puzzle that it answers. Both count from 0.
#[derive(Clone, Copy)]
pub struct Place {
	pub puzzle: usize,
	pub line: usize,
}

impl Run<'_> {
	pub fn verdict(&self) -> Verdict {
		check(self.case, self.puzzles, self.output)
	}

	pub fn first_fault(&self) -> Option<Finding> {
		match self.verdict() {
			Verdict::Wrong(finding) => Some(finding),
			Verdict::Accepted(_) => None,
		}
	}

	/// The first line that a run that was cut short did not get to, or did not finish.
	pub fn break_off(&self) -> Option<Place> {
		let ended = self.output.matches('\n').count();
		let line = ended + usize::from(self.right_lines().contains(&ended));
		let &(puzzle, _) = self.case.lines(self.puzzles).get(line)?;
		self.is_cut_short.then_some(Place { puzzle, line })
	}

	/// The numbers of the lines that were printed and are right.
	fn right_lines(&self) -> BTreeSet<usize> {
		let expected = self.case.lines(self.puzzles);
		let printed = self.output.lines().take(expected.len()).count();
		let mut right: BTreeSet<usize> = (0..printed).collect();
		for finding in findings(self.case, self.puzzles, &expected, self.output) {
			if finding.flaw != Flaw::Longer {
				right.remove(&finding.line);
			}
		}
		right
	}

	pub fn signs(&self) -> Vec<&'static str> {
		let (break_off, fault) = (self.break_off(), self.first_fault());
		let right = self.right_lines().len();
		let all_right = right == self.case.lines(self.puzzles).len();
		// If debugging text fills the answers' lines, the first of it stands for the break.
		let stop = break_off.map(|place| place.puzzle).or(fault.as_ref().map(|fault| fault.puzzle));
		let fault_fits_format = fault.is_some_and(|fault| fault.may_be_due_to_format());
		let signs = [
			// The solver may expect another format. A right answer clears a crash or a hang of that.
			("odd-format", fault_fits_format && !(self.is_cut_short && right > 0)),
			// Every puzzle got its right answer.
			("all-answered", all_right),
			// The puzzle that the report points at has no path.
			("unsolvable", stop.is_some_and(|puzzle| !has_path(self.puzzles[puzzle]))),
			// The output ends before the last puzzle.
			("breaks-off-early", break_off.is_some_and(|at| at.puzzle + 1 < self.puzzles.len())),
			// The case accepts other moves than ours, or it asks for a drawing.
			("any-path", self.case.takes_any_path()),
			("drawing", self.case.options.output.path),
		];
		signs.iter().filter(|&&(_, is_seen)| is_seen).map(|&(name, _)| name).collect()
	}
}
