//! A student's A* solver, into which one of the usual mistakes can be planted.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet};

pub type Tiles = [u8; 9];

pub const MISTAKES: &[&str] = &[
	"counts-from-one",
	"misses-a-solved-start",
	"fixed-goal",
	"wraps-round-rows",
	"never-enters-cell-0",
	"no-answer-if-unsolvable",
	"parity-of-start-only",
	"parity-counts-the-blank",
	"parity-of-the-15-puzzle",
	"estimate-counts-the-blank",
	"estimate-doubled",
	"estimate-counts-every-conflict",
	"greedy",
	"keeps-the-first-way-to-a-board",
	"hash-collides",
	"rank-0-means-unseen",
	"table-one-short",
	"gives-up-after-30-moves",
	"queue-too-small",
];

pub const SORTED: Tiles = [1, 2, 3, 4, 5, 6, 7, 8, 0];

/// The fewest moves or -1, unless `mistake` is one of `MISTAKES`.
pub fn solve(start: Tiles, goal: Tiles, mistake: &str) -> i32 {
	let goal = if mistake == "fixed-goal" { SORTED } else { goal };
	let goal_parity = if mistake == "parity-of-start-only" { 0 } else { parity(goal, mistake) };
	if parity(start, mistake) != goal_parity {
		return if mistake == "no-answer-if-unsolvable" { 0 } else { -1 };
	}
	let first = (mistake == "counts-from-one") as i32;
	search(start, goal, mistake).map_or(-1, |letters| first + letters.len() as i32)
}

/// The blank's moves. Its ties fall as they may, and not as our solver's do.
pub fn search(start: Tiles, goal: Tiles, mistake: &str) -> Option<String> {
	let mut fewest = HashMap::from([(key(start, mistake), 0)]);
	let mut open = BinaryHeap::from([(Reverse(0), 0, start, String::new())]);
	let mut closed = HashSet::new();
	while let Some((_, moves, board, letters)) = open.pop() {
		if board == goal && (moves > 0 || mistake != "misses-a-solved-start") {
			return Some(letters);
		} else if mistake == "queue-too-small" && fewest.len() > 10_000 {
			return None;
		}
		closed.insert(board);
		for (letter, next) in neighbours(board, mistake).filter(|(_, next)| !closed.contains(next))
		{
			let is_better =
				|&old: &i32| moves + 1 < old && mistake != "keeps-the-first-way-to-a-board";
			let is_lost = match mistake {
				"rank-0-means-unseen" => next == [0, 1, 2, 3, 4, 5, 6, 7, 8],
				"table-one-short" => next == [8, 7, 6, 5, 4, 3, 2, 1, 0],
				"gives-up-after-30-moves" => moves == 30,
				_ => false,
			};
			if !is_lost && fewest.get(&key(next, mistake)).map_or(true, is_better) {
				fewest.insert(key(next, mistake), moves + 1);
				let so_far = if mistake == "greedy" { 0 } else { moves + 1 };
				let priority = Reverse(so_far + estimate(next, goal, mistake));
				open.push((priority, moves + 1, next, [&letters, letter].concat()));
			}
		}
	}
	None
}

fn key(board: Tiles, mistake: &str) -> u32 {
	let number = board.iter().fold(0, |number, &tile| number * 10 + u32::from(tile));
	number % if mistake == "hash-collides" { 1_000_007 } else { u32::MAX }
}

/// The cell of each tile.
fn cells(board: Tiles) -> [i32; 9] {
	let mut cells = [0; 9];
	(0..).zip(board).for_each(|(cell, tile)| cells[tile as usize] = cell);
	cells
}

fn steps(a: i32, b: i32) -> i32 {
	(a / 3 - b / 3).abs() + (a % 3 - b % 3).abs()
}

fn neighbours(board: Tiles, mistake: &str) -> impl Iterator<Item = (&str, Tiles)> + '_ {
	let blank = cells(board)[0];
	let first_cell = (mistake == "never-enters-cell-0") as i32;
	let is_open = move |&(_, cell): &(&str, i32)| {
		(first_cell..9).contains(&cell)
			&& (steps(blank, cell) == 1 || mistake == "wraps-round-rows")
	};
	let moves = [("u", blank - 3), ("d", blank + 3), ("l", blank - 1), ("r", blank + 1)];
	moves.into_iter().filter(is_open).map(move |(letter, cell)| {
		let mut next = board;
		next.swap(blank as usize, cell as usize);
		(letter, next)
	})
}

pub fn parity(board: Tiles, mistake: &str) -> i32 {
	let least = (mistake != "parity-counts-the-blank") as u8;
	let after = |at: usize| board[at..].iter().filter(|&&t| least <= t && t < board[at]).count();
	let row = if mistake == "parity-of-the-15-puzzle" { cells(board)[0] / 3 } else { 0 };
	((0..9).map(after).sum::<usize>() as i32 + row) % 2
}

/// The Manhattan distance.
fn estimate(board: Tiles, goal: Tiles, mistake: &str) -> i32 {
	let first_tile = (mistake != "estimate-counts-the-blank") as usize;
	let (cells, homes) = (cells(board), cells(goal));
	let sum: i32 = (first_tile..9).map(|tile| steps(cells[tile], homes[tile])).sum();
	match mistake {
		"estimate-doubled" => 2 * sum,
		"estimate-counts-every-conflict" => sum + 2 * conflicts(board, goal),
		_ => sum,
	}
}

/// The pairs of tiles that are in their goal's row or column, but in the wrong order.
fn conflicts(board: Tiles, goal: Tiles) -> i32 {
	let (cells, homes) = (cells(board), cells(goal));
	let cells = [1, 2, 3, 4, 5, 6, 7, 8].map(|tile| (cells[tile], homes[tile]));
	let clash = |&(&(a, a_home), &(b, b_home)): &(&(i32, i32), &(i32, i32))| {
		let share = |line: fn(i32) -> i32| [a_home, b, b_home].map(line) == [line(a); 3];
		a < b && a_home > b_home && (share(|cell| cell / 3) || share(|cell| cell % 3))
	};
	cells.iter().flat_map(|a| cells.iter().map(move |b| (a, b))).filter(clash).count() as i32
}
