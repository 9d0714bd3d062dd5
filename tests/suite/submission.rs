//! `src/main.rs` alone, built and run as a judge does it.

use crate::support::{editions, execute, scratch, Outcome, ROOT};
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::process::Command;

const SOURCE: &str = include_str!("../../src/main.rs");
const BLANK_LINE: &str = "const JUDGE_ARGS: &[&str] = &[];";

fn submit_in_every_edition(name: &str, flags: &[&str]) {
	let filled = r#"const JUDGE_ARGS: &[&str] = &["--goal", "123804765"];"#;
	for edition in editions() {
		let folder = scratch(&format!("{name}-{edition}"));
		fs::write(folder.join("Main.rs"), SOURCE.replace(BLANK_LINE, filled)).unwrap();
		let mut rustc = Command::new("rustc");
		rustc.args(["Main.rs", "-Dwarnings", "-Funsafe-code", "--edition", &edition]).args(flags);
		for (key, _) in std::env::vars().filter(|(key, _)| key.starts_with("CARGO")) {
			rustc.env_remove(key);
		}
		assert_eq!(execute(rustc.current_dir(&folder), ""), Outcome::success(""), "{edition}");

		let binary = fs::read(folder.join(format!("Main{EXE_SUFFIX}"))).unwrap();
		assert!(!binary.windows(6).any(|bytes| bytes == b"Ctrl-D"), "has the terminal's code");

		let program = || Command::new(folder.join("Main"));
		assert_eq!(execute(&mut program(), "283104765\n"), Outcome::success("4\n"));
		let with_arguments = execute(program().arg("--count-initial"), "123456708 123456780\n");
		assert_eq!(with_arguments, Outcome::success("2\n"), "arguments replace JUDGE_ARGS");
	}
}

#[test]
#[ignore = "makes an optimised build for each edition"]
fn builds_and_runs_optimised() {
	submit_in_every_edition("optimised", &["-O"]);
}

#[test]
fn builds_and_runs_unoptimised() {
	submit_in_every_edition("unoptimised", &[]);
}

/// The most bytes that the arguments of a case add to the `JUDGE_ARGS` line.
fn longest_judge_args() -> usize {
	let files = fs::read_dir(format!("{ROOT}/inputs")).unwrap().map(|file| file.unwrap().path());
	let files = files.filter(|file| file.extension() == Some("args".as_ref()));
	let quoted = |args: String| args.split_whitespace().map(|word| word.len() + 4).sum();
	files.map(|file| quoted(fs::read_to_string(file).unwrap())).max().unwrap()
}

#[test]
fn fits_an_upload_form() {
	assert!(SOURCE.is_ascii());
	// Luogu does not say whether its 50 KB are 50,000 bytes or 51,200. The file meets the
	// lower limit as it is, and the higher one even if an editor saves it with CRLF.
	let bytes = SOURCE.len() + longest_judge_args().max(100);
	let with_crlf = bytes + SOURCE.lines().count();
	assert!(bytes <= 50_000 && with_crlf <= 51_200, "{bytes} bytes, {with_crlf} with CRLF");
}

#[test]
fn begins_with_empty_judge_args() {
	let first_item = SOURCE.lines().find(|line| !line.is_empty() && !line.starts_with("//"));
	assert_eq!(first_item, Some(BLANK_LINE));
}
