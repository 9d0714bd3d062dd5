//! The place of a failure, as the jury shows it.

use crate::jury::case::Case;
use crate::jury::evidence::Run;
use crate::support::{boards, FIVE};

pub const UNSOLVABLE: &str = "2 1 3\n4 5 6\n7 8 0\n1 2 3\n4 5 6\n7 8 0\n";

fn with_run<T>(
	args: &[&str],
	input: &str,
	output: &str,
	is_cut_short: bool,
	look: impl Fn(Run) -> T,
) -> T {
	let case = Case::new(&args.iter().map(|&arg| arg.into()).collect::<Vec<String>>()).unwrap();
	let puzzles = case.puzzles(input.as_bytes()).unwrap();
	look(Run { case: &case, input, puzzles: &puzzles, output, is_cut_short, allows_longer: true })
}

/// What the jury reports of a run, and the signs that it sees in it.
pub fn examine(args: &[&str], input: &str, output: &str, is_cut_short: bool) -> [String; 2] {
	with_run(args, input, output, is_cut_short, |run| [run.failure(), run.signs().join(" ")])
}

fn failure(args: &[&str], input: &str, output: &str, is_cut_short: bool) -> String {
	let [report, _] = examine(args, input, output, is_cut_short);
	report
}

#[test]
fn a_short_input_is_shown_whole() {
	let input = [FIVE, UNSOLVABLE, FIVE].concat();
	let report = format!(
		"Input:\n{input}Expected:\n    5\n    -1\n    5\nActual:\n    5\n    0\n    5\n\
		 Answer 2 of this input. There is no path: the boards differ in parity.\n"
	);
	assert_eq!(failure(&[], &input, "5\n0\n5\n", false), report);
}

#[test]
fn a_start_that_equals_its_goal_has_no_path_to_show() {
	let report = failure(&[], "goal,start\n123456780,123456780\n", "1\n", false);
	assert!(report.ends_with("Actual:\n    1\nIt needs no moves.\n"), "{report}");
}

#[test]
fn a_path_that_explains_a_count_says_if_its_way_is_in_doubt() {
	for (heading, is_in_doubt) in
		[("goal,start\n", true), ("The goal is\n", true), ("start,goal\n", false)]
	{
		let report = failure(&[], &(heading.to_owned() + FIVE), "6\n", false);
		assert_eq!(report.contains("this path runs backwards"), is_in_doubt, "{report}");
	}
}

#[test]
fn a_doubt_is_told_only_of_the_puzzle_that_has_it() {
	let vague = "END = <G> START = <S>";
	let puzzles =
		["start: <S> goal: <G>", vague, "init <S> goal <G>", vague, "goal: <G> start: <S>"];
	for gap in ["\n", "\r\n", "\r", " "] {
		let input = boards(&("5\n".to_owned() + &puzzles.join(gap)));
		for (index, &puzzle) in puzzles.iter().enumerate() {
			let report = failure(&["--skip-header"], &input, &("5\n".repeat(index) + "6\n"), false);
			assert_eq!(report.contains("The goal may be first"), puzzle == vague, "{report}");
		}
	}
}

#[test]
fn with_a_fixed_goal_no_doubt_is_told() {
	let report = failure(&["--goal=123804765"], &boards("goal,start\n<S>\n<S>\n"), "6\n", false);
	assert!(report.contains("uuldr") && !report.contains("goal may be"), "{report}");
}

#[test]
fn of_a_long_one_only_the_failing_puzzle_and_both_answers_are_shown() {
	let report = |answers: usize| {
		format!(
			"Input, from line 205: puzzle 35 of {answers} in this input, 213456780 to 123456780\n\
			 {UNSOLVABLE}\
			 Expected, line 35 of {answers}:\n    -1\nActual, line 35 of {answers}:\n    7\n\
			 Answer 35 of this input. There is no path: the boards differ in parity.\n"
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
	assert!(report.contains("35 of 35 in this input, 213456780 to 123456780\n2 8 3 "), "{report}");
	assert!(report.contains("???...\n") && report.len() < 700, "{report}");
}

#[test]
fn a_drawing_is_shown_where_it_differs() {
	let drawing = include_str!("../../../expected/path.out");
	let output = drawing.replace("7 8 _\n", "7 8 0\n");
	let report = failure(&["--path"], include_str!("../../../inputs/path.in"), &output, false);
	let (expected, actual) = report.split_once("Actual, lines ").unwrap();
	assert!(expected.contains("7 8 _\n") && actual.contains("7 8 0\n"), "{report}");
	assert!(report.contains("Answer 2 of this input. "), "{report}");
}

#[test]
fn a_line_too_many_is_shown() {
	let report = failure(&[], &FIVE.repeat(30), &("5\n".repeat(30) + "bye\n"), false);
	assert!(report.contains("Actual, lines 30 to 31 of 31:\n    5\n    bye\n"), "{report}");
}

#[test]
fn a_run_that_is_cut_short_is_shown_where_it_stops_with_no_path() {
	let third = "Puzzle 3 of this input is the first with no answer.\n";
	let unfinished = "The last line has no newline, so it may be unfinished.\n";
	let all = "5\n".repeat(30);
	for (args, output, puzzle, end) in [
		(&[][..], "", 1, "(nothing)\nPuzzle 1 of this input is the first with no answer.\n"),
		(&[], "5\n5\n", 3, &format!("(nothing after line 2)\n{third}")),
		(&[], "5\n5", 3, third),
		(&["--moves"], "uduuldr\nuuldr\nuu", 3, &format!("    uu\n{unfinished}")),
		(&["--number-cases"], "Case 1: 5\nCase 2: 5\nCas", 3, &format!("    Cas\n{unfinished}")),
		(&[], &(all.clone() + "bye"), 30, &format!("    bye\n{unfinished}")),
		(&["--path"], "5\n", 1, "The output stops in the middle of an answer.\n"),
		(&[], &all, 30, "The answers themselves are right.\n"),
	] {
		let report = failure(args, &FIVE.repeat(30), output, true);
		assert!(report.contains(&format!(": puzzle {puzzle} of 30 in this input, ")), "{report}");
		assert!(report.ends_with(end) && !report.contains("path"), "{report}");
	}
	let solved = failure(&["--moves"], "123456780 123456780\n", "", true);
	assert!(solved.ends_with("The puzzle got no answer.\n"), "{solved}");
}

#[test]
fn after_a_wrong_line_that_line_is_shown_and_no_puzzle_is_called_unanswered() {
	let should_be = |number: usize| format!("answer {number} of this input: it should be \"5\"");
	for (output, line, text, reason) in [
		("7\n5\n", 1, "7", should_be(1)),
		("Enter board:\n5\n5", 1, "Enter board:", should_be(1)),
		("5\n\n5\n", 2, "(empty line)", should_be(2)),
		(&("5\n5\n".to_owned() + &"trace\n".repeat(99)), 3, "trace", should_be(3)),
		(&"5\n".repeat(99), 31, "5", "more lines than puzzles".into()),
	] {
		let end = format!("\n    {text}\nLine {line} of the output is wrong ({reason}).\n");
		let both = |run: Run| [run.failure(), run.arrivals()];
		for report in with_run(&[], &FIVE.repeat(30), output, true, both) {
			assert!(report.ends_with(&end) && !report.contains("no answer"), "{report}");
		}
	}
}

#[test]
fn a_large_input_that_is_late_gets_a_count_and_no_puzzle_is_blamed() {
	let input = [FIVE, FIVE, UNSOLVABLE].concat();
	let limit = "The time limit is for all 3 together.\n\
				 A larger TIME_LIMIT tells a slow solver from a stuck one.\n";
	let none = format!("0 of 3 answers arrived. {limit}");
	let two = format!(
		"2 of 3 answers arrived, and none is wrong. {limit}\
		 If it is stuck, start looking at puzzle 3 of this input: 213456780 to 123456780.\n"
	);
	let all = format!("3 of 3 answers arrived, and none is wrong. {limit}");
	for (output, report) in [
		("", &none),
		("uu", &none),
		("uuldr\nuduuldr\n", &two),
		("uuldr\nuuldr", &two),
		("uuldr\nuuldr\n-", &two),
		("uuldr\nuuldr\n-1\n", &all),
		("uuldr\nuuldr\n-1\nbye", &all),
	] {
		assert_eq!(&with_run(&["--moves"], &input, output, true, |run| run.arrivals()), report);
	}
}
