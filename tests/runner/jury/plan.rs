//! Which puzzles a stress test feeds, and in what order. It is seeded, so a run repeats.
//!
//! A start that equals its goal comes last of all. Some judges never ask it, so a solver
//! that fails there must have met everything else first.

use super::oracle::Tiles;
use super::puzzles::{self, cell_of, kind_of, Puzzle, DISTANCES, KINDS, SORTED, SORTED_TRAPS};
use super::random::Random;
use std::collections::{BTreeSet, VecDeque};
use std::ops::Range;

/// From this count on, a run has the farthest distance, any unsolvable kind and a solved start.
const SPREAD_FROM: usize = 10;

/// For `--stress` with no case: `count` puzzles, shortest first, then the unsolvable ones.
pub fn shortest_first(count: usize) -> Vec<Puzzle> {
	let mut random = Random(8);
	let mut drawn = Vec::new();
	for &start in SORTED_TRAPS.iter().take(count / 50) {
		drawn.push((kind_of([start, SORTED]), [start, SORTED]));
	}
	for index in 0..count - drawn.len() {
		let is_farthest = count < KINDS && index == SPREAD_FROM - 1;
		// A stride with no factor of `KINDS` spreads even a short run over them.
		let kind = if is_farthest { DISTANCES - 1 } else { index * 11 % KINDS };
		let turn = index / KINDS + index % KINDS;
		drawn.push((kind, puzzles::with_any_goal(kind, turn, &mut random)));
	}
	drawn.sort_by_key(|&(kind, _)| (kind == 0, kind));
	drawn.into_iter().map(|(_, puzzle)| puzzle).collect()
}

/// For `--stress NAME`: the case's own puzzles, then as many again for each further input,
/// until there are `count`. The solved start may take one input more. Unsolvable ones come
/// only if the case has one or `asks_unsolvable`.
pub fn in_rounds(
	case: &[Puzzle],
	goal: Option<Tiles>,
	asks_unsolvable: bool,
	count: usize,
) -> Vec<Vec<Puzzle>> {
	let asks_unsolvable = asks_unsolvable || !case.iter().all(|&puzzle| is_solvable(puzzle));
	let mut rounds = Rounds::new(goal, asks_unsolvable);
	let mut drawn = Vec::new();
	let mut last_is_spare = false;
	// A case with `count` puzzles of its own must not be all that is tried.
	while (1 + drawn.len()) * case.len() < count || drawn.is_empty() && count > 1 {
		last_is_spare = rounds.has_asked_every_kind();
		drawn.push(rounds.input(case.len()));
	}
	if last_is_spare {
		drawn.pop(); // The solved start takes its place.
	}
	if count >= SPREAD_FROM && !rounds.has_asked_every_kind() {
		let mut puzzles = Rounds::new(goal, asks_unsolvable).thinned(drawn.len() * case.len());
		// The last may be the hardest. It opens its input, to show up state that it leaves.
		puzzles[(drawn.len() - 1) * case.len()..].rotate_right(1);
		drawn = puzzles.chunks(case.len()).map(Vec::from).collect();
	}
	if count >= SPREAD_FROM {
		// Its other puzzles have just passed, so a failure is due to the solved start.
		let mut closing = drawn[drawn.len() - 1].clone();
		closing[0] = rounds.solved.unwrap_or_else(|| rounds.of_kind(0));
		drawn.push(closing);
	}
	[vec![case.to_vec()], drawn].concat()
}

fn is_solvable(puzzle: Puzzle) -> bool {
	puzzles::distance(puzzle).is_some()
}

/// Endless rounds. Each has rising distances, then any unsolvable kinds, then 0.
struct Rounds {
	goal: Option<Tiles>,
	farthest: usize,
	unsolvable: Range<usize>,
	random: Random,
	/// Those not fed yet. Each takes the place of a draw of its kind.
	traps: Vec<Puzzle>,
	/// What is left of this round.
	kinds: VecDeque<usize>,
	turn: usize,
	/// The cells that have had a start's blank, in solvable puzzles and in unsolvable ones.
	blanks: [BTreeSet<usize>; 2],
	/// A start that equals its goal, which a finished round sets aside.
	solved: Option<Puzzle>,
}

impl Rounds {
	fn new(goal: Option<Tiles>, asks_unsolvable: bool) -> Rounds {
		let farthest = goal.map_or(DISTANCES - 1, puzzles::farthest);
		let unsolvable = DISTANCES..if asks_unsolvable { KINDS } else { DISTANCES };
		let (kinds, turn, blanks, solved) = Default::default();
		let (random, traps) = (Random(12), puzzles::traps(goal));
		Rounds { goal, farthest, unsolvable, random, traps, kinds, turn, blanks, solved }
	}

	/// For a run too short for a round: its distances rise in even steps to the farthest.
	fn thinned(mut self, count: usize) -> Vec<Puzzle> {
		let farthest = self.farthest;
		let steps = farthest.min(count - self.unsolvable.len().min(1));
		let distances = (1..=steps).map(|step| (step * farthest + steps / 2) / steps);
		let kinds = distances.chain(self.unsolvable.clone()).cycle().take(count);
		kinds.map(|kind| self.of_kind(kind)).collect()
	}

	fn has_asked_every_kind(&self) -> bool {
		self.solved.is_some() || self.kinds.front() == Some(&0)
	}

	/// The puzzles of one input. To show up state that a solver carries from one to the
	/// next, some come twice, and a solvable one follows an unsolvable one.
	fn input(&mut self, size: usize) -> Vec<Puzzle> {
		let mut input = vec![self.next_in_round()];
		while input.len() < size {
			let puzzle = if self.random.below(6) == 0 {
				self.random.pick(&input)
			} else if is_solvable(input[input.len() - 1]) {
				self.next_in_round()
			} else {
				let distance = 1 + self.random.below(20);
				self.draw(distance)
			};
			input.push(puzzle);
		}
		input
	}

	fn next_in_round(&mut self) -> Puzzle {
		match self.kinds.pop_front() {
			Some(0) => self.solved = Some(self.of_kind(0)),
			Some(kind) => return self.of_kind(kind),
			None => {
				self.kinds.extend((1..=self.farthest).chain(self.unsolvable.clone()).chain([0]))
			}
		}
		self.next_in_round()
	}

	fn of_kind(&mut self, kind: usize) -> Puzzle {
		match self.traps.iter().position(|&trap| kind_of(trap) == kind) {
			Some(at) => self.traps.remove(at),
			None => self.draw_with_new_blank(kind),
		}
	}

	/// Until the blank has been in every cell, it draws again to find it a new one.
	fn draw_with_new_blank(&mut self, kind: usize) -> Puzzle {
		for _ in 0..30 {
			let puzzle = self.draw(kind);
			let cells = &mut self.blanks[usize::from(kind >= DISTANCES)];
			if cells.insert(cell_of(0, puzzle[0])) || cells.len() == 9 {
				return puzzle;
			}
		}
		self.draw(kind) // This kind seems to have no new cell.
	}

	fn draw(&mut self, kind: usize) -> Puzzle {
		self.turn += 1;
		match self.goal {
			Some(goal) => puzzles::with_goal(kind, goal, &mut self.random),
			None => puzzles::with_any_goal(kind, self.turn, &mut self.random),
		}
	}
}
