//! `SOLVER`: a file or a command, which no shell reads.

use super::project::{assert_reports, Project};
use crate::support::{execute, BINARY, FIVE};
use std::fs;
use std::process::Command;

const PASSED: &str = "AC  five\n1 passed, 0 failed\n";

#[test]
fn a_solver_may_be_a_command_and_with_args_the_cases_follow_its_own() {
	let project = Project::new("command");
	project.case("five", "", "a $b|*|--moves|| c\n");
	project.write("inputs/five.args", "--moves '' ' c'");
	for args in [&["--with-args"][..], &["--with-args", "five"], &["five", "--with-args"]] {
		let mut script = project.script_on(r#"echo "$1|$2|$3|$4|$5""#);
		script.args(args);
		for command in ["sh 'my solver'", "'./my solver'", "my\\ solver"] {
			assert_reports(script.env("SOLVER", format!("{command} 'a $b' *")), 0, PASSED);
		}
	}
}

/// Ruby's `gets`, Perl's `<>` and Python's `fileinput` read as `cat "$@"` does.
#[test]
fn a_solver_that_takes_arguments_for_files_passes_in_every_mode() {
	let project = Project::linked("no arguments");
	project.case("five", "283164705\n", "5\n");
	project.write("inputs/five.args", "--goal 123804765");
	let solver = format!(r#"set -e; cat "$@" >read; '{BINARY}' --goal 123804765 <read"#);
	for (mode, code) in [(&["five"][..], 0), (&["--stress", "five", "3"], 0), (&["--with-args"], 1)]
	{
		let outcome = execute(project.script_on(&solver).env("WITH_ARGS", "yes").args(mode), "");
		assert_eq!(outcome.code, code, "{outcome:?}");
	}
}

/// On Unix, `C:/` can only be tried as a folder of that name.
#[test]
fn a_path_with_a_drive_letter_is_used_as_it_stands() {
	let project = Project::new("drive");
	project.case("five", FIVE, "5\n");
	project.write_program("C:/my files/solver", "echo 5");
	let mut script = project.script();
	script.current_dir(&project.0).env("SOLVER", "C:/my files/solver").env("TMPDIR", "C:/my files");
	assert_reports(&mut script, 0, PASSED);
	project.write("C:/plain", "");
	execute(script.env("SOLVER", "C:/plain"), "").assert_failed(2, "", &["'C:/plain' is not"]);
}

#[test]
fn one_that_cannot_run_is_refused_with_the_cause() {
	let project = Project::new("cannot run");
	project.write("mine.py", "");
	project.write("my source.cpp", "");
	for (solver, phrase) in [
		("nowhere", "not an executable file"),
		("nowhere --moves", "nor a command on PATH"),
		("mine.py", "A script needs its interpreter"),
		("./mine.py --fast", "python3 mine.py"),
		("my source.cpp", "a source file needs compiling"),
		("~/mine", "No shell expands ~ or $"),
		("tests", "not an executable file"),
		("echo 'five | six", "check its quotes"),
		(" ", "names no command"),
	] {
		let outcome = execute(project.script().current_dir(&project.0).env("SOLVER", solver), "");
		outcome.assert_failed(2, "", &[phrase]);
	}
}

#[test]
fn one_that_was_meant_for_a_shell_is_refused_before_it_runs() {
	let project = Project::new("operators");
	project.case("five", FIVE, "5\n");
	project.write("mine.sh", "echo 5");
	for solver in [
		"tee log | sh mine.sh",
		"tee log|sh mine.sh",
		"tee 'a'|'b' mine.sh",
		"tee \"it's\" | sh 'mine.sh'",
		"tee \\\\| mine.sh",
		"tee <mine.sh mine.sh",
		"tee mine.sh 2>log",
		"tee log; sh mine.sh",
		"tee 'log';\nsh mine.sh",
		"tee mine.sh;",
		"tee log && sh mine.sh",
	] {
		for mode in [&["five"][..], &["--stress"], &["--stress", "five"]] {
			let mut script = project.script();
			script.args(mode).current_dir(&project.0).env("SOLVER", solver);
			execute(&mut script, "").assert_failed(2, "", &["SOLVER=\"sh -c 'tee "]);
		}
	}
	assert_eq!(fs::read_to_string(project.0.join("mine.sh")).unwrap(), "echo 5");
}

#[test]
fn an_operator_that_is_quoted_escaped_or_in_a_name_stays_text() {
	let project = Project::new("text");
	project.case("five", "", "| a>b < c; d; && && a;b e&&f\n");
	project.write_program("R&D/echo", r#"echo "$@""#);
	let mut script = project.script();
	script.current_dir(&project.0);
	let solver = r#"R&D/echo '|' "a>b" \< c\; 'd;' '&&' \&& a;b e&&f"#;
	assert_reports(script.env("SOLVER", solver), 0, PASSED);

	project.case("five", "", "5\n");
	project.write_program("a | b", "echo 5");
	assert_reports(script.env("SOLVER", "a | b"), 0, PASSED);
}

#[test]
fn the_form_that_is_shown_runs_the_command_as_typed() {
	let project = Project::new("form");
	project.case("typed", "", "$HOME `ID` \\ \"A\" IT'S!\n");
	project.write("inputs/typed.args", "a-z 'A-Z'");
	let pipe = r#"printf '%s %s\n' '$home `id` \ "a"' "it's!" | tr"#;
	for (rest, mode) in [(" a-z A-Z", None), ("", Some("--with-args"))] {
		let refusal =
			execute(project.script().args(mode).env("SOLVER", [pipe, rest].concat()), "").err;
		assert_eq!(refusal.contains("$@"), mode.is_some(), "{refusal}");
		let form = refusal.lines().find(|line| line.starts_with("  SOLVER=")).expect(&refusal);
		let mut shell = Command::new("bash");
		shell.args(["-c", &format!("{form} bash run_tests.sh {}", mode.unwrap_or(""))]);
		shell.current_dir(&project.0).env("TIME_LIMIT", "60");
		assert_reports(&mut shell, 0, "AC  typed\n1 passed, 0 failed\n");
	}
}

#[test]
fn the_manuals_filter_lets_a_solver_print_a_number_sign() {
	let manual = include_str!("../../../README.md");
	let setting = manual.split('`').find(|code| code.contains("| tr -d")).unwrap();
	let project = Project::linked("number sign");
	project.case("numbered", FIVE, "Case 1: 5\n");
	project.write("inputs/numbered.args", "--number-cases");
	project.write_program("mine", "echo 'Case #1: 5'");
	for mode in ["numbered", "--stress numbered 1"] {
		let mut shell = Command::new("bash");
		shell.args(["-c", &format!("{setting} bash run_tests.sh {mode}")]).current_dir(&project.0);
		let script = project.script();
		shell.envs(script.get_envs().filter_map(|(key, value)| Some((key, value?))));
		let outcome = execute(&mut shell, "");
		assert!(outcome.out.ends_with("\n1 passed, 0 failed\n"), "{outcome:?}");
	}
}

#[test]
fn a_word_that_no_shell_expands_is_a_cause_only_if_the_first_input_fails() {
	let project = Project::new("unexpanded");
	project.case("right", "", "5\n");
	project.case("wrong", "", "6\n");
	for (solver, count) in [
		("sh ~/mine.sh", 1),
		("sh $HOME/mine.sh", 1),
		("sh -c 'echo 5' ~/unused", 0),
		("sh -ec '$HOME/mine.sh'", 0),
		("echo a~/ 5$ ~", 0),
	] {
		let report = execute(project.script().env("SOLVER", solver), "").out;
		assert_eq!(report.matches(r#"SOLVER="python3 $HOME/mine.py""#).count(), count, "{report}");
	}
}
