//! A case's input as a pattern: the same bytes, with other tiles in place of its tiles.

use super::case::Case;
use super::oracle::Tiles;
use super::puzzles::{cell_of, Puzzle};
use super::solver::scanner::tile;
use std::ops::Range;
use std::str;

pub struct Pattern<'a> {
	case: &'a Case,
	text: &'a str,
	/// The case's own puzzles.
	pub puzzles: Vec<Puzzle>,
	/// Where each tile stands in the text, nine to a board.
	slots: Vec<Range<usize>>,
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
		let tiles = 9 * written_boards(&puzzles, case).len();
		if slots.len() != tiles {
			return Err(format!(
				"its input seems to have {} tiles, but its puzzles have {tiles}; \
				 take out captions and comments that hold digits",
				slots.len()
			));
		}
		Ok(Pattern { case, text, puzzles, slots })
	}

	/// The input that holds these puzzles, as our solver must confirm. A tile is written
	/// as the board that it replaces wrote it, so the blank keeps its mark.
	pub fn fill(&self, puzzles: &[Puzzle]) -> Result<String, String> {
		let old_boards = written_boards(&self.puzzles, self.case);
		let new_boards = written_boards(puzzles, self.case);
		let mut filled = String::new();
		let mut copied = 0;
		for (slots, (&old, new)) in self.slots.chunks(9).zip(old_boards.iter().zip(new_boards)) {
			for (slot, tile) in slots.iter().zip(new) {
				filled += &self.text[copied..slot.start];
				filled += &self.text[slots[cell_of(tile, old)].clone()];
				copied = slot.end;
			}
		}
		filled += &self.text[copied..];
		if self.case.puzzles(filled.as_bytes()).as_deref() != Ok(puzzles) {
			return Err("with other tiles in it, our solver does not read it as meant".into());
		}
		Ok(filled)
	}
}

/// The boards that an input spells out. A fixed goal is not among them.
fn written_boards(puzzles: &[Puzzle], case: &Case) -> Vec<Tiles> {
	let each = if case.goal().is_some() { 1 } else { 2 };
	puzzles.iter().flat_map(|puzzle| &puzzle[..each]).copied().collect()
}

/// A character of a word, or the `--blank` mark.
struct Piece {
	place: Range<usize>,
	is_tile: bool,
	is_digit: bool,
}

/// The pieces of each word that looks like a tile, a row or a board, the header aside.
fn slots(text: &str, case: &Case) -> Vec<Range<usize>> {
	let settings = &case.options.input;
	let mut words = words(text, settings.blank.as_deref());
	if settings.skip_header {
		let header = words.iter().position(|word| word.iter().all(|piece| piece.is_digit));
		words.drain(..header.map_or(0, |at| at + 1));
	}
	words.retain(|word| [1, 3, 9].contains(&word.len()) && word.iter().all(|piece| piece.is_tile));
	words.into_iter().flatten().map(|piece| piece.place).collect()
}

/// Runs of letters, digits, tiles, and marks that no letter touches.
fn words(text: &str, mark: Option<&str>) -> Vec<Vec<Piece>> {
	let mut words = Vec::new();
	let mut word = Vec::new();
	let mut at = 0;
	while let Some(c) = text[at..].chars().next() {
		let mark = mark.filter(|mark| is_mark_at(text, at, mark));
		let end = at + mark.map_or(c.len_utf8(), str::len);
		let is_tile = mark.is_some() || tile(c).is_some();
		if is_tile || c.is_alphanumeric() {
			word.push(Piece { place: at..end, is_tile, is_digit: c.is_numeric() });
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
