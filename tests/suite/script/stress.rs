//! `run_tests.sh --stress` with no case, which feeds two grids.

use super::project::{assert_passes, contestant, stress, Project};
use crate::jury::plan::shortest_first;
use crate::support::{execute, scratch, BINARY};
use std::fs;

#[test]
fn a_right_solver_passes_and_gets_two_grids_and_no_arguments() {
	let log = scratch("stress-log").join("fed");
	let solver = format!(
		r#"sh -c 'tee -a "$0" | "$1" --count-initial; exit $(($# - 1))' '{}' '{BINARY}'"#,
		log.display()
	);
	assert_passes(&mut stress(&solver, &["--count-initial", "040"]), 40);
	let tiles: Vec<u8> = shortest_first(40).concat().concat();
	let rows = tiles.chunks(3).map(|row| format!("{} {} {}\n", row[0], row[1], row[2]));
	assert_eq!(fs::read_to_string(log).unwrap(), rows.collect::<String>());
}

#[test]
fn a_solved_start_fails_only_after_all_else() {
	let outcome = execute(&mut stress(&contestant("grids", "misses-a-solved-start"), &["9"]), "");
	assert!(outcome.code == 1 && outcome.out.starts_with("WA  puzzle 9 of 9: "), "{outcome:?}");
	assert!(outcome.out.contains("Some judges never send this"), "{outcome:?}");
	let kept = Project::shared().target("stress/two-grids.in");
	assert!(outcome.out.contains(kept.to_str().unwrap()) && kept.exists(), "{outcome:?}");
}

#[test]
fn a_crash_on_an_unsolvable_puzzle_shows_stderr_and_no_path() {
	let solver = format!(r#"sh -c '"$0" | grep -v -e -1 || (echo oops >&2; exit 3)' '{BINARY}'"#);
	let outcome = execute(&mut stress(&solver, &["4"]), "");
	assert!(outcome.out.starts_with("RE  puzzle 3 of 4: exit code 3\n    oops\n"), "{outcome:?}");
	let end = "    -1\nActual:\n    (nothing)\nThe puzzle got no answer. There is no path: ";
	assert!(outcome.code == 1 && outcome.out.contains(end), "{outcome:?}");
}

#[test]
fn a_solver_for_a_judge_is_told_how_to_get_that_format() {
	let outcome = execute(&mut stress(&contestant("luogu-p1379", ""), &[]), "");
	assert!(outcome.code == 1 && outcome.out.starts_with("RE  puzzle 1 of 1000"), "{outcome:?}");
	for phrase in ["two grids", "--stress NAME", "read stdin and write stdout"] {
		assert!(outcome.out.contains(phrase), "{outcome:?}");
	}
}

#[test]
fn it_needs_a_solver_and_a_sound_count() {
	execute(&mut stress("", &[]), "").assert_failed(2, "", &["needs a solver"]);
	execute(&mut stress("nowhere", &[]), "").assert_failed(2, "", &["nowhere"]);
	for args in [&["0"][..], &["-5"], &["1000001"], &["5", "6"], &["--moves"]] {
		execute(&mut stress(BINARY, args), "").assert_failed(2, "", &["COUNT from 1"]);
	}
}

#[test]
#[ignore = "starts thousands of processes"]
fn the_default_run_passes_a_right_solver_and_catches_a_seldom_wrong_one() {
	assert_passes(&mut stress(&contestant("grids", ""), &[]), 1000);
	let outcome = execute(&mut stress(&contestant("grids", "estimate-counts-the-blank"), &[]), "");
	assert!(outcome.code == 1 && outcome.out.starts_with("WA  puzzle "), "{outcome:?}");
}
