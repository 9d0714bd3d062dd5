//! The jury on output that is not the expected text.

use crate::jury::case::Case;
use crate::jury::check::{check, explain, Verdict};

/// Solved by `rd`.
const TWO: &str = "123405786\n";
/// Twelve moves round a square bring a board back. This one is six away, either way round.
const TIE: &str = "123408765\n";
const SOLVED: &str = "123456780\n";
const UNSOLVABLE: &str = "213456780\n";

fn case(args: &[&str]) -> Case {
    let args = ["--goal=123456780", "--unsolvable=none"].iter().chain(args);
    Case::new(&args.map(|&arg| arg.into()).collect::<Vec<String>>()).unwrap()
}

fn verdict(args: &[&str], input: &[&str], output: &str) -> Verdict {
    check(&case(args), input.concat().as_bytes(), output).unwrap()
}

fn wrong(puzzle: Option<usize>, reason: &str) -> Verdict {
    Verdict::Wrong { puzzle, reason: reason.into() }
}

#[test]
fn any_legal_path_to_the_goal_passes_and_longer_ones_are_counted() {
    for (input, output, longer) in [
        (&[TIE][..], "rdlurd\n", 0),
        (&[TIE], "druldr\n", 0),
        (&[TWO], "udrd\n", 1),
        (&[SOLVED], "", 0),
        (&[SOLVED], "lr\n", 1),
        (&[TWO, UNSOLVABLE, SOLVED, TWO, TWO], "rdud\nnone\n\nrd\nlrrd\n", 2),
    ] {
        assert_eq!(verdict(&["--moves"], input, output), Verdict::Accepted { longer }, "{output}");
    }
    let numbered =
        verdict(&["--moves", "--number-cases"], &[SOLVED, TWO], "Case 1:\nCase 2: udrd\n");
    assert_eq!(numbered, Verdict::Accepted { longer: 1 });
}

#[test]
fn a_wrong_path_says_where_it_went_wrong() {
    for (output, reason) in [
        ("rrd\n", "move 2 (r) leaves the board"),
        ("dr\n", "the path ends at 123485760, not at 123456780"),
        ("rdl\n", "the path ends at 123456708, not at 123456780"),
        ("", "the path ends at 123405786, not at 123456780"),
        ("none\n", "there is a path, but 'n' is none of the moves u, d, l, r"),
        ("RD\n", "there is a path, but 'R' is none of the moves u, d, l, r"),
    ] {
        assert_eq!(verdict(&["--moves"], &[TWO], output), wrong(Some(0), reason));
    }
    let numbered = verdict(&["--moves", "--number-cases"], &[TWO], "Case 2: rd\n");
    assert_eq!(numbered, wrong(Some(0), "it should begin with \"Case 1: \""));
    assert_eq!(verdict(&["--moves"], &[TWO], "rd\nrd\n"), wrong(None, "more lines than puzzles"));
    assert_eq!(verdict(&["--moves"], &[UNSOLVABLE], ""), wrong(Some(0), ""));
}

#[test]
fn among_several_answers_the_first_wrong_one_is_named() {
    let input = [TWO, UNSOLVABLE, TWO];
    assert_eq!(
        verdict(&[], &input, "2\n-1\n3\n"),
        wrong(Some(1), "answer 2: it should be \"none\"")
    );
    assert_eq!(verdict(&[], &input, "2\nnone\n"), wrong(Some(2), "answer 3: it should be \"2\""));
    let left = wrong(Some(2), "answer 3: move 2 (u) leaves the board");
    assert_eq!(verdict(&["--moves"], &input, "udrd\nnone\nuu\n"), left);
}

#[test]
fn only_moves_are_replayed() {
    assert_eq!(verdict(&[], &[TWO], "rd\n"), wrong(Some(0), ""));
    assert_eq!(verdict(&["--moves", "--path"], &[TWO], "rd\n"), wrong(None, ""));
}

#[test]
fn a_solved_start_is_pointed_out_only_where_it_may_be_the_cause() {
    let input = [TWO, SOLVED].concat();
    for (wrong, is_named) in [(Some(0), false), (Some(1), true), (None, true)] {
        let text = explain(&case(&[]), input.as_bytes(), wrong).unwrap();
        assert_eq!(text.contains("Some judges never ask this"), is_named, "{text}");
        assert_eq!(text.contains("Answer 1. A shortest path"), wrong != Some(1), "{text}");
    }
}
