//! A case's input as a pattern: the same bytes, with other tiles in place of its tiles.

use super::case::Case;
use super::puzzles::{self, Puzzle};
use super::solver::board::Board;
use super::solver::scanner::tile;
use std::ops::Range;
use std::str;

pub struct Pattern<'a> {
	case: &'a Case,
	text: &'a str,
	/// The case's own puzzles.
	pub puzzles: Vec<Puzzle>,
	/// Nine to a board, in reading order.
	slots: Vec<Slot>,
}

/// A tile, and where it stands in the text.
struct Slot {
	tile: u8,
	place: Range<usize>,
}

impl<'a> Pattern<'a> {
	/// The error says why this input cannot serve.
	pub fn new(case: &'a Case, input: &'a [u8]) -> Result<Pattern<'a>, String> {
		let text = match str::from_utf8(input) {
			Ok(text) if !text.contains('\0') => text,
			_ => return Err("its input is not UTF-8".into()),
		};
		let puzzles = case.puzzles(input)?;
		let slots = slots(text, case);
		let tiles = 9 * written_boards(case) * puzzles.len();
		if slots.len() != tiles {
			return Err(format!(
				"its input seems to have {} tiles, but its puzzles have {tiles}; \
				 take out full stops, and captions and comments that hold digits",
				slots.len()
			));
		}
		let tiles: Vec<u8> = slots.iter().map(|slot| slot.tile).collect();
		if tiles.chunks(9).any(|nine| Board::new(nine).is_none()) {
			return Err("its boards are side by side; write the goal below the start".into());
		}
		Ok(Pattern { case, text, puzzles, slots })
	}

	/// The input that holds these puzzles, as our solver must confirm.
	pub fn fill(&self, puzzles: &[Puzzle]) -> Result<String, String> {
		let read = |text: &str| self.case.puzzles(text.as_bytes()).ok();
		// Where captions name the goal first, our solver reads the two boards swapped.
		// So what it reads in a first draft is the order in which to write them.
		let filled = read(&self.write(puzzles)).map(|in_order| self.write(&in_order));
		match filled {
			Some(filled) if read(&filled).as_deref() == Some(puzzles) => Ok(filled),
			_ => Err("with other tiles in it, our solver does not read it as meant".into()),
		}
	}

	/// Written six tiles a line, a puzzle whose boards have the same tiles in their middle
	/// rows also reads side by side, and our solver refuses it. If the pattern cannot hold
	/// these puzzles, each such one gives way to another with its distance, or lack of one.
	/// A solved start has no such other, and gives way to the case's own puzzle.
	pub fn replace_ambiguous(&self, puzzles: &mut [Puzzle]) {
		if self.case.goal().is_some() || self.fill(puzzles).is_ok() {
			return;
		}
		let is_clear = |[start, goal]: &Puzzle| start[3..6].iter().any(|t| !goal[3..6].contains(t));
		for (puzzle, &own) in puzzles.iter_mut().zip(&self.puzzles) {
			if !is_clear(puzzle) {
				*puzzle = puzzles::like(*puzzle).find(is_clear).unwrap_or(own);
			}
		}
	}

	/// The text with these boards in its slots, in this order. A tile is written as the
	/// board that it replaces wrote it, so the blank keeps its mark.
	fn write(&self, puzzles: &[Puzzle]) -> String {
		let boards = puzzles.iter().flat_map(|puzzle| &puzzle[..written_boards(self.case)]);
		let mut text = String::new();
		let mut copied = 0;
		for (slots, board) in self.slots.chunks(9).zip(boards) {
			for (slot, &tile) in slots.iter().zip(board) {
				let model = slots.iter().find(|slot| slot.tile == tile).expect("a whole board");
				text += &self.text[copied..slot.place.start];
				text += &self.text[model.place.clone()];
				copied = slot.place.end;
			}
		}
		text + &self.text[copied..]
	}
}

/// How many boards of each puzzle an input spells out. A fixed goal is not among them.
fn written_boards(case: &Case) -> usize {
	if case.goal().is_some() {
		1
	} else {
		2
	}
}

/// A character of a word, or the `--blank` mark.
struct Piece {
	place: Range<usize>,
	tile: Option<u8>,
	is_digit: bool,
}

/// The pieces of each word that looks like a tile, a row or a board, the header aside.
fn slots(text: &str, case: &Case) -> Vec<Slot> {
	let settings = &case.options.input;
	let mut words = words(text, settings.blank.as_deref());
	if settings.skip_header {
		let header = words.iter().position(|word| word.iter().all(|piece| piece.is_digit));
		words.drain(..header.map_or(0, |at| at + 1));
	}
	words.retain(|word| [1, 3, 9].contains(&word.len()));
	let slot = |piece: Piece| Some(Slot { tile: piece.tile?, place: piece.place });
	let slots_of = |word: Vec<Piece>| word.into_iter().map(slot).collect::<Option<Vec<Slot>>>();
	words.into_iter().filter_map(slots_of).flatten().collect()
}

/// Runs of letters, digits, tiles, and marks that no letter touches.
fn words(text: &str, mark: Option<&str>) -> Vec<Vec<Piece>> {
	let mut words = Vec::new();
	let mut word = Vec::new();
	let mut at = 0;
	while let Some(c) = text[at..].chars().next() {
		let mark = mark.filter(|mark| is_mark_at(text, at, mark));
		let end = at + mark.map_or(c.len_utf8(), str::len);
		let tile = if mark.is_some() { Some(0) } else { tile(c) };
		if tile.is_some() || c.is_alphanumeric() {
			word.push(Piece { place: at..end, tile, is_digit: c.is_numeric() });
		} else if !word.is_empty() {
			words.push(std::mem::take(&mut word));
		}
		at = end;
	}
	if !word.is_empty() {
		words.push(word);
	}
	words
}

fn is_mark_at(text: &str, at: usize, mark: &str) -> bool {
	let Some(after) = text[at..].strip_prefix(mark) else { return false };
	!text[..at].ends_with(char::is_alphabetic) && !after.starts_with(char::is_alphabetic)
}
