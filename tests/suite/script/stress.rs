//! `run_tests.sh --stress` with no case, which feeds two grids.

use super::project::{assert_reports, contestant, stress};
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
    assert_reports(&mut stress(&solver, &["--count-initial", "040"]), 0, "40 passed, 0 failed\n");
    let tiles: Vec<u8> = shortest_first(40).concat().concat();
    let rows = tiles.chunks(3).map(|row| format!("{} {} {}\n", row[0], row[1], row[2]));
    assert_eq!(fs::read_to_string(log).unwrap(), rows.collect::<String>());
}

#[test]
fn the_first_failure_is_shown_in_full() {
    let report = "\
WA  puzzle 29 of 1000
Input:
1 2 3
8 0 4
7 6 5
1 2 3
0 8 4
7 6 5
Expected:
    1
Actual:
    -1
A shortest path, by the blank's moves: l
1 2 3     1 2 3
8 _ 4  l  _ 8 4
7 6 5     7 6 5

28 passed, 1 failed
";
    assert_reports(&mut stress(&contestant("grids", "parity-counts-the-blank"), &[]), 1, report);
}

#[test]
fn a_crash_on_an_unsolvable_puzzle_shows_stderr_and_no_path() {
    let solver = format!(r#"sh -c '"$0" | grep -v -e -1 || (echo oops >&2; exit 3)' '{BINARY}'"#);
    let outcome = execute(&mut stress(&solver, &["4"]), "");
    assert!(outcome.out.starts_with("RE  puzzle 4 of 4: exit code 3\n    oops\n"), "{outcome:?}");
    let end = "    -1\nActual:\n    (nothing)\nThere is no path: the boards differ in parity.\n";
    assert!(outcome.code == 1 && outcome.out.contains(end), "{outcome:?}");
}

#[test]
fn a_solver_for_a_judge_is_told_how_to_get_that_format() {
    let outcome = execute(&mut stress(&contestant("luogu-p1379", ""), &[]), "");
    assert!(outcome.code == 1 && outcome.out.starts_with("RE  puzzle 1 of 1000"), "{outcome:?}");
    assert!(outcome.out.contains("two grids") && outcome.out.contains("--stress NAME"));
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
    assert_reports(&mut stress(&contestant("grids", ""), &[]), 0, "1000 passed, 0 failed\n");
    let outcome = execute(&mut stress(&contestant("grids", "estimate-counts-the-blank"), &[]), "");
    assert!(outcome.code == 1 && outcome.out.starts_with("WA  puzzle "), "{outcome:?}");
}
