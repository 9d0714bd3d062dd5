//! The shortcut for plain lines against the rules that it stands in for.

use crate::random::Random;
use crate::solver::captions::Captions;
use crate::solver::hints::Hints;
use crate::solver::scanner::{take_plain, Scanner};

/// Whether the shortcut takes the line. If so, the rules must read the same tiles.
fn taken(line: &[u8], placed: usize) -> bool {
	let mut found = vec![1; placed];
	if !take_plain(line, &mut found) {
		return false;
	}
	// A mark for the blank turns the shortcut off, and after one word there is no header.
	let mut scanner = Scanner::new(Some("b".into()), false);
	let (mut tiles, mut captions, mut hints) =
		(vec![1; placed], Captions::default(), Hints::default());
	scanner.scan(b"283164705", &mut Vec::new(), &mut captions, &mut hints).unwrap();
	let scanned = scanner.scan(line, &mut tiles, &mut captions, &mut hints);
	assert_eq!((scanned, tiles), (Ok(()), found), "{line:?} after {placed}");
	assert_eq!(hints.explain(String::new(), &[]), "", "{line:?} leaves a hint");
	true
}

#[test]
fn it_agrees_on_every_short_line() {
	let mut lines = vec![Vec::new()];
	for length in 0..6 {
		let longest: Vec<Vec<u8>> = lines.iter().filter(|l| l.len() == length).cloned().collect();
		for line in longest {
			lines.extend(b"18x. ,9".map(|byte| [&line[..], &[byte]].concat()));
		}
	}
	let count: usize = (0..9).map(|at| lines.iter().filter(|line| taken(line, at)).count()).sum();
	assert!(count > 50_000, "{count}");
}

#[test]
fn it_takes_just_the_ascii_tiles_and_three_gaps() {
	let bytes: Vec<u8> = (0..=255).filter(|&byte| taken(&[b'1', b' ', byte, b' '], 0)).collect();
	assert_eq!(bytes, b"\t ,.012345678X_x");
}

#[test]
fn it_agrees_on_long_lines() {
	let (mut random, mut count) = (Random(12), 0);
	for _ in 0..100_000 {
		let mut line = Vec::new();
		for _ in 0..random.below(20) {
			let width = random.pick(&[1, 1, 1, 1, 1, 1, 3, 3, 9, 2, 6, 10]);
			line.extend((0..width).map(|_| random.pick(b"012345678xX_.")));
			line.extend(random.pick(&[" ", ",", ", ", "\t"]).bytes());
		}
		line.truncate(line.len().saturating_sub(random.below(2)));
		count += usize::from(taken(&line, random.below(18)));
	}
	assert!(count > 10_000, "{count}");
}

#[test]
fn it_takes_the_usual_layouts() {
	for (line, placed) in [
		("2 8 3 1 6 4 7 0 5 1 2 3 8 0 4 7 6 5", 0),
		("2, 8, 3, 1, 6, 4, 7, x, 5", 9),
		("2831647_5\t1238.4765", 0),
		("7X5", 6),
		("", 4),
	] {
		assert!(taken(line.as_bytes(), placed), "{line:?}");
	}
}
