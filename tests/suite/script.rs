//! `run_tests.sh`: it passes the samples, and gives every verdict when it should.
#![cfg(unix)]

use crate::support::{execute, scratch, Outcome, BINARY, FIVE, ROOT};
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;

/// A copy of the script with cases of its own, in a path with spaces.
struct Project(PathBuf);

impl Project {
    fn new(name: &str) -> Project {
        let project = Project(scratch(&format!("script with spaces {name}")));
        project.copy("run_tests.sh");
        project
    }

    fn write(&self, file: &str, text: &str) {
        let path = self.0.join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    fn copy(&self, file: &str) {
        self.write(file, &fs::read_to_string(Path::new(ROOT).join(file)).unwrap());
    }

    fn case(&self, name: &str, input: &str, expected: &str) {
        self.write(&format!("inputs/{name}.in"), input);
        self.write(&format!("expected/{name}.out"), expected);
    }

    /// The script, about to judge the real solver from another directory.
    fn script(&self) -> Command {
        let mut command = Command::new("bash");
        command.arg(self.0.join("run_tests.sh")).current_dir("/");
        command.env("SOLVER", BINARY).env("TIME_LIMIT", "60");
        command
    }

    /// The script, about to judge a shell program that is named by a relative path.
    fn script_on(&self, program: &str) -> Command {
        self.write("my solver", &format!("#!/bin/sh\n{program}\n"));
        fs::set_permissions(self.0.join("my solver"), fs::Permissions::from_mode(0o755)).unwrap();
        let mut command = self.script();
        command.current_dir(&self.0).env("SOLVER", "my solver");
        command
    }
}

#[track_caller]
fn assert_reports(script: &mut Command, code: i32, report: &str) {
    assert_eq!(execute(script, ""), Outcome { code, out: report.into(), err: String::new() });
}

#[test]
fn the_samples_pass() {
    let mut script = Command::new(Path::new(ROOT).join("run_tests.sh"));
    let outcome = execute(script.env("SOLVER", BINARY).env("TIME_LIMIT", "60"), "");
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
fn it_builds_the_solver_and_stops_if_that_fails() {
    let project = Project::new("build");
    for file in ["Cargo.toml", "src/main.rs", "tests/bench/race.rs"] {
        project.copy(file);
    }
    project.case("five", FIVE, "5\n");
    let mut script = project.script();
    script.env_remove("SOLVER").env_remove("CARGO_TARGET_DIR");
    assert_reports(&mut script, 0, "AC  five\n1 passed, 0 failed\n");
    project.write("src/main.rs", "not Rust");
    execute(&mut script, "").assert_failed(2, "", &["the build failed"]);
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
    let report = "RE  five: exit code 3\n    oops\n0 passed, 1 failed\n";
    assert_reports(&mut project.script_on("echo 5; echo oops >&2; exit 3"), 1, report);
    let report = "RE  five: exit code 137\n0 passed, 1 failed\n";
    assert_reports(&mut project.script_on("kill -KILL $$"), 1, report);
}

#[test]
fn a_hang_is_tle() {
    let project = Project::new("tle");
    project.case("five", FIVE, "5\n");
    let mut script = project.script_on("trap '' TERM; echo 5; sleep 60");
    let report = "TLE five: over 0.2 s\n0 passed, 1 failed\n";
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
    assert_reports(&mut project.script(), 0, "AC  none\nAC  quoted\n2 passed, 0 failed\n");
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
fn no_case_or_no_expected_file_is_a_failure() {
    let project = Project::new("missing");
    let report = "No case to run: there is no inputs/NAME.in\n0 passed, 0 failed\n";
    assert_reports(&mut project.script(), 1, report);
    project.write("inputs/five.in", FIVE);
    let report = "ERR five: there is no expected/five.out\n0 passed, 1 failed\n";
    assert_reports(&mut project.script(), 1, report);
}

#[test]
fn bad_settings_are_refused() {
    let project = Project::new("settings");
    for limit in ["soon", "0", "-1", "1s"] {
        execute(project.script().env("TIME_LIMIT", limit), "").assert_failed(
            2,
            "",
            &["TIME_LIMIT"],
        );
    }
    let outcome = execute(project.script().env("SOLVER", "nowhere"), "");
    outcome.assert_failed(2, "", &["not an executable file"]);
}
