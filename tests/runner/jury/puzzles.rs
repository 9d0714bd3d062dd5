//! Puzzles for stress tests, one at a time.
//!
//! Uniform pairs hold almost nothing under 9 moves or over 28, so these are drawn by
//! *kind*: a distance from 0 to 31, or one of four more kinds that are unsolvable.

use super::oracle::{play, with_blank_in, Oracle, Tiles};
use super::random::Random;

/// A start and a goal.
pub type Puzzle = [Tiles; 2];

pub const DISTANCES: usize = 32;
pub const KINDS: usize = DISTANCES + 4;

pub const SORTED: Tiles = [1, 2, 3, 4, 5, 6, 7, 8, 0];
const SPIRAL: Tiles = [1, 2, 3, 8, 0, 4, 7, 6, 5];

/// Boards that solvers treat specially: the usual goals, and the first and last in rank.
const LANDMARKS: [Tiles; 4] =
	[SORTED, SPIRAL, [0, 1, 2, 3, 4, 5, 6, 7, 8], [8, 7, 6, 5, 4, 3, 2, 1, 0]];

/// Starts for the goal `SORTED` on which A* goes wrong with an estimate that is seldom
/// too high. A random draw is likely to miss such puzzles.
pub const SORTED_TRAPS: [Tiles; 8] = [
	// A Manhattan distance that counts the blank, in a search that reopens no board.
	[7, 4, 3, 1, 2, 6, 5, 8, 0],
	[3, 1, 5, 2, 8, 6, 4, 7, 0],
	[3, 4, 8, 1, 2, 5, 7, 6, 0],
	[3, 4, 6, 2, 1, 5, 7, 8, 0],
	// Linear conflicts that count all three pairs of a reversed line.
	[6, 1, 2, 5, 8, 4, 7, 3, 0],
	[4, 8, 7, 3, 5, 2, 6, 0, 1],
	[8, 5, 7, 6, 0, 4, 3, 2, 1],
	[6, 8, 7, 5, 0, 4, 3, 2, 1],
];

/// The same for the goal `SPIRAL`, three for each of those mistakes.
const SPIRAL_TRAPS: [Tiles; 6] = [
	[8, 7, 3, 0, 2, 4, 6, 1, 5],
	[2, 0, 4, 3, 8, 1, 7, 6, 5],
	[5, 1, 3, 6, 8, 4, 2, 0, 7],
	[2, 4, 3, 8, 5, 1, 6, 7, 0],
	[8, 7, 4, 3, 0, 5, 1, 6, 2],
	[8, 5, 4, 7, 0, 1, 2, 6, 3],
];

/// The traps that a fixed goal allows, and the landmarks as starts. With no goal, all traps.
pub fn traps(goal: Option<Tiles>) -> Vec<Puzzle> {
	let sorted = SORTED_TRAPS.map(|start| [start, SORTED]);
	let spiral = SPIRAL_TRAPS.map(|start| [start, SPIRAL]);
	let all = sorted.into_iter().chain(spiral);
	let Some(goal) = goal else { return all.collect() };
	let allowed = all.filter(|&[_, theirs]| cell_of(0, theirs) == cell_of(0, goal));
	let starts = allowed.map(|[start, theirs]| renamed(start, theirs, goal));
	starts.chain(LANDMARKS).map(|start| [start, goal]).collect()
}

/// The fewest moves, if there is a way.
pub fn distance([start, goal]: Puzzle) -> Option<usize> {
	let oracle = oracle_for(goal);
	oracle.distance(renamed(start, goal, oracle.goal))
}

pub fn kind_of(puzzle: Puzzle) -> usize {
	distance(puzzle).unwrap_or(KINDS - 1)
}

/// Some puzzles with the kind and the goal of this one, and always the same ones.
pub fn like(puzzle: Puzzle) -> impl Iterator<Item = Puzzle> {
	(1..100).map(move |seed| with_goal(kind_of(puzzle), puzzle[1], &mut Random(seed)))
}

/// How far a start can be from this goal: 31 moves, or 30 if its blank is in the centre.
pub fn farthest(goal: Tiles) -> usize {
	oracle_for(goal).layers.len() - 1
}

/// A puzzle of this kind, with a goal that `turn` chooses. Of every 26 turns, 18 give a
/// goal of each parity with the blank in each cell. The others have each landmark as the
/// goal and as the start.
pub fn with_any_goal(kind: usize, turn: usize, random: &mut Random) -> Puzzle {
	let turn = turn % 26;
	let mut goal = match turn.checked_sub(18) {
		None => board_with(turn % 9, turn / 9, random),
		Some(landmark) => LANDMARKS[landmark % 4],
	};
	if kind < DISTANCES && kind > farthest(goal) {
		goal = board_with(random.pick(&[1, 3, 5, 7]), turn % 2, random);
	}
	let [start, goal] = with_goal(kind, goal, random);
	if turn < 22 {
		[start, goal]
	} else {
		[goal, start]
	}
}

pub fn with_goal(kind: usize, goal: Tiles, random: &mut Random) -> Puzzle {
	let oracle = oracle_for(goal);
	let start = match kind.checked_sub(DISTANCES) {
		None => narrow_start(oracle, kind, random),
		Some(0) => with_two_tiles_swapped(oracle.goal, random),
		Some(_) => with_two_tiles_swapped(random_start(oracle, random.below(31), random), random),
	};
	[renamed(start, oracle.goal, goal), goal]
}

/// The oracle whose goal has its blank where this one has.
fn oracle_for(goal: Tiles) -> &'static Oracle {
	with_blank_in(cell_of(0, goal))
}

/// The board with its tiles renamed in the way that makes `to` of `from`. Those two have
/// their blank in one cell, so no distance changes.
fn renamed(board: Tiles, from: Tiles, to: Tiles) -> Tiles {
	board.map(|tile| to[cell_of(tile, from)])
}

pub fn cell_of(tile: u8, board: Tiles) -> usize {
	board.iter().position(|&other| other == tile).unwrap()
}

/// A random board with the blank in `cell`, and this parity of inversions.
fn board_with(cell: usize, parity: usize, random: &mut Random) -> Tiles {
	let inversions = |board: &Tiles| -> usize {
		(0..9).map(|at| board[at..].iter().filter(|&&t| 0 < t && t < board[at]).count()).sum()
	};
	let mut boards = std::iter::repeat_with(|| random.board());
	boards.find(|board| board[cell] == 0 && inversions(board) % 2 == parity).unwrap()
}

fn random_start(oracle: &Oracle, distance: usize, random: &mut Random) -> Tiles {
	random.pick(&oracle.layers[distance])
}

/// Of a few starts, the one with the fewest shortest paths. A search that wrongly
/// drops a board gets away with it wherever another path is as short.
fn narrow_start(oracle: &Oracle, distance: usize, random: &mut Random) -> Tiles {
	let starts = (0..4).map(|_| random_start(oracle, distance, random));
	starts.min_by_key(|&start| shortest_paths(oracle, start, distance)).unwrap()
}

fn shortest_paths(oracle: &Oracle, board: Tiles, distance: usize) -> usize {
	let Some(closer) = distance.checked_sub(1) else { return 1 };
	let neighbours = "udlr".chars().filter_map(|letter| play(board, letter));
	let onward = neighbours.filter(|&next| oracle.distance(next) == Some(closer));
	onward.map(|next| shortest_paths(oracle, next, closer)).sum()
}

/// No moves lead from the board that this takes to the one that it gives.
fn with_two_tiles_swapped(mut board: Tiles, random: &mut Random) -> Tiles {
	let first = random.below(8);
	let second = (first + 1 + random.below(7)) % 8;
	let [a, b] = [first, second].map(|tile| cell_of(tile as u8 + 1, board));
	board.swap(a, b);
	board
}
