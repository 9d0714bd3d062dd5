//! Seeded randomness, so that a run repeats exactly.

/// The SplitMix64 generator.
pub struct Random(pub u64);

impl Random {
	pub fn below(&mut self, bound: usize) -> usize {
		self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
		let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
		let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
		((mixed ^ mixed >> 31) % bound as u64) as usize
	}

	pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
		choices[self.below(choices.len())]
	}

	/// Any of the 9! boards, each as likely as another.
	pub fn board(&mut self) -> [u8; 9] {
		let mut tiles = [0, 1, 2, 3, 4, 5, 6, 7, 8];
		for last in 1..9 {
			tiles.swap(last, self.below(last + 1));
		}
		tiles
	}
}
