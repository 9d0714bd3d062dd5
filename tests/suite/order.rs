//! Which board is the start: captions that put the goal first, and words that do not.

use crate::captions::{assert_reads, boards};
use crate::support::{run, Outcome, FIVE};

#[test]
fn a_goal_word_and_then_a_start_word_put_the_goal_first() {
	assert_reads(&[
		"Goal: <G>\nStart: <S>",
		"final = <G>\ninitial = <S>",
		"TARGET <G> INIT <S>",
		"goal100: <G> start: <S>",
		"目标状态：\n<G>\n初始状态：\n<S>",
		"Type the goal in three rows\n123\n804\n765\nNow type where to start\n283\n164\n705",
		"{\"goal\": [1,2,3,8,0,4,7,6,5], \"start\": [2,8,3,1,6,4,7,0,5]}",
		"Goal: <G>\nStart, far from the goal: <S>",
		"goal 123 804\n765 start 283\n164 705",
	]);
}

#[test]
fn two_labels_put_the_goal_first_if_they_call_only_that_one_so() {
	assert_reads(&[
		"goal = <G>\neasy = <S>",
		"self.goal_state = <G>\nself.board = <S>",
		"The target board:\n<G>\nThe board to solve:\n<S>",
		"Goal state\n<G>\n\nEasy\n<S>",
		"* * * Goal * * *\n<G>\nCase 1\n<S>",
		"Goal:\n(three rows of three)\n<G>\nPuzzle:\n<S>",
		"final String GOAL = \"<G>\";\nfinal String EASY = \"<S>\";",
		"int goal[3][3] = {<G>};\nint easy[3][3] = {<S>};",
	]);
}

#[test]
fn each_puzzle_has_its_own_order_even_on_one_line() {
	let puzzles = ["goal <G> start <S>", "<S> <G>", "start <S> goal <G>", "goal <G> init <S>"];
	for gap in [" ", "\n"] {
		let outcome = run(&["--moves"], boards(&puzzles.join(gap)));
		assert_eq!(outcome, Outcome::success(&"uuldr\n".repeat(4)));
	}
}

#[test]
fn a_list_of_starts_under_one_goal_is_refused_after_its_first() {
	for list in [
		"goal = <G>\neasy = <S>\nmedium = 281043765\nhard = 567408321\n",
		"goal = <G>\nstart1 = <S>\nstart2 = 281043765\nstart3 = 567408321\n",
		"final int GOAL = <G>\nfinal int A = <S>\nfinal int B = <S>\nfinal int C = <S>\n",
	] {
		run(&[], boards(list)).assert_failed(1, "5\n", &["line 4: ", "list of starts", "--goal"]);
	}
	run(&[], boards("goal = <G>\neasy = <S>\nhard = <S>\n")).assert_failed(1, "5\n", &["--goal"]);
}

#[test]
fn two_labels_are_a_list_only_just_after_a_goal_that_came_first() {
	for rest in ["Case 2: <S> <G>\nfrom: <S>\nto: <G>", "hard: <S>\ngoal: <G>\na: <S>\nb: <G>"] {
		let outcome = run(&["--moves"], boards(&format!("goal: <G>\neasy: <S>\n{rest}")));
		assert_eq!(outcome, Outcome::success(&"uuldr\n".repeat(3)), "{rest:?}");
	}
}

#[test]
fn in_doubt_the_first_board_is_the_start_and_there_is_one_reminder() {
	for (input, line) in [
		("goal = <S>\n<G>\n", 2),
		("GOAL_STATE\n\n2 8 3\n1 6 4\n7 0 5\n<G>\n", 6),
		("Target\n<S> <G>\n", 2),
		("puzzle,goal\n<S>,<G>\n", 2),
		("Goal: turn <S> into <G>\n", 1),
		("The goal is to get from:\n<S>\nto:\n<G>\n", 4),
		("Our goal today\n<S>\nto\n<G>\n", 4),
		("Goal:\n<S>\nmust turn into\n<G>\n", 4),
		("Goal: few moves\nPuzzle: <S>\nSolved: <G>\n", 3),
		("final int[] a = <S>;\nfinal int[] b = <G>;\n", 2),
		("final a = <S>;\nfinal b = <G>;\n", 2),
		("near_goal = <S>\ngoal = <G>\n", 2),
	] {
		let Outcome { code, out, err } = run(&["--moves"], boards(input).repeat(2));
		assert_eq!((code, &out[..], err.lines().count()), (0, "uuldr\nuuldr\n", 1), "{input:?}");
		assert!(err.starts_with(&format!("eight-puzzle: line {line}: ")) && err.contains("--goal"));
	}
}

/// From the second puzzle on, `goal` stands before the start, and `start` before the goal.
#[test]
fn names_that_follow_their_boards_do_not_swap_the_next_puzzle() {
	for input in ["<S> (start) <G> (goal)\n", "<S> start\n<G> goal\n", "<S>\nStart\n<G>\nGoal\n"] {
		let outcome = run(&["--moves"], boards(input).repeat(3));
		assert_eq!((outcome.code, outcome.out), (0, "uuldr\n".repeat(3)), "{input:?}");
	}
}

#[test]
fn the_reminder_may_come_late_or_with_an_error() {
	for rest in ["goal: <G> <S>", "<S> <G> goal <G> <S>", "<S> <G> goal\n<G> <S>"] {
		let outcome = run(&[], FIVE.to_owned() + &boards(rest));
		assert!(outcome.code == 0 && outcome.err.contains("reminder"), "{outcome:?}");
	}
	run(&[], boards("goal: <G>\n<S>\n<S>\n")).assert_failed(1, "5\n", &["reminder", "9 of"]);
}

#[test]
fn there_is_no_reminder_if_the_order_may_be_right() {
	assert_reads(&[
		"<S> goal: <G>",
		"<S>\ngoal\n<G>",
		"initial = <S>\nfinal = <G>",
		"start,goal\n<S>,<G>",
		"Goal below\nINITIAL\n<S> <G>",
		"初始和目标\n<S> <G>",
		"# goal\n<S> <G> # goal",
		"init(<S>)\ninit(<G>)",
	]);
	assert_eq!(run(&[], boards("<S> <G>\ngoal reached\n")), Outcome::success("5\n"));
}

#[test]
fn with_a_fixed_goal_every_board_is_a_start() {
	let input = boards("goal: <G>\nstart: <S>\neasy: <S>\nhard: <S>\n");
	assert_eq!(run(&["--goal=123804765"], input), Outcome::success("0\n5\n5\n5\n"));
}
