//! The place of a failure, as the jury shows it.

use crate::jury::case::Case;
use crate::jury::report::{Run, MOST_LINES};
use crate::support::FIVE;

const UNSOLVABLE: &str = "2 1 3\n4 5 6\n7 8 0\n1 2 3\n4 5 6\n7 8 0\n";

fn failure(args: &[&str], input: &str, output: &str, is_cut_short: bool) -> String {
	let case = Case::new(&args.iter().map(|&arg| arg.into()).collect::<Vec<String>>()).unwrap();
	let puzzles = case.puzzles(input.as_bytes()).unwrap();
	let report = Run { case: &case, input, puzzles: &puzzles, output }.failure(is_cut_short);
	assert!(report.lines().count() <= MOST_LINES, "{report}");
	report
}

#[test]
fn a_short_input_is_shown_whole() {
	let input = [FIVE, UNSOLVABLE, FIVE].concat();
	let report = format!(
		"Input:\n{input}Expected:\n    5\n    -1\n    5\nActual:\n    5\n    0\n    5\n\
		 Answer 2. There is no path: the boards differ in parity.\n"
	);
	assert_eq!(failure(&[], &input, "5\n0\n5\n", false), report);
}

#[test]
fn of_a_long_one_only_the_failing_puzzle_and_both_answers_are_shown() {
	let report = |answers: usize| {
		format!(
			"Input, from line 205: puzzle 35 of {answers}, 213456780 to 123456780\n{UNSOLVABLE}\
			 Expected, line 35 of {answers}:\n    -1\nActual, line 35 of {answers}:\n    7\n\
			 Answer 35. There is no path: the boards differ in parity.\n"
		)
	};
	for after in [0, 165] {
		let input = FIVE.repeat(34) + UNSOLVABLE + &FIVE.repeat(after);
		let output = "5\n".repeat(34) + "7\n" + &"5\n".repeat(after);
		for input in [&input, input.trim_end(), &input.replace('\n', "\r\n")] {
			assert_eq!(failure(&[], input, &output, false), report(35 + after));
		}
	}
}

#[test]
fn a_long_line_is_cut_but_the_puzzle_is_still_named() {
	let input = (FIVE.repeat(34) + UNSOLVABLE).replace('\n', " ");
	let report = failure(&[], &input, &("5\n".repeat(34) + &"\0".repeat(999)), false);
	assert!(report.contains("puzzle 35 of 35, 213456780 to 123456780\n2 8 3 "), "{report}");
	assert!(report.contains("???...\n") && report.len() < 700, "{report}");
}

#[test]
fn a_drawing_is_shown_where_it_differs() {
	let drawing = include_str!("../../../expected/path.out");
	let output = drawing.replace("7 8 _\n", "7 8 0\n");
	let report = failure(&["--path"], include_str!("../../../inputs/path.in"), &output, false);
	let (expected, actual) = report.split_once("Actual, lines ").unwrap();
	assert!(expected.contains("7 8 _\n") && actual.contains("7 8 0\n"), "{report}");
	assert!(report.contains("Answer 2. ") && report.contains("compared as text"), "{report}");
}

#[test]
fn a_line_too_many_is_shown() {
	let report = failure(&[], &FIVE.repeat(30), &("5\n".repeat(30) + "bye\n"), false);
	assert!(report.contains("Actual, lines 30 to 31 of 31:\n    5\n    bye\n"), "{report}");
}

#[test]
fn only_output_that_breaks_off_may_hide_a_later_cause() {
	let input = FIVE.repeat(30);
	for (output, is_cut_short, may_hide) in [
		("", true, true),
		("5\n5\n", true, true),
		("5\n5\n", false, false),
		("5\n6\n5\n", true, false),
		(&"5\n".repeat(29), true, false),
	] {
		let report = failure(&[], &input, output, is_cut_short);
		assert_eq!(report.contains("a later puzzle may be the cause"), may_hide, "{report}");
	}
	assert!(failure(&[], FIVE, "5\n", true).ends_with("The answers themselves are right.\n"));
}
