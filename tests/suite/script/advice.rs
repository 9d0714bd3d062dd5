//! The advice on a failed stress test: each piece comes where it may help, and only there.

use super::project::{stress, Project, SCRATCH};
use super::reports::{examine, UNSOLVABLE};
use crate::support::{execute, scratch, FIVE, ROOT};
use std::fs;
use std::process::Command;

/// A name for each piece of advice, and words that only it has.
const PIECES: [(&str, &str); 12] = [
	("crash", "crashed"),
	("loop", "endless loop"),
	("slow", "too slow"),
	("parity", "no parity check"),
	("no-end", "after its last answer"),
	("flush", "If your solver does not flush"),
	("expansion", "No shell expands"),
	("format", "Perhaps the format"),
	("format-second", "second possibility is the format"),
	("files", "not files"),
	("ties", "compared as text"),
	("no-diff", "not by diff"),
];

/// The pieces that `advice.sh` gives, in order, for this output and the jury's signs of it.
/// The input has three puzzles, the last unsolvable. `setting` is shell code for the rest.
fn advice(verdict: &str, args: &[&str], output: &str, setting: &str) -> String {
	let [_, signs] = examine(args, &[FIVE, FIVE, UNSOLVABLE].concat(), output, verdict != "WA");
	let folder = scratch(&format!("advice {:?}", std::thread::current().id()));
	fs::write(folder.join("stdout"), output).unwrap();
	let calls = format!(
		"set -u; . tests/runner/advice.sh; . tests/runner/trial.sh; jury() {{ echo {signs}; }}
		VERDICT={verdict} STAGE=drawn SIZE=3 PASSED=0 PROGRAM=(mine); {setting}
		advise_on_stress judge; advise_on_kept_files"
	);
	let mut bash = Command::new("bash");
	let outcome = execute(bash.args(["-c", &calls]).env("SCRATCH", folder).current_dir(ROOT), "");
	assert_eq!(outcome.err, "");
	let name = |line: &str| PIECES.iter().find(|(_, words)| line.contains(words)).expect(line).0;
	outcome.out.lines().map(name).collect::<Vec<_>>().join(" ")
}

#[test]
fn it_fits_the_evidence() {
	let (plain, unexpanded) = (&[][..], "PROGRAM=(python3 '~/mine.py')");
	for (verdict, args, output, setting, pieces) in [
		("WA", plain, "", "", "format files"),
		("WA", plain, "\n", "", "format"),
		("WA", plain, "5\n5\nnone\n", "", "format"),
		("WA", plain, "-1\n", "", ""),
		("WA", plain, "", "PASSED=3", ""),
		("WA", &["--moves"], "uu\n", "", "no-diff"),
		("WA", &["--moves", "--path"], "uuldr\n", "PASSED=3", ""),
		("WA", &["--path"], "", "PASSED=3", ""),
		("RE", &["--path"], "", "PASSED=3", "crash flush"),
		("RE", plain, "", "", "crash flush format-second files"),
		("RE", plain, "", unexpanded, "crash flush expansion format-second files"),
		("RE", plain, "", &format!("{unexpanded} PASSED=3"), "crash flush"),
		("RE", plain, "five\n", "", "crash format-second"),
		("RE", plain, "5\n7", "", "crash flush"),
		("RE", plain, "6\n5\n", "", "crash"),
		("TLE", plain, "", "", "slow flush format-second files"),
		("TLE", plain, "5\n", "", "slow flush"),
		("TLE", plain, "5\n5\n", "", "parity"),
		("TLE", plain, "5\n5\ndepth 1\ndepth 2\n", "", "slow"),
		("TLE", plain, "Enter board:\n5\n", "PASSED=3", "slow"),
		("TLE", plain, "5\n\n", "", "slow"),
		("TLE", plain, "5\n5\n-", "", "slow"),
		("TLE", &["--moves"], "uduuldr\nuduuldr\n", "", "parity no-diff"),
		("TLE", plain, "5\n5\n", "STAGE=large PASSED=3", ""),
		("TLE", plain, "5\n5\n", "SIZE=10", "parity"),
		("TLE", plain, "5\n5\n", "SIZE=11", ""),
		("TLE", plain, "5\n5\n-1\n", "", "no-end"),
		("OLE", plain, "yyyy", "", "loop format-second"),
		("OLE", plain, "5\ny\ny\ny\n", "", "loop"),
	] {
		assert_eq!(
			advice(verdict, args, output, setting),
			pieces,
			"{verdict} {output:?} {setting}"
		);
	}
}

#[test]
fn a_hang_keeps_the_answers_before_it_and_is_traced_to_its_puzzle() {
	let project = Project::linked("hang");
	let solver = r"sh -c 'echo ullddrurdllurdruldr; echo urrdd; exec sleep 600'";
	let is_kept = format!("grep -q urrdd {SCRATCH}/stdout");
	let report = project.with_time_up_at(&is_kept, &mut stress(solver, &["hdu-1043", "1"])).out;
	let place = "\
Actual:
    ullddrurdllurdruldr
    urrdd
Puzzle 3 of this input is the first with no answer. There is no path: the boards differ in parity.
On such a puzzle, a search with no parity check goes through every board, or never ends.
The input is in ";
	assert!(report.starts_with("TLE puzzles 1 to 3 of 3") && report.contains(place), "{report}");
}

#[test]
fn a_prompt_before_a_hang_is_shown_and_parity_is_not_blamed() {
	let project = Project::linked("prompt");
	let solver = "sh -c 'echo Enter board:; echo -1; exec sleep 600'";
	let is_kept = format!("grep -q 1 {SCRATCH}/stdout");
	let report = project.with_time_up_at(&is_kept, &mut stress(solver, &["boj-1525", "1"])).out;
	let place = "Actual:\n    Enter board:\n    -1\nLine 1 of the output is wrong.\n";
	assert!(report.contains(place) && !report.contains("parity"), "{report}");
}

#[test]
fn a_last_line_with_no_newline_is_not_called_no_answer() {
	let report = execute(&mut stress("sh -c 'printf 7; exit 1'", &["luogu-p1379", "1"]), "").out;
	let place = "Actual:\n    7\nThe last line has no newline, so it may be unfinished.\n";
	assert!(report.contains(place) && !report.contains("no answer"), "{report}");
}

#[test]
fn ties_are_named_only_for_the_drawing_of_another_shortest_path() {
	// Both rdlurd and druldr solve it, and ours is the second. The boards do not matter here.
	for (args, output, is_tie) in [
		(&["--path"][..], "6\n\nr d l u r d\n", true),
		(&["--path", "--moves"], "rdlurd\n\nr d l u r d\n", true),
		(&["--path"], "6\n\nd r u l d r\n", false),
		(&["--path"], "6\n\nr d l u r r\n", false),
		(&["--path"], "8\n\nu d r d l u r d\n", false),
		(&["--path"], "6\n", false),
		(&[], "6\n\nr d l u r d\n", false),
	] {
		let [_, signs] = examine(args, "123408765 123456780\n", output, false);
		assert_eq!(signs.contains("other-tie"), is_tie, "{output}");
	}
	let tie = "jury() { echo other-tie; }; PASSED=3";
	assert_eq!([advice("WA", &[], "", tie), advice("RE", &[], "", tie)], ["ties", "crash"]);
}

#[test]
fn a_run_that_could_not_be_judged_gets_none() {
	let project = Project::linked("unjudged");
	let mut script = stress("true", &["poj-1077", "1"]);
	let report = execute(script.env("PATH", project.path_with("wc", "exit 2")), "").out;
	let (verdict, rest) = report.split_once('\n').unwrap();
	assert!(verdict.starts_with("ERR ") && rest.starts_with("The input is in "), "{report}");
	assert_eq!(rest.lines().count(), 2, "{report}");
}
