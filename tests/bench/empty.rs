//! The benchmark's floor: a program that only reads and prints.

use std::io;

fn main() -> io::Result<()> {
	println!("{}", io::copy(&mut io::stdin().lock(), &mut io::sink())?);
	Ok(())
}
