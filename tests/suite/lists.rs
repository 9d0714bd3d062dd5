//! A list of starts, of goals or of a path's steps would be read as pairs, and get wrong counts.
//! So it is refused where its captions show it. Pairs must still be read.

use crate::support::{assert_reads, boards, run, Outcome};

const LIST: [&str; 4] = [
	"looks like a list, not pairs",
	"earlier answers may be wrong",
	"--goal for a list of starts",
	"pairs with `start:` and `goal:`",
];

#[track_caller]
fn assert_lists(kept: &str, lists: &[&str]) {
	for list in lists {
		run(&[], boards(list)).assert_failed(1, kept, &LIST);
	}
}

#[test]
fn two_starts_in_a_row_are_a_list() {
	assert_lists("", &["Start 1: <S>\nStart 2: 281043765", "Start 1\n<S>\nStart 2\n281043765"]);
}

#[test]
fn so_are_two_goal_labels() {
	assert_lists("", &["goal = <G>\ngoal = <S>"]);
	assert_lists("5\n", &["start = <S>\ngoal1 = <G>\ngoal2 = 281043765\ngoal3 = 567408321"]);
}

#[test]
fn so_are_boards_whose_names_change_in_any_language() {
	for names in [
		["easy = ", "medium = ", "hard = ", "worst = "],
		["p1 = ", "p2 = ", "p3 = ", "p4 = "],
		["tests[10] = ", "tests[11] = ", "tests[12] = ", "tests[13] = "],
		["Goal state\n", "Puzzle 1\n", "Puzzle 2\n", "Puzzle 3\n"],
		["Initial state\n", "Step 1\n", "Step 2\n", "Step 3\n"],
		["start: ", "up: ", "left: ", "down: "],
		["", "# fácil\n", "# medio\n", "# difícil\n"],
		["лёгкая: ", "средняя: ", "трудная: ", "худшая: "],
		["第一题：", "第二题：", "第三题：", "第四题："],
		["A\nrows: ", "B\n", "C\nrows: ", "rows:\nD\n"],
	] {
		let [a, b, c, d] = names;
		assert_lists("5\n", &[&format!("{a}<S>\n{b}<G>\n{c}<S>\n{d}<G>")]);
	}
	assert_lists("5\n", &["{\"a\": <S>, \"b\": <G>, \"c\": <S>, \"d\": <G>}"]);
	assert_lists("5\n5\n", &["a <S> b <G> a <S> b <G> a <S> c <G>"]);
}

#[test]
fn so_are_starts_after_their_goal() {
	assert_lists(
		"5\n",
		&[
			"goal = <G>\neasy = <S>\nmedium = 281043765\nhard = 567408321",
			"goal = <G>\nstart1 = <S>\nstart2 = 281043765\nstart3 = 567408321",
			"Goal: <G>\nStarts:\n<S>\n281043765\n567408321",
			"Goal: <G>\nStarts\n<S>\n281043765\n567408321",
			"Goal: <G>\n<S>\n281043765\n567408321",
			"Goal state\n<G>\nStarts:\n<S>\n281043765\n567408321",
			"Type the goal:\n<G>\nStarts:\n(one a line)\n<S>\n281043765\n567408321",
		],
	);
	run(&[], boards("goal = <G>\neasy = <S>\nhard = <S>\n")).assert_failed(1, "5\n", &["--goal"]);
}

#[test]
fn so_are_starts_before_their_goal() {
	assert_lists(
		"0\n",
		&[
			"easy = <S>\nmedium = <S>\nhard = 567408321\ngoal = <G>",
			"easy = <S>\nmedium = <S>\nhard = 567408321\nfinal = <G>",
			"Reach the goal\neasy = <S>\nmedium = <S>\nhard = 567408321\ngoal = <G>",
			"{\"easy\": <S>, \"medium\": <S>, \"hard\": 567408321, \"goal\": <G>}",
			"<S>\n<S>\n567408321\nGoal state\n<G>",
		],
	);
}

#[test]
fn so_are_starts_under_one_name() {
	assert_lists(
		"0\n",
		&[
			"Initial states:\n<S>\n<S>\n567408321\nGoal: <G>",
			"Initial states\n<S>\n<S>\n567408321\nGoal: <G>",
			"starts = [<S>, <S>]\ngoals = [<G>, <G>]",
			"starts = [<S>, <S>, 567408321, <S>]",
			"starts = [Board(<S>), Board(<S>), Board(567408321), Board(<S>)]",
			"starts = [\nnp.array([<S>]),\nnp.array([<S>]),\nnp.array([<G>]),\nnp.array([<S>])]",
		],
	);
}

#[test]
fn a_start_that_mentions_the_goal_hides_no_list() {
	for name in ["# near the goal\na", "# goal in 5\na"] {
		for at in 0..3 {
			let mut starts = ["a = <S>\n"; 3].map(String::from);
			starts[at] = format!("{name} = <S>\n");
			assert_lists("5\n", &[&format!("goal = <G>\n{}", starts.concat())]);
			assert_lists("0\n", &[&format!("{}goal = <G>", starts.concat())]);
		}
	}
	assert_lists("5\n", &["goal = <G>\na = <S>\nnear_goal = <S>\nc = <S>"]);
	assert_lists("0\n", &["a = <S>\nb = <S>\nnear_goal = <S>\ngoal = <G>"]);
}

#[test]
fn pairs_that_look_like_a_list_get_a_remedy_that_works() {
	for (pairs, kept, labelled) in [
		("Target depth: 5\n<S> <G>\n<S> <G>", "5\n", "Target depth: 5\nstart: <S> goal: <G>"),
		("Getting started:\n<S> <G>\n<S> <G>", "5\n", "Getting started:\nstart: <S> goal: <G>"),
		(
			"Getting started\n<S> (start)\n<G> (goal)",
			"",
			"Getting started\nstart: <S> (start)\ngoal: <G> (goal)",
		),
	] {
		run(&[], boards(pairs)).assert_failed(1, kept, &LIST);
		assert_reads(&[labelled]);
	}
}

#[test]
fn two_numbered_boards_are_a_pair() {
	assert_reads(&["Case 1: <S>\nCase 2: <G>"]);
}

#[test]
fn pairs_in_several_forms_are_no_list() {
	for input in [
		"goal: <G>\neasy: <S>\nhard: <S>\ngoal: <G>\na: <S>\nb: <G>",
		"a: <S>\nb: <G>\n<S> <G>\nhard: <S>\ngoal: <G>",
		"a: <S>\nb: <G>\n<S>\ngoal: <G>\n<S> <G>",
		"start: <S> <G>\nstart: <S> <G>\ngoal: <G> start: <S>",
		"start: <S> goal: <G>\n<S> <G>\nPuzzle: <S>\nStarting\n<G>",
		"Start\n<S> <G>\n<S> <G>\n<S> <G>",
		"goal: <G> start: <S>\nnear_goal = <S>\ngoal = <G>\n<S> <G>",
	] {
		let outcome = run(&["--moves"], boards(input));
		assert_eq!(outcome, Outcome::success(&"uuldr\n".repeat(3)), "{input:?}");
	}
	for unsure in
		["Type the goal: <G>\nPuzzle: <S>", "Goal: <G>\nnear_goal = <S>", "Goal\n<G>\nStart\n<S>"]
	{
		let outcome = run(&[], boards(&format!("{unsure}\n<S> <G>")));
		assert_eq!(outcome, Outcome::success("5\n5\n"), "{unsure:?}");
	}
}

#[test]
fn named_pairs_are_read_if_the_second_name_repeats_or_one_name_is_known() {
	for pair in [
		"Test <N>\nboard<N>: <S>\nsolved: <G>",
		"board: <S>\nTest <N>\nsolved: <G>",
		"start<N> = <S>\nend<N> = <G>",
		"from<N> = <S>\nto<N> = <G>",
		"board<N> = <S>\ngoal<N> = <G>",
		"goal<N> = <G>\nboard<N> = <S>",
		"board: <S>\nStarting search <N>\n<G>",
		"Case <N>: <S> <G>",
		"array(<S>),\narray(<G>),",
	] {
		let input = ["1", "2", "3"].map(|number| pair.replace("<N>", number)).join("\n");
		let outcome = run(&["--moves"], boards(&input));
		assert_eq!(outcome, Outcome::success(&"uuldr\n".repeat(3)), "{pair:?}");
	}
}

#[test]
fn spaces_and_signs_are_no_part_of_a_name() {
	let input = boards("board = <S>\nsolved = <G>\nboard=[<S>]\n  solved=[<G>]");
	assert_eq!(run(&[], input), Outcome::success("5\n5\n"));
}

#[test]
fn a_pair_in_a_sentence_begins_no_list() {
	for first in ["How many moves from <S> to <G>?", "From [<S>] to [<G>]"] {
		for second in ["<S> <G>", "And <S> to <G>?"] {
			let input = boards(&format!("{first}\n{second}"));
			assert_eq!(run(&["--moves"], &input), Outcome::success("uuldr\nuuldr\n"), "{input}");
		}
	}
}

#[test]
fn a_list_that_ends_on_half_a_puzzle_puts_the_earlier_answers_in_doubt() {
	let phrases = ["add a goal board", "list of starts, earlier answers may be wrong"];
	run(&[], boards("<S>\n<S>\n<S>")).assert_failed(1, "0\n", &phrases);
	for input in ["<S>", "<S> <G>\n2 8 3"] {
		let outcome = run(&[], boards(input));
		assert!(outcome.code == 1 && !outcome.err.contains("may be wrong"), "{outcome:?}");
	}
}

#[test]
fn with_a_fixed_goal_every_board_is_a_start() {
	let input = boards("goal: <G>\nstart: <S>\neasy: <S>\nhard: <S>\n");
	assert_eq!(run(&["--goal=123804765"], input), Outcome::success("0\n5\n5\n5\n"));
}
