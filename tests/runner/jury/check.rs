//! A solver's output against ours: whether other moves pass too, or where it is wrong.

use super::case::{digits, has_path, Case};
use super::oracle::play;
use super::puzzles::Puzzle;

/// The longer paths of an output that passes, or else its first wrong line.
pub type Verdict = Result<Vec<Finding>, Finding>;

/// A line of the output that is not ours. Puzzles and lines count from 0.
#[derive(Debug)]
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
	/// Its moves fail in a replay, it says that there is no path, or it may miscount the start.
	Named,
	/// It is not the expected text, and has no moves to replay.
	Text,
}

impl Finding {
	/// It is not if the fault has a name, or if several answers before it are right.
	pub fn may_be_due_to_format(&self) -> bool {
		self.flaw == Flaw::Text && self.puzzle < 3
	}
}

/// Judges `output`, which has been tidied.
pub fn check(case: &Case, puzzles: &[Puzzle], output: &str, allows_longer: bool) -> Verdict {
	let expected = case.lines(puzzles);
	let mut longer = Vec::new();
	for finding in findings(case, puzzles, &expected, output) {
		if finding.flaw != Flaw::Longer || !allows_longer {
			return Err(finding);
		}
		longer.push(finding);
	}

	let reason = match output.lines().nth(expected.len()) {
		None => return Ok(longer),
		Some("") => "an extra empty line after the last answer",
		Some(_) => "more lines than puzzles",
	};
	let (puzzle, line) = (puzzles.len() - 1, expected.len());
	Err(Finding { puzzle, line, flaw: Flaw::Text, reason: reason.into() })
}

/// How `output` differs from each of the `expected` lines, where it does.
pub fn findings(
	case: &Case,
	puzzles: &[Puzzle],
	expected: &[(usize, String)],
	output: &str,
) -> Vec<Finding> {
	let mut findings = Vec::new();
	let mut actual = output.lines();
	for (line, &(puzzle, ref ours)) in expected.iter().enumerate() {
		let is_drawing = line > 0 && expected[line - 1].0 == puzzle;
		let flaw = match actual.next() {
			// No line is the path of no moves.
			None if ours.trim_end().is_empty() && case.takes_other_paths() => None,
			None if output.is_empty() => Some((Flaw::Text, "the output is empty".into())),
			None => Some((Flaw::Text, "the output ends there, too early".into())),
			Some(theirs) if theirs == ours.trim_end() => None,
			Some(_) if is_drawing || !has_path(puzzles[puzzle]) => {
				Some((Flaw::Text, String::new()))
			}
			Some(theirs) => flaw_in_solution(case, puzzles[puzzle], ours, theirs),
		};
		let Some((flaw, mut reason)) = flaw else { continue };
		if puzzles.len() > 1 {
			if reason.is_empty() {
				reason = format!("it should be {ours:?}");
			}
			reason = format!("answer {} of this input: {reason}", puzzle + 1);
		}
		findings.push(Finding { puzzle, line, flaw, reason });
	}
	findings
}

/// The flaw, if any, in an answer that is not ours, to a puzzle that has a path.
fn flaw_in_solution(
	case: &Case,
	puzzle: Puzzle,
	ours: &str,
	theirs: &str,
) -> Option<(Flaw, String)> {
	// In our answer, only a case number has a colon.
	let (case_number, our_answer) = ours.split_at(ours.find(": ").map_or(0, |at| at + 2));
	let unsolvable = case.unsolvable_text().trim_end();
	match theirs.strip_prefix(case_number) {
		Some(text) if text == unsolvable && !text.is_empty() => {
			Some((Flaw::Named, format!("it says {text:?}, but there is a path")))
		}
		Some(count) if !case.options.output.moves => {
			Some(flaw_in_count(our_answer, count, case.options.output.count_initial))
		}
		_ if !case.takes_other_paths() => Some((Flaw::Text, String::new())),
		None => Some((Flaw::Text, format!("it should begin with {case_number:?}"))),
		Some("") => Some((Flaw::Text, "it has no moves".into())),
		Some(letters) => flaw_in_path(puzzle, our_answer, letters),
	}
}

/// All paths between two boards have lengths of one parity, so one off is no other path's count.
/// It may be a miscounted start, but a search can slip by one too, so this is only a guess.
fn flaw_in_count(ours: &str, theirs: &str, counts_start: bool) -> (Flaw, String) {
	let cause = match [ours, theirs].map(str::parse::<u8>) {
		[Ok(ours), Ok(theirs)] if counts_start && theirs == ours - 1 => {
			"perhaps you left out the start, which this case counts as step 1"
		}
		[Ok(ours), Ok(theirs)] if !counts_start && theirs == ours + 1 => {
			"perhaps you counted the start as a step, which this case does not"
		}
		_ => return (Flaw::Text, String::new()),
	};
	(Flaw::Named, format!("it should be {ours}; {cause}"))
}

/// `None` if the letters reach the goal in as few moves as `ours`.
pub fn flaw_in_path(puzzle: Puzzle, ours: &str, letters: &str) -> Option<(Flaw, String)> {
	let (length, fewest) = (letters.len(), ours.len());
	match replay(puzzle, letters) {
		Err(reason) => {
			Some((Flaw::Named, classic_bug(puzzle, letters).map_or(reason, String::from)))
		}
		// Our solver may be on trial. Then the expected file must expose its mistake.
		Ok(()) if length < fewest || replay(puzzle, ours).is_err() => {
			Some((Flaw::Named, "our solver is wrong".into()))
		}
		Ok(()) if length == fewest => None,
		Ok(()) => {
			let reason = format!("a longer path of {length} moves, where {fewest} would do");
			Some((Flaw::Longer, reason))
		}
	}
}

/// What is wrong with a path that would reach the goal if it were read in another way.
fn classic_bug([start, goal]: Puzzle, letters: &str) -> Option<&'static str> {
	let reversed: String = letters.chars().rev().collect();
	// To go back along a path is to swap u and d, and l and r, and read it from its end.
	if replay([goal, start], &reversed).is_ok() {
		Some("these are the tiles' moves, and the blank's are wanted: swap u and d, and l and r")
	} else if replay([start, goal], &reversed).is_ok() {
		Some("the path is reversed: read from its end, it reaches the goal")
	} else if replay([goal, start], letters).is_ok() {
		Some("the path is reversed: it leads from the goal to the start")
	} else {
		None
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
