//! `src/main.rs` alone, built and run as a judge does it.

use crate::support::{execute, scratch, Outcome};
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::process::Command;

const SOURCE: &str = include_str!("../../src/main.rs");
const BLANK_LINE: &str = "const JUDGE_ARGS: &[&str] = &[];";

/// The stable editions, as `rustc --help` lists them.
fn editions() -> Vec<String> {
    let help = execute(Command::new("rustc").arg("--help"), "").out;
    let list = help.split_once("--edition").unwrap().1.split_whitespace().next().unwrap();
    let years = list.split(|c: char| !c.is_ascii_digit()).filter(|year| year.len() == 4);
    years.map(String::from).collect()
}

fn submit_in_every_edition(name: &str, flags: &[&str]) {
    let editions = editions();
    assert!(editions.len() >= 3 && editions[0] == "2015", "{editions:?}");
    let filled = r#"const JUDGE_ARGS: &[&str] = &["--goal", "123804765"];"#;
    for edition in editions {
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

#[test]
fn fits_an_upload_form() {
    assert!(SOURCE.is_ascii());
    let with_crlf = SOURCE.len() + SOURCE.lines().count();
    let room_for_judge_args = 200;
    assert!(
        with_crlf + room_for_judge_args < 50_000,
        "Luogu, UOJ and SPOJ refuse {with_crlf} bytes"
    );
}

#[test]
fn begins_with_empty_judge_args() {
    let first_item = SOURCE.lines().find(|line| !line.is_empty() && !line.starts_with("//"));
    assert_eq!(first_item, Some(BLANK_LINE));
}
