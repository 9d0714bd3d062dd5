//! `run_tests.sh --submission`.

use super::project::{assert_reports, judges_in_the_manual, Project};
use crate::support::execute;
use std::fs;

const EMPTY: &str = "const JUDGE_ARGS: &[&str] = &[];";

/// Checks that the submission passes, and gives its text.
fn submit(project: &Project, name: &str) -> String {
	let file = project.submission(name);
	let report = format!("AC  {name}\n{}\n", file.display());
	assert_reports(project.script().args(["--submission", name]), 0, &report);
	fs::read_to_string(file).unwrap()
}

/// A project whose solver prints each of its `JUDGE_ARGS` on a line, and refuses others.
fn echoing_project(name: &str) -> Project {
	let project = Project::new(name);
	let main = r#"fn main() {
        assert_eq!(std::env::args().count(), 1);
        JUDGE_ARGS.iter().for_each(|arg| println!("{}|", arg));
    }"#;
	project.write("src/main.rs", &format!("{EMPTY}\r\n{main}"));
	project
}

/// Checks that each case gets the real source, with its one line changed.
fn submit_real_cases(name: &str, cases: &[&str]) {
	let project = Project::new(name);
	["src", "inputs", "expected"].into_iter().for_each(|folder| project.copy(folder));
	for case in cases {
		let args = fs::read_to_string(project.0.join(format!("inputs/{case}.args")));
		let args = args.unwrap_or_default();
		let words: Vec<&str> = args.split_whitespace().collect();
		let filled = format!("const JUDGE_ARGS: &[&str] = &{words:?};");
		let source = include_str!("../../../src/main.rs");
		assert!(submit(&project, case) == source.replace(EMPTY, &filled), "{case}");
	}
}

#[test]
fn a_submission_is_the_source_with_one_line_changed() {
	submit_real_cases("one judge", &["lightoj-1139"]);
}

#[test]
#[ignore = "makes an optimised build for each judge"]
fn every_judge_in_the_manual_gets_a_submission() {
	submit_real_cases("every judge", &judges_in_the_manual());
}

#[test]
fn arguments_arrive_unchanged() {
	let project = echoing_project("quoting");
	let args =
		"'say \"no\"' \"it's\" 'a\\n\\' '& $HOME `x` \\1' '' 无解 '%s {}];' 'a\tb\rc' a\\\nb";
	project.write("inputs/odd v1.2.args", args);
	let echoed =
		"say \"no\"|\nit's|\na\\n\\|\n& $HOME `x` \\1|\n|\n无解|\n%s {}];|\na\tb\rc|\na\nb|\n";
	project.case("odd v1.2", "", echoed);
	assert!(submit(&project, "odd v1.2").contains("\"无解\""));
}

#[test]
fn a_failure_leaves_no_file_not_even_an_older_one() {
	let project = echoing_project("failures");
	let fails = |variable: (&str, &str), code: i32, phrase: &str| {
		project.write("target/submissions/one.rs", "older");
		let mut script = project.script();
		let outcome = execute(script.args(["--submission", "one"]).env(variable.0, variable.1), "");
		assert!(outcome.code == code && (outcome.out + &outcome.err).contains(phrase), "{phrase}");
		assert!(!project.submission("one").exists(), "{phrase}");
	};
	let usual = ("TIME_LIMIT", "60");
	fails(usual, 2, "there is no case 'one'");
	project.write("inputs/one.in", "");
	fails(usual, 1, "ERR one: there is no expected");
	project.case("one", "", "5|\n");
	fails(("SOLVER", "echo '5|'"), 1, "WA  one");
	project.write("inputs/one.args", "'5");
	fails(usual, 1, "check its quotes");
	project.write("inputs/one.args", "5");
	fails(("TIME_LIMIT", "soon"), 2, "TIME_LIMIT");
	fails(("PATH", &project.path_with("rustc", "exit 0")), 2, "not an executable file");
	fails(("PATH", &project.path_with("mv", r#": >"$2"; exit 1"#)), 2, "cannot write");
	project.write("src/main.rs", "fn main() { println!(\"5|\"); }");
	fails(usual, 2, "it needs one line");
	project.write("src/main.rs", EMPTY);
	fails(usual, 2, "the build failed");
}

#[test]
fn an_unknown_or_missing_name_lists_the_cases() {
	let project = Project::new("unknown");
	project.case("one", "", "");
	project.case("two", "", "");
	for names in [&[][..], &["three"], &["one", "two"]] {
		let outcome = execute(project.script().arg("--submission").args(names), "");
		outcome.assert_failed(2, "", &["The cases are:\n  one\n  two\n"]);
	}
}
