//! The search against the oracle, on every puzzle up to renaming. Its table depends on
//! earlier puzzles and no answer may, so it is tried fresh, full and in between.

use crate::oracle::{nine_oracles, play, random_puzzle, Oracle, Tiles};
use crate::random::Random;
use crate::solver::board::{Board, Puzzle};
use crate::solver::search::Solver;
use crate::support::{digits, run, tiles};
use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::thread;

/// All 9! boards.
fn every_board() -> Vec<Tiles> {
	let mut boards = vec![[0, 1, 2, 3, 4, 5, 6, 7, 8]];
	for last in 1..9 {
		let swapped = |mut board: Tiles, other: usize| {
			board.swap(last, other);
			board
		};
		boards = boards.iter().flat_map(|&b| (0..=last).map(move |i| swapped(b, i))).collect();
	}
	boards
}

fn board(tiles: Tiles) -> Board {
	Board::new(&tiles).unwrap()
}

/// Checks the length and the moves on each solver.
fn check(start: Tiles, oracle: &Oracle, solvers: &mut [&mut Solver]) {
	let puzzle = Puzzle { start: board(start), goal: board(oracle.goal) };
	let expected = oracle.moves(start).map(|letters| (letters.len(), letters));
	for solver in solvers {
		let name = (start, oracle.goal, solver.depth);
		let found = solver.solve(puzzle, true).map(|found| (found.length.into(), found.moves));
		assert_eq!(found, expected, "{name:?}");
	}
}

/// A solver that has met a 31-move puzzle often enough to have filled its table.
fn full_solver() -> Solver {
	let hardest = Puzzle { start: board(tiles("867254301")), goal: board(tiles("123456780")) };
	let mut solver = Solver::default();
	for _ in 0..100_000 {
		solver.solve(hardest, false);
	}
	assert_eq!(solver.depth, 31);
	solver
}

/// A start at least `nearest` moves away, each distance as likely as another.
fn start_by_distance(oracle: &Oracle, nearest: usize, random: &mut Random) -> Tiles {
	let layer = &oracle.layers[nearest + random.below(oracle.layers.len() - nearest)];
	random.pick(layer)
}

#[test]
fn the_ranks_are_0_to_9_factorial_once_each() {
	let mut ranks: Vec<usize> = every_board().into_iter().map(|b| board(b).rank()).collect();
	ranks.sort();
	assert!(ranks.into_iter().eq(0..362_880));
}

#[test]
fn a_rank_is_the_cantor_expansion_of_the_cells() {
	let mut random = Random(1);
	for tiles in (0..1000).map(|_| random.board()) {
		let cells = [0, 1, 2, 3, 4, 5, 6, 7, 8].map(|t| tiles.iter().position(|&u| u == t));
		let digit = |at: usize| cells[at..].iter().filter(|&&later| later < cells[at]).count();
		assert_eq!(board(tiles).rank(), (0..9).fold(0, |rank, at| rank * (9 - at) + digit(at)));
	}
	assert_eq!(board(tiles("283164705")).rank(), 297_549, "the example in the source");
}

#[test]
fn a_long_run_is_right_on_every_puzzle() {
	let starts = every_board();
	let mut checked = 0;
	for oracle in nine_oracles() {
		let goal = digits(&oracle.goal);
		let input: String = starts.iter().map(|start| digits(start) + " " + &goal + "\n").collect();
		let outcome = run(&[], input);
		assert_eq!(outcome.code, 0);
		for (&start, answer) in starts.iter().zip(outcome.out.lines()) {
			let expected = oracle.distance(start).map_or(-1, |distance| distance as i32);
			assert_eq!(answer.parse(), Ok(expected), "{start:?} to {goal}");
			checked += 1;
		}
	}
	assert_eq!(checked, 3_265_920);
}

#[test]
#[ignore = "takes minutes of processor time"]
fn a_fresh_and_a_full_table_are_right_on_every_puzzle() {
	let starts = &every_board();
	thread::scope(|scope| {
		for oracle in nine_oracles() {
			scope.spawn(move || {
				let mut full = full_solver();
				for &start in starts {
					check(start, oracle, &mut [&mut Solver::default(), &mut full]);
				}
			});
		}
	});
}

#[test]
fn a_fresh_and_a_full_table_are_right_on_a_sample() {
	let (mut random, mut full) = (Random(2), full_solver());
	for _ in 0..2000 {
		let (start, oracle) = random_puzzle(&mut random);
		check(start, oracle, &mut [&mut Solver::default(), &mut full]);
	}
	// A uniform sample has hardly any of the nearest and the farthest.
	for oracle in nine_oracles() {
		for &start in oracle.layers[..7].iter().chain(&oracle.layers[30..]).flatten() {
			check(start, oracle, &mut [&mut Solver::default(), &mut full]);
		}
	}
}

#[test]
fn runs_of_any_length_and_order_are_right_while_the_table_grows() {
	let (mut random, mut depths) = (Random(10), BTreeSet::new());
	// Only the farthest puzzles make the table grow to its last depths.
	for (runs, length, nearest) in
		[(300, 3, 0), (60, 30, 0), (12, 300, 0), (3, 10_000, 0), (3, 20_000, 29)]
	{
		for run in 0..runs {
			let mut puzzles: Vec<(Tiles, &Oracle)> = (0..length)
				.map(|_| match (random_puzzle(&mut random), random.below(4)) {
					(uniform, 0) => uniform,
					((_, oracle), _) => (start_by_distance(oracle, nearest, &mut random), oracle),
				})
				.collect();
			match run % 3 {
				0 => puzzles.sort_by_key(|&(start, oracle)| oracle.distance(start)),
				1 => puzzles.sort_by_key(|&(start, oracle)| Reverse(oracle.distance(start))),
				_ => {}
			}
			let mut solver = Solver::default();
			for (start, oracle) in puzzles {
				depths.insert(solver.depth);
				check(start, oracle, &mut [&mut solver]);
			}
		}
	}
	assert_eq!(depths, (0..=31).collect(), "a puzzle met the table at each of its depths");
}

#[test]
fn one_puzzle_fills_the_table_about_half_way() {
	for (start, goal, depths) in [
		("867254301", "123456780", 14..=17),
		("567201348", "123804765", 14..=17),
		("283164705", "123804765", 0..=3),
		("213456780", "123456780", 0..=0),
	] {
		let mut solver = Solver::default();
		solver.solve(Puzzle { start: board(tiles(start)), goal: board(tiles(goal)) }, false);
		assert!(depths.contains(&solver.depth), "{start}: {}", solver.depth);
	}
}

#[test]
fn moves_are_legal_and_the_same_whatever_came_earlier() {
	let mut random = Random(3);
	let puzzles: Vec<_> = (0..400).map(|_| random_puzzle(&mut random)).collect();
	let mut input = String::new();
	let mut alone = String::new();
	for &(start, oracle) in &puzzles {
		let line = format!("{} {}\n", digits(&start), digits(&oracle.goal));
		let answer = run(&["--moves"], &line).out;
		assert_eq!(answer, oracle.moves_line(start));
		if answer != "-1\n" {
			assert_eq!(answer.trim_end().chars().try_fold(start, play), Some(oracle.goal));
		}
		input += &line;
		alone += &answer;
	}
	assert_eq!(run(&["--moves"], &input).out, alone, "in one batch");
	let trickle = std::io::BufReader::with_capacity(20, input.as_bytes());
	assert_eq!(crate::support::run_on(&["--moves"], trickle).out, alone, "a few bytes at a time");
}
