//! `run_tests.sh --stress NAME`, on solvers that know only their judge's format.

use super::project::{assert_reports, contestant, real_script, stress, Project};
use crate::support::{execute, Outcome, BINARY, FIVE, ROOT};
use std::fs;

const JUDGES: [&str; 10] = [
    "acwing-845",
    "aoj-alds1-13-b",
    "boj-1525",
    "codeup-5997",
    "hdu-1043",
    "lanqiao",
    "lightoj-1139",
    "luogu-p1379",
    "poj-1077",
    "tioj-1198",
];

fn run(judge: &str, mistake: &str, count: &[&str]) -> Outcome {
    execute(stress(&contestant(judge, mistake), &[judge]).args(count), "")
}

/// Checks that the solver passes the sample, and that a later input shows its mistake.
#[track_caller]
fn assert_caught(judge: &str, mistake: &str, phrase: &str) {
    let Outcome { code, out, .. } = run(judge, mistake, &[]);
    assert!(code == 1 && out.contains(phrase), "{judge} {mistake}: {out}");
    assert!(!out.contains("\n0 passed") && !out.contains("format"), "{judge} {mistake}: {out}");
}

#[test]
fn the_cases_of_judges_are_ascii() {
    for judge in JUDGES {
        assert!(fs::read(format!("{ROOT}/inputs/{judge}.in")).unwrap().is_ascii(), "{judge}");
    }
}

#[test]
fn a_right_solver_passes_a_round() {
    for judge in ["luogu-p1379", "hdu-1043"] {
        assert_eq!(run(judge, "", &["39"]), Outcome::success("39 passed, 0 failed\n"), "{judge}");
    }
}

#[test]
#[ignore = "starts thousands of processes"]
fn a_right_solver_for_each_judge_passes_the_default_run() {
    for judge in JUDGES {
        let count = if ["hdu-1043", "lightoj-1139"].contains(&judge) { 201 } else { 200 };
        let passed = Outcome::success(&format!("{count} passed, 0 failed\n"));
        assert_eq!(run(judge, "", &[]), passed, "{judge}");
    }
}

#[test]
#[ignore = "starts thousands of processes"]
fn mistakes_that_pass_the_sample_are_caught_for_each_judge() {
    for (judge, mistake, phrase) in [
        ("acwing-845", "no-answer-if-unsolvable", "There is no path"),
        ("aoj-alds1-13-b", "estimate-counts-the-blank", "WA  puzzle"),
        ("aoj-alds1-13-b", "gives-up-after-30-moves", "    31\n"),
        ("boj-1525", "estimate-counts-every-conflict", "WA  puzzle"),
        ("codeup-5997", "wraps-round-rows", "WA  puzzle"),
        ("lanqiao", "no-answer-if-unsolvable", "There is no path"),
        ("luogu-p1379", "estimate-counts-the-blank", "WA  puzzle"),
        ("luogu-p1379", "misses-a-solved-start", "Some judges never ask this"),
        ("poj-1077", "buffer-too-small", "the path ends at "),
        ("hdu-1043", "no-line-for-no-moves", "Some judges never ask this"),
        ("tioj-1198", "fixed-goal", "puzzle"),
    ] {
        assert_caught(judge, mistake, phrase);
    }
}

#[test]
fn a_lost_leading_zero_and_leftover_state_are_caught() {
    assert_caught("luogu-p1379", "reads-an-integer", "Input:\n0");
    assert_caught("lightoj-1139", "forgets-to-clear-visited", ": it should be \"Case ");
    assert_caught("hdu-1043", "keeps-the-unsolvable-flag", "there is a path");
}

#[test]
fn longer_paths_pass_and_the_summary_counts_them() {
    let detour = format!(r#"sh -c '"$0" --goal 123456780 --moves | sed s/$/lr/' '{BINARY}'"#);
    let summary = "4 passed, 0 failed; 4 longer than the shortest path\n";
    assert_reports(&mut stress(&detour, &["poj-1077", "4"]), 0, summary);
}

#[test]
fn a_failure_on_the_case_itself_is_shown_in_full_and_blames_the_format() {
    let project = Project::linked("first");
    project.case("mine", "1 2 3 4 5 6 7 x 8", "r\n");
    project.write("inputs/mine.args", "--goal 123456780 --moves");
    let report = "\
WA  puzzle 1 of 200: move 1 (d) leaves the board
Input:
1 2 3 4 5 6 7 x 8
Expected:
    r
Actual:
    d
A shortest path, by the blank's moves: r
1 2 3     1 2 3
4 5 6  r  4 5 6
7 _ 8     7 8 _

This input is the case itself, so the format may be the cause: is mine the case for your judge?
0 passed, 1 failed
";
    // `echo` would print any argument that it was given.
    let mut script = real_script(&project.0);
    assert_reports(script.args(["--stress", "mine"]).env("SOLVER", "echo d"), 1, report);
}

#[test]
fn a_case_may_expect_another_path_than_ours_but_no_wrong_answer() {
    let project = Project::linked("expected");
    let run = |name: &str, solver: &str| {
        execute(real_script(&project.0).args(["--stress", name, "1"]).env("SOLVER", solver), "")
    };
    project.case("path", "123456708\n", "udr\n");
    project.write("inputs/path.args", "--goal 123456780 --moves");
    assert_eq!(run("path", "echo r"), Outcome::success("1 passed, 0 failed\n"));
    project.case("count", FIVE, "6\n");
    run("count", "echo 6").assert_failed(2, "", &["case count", "inputs/count.args"]);
}

#[test]
fn a_number_is_a_count_even_if_a_case_has_that_name() {
    let project = Project::linked("number");
    project.case("2", "283164705 123804765", "5\n");
    let run = |args: &[&str]| {
        execute(real_script(&project.0).arg("--stress").args(args).env("SOLVER", BINARY), "")
    };
    run(&["2"]).assert_failed(0, "2 passed, 0 failed\n", &["write --stress 2.in"]);
    assert_eq!(run(&["2.in", "3"]), Outcome::success("3 passed, 0 failed\n"));
}

#[test]
fn a_case_that_cannot_serve_or_is_not_there_exits_2() {
    for (args, phrase) in [
        (&["labels"][..], "case labels cannot serve as a pattern: its input"),
        (&["nowhere"], "there is no case 'nowhere'. The cases are:"),
        (&["mine/hardest.in"], "not the input of a case"),
        (&["hardest", "textbook"], "not 'textbook'"),
        (&["hardest", "--count-initial"], "NAME or --count-initial"),
        (&["--count-initial", "hardest"], "NAME or --count-initial"),
        (&["hardest", "0"], "COUNT from 1"),
    ] {
        execute(&mut stress(BINARY, args), "").assert_failed(2, "", &[phrase]);
    }
}
