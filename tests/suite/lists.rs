//! Several starts with one goal would be read as pairs, and get wrong counts. So they are
//! refused where their captions show it. Pairs must still be read.

use crate::support::{assert_reads, boards, run, Outcome};

const LIST: [&str; 4] =
	["list of starts", "earlier answers may be wrong", "--goal", "pairs with `start:` and `goal:`"];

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
fn numbered_cases_show_no_list() {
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
fn with_a_fixed_goal_every_board_is_a_start() {
	let input = boards("goal: <G>\nstart: <S>\neasy: <S>\nhard: <S>\n");
	assert_eq!(run(&["--goal=123804765"], input), Outcome::success("0\n5\n5\n5\n"));
}
