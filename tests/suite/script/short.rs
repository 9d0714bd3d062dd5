//! `run_tests.sh --submission NAME --short`, and the program that it writes.

use super::project::{judges_in_the_manual, Project};
use crate::jury::short_generator::title;
use crate::oracle::{random_puzzle, Oracle, Tiles};
use crate::random::Random;
use crate::support::{digits, editions, execute, tiles, Outcome, FIVE};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const SOURCE: &str = include_str!("../../../src/main.rs");

/// Checks that the submission is written, and gives its path.
fn submit(project: &Project, name: &str) -> PathBuf {
	let outcome = execute(project.script().args(["--submission", name, "--short"]), "");
	let file = project.submission(&format!("{name}-short"));
	let end = format!(" passed, 0 failed\n{}\n", file.display());
	assert!(outcome.out.starts_with(&format!("AC  {name}\nSlowest input: ")), "{outcome:?}");
	assert!(outcome.code == 0 && outcome.out.ends_with(&end), "{outcome:?}");
	file
}

/// Builds the file as a judge does, and gives a way to run it.
fn build(file: &Path, flags: &[&str]) -> impl Fn(&str) -> Outcome {
	let folder = file.with_extension("build");
	fs::create_dir_all(&folder).unwrap();
	fs::copy(file, folder.join("Main.rs")).unwrap();
	let mut rustc = Command::new("rustc");
	rustc.args(["Main.rs", "-Dwarnings", "-Funsafe-code"]).args(flags);
	assert_eq!(execute(rustc.current_dir(&folder), ""), Outcome::success(""));
	let program = folder.join("Main");
	move |input| execute(&mut Command::new(&program), input)
}

fn assert_is_only_what_a_judge_runs(file: &Path, name: &str) {
	let text = fs::read_to_string(file).unwrap();
	let essay = &SOURCE[..SOURCE.find("//!\n//! To submit").unwrap()];
	let search = &SOURCE[SOURCE.find("/// Boards, moves").unwrap()..];
	let search = &search[..search.find("\n/// Bytes to checked puzzles").unwrap()];
	assert!(text.starts_with(&(title(name) + essay)) && text.ends_with(search));
	for word in ["JUDGE_ARGS", "HELP", "stty", "run_tests.sh"] {
		assert!(!text.contains(word), "{word}");
	}
	assert!(text.is_ascii() && text.len() <= 17_400);
}

/// Checks that the script fails with this phrase, and removes an older file.
#[track_caller]
fn assert_refused(project: &Project, name: &str, code: i32, phrase: &str) {
	let file = project.submission(&format!("{name}-short"));
	fs::create_dir_all(file.parent().unwrap()).unwrap();
	fs::write(&file, "older").unwrap();
	let outcome = execute(project.script().args(["--submission", "--short", name]), "");
	let said = format!("{}{}", outcome.out, outcome.err);
	assert!(outcome.code == code && said.contains(phrase), "{outcome:?}");
	assert!(!file.exists(), "{phrase}");
}

#[test]
fn it_reads_what_judges_send_and_refuses_a_case_that_needs_more() {
	let project = Project::linked("short");
	// With 50 puzzles to an input, its stress test starts few processes.
	let unsolvable: String = (2..=50).map(|case| format!("Case {case}: \"无\\解\"\n")).collect();
	let input = format!("50\n803214765\n{}", "123456780\n".repeat(49));
	project.case("mine", &input, &format!("Case 1: 6\n{unsolvable}"));
	let args = "--goal 123804765 --skip-header --count-initial --number-cases";
	project.write("inputs/mine.args", &format!("{args} --unsolvable '\"无\\解\"'"));
	let file = submit(&project, "mine");
	assert_is_only_what_a_judge_runs(&file, "mine");

	let run = build(&file, &[]);
	for input in [
		"1000 283164705",
		"\u{feff}1\r\n2 8 3\u{a0}\r\n1 6 4\r\n7 x 5\r\n\x1a",
		"\n3\n283,164,7X5",
		"1\n2831647_5",
		"1\n2831647.5",
	] {
		assert_eq!(run(input), Outcome::success("Case 1: 6\n"), "{input:?}");
	}
	for bad in ["28316470", "283164700", "283164795", "2"] {
		run(&format!("2 283164705 {bad}")).assert_failed(1, "Case 1: 6\n", &["puzzle 2: "]);
	}
	run("0\n").assert_failed(1, "", &["no puzzle"]);

	project.case("captioned", &format!("Input\n{FIVE}"), "5\n");
	project.case("commented", &format!("# 123456780\n{FIVE}"), "5\n");
	for (name, reason) in [("captioned", "it has captions"), ("commented", "its input seems")] {
		let phrase = format!("plain --submission, without --short: {reason}");
		assert_refused(&project, name, 2, &phrase);
	}
}

#[test]
#[ignore = "makes an optimised build"]
fn one_that_fails_the_large_case_is_not_written() {
	let project = Project::linked("short and large");
	project.case("plain", FIVE, "5\n");
	project.case("plain.large", &format!("Case 1\n{FIVE}"), "5\n");
	assert_refused(&project, "plain", 1, "RE  plain.large");
}

/// The script takes any shortest path and forgives trailing spaces, so the bytes are held here.
#[test]
fn it_passes_a_case_that_expects_another_path_and_breaks_ties_as_documented() {
	let project = Project::linked("short and ties");
	project.case("ties", &"123408765\n".repeat(100), &"rdlurd\n".repeat(100));
	project.write("inputs/ties.args", "--goal 123456780 --moves");
	project.case("ties.large", "123456708\n", "udr\n"); // Its longer path is not held against ours.
	project.write("inputs/ties.large.args", "--goal 123456780 --moves");
	let run = build(&submit(&project, "ties"), &[]);

	let (oracle, mut random) = (Oracle::new(tiles("123456780")), Random(33));
	let starts: Vec<Tiles> = (0..300).map(|_| random.board()).collect();
	let input: String = starts.iter().map(|start| digits(start) + "\n").collect();
	let answers: String = starts.iter().map(|&start| oracle.moves_line(start)).collect();
	assert_eq!(run(&input), Outcome::success(&answers));
}

#[test]
fn a_part_that_is_not_found_is_named() {
	let project = Project::whole("short parts");
	for (old, new, phrase) in [
		("pub mod board {", "mod board {", "cannot find 'pub mod board'"),
		("search", "finder", "cannot find 'pub mod search'"),
		("//!", "//", "cannot find the opening essay"),
	] {
		project.write("src/main.rs", &SOURCE.replace(old, new));
		assert_refused(&project, "textbook", 2, phrase);
	}
	assert_refused(&project, "nowhere", 2, "there is no case");
}

#[test]
#[ignore = "builds the jury for each planted mistake"]
fn a_file_with_a_planted_mistake_is_not_written() {
	let project = Project::whole("short mistakes");
	let template = include_str!("../../runner/short_template.rs");
	for (old, new, code, phrase) in [
		("solution.moves", "solution.moves.to_ascii_uppercase()", 1, "WA  poj-1077"),
		("\"{}\", UNSOLVABLE", "\"{}!\", UNSOLVABLE", 1, "WA  puzzle 33 of 200"),
		("fn main", "fn other", 2, "the build failed"),
		("const PRINT_MOVES", "static PRINT_MOVES", 2, "no constant PRINT_MOVES"),
	] {
		project.write("tests/runner/short_template.rs", &template.replace(old, new));
		assert_refused(&project, "poj-1077", code, phrase);
	}
}

#[test]
#[ignore = "makes a submission for each judge, and builds it in every way"]
fn every_judge_in_the_manual_gets_one_that_builds_in_every_edition() {
	let project = Project::shared();
	let editions = editions();
	for judge in judges_in_the_manual() {
		let file = submit(project, judge);
		assert_is_only_what_a_judge_runs(&file, judge);
		let read = |path: String| fs::read_to_string(project.0.join(path)).unwrap();
		let expected = Outcome::success(&read(format!("expected/{judge}.out")));
		for edition in &editions {
			for level in ["-Copt-level=0", "-O"] {
				let run = build(&file, &["--edition", edition, level]);
				assert_eq!(run(&read(format!("inputs/{judge}.in"))), expected, "{judge}");
			}
		}
	}

	let mut random = Random(13);
	let (mut input, mut answers) = (String::new(), String::new());
	for _ in 0..20_000 {
		let (start, oracle) = random_puzzle(&mut random);
		input += &format!("{} {}\n", digits(&start), digits(&oracle.goal));
		answers += &format!("{}\n", oracle.distance(start).map_or(-1, |moves| moves as i32));
	}
	let run = build(&project.submission("five-moves-short"), &["-O"]);
	assert!(run(&input) == Outcome::success(&answers), "a long run against the oracle");
}
