//! Which board is the start: the clue in a caption, and the order that two clues give.
//!
//! A *caption* is text before, between or after boards. It speaks only of the board after it.
//! A *label* is a caption that assigns (`easy =`), or has no letter after its last sign (`Goal:`).
//! Below, S is a start, G is a goal, and a slash is a line break.
//!
//! A wrong order reverses a path and shows no error. So the start is first unless a label says
//! otherwise, and weaker evidence gives a doubt: a count, which is the same both ways, but no path.
//!
//! `clue` sorts one caption. Most text that mentions a goal does not name a board, so there are
//! three grades:
//!
//! - `GoalLabel` surely names it: `Goal:`, `int goal[3][3] =`.
//! - `GoalLead` may name it, or be a heading: `Goal state`, `Reach the goal:`, `near_goal =`.
//! - `GoalWord` is a sentence, or a heading of columns: `Reach the goal`, `puzzle,goal`. It
//!   heads columns only if the boards share a line with no caption between them. Otherwise it
//!   may name the first, as in `The goal is G. Solve S.`, and becomes a `GoalLead`.
//!
//! `StartLabel` and `StartWord` are `Start:` and `Start`. `Other` is a name that says neither,
//! such as `easy =`, and `Nothing` is the rest.
//!
//! `see` keeps the nearest clue before each board. `take_order` then weighs the two:
//!
//! | Input | Order | Why |
//! | --- | --- | --- |
//! | `Start 1: S / Start 2: S` | a list | Neither board is a goal. |
//! | `a = S / b = S / c = S / goal = G` | a list | The only goal comes last (`after_others`). |
//! | `goal = G / a = S / b = S / c = S` | a list | The only goal came first (`after_goal`). |
//! | `Goal state / G / Start: S` | goal first | A label names the second board as the start. |
//! | `goal = G / easy = S` | goal first | The goal is sure, and the other board has a name. |
//! | `puzzle,goal / S G` | start first | The goal is the last of the columns. |
//! | `near_goal = S / goal = G` | start first | The second board has a goal clue too. |
//! | `Goal state / G / S`, `end = G / start = S` | doubt | One clue alone may be a heading. |
//!
//! Two kinds of line can hide a name, and each turns an order into a doubt:
//!
//! - `The goal / S / start = time() / solve(G)`: the last line has no clue, yet it may be the
//!   name of its board (`unknown_name`).
//! - `Enter the goal / Row by row: / G / Puzzle: S`: the nearest clue before G is `Other`, so
//!   the first board's `GoalWord` outlasts that. In a list, the same happens to a start below a
//!   remark such as `# near the goal`. So there a `GoalLead` counts as `Other` too.

use crate::random::Random;
use crate::solver::captions::{clue, Clue::*};
use crate::support::{assert_reads, boards, run, Outcome, FIVE};

const DOUBT: [&str; 3] = ["the goal may be first", "`start: BOARD`", "`goal: BOARD`"];
const LIST: [&str; 4] =
	["list of starts", "earlier answers may be wrong", "--goal", "pairs with `start:` and `goal:`"];

#[test]
fn each_clue_has_its_captions() {
	let table: [(_, &[&str]); 7] = [
		(StartLabel, &["START:", "\"init\": [", "tablero_inicial = np.array(", "初始状态："]),
		(StartWord, &["Starting board", "Table 2: Start", "# start:", "# start = "]),
		(GoalLabel, &["Target:", "**Goal board:**", "目标状态：", "final char GOAL[9] = init("]),
		(GoalWord, &["Find the goal", "Final board", "board,target", "# our goal:"]),
		(GoalLead, &["Goal", "# goal:", "Final:", "my_goal =", "Goal of today:", "goal,init"]),
		(GoalLead, &["Goal: get from", "目标是移动这个棋盘：", "Goal for starters:"]),
		(Other, &["Hard:", "final int a =", "p = solve(goal,", "Definition:", "start_to_goal ="]),
	];
	for (expected, captions) in table {
		for caption in captions {
			assert!(clue(caption, true) == expected, "{caption:?}");
		}
	}
	for caption in ["Sample Input", "# easy:", "Problem definition", "Note: no more"] {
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
		"Goal state\n<G>\nStart: <S>",
		"目标状态：\n<G>\n初始状态：\n<S>",
		"Type the goal in three rows\n123\n804\n765\nNow type where to start:\n283\n164\n705",
		"{\"goal\": [1,2,3,8,0,4,7,6,5], \"start\": [2,8,3,1,6,4,7,0,5]}",
		"Goal:\n<G>\nStart:\n(three rows of three)\n<S>",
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
		"puzzle,goal\n<S>,<G>",
		"Goal below\nINITIAL\n<S> <G>",
		"Goal: find the shortest path\n<S>\nFinal state:\n<G>",
		"Find the goal\nStart\n<S>\nto\n<G>",
		"Find the goal\nPuzzle: <S> <G>",
		"Current  Goal\n283      123\n164      804\n705      765",
		"初始和目标\n<S> <G>",
		"# our goal\n<S> <G> # goal",
		"final int[] a = <S>;\nfinal int[] b = <G>;",
		"near_goal = <S>\ngoal = <G>",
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
fn a_goal_in_a_sentence_raises_a_doubt_once_the_boards_are_parted() {
	let sentences = ["The goal is", "Our target state is", "Reach the goal", "The final board is"];
	let partings =
		[". Solve ", " from ", "\n", "\r\n\r\n", " # 5\n", "\nand we have\n", "\nmine: "];
	for sentence in sentences {
		for (gap, parting) in partings.iter().flat_map(|parting| [(" ", parting), ("\n", parting)])
		{
			assert_in_doubt(&[&format!("{sentence}{gap}<G>{parting}<S>")]);
		}
	}
	assert_in_doubt(&[
		"The goal is\n1 2 3\n8 0 4\n7 6 5\n2 8 3\n1 6 4\n7 0 5",
		"Reach the goal.\n<S>\n<G>",
		"Find the goal\nfrom: <S>\nto: <G>",
		"Find the goal for <S> as <G>",
		"The goal is <G>\nOn the way to the goal\nPuzzle: <S>",
	]);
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
fn the_remedy_for_a_doubt_works_under_any_heading() {
	for heading in ["goal,start", "# Goal  Start", "Goal:", "END =", "Find the goal.", "Start:"] {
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

#[test]
fn a_list_of_starts_is_refused() {
	for (list, kept) in [
		("goal = <G>\neasy = <S>\nmedium = 281043765\nhard = 567408321", "5\n"),
		("goal = <G>\nstart1 = <S>\nstart2 = 281043765\nstart3 = 567408321", "5\n"),
		("Goal: <G>\nStarts:\n<S>\n281043765\n567408321", "5\n"),
		("Goal: <G>\n<S>\n281043765\n567408321", "5\n"),
		("Type the goal:\n<G>\nStarts:\n(one a line)\n<S>\n281043765\n567408321", "5\n"),
		("easy = <S>\nmedium = <S>\nhard = 567408321\ngoal = <G>", "0\n"),
		("Reach the goal\neasy = <S>\nmedium = <S>\nhard = 567408321\ngoal = <G>", "0\n"),
		("a = <S>\nb = <S>\n# far from the goal\nc = 567408321\ngoal = <G>", "0\n"),
		("goal = <G>\na = <S>\n# near the goal\nb = 281043765\nc = 567408321", "5\n"),
		("Start 1: <S>\nStart 2: 281043765", ""),
		("Start 1\n<S>\nStart 2\n281043765", ""),
	] {
		run(&[], boards(list)).assert_failed(1, kept, &LIST);
	}
	run(&[], boards("goal = <G>\neasy = <S>\nhard = <S>\n")).assert_failed(1, "5\n", &["--goal"]);
}

#[test]
fn pairs_that_look_like_a_list_get_a_remedy_that_works() {
	for (pairs, kept, labelled) in [
		("Target depth: 5\n<S> <G>\n<S> <G>", "5\n", "Target depth: 5\nstart: <S> goal: <G>"),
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
fn an_earlier_puzzles_captions_are_soon_forgotten() {
	for input in [
		"goal: <G>\neasy: <S>\nhard: <S>\ngoal: <G>\na: <S>\nb: <G>",
		"a: <S>\nb: <G>\n<S> <G>\nhard: <S>\ngoal: <G>",
		"Find the goal\n<S> <G>\nPuzzle: <S>\nStarting\n<G>\n<S> <G>",
		"<S>\nto\n<G> (the goal)\n<S> <G>\n<S>\n<G>",
	] {
		let outcome = run(&["--moves"], boards(input));
		assert_eq!(outcome, Outcome::success(&"uuldr\n".repeat(3)), "{input:?}");
	}
}

#[test]
fn with_a_fixed_goal_every_board_is_a_start() {
	let input = boards("goal: <G>\nstart: <S>\neasy: <S>\nhard: <S>\n");
	assert_eq!(run(&["--goal=123804765"], input), Outcome::success("0\n5\n5\n5\n"));
}

/// Each list is split at `|`. A name ends in the gap before its board, and may be empty.
const HEADINGS: &str = "Goal: find the shortest path|Goal|## Goal|Getting started|Final exam|\
	Problem definition|Reach the goal:|Find the path to the goal.|# goal: the spiral|Sample Input 1|\
	Initial and goal states|start,goal|def __init__(self):|目标是把下面的棋盘：|Use 0 for the blank:";
const START_NAMES: &str = "|Start: |Initial state\n|Initial state:\n|puzzle = |Easy\n|from |\
	Current:\n|初始状态：\n|final int[] board = |near_goal = |\"start\": |# start\n";
const GOAL_NAMES: &str = "|Goal: |Goal state\n|Final state:\n|solved = |to\n|End:\n|目标状态：\n|\
	final int[] goal = |\"target\": |start = time()\nsolve(puzzle, |path = bfs(start, |# goal\n";
const FOOTERS: &str = "Initial state|Goal state|Figure 1: Start|Goal reached|Output:|# the end";

#[test]
fn random_text_around_a_start_and_then_a_goal_never_gives_another_path() {
	let mut random = Random(30);
	let mut pick = |list: &'static str| random.pick(&list.split('|').collect::<Vec<_>>());
	let (mut answered, mut refused) = (0, 0);
	for round in 0..20_000 {
		let mut lines = |list, count| (0..count).map(|_| [pick(list), "\n"].concat()).collect();
		let headings: String = lines(HEADINGS, round % 3);
		let [between, after]: [String; 2] = [2, 5].map(|n| lines(FOOTERS, round / 3 % n % 2));
		let (start, goal) = (pick(START_NAMES), pick(GOAL_NAMES));
		let input = boards(&format!("{headings}{start}<S>\n{between}{goal}<G>\n{after}"));
		let outcome = run(&["--moves"], &input);
		if outcome.code == 0 {
			assert_eq!(outcome, Outcome::success("uuldr\n"), "{input}");
			answered += 1;
		} else {
			outcome.assert_failed(1, "", &["goal"]);
			refused += 1;
		}
	}
	assert!(answered > 2 * refused && refused > 1000, "{answered} answered, {refused} refused");
}
