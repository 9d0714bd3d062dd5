//! Prefixes such as `Case 100:`, whose digits are no tiles: what is one, and what is not.

use crate::support::{assert_reads, boards, run, Outcome};

#[test]
fn a_prefix_is_skipped_with_its_digits() {
	assert_reads(&[
		"Case 1: <S> <G>",
		"  Test #12 : <S> <G>",
		"Case 1234567:\n<S> <G>",
		"Run 100 of 2000: <S> <G>",
		"第1组：<S> <G>",
		"board1=<S>\nboard2=<G>",
		"xs1 = <S>\nmax2:<G>",
		"Case 1:[<S>, <G>]",
		"int from[3][3] = {{2,8,3},\n{1,6,4},\n{7,0,5}};\nint to[9] = {1,2,3,8,0,4,7,6,5};",
	]);
	assert_eq!(run(&["--skip-header"], boards("1 Case 1: <S> <G>")), Outcome::success("5\n"));
	assert_eq!(run(&["--goal", "g2 = 123804765"], "283164705"), Outcome::success("5\n"));
}

#[test]
fn tiles_before_a_sign_are_no_prefix() {
	assert_reads(&[
		"from <S> to: <G>",
		"from 2 8 3 : 1 6 4 : 7 0 5 <G>",
		"from 283 => 164 => 705 <G>",
		"283 : 164 705 <G>",
		"[283] : 164 705 <G>",
		"283 164\n705 to: <G>",
	]);
	assert_eq!(run(&["--goal=123456780"], "x13 = 425 786"), Outcome::success("4\n"));
}

#[test]
fn only_the_first_sign_ends_a_prefix() {
	assert_reads(&[
		"start: 283 : 164 : 705\ngoal: 123:804:765",
		"Case 1: 283 : 164 : 705 <G>",
		"Case 123: 283 : 164 : 705 <G>",
		"Case 10: <S> : <G>",
		"test1: <S> goal: <G>",
	]);
	run(&["--goal=123804765"], "Case 5: 2 8 3 1 6 4 7 0\n").assert_failed(1, "", &["8 of"]);
	for start in ["start 283 : 164 : 705", "from 283:164:705"] {
		run(&["--goal=123804765"], start).assert_failed(1, "", &["6 of"]);
		run(&["--goal=123804765"], format!("{start}\n").repeat(3)).assert_failed(1, "", &["6 of"]);
	}
}

#[test]
fn a_mistyped_board_or_a_word_inside_a_board_is_no_prefix() {
	for (input, word) in [
		("hard 28316470: <G>", "28316470"),
		("hard 2831647o5: <G>", "2831647o5"),
		("2 8 3\nrow2: 1 6 4", "row2"),
	] {
		run(&[], boards(input)).assert_failed(1, "", &[&format!("\"{word}\" is not a tile")]);
	}
}
