//! `run_tests.sh --stress`: what its puzzles cover, what they catch, and its report.

#[allow(dead_code, clippy::duplicate_mod)] // It is a program, with an oracle of its own.
#[path = "../../runner/puzzles.rs"]
mod generator;

use super::project::assert_reports;
use super::student::{self, MISTAKES};
use crate::oracle::Tiles;
use crate::support::{execute, scratch, Outcome, BINARY, ROOT};
use std::collections::BTreeSet;
use std::fs;
use std::process::Command;
use std::sync::LazyLock;

/// The default puzzles, with the answers of the student who makes no mistake.
static PUZZLES: LazyLock<Vec<(Tiles, Tiles, i32)>> = LazyLock::new(|| {
    let answered = |[start, goal]: [Tiles; 2]| (start, goal, student::solve(start, goal, ""));
    generator::puzzles(1000).into_iter().map(answered).collect()
});

/// The command that runs the student's solver.
static STUDENT: LazyLock<String> = LazyLock::new(|| {
    let program = scratch("student").join("student");
    let mut rustc = Command::new("rustc");
    rustc.args(["-O", "--edition=2021", "tests/suite/script/student.rs", "-o"]).arg(&program);
    assert_eq!(execute(rustc.current_dir(ROOT), ""), Outcome::success(""));
    format!("'{}'", program.display())
});

fn stress(solver: &str, args: &[&str]) -> Command {
    let mut script = Command::new(format!("{ROOT}/run_tests.sh"));
    script.arg("--stress").args(args).env("SOLVER", solver).env("TIME_LIMIT", "60");
    // A build of its own, so that it replaces no binary that another test is running.
    script.env("CARGO_TARGET_DIR", format!("{}/stress-build", env!("CARGO_TARGET_TMPDIR")));
    script
}

#[test]
fn the_puzzles_cover_every_distance_and_kind_of_goal_shortest_first() {
    let mut answers: Vec<i32> = PUZZLES.iter().map(|&(_, _, answer)| answer).collect();
    answers.dedup();
    assert_eq!(answers, (0..=31).chain([-1]).collect::<Vec<i32>>());
    for solvable in [true, false] {
        let puzzles = PUZZLES.iter().filter(|&&(_, _, answer)| (answer >= 0) == solvable);
        let kind = |goal: Tiles| (goal.iter().position(|&t| t == 0), student::parity(goal, ""));
        assert_eq!(puzzles.map(|&(_, goal, _)| kind(goal)).collect::<BTreeSet<_>>().len(), 18);
    }
}

#[test]
fn a_count_gives_that_many_puzzles_and_always_the_same() {
    for count in [1, 49, 50, 1000] {
        let puzzles = generator::puzzles(count);
        assert_eq!((puzzles.len(), &puzzles), (count, &generator::puzzles(count)));
    }
}

#[test]
fn the_puzzles_catch_every_planted_mistake() {
    for mistake in MISTAKES {
        let is_wrong = |&(start, goal, answer): &_| student::solve(start, goal, mistake) != answer;
        assert!(PUZZLES.iter().any(is_wrong), "{mistake}");
    }
}

#[test]
fn a_right_solver_passes_and_gets_two_grids_and_no_arguments() {
    let log = scratch("stress-log").join("fed");
    let solver = format!(
        r#"sh -c 'tee -a "$0" | "$1" --count-initial; exit $(($# - 1))' '{}' '{BINARY}'"#,
        log.display()
    );
    assert_reports(&mut stress(&solver, &["--count-initial", "040"]), 0, "40 passed, 0 failed\n");
    let tiles: Vec<u8> = generator::puzzles(40).concat().concat();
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
    assert_reports(&mut stress(&format!("{} parity-counts-the-blank", *STUDENT), &[]), 1, report);
}

#[test]
#[ignore = "builds the puzzle generator once more"]
fn a_crash_on_an_unsolvable_puzzle_shows_stderr_and_no_path() {
    let solver = format!(r#"sh -c '"$0" | grep -v -e -1 || (echo oops >&2; exit 3)' '{BINARY}'"#);
    let outcome = execute(&mut stress(&solver, &["4"]), "");
    assert!(outcome.out.starts_with("RE  puzzle 4 of 4: exit code 3\n    oops\n"), "{outcome:?}");
    let end = "    -1\nActual:\n    (nothing)\nThere is no path: the boards differ in parity.\n";
    assert!(outcome.code == 1 && outcome.out.contains(end), "{outcome:?}");
}

#[test]
fn it_needs_a_solver_and_a_sound_count() {
    execute(&mut stress("", &[]), "").assert_failed(2, "", &["needs a solver"]);
    execute(&mut stress("nowhere", &[]), "").assert_failed(2, "", &["nowhere"]);
    for args in [&["0"][..], &["-5"], &["many"], &["1000001"], &["5", "6"], &["--moves"]] {
        execute(&mut stress(BINARY, args), "").assert_failed(2, "", &["COUNT from 1"]);
    }
}

#[test]
#[ignore = "starts thousands of processes"]
fn the_default_run_passes_a_right_solver_and_catches_a_seldom_wrong_one() {
    assert_reports(&mut stress(&STUDENT, &[]), 0, "1000 passed, 0 failed\n");
    let outcome = execute(&mut stress(&format!("{} estimate-counts-the-blank", *STUDENT), &[]), "");
    assert!(outcome.code == 1 && outcome.out.starts_with("WA  puzzle "), "{outcome:?}");
}
