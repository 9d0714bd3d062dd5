//! The full-size cases: how they were made, and what a stress test catches with them.

use super::project::{assert_reports, contestant, stress, Project, SCRATCH};
use crate::oracle::{Oracle, Tiles};
use crate::random::Random;
use crate::support::{execute, tiles, BINARY, FIVE, ROOT};
use std::fs;
use std::process::Command;

/// Uniformly drawn boards, half of which have no way to the goal.
fn boards(seed: u64, count: usize) -> impl Iterator<Item = Tiles> {
	let mut random = Random(seed);
	(0..count).map(move |_| random.board())
}

#[track_caller]
fn assert_case_is(judge: &str, input: &str, answers: &str) {
	let read = |file: String| fs::read_to_string(format!("{ROOT}/{file}")).unwrap();
	assert!(read(format!("inputs/{judge}.large.in")) == input);
	assert!(read(format!("expected/{judge}.large.out")) == answers);
	assert_eq!(read(format!("inputs/{judge}.large.args")), read(format!("inputs/{judge}.args")));
}

/// LightOJ's statement allows 1,000 puzzles. HDU allows 5 s but publishes no count. Four public
/// solvers that it timed at 405, 124, 78 and 608 ms take 78, 26, 20 and 258 ms of CPU on these
/// 400 boards. So its 5 s stand for 1 to 2 s here, and our 2 s err on the solver's side.
#[test]
fn they_are_uniform_boards_with_the_answers_of_the_oracle() {
	let oracle = Oracle::new(tiles("123456780"));

	let (mut input, mut answers) = (String::from("1000\n"), String::new());
	for (number, board) in (1..).zip(boards(1139, 1000)) {
		input += "\n";
		input.extend(board.chunks(3).map(|row| format!("{} {} {}\n", row[0], row[1], row[2])));
		let answer = oracle.distance(board).map_or("impossible".into(), |moves| moves.to_string());
		answers += &format!("Case {number}: {answer}\n");
	}
	assert_case_is("lightoj-1139", &input, &answers);

	let (mut input, mut answers) = (String::new(), String::new());
	for board in boards(1043, 400) {
		input += &(board.map(|tile| tile.to_string()).join("  ").replace('0', "x") + "\n");
		answers += &(oracle.moves(board).unwrap_or("unsolvable".into()) + "\n");
	}
	assert_case_is("hdu-1043", &input, &answers);
}

#[test]
fn a_pool_that_is_never_reset_crashes_there_whatever_the_count() {
	let solver = contestant("lightoj-1139", "never-resets-its-pool");
	let outcome = execute(&mut stress(&solver, &["lightoj-1139", "1"]), "");
	assert!(outcome.code == 1 && outcome.out.starts_with("RE  lightoj-1139.large"), "{outcome:?}");
	assert!(outcome.out.contains("puzzle 41 of 1000"), "{outcome:?}");
	assert!(outcome.out.ends_with("\n3 passed, 1 failed\n"), "{outcome:?}");
}

/// A case of 40 puzzles and a large one of 50, whose answers differ if it `counts_initial`.
fn sizes(name: &str, counts_initial: bool) -> Project {
	let project = Project::linked(name);
	let (answer, option) = if counts_initial { ("6\n", "--count-initial") } else { ("5\n", "") };
	project.case(name, &"283164705\n".repeat(40), &"5\n".repeat(40));
	project.write(&format!("inputs/{name}.args"), "--goal 123804765");
	project.case(&format!("{name}.large"), &"283164705\n".repeat(50), &answer.repeat(50));
	project.write(&format!("inputs/{name}.large.args"), &format!("--goal '123804765' {option}"));
	project
}

/// Writes a solver for `sizes`, whose answers go through one of two filters.
fn write_solver(project: &Project, if_small: &str, if_large: &str) {
	let program = format!(
		"'{BINARY}' --goal 123804765 >answers
		if [ $(wc -l <answers) -lt 50 ]; then {if_small}; else {if_large}; fi <answers"
	);
	project.write_program("solver", &program);
}

#[test]
fn a_tle_there_or_on_a_large_sample_says_how_many_answers_arrived() {
	let project = sizes("slow", false);
	let (hang, is_kept) =
		("sed 7q; exec sleep 600", format!("[ $(cat {SCRATCH}/stdout | wc -l) -eq 7 ]"));
	let large = "The inputs before it passed. This one has 50 puzzles.\n";
	for (if_small, stage, count) in [("cat", large, 50), (hang, "", 40)] {
		write_solver(&project, if_small, hang);
		let mut script = project.stress("./solver", &["slow", "1"]);
		let report = project.with_time_up_at(&is_kept, &mut script).out;
		let progress = format!(
			"\
{stage}7 of {count} answers arrived, and none is wrong. The time limit is for all {count} together.
A larger TIME_LIMIT tells a slow solver from a stuck one.
If it is stuck, start looking at puzzle 8 of this input: 283164705 to 123804765.
If your solver does not flush after each answer, it may have got further than this report shows.
The input is in "
		);
		let (verdict, rest) = report.split_once('\n').unwrap();
		assert!(verdict.starts_with("TLE ") && rest.starts_with(&progress), "{report}");
		let kept = fs::read_to_string(project.target("stress/slow.out")).unwrap();
		assert_eq!(kept, "5\n".repeat(count));
	}
}

#[test]
fn a_solved_start_comes_after_it_and_has_the_arguments_of_the_case() {
	let project = sizes("closing", true);
	write_solver(&project, "sed s/^0/2/", "sed s/5/6/");
	let mut script = project.stress("./solver", &["closing", "80"]);
	let report = execute(script.current_dir(&project.0), "").out;
	let verdict = "WA  puzzles 81 to 120 of 120: answer 1 of this input: it should be \"0\"\n";
	assert!(report.starts_with(verdict) && report.contains("never send this"), "{report}");
	assert!(
		report.ends_with("\n130 passed, 1 failed\n") && !report.contains("before it passed"),
		"{report}"
	);
}

#[test]
fn arguments_of_its_own_are_named_as_a_cause() {
	let project = sizes("unlike", true);
	write_solver(&project, "cat", "cat");
	let report =
		execute(project.stress("./solver", &["unlike", "1"]).current_dir(&project.0), "").out;
	let cause = "Its arguments differ from those of case unlike, and the solver gets neither.";
	assert!(report.starts_with("WA  unlike.large: ") && report.contains(cause), "{report}");
}

#[test]
fn one_that_is_broken_is_found_before_any_solver_runs() {
	let project = Project::linked("large but broken");
	project.case("broken", FIVE, "5\n");
	project.case("broken.large", &FIVE.repeat(2), "5\n6\n");
	let outcome = execute(&mut project.stress("false", &["broken", "1"]), "");
	outcome.assert_failed(2, "", &["cannot use case broken.large", "    -6\n    +5\n"]);
}

#[test]
fn a_case_that_is_a_solved_start_still_comes_before_it() {
	let project = Project::linked("solved first");
	project.case("solved", "123456780 123456780\n", "0\n");
	project.case("solved.large", FIVE, "5\n");
	let report = execute(&mut project.stress("echo 0", &["solved", "1"]), "").out;
	assert!(report.ends_with("\n1 passed, 1 failed\n"), "{report}");
}

#[test]
fn the_manuals_command_writes_its_answers_whatever_the_quotes_and_line_ends() {
	let manual = include_str!("../../../README.md").split_once("## A new judge").unwrap().1;
	let command = manual.split("```").nth(1).unwrap().strip_prefix("sh").unwrap();
	let project = Project::new("answers");
	let cargo = format!(r#"[ "$1 $4" = 'run --' ] && shift 4 && exec '{BINARY}' "$@""#);
	for (args, answers) in [
		("--goal '1 2 3 4 5 6 7 8 0' --unsolvable \"No $way *\"\r\n", "No $way *\n1\n"),
		("\u{feff}--goal 123456780\r\n--unsolvable ''", "\n1\n"),
		("", "-1\n"),
	] {
		project.case("NAME.large", "213456780\n123456708\n", "");
		project.write("inputs/NAME.args", args);
		let mut shell = Command::new("sh");
		shell.args(["-c", command]).current_dir(&project.0);
		assert_reports(shell.env("PATH", project.path_with("cargo", &cargo)), 0, "");
		assert_eq!(fs::read_to_string(project.0.join("expected/NAME.large.out")).unwrap(), answers);
	}
}
