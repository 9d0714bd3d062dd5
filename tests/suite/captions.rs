//! Which board is the start: the clue in a caption, and the order that two clues give.
//!
//! A *caption* is text before, between or after boards. It speaks only of the board after it.
//! A *label* is a caption that assigns (`easy =`), or has no letter after its last sign (`Goal:`).
//! A caption that ends in the word `from`, and mentions no goal, counts as a label of the start.
//! A comment is never a label.
//!
//! A wrong order reverses a path and shows no error. So the start is first unless a label says
//! otherwise, and weaker evidence gives a doubt: a count, which is the same both ways, but no path.
//!
//! Most text that mentions a goal does not name a board, so there are three grades:
//!
//! - `GoalLabel` surely names it: `Goal:`, `int goal[3][3] =`.
//! - `GoalLead` is a label that may name it, or the start: `Reach the goal:`, `near_goal =`.
//! - `GoalWord` is no label, so it may be a title: `Goal state`, `The goal is`.
//!
//! A `Heading` names the start and then the goal, so it raises no doubt: `start,goal`.

use crate::solver::captions::{clue, Clue::*};
use crate::support::{assert_reads, boards, run, Outcome, FIVE};

const DOUBT: [&str; 3] = ["the goal may be first", "`start: BOARD`", "`goal: BOARD`"];

#[test]
fn each_clue_has_its_captions() {
	let table: &[(_, &[&str])] = &[
		(StartLabel, &["START:", "\"init\": [", "tablero_inicial = np.array(", "初始状态："]),
		(StartWord, &["Starting board", "Table 2: Start", "# start:", "# start = "]),
		(StartWord, &["Definition of the initial board", "init"]),
		(GoalLabel, &["Target:", "**Goal board:**", "目标状态：", "final char GOAL[9] = init("]),
		(GoalLead, &["Final:", "my_goal =", "Goal of today:", "Reach the goal:"]),
		(GoalLead, &["目标是移动这个棋盘：", "Goal for starters:", "puzzle,goal:"]),
		(GoalWord, &["Goal", "Find the goal", "Final board", "# goal:", "Goal: get from"]),
		(
			GoalWord,
			&["goal,init", "name,goal,puzzle", "goal,goal", "subgoal", "1, goal", "a,goals"],
		),
		(Heading, &["start,goal", "Initial state  Goal state", "# start to goal"]),
		(Heading, &["Current  Goal ", "Current state   Goal state", "| Start | Goal |"]),
		(GoalWord, &["puzzle,goal", "Case A, goal", "The current goal is", "Goal  Current  "]),
		(StartLabel, &["Current state:", "Enter the CURRENT STATE:"]),
		(StartLabel, &["from", "From:", "\"from\": [", "int from[3][3] =", "reached from ("]),
		(Other, &["came_from =", "From the book:", "Enter tiles from 0-8:"]),
		(Other, &["Current:", "current_board =", "start, goal ="]),
		(Other, &["Hard:", "final int a =", "p = solve(goal,", "Definition:", "start_to_goal ="]),
	];
	for &(expected, captions) in table {
		for caption in captions {
			assert!(clue(caption, true) == expected, "{caption:?}");
		}
	}
	for caption in [
		"Sample Input",
		"# easy:",
		"# Taken from [1]",
		"Problem definition",
		"finite",
		"Note: no more",
	] {
		assert!(clue(caption, true) == Nothing, "{caption:?}");
	}
	assert!(clue("; easy =", false) == Nothing, "only a line's first label is another name");
}

#[test]
fn a_start_label_after_a_goal_puts_the_goal_first() {
	assert_reads(&[
		"Goal: <G>\nStart: <S>",
		"Getting started\nGoal: <G>\nStart: <S>",
		"final = <G>\ninitial = <S>",
		"goal100: <G> start: <S>",
		"goal100: <G>\nstart100: <S>",
		"=== Goal ===\n<G>\n=== Start ===\n<S>",
		"目标状态：\n<G>\n初始状态：\n<S>",
		"Type the goal in three rows:\n123\n804\n765\nNow type where to start:\n283\n164\n705",
		"{\"goal\": [1,2,3,8,0,4,7,6,5], \"start\": [2,8,3,1,6,4,7,0,5]}",
		"Goal:\n<G>\nStart:\n(three rows of three)\n<S>",
		"Enter the goal state:\n<G>\nEnter the current state:\n<S>",
		"goal: 123 804\n765 start: 283\n164 705",
	]);
}

#[test]
fn so_does_any_other_label_after_a_goal_label() {
	assert_reads(&[
		"goal = <G>\neasy = <S>",
		"Goal:\n[1, 2, 3, 8, 0, 4, 7, 6, 5]\nEasy:\n[2, 8, 3, 1, 6, 4, 7, 0, 5]",
		"self.goal_state = <G>\nself.board = <S>",
		"Target board:\n<G>\nThe board to solve:\n<S>",
		"Goal: <G>\nStart, far from the goal: <S>",
		"goal = <G>\n# far from the goal\nhard = <S>",
		"final String GOAL = \"<G>\";\nfinal String EASY = \"<S>\";",
		"int goal[3][3] = {<G>};\nint easy[3][3] = {<S>};",
	]);
}

#[test]
fn other_text_leaves_the_start_first() {
	assert_reads(&[
		"<S> goal: <G>",
		"<S>\ngoal\n<G>",
		"initial = <S>\nfinal = <G>",
		"start,goal\n<S>,<G>",
		"Initial and goal states\n<S>\n<G>",
		"Goal below\nINITIAL\n<S> <G>",
		"Goal: find the shortest path\n<S>\nGoal state:\n<G>",
		"Find the goal\nStart\n<S>\nto\n<G>",
		"Find the goal\nname,start,goal\neasy,<S>,<G>",
		"Reach the goal:\nstart,goal\n<S>,<G>",
		"Find the goal\nInitial state  Goal state\n<S> <G>",
		"The initial and goal states are <S> and <G>.",
		"start, goal = Board(<S>), Board(<G>)",
		"Current  Goal\n283      123\n164      804\n705      765",
		"Current state   Goal state\n283 123\n164 804\n705 765",
		"初始和目标\n<S> <G>",
		"# start  goal\n<S> <G> # goal",
		"final int[] a = <S>;\nfinal int[] b = <G>;",
		"near_goal = <S>\ngoal = <G>",
		"Start: <S>\nStarting the search\n<G>",
		"Start\n(rows)\nboard = <S>\nsolved = <G>",
		"Puzzle:\n<S>\nStarting the search\nSolved:\n<G>",
		"Find the goal\nPuzzle:\n<S>\nStarting the search\nGoal:\n<G>",
	]);
	assert_eq!(run(&["--moves"], boards("<S> <G>\ngoal reached\n")), Outcome::success("uuldr\n"));
}

#[test]
fn under_unknown_names_the_first_board_is_the_start() {
	assert_eq!(run(&["--moves"], boards("solved = <G>\nboard = <S>")), Outcome::success("lurdd\n"));
}

#[track_caller]
fn assert_in_doubt(inputs: &[&str]) {
	for input in inputs {
		let text = FIVE.to_owned() + &boards(input);
		assert_eq!(run(&[], &text), Outcome::success("5\n5\n"), "{input:?}");
		run(&["--moves"], &text).assert_failed(1, "uuldr\n", &DOUBT);
		run(&["--path"], boards(input)).assert_failed(1, "", &DOUBT);
	}
}

#[test]
fn in_doubt_there_is_a_count_but_no_path() {
	assert_in_doubt(&[
		"Find the path to the goal.\n<S>\nInitial state\n<G>\nGoal state",
		"END = <G>\nSTART = <S>",
		"goal,start\n<G>,<S>",
		"# Goal  Start\n<G>\n<S>",
		"TARGET <G> INIT <S>",
		"goal = <G>\n<S>",
		"Goal state\n<G>\nStart: <S>",
		"name,goal,puzzle\neasy,<G>,<S>",
		"goal: # spiral\n<G>\nstart:\n# 5 moves from the goal\n<S>",
		"Find the goal.\nPuzzle: <S>\nStarting from there, reach:\n<G>",
		"Goal: find the shortest path\n<S>\nFinal state:\n<G>",
		"goal = <G>\nnear_goal = <S>",
		"Goal state\n<G>\n\nEasy\n<S>",
		"Goal:\n(three rows of three)\n<G>\nPuzzle:\n<S>",
		"Goal: few moves\nPuzzle: <S>\nSolved: <G>",
		"Goal: turn <S> into <G>",
		"The goal is to get from:\n<S>\nto:\n<G>",
		"Goal:\n<S>\nmust turn into\n<G>",
	]);
}

#[test]
fn a_goal_in_a_sentence_raises_a_doubt() {
	let sentences = ["The goal is", "Our target state is", "Reach the goal", "The final board is"];
	let partings =
		[" ", ". ", ". Solve ", " for ", "\n", "\r\n\r\n", " # 5\n", "\nand we have\n", "\nmine: "];
	for sentence in sentences {
		for (gap, parting) in partings.iter().flat_map(|parting| [(" ", parting), ("\n", parting)])
		{
			assert_in_doubt(&[&format!("{sentence}{gap}<G>{parting}<S>")]);
		}
	}
	assert_in_doubt(&[
		"The goal is\n1 2 3\n8 0 4\n7 6 5\n2 8 3\n1 6 4\n7 0 5",
		"Reach the goal.\n<S>\n<G>",
		"The goal is <G>. Reach the goal from <S>.",
		"Find the goal for <S> as <G>",
		"The goal is <G>\nOn the way to the goal\nPuzzle: <S>",
	]);
}

/// A start label would settle each of these, if the remark were not there.
#[test]
fn a_remark_weakens_a_goal_label_or_lead() {
	for name in ["Goal:", "Enter the goal state:"] {
		assert_reads(&[&format!("{name}\n<G>\nStart: <S>")]);
		for remark in ["(three rows)", "Row by row:"] {
			assert_in_doubt(&[&format!("{name}\n{remark}\n<G>\nStart: <S>")]);
		}
	}
}

/// By the nearest clues alone, each of these would get the path backwards.
#[test]
fn a_line_that_hides_a_name_raises_a_doubt() {
	assert_in_doubt(&[
		"The goal\n<G>\nEasy\n<S>",
		"Enter the goal state\n<G>\nEnter the puzzle\n<S> (the last board)",
		"# goal: the spiral\npuzzle = <S>\nstart = time()\nsolve(puzzle, <G>)",
		"Enter the goal\nRow by row:\n<G>\nEnter the start\nRow by row:\n<S>",
		"Enter the goal\nRow by row:\n<G>\nStart:\nRow by row:\n<S>",
		"Enter the goal\nRow by row:\n<G>\nInitial state\n<S>",
		"Enter the goal\nRow by row:\n<G>\nPuzzle: <S>",
	]);
}

#[test]
fn a_heading_needs_a_start_word_and_cannot_undo_a_goal_label() {
	assert_in_doubt(&[
		"puzzle,goal\n<S>,<G>",
		"Case A, goal\n<G>\n<S>",
		"The current goal is <G>. <S>",
		"Goal state:\n(the start must reach this goal)\n<G>\n<S>",
		"Case A, goal <G>, start <S>",
		"Case A, goal\n<G>\nCase A, puzzle\n<S>",
		"name,goal\nspiral,<G>\nname,puzzle\neasy,<S>",
		"Goal state:\n(the start must reach this goal)\n<G>\nPuzzle:\n<S>",
	]);
}

#[test]
fn the_board_after_from_is_the_start() {
	assert_reads(&[
		"How many moves from <S> to <G>?",
		"Find the goal\nfrom: <S>\nto: <G>",
		"Reach this goal: <G> from <S>",
		"Goal:\n<G>\nstarting from\n<S>",
	]);
	assert_in_doubt(&[
		"How many moves does it take to reach <G> from <S>?",
		"Reach <G>, starting from <S>.",
		"Reach\n123\n804\n765\nfrom\n283\n164\n705",
		"To: <G>\nFrom: <S>",
		"{\"to\": \"<G>\", \"from\": \"<S>\"}",
		"The goal is <G> from <S>",
	]);
}

#[test]
fn a_call_or_a_range_of_tiles_names_no_start() {
	assert_reads(&[
		"solve(Board::from([<S>]), Board::from([<G>]));",
		"solve(Array.from(\"<S>\"), Array.from(\"<G>\"))",
		"Enter tiles from 0-8:\n<S>\nEnter tiles from 0-8:\n<G>",
		"Enter tiles from 1-8:\n<S>\nEnter tiles from 1-8:\n<G>",
	]);
	assert_in_doubt(&["Goal state\nUse numbers from 0-8\n<G>\nPuzzle\n<S>"]);
}

#[test]
fn the_remedy_for_a_doubt_works_under_any_heading() {
	for heading in ["goal,start", "puzzle,goal", "Goal:", "END =", "Find the goal.", "Start:"] {
		assert_reads(&[
			&format!("{heading}\nstart: <S>\ngoal: <G>"),
			&format!("{heading}\ngoal: <G>\nstart: <S>"),
		]);
	}
}

#[test]
fn each_puzzle_has_its_own_order_even_on_one_line() {
	let puzzles = ["<S> <G>", "goal: <G> start: <S>", "start <S> goal <G>", "goal: <G> init: <S>"];
	for gap in [" ", "\n"] {
		let outcome = run(&["--moves"], boards(&puzzles.join(gap)));
		assert_eq!(outcome, Outcome::success(&"uuldr\n".repeat(4)));
	}
}
