//! `#` and `//` after a board or a row: a comment, or a gap before the next one.

use crate::support::{assert_reads, boards, run, Outcome};

const GOAL: [&str; 2] = ["--goal", "123804765"];

#[test]
fn a_comment_may_follow_a_board() {
	assert_reads(&[
		"<S> <G>#21 moves",
		"<S> # x\n<G> # ...",
		"<S> # 5 # easy\n<G>",
		"[<S>], easy # [1 2 3 4 5 6 7 8]\n<G>",
		"# 803214765\n<S> <G>",
		"<S> <G> // 3x3 board",
		"2 8 3\n1 6 4\n7 0 5 # depth 5\n<G>",
		"Case #1: <S> # 1 of 2 # 3\n<G>",
	]);
}

#[test]
fn a_count_after_a_mark_is_a_comment() {
	for comment in [" # 5", " # 31", " #7", "#31", "\t// 12", " # 5.", " # -1", " # 5 # 31"] {
		assert_reads(&[&format!("<S> <G>{comment}"), &format!("<S>{comment}\n<G>")]);
		let starts = boards(&format!("<S>{comment}\n")).repeat(2);
		assert_eq!(run(&GOAL, starts), Outcome::success("5\n5\n"), "{comment}");
	}
}

#[test]
fn a_comment_may_follow_a_row() {
	assert_reads(&[
		"2 8 3 // 1\n1 6 4 # 0 is the blank\n7 0 5\n1 2 3 # x marks it\n804 765",
		"2 8 3 # top row\n1 6 4\n7 0 5\n<G>",
		"283#row 1\n164\t// 2nd of 3\n705 <G>",
		"<S> 1 2 3 8 0 4 ## two rows # 7 6 5\n7 6 5",
		"2 8\n3 # the rest of a row\n164 705 <G>",
		"283 # 164 # middle\n705 <G>",
		"int a[3][3] = {{2, 8, 3}, // top\n{1, 6, 4}, // middle\n{7, 0, 5}}; // bottom\n<G>",
	]);
	assert_eq!(run(&GOAL, "x 1 3 # top row\n8 2 4\n7 6 5\n"), Outcome::success("2\n"));
}

#[test]
fn inside_a_board_any_other_mark_only_separates() {
	assert_reads(&["283 # 164 # 705 <G>", "283 #\n164 # 7x5 <G>", "2 # 8 3 164 705 <G>"]);
	for input in ["2 8 3 1 # top\n6 4\n705", "283 1 6 # top\n4 705", "283\n, # top\n164 705"] {
		run(&GOAL, input).assert_failed(1, "", &["\"top\" is not a tile"]);
	}
}

#[test]
fn a_mark_before_bare_tiles_or_between_two_only_separates() {
	assert_reads(&[
		"<S>#<G>",
		"<S> // 123 804 765",
		"<S> / to <G>",
		"2831647x5#1238x4765",
		"2,8,3,1,6,4,7,0,5//1,2,3,8,0,4,7,6,5",
		"<S>#<G>#",
		"<S>#<G> # 5 moves",
		"2,8,3#1,6,4#7,0,5 <G>",
		"2#8#3#1#6#4#7#0#5 <G>",
		"283 # 164 # 705 # １２３ # ８０４ # ７６５",
		"from # <S>, <G>",
	]);
	assert_eq!(run(&[], boards("<S>#<G>#<G>#<G>")), Outcome::success("5\n0\n"));
}

#[test]
fn whole_boards_after_a_mark_are_read_whatever_their_blank() {
	for form in
		["<S> # <G>", "<S> // <G> // easy", "<S> # <G> # 5 moves", "<S>#<G> easy", "<S> #<G>#"]
	{
		for blank in ["0", "x", "_", "."] {
			assert_reads(&[&boards(form).replace('0', blank)]);
		}
	}
	assert_reads(&["2 8 3 1 6 4 7 x 5 # 1 2 3 8 x 4 7 6 5", "<S> // 123 8x4\t765"]);
	let two = "2831647x5 # 1238x4765\n8x3214765 # 1238x4765\n";
	assert_eq!(run(&[], two), Outcome::success("5\n5\n"));
	for form in ["<S> // <G> // 784356102", "<S> # <G> 7843561x2"] {
		assert_eq!(run(&GOAL, boards(form)), Outcome::success("5\n0\n21\n"), "{form}");
	}
	run(&GOAL, "283164705 # 1238x4766").assert_failed(1, "5\n", &["repeats tile 6"]);
}

#[test]
fn a_mistyped_board_after_a_mark_is_no_comment() {
	for (mark, typo) in [(" # ", "12380476"), (" # ", "123804769"), ("#", "1238047650 easy")] {
		let word = typo.trim_end_matches(" easy");
		run(&[], format!("283164705{mark}{typo}\n").repeat(2)).assert_failed(1, "", &[word]);
	}
}

#[test]
fn a_board_in_a_comment_is_skipped_in_silence() {
	for comment in [
		"# was 803214765",
		"// [1,2,3,8,0,4,7,6,5]",
		"#goal 123804765",
		"## 123804765",
		"# 803214765 was first",
		"# 5 # 8x3214765",
		"# 8x3214765 / 2",
		"# ... ... ...",
	] {
		let input = format!("123804765\n283164705 {comment}\n").repeat(2);
		assert_eq!(run(&GOAL, input), Outcome::success("0\n5\n0\n5\n"), "{comment}");
	}
}

#[test]
fn no_puzzle_but_a_board_in_a_comment_says_so() {
	for input in ["# 283164705 123804765\n", "Input\n// [2,8,3,1,6,4,7,0,5]\n# end\n"] {
		run(&[], input).assert_failed(1, "", &["no puzzle on stdin", "a comment was skipped"]);
	}
	assert!(!run(&[], boards("# <S>\n<S> 9")).err.contains("comment"));
}
