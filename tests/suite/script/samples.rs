//! `run_tests.sh` on sample cases: how it is called, and the verdicts that it gives.

use super::project::{assert_reports, Project};
use crate::support::{execute, BINARY, FIVE, ROOT};
use std::fs;
use std::os::unix::fs::symlink;
use std::path::Path;
use std::process::Command;

const PASSED: &str = "AC  five\n1 passed, 0 failed\n";

#[test]
fn the_samples_pass() {
	let mut script = Command::new(Path::new(ROOT).join("run_tests.sh"));
	let outcome =
		execute(script.arg("--with-args").env("SOLVER", BINARY).env("TIME_LIMIT", "60"), "");
	let cases = fs::read_dir(Path::new(ROOT).join("inputs")).unwrap();
	let cases =
		cases.filter(|file| file.as_ref().unwrap().path().extension() == Some("in".as_ref()));
	assert!(
		outcome.out.ends_with(&format!("\n{} passed, 0 failed\n", cases.count())),
		"{outcome:?}"
	);
	assert_eq!(outcome.code, 0);
}

#[test]
fn a_wrong_answer_is_wa_with_a_diff() {
	let project = Project::new("wa");
	project.case("a wrong one", FIVE, "6\n");
	project.case("right", FIVE, "5\n");
	let report = "WA  a wrong one: - expected, + actual\n    @@ -1 +1 @@\n    -6\n    +5\n\
				  AC  right\n1 passed, 1 failed\n";
	assert_reports(&mut project.script(), 1, report);
}

#[test]
fn an_empty_line_is_an_answer_too() {
	let project = Project::new("empty line");
	project.case("solved", "", "\n");
	assert!(execute(&mut project.script_on("true"), "").out.starts_with("WA  solved"));
}

#[test]
fn a_failing_exit_is_re_even_with_the_right_answer() {
	let project = Project::new("re");
	project.case("five", FIVE, "5\n");
	let report = "RE  five: exit code 3\n    oops\n    (on stdout)\n    5\n0 passed, 1 failed\n";
	assert_reports(&mut project.script_on("echo 5; echo oops >&2; exit 3"), 1, report);
}

#[test]
fn a_signal_is_named() {
	let project = Project::new("signals");
	project.case("five", FIVE, "5\n");
	for (program, reason) in [
		("ulimit -c 0; kill -SEGV $$", "139 (SIGSEGV: a segmentation fault, "),
		("exit 134", "134 (SIGABRT: an abort, "),
		("exit 132", "132 (SIGILL: an illegal instruction, as from a missing return)"),
		("exit 133", "133 (SIGTRAP: an illegal instruction, as from a missing return)"),
		("kill -KILL $$", "137 (SIGKILL: killed, "),
		("kill -TERM $$", "143 (SIGTERM)\n"),
		("exit 11", "11\n"),
		("exit 128", "128\n"),
		("exit 255", "255\n"),
	] {
		let report = execute(&mut project.script_on(program), "").out;
		assert!(report.starts_with(&format!("RE  five: exit code {reason}")), "{report}");
	}
}

#[test]
fn a_hang_is_tle() {
	let project = Project::new("tle");
	project.case("five", FIVE, "5\n");
	let mut script = project.script_on("trap '' TERM; sleep 60");
	let report = "TLE five: over 0.2 s; TIME_LIMIT can allow more\n0 passed, 1 failed\n";
	assert_reports(script.env("TIME_LIMIT", "0.2"), 1, report);
}

#[test]
fn line_ends_and_trailing_spaces_do_not_count() {
	let project = Project::new("tidy");
	project.case("in-expected", "5\n5\n", "\u{feff}5 \r\n5");
	project.case("in-output", "5\t\r\n5", "5\n5\n");
	let report = "AC  in-expected\nAC  in-output\n2 passed, 0 failed\n";
	assert_reports(&mut project.script_on("cat"), 0, report);
}

#[test]
fn arguments_may_be_quoted_and_are_not_expanded() {
	let project = Project::new("args");
	project.case("quoted", "213456780\n", "Case 1: No $way *\n");
	let args = "--goal '1 2 3 4 5 6 7 8 0'\r\n--unsolvable \"No $way *\" --number-cases";
	project.write("inputs/quoted.args", args);
	project.case("none", FIVE, "5\n");
	project.write("inputs/none.args", "");
	assert_reports(
		project.script().arg("--with-args"),
		0,
		"AC  none\nAC  quoted\n2 passed, 0 failed\n",
	);
	project.write("inputs/none.args", "--unsolvable can't");
	assert!(execute(&mut project.script(), "").out.starts_with("ERR none: "));
}

#[test]
fn names_select_cases() {
	let project = Project::new("names");
	project.case("one", FIVE, "5\n");
	project.case("two", FIVE, "6\n");
	assert_reports(project.script().arg("one"), 0, "AC  one\n1 passed, 0 failed\n");
	let report = "AC  one\nERR three: there is no inputs/three.in\n1 passed, 1 failed\n";
	assert_reports(project.script().args(["inputs/one.in", "three"]), 1, report);
}

#[test]
fn a_path_stands_for_a_case_only_if_it_leads_to_that_input() {
	let project = Project::new("paths");
	project.case("five", FIVE, "5\n");
	project.write("copy/five.in", FIVE);
	project.write("mine/five.in", "867254301 123456780\n");
	let from = |folder: &str, args: &[&str]| {
		execute(project.script().current_dir(project.0.join(folder)).args(args), "")
	};
	for path in ["five.in", "inputs/five", "./inputs/five.in", "copy/five.in"] {
		assert_eq!(from("", &[path]).out, PASSED, "{path}");
	}
	assert_eq!(from("mine", &["five"]).out, PASSED);
	for (folder, path) in [("", "mine/five.in"), ("", "nowhere/five.in"), ("mine", "five.in")] {
		let outcome = from(folder, &[path]);
		let error = format!("{path}: that is not the input of a case");
		assert!(outcome.code == 1 && outcome.out.starts_with(&format!("ERR {error}")), "{path}");
		from(folder, &["--submission", path]).assert_failed(2, "", &[&error]);
	}
}

#[test]
fn no_case_or_no_expected_file_is_a_failure() {
	let project = Project::new("missing");
	let report = "No case to run: there is no inputs/NAME.in\n0 passed, 0 failed\n";
	assert_reports(&mut project.script(), 1, report);
	project.write("inputs/five.in", FIVE);
	let report = "ERR five: there is no expected/five.out\n0 passed, 1 failed\n";
	assert_reports(&mut project.script(), 1, report);
}

#[test]
fn another_option_is_bad_usage_unless_a_case_has_its_name() {
	let project = Project::new("options");
	project.case("five", FIVE, "5\n");
	for option in ["--stress", "--submission", "--short", "-x"] {
		for args in [["--with-args", option, "five"], ["five", option, "--with-args"]] {
			let outcome = execute(project.script().args(args), "");
			outcome.assert_failed(2, "", &[&format!("not '{option}'")]);
		}
	}
	project.case("-x", FIVE, "5\n");
	assert_reports(project.script().arg("-x"), 0, "AC  -x\n1 passed, 0 failed\n");
}

#[test]
fn a_bad_time_limit_is_refused() {
	let project = Project::new("settings");
	for limit in ["soon", "0", "-1", "1s"] {
		execute(project.script().env("TIME_LIMIT", limit), "").assert_failed(
			2,
			"",
			&["TIME_LIMIT"],
		);
	}
}

#[test]
fn it_runs_under_sh_and_through_symlinks() {
	let project = Project::new("links");
	project.case("five", FIVE, "5\n");
	fs::create_dir(project.0.join("bin")).unwrap();
	symlink("../run_tests.sh", project.0.join("bin/relative")).unwrap();
	symlink(project.0.join("bin/relative"), project.0.join("bin/absolute")).unwrap();
	let call = |shell: &[&str], script: &str| {
		let mut command = Command::new(shell[0]);
		command.args(&shell[1..]).arg(script).current_dir(&project.0);
		execute(command.env("SOLVER", BINARY).env("TIME_LIMIT", "60"), "").out
	};
	for shell in [&["sh"][..], &["bash"], &["bash", "--posix"]] {
		for script in ["run_tests.sh", "bin/relative", "bin/absolute"] {
			assert_eq!(call(shell, script), PASSED, "{shell:?} {script}");
		}
	}
	project.write("bin/inputs/own.in", FIVE);
	project.write("bin/expected/own.out", "5\n");
	assert_eq!(call(&["bash"], "bin/relative"), "AC  own\n1 passed, 0 failed\n");
}
