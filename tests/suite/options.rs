//! What each option does, and how arguments are written.

use crate::support::{run, Outcome, FIVE};

/// Five moves, unsolvable, and solved already.
const THREE: &str = "803214765 123804765\n803214765 123456780\n123804765 123804765\n";

#[track_caller]
fn assert_prints(args: &[&str], input: &str, expected: &str) {
	assert_eq!(run(args, input), Outcome::success(expected), "{args:?}");
}

#[test]
fn each_option_changes_the_answer_in_its_own_way() {
	assert_prints(&[], THREE, "5\n-1\n0\n");
	assert_prints(&["--count-initial"], THREE, "6\n-1\n1\n");
	assert_prints(&["--moves"], THREE, "dlurd\n-1\n\n");
	assert_prints(&["--number-cases"], THREE, "Case 1: 5\nCase 2: -1\nCase 3: 0\n");
	assert_prints(&["--unsolvable", "No way!"], THREE, "5\nNo way!\n0\n");
}

#[test]
fn options_combine() {
	let args = ["--moves", "--count-initial", "--number-cases", "--unsolvable=no", "--skip-header"];
	assert_prints(&args, &format!("3\n{THREE}"), "Case 1: dlurd\nCase 2: no\nCase 3: \n");
}

#[test]
fn a_value_may_be_anything_and_the_last_one_wins() {
	for text in ["", "--moves", "a=b", "-1"] {
		let expected = format!("5\n{text}\n0\n");
		assert_prints(&["--unsolvable=first", "--unsolvable", text], THREE, &expected);
		assert_prints(&[&format!("--unsolvable={text}")], THREE, &expected);
	}
	assert_prints(&["--goal=123456780", "--goal", "123804765"], "803214765", "5\n");
}

#[test]
fn a_goal_is_written_as_on_stdin() {
	for goal in ["123804765", "123 8x4 765", "[[1,2,3],[8,0,4],[7,6,5]]", "# 1 2 3\r123\n8_4\n765"]
	{
		assert_prints(&["--goal", goal], "803214765\n123804765\n", "5\n0\n");
	}
}

#[test]
fn a_header_is_the_first_word_only() {
	for header in ["1\n", "3 ", "3-", "9999999\r\n", "\u{feff}# count\n\n12 puzzles\n", "[1]"] {
		assert_prints(&["--skip-header"], &format!("{header}{FIVE}{FIVE}"), "5\n5\n");
	}
}

#[test]
fn titles_above_the_header_are_skipped() {
	for titles in ["Sample Input\n", "Sample Input 1\n\n", "输入样例：\n", "Input\n# two\nCases:\n"]
	{
		let input = format!("{titles}2\n283164705\n123804765\n");
		assert_prints(&["--skip-header", "--goal=123804765"], &input, "5\n0\n");
	}
}

#[test]
fn a_path_is_drawn_below_its_answer() {
	let expected = "\
dlurd
8 _ 3     8 1 3     8 1 3     _ 1 3     1 _ 3     1 2 3
2 1 4  d  2 _ 4  l  _ 2 4  u  8 2 4  r  8 2 4  d  8 _ 4
7 6 5     7 6 5     7 6 5     7 6 5     7 6 5     7 6 5

-1

1 2 3
8 _ 4
7 6 5

";
	assert_prints(&["--path", "--moves"], THREE, expected);
}

#[test]
fn a_long_path_is_drawn_in_bands_of_eight() {
	let input = include_str!("../../inputs/path.in");
	assert_prints(&["--path"], input, include_str!("../../expected/path.out"));
}

#[test]
fn the_version_is_the_package_version() {
	let version = concat!("eight-puzzle ", env!("CARGO_PKG_VERSION"), "\n");
	assert_prints(&["--version"], "", version);
	assert_prints(&["-V"], "", version);
}

#[test]
fn the_example_in_the_help_is_true() {
	let help = run(&["--help"], "").out;
	assert_prints(&["-h"], "", &help);
	let example = help.split_once("$ echo ").unwrap().1;
	let (input, rest) = example.split_once(" | eight-puzzle\n").unwrap();
	assert_eq!(run(&[], input).out.trim(), rest.lines().next().unwrap().trim());
}

#[test]
fn bad_arguments_are_refused_with_a_remedy() {
	for (args, phrases) in [
		(&["--frob"][..], &["unknown option \"--frob\"", "--help"][..]),
		(&["-x"], &["unknown option \"-x\""]),
		(&["puzzles.txt"], &["\"puzzles.txt\"", "stdin"]),
		(&["-"], &["stdin"]),
		(&["--moves=yes"], &["--moves takes no value"]),
		(&["--help=me"], &["--help takes no value"]),
		(&["--goal"], &["--goal needs a value"]),
		(&["--unsolvable"], &["--unsolvable needs a value"]),
		(&["--goal="], &["--goal: ", "not 0"]),
		(&["--goal", "123 456"], &["--goal: ", "9 tiles, not 6"]),
		(&["--goal", "123456780 123456780"], &["--goal: ", "not 18"]),
		(&["--goal", "123456789"], &["--goal: \"123456789\" is not a tile"]),
		(&["--goal", "113456780"], &["--goal: ", "repeats tile 1 and lacks tile 2"]),
		(&["\u{1b}[2J"], &["\"\\u{1b}[2J\""]),
	] {
		run(args, FIVE).assert_failed(2, "", phrases);
	}
}
