//! The puzzles of the stress tests: what they cover, their order, and what they catch.

use super::contestant::student::{self, Tiles, MISTAKES, SORTED};
use crate::jury::plan::{in_rounds, shortest_first};
use crate::jury::puzzles::{distance, with_goal, Puzzle};
use crate::jury::{self, case::Case};
use crate::oracle::with_blank_in;
use crate::random::Random;
use crate::support::tiles;
use std::collections::BTreeSet;
use std::sync::OnceLock;

const SPIRAL: Tiles = [1, 2, 3, 8, 0, 4, 7, 6, 5];
const GOALS: [Option<Tiles>; 4] =
	[Some(SORTED), Some(SPIRAL), Some([8, 0, 1, 2, 3, 4, 5, 6, 7]), None];

/// The answer of the student who makes no mistake.
fn answer([start, goal]: Puzzle) -> i32 {
	student::solve(start, goal, "")
}

fn blank(board: Tiles) -> usize {
	board.iter().position(|&tile| tile == 0).unwrap()
}

/// The default puzzles with no case, and their answers.
fn grids() -> &'static [(Puzzle, i32)] {
	static GRIDS: OnceLock<Vec<(Puzzle, i32)>> = OnceLock::new();
	GRIDS.get_or_init(|| shortest_first(1000).into_iter().map(|one| (one, answer(one))).collect())
}

/// The default inputs that follow a case of `size` solvable puzzles.
fn rounds(goal: Option<Tiles>, asks_unsolvable: bool, size: usize) -> Vec<Vec<Puzzle>> {
	let case = vec![[goal.unwrap_or(SORTED); 2]; size];
	let mut inputs = in_rounds(&case, goal, asks_unsolvable, 200);
	assert_eq!(inputs.remove(0), case);
	inputs
}

#[test]
fn the_grids_cover_every_distance_and_kind_of_goal_shortest_first() {
	let mut answers: Vec<i32> = grids().iter().map(|&(_, answer)| answer).collect();
	answers.dedup();
	assert_eq!(answers, (1..=31).chain([-1, 0]).collect::<Vec<i32>>());
	for solvable in [true, false] {
		let puzzles = grids().iter().filter(|&&(_, answer)| (answer >= 0) == solvable);
		let kinds = puzzles.map(|&([_, goal], _)| (blank(goal), student::parity(goal, "")));
		assert_eq!(kinds.collect::<BTreeSet<_>>().len(), 18);
	}
}

#[test]
fn the_grids_catch_every_planted_mistake() {
	for mistake in MISTAKES {
		let is_wrong = |&([start, goal], answer): &(Puzzle, i32)| {
			student::solve(start, goal, mistake) != answer
		};
		assert!(grids().iter().any(is_wrong), "{mistake}");
	}
}

#[test]
fn a_count_gives_that_many_puzzles_and_always_the_same() {
	let one = [[SORTED; 2]];
	for count in [1, 49, 50, 1000] {
		let puzzles = shortest_first(count);
		assert_eq!((puzzles.len(), &puzzles), (count, &shortest_first(count)));
		let inputs = in_rounds(&one, None, true, count);
		assert_eq!((inputs.len(), &inputs), (count, &in_rounds(&one, None, true, count)));
	}
	assert_eq!(in_rounds(&one.repeat(3), None, true, 200).len(), 67, "inputs are whole");
	assert_eq!(in_rounds(&one.repeat(300), None, true, 200).len(), 3, "more than the case");
	assert_eq!(in_rounds(&one.repeat(300), None, true, 9).len(), 2, "no solved start below 10");
}

#[test]
fn a_round_goes_from_short_to_long_to_unsolvable() {
	for goal in GOALS {
		for unsolvable in [0, 4] {
			let farthest = if goal == Some(SPIRAL) { 30 } else { 31 };
			let round = (1..=farthest).chain(vec![-1; unsolvable]);
			let puzzles = rounds(goal, unsolvable > 0, 1).concat();
			let answers: Vec<i32> = puzzles[..80].iter().map(|&puzzle| answer(puzzle)).collect();
			assert_eq!(answers, round.cycle().take(80).collect::<Vec<i32>>(), "{goal:?}");
		}
	}
}

#[test]
fn from_a_count_of_10_a_run_has_the_farthest_the_unsolvable_and_a_solved_start() {
	for (goal, asks_unsolvable) in GOALS.into_iter().flat_map(|goal| [(goal, false), (goal, true)])
	{
		let farthest = if goal == Some(SPIRAL) { 30 } else { 31 };
		for (size, count) in [1, 2, 3, 5, 9, 12]
			.into_iter()
			.flat_map(|size| (10..40).map(move |count| (size, count)))
		{
			let case = vec![[goal.unwrap_or(SORTED); 2]; size];
			let mut inputs = in_rounds(&case, goal, asks_unsolvable, count);
			let closing = inputs.pop().unwrap();
			let asked: Vec<Option<usize>> =
				inputs[1..].concat().into_iter().map(distance).collect();
			let name = format!("{goal:?} {size} {count}: {asked:?}");
			assert!(closing[0][0] == closing[0][1] && !asked.contains(&Some(0)), "{name}");
			assert_eq!(closing[1..], inputs[inputs.len() - 1][1..], "{name}");
			assert!(inputs.len() == 2 || (inputs.len() - 1) * size < count, "{name}");
			if asks_unsolvable && size > 1 && count == 10 {
				assert!(asked[asked.len() - 1].is_some(), "{name}");
			}
			assert!(asked.contains(&Some(farthest)), "{name}");
			assert_eq!(asked.contains(&None), asks_unsolvable, "{name}");
			if size == 1 && count <= farthest {
				let distances: Vec<usize> = asked.iter().map_while(|&one| one).collect();
				assert_eq!(distances.len() + usize::from(asks_unsolvable), count - 1, "{name}");
				let is_near = |pair: &[usize]| pair[0] < pair[1] && pair[1] <= pair[0] + 4;
				assert!(distances[0] <= 4 && distances.windows(2).all(is_near), "{name}");
			}
		}
	}
	for count in 10..40 {
		let asked: Vec<Option<usize>> = shortest_first(count).into_iter().map(distance).collect();
		assert!(asked.contains(&Some(31)) && asked.contains(&None), "{count}");
		assert_eq!(asked[count - 1], Some(0), "{count}");
	}
}

#[test]
fn an_unsolvable_puzzle_in_the_case_asks_for_more() {
	let inputs = in_rounds(&[[tiles("213456780"), SORTED]], Some(SORTED), false, 34);
	assert_eq!(answer(inputs[32][0]), -1);
}

#[test]
fn so_does_the_option_as_in_the_case_of_princeton() {
	let args = include_str!("../../../inputs/princeton-algs4.args").split_whitespace();
	let args: Vec<String> = args.map(String::from).collect();
	let asks_unsolvable = |args: &[String]| {
		let input = include_bytes!("../../../inputs/princeton-algs4.in");
		let inputs = jury::rounds(&Case::new(args).unwrap(), input, 40).unwrap();
		inputs.concat().iter().any(|&[start, _]| student::parity(start, "") != 0)
	};
	let option = args.iter().position(|arg| arg == "--unsolvable").unwrap();
	assert!(asks_unsolvable(&args) && !asks_unsolvable(&args[..option]));
}

#[test]
fn a_solved_start_is_all_that_is_new_in_the_last_input_and_is_in_no_other() {
	for goal in GOALS {
		for size in [1, 3, 300] {
			let mut inputs = rounds(goal, true, size);
			let last = inputs.pop().unwrap();
			assert!(inputs.concat().iter().all(|[start, goal]| start != goal));
			assert_eq!((last[0][0], &last[1..]), (last[0][1], &inputs.pop().unwrap()[1..]));
		}
	}
}

#[test]
fn a_solved_start_costs_an_input_only_if_the_first_round_needs_all_the_others() {
	let case = [[tiles("123456708"), SORTED]];
	let planned = |count| in_rounds(&case, Some(SORTED), false, count).concat();
	assert_eq!([9, 10, 32, 33, 34].map(|count| planned(count).len()), [9, 11, 33, 33, 34]);
	let distances: Vec<usize> = planned(33)[1..].iter().filter_map(|&one| distance(one)).collect();
	assert_eq!(distances, (1..=31).chain([0]).collect::<Vec<usize>>());
}

#[test]
fn the_blank_is_soon_in_every_cell_and_only_a_free_goal_varies() {
	for goal in GOALS {
		let puzzles = rounds(goal, true, 1).concat();
		let is_unsolvable = |&&[a, b]: &&Puzzle| student::parity(a, "") != student::parity(b, "");
		let unsolvable: Vec<Puzzle> = puzzles.iter().filter(is_unsolvable).copied().collect();
		for some in [&puzzles[..15], &unsolvable] {
			let cells: BTreeSet<usize> = some.iter().map(|&[start, _]| blank(start)).collect();
			assert_eq!(cells.len(), 9, "{goal:?}");
		}
		match goal {
			Some(goal) => assert!(puzzles.iter().all(|puzzle| puzzle[1] == goal)),
			None => assert_eq!(BTreeSet::from_iter(puzzles.iter().map(|p| blank(p[1]))).len(), 9),
		}
	}
}

#[test]
fn a_long_input_may_repeat_a_puzzle_or_go_on_after_an_unsolvable_one() {
	for size in [2, 3, 5, 10, 50] {
		let inputs = rounds(Some(SORTED), true, size);
		assert!(inputs.iter().all(|input| input.len() == size));
		assert!(inputs.iter().any(|input| BTreeSet::from_iter(input).len() < size), "{size}");
		let mut pairs = inputs.iter().flat_map(|input| input.windows(2));
		assert!(pairs.any(|pair| answer(pair[0]) < 0 && answer(pair[1]) > 0), "{size}");
		let answers: BTreeSet<i32> = inputs.concat().into_iter().map(answer).collect();
		assert_eq!(answers, (-1..=31).collect(), "{size}");
	}
}

#[test]
fn the_rounds_catch_every_planted_mistake_that_their_goal_lets_show() {
	let mut missed = Vec::new();
	// No shortest path to either usual goal passes through the first or last board in rank.
	let [first, last] = ["rank-0-means-unseen", "table-one-short"];
	for (goal, harmless) in [
		(Some(SORTED), &[first, last, "fixed-goal", "parity-of-start-only"][..]),
		(Some(SPIRAL), &[first, last, "gives-up-after-30-moves"]),
		(None, &[]),
	] {
		let puzzles = rounds(goal, true, 1).concat();
		let answers: Vec<i32> = puzzles.iter().map(|&puzzle| answer(puzzle)).collect();
		for mistake in MISTAKES.iter().filter(|mistake| !harmless.contains(mistake)) {
			let found = puzzles.iter().map(|&[start, goal]| student::solve(start, goal, mistake));
			if found.eq(answers.iter().copied()) {
				missed.push((goal, mistake));
			}
		}
	}
	assert_eq!(missed, []);
}

/// Such a search is wrong only where it loses every shortest path, so the fewer the better.
#[test]
fn drawn_starts_expose_a_dropped_board_more_often_than_uniform_ones() {
	let oracle = with_blank_in(8);
	let exposed = |draw: &dyn Fn(&mut Random) -> Tiles| {
		let mut random = Random(15);
		let starts = (0..2000).map(|_| draw(&mut random));
		let mistake = "keeps-the-first-way-to-a-board";
		starts.filter(|&start| student::solve(start, oracle.goal, mistake) != 18).count()
	};
	let drawn = exposed(&|random| with_goal(18, oracle.goal, random)[0]);
	let uniform = exposed(&|random| random.pick(&oracle.layers[18]));
	assert!(4 * drawn > 5 * uniform && uniform > 0, "{drawn} against {uniform}");
}
