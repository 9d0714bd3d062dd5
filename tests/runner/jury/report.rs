//! The place of a failure, in few enough lines to take in: the input and both answers.

use super::case::{digits, shortest_path, Case};
use super::check::{check, Finding, Verdict};
use super::puzzles::Puzzle;
use std::ops::Range;

/// The script adds up to 26 lines to these, a crashed solver's stderr among them.
pub const MOST_LINES: usize = 44;
const INPUT_LINES: usize = 20;
const ANSWER_LINES: usize = 8;
const COLUMNS: usize = 200;

/// What a solver was given, and what it printed.
pub struct Run<'a> {
	pub case: &'a Case,
	pub input: &'a str,
	pub puzzles: &'a [Puzzle],
	/// Tidied.
	pub output: &'a str,
}

impl Run<'_> {
	pub fn verdict(&self) -> Verdict {
		check(self.case, self.puzzles, self.output)
	}

	/// Empty if there is none.
	pub fn first_longer_path(&self) -> String {
		let Verdict::Accepted(longer) = self.verdict() else { return String::new() };
		longer.first().map_or(String::new(), |first| self.place(first.puzzle, first.line))
	}

	/// The first wrong answer, with a shortest path. `is_cut_short` is a crash or a limit.
	pub fn failure(&self, is_cut_short: bool) -> String {
		let Verdict::Wrong(finding) = self.verdict() else {
			return self.place(0, 0) + "The answers themselves are right.\n";
		};
		let mut text = self.place(finding.puzzle, finding.line);
		text += &self.caveats(&finding, is_cut_short);
		if self.puzzles.len() > 1 {
			text += &format!("Answer {}. ", finding.puzzle + 1);
		}
		let Some((letters, drawing)) = shortest_path(self.puzzles[finding.puzzle]) else {
			return text + "There is no path: the boards differ in parity.\n";
		};
		text += &format!("A shortest path, by the blank's moves: {letters}\n");
		if text.lines().count() + drawing.lines().count() <= MOST_LINES {
			text += &drawing;
		}
		text
	}

	fn caveats(&self, finding: &Finding, is_cut_short: bool) -> String {
		let mut text = String::new();
		let breaks_off = is_cut_short && finding.line + 1 >= self.output.lines().count();
		if breaks_off && finding.puzzle + 1 < self.puzzles.len() {
			text += "The output ends here, but what was not flushed is lost, \
					 so a later puzzle may be the cause.\n";
		}
		if self.case.options.output.path {
			text += "A drawing is compared as text, so ties must go to the first of u, d, l, r.\n";
		}
		text
	}

	/// The input at this puzzle, and both outputs at this line. A short input is shown whole.
	fn place(&self, puzzle: usize, line: usize) -> String {
		let answers = self.case.answers(self.puzzles);
		let input: Vec<&str> = self.input.lines().collect();
		let is_short = input.len() <= INPUT_LINES && input.iter().all(|line| line.len() <= COLUMNS);
		let mut text = if is_short {
			format!("Input:\n{}", input.iter().flat_map(|&line| [line, "\n"]).collect::<String>())
		} else {
			self.one_puzzle(puzzle, &input)
		};
		let lines = if is_short && line < ANSWER_LINES {
			0..ANSWER_LINES
		} else {
			let height = |answers: &[String]| answers.concat().lines().count();
			let first = height(&answers[..puzzle]).max(line.saturating_sub(2));
			let end = height(&answers[..=puzzle]).max(line + 1);
			first..end.min(first + ANSWER_LINES)
		};
		text += &excerpt("Expected", &answers.concat(), lines.clone());
		text + &excerpt("Actual", self.output, lines)
	}

	/// The lines of a long input that hold this puzzle.
	fn one_puzzle(&self, puzzle: usize, input: &[&str]) -> String {
		let end = self.case.lines_for(puzzle + 1, input);
		let after_previous = self.case.lines_for(puzzle, input);
		let first = after_previous.clamp(end.saturating_sub(INPUT_LINES), end - 1);
		let [start, goal] = self.puzzles[puzzle].map(digits);
		let (number, count) = (puzzle + 1, self.puzzles.len());
		let lines: String = input[first..end].iter().map(|line| cut(line) + "\n").collect();
		format!("Input, from line {}: puzzle {number} of {count}, {start} to {goal}\n", first + 1)
			+ &lines
	}
}

/// These lines of a text, indented under a title that says if there are others.
fn excerpt(title: &str, text: &str, lines: Range<usize>) -> String {
	let count = text.lines().count();
	let shown: Vec<&str> = text.lines().take(lines.end).skip(lines.start).collect();
	let (first, last) = (lines.start + 1, lines.start + shown.len());
	let heading = match shown.len() {
		0 if count == 0 => return format!("{title}:\n    (nothing)\n"),
		0 => return format!("{title}:\n    (nothing after line {count})\n"),
		all if all == count => format!("{title}:\n"),
		1 => format!("{title}, line {first} of {count}:\n"),
		_ => format!("{title}, lines {first} to {last} of {count}:\n"),
	};
	shown.iter().fold(heading, |text, line| text + "    " + &cut(line) + "\n")
}

/// The start of a line, with a mark for each NUL, which a terminal would hide.
fn cut(line: &str) -> String {
	let start: String = line.chars().take(COLUMNS).collect();
	start.replace('\0', "?") + if start == line { "" } else { "..." }
}
