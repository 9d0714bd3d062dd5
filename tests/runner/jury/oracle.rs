//! The reference solver: a textbook breadth-first search over a hash map.
//! It has no ranks, parity, renaming or symmetry, and no code from the solver.

use super::random::Random;
use std::collections::{HashMap, VecDeque};
use std::sync::OnceLock;

pub type Tiles = [u8; 9];

pub struct Oracle {
	pub goal: Tiles,
	/// The boards 0, 1, 2, ... moves from the goal.
	pub layers: Vec<Vec<Tiles>>,
	distances: HashMap<Tiles, usize>,
}

impl Oracle {
	pub fn new(goal: Tiles) -> Oracle {
		let mut distances = HashMap::from([(goal, 0)]);
		let mut queue = VecDeque::from([(goal, 0)]);
		let mut layers = Vec::new();
		while let Some((board, distance)) = queue.pop_front() {
			layers.resize(distance + 1, Vec::new());
			layers[distance].push(board);
			for next in "udlr".chars().filter_map(|letter| play(board, letter)) {
				distances.entry(next).or_insert_with(|| {
					queue.push_back((next, distance + 1));
					distance + 1
				});
			}
		}
		Oracle { goal, layers, distances }
	}

	pub fn distance(&self, start: Tiles) -> Option<usize> {
		self.distances.get(&start).copied()
	}
}

/// The board after the blank goes the way of `letter`, if it can.
pub fn play(mut board: Tiles, letter: char) -> Option<Tiles> {
	let blank = board.iter().position(|&tile| tile == 0).unwrap();
	let (row, column) = (blank as i32 / 3, blank as i32 % 3);
	let (row, column) = match letter {
		'u' => (row - 1, column),
		'd' => (row + 1, column),
		'l' => (row, column - 1),
		'r' => (row, column + 1),
		_ => return None,
	};
	((0..3).contains(&row) && (0..3).contains(&column)).then(|| {
		board.swap(blank, (row * 3 + column) as usize);
		board
	})
}

/// The oracle for a goal with its blank in this cell, and the other tiles shuffled.
/// Each is built when first asked for, since a case with a fixed goal needs only one.
pub fn with_blank_in(cell: usize) -> &'static Oracle {
	static ORACLES: OnceLock<[OnceLock<Oracle>; 9]> = OnceLock::new();
	ORACLES.get_or_init(Default::default)[cell].get_or_init(|| {
		let mut random = Random(9);
		let goal =
			|cell: usize| std::iter::repeat_with(|| random.board()).find(|goal| goal[cell] == 0);
		let goals: Vec<Tiles> = (0..9).filter_map(goal).collect();
		Oracle::new(goals[cell])
	})
}
