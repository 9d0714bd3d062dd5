//! `--blank`: other marks for the blank.

use crate::oracle::random_puzzle;
use crate::random::Random;
use crate::support::{digits, run, Outcome, FIVE};

const MARKS: &[&str] = &["b", "E", "*", "-", "#", "?", "9", "-1", "None", "''", "空", "□"];

/// Puzzles with the blank in every cell, `width` tiles to a word and `per_line` to a line.
fn puzzles(width: usize, per_line: usize) -> (String, String) {
	let mut random = Random(11);
	let (mut text, mut answers) = (String::new(), String::new());
	for _ in 0..60 {
		let (start, oracle) = random_puzzle(&mut random);
		for line in [start, oracle.goal].concat().chunks(per_line) {
			text += &(line.chunks(width).map(digits).collect::<Vec<_>>().join(" ") + "\n");
		}
		answers += &oracle.moves_line(start);
	}
	(text, answers)
}

#[test]
fn a_mark_reads_as_the_blank_in_every_layout() {
	for (width, per_line) in [(1, 1), (1, 3), (1, 18), (3, 3), (9, 9), (9, 18)] {
		let (text, answers) = puzzles(width, per_line);
		for &mark in MARKS {
			let outcome = run(&["--moves", "--blank", mark], text.replace('0', mark));
			assert_eq!(outcome, Outcome::success(&answers), "{mark}, {width}, {per_line}");
		}
	}
}

#[test]
fn without_the_option_the_message_names_it() {
	for &mark in MARKS {
		for cell in 0..9 {
			let mut tiles = vec!["1", "2", "3", "4", "5", "6", "7", "8"];
			tiles.insert(cell, mark);
			let grid: String = tiles.chunks(3).map(|row| row.join(" ") + "\n").collect();
			run(&["--goal=123456780"], &grid).assert_failed(1, "", &["--blank"]);
			run(&[], grid.repeat(2)).assert_failed(1, "", &["--blank"]);
		}
	}
}

#[test]
fn a_mark_that_a_letter_touches_is_left_alone() {
	let input = "best board, bb\n283 164 7b5\nlab 123 8b4 765 éb\n";
	assert_eq!(run(&["--blank=b"], input), Outcome::success("5\n"));
	let input = "start-state 2831647-5\n*goal- 1238-4765\n";
	assert_eq!(run(&["--blank=-"], input), Outcome::success("5\n"));
}

#[test]
fn a_mark_that_is_otherwise_plain_counts_on_every_line() {
	for (mark, board) in [(" ", " 13425786"), (",", ",13425786"), ("00", "00 1 3 4 2 5 7 8 6")] {
		let outcome = run(&["--goal=123456780", "--blank", mark], format!("{board}\n").repeat(3));
		assert_eq!(outcome, Outcome::success("4\n4\n4\n"), "{mark:?}");
	}
}

#[test]
fn the_usual_blanks_still_count() {
	assert_eq!(run(&["--blank=*"], "2831647x5 123804765"), Outcome::success("5\n"));
}

#[test]
fn a_goal_has_the_last_mark_wherever_it_stands() {
	for args in [
		["--blank=b", "--blank=*", "--goal=1238*4765"],
		["--blank=b", "--goal=1238*4765", "--blank=*"],
	] {
		assert_eq!(run(&args, "2831647*5"), Outcome::success("5\n"));
	}
}

#[test]
fn a_mark_is_neither_empty_nor_tiles() {
	for mark in ["", "5", "18", "５"] {
		run(&["--blank", mark], FIVE).assert_failed(2, "", &["--blank needs a mark"]);
	}
	run(&["--blank"], FIVE).assert_failed(2, "", &["--blank needs a value"]);
}
