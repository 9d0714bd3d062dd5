//! `cargo bench`: times the solver, its short submission, an empty program and IDA*
//! as whole processes.

#![allow(clippy::incompatible_msrv)] // Only `src/main.rs` and the short `main` suit old compilers.

// `empty` and `rival` are programs. They are named here to be formatted and linted.
#[allow(dead_code)]
mod empty;
#[allow(dead_code)]
#[path = "../runner/jury/random.rs"]
mod random;
#[allow(dead_code)]
mod rival;

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;
use std::{iter, thread};

fn main() -> io::Result<()> {
	if !std::env::args().any(|arg| arg == "--bench") {
		return Ok(()); // `cargo test --all-targets` times nothing.
	}
	let solver = build("src/main.rs", "solver")?;
	let short = build(&short_submission()?, "short")?;
	let empty = build("tests/bench/empty.rs", "empty")?;
	let rival = build("tests/bench/rival.rs", "rival")?;
	let hardest = scratch("hardest.in");
	fs::write(&hardest, "8 6 7 2 5 4 3 0 1 1 2 3 4 5 6 7 8 0\n")?;
	let worst = scratch("worst.in");
	fs::write(&worst, "5 6 7 2 0 1 3 4 8 1 2 3 8 0 4 7 6 5\n")?;
	let many = random_pairs(100_000, 18)?;

	println!("| Work | Solver | Short | Empty | IDA* | Solver / empty | IDA* / solver |");
	println!("| --- | --- | --- | --- | --- | --- | --- |");
	for (work, input, rounds) in [
		("One 31-move puzzle", &hardest, 2001),
		("567201348 to 123804765", &worst, 2001),
		("100 random pairs", &random_pairs(100, 18)?, 1001),
		("The same, a row a line", &random_pairs(100, 3)?, 1001),
		("1,000 random pairs", &random_pairs(1000, 18)?, 201),
		("The same, a row a line", &random_pairs(1000, 3)?, 201),
		("100,000 random pairs", &many, 15),
		("The same, a row a line", &random_pairs(100_000, 3)?, 15),
	] {
		let expected = answers(&rival, input)?;
		for program in [&solver, &short] {
			assert!(answers(program, input)? == expected, "{work}: the answers differ");
		}
		let programs = [&solver, &short, &empty, &rival];
		let times = medians(programs.map(|program| (program, input)), &[], rounds)?;
		let [ours, _, floor, theirs] = times;
		let ratios = format!("{:.2} | {:.2}", ours / floor, theirs / ours);
		println!("| {work} | {} | {ratios} |", times.map(|ms| format!("{ms:.2} ms")).join(" | "));
	}

	time_features(&solver, &empty)?;

	let most = random_pairs(1_000_000, 18)?;
	let with_x = scratch("random-with-x.in");
	fs::write(&with_x, fs::read_to_string(&many)?.replace('0', "x"))?;
	let [few, x, long] =
		medians([(&solver, &many), (&solver, &with_x), (&solver, &most)], &[], 15)?;
	println!("\nThe solver on 100,000 and 1,000,000 pairs: {few:.0} ms and {long:.0} ms");
	println!("The 100,000 with x for the blank: {x:.0} ms");
	if let (Some(few), Some(long)) =
		(peak_mib(&solver, &many, 100_000)?, peak_mib(&solver, &most, 1_000_000)?)
	{
		println!("Peak memory: {few:.1} MiB and {long:.1} MiB");
	}
	Ok(())
}

/// Times what the rival lacks: paths, drawings and labels.
fn time_features(solver: &PathBuf, empty: &PathBuf) -> io::Result<()> {
	let moves = &["--moves", "--goal", "123456780"][..];
	let hdu = Path::new(env!("CARGO_MANIFEST_DIR")).join("inputs/hdu-1043.large.in");
	let starts = random_boards("starts", 100_000, "@ @ @ @ @ @ @ @ @\n")?;
	let labelled = random_boards("labelled", 100_000, "start: @@@@@@@@@ goal: @@@@@@@@@\n")?;
	println!("\n| Work | Solver | Empty |");
	println!("| --- | --- | --- |");
	for (work, args, input, rounds) in [
		("--moves, HDU's 400 starts", moves, &hdu, 501),
		("--moves, 100,000 random starts", moves, &starts, 15),
		("--path, 1,000 random pairs", &["--path"], &random_pairs(1000, 18)?, 201),
		("100,000 labelled pairs", &[], &labelled, 15),
	] {
		let [ours, floor] = medians([(solver, input), (empty, input)], args, rounds)?;
		println!("| {work} | {ours:.2} ms | {floor:.2} ms |");
	}
	Ok(())
}

fn scratch(name: &str) -> PathBuf {
	Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

/// Has the script write the short submission for a case with no arguments, and gives its path.
fn short_submission() -> io::Result<String> {
	let mut script = Command::new("bash");
	script.args(["run_tests.sh", "--submission", "five-moves", "--short"]);
	let output = script.current_dir(env!("CARGO_MANIFEST_DIR")).output()?;
	assert!(output.status.success(), "{output:?}");
	Ok(String::from_utf8_lossy(&output.stdout).lines().last().unwrap().to_owned())
}

/// Builds one file as a judge does, with bare `rustc -O`.
fn build(source: &str, name: &str) -> io::Result<PathBuf> {
	let program = scratch(name);
	let mut rustc = Command::new("rustc");
	rustc.current_dir(env!("CARGO_MANIFEST_DIR"));
	let status = rustc.args(["-O", "--edition=2021", source, "-o"]).arg(&program).status()?;
	assert!(status.success(), "{source} did not build");
	Ok(program)
}

/// A file of uniformly random puzzles, `per_line` integers to a line.
fn random_pairs(count: usize, per_line: usize) -> io::Result<PathBuf> {
	let line = vec!["@"; per_line].join(" ") + "\n";
	random_boards(&format!("pairs-{per_line}"), count, &line.repeat(18 / per_line))
}

/// A file with `count` copies of `layout`, in which each nine `@` become a random board.
fn random_boards(name: &str, count: usize, layout: &str) -> io::Result<PathBuf> {
	let mut random = random::Random(2025);
	let mut digits = iter::repeat_with(|| random.board()).flatten().map(|tile| b'0' + tile);
	let mut text = layout.repeat(count).into_bytes();
	for slot in text.iter_mut().filter(|byte| **byte == b'@') {
		*slot = digits.next().unwrap();
	}
	let path = scratch(&format!("{count}-{name}.in"));
	fs::write(&path, text)?;
	Ok(path)
}

fn answers(program: &Path, input: &Path) -> io::Result<Vec<u8>> {
	Ok(Command::new(program).stdin(File::open(input)?).output()?.stdout)
}

/// The median milliseconds of each program on its input. They take turns, so
/// that a change in the machine's load falls on all alike.
fn medians<const N: usize>(
	runs: [(&PathBuf, &PathBuf); N],
	args: &[&str],
	rounds: usize,
) -> io::Result<[f64; N]> {
	let mut times = runs.map(|_| Vec::new());
	for _ in 0..rounds {
		for ((program, input), times) in runs.iter().zip(&mut times) {
			let mut command = Command::new(program);
			command.args(args).stdin(File::open(input)?).stdout(Stdio::null());
			let clock = Instant::now();
			assert!(command.status()?.success());
			times.push(clock.elapsed());
		}
	}
	Ok(times.map(|mut times| {
		times.sort();
		times[rounds / 2].as_secs_f64() * 1000.0
	}))
}

/// The solver's peak resident memory, where `/proc` tells it. Stdin stays open
/// after the last answer, which keeps the process there to be asked.
fn peak_mib(solver: &Path, input: &Path, puzzles: usize) -> io::Result<Option<f64>> {
	let mut child = Command::new(solver).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
	let (mut stdin, stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
	let mut file = File::open(input)?;
	let feeder = thread::spawn(move || io::copy(&mut file, &mut stdin).map(|_| stdin));
	assert_eq!(BufReader::new(stdout).lines().take(puzzles).count(), puzzles);
	let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
	drop(feeder.join().unwrap()?);
	child.wait()?;
	let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
	Ok(peak.and_then(|kib| kib.trim().parse::<f64>().ok()).map(|kib| kib / 1024.0))
}
