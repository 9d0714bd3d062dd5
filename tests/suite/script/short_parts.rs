//! The template of a short submission and its generator, in memory.

use crate::jury::case::Case;
use crate::jury::short_generator::{short_main, title};
use crate::oracle::random_puzzle;
use crate::random::Random;
use crate::short_template::{read_puzzle, run};
use crate::solver::search::Solver;
use crate::support::{digits, FIVE};

fn generated(args: &[&str], input: &str) -> Result<String, String> {
	let args: Vec<String> = args.iter().map(|&arg| arg.into()).collect();
	short_main(&Case::new(&args).unwrap(), input.as_bytes())
}

#[test]
fn the_template_counts_and_spells_moves_as_the_oracle_does() {
	let (mut random, mut solver) = (Random(14), Solver::default());
	let (mut input, mut counts) = (String::new(), String::new());
	for _ in 0..200 {
		let (start, oracle) = random_puzzle(&mut random);
		input += &format!("{} {}\n", digits(&start), digits(&oracle.goal));
		counts += &format!("{}\n", oracle.distance(start).map_or(-1, |moves| moves as i32));
		let solution = solver.solve(read_puzzle(&[start, oracle.goal].concat()).unwrap(), true);
		assert_eq!(solution.map(|solution| solution.moves), oracle.moves(start));
	}
	let mut out = Vec::new();
	run(&mut input.as_bytes(), &mut out).unwrap();
	assert_eq!(String::from_utf8(out).unwrap(), counts);
}

#[test]
fn main_says_what_it_reads_and_prints() {
	let lightoj = "\n\
		/// Reads a number, which it skips, and then puzzles from stdin, to its end.\n\
		/// Each is a start board, whose goal is `GOAL`: nine tiles, row by row.\n\
		/// Prints a line for each, after \"Case 1: \" and so on:\n\
		/// the fewest moves, or `UNSOLVABLE` if there is no way.\n\
		fn main() {";
	for (args, phrase) in [
		(&["--goal=123456780", "--skip-header", "--number-cases"][..], lightoj),
		(&[], "Reads puzzles from stdin, to its end.\n/// Each is a start board and then a goal"),
		(&["--count-initial"], "for each:\n/// the fewest moves plus one"),
		(&["--count-initial", "--moves"], "for each:\n/// the blank's moves"),
		(&["--moves"], "const PRINT_MOVES: bool = true;"),
	] {
		let text = generated(args, "").unwrap();
		assert!(text.contains(phrase), "{text}");
	}
}

#[test]
fn a_name_stays_ascii_text_in_its_comment() {
	let title = title("九\r\nfn main() {} */ \"\\");
	assert!(title.starts_with(r#"//! A submission for "\u{4e5d}\r\nfn main() {} */ \"\\". "#));
	assert!(title.is_ascii() && title.lines().all(|line| line.starts_with("//!")), "{title}");
}

#[test]
fn a_case_that_needs_the_whole_solver_says_why() {
	for (args, input, need) in [
		(&["--blank=b"][..], FIVE, "--blank"),
		(&["--path"], FIVE, "--path"),
		(&["--time"], FIVE, "--time"),
		(&[], "start 283164705 123804765", "captions or comments"),
		(&[], "２83164705 123804765", "digits that are not ASCII"),
	] {
		assert_eq!(generated(args, input), Err(format!("it has {need}")));
	}
}
