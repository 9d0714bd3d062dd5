//! The oracle against published answers.

use crate::oracle::Oracle;
use crate::support::tiles;

fn rows(table: &str) -> Vec<Vec<&str>> {
	table.lines().filter(|line| !line.starts_with('#')).map(|l| l.split('\t').collect()).collect()
}

#[test]
fn agrees_with_the_oeis_depth_counts() {
	let sequences = rows(include_str!("../data/oeis-depth-counts.tsv"));
	assert_eq!(sequences.len(), 3);
	for row in sequences {
		let published: Vec<usize> = row[2].split(' ').map(|n| n.parse().unwrap()).collect();
		let counts: Vec<usize> = Oracle::new(tiles(row[1])).layers.iter().map(Vec::len).collect();
		assert_eq!(counts, published, "{}", row[0]);
	}
}

#[test]
fn agrees_with_the_princeton_boards() {
	let boards = rows(include_str!("../data/princeton-boards.tsv"));
	assert_eq!(boards.len(), 53);
	let oracle = Oracle::new(tiles("123456780"));
	for row in boards {
		assert_eq!(oracle.distance(tiles(row[0])), row[1].parse().ok(), "{}", row[0]);
	}
}

#[test]
fn agrees_with_the_moves_in_the_sample_of_poj_1077() {
	let moves = Oracle::new(tiles("123456780")).moves(tiles("234150768"));
	assert_eq!(moves.unwrap(), "ullddrurdllurdruldr");
}
