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
	("flush", "a later puzzle may be the cause"),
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
	let folder = scratch("advice");
	fs::write(folder.join("stdout"), output).unwrap();
	let calls = format!(
		"set -u; . tests/runner/advice.sh; jury() {{ echo {signs}; }}
		VERDICT={verdict} STAGE=drawn PASSED=0 PROGRAM=(mine); {setting}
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
		("WA", &["--moves", "--path"], "uuldr\n", "PASSED=3", "ties"),
		("RE", &["--path"], "", "PASSED=3", "crash flush"),
		("RE", plain, "", "", "crash flush format-second files"),
		("RE", plain, "", unexpanded, "crash flush expansion format-second files"),
		("RE", plain, "", &format!("{unexpanded} PASSED=3"), "crash flush"),
		("RE", plain, "five\n", "", "crash flush format-second"),
		("RE", plain, "6\n5\n", "", "crash"),
		("TLE", plain, "", "", "slow flush format-second files"),
		("TLE", plain, "5\n", "", "slow flush"),
		("TLE", plain, "5\n5\n", "", "parity"),
		("TLE", plain, "5\n5\ndepth 1\ndepth 2\n", "", "parity"),
		("TLE", &["--moves"], "uduuldr\nuduuldr\n", "", "parity no-diff"),
		("TLE", plain, "5\n5\n", "STAGE=large PASSED=3", "slow"),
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
Puzzle 3 is the first with no answer. There is no path: the boards differ in parity.
On such a puzzle, a search with no parity check goes through every board, or never ends.
The input is in ";
	assert!(report.starts_with("TLE puzzles 1 to 3 of 3") && report.contains(place), "{report}");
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
