//! The jury on output that is not the expected text.

use crate::jury::case::Case;
use crate::jury::check::{check, Finding, Verdict};

/// Solved by `rd`.
const TWO: &str = "123405786\n";
/// Twelve moves round a square bring a board back. This one is six away, either way round.
const TIE: &str = "123408765\n";
const SOLVED: &str = "123456780\n";
const UNSOLVABLE: &str = "213456780\n";

fn case(args: &[&str]) -> Case {
	let args = ["--goal=123456780", "--unsolvable=none"].iter().chain(args);
	Case::new(&args.map(|&arg| arg.into()).collect::<Vec<String>>()).unwrap()
}

/// For a judge that allows longer paths.
fn verdict(args: &[&str], input: &[&str], output: &str) -> Verdict {
	let case = case(args);
	check(&case, &case.puzzles(input.concat().as_bytes()).unwrap(), output, true)
}

/// The lines of an accepted output that hold longer paths.
#[track_caller]
fn longer(args: &[&str], input: &[&str], output: &str) -> Vec<usize> {
	verdict(args, input, output).unwrap().iter().map(|finding| finding.line).collect()
}

#[track_caller]
fn wrong(args: &[&str], input: &[&str], output: &str) -> Finding {
	verdict(args, input, output).unwrap_err()
}

#[test]
fn any_legal_path_to_the_goal_passes_and_longer_ones_are_found() {
	for (input, output, lines) in [
		(&[TIE][..], "rdlurd\n", &[][..]),
		(&[TIE], "druldr\n", &[]),
		(&[TWO], "udrd\n", &[0]),
		(&[SOLVED], "", &[]),
		(&[SOLVED], "lr\n", &[0]),
		(&[TWO, UNSOLVABLE, SOLVED, TWO, TWO], "rdud\nnone\n\nrd\nlrrd\n", &[0, 4]),
	] {
		assert_eq!(longer(&["--moves"], input, output), lines, "{output}");
	}
	let numbered = ["--moves", "--number-cases"];
	assert_eq!(longer(&numbered, &[SOLVED, TWO], "Case 1:\nCase 2: udrd\n"), [1]);
}

#[test]
fn a_replay_says_where_a_path_went_wrong_and_clears_the_format() {
	for (output, reason) in [
		("rrd\n", "move 2 (r) leaves the board"),
		("dl\n", "the path ends at 123485076, not at 123456780"),
		("rdl\n", "the path ends at 123456708, not at 123456780"),
		("RD\n", "there is a path, but 'R' is none of the moves u, d, l, r"),
	] {
		let finding = wrong(&["--moves"], &[TWO], output);
		assert_eq!((&finding.reason[..], finding.may_be_due_to_format()), (reason, false));
	}
}

#[test]
fn the_unsolvable_text_where_there_is_a_path_is_called_just_that() {
	for (args, output) in [
		(&["--moves"][..], "none\n"),
		(&[], "none\n"),
		(&["--path"], "none\n"),
		(&["--moves", "--number-cases"], "Case 1: none\n"),
	] {
		let finding = wrong(args, &[TWO], output);
		assert_eq!(finding.reason, "it says \"none\", but there is a path");
		assert!(!finding.may_be_due_to_format());
	}
	assert_eq!(wrong(&["--unsolvable="], &[TWO], "\n").reason, "", "silence says nothing");
	let undrawn = wrong(&["--path"], &[TWO, UNSOLVABLE], "2\nnone\n");
	assert!(undrawn.reason.starts_with("answer 1 of this input: it should be "), "{undrawn:?}");
}

#[test]
fn with_nothing_to_replay_the_format_may_be_the_cause() {
	for (args, input, output, reason) in [
		(&["--moves"][..], TWO, "\n", "it has no moves"),
		(&["--moves"], TWO, "", "the output is empty"),
		(&["--moves"], TWO, "rd\n\n", "an extra empty line after the last answer"),
		(&["--path"], TWO, "2\n", "the output ends there, too early"),
		(&["--moves", "--number-cases"], TWO, "Case 2: rd\n", "it should begin with \"Case 1: \""),
		(&["--moves"], TWO, "rd\nrd\n", "more lines than puzzles"),
		(&["--unsolvable="], UNSOLVABLE, "", "the output is empty"),
		(&["--moves"], UNSOLVABLE, "rd\n", ""),
		(&[], TWO, "rd\n", ""),
		(&["--moves", "--path"], TWO, "udrd\n", ""),
	] {
		let finding = wrong(args, &[input], output);
		assert_eq!((&finding.reason[..], finding.may_be_due_to_format()), (reason, true));
	}
	assert!(!wrong(&[], &[TWO; 4], "2\n2\n2\n3\n").may_be_due_to_format());
}

#[test]
fn among_several_answers_the_first_wrong_one_is_named() {
	for (args, output, puzzle, reason) in [
		(&[][..], "2\n-1\n3\n", 1, "answer 2 of this input: it should be \"none\""),
		(&[], "2\nnone\n", 2, "answer 3 of this input: the output ends there, too early"),
		(&["--moves"], "rd\n", 1, "answer 2 of this input: the output ends there, too early"),
		(
			&["--moves"],
			"udrd\nnone\nuu\n",
			2,
			"answer 3 of this input: move 2 (u) leaves the board",
		),
	] {
		let finding = wrong(args, &[TWO, UNSOLVABLE, TWO], output);
		assert_eq!((finding.puzzle, &finding.reason[..]), (puzzle, reason));
	}
}
