//! A case's input as a pattern for other puzzles.

use crate::jury::case::Case;
use crate::jury::pattern::Pattern;
use crate::support::tiles;

/// The input with other puzzles: each start 013425786, and each goal that varies 123456780.
fn filled(args: &[&str], input: impl AsRef<[u8]>) -> Result<String, String> {
	let case = Case::new(&args.iter().map(|&arg| arg.into()).collect::<Vec<String>>())?;
	let pattern = Pattern::new(&case, input.as_ref())?;
	assert_eq!(pattern.fill(&pattern.puzzles)?.as_bytes(), input.as_ref());
	let puzzle = [tiles("013425786"), case.goal().unwrap_or(tiles("123456780"))];
	pattern.fill(&vec![puzzle; pattern.puzzles.len()])
}

#[test]
fn only_the_tiles_change() {
	const GOAL: &str = "--goal=123804765";
	for (args, input, expected) in [
		(&[GOAL][..], "283104765", "013425786"),
		(
			&[GOAL],
			"\u{feff}2 8\t3 \r\n1,X,4\u{a0}\r\n765\x1a",
			"\u{feff}X 1\t3 \r\n4,2,5\u{a0}\r\n786\x1a",
		),
		(&[GOAL], "２８３１０４７６５\n", "０１３４２５７８６\n"),
		(&[], "2831.4765\n1238_4765\n", ".13425786\n12345678_\n"),
		(
			&[],
			"# Next...\nindex: 283104765 max: 123804765",
			"# Next...\nindex: 013425786 max: 123456780",
		),
		(&[GOAL, "--skip-header"], "2\n\n283104765\n123804765\n", "2\n\n013425786\n013425786\n"),
		(&[GOAL, "--skip-header"], "# count\n100 283104765\n", "# count\n100 013425786\n"),
		(&[GOAL, "--skip-header", "--blank=9"], "9\n283194765\n", "9\n913425786\n"),
		(&[GOAL, "--blank=b"], "board 283 1b4 765", "board b13 425 786"),
		(&[GOAL, "--blank=*"], "start*2 8 3 1*4 765*end", "start** 1 3 425 786*end"),
		(&[GOAL, "--blank=-1"], "[2,8,3,1,-1,4,7,6,5]", "[-1,1,3,4,2,5,7,8,6]"),
		(&[GOAL, "--blank=None"], "2 8 3 1 None 4 7 6 5", "None 1 3 4 2 5 7 8 6"),
		(&[GOAL, "--blank=#"], "2831#4765\n", "#13425786\n"),
	] {
		assert_eq!(filled(args, input).as_deref(), Ok(expected));
	}
}

#[test]
fn each_puzzle_keeps_the_order_of_its_captions() {
	for (input, expected) in [
		("goal: 1238_4765 start: 2831x4765", "goal: 12345678_ start: x13425786"),
		("goal: 123804765 start: 123804765", "goal: 123456780 start: 013425786"),
		(
			"283104765 123804765\nGoal: 123804765\nEasy: 283104765\n",
			"013425786 123456780\nGoal: 123456780\nEasy: 013425786\n",
		),
	] {
		assert_eq!(filled(&[], input).as_deref(), Ok(expected));
	}
}

#[test]
fn a_case_that_cannot_serve_says_why() {
	for (args, input, reason) in [
		(&[][..], &b"Case 1: 283104765 123804765"[..], "captions and comments that hold digits"),
		(&[], b"283104765 123804765.", "take out full stops"),
		(&[], b"[283104765, 123804765].", "take out full stops"),
		(&[], b"283 123\n164 804\n705 765\n", "its boards are side by side"),
		(&[], b"283104765 123804765\n283 123\n164 804\n705 765\n", "its boards are side by side"),
		(&["--moves"], b"goal,start\n123804765,283104765", "line 2: the goal may be first"),
		(&[], b"# 123456780\n283104765 123804765", "27 tiles, but its puzzles have 18"),
		(&[], b"283104765", "our solver refuses its input: line 1: "),
		(&[], b"", "no puzzle"),
		(&[], b"\xb3\xf5 283104765 123804765", "not UTF-8"),
		(&[], b"283104765\0 123804765", "not UTF-8"),
		(&["--frob"], b"", "bad arguments: unknown option"),
		(&["--help"], b"", "help"),
	] {
		let error = filled(args, input).unwrap_err();
		assert!(error.contains(reason), "{error}");
	}
}

/// With a tile 1 after a hyphen, the two would be read as the mark for the blank.
#[test]
fn an_input_that_our_solver_would_read_otherwise_is_refused() {
	let error = filled(&["--goal=123804765", "--blank=-1"], "1-2-3 8 -1 4 7 6 5").unwrap_err();
	assert!(error.contains("does not read it as meant"), "{error}");
}
