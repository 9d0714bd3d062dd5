//! A solver's output against ours: whether other moves pass too, or where it is wrong.

use super::case::{digits, shortest_path, Case};
use super::oracle::play;
use super::puzzles::Puzzle;

#[derive(Debug, PartialEq)]
pub enum Verdict {
	/// With the paths that are longer than the shortest.
	Accepted(Vec<Finding>),
	/// With the first line that is wrong.
	Wrong(Finding),
}

/// A line of the output that is not ours. Puzzles and lines count from 0.
#[derive(Debug, PartialEq)]
pub struct Finding {
	pub puzzle: usize,
	pub line: usize,
	pub flaw: Flaw,
	/// Empty if the two answers say it all.
	pub reason: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flaw {
	/// Its moves reach the goal, but fewer would.
	Longer,
	/// A replay of its moves fails.
	Moves,
	/// It is not the expected text, and has no moves to replay.
	Text,
}

impl Finding {
	/// It is not if a replay names the fault, or if several answers before it are right.
	pub fn may_be_due_to_format(&self) -> bool {
		self.flaw == Flaw::Text && self.puzzle < 3
	}
}

/// Judges `output`, which has been tidied.
pub fn check(case: &Case, puzzles: &[Puzzle], output: &str) -> Verdict {
	let style = &case.options.output;
	let takes_any_path = style.moves && !style.path;
	let answers = case.answers(puzzles);
	let expected: Vec<(usize, &str)> = (0..puzzles.len())
		.flat_map(|puzzle| answers[puzzle].lines().map(move |text| (puzzle, text)))
		.collect();
	let actual: Vec<&str> = output.lines().collect();

	let mut longer = Vec::new();
	for (line, &(puzzle, ours)) in expected.iter().enumerate() {
		let theirs = actual.get(line).copied().unwrap_or(""); // No line is the path of no moves.
		if theirs == ours.trim_end() {
			continue;
		}
		let shortest = if takes_any_path { shortest_path(puzzles[puzzle]) } else { None };
		let flaw = match shortest {
			Some((letters, _)) => flaw_in_path(puzzles[puzzle], letters.len(), ours, theirs),
			None if puzzles.len() > 1 => Some((Flaw::Text, format!("it should be {ours:?}"))),
			None => Some((Flaw::Text, String::new())),
		};
		let Some((flaw, reason)) = flaw else { continue };
		let place = if puzzles.len() > 1 { format!("answer {}: ", puzzle + 1) } else { "".into() };
		let finding = Finding { puzzle, line, flaw, reason: place + &reason };
		if flaw != Flaw::Longer {
			return Verdict::Wrong(finding);
		}
		longer.push(finding);
	}

	let reason = if actual.len() > expected.len() {
		"more lines than puzzles"
	} else if actual.len() < expected.len() && !takes_any_path {
		"fewer lines than puzzles"
	} else {
		return Verdict::Accepted(longer);
	};
	let line = actual.len().min(expected.len());
	let puzzle = expected.get(line).map_or(puzzles.len() - 1, |&(puzzle, _)| puzzle);
	Verdict::Wrong(Finding { puzzle, line, flaw: Flaw::Text, reason: reason.into() })
}

/// The flaw in their line, if any. Ours ends in the `fewest` moves, after any case number.
fn flaw_in_path(puzzle: Puzzle, fewest: usize, ours: &str, theirs: &str) -> Option<(Flaw, String)> {
	let case_number = &ours[..ours.len() - fewest];
	match theirs.strip_prefix(case_number) {
		None => Some((Flaw::Text, format!("it should begin with {case_number:?}"))),
		Some("") => Some((Flaw::Text, "it has no moves".into())),
		Some(letters) => match replay(puzzle, letters) {
			Err(reason) => Some((Flaw::Moves, reason)),
			Ok(()) if letters.len() == fewest => None,
			Ok(()) => {
				let reason = format!("{} moves, where {fewest} would do", letters.len());
				Some((Flaw::Longer, reason))
			}
		},
	}
}

fn replay([start, goal]: Puzzle, letters: &str) -> Result<(), String> {
	if let Some(other) = letters.chars().find(|&c| !"udlr".contains(c)) {
		return Err(format!("there is a path, but {other:?} is none of the moves u, d, l, r"));
	}
	let mut board = start;
	for (number, letter) in (1..).zip(letters.chars()) {
		board = play(board, letter)
			.ok_or_else(|| format!("move {number} ({letter}) leaves the board"))?;
	}
	if board != goal {
		return Err(format!("the path ends at {}, not at {}", digits(board), digits(goal)));
	}
	Ok(())
}
