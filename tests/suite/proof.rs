//! Both routes of the search against the oracle, on every puzzle up to renaming.

use crate::oracle::{nine_oracles, play, random_puzzle, Oracle, Tiles};
use crate::random::Random;
use crate::solver::board::{Board, Puzzle};
use crate::solver::search::{from_both_ends, FullTables, Solution};
use crate::support::{digits, run, tiles};
use std::thread;

/// All 9! boards.
fn every_board() -> Vec<Tiles> {
    let mut boards = vec![[0, 1, 2, 3, 4, 5, 6, 7, 8]];
    for last in 1..9 {
        let swapped = |mut board: Tiles, other: usize| {
            board.swap(last, other);
            board
        };
        boards = boards.iter().flat_map(|&b| (0..=last).map(move |i| swapped(b, i))).collect();
    }
    boards
}

fn board(tiles: Tiles) -> Board {
    Board::new(&tiles).unwrap()
}

/// Checks the parity test, and then the length and the moves on each route.
fn check_both_routes(start: Tiles, oracle: &Oracle, tables: &mut FullTables) {
    let puzzle = Puzzle { start: board(start), goal: board(oracle.goal) };
    let name = (start, oracle.goal);
    let expected = oracle.moves(start);
    assert_eq!(puzzle.start.parity() == puzzle.goal.parity(), expected.is_some(), "{name:?}");
    let Some(expected) = expected else { return };
    for (route, solution) in [
        ("both ends", Solution::new(puzzle.start, from_both_ends(puzzle), true)),
        ("full tables", Solution::new(puzzle.start, tables.toward(puzzle.goal), true)),
    ] {
        let letters: String =
            solution.moves.iter().map(|&(step, _)| ['u', 'd', 'l', 'r'][step as usize]).collect();
        assert_eq!(usize::from(solution.length), expected.len(), "{route}: {name:?}");
        assert_eq!(letters, expected, "{route}: {name:?}");
    }
}

#[test]
fn the_ranks_are_0_to_9_factorial_once_each() {
    let mut ranks: Vec<usize> = every_board().into_iter().map(|b| board(b).rank()).collect();
    ranks.sort();
    assert!(ranks.into_iter().eq(0..362_880));
}

#[test]
fn a_rank_is_the_cantor_expansion_of_the_cells() {
    let mut random = Random(1);
    for tiles in (0..1000).map(|_| random.board()) {
        let cells = [0, 1, 2, 3, 4, 5, 6, 7, 8].map(|t| tiles.iter().position(|&u| u == t));
        let digit = |at: usize| cells[at..].iter().filter(|&&later| later < cells[at]).count();
        assert_eq!(board(tiles).rank(), (0..9).fold(0, |rank, at| rank * (9 - at) + digit(at)));
    }
    assert_eq!(board(tiles("283164705")).rank(), 297_549, "the example in the source");
}

#[test]
fn a_long_run_is_right_on_every_puzzle() {
    let starts = every_board();
    let mut checked = 0;
    for oracle in nine_oracles() {
        let goal = digits(&oracle.goal);
        let input: String = starts.iter().map(|start| digits(start) + " " + &goal + "\n").collect();
        let outcome = run(&[], input);
        assert_eq!(outcome.code, 0);
        for (&start, answer) in starts.iter().zip(outcome.out.lines()) {
            let expected = oracle.distance(start).map_or(-1, |distance| distance as i32);
            assert_eq!(answer.parse(), Ok(expected), "{start:?} to {goal}");
            checked += 1;
        }
    }
    assert_eq!(checked, 3_265_920);
}

#[test]
#[ignore = "takes a minute of processor time"]
fn both_routes_are_right_on_every_puzzle() {
    let starts = &every_board();
    thread::scope(|scope| {
        for oracle in nine_oracles() {
            scope.spawn(move || {
                let mut tables = FullTables::default();
                starts.iter().for_each(|&start| check_both_routes(start, oracle, &mut tables));
            });
        }
    });
}

#[test]
fn both_routes_are_right_on_a_sample() {
    let (mut random, mut tables) = (Random(2), FullTables::default());
    for _ in 0..20_000 {
        let (start, oracle) = random_puzzle(&mut random);
        check_both_routes(start, oracle, &mut tables);
    }
}

/// A uniform sample has hardly any of these.
#[test]
fn both_routes_are_right_on_the_nearest_and_farthest_puzzles() {
    let (starts, mut tables) = (every_board(), FullTables::default());
    for oracle in nine_oracles() {
        for &start in &starts {
            if oracle.distance(start).is_some_and(|distance| !(7..30).contains(&distance)) {
                check_both_routes(start, oracle, &mut tables);
            }
        }
    }
}

#[test]
fn moves_are_legal_and_the_same_whatever_came_earlier() {
    let mut random = Random(3);
    let puzzles: Vec<_> = (0..400).map(|_| random_puzzle(&mut random)).collect();
    let mut input = String::new();
    let mut alone = String::new();
    for &(start, oracle) in &puzzles {
        let line = format!("{} {}\n", digits(&start), digits(&oracle.goal));
        let answer = run(&["--moves"], &line).out;
        assert_eq!(answer, oracle.moves_line(start));
        if answer != "-1\n" {
            assert_eq!(answer.trim_end().chars().try_fold(start, play), Some(oracle.goal));
        }
        input += &line;
        alone += &answer;
    }
    assert_eq!(run(&["--moves"], &input).out, alone, "in one batch");
    let trickle = std::io::BufReader::with_capacity(20, input.as_bytes());
    assert_eq!(crate::support::run_on(&["--moves"], trickle).out, alone, "changing route midway");
}
