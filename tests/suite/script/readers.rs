//! The readers that keep a solver's output: their limits, and what must not upset them.

use super::project::{assert_reports, Project, SCRATCH};
use crate::support::{execute, Outcome, FIVE};
use std::os::unix::process::CommandExt;
use std::process::Command;

const PASSED: &str = "AC  five\n1 passed, 0 failed\n";

fn project(name: &str) -> Project {
	let project = Project::new(name);
	project.case("five", FIVE, "5\n");
	project
}

/// Shell code that prints the right answer and then this many bytes.
fn padded(bytes: usize) -> String {
	format!("echo 5; head -c {bytes} /dev/zero")
}

#[track_caller]
fn assert_is_too_much(Outcome { code, out, err }: Outcome) {
	assert!(out.starts_with("OLE five: over 16 MiB more output than expected\n"), "{out}");
	assert!(out.ends_with("\n0 passed, 1 failed\n") && out.len() < 500, "{out}");
	assert_eq!((code, &err[..]), (1, ""));
}

#[test]
fn output_may_be_16_mib_over_the_expected_size_and_no_more() {
	let project = project("ole");
	assert!(execute(&mut project.script_on(&padded(16 << 20)), "").out.starts_with("WA  five"));
	for program in [&padded((16 << 20) + 1), "yes", "trap '' PIPE; yes; sleep 600"] {
		assert_is_too_much(execute(&mut project.script_on(program), ""));
	}
}

#[test]
fn a_flood_on_stderr_is_dropped() {
	let project = project("stderr");
	let program = format!(
		"head -c 30000000 /dev/zero >&2 && [ $(cat {SCRATCH}/stderr | wc -c) -lt 17000000 ] && echo 5"
	);
	let outcome = execute(project.script_on(&program).env("TMPDIR", &project.0), "");
	assert!(outcome.code == 0 && outcome.out.starts_with("AC  five\n"), "{outcome:?}");
}

#[test]
fn a_flood_on_stderr_is_not_held_against_the_next_case() {
	let project = project("after a flood");
	project.case("a flood", "flood\n", "5\n");
	let program =
		"grep -q flood && head -c 17000000 /dev/zero >&2 && exec echo 5; echo oops >&2; false";
	let report = execute(&mut project.script_on(program), "").out;
	assert!(report.ends_with("RE  five: exit code 1\n    oops\n1 passed, 1 failed\n"), "{report}");
}

/// A link to nowhere takes no write, as a file on a full disk does not.
#[test]
fn a_run_whose_course_cannot_be_recorded_is_err() {
	let project = project("full disk");
	for (file, rest) in [
		("ending", "touch hangs; sleep 600"),
		("dropped", "head -c 17000000 /dev/zero >&2; exit 1"),
	] {
		let program = format!("cd {SCRATCH} && ln -sf no/where {file} && cd .. && {rest}");
		let mut script = project.script_on(&program);
		let report = project.with_time_up_at("rm hangs", &mut script).out;
		assert!(report.starts_with("ERR five: ") && report.contains("disk"), "{report}");
	}
}

#[test]
fn the_limits_do_not_reach_a_solvers_own_files() {
	let project = project("own files");
	let program = "head -c 20000000 /dev/zero >table && rm table && echo 5";
	assert_reports(&mut project.script_on(program), 0, PASSED);
}

#[test]
fn a_system_that_refuses_to_limit_a_file_gives_the_same_verdicts() {
	let project = project("no ulimit");
	project.write("refusal", "ulimit() { return 1; }");
	assert_reports(project.script_on("echo 5").env("BASH_ENV", "refusal"), 0, PASSED);

	let mut script = project.script_on(&(padded(20 << 20) + "; touch hangs; sleep 600"));
	let outcome = project.with_time_up_at("[ -e hangs ]", script.env("BASH_ENV", "refusal"));
	assert_is_too_much(outcome);
}

/// The `tee` of uutils 0.8.0 quits after a short read, and `dd` must read byte by byte.
#[test]
fn output_that_comes_in_pieces_needs_neither_tee_nor_dd() {
	let project = Project::new("pieces");
	project.case("five", "", "5\n5\n");
	let program = format!("echo 5; until [ -s {SCRATCH}/stdout ]; do :; done; echo 5");
	for tool in ["tee", "dd"] {
		let mut script = project.script_on(&program);
		script.env("PATH", project.path_with(tool, "exit 2")).env("TMPDIR", &project.0);
		assert_reports(&mut script, 0, PASSED);
	}
}

/// The script has a process group of its own, so that a stray signal spares the tests.
#[test]
fn a_solver_that_signals_its_whole_group_ends_only_itself_and_keeps_its_stderr() {
	let project = project("group");
	for (signal, code) in [("HUP", 129), ("TERM", 143)] {
		let mut script = project.script_on(&format!(
			"echo oops >&2; until grep -q oops {SCRATCH}/stderr; do :; done; kill -{signal} 0"
		));
		let report =
			format!("RE  five: exit code {code} (SIG{signal})\n    oops\n0 passed, 1 failed\n");
		assert_reports(script.env("TMPDIR", &project.0).process_group(0), 1, &report);
	}
}

#[test]
fn a_hangup_while_the_solver_is_being_stopped_spares_the_script() {
	let project = project("late hangup");
	let mut script = project.script_on("yes & until [ -d stopping ]; do :; done; kill -HUP 0");
	script.env("PATH", project.path_with("ps", "mkdir stopping && exec sleep 60"));
	assert_is_too_much(execute(script.process_group(0), ""));
}

#[test]
fn output_over_the_limit_is_cut_before_a_report_reads_it() {
	let project = Project::new("cut");
	project.write("stdout", "12345");
	let calls = r#". tests/runner/limits.sh; SCRATCH=.; check_size 3; cat stdout; echo " $ENDING""#;
	assert_reports(
		Command::new("bash").args(["-c", calls]).current_dir(&project.0),
		0,
		"123 OLE\n",
	);
}
