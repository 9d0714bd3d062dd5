//! What a failed run shows: where it stopped, and the signs that `advice.sh` goes by.

use super::case::{has_path, shortest_path, Case};
use super::check::{check, findings, flaw_in_path, Finding, Flaw, Verdict};
use super::puzzles::Puzzle;

/// What a solver was given, and what it printed.
pub struct Run<'a> {
	pub case: &'a Case,
	pub input: &'a str,
	pub puzzles: &'a [Puzzle],
	/// Tidied. It lacks its last newline only if the run was cut short in mid-line.
	pub output: &'a str,
	/// By a crash or a limit.
	pub is_cut_short: bool,
	/// Whether the judge takes a path that is longer than the shortest.
	pub allows_longer: bool,
}

/// A line of our output, and the puzzle that it answers. Both count from 0.
#[derive(Clone, Copy)]
pub struct Place {
	pub puzzle: usize,
	pub line: usize,
}

/// How far a run got before it was cut short.
pub enum Stop {
	/// A finished line is wrong. It may be a prompt, so the lines no longer count answers.
	WrongLine(Finding),
	/// The last line has no newline, and is not right as it stands.
	InLine(Place),
	/// All lines are right, but an answer that takes several lacks some.
	InAnswer(Place),
	/// All lines are right, and nothing arrived for this puzzle.
	Before(Place),
	AfterLastAnswer,
}

impl Run<'_> {
	pub fn verdict(&self) -> Verdict {
		check(self.case, self.puzzles, self.output, self.allows_longer)
	}

	pub fn stop(&self) -> Stop {
		let (finished, printed) = (self.output.matches('\n').count(), self.output.lines().count());
		match self.verdict() {
			Err(fault) if fault.line < finished => return Stop::WrongLine(fault),
			Err(Finding { puzzle, line, .. }) if line < printed => {
				return Stop::InLine(Place { puzzle, line })
			}
			_ => {}
		}
		let expected = self.case.lines(self.puzzles);
		let Some(&(puzzle, _)) = expected.get(printed) else { return Stop::AfterLastAnswer };
		let place = Place { puzzle, line: printed };
		if printed > 0 && expected[printed - 1].0 == puzzle {
			Stop::InAnswer(place)
		} else {
			Stop::Before(place)
		}
	}

	/// How many of the printed lines are right, or just longer.
	fn right_lines(&self) -> usize {
		let expected = self.case.lines(self.puzzles);
		let printed = self.output.lines().take(expected.len()).count();
		let is_wrong = |finding: &&Finding| finding.line < printed && finding.flaw != Flaw::Longer;
		let findings = findings(self.case, self.puzzles, &expected, self.output);
		printed - findings.iter().filter(is_wrong).count()
	}

	/// Whether the drawing for this puzzle has the moves of a shortest path that is not ours.
	fn draws_another_tie(&self, puzzle: usize) -> bool {
		let Some((ours, _)) = shortest_path(self.puzzles[puzzle]) else { return false };
		let owners = self.case.lines(self.puzzles).into_iter().map(|(owner, _)| owner);
		let answer = owners.zip(self.output.lines()).filter(|&(owner, _)| owner == puzzle);
		let drawing = answer.skip(1).flat_map(|(_, line)| line.chars());
		let theirs: String = drawing.filter(|&c| "udlr".contains(c)).collect();
		theirs != ours && flaw_in_path(self.puzzles[puzzle], &ours, &theirs).is_none()
	}

	pub fn signs(&self) -> Vec<&'static str> {
		let (fault, right) = (self.verdict().err(), self.right_lines());
		let fault_fits_format = fault.as_ref().is_some_and(Finding::may_be_due_to_format);
		let (mut stops_early, mut stops_at_unsolvable) = (false, false);
		if self.is_cut_short {
			let stop = self.stop();
			if let Stop::InLine(place) | Stop::InAnswer(place) | Stop::Before(place) = stop {
				stops_early = place.puzzle + 1 < self.puzzles.len();
			}
			if let Stop::Before(place) = stop {
				stops_at_unsolvable = !has_path(self.puzzles[place.puzzle]);
			}
		}
		let signs = [
			// The solver may expect another format. A right answer clears a crash or a hang of that.
			("odd-format", fault_fits_format && !(self.is_cut_short && right > 0)),
			// Every puzzle got its right answer.
			("all-answered", right == self.case.lines(self.puzzles).len()),
			// The first puzzle with no answer has no path.
			("unsolvable", stops_at_unsolvable),
			// The output is right as far as it goes, but ends before the last puzzle.
			("stops-early", stops_early),
			// The case accepts other moves than ours.
			("other-paths", self.case.takes_other_paths()),
			// The first wrong answer draws a path that is as short as ours.
			("other-tie", fault.is_some_and(|fault| self.draws_another_tie(fault.puzzle))),
		];
		signs.iter().filter(|&&(_, is_seen)| is_seen).map(|&(name, _)| name).collect()
	}
}
