//! The processes that a solver starts: their output counts, and none outlives the run.

use super::project::{assert_reports, Project, SCRATCH};
use crate::support::{execute, Outcome, FIVE};
use std::fs;
use std::process::Command;
use std::thread;
use std::time::Duration;

const PASSED: &str = "AC  five\n1 passed, 0 failed\n";
/// Shell code that notes its process in the file `pid`, and then hangs.
#[cfg(target_os = "linux")]
const HANG: &str = "echo $$ >pid; exec sleep 600";

fn project(name: &str) -> Project {
	let project = Project::new(name);
	project.case("five", FIVE, "5\n");
	project
}

/// Waits for `is_done`. The limit only turns a hang into a failure.
#[track_caller]
fn wait_until(is_done: impl Fn() -> bool) {
	let nap = |_| thread::sleep(Duration::from_millis(20));
	assert!((0..1500).map(nap).any(|()| is_done()));
}

fn has_ended(pid: &str) -> bool {
	let state = execute(Command::new("ps").args(["-o", "stat=", "-p", pid.trim()]), "").out;
	state.is_empty() || state.trim_start().starts_with('Z')
}

#[track_caller]
fn assert_hang_was_ended(project: &Project) {
	let pid = fs::read_to_string(project.0.join("pid")).unwrap();
	wait_until(|| has_ended(&pid));
	fs::remove_file(project.0.join("pid")).unwrap();
}

#[test]
fn what_a_solver_leaves_running_does_not_hold_up_its_verdict() {
	let project = project("leftover");
	let mut script = project.script_on("trap '' TERM; sleep 600 & echo $! >pid; echo 5");
	assert_reports(&mut script, 0, PASSED);
	assert_hang_was_ended(&project);

	// Time runs out after the solver has ended, while the script still waits for its output.
	let outcome = project.with_time_up_at(&format!("[ -s {SCRATCH}/code ]"), &mut script);
	assert_eq!(outcome, Outcome::success(PASSED));
	assert_hang_was_ended(&project);
}

/// The solver stops the script, as Ctrl-Z would. It goes on only after the timer has fired.
#[test]
fn a_run_that_ends_while_the_script_is_stopped_is_not_late() {
	let project = project("suspended");
	let solver = "until [ -s timer -a -s script ]; do :; done; kill -STOP $(cat script); echo 5";
	let sleep = format!(
		r#"PATH=${{PATH#*:}}
		[ "$1" = 59 ] || exec sleep "$1"
		echo $PPID >timer; n=0
		until [ -s {SCRATCH}/ending ] || [ $((n += 1)) -gt 1000 ]; do sleep 0.02; done"#
	);
	let mut script = project.script_on(solver);
	script.env("PATH", project.path_with("sleep", &sleep)).env("TIME_LIMIT", "59");
	let read = |file: &str| fs::read_to_string(project.0.join(file)).unwrap_or_default();
	script.env("TMPDIR", &project.0).stdout(fs::File::create(project.0.join("report")).unwrap());
	let mut script = script.spawn().unwrap();
	project.write("script", &script.id().to_string());
	wait_until(|| read("timer").ends_with('\n'));
	wait_until(|| has_ended(&read("timer")));
	execute(Command::new("sh").args(["-c", &format!("kill -CONT {}", script.id())]), "");
	assert_eq!((script.wait().unwrap().code(), &read("report")[..]), (Some(0), PASSED));
}

#[test]
fn output_that_a_filter_passes_on_after_the_solver_has_ended_counts() {
	let project = project("filter");
	let mut script = project.script_on("exec bash -c 'exec > >(sleep 0.1; tee log); echo 5'");
	assert_eq!(project.with_time_up_at("false", &mut script), Outcome::success(PASSED));
}

#[cfg(target_os = "linux")]
#[test]
fn a_solver_in_a_process_group_of_its_own_is_ended_too() {
	let project = project("own group");
	for wrapper in ["exec timeout 600", "timeout 600", "setsid timeout 600"] {
		let mut script = project.script_on(&format!("{wrapper} sh -c '{HANG}'; exit"));
		let has_started = format!("[ -s pid ] && [ -s {SCRATCH}/pid ]");
		let report = project.with_time_up_at(&has_started, &mut script).out;
		assert!(report.starts_with("TLE"), "{wrapper}");
		assert_hang_was_ended(&project);

		let flood = "echo $$ >pid; yes; exec sleep 600";
		let mut script = project.script_on(&format!("{wrapper} sh -c '{flood}'; exit"));
		assert!(execute(&mut script, "").out.starts_with("OLE"), "{wrapper}");
		assert_hang_was_ended(&project);
	}
}

#[cfg(target_os = "linux")]
#[test]
fn ending_the_script_ends_the_solver() {
	let project = project("interrupted");
	let mut script = project.script_on(&format!("timeout 600 sh -c '{HANG}'; exit"));
	let mut script = script.spawn().unwrap();
	wait_until(|| fs::metadata(project.0.join("pid")).is_ok_and(|file| file.len() > 0));
	execute(Command::new("sh").args(["-c", &format!("kill {}", script.id())]), "");
	assert_eq!(script.wait().unwrap().code(), Some(143));
	assert_hang_was_ended(&project);
}
