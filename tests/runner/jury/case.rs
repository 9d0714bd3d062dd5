//! Our solver with a case's arguments, run in memory.

use super::oracle::Tiles;
use super::puzzles::Puzzle;
use super::solver::board::{self, Board};
use super::solver::options::{self, Options};
use super::solver::{captions::Order, input, output, scanner::Scanner, search};

pub struct Case {
	pub options: Options,
}

impl Case {
	pub fn new(args: &[String]) -> Result<Case, String> {
		let options = options::parse(args).map_err(|cause| format!("bad arguments: {cause}"))?;
		if options.notice.is_some() {
			return Err("its arguments ask for the help or the version".into());
		}
		Ok(Case { options })
	}

	pub fn goal(&self) -> Option<Tiles> {
		self.options.input.goal.map(|goal| *goal.tiles())
	}

	/// The puzzles that our solver reads in this input.
	pub fn puzzles(&self, mut text: &[u8]) -> Result<Vec<Puzzle>, String> {
		let mut reader = input::Reader::new(&self.options.input);
		let refusal = |cause: String| format!("our solver refuses its input: {cause}");
		while reader.read(&mut text).map_err(refusal)? {}
		let tiles = |puzzle: &board::Puzzle| [*puzzle.start.tiles(), *puzzle.goal.tiles()];
		Ok(reader.take_puzzles().iter().map(tiles).collect())
	}

	/// Whether the captions of an input leave the order of this puzzle's boards in doubt.
	pub fn is_in_doubt(&self, puzzle: usize, text: &str) -> bool {
		let settings = &self.options.input;
		let mut scanner = Scanner::new(settings.blank.clone(), settings.skip_header);
		let (mut tiles, mut captions, mut hints) = Default::default();
		let mut orders = Vec::new();
		for line in text.split(['\n', '\r']) {
			let _ = scanner.scan(line.as_bytes(), &mut tiles, &mut captions, &mut hints);
			while tiles.len() >= 18 {
				tiles.drain(..18);
				orders.push(captions.take_order());
			}
		}
		settings.goal.is_none() && matches!(orders[puzzle], Order::Doubt)
	}

	/// How many of an input's lines it takes to read `count` puzzles.
	pub fn lines_for(&self, count: usize, lines: &[&str]) -> usize {
		let mut reader = input::Reader::new(&self.options.input);
		let (mut taken, mut puzzles) = (0, 0);
		while puzzles < count && taken < lines.len() {
			let _ = reader.read(&mut format!("{}\n", lines[taken]).as_bytes());
			puzzles += reader.take_puzzles().len();
			taken += 1;
		}
		taken
	}

	/// What our solver prints for each of these puzzles.
	pub fn answers(&self, puzzles: &[Puzzle]) -> Vec<String> {
		answers(&self.options.output, puzzles)
	}

	/// The same line by line, each with the number of its puzzle.
	pub fn lines(&self, puzzles: &[Puzzle]) -> Vec<(usize, String)> {
		let mut lines = Vec::new();
		for (puzzle, answer) in self.answers(puzzles).iter().enumerate() {
			lines.extend(answer.lines().map(|line| (puzzle, line.to_owned())));
		}
		lines
	}

	/// Whether other moves than ours may be right. A drawing is compared as text.
	pub fn takes_other_paths(&self) -> bool {
		self.options.output.moves && !self.options.output.path
	}

	/// What our solver prints, after any case number, where there is no path.
	pub fn unsolvable_text(&self) -> &str {
		self.options.output.unsolvable.as_deref().unwrap_or("-1")
	}
}

fn answers(style: &output::Settings, puzzles: &[Puzzle]) -> Vec<String> {
	let mut solver = search::Solver::default();
	let answer = |(number, puzzle): (u64, &Puzzle)| {
		let [start, goal] = boards(*puzzle);
		let solution = solver.solve(board::Puzzle { start, goal }, style.moves || style.path);
		let mut text = Vec::new();
		output::write(&mut text, style, number, solution).expect("memory takes any write");
		String::from_utf8_lossy(&text).into_owned()
	};
	(1..).zip(puzzles).map(answer).collect()
}

fn boards(puzzle: Puzzle) -> [Board; 2] {
	puzzle.map(|tiles| Board::new(&tiles).expect("a permutation"))
}

pub fn has_path(puzzle: Puzzle) -> bool {
	let [start, goal] = boards(puzzle);
	start.parity() == goal.parity()
}

pub fn digits(board: Tiles) -> String {
	board.iter().map(u8::to_string).collect()
}

/// Our solver's letters for a shortest path, if there is one, and its drawing after them.
pub fn shortest_path(puzzle: Puzzle) -> Option<(String, String)> {
	let style = output::Settings { moves: true, path: true, ..Default::default() };
	match answers(&style, &[puzzle])[0].split_once('\n')? {
		("-1", _) => None,
		(letters, drawing) => Some((letters.into(), drawing.into())),
	}
}
