//! The benchmark's rival: Korf's IDA*, written to win.
//!
//! It checks parity first, updates the Manhattan distance one move at a time
//! and never undoes the last move. The search is compiled once for each pair of
//! blank cell and previous cell, so no time goes on finding the legal moves.
//! It trusts its input: every digit is a tile.

use std::io::{self, Read, Write};

/// Stands for the previous cell before the first move.
const NOWHERE: usize = 9;

struct Search {
	/// `steps[cell][tile]`: how far `tile` is from home when it is in `cell`.
	steps: [[i32; 16]; 9],
}

/// Tries each `next` cell for the blank, in a search specialised to that cell.
macro_rules! try_cells {
    ($search:ident, $tiles:ident, $estimate:ident, $slack:ident; $($next:literal)*) => {
        $($search.try_move::<BLANK, PREVIOUS, $next>($tiles, $estimate, $slack))||*
    };
}

impl Search {
	/// Whether the goal is at most `estimate + slack` moves from `tiles`, which
	/// has four bits a cell and the Manhattan distance `estimate`.
	fn reaches<const BLANK: usize, const PREVIOUS: usize>(
		&self,
		tiles: u64,
		estimate: i32,
		slack: i32,
	) -> bool {
		estimate == 0 || try_cells!(self, tiles, estimate, slack; 0 1 2 3 4 5 6 7 8)
	}

	#[inline(always)]
	fn try_move<const BLANK: usize, const PREVIOUS: usize, const NEXT: usize>(
		&self,
		tiles: u64,
		estimate: i32,
		slack: i32,
	) -> bool {
		if NEXT == PREVIOUS || steps_between(BLANK, NEXT) != 1 {
			return false;
		}
		let tile = tiles >> (4 * NEXT) & 15;
		let change = self.steps[BLANK][tile as usize] - self.steps[NEXT][tile as usize];
		let slack = slack - 1 - change;
		let tiles = tiles - (tile << (4 * NEXT)) + (tile << (4 * BLANK));
		slack >= 0 && self.reaches::<NEXT, BLANK>(tiles, estimate + change, slack)
	}
}

#[inline(always)]
fn steps_between(a: usize, b: usize) -> i32 {
	((a / 3).abs_diff(b / 3) + (a % 3).abs_diff(b % 3)) as i32
}

fn parity(board: &[u8]) -> u32 {
	let (mut seen, mut inversions) = (0u32, 0);
	for &tile in board.iter().filter(|&&tile| tile != 0) {
		inversions ^= seen >> tile;
		seen |= 1 << tile;
	}
	inversions.count_ones() % 2
}

fn solve(start: &[u8], goal: &[u8]) -> Option<i32> {
	if parity(start) != parity(goal) {
		return None;
	}
	let mut steps = [[0; 16]; 9];
	for home in (0..9).filter(|&home| goal[home] != 0) {
		for (cell, row) in steps.iter_mut().enumerate() {
			row[usize::from(goal[home])] = steps_between(cell, home);
		}
	}
	let estimate: i32 = (0..9).map(|cell| steps[cell][usize::from(start[cell])]).sum();
	let tiles = start.iter().rfold(0, |packed, &tile| packed << 4 | u64::from(tile));
	let reaches = [
		Search::reaches::<0, NOWHERE>,
		Search::reaches::<1, NOWHERE>,
		Search::reaches::<2, NOWHERE>,
		Search::reaches::<3, NOWHERE>,
		Search::reaches::<4, NOWHERE>,
		Search::reaches::<5, NOWHERE>,
		Search::reaches::<6, NOWHERE>,
		Search::reaches::<7, NOWHERE>,
		Search::reaches::<8, NOWHERE>,
	][start.iter().position(|&tile| tile == 0)?];
	let search = Search { steps };
	(0..)
		.step_by(2)
		.find(|&slack| reaches(&search, tiles, estimate, slack))
		.map(|slack| estimate + slack)
}

fn main() -> io::Result<()> {
	let mut tiles = Vec::new();
	io::stdin().read_to_end(&mut tiles)?;
	tiles.retain(u8::is_ascii_digit);
	tiles.iter_mut().for_each(|digit| *digit -= b'0');
	let mut answers = Vec::new();
	for puzzle in tiles.chunks_exact(18) {
		writeln!(answers, "{}", solve(&puzzle[..9], &puzzle[9..]).unwrap_or(-1))?;
	}
	io::stdout().write_all(&answers)
}
