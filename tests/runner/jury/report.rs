//! The place of a failure, in few enough lines to take in: the input and both answers.

use super::case::{digits, has_path, shortest_path};
use super::check::Finding;
use super::evidence::{Place, Run, Stop};
use std::ops::{Range, RangeInclusive};

const INPUT_LINES: usize = 20;
const ANSWER_LINES: usize = 8;
const COLUMNS: usize = 200;
/// Unicode's spaces and invisible marks.
const UNSEEN: [RangeInclusive<u32>; 7] = [
	0xa0..=0xa0,
	0xad..=0xad,
	0x2000..=0x200f,
	0x2028..=0x202f,
	0x205f..=0x206f,
	0x3000..=0x3000,
	0xfeff..=0xfeff,
];
const NO_PATH: &str = "There is no path: the boards differ in parity.";

impl Run<'_> {
	pub fn failure(&self) -> String {
		match self.verdict() {
			Err(fault) if !self.is_cut_short => self.wrong_answer(fault.puzzle, fault.line),
			_ => self.where_it_stops(),
		}
	}

	/// For a TLE on many puzzles. A slow solver is stopped at any of them, so none is blamed.
	pub fn arrivals(&self) -> String {
		let count = self.puzzles.len();
		let arrived = match self.stop() {
			Stop::WrongLine(_) => return self.where_it_stops(),
			Stop::AfterLastAnswer => count,
			// Text after the last answer does not take that answer back.
			Stop::InLine(place) if place.line == self.case.lines(self.puzzles).len() => count,
			Stop::InLine(place) | Stop::InAnswer(place) | Stop::Before(place) => place.puzzle,
		};
		let quality = if arrived > 0 { ", and none is wrong" } else { "" };
		let mut text = format!(
			"{arrived} of {count} answers arrived{quality}. \
			 The time limit is for all {count} together.\n\
			 A larger TIME_LIMIT tells a slow solver from a stuck one.\n"
		);
		if (1..count).contains(&arrived) {
			let [start, goal] = self.puzzles[arrived].map(digits);
			text += &format!(
				"If it is stuck, start looking at puzzle {} of this input: {start} to {goal}.\n",
				arrived + 1
			);
		}
		text
	}

	fn wrong_answer(&self, puzzle: usize, line: usize) -> String {
		let mut text = self.place(puzzle, line);
		if self.puzzles.len() > 1 {
			text += &format!("Answer {} of this input. ", puzzle + 1);
		}
		let Some((letters, drawing)) = shortest_path(self.puzzles[puzzle]) else {
			return text + NO_PATH + "\n";
		};
		if letters.is_empty() {
			return text + "It needs no moves.\n";
		}
		if self.case.is_in_doubt(puzzle, self.input) {
			text += "The goal may be first, and then this path runs backwards.\n";
		}
		text + &format!("A shortest path, by the blank's moves: {letters}\n{drawing}")
	}

	/// A crash or a limit comes with a reason of its own, and no path would explain it.
	fn where_it_stops(&self) -> String {
		let (Place { puzzle, line }, remark) = match self.stop() {
			Stop::WrongLine(Finding { puzzle, line, reason, .. }) => {
				let why = if reason.is_empty() { reason } else { format!(" ({reason})") };
				(Place { puzzle, line }, format!("Line {} of the output is wrong{why}.", line + 1))
			}
			Stop::InLine(place) => {
				(place, "The last line has no newline, so it may be unfinished.".into())
			}
			Stop::InAnswer(place) => (place, "The output stops in the middle of an answer.".into()),
			Stop::Before(place) => (place, self.unanswered(place.puzzle)),
			Stop::AfterLastAnswer => {
				let line = self.case.lines(self.puzzles).len() - 1;
				let last = Place { puzzle: self.puzzles.len() - 1, line };
				(last, "The answers themselves are right.".into())
			}
		};
		self.place(puzzle, line) + &remark + "\n"
	}

	fn unanswered(&self, puzzle: usize) -> String {
		let mut text = match self.puzzles.len() {
			1 => "The puzzle got no answer.".into(),
			_ => format!("Puzzle {} of this input is the first with no answer.", puzzle + 1),
		};
		if !has_path(self.puzzles[puzzle]) {
			text += &format!(" {NO_PATH}");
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
		let name = format!("puzzle {number} of {count} in this input, {start} to {goal}");
		format!("Input, from line {}: {name}\n{lines}", first + 1)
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
	let show = |line: &str| if line.is_empty() { "(empty line)".into() } else { cut(line) };
	shown.iter().fold(heading, |text, line| text + "    " + &show(line) + "\n")
}

/// The start of a line, with unseen characters written as `display` in `excerpt.sh` does.
fn cut(line: &str) -> String {
	let mut shown = String::new();
	let mut is_indent = true;
	for c in line.chars().take(COLUMNS) {
		let code = u32::from(c);
		is_indent &= c == '\t';
		match c {
			'\0' => shown.push('?'),
			_ if UNSEEN.iter().any(|range| range.contains(&code)) => {
				shown += &format!("\\u{code:04x}")
			}
			_ if c.is_control() && !is_indent => shown += &format!("\\x{code:02x}"),
			_ => shown.push(c),
		}
	}
	shown + if line.chars().nth(COLUMNS).is_some() { "..." } else { "" }
}
