//! `run_tests.sh --stress NAME`, on solvers that know only their judge's format.

use super::project::{assert_passes, contestant, stress, Project};
use crate::support::{execute, Outcome, BINARY, FIVE, ROOT};
use std::fs;

const JUDGES: [&str; 12] = [
	"acwing-179",
	"acwing-845",
	"aoj-alds1-13-b",
	"boj-1525",
	"codeup-5997",
	"hdu-1043",
	"lanqiao",
	"lightoj-1139",
	"luogu-p1379",
	"poj-1077",
	"princeton-algs4",
	"tioj-1198",
];

/// Checks that the solver passes the sample, and that a later input shows its mistake.
#[track_caller]
fn assert_caught(judge: &str, mistake: &str, phrase: &str) {
	let Outcome { code, out, .. } = execute(&mut stress(&contestant(judge, mistake), &[judge]), "");
	assert!(code == 1 && out.contains(phrase), "{judge} {mistake}: {out}");
	assert!(!out.contains("\n0 passed") && !out.contains("format"), "{judge} {mistake}: {out}");
}

#[test]
fn the_cases_of_judges_are_ascii() {
	for judge in JUDGES {
		assert!(fs::read(format!("{ROOT}/inputs/{judge}.in")).unwrap().is_ascii(), "{judge}");
	}
}

#[test]
fn a_right_solver_passes_a_round_and_any_large_case() {
	for (judge, count) in [("luogu-p1379", 39), ("hdu-1043", 39 + 3 + 400)] {
		assert_passes(&mut stress(&contestant(judge, ""), &[judge, "39"]), count);
	}
}

#[test]
#[ignore = "starts thousands of processes"]
fn a_right_solver_for_each_judge_passes_the_default_run() {
	for judge in JUDGES {
		let count = match judge {
			"hdu-1043" => 201 + 400,
			"lightoj-1139" => 201 + 1000,
			_ => 200,
		};
		assert_passes(&mut stress(&contestant(judge, ""), &[judge]), count);
	}
}

#[test]
#[ignore = "starts thousands of processes"]
fn mistakes_that_pass_the_sample_are_caught_for_each_judge() {
	for (judge, mistake, phrase) in [
		("acwing-179", "estimate-doubled", "a longer path of "),
		("acwing-845", "no-answer-if-unsolvable", "There is no path"),
		("aoj-alds1-13-b", "estimate-counts-the-blank", "WA  puzzle"),
		("aoj-alds1-13-b", "gives-up-after-30-moves", "    31\n"),
		("boj-1525", "estimate-counts-every-conflict", "WA  puzzle"),
		("codeup-5997", "wraps-round-rows", "WA  puzzle"),
		("lanqiao", "no-answer-if-unsolvable", "There is no path"),
		("luogu-p1379", "estimate-counts-the-blank", "WA  puzzle"),
		("luogu-p1379", "misses-a-solved-start", "Some judges never send this"),
		("poj-1077", "buffer-too-small", "the path ends at "),
		("hdu-1043", "no-line-for-no-moves", "Some judges never send this"),
		("princeton-algs4", "crashes-if-unsolvable", "There is no path"),
		("tioj-1198", "fixed-goal", "WA  puzzle 2 of 200"),
	] {
		assert_caught(judge, mistake, phrase);
	}
}

#[test]
fn a_lost_leading_zero_and_leftover_state_are_caught() {
	assert_caught("luogu-p1379", "reads-an-integer", "Input:\n0");
	assert_caught("lightoj-1139", "forgets-to-clear-visited", "it says \"impossible\", but");
	assert_caught("hdu-1043", "keeps-the-unsolvable-flag", "there is a path");
}

#[test]
fn a_count_of_10_catches_the_commonest_mistakes() {
	for (judge, mistake, phrase) in [
		("acwing-845", "no-answer-if-unsolvable", "WA  puzzle 10 of 11"),
		("acwing-845", "gives-up-after-30-moves", "WA  puzzle 9 of 11"),
		("acwing-845", "misses-a-solved-start", "WA  puzzle 11 of 11"),
		("hdu-1043", "keeps-the-unsolvable-flag", "WA  puzzles 10 to 12 of 15"),
		("hdu-1043", "no-line-for-no-moves", "Here a start equals its goal"),
	] {
		let outcome = execute(&mut stress(&contestant(judge, mistake), &[judge, "10"]), "");
		assert!(outcome.code == 1 && outcome.out.contains(phrase), "{outcome:?}");
	}
}

#[test]
fn a_case_may_expect_another_path_than_ours() {
	let project = Project::linked("expected");
	project.case("path", "123456708\n", "udr\n");
	project.write("inputs/path.args", "--goal 123456780 --moves");
	assert_passes(&mut project.stress("echo r", &["path", "1"]), 1);
}

#[test]
fn a_case_with_the_goal_first_has_its_paths_checked_from_the_start() {
	let project = Project::linked("goal first");
	project.case("named", "Goal: 123804765\nStart: 283164705\n", "uuldr\n");
	project.write("inputs/named.args", "--moves");
	// These solvers go by the place of a line, so our reading of captions plays no part.
	let solver = |boards: &str| {
		let code = format!("read _ a; read _ b; echo {boards} | '{BINARY}' --moves");
		project.write_program("solver", &code);
		project.stress(project.0.join("solver").to_str().unwrap(), &["named", "40"])
	};
	assert_passes(&mut solver("$b $a"), 40);
	let report = execute(&mut solver("$a $b"), "").out;
	assert!(report.starts_with("WA  puzzle 1 of 40: ") && report.contains("lurdd"), "{report}");
}

#[test]
fn a_case_in_doubt_gets_our_solvers_error_and_no_verdict() {
	let project = Project::linked("in doubt");
	project.case("vague", "END = 123804765\nSTART = 283164705\n", "uuldr\n");
	project.write("inputs/vague.args", "--moves");
	for args in [&["--stress", "vague"][..], &["--submission", "vague", "--short"]] {
		let outcome = execute(project.script().args(args), "");
		outcome.assert_failed(2, "", &["line 2: the goal may be first"]);
	}
}

#[test]
fn a_case_with_six_tiles_a_line_gets_no_puzzle_with_two_readings() {
	let project = Project::linked("six a line");
	project.case("six", "2 8 3 1 6 4\n7 0 5 1 2 3\n8 0 4 7 6 5\n", "5\n");
	let in_reading_order = format!(r#"sh -c 'xargs | "$0"' '{BINARY}'"#);
	for solver in [BINARY, &in_reading_order] {
		assert_passes(&mut project.stress(solver, &["six", "40"]), 40);
	}
}

#[test]
fn a_case_with_boards_side_by_side_is_a_sample_but_no_pattern() {
	let project = Project::shared();
	assert_eq!(execute(project.script().arg("side-by-side"), "").code, 0);
	for args in [&["--stress", "side-by-side"][..], &["--submission", "side-by-side", "--short"]] {
		let outcome = execute(project.script().args(args), "");
		outcome.assert_failed(2, "", &["its boards are side by side"]);
	}
	assert!(!project.submission("side-by-side-short").exists());
}

#[test]
fn a_case_whose_output_is_not_ours_shows_the_difference() {
	let project = Project::linked("unfit");
	project.case("count", FIVE, "6\n");
	project.case("numbered", &format!("Input\n{FIVE}"), "Case #1: 5\n");
	project.write("inputs/numbered.args", "--number-cases");
	project.case("capitals", FIVE, "UULDR\n");
	project.write("inputs/capitals.args", "--moves");
	for (name, diff) in [
		("count", "    -6\n    +5\n"),
		("numbered", "    -Case #1: 5\n    +Case 1: 5\n"),
		("capitals", "    -UULDR\n    +uuldr\n"),
	] {
		for args in [&["--stress", name][..], &["--submission", name, "--short"]] {
			let outcome = execute(project.script().args(args), "");
			outcome.assert_failed(2, "", &[diff, &format!("inputs/{name}.args")]);
			assert!(!outcome.err.contains("--submission"), "{outcome:?}");
		}
	}
}

#[test]
fn a_number_is_a_count_even_if_a_case_has_that_name() {
	let project = Project::linked("number");
	project.case("2", "283164705 123804765", "5\n");
	let outcome = execute(&mut project.stress(BINARY, &["2"]), "");
	assert!(outcome.out.ends_with("\n2 passed, 0 failed\n"), "{outcome:?}");
	assert!(outcome.err.contains("write --stress 2.in"), "{outcome:?}");
	assert_passes(&mut project.stress(BINARY, &["2.in", "3"]), 3);
}

#[test]
fn a_case_that_cannot_serve_or_is_not_there_exits_2() {
	for (args, phrase) in [
		(&["labels"][..], "case labels cannot serve as a pattern: its input"),
		(&["nowhere"], "there is no case 'nowhere'. The cases are:"),
		(&["mine/hardest.in"], "not the input of a case"),
		(&["hardest", "textbook"], "not 'textbook'"),
		(&["hardest", "--count-initial"], "NAME or --count-initial"),
		(&["--count-initial", "hardest"], "NAME or --count-initial"),
		(&["hardest", "0"], "COUNT from 1"),
	] {
		execute(&mut stress(BINARY, args), "").assert_failed(2, "", &[phrase]);
	}
}
