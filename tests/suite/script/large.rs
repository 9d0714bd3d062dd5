//! The full-size cases: how they were made, and what a stress test catches with them.

use super::project::{contestant, stress, Project};
use crate::oracle::{Oracle, Tiles};
use crate::random::Random;
use crate::support::{execute, tiles, BINARY, FIVE, ROOT};
use std::fs;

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

/// LightOJ's statement allows 1,000 puzzles. HDU publishes no count, so 100 is our choice.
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
	for board in boards(1043, 100) {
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

#[test]
fn a_solved_start_comes_after_it_and_a_tle_says_its_size() {
	let project = Project::linked("large");
	for (name, count) in [("sizes", 4), ("sizes.large", 50)] {
		project.case(name, &"283164705\n".repeat(count), &"5\n".repeat(count));
		project.write(&format!("inputs/{name}.args"), "--goal 123804765");
	}
	let run = |if_large: &str, limit: &str| {
		let program = format!(
			r#"answers=$('{BINARY}' --goal 123804765); [ ${{#answers}} -lt 50 ] || {if_large}
            echo "$answers" | sed s/^0/none/"#
		);
		project.write_program("solver", &program);
		let mut script = project.stress("./solver", &["sizes", "60"]);
		execute(script.current_dir(&project.0).env("TIME_LIMIT", limit), "").out
	};
	let report = run("sleep 600", "1");
	assert!(report.starts_with("TLE sizes.large: "), "{report}");
	assert!(report.contains("has 50 puzzles. The smaller inputs before it passed."), "{report}");
	assert_eq!(fs::read_to_string(project.target("stress/sizes.out")).unwrap(), "5\n".repeat(50));

	let report = run("true", "60");
	assert!(report.starts_with("WA  puzzles 57 to 60 of 60: "), "{report}");
	assert!(report.contains("Some judges never ask this") && !report.contains("smaller"));
	assert!(report.ends_with("\n106 passed, 1 failed\n"), "{report}");
}

#[test]
fn one_that_is_broken_blames_no_solver() {
	let project = Project::linked("large but broken");
	project.case("broken", FIVE, "5\n");
	project.case("broken.large", &FIVE.repeat(2), "5\n6\n");
	let outcome = execute(&mut project.stress(BINARY, &["broken", "1"]), "");
	outcome.assert_failed(2, "", &["cannot use case broken.large", "    -6\n    +5\n"]);
}
