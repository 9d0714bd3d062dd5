//! With six tiles a line, some puzzles have two readings. A stress test sends others for them.

use super::contestant::student::{self, Tiles};
use super::project::Project;
use crate::jury::puzzles::{distance, like, with_goal, Puzzle, DISTANCES};
use crate::jury::{self, case::Case};
use crate::oracle::with_blank_in;
use crate::random::Random;
use crate::support::{execute, BINARY, FIVE};
use std::collections::BTreeSet;

const SIX_A_LINE: &str = "2 8 3 1 6 4\n7 0 5 1 2 3\n8 0 4 7 6 5\n";

fn is_clear([start, goal]: Puzzle) -> bool {
	let middle_row = |board: Tiles| BTreeSet::from_iter(board[3..6].to_vec());
	middle_row(start) != middle_row(goal)
}

fn answer([start, goal]: Puzzle) -> i32 {
	student::solve(start, goal, "")
}

#[test]
fn six_tiles_a_line_change_only_puzzles_with_two_readings_and_keep_their_answers() {
	// With two puzzles an input, a clear one may share its input with one that is not.
	let case = Case::new(&[]).unwrap();
	let planned =
		|puzzle: &str| jury::rounds(&case, puzzle.repeat(2).as_bytes(), 200).unwrap().concat();
	let all = planned("2 8 3 1 6 4 7 0 5\n1 2 3 8 0 4 7 6 5\n");
	assert!(all.iter().any(|[start, goal]| start == goal), "no solved start");

	let sent = planned(SIX_A_LINE);
	assert_eq!(sent.len(), all.len());
	for (&meant, &sent) in all.iter().zip(&sent) {
		assert!(is_clear(sent) && (sent == meant || !is_clear(meant)), "{meant:?}");
		assert_eq!(answer(sent), if meant[0] == meant[1] { 5 } else { answer(meant) });
	}
}

#[test]
fn each_kind_but_a_solved_start_has_a_replacement_for_every_goal() {
	for oracle in (0..9).map(with_blank_in) {
		for kind in (1..oracle.layers.len()).chain([DISTANCES]) {
			let puzzle = with_goal(kind, oracle.goal, &mut Random(45));
			let other = like(puzzle).find(|&other| is_clear(other)).unwrap();
			assert_eq!(oracle.distance(other[0]), oracle.distance(puzzle[0]));
		}
	}
}

#[test]
fn the_promises_on_a_count_hold_for_the_puzzles_as_they_are_sent() {
	let case = Case::new(&["--unsolvable=-1".into()]).unwrap();
	for (layout, has_solved_start) in [(SIX_A_LINE, false), (FIVE, true)] {
		for size in [1, 2, 3, 5, 12] {
			for count in 10..=40 {
				let inputs = jury::rounds(&case, layout.repeat(size).as_bytes(), count).unwrap();
				let asked: BTreeSet<_> = inputs.concat().into_iter().map(distance).collect();
				let name = format!("{size} {count}: {asked:?}");
				assert!(asked.contains(&None) && asked.contains(&Some(31)), "{name}");
				assert_eq!(asked.contains(&Some(0)), has_solved_start, "{name}");
				assert_eq!(inputs[inputs.len() - 1][1..], inputs[inputs.len() - 2][1..], "{name}");
			}
		}
	}
}

#[test]
fn a_count_of_10_catches_a_wrong_text_for_an_unsolvable_puzzle() {
	let project = Project::linked("six, unsolvable");
	project.case("six", SIX_A_LINE, "5\n");
	project.write("inputs/six.args", "--unsolvable -1");
	let solver = format!("'{BINARY}' --unsolvable 0");
	let outcome = execute(&mut project.stress(&solver, &["six", "10"]), "");
	assert!(outcome.code == 1 && outcome.out.contains("There is no path"), "{outcome:?}");
}
