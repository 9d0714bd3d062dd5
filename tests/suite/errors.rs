//! Bad input: what the message says, and which answers come before it.

use crate::support::{run, run_on, Outcome, FIVE};
use std::io::{self, BufReader, Read};

const ONE_LINE: &str = "283164705 123804765";
const GOAL: [&str; 2] = ["--goal", "123456780"];

#[test]
fn a_word_that_is_no_tile_is_quoted() {
	for word in ["9", "10", "-8", "\u{2212}8", "\u{ff0d}8", "1.5", "o", "６６", "９", "٦", "six"]
	{
		let input = format!("{FIVE}{}", FIVE.replacen('6', word, 1));
		let quoted = format!("line 8: \"{word}\"");
		run(&[], input).assert_failed(1, "5\n", &[&quoted, "tiles are 1 to 8", "--blank"]);
	}
}

#[test]
fn a_mistyped_board_is_never_taken_for_a_caption() {
	for word in ["8672543o1", "867254391", "86725430", "8672543011", "-867254301", "٨٦٧٢٥٤٣٠١"]
	{
		for line in [format!("hard {word}\n"), format!("{word}\n")] {
			let outcome = run(&GOAL, format!("123456708\n{line}123456780\n"));
			outcome.assert_failed(1, "1\n", &["line 2: ", word]);
		}
	}
}

#[test]
fn a_joined_row_or_board_must_begin_where_one_begins() {
	for (rest, word, placed) in [
		("2 831 6 4\n", "831", 1),
		("2 8 3 1 6 470\n", "470", 5),
		("283\n123804765\n", "123804765", 3),
	] {
		let phrases =
			[&format!("\"{word}\" reads as a row or board")[..], &format!("follows {placed} of")];
		run(&[], format!("{FIVE}{rest}")).assert_failed(1, "5\n", &phrases);
	}
}

#[test]
fn a_word_inside_a_board_says_how_many_tiles_came_before_it() {
	for (rest, word, placed) in [
		("./solve 2 8 3 1 6 4 7 0 5\n", "\"solve\"", "follows 1 of 9"),
		("283164705 1 2 3\nfour\n", "\"four\"", "follows 3 of 9"),
	] {
		run(&[], format!("{FIVE}{rest}")).assert_failed(1, "5\n", &[word, placed]);
	}
	assert!(!run(&[], "283164705 9").err.contains("follows"));
}

#[test]
fn a_board_that_is_no_permutation_is_named() {
	for (input, fault) in [
		(&FIVE.replacen('7', "2", 1)[..], "line 3: the first board, 283164205, repeats tile 2"),
		("283164205 123804765\n", "the start board, 283164205, repeats tile 2 and lacks tile 7"),
		("283164705 123004765\n", "the goal board, 123004765, repeats tile 0 and lacks tile 8"),
		("goal: 123004765 start: 283164705\n", "line 1: the goal board, 123004765"),
		("goal: 123804765\nstart: 283164205\n", "line 2: the start board, 283164205"),
	] {
		run(&[], input).assert_failed(1, "", &[fault, "stray or lost number"]);
	}
}

#[test]
fn input_that_ends_inside_a_puzzle_names_the_last_tile() {
	let input = format!("{FIVE}2 8 3\n1\n\n# the end\n");
	run(&[], input).assert_failed(1, "5\n", &["line 8: ", "4 of a puzzle's 18", "add the missing"]);
	run(&GOAL, "1 2").assert_failed(1, "", &["line 1: ", "2 of a puzzle's 9"]);
}

#[test]
fn one_board_suggests_a_goal() {
	run(&[], "283164705\n").assert_failed(1, "", &["line 1: ", "9 of", "--goal"]);
}

#[test]
fn input_without_a_puzzle_is_an_error() {
	for input in ["", "\n\n", "Sample Input 1\n", "# 8 puzzle\n"] {
		let err = "no puzzle on stdin; see --help for an example".into();
		assert_eq!(run(&[], input), Outcome { code: 1, out: String::new(), err });
	}
}

#[test]
fn a_puzzle_with_part_of_another_after_it_gets_no_answer() {
	for (rest, cause) in [
		("5", "1 stray"),
		("283164705", "9 stray"),
		("283164705 1 2 3 8 0 4 7 6", "17 stray"),
		("283164705 1 2 3 8 0 4 7 6 done", "\"done\""),
		("9", "\"9\""),
		("283164705 1238047650", "\"1238047650\""),
		("21 moves", "\"21\""),
		("5 283164705", "\"283164705\""),
	] {
		let input = format!("{FIVE}{ONE_LINE} {ONE_LINE} {rest}\n");
		run(&[], input).assert_failed(1, "5\n5\n", &["line 7: ", cause]);
	}
}

#[test]
fn a_mistyped_puzzle_does_not_cost_the_one_before_it_on_its_line() {
	for next in [
		"283164705 123804766",
		"283164705 12380476o",
		"283 164 7o5 123 804 765",
		"283164705 1 2 3 8 o 4 7 6 5",
		"283164705 1 2 3 8 10 4 7 6 5",
	] {
		run(&[], format!("{ONE_LINE} {next}\n")).assert_failed(1, "5\n", &["line 1: "]);
	}
}

#[test]
fn a_board_is_no_header_even_below_a_title() {
	for word in ["283164705", "10000000", "Case100", "-1", "1.0"] {
		let outcome = run(&["--skip-header"], format!("Input\n{word}\n{FIVE}"));
		outcome.assert_failed(1, "", &["line 2: ", word, "drop --skip-header"]);
	}
}

#[test]
fn lines_are_counted_alike_for_every_line_end() {
	for end in ["\n", "\r", "\r\n", "\r\0\n\0"] {
		let input = format!("{FIVE}\n\n# note\n9\n").replace('\n', end);
		run(&[], input).assert_failed(1, "5\n", &["line 10: "]);
	}
	run(&[], "283\r164\n705\r\n\n9").assert_failed(1, "", &["line 5: "]);
}

#[test]
fn a_long_word_is_cut_short() {
	let outcome = run(&[], "９".repeat(5000));
	outcome.assert_failed(1, "", &[&format!("\"{}\"...", "９".repeat(24))]);
	assert!(outcome.err.len() < 300);
}

#[test]
fn a_line_may_have_16_mib_and_no_more() {
	for filler in [" ", "\0"] {
		let line = filler.repeat((16 << 20) - ONE_LINE.len()) + ONE_LINE;
		assert_eq!(run(&[], format!("{FIVE}{line}\n")), Outcome::success("5\n5\n"));
		run(&[], format!("{FIVE}{line} \n")).assert_failed(1, "5\n", &["line 7: ", "16 MiB"]);
	}
}

#[test]
fn an_endless_line_is_refused_without_reading_on() {
	let mut endless = BufReader::new(io::repeat(b'1').take(17 << 20));
	run_on(&[], &mut endless).assert_failed(1, "", &["line 1: ", "16 MiB"]);
	assert!(endless.get_ref().limit() > 0);
}

/// Fails once, then is empty.
struct Failing(Option<io::ErrorKind>);

impl Read for Failing {
	fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
		self.0.take().map_or(Ok(0), |kind| Err(kind.into()))
	}
}

#[test]
fn a_failed_read_is_an_error_but_an_interrupted_one_is_not() {
	let with = |kind| {
		let input = FIVE.as_bytes().chain(Failing(Some(kind))).chain(FIVE.as_bytes());
		run_on(&[], BufReader::new(input))
	};
	with(io::ErrorKind::TimedOut).assert_failed(1, "5\n", &["cannot read stdin: timed out"]);
	assert_eq!(with(io::ErrorKind::Interrupted), Outcome::success("5\n5\n"));
}
