//! A `.` is the blank, except where it ends a sentence after a board.

use crate::oracle::{random_puzzle, Tiles};
use crate::random::Random;
use crate::support::{assert_reads, boards, run, Outcome};

const GOAL: [&str; 2] = ["--goal", "123804765"];

#[test]
fn a_full_stop_may_follow_a_board_or_its_bracket_or_quote() {
	assert_reads(&[
		"From <S> to <G>.",
		"Take <S>. Make it <G>. Good luck!",
		"from([2,8,3,1,6,4,7,0,5]). to({1,2,3,8,0,4,7,6,5}). % easy",
		"from([2,8,3,\n1,6,4,\n7,0,5\n]).\n<G>",
		"The start is `<S>`.  \nThe goal is **<G>**.",
		"The start is \u{201c}<S>\u{201d}.\nThe goal is \u{2018}<G>\u{2019}.",
		"283 123\n164 804\n705 765.",
	]);
	assert_eq!(run(&["--goal", "123804765."], boards("<S>")), Outcome::success("5\n"));
}

#[test]
fn a_comment_may_follow_a_full_stop() {
	assert_reads(&["<S>. # 5\n<G>. // was 803214765", "f([<S>]). # 5\n'<G>'. # 0"]);
}

#[test]
fn a_line_of_dots_between_boards_is_no_board() {
	assert_reads(&["<S>\n..........\n<G>\n_________.\n..", "<S> (and so on).. <G>"]);
}

#[test]
fn no_other_dot_is_dropped() {
	for (input, cause) in [
		("283. 164 705", "\"283.\""),
		("2. 8. 3. 1. 6. 4. 7. 0. 5.", "\"2.\""),
		("283164705..", "\"283164705..\""),
		("283164705 .", "1 stray"),
		("'283164705'. Easy", "\"Easy\""),
	] {
		run(&GOAL, input).assert_failed(1, "", &[cause]);
	}
}

/// Work for each word that grew with the line would take hours here.
#[test]
fn a_line_may_have_a_million_words_and_spaces() {
	let spaces = " ".repeat(2_000_000);
	for word in [" a", " 'a'"] {
		let input = boards("<S> <G>") + &word.repeat(1_000_000) + &spaces;
		assert_eq!(run(&[], input), Outcome::success("5\n"));
	}
}

/// A board with a dot for the blank, in a layout that has `@` for each tile.
fn written(board: Tiles, layout: &str) -> String {
	let mut marks = board.iter().map(|&tile| char::from(b".12345678"[tile as usize]));
	layout.chars().map(|c| if c == '@' { marks.next().unwrap() } else { c }).collect()
}

/// Each way to open a board, to join its tiles and rows, and to close it.
fn layouts() -> Vec<String> {
	let mut layouts = vec!["@@@@@@@@@".into(), "`@@@@@@@@@`".into(), "@@@\n@@@\n@@@".into()];
	for (open, tile_gap, row_gap, close) in [
		("", " ", " ", ""),
		("", " ", "\n", ""),
		("", "\n", "\n", ""),
		("", ",", "\r\n", ""),
		("", "\t", " # row\n", ""),
		("", "-", "-", ""),
		("board: ", ":", " => ", ""),
		("\"", " ", " ", "\""),
		("'", "', '", "', '", "'"),
		("**", "** **", "**\n**", "**"),
		("[\n\"", "\",\n\"", "\",\n\"", "\"\n]"),
		("[[", ", ", "],\n[", "]]"),
		("[", "][", "]\n[", "]"),
		("board([", ",", ",", "])"),
		("int a[3][3] = {{", ",", "},{", "}}"),
		("[|", "|", "|\n+-+-+-+\n|", "|]"),
	] {
		let row = ["@"; 3].join(tile_gap);
		layouts.push(format!("{open}{}{close}", [&row[..]; 3].join(row_gap)));
	}
	layouts
}

#[test]
fn a_dot_stays_the_blank_in_every_layout_with_or_without_a_full_stop() {
	let mut random = Random(36);
	for layout in layouts() {
		let (mut input, mut answers) = (String::new(), String::new());
		for _ in 0..200 {
			let (start, oracle) = random_puzzle(&mut random);
			for board in [start, oracle.goal] {
				input += &(written(board, &layout) + random.pick(&["\n", ".\n"]));
			}
			answers += &oracle.moves_line(start);
		}
		assert_eq!(run(&["--moves"], input), Outcome::success(&answers), "{layout:?}");
	}
}
