//! Accepted input, by example and by seeded property.

use crate::oracle::{random_puzzle, Tiles};
use crate::random::Random;
use crate::support::{digits, run, run_on, Outcome, FIVE};
use std::io::BufReader;
use std::iter::repeat_with;

const ASCII_GAPS: &[&str] = &[" ", "  ", "\t", ",", ", ", ";", " | ", "], [", "\",\"", "-", " -> "];
const OTHER_GAPS: &[&str] = &["\u{a0}", "\u{3000}", "\u{200b}", "，", "│", "→", " \u{feff}"];
const LINE_ENDS: &[&str] = &["\n", "\r\n", "\r", " \n", "\n\n", "\n+---+\n", "\n # 1 2 3\n"];
const CAPTIONS: &[&str] = &[
	"board: ",
	"to = [",
	"Case 100: ",
	"int a[3][3] = {",
	"Input\n",
	"\nSample Input 12\n",
	"\n8-puzzle\n",
	"\n// 123456780\n",
];

/// A board in a random one of the accepted styles.
fn write_board(board: Tiles, caption: &str, ascii: bool, random: &mut Random) -> String {
	let mut text = String::new();
	if random.below(3) == 0 {
		text += &format!("\n{caption}");
	}
	let zero = if ascii { '0' } else { random.pick(&['0', '０']) };
	let blank = random.pick(&[zero, zero, zero, 'x', 'X', '_', '.']);
	let width = random.pick(&[1, 3, 9]);
	for (index, word) in board.chunks(width).enumerate() {
		let digit = |tile: u8| char::from_u32(zero as u32 + u32::from(tile)).unwrap();
		text.extend(word.iter().map(|&tile| if tile == 0 { blank } else { digit(tile) }));
		if (index + 1) * width == 9 {
			text += random.pick(&["", "", "", ".", "])."]);
		}
		// A caption and under three tiles would make a title.
		let may_break = (index + 1) * width >= 3 || !text.contains(char::is_alphabetic);
		text += match random.below(4) {
			0 if may_break => random.pick(LINE_ENDS),
			1 if !ascii => random.pick(OTHER_GAPS),
			_ => random.pick(ASCII_GAPS),
		};
	}
	text
}

/// A few puzzles in random styles and a random encoding, and their moves.
fn write_puzzles(random: &mut Random) -> (Vec<u8>, String) {
	let ascii = random.below(2) == 0;
	let (mut text, mut answers) = (String::new(), String::new());
	let goal_caption = random.pick(CAPTIONS); // If it changed, the boards would be a list.
	for _ in 0..1 + random.below(3) {
		// Boards with the same tiles in their middle rows have two readings at six tiles a line.
		let (start, oracle) = repeat_with(|| random_puzzle(random))
			.find(|(start, oracle)| start[3..6].iter().any(|t| !oracle.goal[3..6].contains(t)))
			.unwrap();
		text += &write_board(start, random.pick(CAPTIONS), ascii, random);
		text += &write_board(oracle.goal, goal_caption, ascii, random);
		text += random.pick(LINE_ENDS);
		answers += &oracle.moves_line(start);
	}
	let text = random.pick(&["", "\u{feff}"]).to_owned() + random.pick(&[&text, text.trim_end()]);
	let bytes = match random.below(4) {
		0 if ascii => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
		1 if ascii => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
		_ => text.into_bytes(),
	};
	(bytes, answers)
}

/// Valid input with a few random bytes, or nothing but random bytes.
fn write_noise(random: &mut Random) -> Vec<u8> {
	let (mut bytes, _) = write_puzzles(random);
	for _ in 0..random.pick(&[1, 2, 5, 1000]) {
		let (at, any) = (random.below(bytes.len()), random.below(256) as u8);
		let likely = random.pick(b"0123456789 \n\r\0-#x.");
		bytes[at] = random.pick(&[any, likely]);
	}
	bytes
}

#[test]
fn every_accepted_style_gives_the_clean_answer() {
	let mut random = Random(4);
	for _ in 0..5000 {
		let (input, answers) = write_puzzles(&mut random);
		let shown = String::from_utf8_lossy(&input);
		assert_eq!(run(&["--moves"], &input), Outcome::success(&answers), "{shown:?}");
	}
}

#[test]
fn random_bytes_get_answers_or_a_short_printable_message() {
	let mut random = Random(5);
	for _ in 0..10_000 {
		let args = random.pick(&[&[][..], &["--skip-header"], &["--goal=123456780"]]);
		let Outcome { code, out, err } = run(args, write_noise(&mut random));
		assert!(out.lines().all(|line| (-1..=31).contains(&line.parse::<i32>().unwrap())));
		if code == 0 {
			assert_ne!(out, "");
		} else {
			let error = err.lines().find(|line| !line.starts_with("eight-puzzle: line ")).unwrap();
			assert!(error.starts_with("line ") || error.starts_with("no puzzle"), "{err}");
			assert!(err.len() < 500 && !err.contains(|c: char| c.is_control() && c != '\n'));
		}
	}
}

#[test]
fn how_input_is_split_across_reads_changes_nothing() {
	let mut random = Random(6);
	for round in 0..3000 {
		let input = match round % 3 {
			0 => write_puzzles(&mut random).0,
			1 => write_noise(&mut random),
			_ => (0..40).map(|_| random.pick(b"012345678012345678  ,\t\n\r")).collect(),
		};
		let whole = run(&["--moves"], &input);
		for size in [1, 2 + random.below(40)] {
			let pieces = BufReader::with_capacity(size, &input[..]);
			assert_eq!(run_on(&["--moves"], pieces), whole, "{input:?} in pieces of {size}");
		}
	}
}

/// Every way to delete, repeat or replace one digit of `text`.
fn slips(text: &str, gap: &str) -> Vec<String> {
	let mut slips = Vec::new();
	for (at, tile) in text.match_indices(char::is_numeric) {
		let others = (0..10).map(|digit| digit.to_string()).filter(|other| other != tile);
		for typed in others.chain([String::new(), format!("{tile}{gap}{tile}")]) {
			slips.push(format!("{}{typed}{}", &text[..at], &text[at + 1..]));
		}
	}
	slips
}

#[test]
fn one_wrong_tile_ends_in_an_error_after_right_answers_only() {
	let mut random = Random(7);
	for round in 0..24 {
		let (per_line, gap) = ([3, 9, 18][round % 3], [" ", ""][round / 3 % 2]);
		let (mut tiles, mut answers) = (Vec::new(), Vec::new());
		while answers.len() < 3 {
			// A lost tile is hardest to see when the next puzzle begins with it.
			let (start, oracle) = random_puzzle(&mut random);
			if round < 12 || tiles.last().map_or(true, |&last| last == start[0]) {
				tiles.extend(start.into_iter().chain(oracle.goal));
				answers.push(oracle.moves_line(start));
			}
		}
		let line = |tiles: &[u8]| {
			let width = if gap.is_empty() { 9 } else { 1 };
			tiles.chunks(width).map(digits).collect::<Vec<_>>().join(" ") + "\n"
		};
		let text: String = tiles.chunks(per_line).map(line).collect();
		for slip in slips(&text, gap) {
			let outcome = run(&["--moves"], &slip);
			let intact = text.bytes().zip(slip.bytes()).take_while(|(a, b)| a == b).count();
			let earlier = text[..intact].matches('\n').count() * per_line / 18;
			assert_eq!((outcome.code, outcome.out), (1, answers[..earlier].concat()), "{slip}");
		}
	}
}

#[test]
fn captions_in_any_language_or_encoding_are_skipped() {
	let gbk_sample_input_1 = b"\xd1\xf9\xc0\xfd\xca\xe4\xc8\xeb1\n";
	let gbk_start = b"\xb3\xf5\xca\xbc\xd7\xb4\xcc\xac\xa3\xba";
	for caption in [
		"样例输入1\n初始状态：".as_bytes(),
		b"Test 1 of 2\n",
		b"Case 99 (blank: x)\n",
		b"-- start --\n",
		b"\xef\xbb\xbf# 123456780\n",
		b"\xff\xfe#\x00 \x001\x00\n\x00",
		b"\xfe\xff\x00#\x00 \x001\x00\n",
		gbk_sample_input_1,
		gbk_start,
	] {
		let input = [caption, FIVE.as_bytes()].concat().repeat(2);
		assert_eq!(run(&[], input), Outcome::success("5\n5\n"), "{caption:?}");
	}
}

#[test]
fn a_line_with_a_row_is_no_title() {
	for input in
		["start: x 1 3\n425 786", "start: x13\n425 786", "x\n1\n3 425 786", "x 1\n3 425 786"]
	{
		assert_eq!(run(&["--goal=123456780"], input), Outcome::success("4\n"), "{input:?}");
	}
}

#[test]
fn a_minus_before_no_number_only_separates() {
	assert_eq!(run(&["--goal=123456780"], "-x-1-3 - 425-786-"), Outcome::success("4\n"));
}

#[test]
fn whole_puzzles_may_share_a_line() {
	let input = "283164705\n123804765 123804765 123804765 same\n";
	assert_eq!(run(&[], input), Outcome::success("5\n0\n"));
}
