//! The `main` of a short submission, with default settings. `jury/short_generator.rs` fills
//! in a case's, and `short.sh` puts the result between the essay and the modules `board` and
//! `search` of `src/main.rs`. Like them, it must build with rustc 1.38 in every edition.

use super::solver::{board, search};

// The submission has all that follows.

/// The goal of every puzzle, or `None` if a goal follows each start in the input.
const GOAL: Option<[u8; 9]> = None;
/// Whether the input begins with a number to skip: a count or a size.
const SKIP_HEADER: bool = false;
/// Whether the start board counts as one.
const COUNT_INITIAL: bool = false;
/// Whether an answer is the blank's moves, and not their count.
const PRINT_MOVES: bool = false;
const NUMBER_CASES: bool = false;
const UNSOLVABLE: &str = "-1";

use self::board::{Board, Puzzle};
use std::error::Error;
use std::io::{self, BufWriter, Read, Write};

fn main() {
	if let Err(error) = run(&mut io::stdin(), &mut io::stdout()) {
		let _ = writeln!(io::stderr(), "eight-puzzle: {}", error);
		std::process::exit(1);
	}
}

pub fn run(stdin: &mut dyn Read, stdout: &mut dyn Write) -> Result<(), Box<dyn Error>> {
	let mut text = Vec::new();
	stdin.read_to_end(&mut text)?;
	let tiles = read_tiles(&text);
	if tiles.is_empty() {
		return Err("no puzzle on stdin".into());
	}
	let mut solver = search::Solver::default();
	// On an early return too, dropping `out` writes the answers so far.
	let mut out = BufWriter::new(stdout);
	let size = if GOAL.is_some() { 9 } else { 18 };
	for (case, tiles) in (1..).zip(tiles.chunks(size)) {
		let puzzle = read_puzzle(tiles)
			.ok_or_else(|| format!("puzzle {}: a board needs 0 to 8, once each", case))?;
		if NUMBER_CASES {
			write!(out, "Case {}: ", case)?;
		}
		match solver.solve(puzzle, PRINT_MOVES) {
			None => writeln!(out, "{}", UNSOLVABLE)?,
			Some(ref solution) if PRINT_MOVES => writeln!(out, "{}", solution.moves)?,
			Some(solution) => writeln!(out, "{}", solution.length + COUNT_INITIAL as u8)?,
		}
	}
	Ok(out.flush()?)
}

/// Digits are tiles, and `x`, `X`, `_` and `.` are the blank. All else only separates.
fn read_tiles(text: &[u8]) -> Vec<u8> {
	let mut bytes = text.iter();
	if SKIP_HEADER {
		bytes.find(|byte| byte.is_ascii_digit());
		bytes.find(|byte| !byte.is_ascii_digit());
	}
	let tile = |&byte: &u8| match byte {
		b'0'..=b'9' => Some(byte - b'0'),
		b'x' | b'X' | b'_' | b'.' => Some(0),
		_ => None,
	};
	bytes.filter_map(tile).collect()
}

pub fn read_puzzle(tiles: &[u8]) -> Option<Puzzle> {
	let start = Board::new(tiles.get(..9)?)?;
	let goal = match GOAL {
		Some(goal) => Board::new(&goal)?,
		None => Board::new(tiles.get(9..18)?)?,
	};
	Some(Puzzle { start, goal })
}
