//! The jury's oracle, with what only the tests ask of it.

pub use crate::jury::oracle::{play, with_blank_in, Oracle, Tiles};
use crate::random::Random;

impl Oracle {
	/// The shortest solution that takes the first of u, d, l, r wherever it can.
	pub fn moves(&self, start: Tiles) -> Option<String> {
		let (mut board, mut letters) = (start, String::new());
		for remaining in (0..self.distance(start)?).rev() {
			let mut options = "udlr".chars().filter_map(|c| Some((c, play(board, c)?)));
			let (letter, next) =
				options.find(|&(_, next)| self.distance(next) == Some(remaining)).unwrap();
			letters.push(letter);
			board = next;
		}
		Some(letters)
	}

	/// The line that `--moves` must print.
	pub fn moves_line(&self, start: Tiles) -> String {
		self.moves(start).unwrap_or("-1".into()) + "\n"
	}
}

pub fn nine_oracles() -> impl Iterator<Item = &'static Oracle> {
	(0..9).map(with_blank_in)
}

/// A random start, with the oracle for one of the nine goals.
pub fn random_puzzle(random: &mut Random) -> (Tiles, &'static Oracle) {
	(random.board(), with_blank_in(random.below(9)))
}
