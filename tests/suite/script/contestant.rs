//! `contestant FORMAT [MISTAKE]`: the student's solver as submitted to a judge. It panics
//! on any byte that is out of place, and on an unsolvable puzzle that its judge never asks.

#[allow(dead_code)] // Only the tests list the mistakes.
#[path = "student.rs"]
pub mod student;

use std::hint::black_box;
use student::{Tiles, SORTED};

const GRID: &str = "# # #\n# # #\n# # #\n";
const LINE: &str = "# # # # # # # # #\n";
const WIDE_LINE: &str = "#  #  #  #  #  #  #  #  #";
const SPIRAL: Tiles = [1, 2, 3, 8, 0, 4, 7, 6, 5];

fn main() {
	let format = std::env::args().nth(1).unwrap();
	let mistake = &std::env::args().nth(2).unwrap_or_default()[..];
	let text = std::io::read_to_string(std::io::stdin()).unwrap();
	let _held = black_box(vec![1_u8; if mistake == "holds-43-mib" { 43 << 20 } else { 0 }]);
	let read = |layout: &str, blank| boards(&text, layout, blank);
	// Where the layout has one board, its goal is given here.
	let count = |boards: Vec<Tiles>, goal| {
		student::solve(boards[0], boards.get(1).copied().unwrap_or(goal), mistake)
	};
	let solvable = |moves: i32| if moves < 0 { panic!("never asked") } else { moves };
	let answer = match &format[..] {
		"grids" => count(read(&GRID.repeat(2), '0'), SORTED),
		"luogu-p1379" if mistake == "reads-an-integer" => {
			let number: u32 = text.trim().parse().unwrap();
			count(boards(&number.to_string(), "#########", '0'), SPIRAL)
		}
		"luogu-p1379" => solvable(count(read("#########\n", '0'), SPIRAL)),
		"aoj-alds1-13-b" => solvable(count(read(GRID, '0'), SORTED)),
		"princeton-algs4" => {
			let moves = count(read(&format!("3\n{}", " #  #  # \n".repeat(3)), '0'), SORTED);
			assert!(moves >= 0 || mistake != "crashes-if-unsolvable");
			moves
		}
		"boj-1525" => count(read(GRID, '0'), SORTED),
		"acwing-845" => count(read(LINE, 'x'), SORTED),
		"lanqiao" => count(read(&"#########\n".repeat(2), '.'), SORTED),
		"tioj-1198" => solvable(count(read(&LINE.repeat(2), '0'), SORTED)),
		"codeup-5997" => 1 + solvable(count(read(&GRID.repeat(2), '0'), SORTED)),
		"lightoj-1139" => return numbered_cases(&text, mistake),
		"acwing-179" => return paths(read(LINE, 'x'), mistake),
		"poj-1077" => return paths(read(&format!("{WIDE_LINE} \n"), 'x'), mistake),
		"hdu-1043" => {
			let layout = format!("{WIDE_LINE}\n").repeat(text.lines().count());
			return paths(read(&layout, 'x'), mistake);
		}
		_ => panic!("no such format"),
	};
	println!("{answer}");
}

/// The boards of `text`, which must be `layout` with a tile for each `#`.
fn boards(text: &str, layout: &str, blank: char) -> Vec<Tiles> {
	assert_eq!(text.len(), layout.len());
	let mut tiles = Vec::new();
	for (found, due) in text.chars().zip(layout.chars()) {
		match (due, found) {
			('#', '1'..='8') => tiles.push(found as u8 - b'0'),
			('#', _) if found == blank => tiles.push(0),
			_ => assert_eq!(found, due),
		}
	}
	tiles.chunks(9).map(|nine| nine.try_into().unwrap()).collect()
}

fn numbered_cases(text: &str, mistake: &str) {
	let (header, rest) = text.split_once('\n').unwrap();
	let starts = boards(rest, &format!("\n{GRID}").repeat(header.parse().unwrap()), '0');
	for (index, &start) in starts.iter().enumerate() {
		assert!(mistake != "never-resets-its-pool" || index < 40);
		let is_stale = mistake == "forgets-to-clear-visited" && starts[..index].contains(&start);
		match student::solve(start, SORTED, mistake) {
			moves if moves >= 0 && !is_stale => println!("Case {}: {moves}", index + 1),
			_ => println!("Case {}: impossible", index + 1),
		}
	}
}

fn paths(starts: Vec<Tiles>, mistake: &str) {
	let mut unsolvable = false;
	for start in starts {
		let is_stale = unsolvable && mistake == "keeps-the-unsolvable-flag";
		unsolvable = is_stale || student::parity(start, mistake) != 0;
		match if unsolvable { None } else { student::search(start, SORTED, mistake) } {
			None => println!("unsolvable"),
			Some(letters) if mistake == "no-line-for-no-moves" && letters.is_empty() => {}
			Some(letters) if mistake == "buffer-too-small" => println!("{letters:.29}"),
			Some(letters) => println!("{letters}"),
		}
	}
}
