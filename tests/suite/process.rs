//! The binary from outside: its streams, exit codes and pace.

use crate::support::{execute, piped, Outcome, BINARY, FIVE};
use std::io::{BufRead, BufReader, Write};
use std::process::Command;
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

fn solver(args: &[&str], input: &str) -> Outcome {
	execute(Command::new(BINARY).args(args), input)
}

#[test]
fn valid_input_exits_0_with_nothing_on_stderr() {
	assert_eq!(solver(&[], &format!("{FIVE}213456780 123456780")), Outcome::success("5\n-1\n"));
}

#[test]
fn bad_input_exits_1_and_bad_arguments_2() {
	solver(&[], &format!("{FIVE}9\n")).assert_failed(1, "5\n", &["eight-puzzle: line 7: "]);
	solver(&["--frob"], FIVE).assert_failed(2, "", &["eight-puzzle: unknown option"]);
}

/// The bounds check the unit, and hold on a machine of any speed.
#[test]
fn time_gives_one_line_of_milliseconds_a_puzzle_on_stderr() {
	let clock = Instant::now();
	let outcome = solver(&["--time"], &"867254301 123456780\n".repeat(2));
	let whole_run = clock.elapsed().as_secs_f64() * 1000.0;
	assert_eq!((outcome.code, &outcome.out[..]), (0, "31\n31\n"));
	assert_eq!(outcome.err.lines().count(), 2);
	for (case, line) in (1..).zip(outcome.err.lines()) {
		let time = line.strip_prefix(&format!("puzzle {case}: ")).unwrap();
		let ms: f64 = time.strip_suffix(" ms").unwrap().parse().unwrap();
		assert!(0.0 < ms && ms < whole_run, "{line}");
	}
}

#[test]
fn each_paste_is_answered_while_stdin_stays_open() {
	let mut child = piped(&mut Command::new(BINARY));
	let (mut stdin, stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
	let (sender, answers) = mpsc::channel();
	thread::spawn(move || BufReader::new(stdout).lines().try_for_each(|l| sender.send(l.unwrap())));
	for (paste, answer) in [
		(FIVE, "5"),
		("867254301 123456780\r", "31"),
		("\n123456708 123456780\n1 2 3", "1"),
		(" 456 780 123456780\n", "0"),
	] {
		stdin.write_all(paste.as_bytes()).unwrap();
		// The limit only turns a hang into a failure.
		assert_eq!(answers.recv_timeout(Duration::from_secs(60)).unwrap(), answer);
	}
	drop(stdin);
	assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_stdout_ends_the_run_quietly() {
	let mut child = piped(&mut Command::new(BINARY));
	drop(child.stdout.take());
	let mut stdin = child.stdin.take().unwrap();
	let stopped = (0..1_000_000).any(|_| stdin.write_all(FIVE.as_bytes()).is_err());
	drop(stdin);
	let output = child.wait_with_output().unwrap();
	assert_eq!((stopped, output.status.code(), output.stderr), (true, Some(0), vec![]));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error_and_never_a_panic() {
	let shell = |script| execute(Command::new("sh").args(["-c", script, BINARY]), FIVE);
	for script in [r#""$0" >/dev/full"#, r#""$0" --help >/dev/full"#] {
		shell(script).assert_failed(1, "", &["eight-puzzle: cannot write to stdout"]);
	}
	assert_eq!(shell(r#""$0" --time 2>/dev/full"#), Outcome::success("5\n"));
	assert_eq!(shell(r#""$0" --frob 2>/dev/full"#).code, 2);
}

#[cfg(unix)]
#[test]
fn an_argument_that_is_not_utf_8_is_refused() {
	use std::os::unix::ffi::OsStrExt;
	let arg = std::ffi::OsStr::from_bytes(b"\xff.txt");
	execute(Command::new(BINARY).arg(arg), "").assert_failed(2, "", &["stdin"]);
}
