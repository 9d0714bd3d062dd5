//! The place of a failure, in few enough lines to take in: the input and both answers.

use super::case::{digits, has_path, shortest_path};
use super::check::Verdict;
use super::evidence::{Place, Run};
use std::ops::Range;

const INPUT_LINES: usize = 20;
const ANSWER_LINES: usize = 8;
const COLUMNS: usize = 200;
const NO_PATH: &str = "There is no path: the boards differ in parity.";

impl Run<'_> {
	/// Empty if there is none.
	pub fn first_longer_path(&self) -> String {
		let Verdict::Accepted(longer) = self.verdict() else { return String::new() };
		longer.first().map_or(String::new(), |first| self.place(first.puzzle, first.line))
	}

	/// Where the output breaks off, or else its first wrong answer.
	pub fn failure(&self) -> String {
		if let Some(place) = self.break_off() {
			return self.unanswered(place);
		}
		let Some(fault) = self.first_fault() else {
			let lines = self.case.lines(self.puzzles).len();
			let last = self.place(self.puzzles.len() - 1, lines - 1);
			return last + "The answers themselves are right.\n";
		};
		let mut text = self.place(fault.puzzle, fault.line);
		if self.is_cut_short {
			// Such a verdict comes with a reason of its own, and no path would explain it.
			if !fault.reason.is_empty() {
				text += &format!("The output is wrong: {}\n", fault.reason);
			}
			return text;
		}
		if self.puzzles.len() > 1 {
			text += &format!("Answer {}. ", fault.puzzle + 1);
		}
		let Some((letters, drawing)) = shortest_path(self.puzzles[fault.puzzle]) else {
			return text + NO_PATH + "\n";
		};
		text + &format!("A shortest path, by the blank's moves: {letters}\n{drawing}")
	}

	fn unanswered(&self, Place { puzzle, line }: Place) -> String {
		let mut text = self.place(puzzle, line);
		if let Some(earlier) = self.first_fault().filter(|fault| fault.puzzle < puzzle) {
			text += &format!("The output is already wrong at {}\n", earlier.reason);
		}
		text += &match self.puzzles.len() {
			1 => "The puzzle got no answer.".into(),
			_ => format!("Puzzle {} is the first with no answer.", puzzle + 1),
		};
		if !has_path(self.puzzles[puzzle]) {
			text += &format!(" {NO_PATH}");
		}
		text + "\n"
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

/// The start of a line, with control characters written as `display` in `excerpt.sh` does.
fn cut(line: &str) -> String {
	let mut shown = String::new();
	let mut is_indent = true;
	for c in line.chars().take(COLUMNS) {
		is_indent &= c == '\t';
		match c {
			'\0' => shown.push('?'),
			_ if c.is_control() && !is_indent => shown += &format!("\\x{:02x}", u32::from(c)),
			_ => shown.push(c),
		}
	}
	shown + if line.chars().nth(COLUMNS).is_some() { "..." } else { "" }
}
