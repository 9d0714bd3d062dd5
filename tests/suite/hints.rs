//! The likely causes that go with an error: each comes where it may help, and only there.

use crate::support::{run, FIVE};

const GOAL: [&str; 2] = ["--goal", "123456780"];

#[track_caller]
fn assert_fails_without(hint: &str, args: &[&str], input: impl AsRef<[u8]>) {
	let outcome = run(args, input);
	assert!(outcome.code == 1 && !outcome.err.contains(hint), "{outcome:?}");
}

#[test]
fn a_lone_number_at_the_start_suggests_skipping_it() {
	for header in ["1\n", "3\n", "100\n", "1000\n", "# count\n\n2\n", "Sample Input\n2\n"] {
		run(&[], format!("{header}{FIVE}")).assert_failed(1, "", &["add --skip-header"]);
	}
	for (args, input) in [
		(&[][..], "2 8 3\n9\n"),
		(&[], "283164705\n"),
		(&[], "3 puzzles\n9\n"),
		(&["--skip-header"], "1\n9\n"),
	] {
		assert_fails_without("--skip-header", args, input);
	}
}

#[test]
fn a_puzzle_that_began_earlier_says_where() {
	for (rest, line, began) in [
		(format!("Output\n6\n\n{FIVE}"), 12, 8),
		("2 8 3\n1 o 4\n".into(), 8, 7),
		("2 8 3\n\n1 6\n\n".into(), 9, 7),
		("283164705\n123804765 5\n".into(), 8, 7),
		("283164705\n123804765 9\n".into(), 8, 7),
		("283164705\n9\n".into(), 8, 7),
	] {
		let phrases = [&format!("line {line}: ")[..], &format!("began on line {began}")];
		run(&[], format!("{FIVE}{rest}")).assert_failed(1, "5\n", &phrases);
	}
}

#[test]
fn a_puzzle_on_one_line_does_not_say_where_it_began() {
	for rest in ["6\n\n", "9\n", "10 11\n", "283164705\n123804765 283164705 123804766\n"] {
		assert_fails_without("began", &[], format!("{FIVE}{rest}"));
	}
}

#[test]
fn a_bad_word_after_one_or_two_tiles_suggests_a_stray_number() {
	for (input, placed) in [
		("Homework 2, Problem 3 (20 points)\n283164705\n", 1),
		("{\"id\": 1, \"start\": \"283164705\"}\n", 1),
		("1) 283164705\n", 1),
		("3 3\n283164705\n", 2),
	] {
		let hint = format!("follows {placed} of 9 tiles, perhaps a stray number");
		run(&GOAL, input).assert_failed(1, "", &[&hint]);
	}
	for input in ["9\n", "2 8 3 o\n"] {
		assert_fails_without("stray", &GOAL, input);
	}
}

#[test]
fn eight_tiles_and_no_blank_say_how_to_write_it() {
	for input in [
		"2 8 3 1 6 4 7 * 5\n",
		"2,8,3\n1,6,4\n7,,5\n",
		"2 8 3 1 6 4 7 - 5\n1 2 3 8 - 4 7 6 5\n",
		"o 1 3 4 2 5 7 8 6\n",
		"283164705\n1 2 3 8 ? 4 7 6 5\n",
		"283164705 123804765 2 8 3 1 6 4 7 * 5\n",
		"1 2 3 4 5 6 7 8 9\n",
	] {
		let outcome = run(&[], input);
		outcome.assert_failed(1, "", &["the blank is 0, x, X, _, . or your --blank MARK"]);
		assert_eq!(outcome.err.matches("--blank").count(), 1, "{outcome:?}");
	}
}

#[test]
fn a_board_with_a_blank_or_few_tiles_gets_no_word_on_the_blank() {
	for input in ["283164705", "2 8 3 1 6 4 7", "2 8 3 1 6 4 0 5", "283164700 123456788"] {
		assert_fails_without("blank", &[], input);
	}
}

#[test]
fn a_row_that_passed_for_a_title_or_comment_is_pointed_out() {
	for row in ["1 o 3", "b 1 3", "None, 1, 3", "1 空 3", "# 1 3"] {
		let phrases = ["6 of", "line 2 was skipped, but looks like a row", "--blank"];
		run(&GOAL, format!("Input\n{row}\n4 2 5\n7 8 6\n")).assert_failed(1, "", &phrases);
	}
	for input in ["b 1 3\n123456708\n1\n", "Input\n1\n", "Input 1\n1\n", "Test 1 of 2\n1\n"] {
		assert_fails_without("skipped", &GOAL, input);
	}
}

#[test]
fn bytes_that_are_not_utf_8_are_named_as_a_cause() {
	let full_width_row_in_gbk = b"\xa3\xb2 \xa3\xb8 \xa3\xb3\n";
	let numbered_title_in_gbk = b"\xc0\xfd1\n";
	run(&[], full_width_row_in_gbk).assert_failed(1, "", &["no puzzle", "must be UTF-8"]);
	let input = [numbered_title_in_gbk, FIVE.as_bytes()].concat();
	run(&[], input).assert_failed(1, "", &["must be UTF-8"]);
	for input in ["例 \u{fffd}\n9\n".as_bytes(), b"\xff\xfe9\0\n\0", b"9\n\xff\n"] {
		assert_fails_without("UTF-8", &[], input);
	}
}
