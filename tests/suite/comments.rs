//! `#` and `//` after a board or a row begin a comment. Between bare tiles their writer may
//! have meant a gap, so a comment that looks like tiles is refused there.

use crate::oracle::random_puzzle;
use crate::random::Random;
use crate::support::{assert_reads, boards, digits, run, Outcome};

const GOAL: [&str; 2] = ["--goal", "123804765"];
const LIKE_TILES: [&str; 2] = ["line 1: the comment looks like tiles", "remove it, or its # or //"];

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
		"start = [2,8,3,1,6,4,7,0,5] # <S>\ngoal = [1,2,3,8,0,4,7,6,5] # <G>",
		"[<S>] # 803214765\n\"<G>\". // 803214765",
		"<S>, # 803214765\n<G>",
	]);
}

#[test]
fn a_number_after_a_board_is_a_comment() {
	let counts = [" # 5", " # 31", " #7", "#31", "\t// 12", " # 5.", " # -1", " # 5 # 31"];
	let others = [" # 3x3", "//0.25", " # 10.5", "#100", " # 2024", " # 2025-03-14 16:07:58"];
	for comment in counts.iter().chain(&others) {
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
		"{2,8,3}, // 0 1 2\n1,6,4, // 3 4 5\n[7,0,5] # 6 7 8\n<G>",
		"283 # 3x3\n164 # 2024\n705 # 125 nodes\n1 2 3 # 1-3\n804 # 0.5\n765",
		"int a[3][3] = {{2, 8, 3}, // top\n{1, 6, 4}, // middle\n{7, 0, 5}}; // bottom\n<G>",
	]);
	assert_eq!(run(&GOAL, "x 1 3 # top row\n8 2 4\n7 6 5\n"), Outcome::success("2\n"));
}

#[test]
fn a_hash_that_follows_no_row_on_its_line_begins_no_comment() {
	assert_reads(&["2 # 8 3 164 705 <G>", "from # <S>, <G>"]);
	for input in ["2 8 3 1 # top\n6 4\n705", "283 1 6 # top\n4 705", "283\n, # top\n164 705"] {
		run(&GOAL, input).assert_failed(1, "", &["\"top\" is not a tile"]);
	}
}

#[test]
fn a_board_after_bare_tiles_and_a_hash_is_refused_and_either_remedy_works() {
	for form in [
		"<S>#<G>",
		"<S> ## <G>",
		"<S> // 123 804 765",
		"<S>. # <G>.",
		"<S> # <G> easy",
		"<S> # 123 # 804 # 765",
		"2,8,3,1,6,4,7,0,5//1,2,3,8,0,4,7,6,5",
		"2-8-3-1-6-4-7-0-5#1-2-3-8-0-4-7-6-5",
		"283/164/705 # 123/804/765",
		"<S> # １２３８０４７６５",
	] {
		for blank in ["0", "x", "_", "."] {
			let line = boards(form).replace('0', blank) + "\n";
			run(&[], line.repeat(2)).assert_failed(1, "", &LIKE_TILES);
			run(&GOAL, &line).assert_failed(1, "5\n", &LIKE_TILES);

			let line = line.replace("//", "#");
			assert_reads(&[&line.replace('#', " ")]);
			assert_eq!(run(&GOAL, line.split('#').next().unwrap()), Outcome::success("5\n"));
		}
	}
}

#[test]
fn so_is_a_mistyped_board() {
	for typo in ["12380476", "1238047650", "123804766", "123804769", "923804765", "123904765"] {
		run(&[], format!("283164705 # {typo}\n").repeat(2)).assert_failed(1, "", &LIKE_TILES);
	}
}

#[test]
fn it_takes_eight_different_tiles_or_three_where_a_row_is_due() {
	assert_reads(&["<S> # 1238047\n<G>", "<S> # 123804777\n<G>", "283 # 100\n164 705 <G>"]);
	for input in ["<S> # 12380476\n<G>", "283 # 102\n164 705 <G>"] {
		run(&[], boards(input)).assert_failed(1, "", &LIKE_TILES);
	}
}

#[test]
fn rows_after_a_hash_inside_a_board_are_refused() {
	for input in [
		"283 # 164 # 705",
		"283 164 // 7x5",
		"[2,8,3 // 1,6,4 // 7,0,5]",
		"2#8#3#1#6#4#7#0#5",
		"2,8,3 // 1,2,3\n1,6,4 // 8,0,4\n7,0,5 // 7,6,5",
	] {
		for args in [&[][..], &GOAL] {
			run(args, format!("{input}\n").repeat(2)).assert_failed(1, "", &LIKE_TILES);
		}
	}
}

#[test]
fn a_caption_ends_where_its_comment_begins() {
	let input = boards("<S> <G> # reach the goal\n<S> # start:\n<G>");
	assert_eq!(run(&["--moves"], input), Outcome::success("uuldr\nuuldr\n"));
}

#[test]
fn a_board_in_a_comment_is_skipped_in_silence() {
	for comment in [
		"# was 803214765",
		"// [1,2,3,8,0,4,7,6,5]",
		"#goal 123804765",
		"# 2: 803214765",
		"# ... ... ...",
	] {
		let input = format!("123804765\n283164705 {comment}\n").repeat(2);
		assert_eq!(run(&GOAL, input), Outcome::success("0\n5\n0\n5\n"), "{comment}");
	}
}

#[test]
fn no_puzzle_but_tiles_in_a_comment_says_so() {
	for input in [
		"# 283164705 123804765\n",
		"Input\n// [2,8,3,1,6,4,7,0,5]\n# end\n",
		"// 2 8 3\n// 1 6 4\n// 7 0 5\n",
	] {
		run(&[], input).assert_failed(1, "", &["no puzzle on stdin", "a comment was skipped"]);
	}
	for input in ["# <S>\n<S> 9", "# 1 of 2\n"] {
		assert!(!run(&[], boards(input)).err.contains("comment"), "{input}");
	}
}

const HASHES: [&str; 6] = ["#", " # ", " #", "//", " // ", "\t#\t"];

/// Writes four random puzzles with `write`, which gets their six rows, in each of many layouts.
/// An input must get its right answers, or the first few and a refusal. Counts those refusals.
fn refusals(write: impl Fn(&[String], &str, &mut Random) -> String) -> usize {
	let mut random = Random(40);
	let mut refused = 0;
	for _ in 0..3000 {
		let tile_gap = random.pick(&["", " ", ",", ", ", "\t", "-", " | ", "，"]);
		let row_gap = random.pick(&[" ", "  ", ",", "/", "; "]);
		let blank = random.pick(&["0", "x", "_", "."]);
		let row = |tiles: &[u8]| {
			let tiles: Vec<String> = tiles.chunks(1).map(digits).collect();
			tiles.join(tile_gap).replace('0', blank)
		};
		let (mut input, mut answers) = (String::new(), String::new());
		for _ in 0..4 {
			let (start, oracle) = random_puzzle(&mut random);
			let rows: Vec<String> = [start, oracle.goal].concat().chunks(3).map(row).collect();
			input += &write(&rows, row_gap, &mut random);
			answers += &oracle.moves_line(start);
		}
		let outcome = run(&["--moves"], &input);
		if outcome != Outcome::success(&answers) {
			assert!(outcome.code == 1 && answers.starts_with(&outcome.out), "{input}{outcome:?}");
			assert!(outcome.err.contains("looks like tiles"), "{input}{outcome:?}");
			refused += 1;
		}
	}
	refused
}

#[test]
fn hashes_meant_as_gaps_give_the_right_answers_or_a_refusal() {
	let refused = refusals(|rows, gap, random| {
		let hash = random.pick(&HASHES);
		let mut join = |rows: &[String]| {
			let [first, second] = [0; 2].map(|_| random.pick(&[gap, gap, gap, gap, gap, hash]));
			[&rows[0], first, &rows[1], second, &rows[2]].concat()
		};
		let (start, goal) = (join(&rows[..3]), join(&rows[3..]));
		match random.below(8) {
			0 => (0..3).map(|at| format!("{}{hash}{}\n", rows[at], rows[at + 3])).collect(),
			1 | 2 => format!("{start}{hash}{goal}\n"),
			_ => format!("{start}{}{goal}\n", random.pick(&[gap, "\n"])),
		}
	});
	assert!(refused > 2500, "{refused}");
}

#[test]
fn hashes_meant_as_comments_give_the_right_answers_or_a_refusal() {
	let refused = refusals(|rows, gap, random| {
		let [open, close] = random.pick(&[["", ""], ["[", "]"], ["{", "},"], ["'", "'"]]);
		let rows_per_line = random.pick(&[1, 3, 6]);
		let write_line = |rows: &[String]| {
			let tiles = rows.join(gap);
			let comment =
				random.pick(&[&tiles[..], "0 1 2", "3x3", "21", "0.25", "2024", "top", ""]);
			format!("{open}{tiles}{close}{}{comment}\n", random.pick(&HASHES))
		};
		rows.chunks(rows_per_line).map(write_line).collect()
	});
	assert!((1..1500).contains(&refused), "{refused}");
}
