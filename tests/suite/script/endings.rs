//! How a stress test ends: the costs of a pass, or a failure to carry into a debugger.

use super::project::{assert_reports, stress, Project};
use crate::support::{execute, ROOT};
use std::fs;
use std::process::Command;

/// The seconds and the MiB that a solver for Luogu is said to need.
#[cfg(target_os = "linux")]
fn costs(solver: &str) -> (f64, f64) {
	let report = execute(&mut stress(solver, &["luogu-p1379", "3"]), "").out;
	let figures = report.strip_suffix(" MiB\n3 passed, 0 failed\n").expect(&report);
	let (seconds, mib) = figures.split_once(" s; peak memory: ").expect(&report);
	(seconds.trim_start_matches("Slowest input: ").parse().unwrap(), mib.parse().unwrap())
}

#[cfg(target_os = "linux")]
#[test]
fn a_pass_shows_the_most_time_and_memory_of_any_input() {
	use super::project::contestant;

	let (_, small) = costs(&contestant("luogu-p1379", ""));
	assert!((0.5..8.0).contains(&small), "{small}");

	let project = Project::linked("costs");
	let [frugal, lavish] = ["", "holds-43-mib"].map(|mistake| contestant("luogu-p1379", mistake));
	let only_at_first = format!(r#"mkdir "$0.ran" 2>&- || exec {frugal}; {lavish}; sleep 0.25"#);
	project.write_program("solver", &only_at_first);
	let (seconds, large) = costs(project.0.join("solver").to_str().unwrap());
	assert!(seconds >= 0.25 && (43.0..51.0).contains(&large), "{seconds} {large}");
}

#[test]
fn costs_are_written_in_seconds_and_mib_and_unknown_memory_is_left_out() {
	let calls = ". tests/runner/trial.sh
		SLOWEST=2005 PEAK=1536 show_costs; SLOWEST=40 PEAK=0 show_costs";
	let costs = "Slowest input: 2.005 s; peak memory: 1.5 MiB\nSlowest input: 0.040 s\n";
	assert_reports(Command::new("bash").args(["-c", calls]).current_dir(ROOT), 0, costs);
}

#[test]
fn it_ends_quietly_when_its_reader_goes_away() {
	let project = Project::linked("head");
	project.case("cut", "283164705 123804765\n", "5\n");
	let script = project.stress("echo 1", &[]);
	let mut shell = Command::new("bash");
	shell.args(["-c", "bash run_tests.sh --stress cut | head -n 1"]).current_dir(&project.0);
	shell.envs(script.get_envs().filter_map(|(key, value)| Some((key, value?))));
	assert_reports(&mut shell, 0, "WA  puzzle 1 of 200\n");
}

#[test]
fn a_failure_is_shown_and_kept() {
	let project = Project::linked("kept");
	let input = "1 2 3 4 5 6\r\n7 x 8";
	project.case("one move", input, "r");
	project.write("inputs/one move.args", "--goal 123456780 --moves");
	let kept = project.target("stress/one move.in");
	let report = format!(
		"\
WA  puzzle 1 of 200: move 1 (d) leaves the board
Input:
1 2 3 4 5 6
7 x 8
Expected:
    r
Actual:
    d
A shortest path, by the blank's moves: r
1 2 3     1 2 3
4 5 6  r  4 5 6
7 _ 8     7 8 _

The input is in {}, and our answer in one move.out beside it.
Other paths may be right too, so check a fix by running the stress test again, not by diff.
0 passed, 1 failed
",
		kept.display()
	);
	// `echo` would print any argument that it was given.
	assert_reports(&mut project.stress("echo d", &["one move"]), 1, &report);
	assert_eq!(fs::read_to_string(&kept).unwrap(), input);
	assert_eq!(fs::read_to_string(kept.with_extension("out")).unwrap(), "r\n");
}

/// Nine puzzles on 20 lines, long output on both streams, and advice on the first input.
#[test]
fn a_crash_with_the_most_to_show_takes_68_lines() {
	let project = Project::linked("longest");
	project.case("tall", &("213456780\n".repeat(9) + &"\n".repeat(11)), &"-1\n".repeat(9));
	project.write("inputs/tall.args", "--goal 123456780 --moves");
	let solver = "sh -c 'yes | head -50; yes | head -50 >&2; exit 1' '~/'";
	let report = execute(&mut project.stress(solver, &["tall", "1"]), "").out;
	assert!(report.contains("\nLine 1 of the output is wrong"), "{report}");
	assert_eq!(report.lines().count(), 68, "{report}");
}
