//! Boards side by side, by example and by seeded property.

use crate::oracle::{random_puzzle, Tiles};
use crate::random::Random;
use crate::support::{digits, run, Outcome, FIVE};

/// The puzzle of `FIVE`, whose moves are `uuldr`.
const BESIDE: &str = "2 8 3   1 2 3\n1 6 4   8 0 4\n7 0 5   7 6 5\n";
const REFUSAL: [&str; 2] = ["side by side", "the goal below the start"];
const DOUBT: &str = "the goal may be first";

#[test]
fn the_one_reading_that_gives_two_boards_is_answered() {
	for input in [
		BESIDE,
		"2 8 3 1 2 3\n1 6 4 8 0 4\n7 0 5 7 6 5\n",
		"283\t123\r\n\r\n164\t8x4\r\n\r\n7x5\t765\r\n",
		"Start    Goal\n2 8 3    1 2 3 # top\n1 6 4 to 8 _ 4\n7 _ 5    7 6 5\n",
		"Current  Goal\n283 123\n164 804\n705 765\n",
		"初始状态 目标状态\n[2,8,3] [1,2,3]\n[1,6,4] [8,0,4]\n[7,0,5] [7,6,5]\n",
		"|283| |123|\n+---+ +---+\n|164| |804|\n+---+ +---+\n|705| |765|\n",
		// In reading order, whatever the gaps and the heading suggest.
		"2 8 3     1 6 4\n7 0 5     1 2 3\n8 0 4     7 6 5\n",
		"Start Goal\n283 164\n705 123\n804 765\n",
	] {
		let outcome = run(&["--moves"], [input, FIVE, input, input].concat());
		assert_eq!(outcome, Outcome::success(&"uuldr\n".repeat(4)), "{input:?}");
	}
	let input = format!("1\n{}", BESIDE.replace('0', "*").trim_end());
	assert_eq!(run(&["--skip-header", "--blank=*"], input), Outcome::success("5\n"));
}

#[test]
fn two_readings_are_refused_whatever_the_gap() {
	for input in [
		"6 4 7   1 2 3\n8 5 0   4 5 6\n3 2 1   7 8 0\n".to_owned(),
		"6 4 7        1 2 3\n8 5 0        4 5 6\n3 2 1        7 8 0\n".replace('0', "x"),
		"Start Goal\n567 123\n408 804\n321 765\n".to_owned(),
	] {
		let outcome = run(&[], FIVE.to_owned() + &input);
		outcome.assert_failed(1, "5\n", &REFUSAL);
		assert!(outcome.err.contains("reading order"), "{outcome:?}");
	}
}

#[test]
fn other_line_lengths_have_one_reading() {
	// These tiles have two readings in three lines of six.
	for input in ["647 123\n850 456\n321\n780", "647\n123 850\n456 321\n780", "647123850 456321780"]
	{
		assert_eq!(run(&[], input), Outcome::success("-1\n"), "{input:?}");
	}
	let three_sixes_and_more = "283 164\n705 123\n804\n765 283\n";
	run(&[], three_sixes_and_more).assert_failed(1, "", &["line 4: 3 stray tile(s)"]);
	run(&[], "283 123\n164 804\n705\n765\n").assert_failed(1, "", &["283123164"]);
	run(&["--goal=123804765"], BESIDE).assert_failed(1, "", &["line 2: "]);
}

#[test]
fn a_heading_that_may_put_the_goal_on_the_left_gets_a_count_but_no_path() {
	for heading in ["Goal    Start", "# Goal  Start", "目标状态初始状态", "Target:", "Goal  Easy"]
	{
		let input = format!("{FIVE}{heading}\n{BESIDE}");
		assert_eq!(run(&[], &input), Outcome::success("5\n5\n"), "{heading}");
		run(&["--moves"], &input).assert_failed(1, "uuldr\n", &[DOUBT, "one below the other"]);
	}
}

#[test]
fn a_mistake_is_told_of_the_board_as_it_stands() {
	for (old, new, phrase) in [
		("7 6 5", "7 6 6", "line 3: the goal board, 123804766, repeats tile 6"),
		("2 8 3", "2 2 3", "line 3: the start board, 223164705, repeats tile 2"),
		("7 6 5", "7 o 5", "line 3: \"o\" is not a tile"),
		("7 0 5   7 6 5", "", "line 2: input ends after 12 of"),
		("0", " ", "--blank"),
	] {
		run(&[], BESIDE.replace(old, new)).assert_failed(1, "", &[phrase]);
	}
}

#[test]
fn a_typo_in_three_lines_of_six_says_how_they_were_read() {
	let outcome = run(&[], "283 164\n705 123\n804 766\n");
	outcome.assert_failed(1, "", &["start board, 283705804", "read side by side"]);
	assert!(!run(&[], "283164705\n123804766\n").err.contains("side by side"));
}

#[test]
fn no_blank_is_missed_if_both_boards_have_one() {
	for input in ["283 104\n765 123\n456 700\n", "283 123\n164 804\n705 7 6\n"] {
		let outcome = run(&[], input);
		assert!(outcome.code == 1 && !outcome.err.contains("blank"), "{outcome:?}");
	}
	run(&[], "283 123\n164 804\n7 5 765\n").assert_failed(1, "", &["blank"]);
}

fn side_by_side(left: Tiles, right: Tiles) -> String {
	let rows = left.chunks(3).zip(right.chunks(3));
	rows.map(|(left, right)| digits(left) + "   " + &digits(right) + "\n").collect()
}

/// Whether three lines of six tiles spell two boards in reading order.
fn reads_in_order(lines: &str) -> bool {
	let tiles: Vec<char> = lines.chars().filter(char::is_ascii_digit).collect();
	tiles.chunks(9).all(|nine| ('0'..='8').all(|tile| nine.contains(&tile)))
}

#[test]
fn random_pairs_in_any_layout_get_the_oracles_answer_or_a_refusal() {
	let (mut random, mut ambiguous) = (Random(27), 0);
	for _ in 0..2520 {
		let (start, oracle) = random_puzzle(&mut random);
		let answer = oracle.moves_line(start);
		let (s, g) = (digits(&start), digits(&oracle.goal));
		let beside = side_by_side(start, oracle.goal);
		let mirrored = side_by_side(oracle.goal, start);
		let sixes = format!(
			"{} {}\n{} {}\n{} {}\n",
			&s[..3],
			&s[3..6],
			&s[6..],
			&g[..3],
			&g[3..6],
			&g[6..]
		);
		let sixes_are_clear = !s[3..6].chars().all(|tile| g[3..6].contains(tile));
		ambiguous += usize::from(reads_in_order(&beside));
		for (input, is_clear) in [
			(beside.clone(), !reads_in_order(&beside)),
			(format!("Start Goal\n{beside}"), !reads_in_order(&beside)),
			(sixes, sixes_are_clear),
			(format!("Start: {s}\nGoal: {g}\n"), true),
			(format!("Goal: {g}\nStart: {s}\n"), true),
			(format!("target = {g}\npuzzle = {s}\n"), true),
		] {
			let outcome = run(&["--moves"], &input);
			if is_clear {
				assert_eq!(outcome, Outcome::success(&answer), "{input}");
			} else {
				outcome.assert_failed(1, "", &REFUSAL);
			}
		}
		let cause = if reads_in_order(&mirrored) { REFUSAL[0] } else { DOUBT };
		run(&["--moves"], format!("Goal Start\n{mirrored}")).assert_failed(1, "", &[cause]);
	}
	assert!((15..=45).contains(&ambiguous), "{ambiguous} is far from 1 in 84");
}
