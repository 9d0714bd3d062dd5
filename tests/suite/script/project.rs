//! Where the script runs: a copy of the project or of its parts, or a link to one.

use crate::support::{execute, scratch, Outcome, BINARY, ROOT};
use std::fs;
use std::os::unix::fs::{symlink, PermissionsExt};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

const SHARED_NAME: &str = "for all tests";
/// In shell code, the folder of a script that has a `TMPDIR` to itself.
pub const SCRATCH: &str = r#""$TMPDIR"/eight-puzzle.*"#;

/// The script and its helpers, with cases of their own, in a path with spaces.
pub struct Project(pub PathBuf);

impl Project {
	pub fn new(name: &str) -> Project {
		let project = Project(scratch(&format!("script with spaces {name}")));
		project.copy("run_tests.sh");
		project.copy("tests");
		project
	}

	/// A copy of all that the script needs.
	pub fn whole(name: &str) -> Project {
		let project = Project::new(name);
		for item in ["Cargo.toml", "Cargo.lock", "src", "inputs", "expected"] {
			project.copy(item);
		}
		project
	}

	/// The one copy that tests share. Its files keep their times and its build outlasts it,
	/// so the jury is built again only when they change.
	pub fn shared() -> &'static Project {
		static SHARED: OnceLock<Project> = OnceLock::new();
		SHARED.get_or_init(|| Project::whole(SHARED_NAME))
	}

	/// Only cases, and a link to the script of the shared copy.
	pub fn linked(name: &str) -> Project {
		let project = Project(scratch(&format!("link with spaces {name}")));
		symlink(Project::shared().0.join("run_tests.sh"), project.0.join("run_tests.sh")).unwrap();
		project
	}

	pub fn write(&self, file: &str, text: &str) {
		let path = self.0.join(file);
		fs::create_dir_all(path.parent().unwrap()).unwrap();
		fs::write(path, text).unwrap();
	}

	pub fn write_program(&self, file: &str, shell_code: &str) {
		self.write(file, &format!("#!/bin/sh\n{shell_code}\n"));
		fs::set_permissions(self.0.join(file), fs::Permissions::from_mode(0o755)).unwrap();
	}

	/// Copies a file or folder from the top of the real project.
	pub fn copy(&self, name: &str) {
		let mut cp = Command::new("cp");
		cp.arg("-Rp").arg(Path::new(ROOT).join(name)).arg(&self.0);
		assert!(cp.status().unwrap().success());
	}

	pub fn case(&self, name: &str, input: &str, expected: &str) {
		self.write(&format!("inputs/{name}.in"), input);
		self.write(&format!("expected/{name}.out"), expected);
	}

	/// A file that the script writes, which is beside the script and not beside a link.
	pub fn target(&self, file: &str) -> PathBuf {
		self.0.join("run_tests.sh").canonicalize().unwrap().with_file_name("target").join(file)
	}

	pub fn submission(&self, name: &str) -> PathBuf {
		self.target(&format!("submissions/{name}.rs"))
	}

	/// The script, about to judge the real solver from another directory.
	pub fn script(&self) -> Command {
		let mut command = Command::new("bash");
		command.arg(self.0.join("run_tests.sh")).current_dir("/");
		command.env("SOLVER", BINARY).env("TIME_LIMIT", "60").env_remove("CARGO_TARGET_DIR");
		if self.target("").to_string_lossy().contains(SHARED_NAME) {
			let build = format!("{}/script-build", env!("CARGO_TARGET_TMPDIR"));
			command.env("CARGO_TARGET_DIR", build);
		}
		command
	}

	pub fn stress(&self, solver: &str, args: &[&str]) -> Command {
		let mut script = self.script();
		script.arg("--stress").args(args).env("SOLVER", solver);
		script
	}

	/// The script, about to judge a shell program that is named by a relative path.
	pub fn script_on(&self, program: &str) -> Command {
		self.write_program("my solver", program);
		let mut command = self.script();
		command.current_dir(&self.0).env("SOLVER", "my solver");
		command
	}

	/// A PATH on which `tool` is this shell program, and the other tools are real.
	pub fn path_with(&self, tool: &str, shell_code: &str) -> String {
		self.write_program(&format!("own {tool}/{tool}"), shell_code);
		format!("{}/own {tool}:{}", self.0.display(), std::env::var("PATH").unwrap())
	}

	/// Runs the script on a clock that no stall can upset. Time is up as soon as the shell
	/// code `event` succeeds, or after a minute, and a second of grace lasts a minute too.
	pub fn with_time_up_at(&self, event: &str, script: &mut Command) -> Outcome {
		let sleep = format!(
			r#"PATH=${{PATH#*:}}
			case $1 in
			  59) n=0; until {event} || [ $((n += 1)) -gt 3000 ]; do sleep 0.02; done ;;
			  1) exec sleep 60 ;;
			  *) exec sleep "$1" ;;
			esac"#
		);
		script.env("PATH", self.path_with("sleep", &sleep)).env("TIME_LIMIT", "59");
		execute(script.env("TMPDIR", &self.0).current_dir(&self.0), "")
	}
}

/// `run_tests.sh --stress`, on the project's own cases.
pub fn stress(solver: &str, args: &[&str]) -> Command {
	Project::shared().stress(solver, args)
}

/// The command that runs the solver of `contestant.rs` with these arguments.
pub fn contestant(format: &str, mistake: &str) -> String {
	static PROGRAM: OnceLock<PathBuf> = OnceLock::new();
	let program = PROGRAM.get_or_init(|| {
		let program = scratch("contestant").join("contestant");
		let mut rustc = Command::new("rustc");
		rustc.args(["-O", "--edition=2021", "tests/suite/script/contestant.rs", "-o"]);
		assert_eq!(execute(rustc.arg(&program).current_dir(ROOT), ""), Outcome::success(""));
		program
	});
	format!("'{}' {format} {mistake}", program.display())
}

/// The cases in the README's table of judges.
pub fn judges_in_the_manual() -> Vec<&'static str> {
	let table = include_str!("../../../README.md").split_once("| Problem | Case |").unwrap().1;
	let rows = table.lines().skip(2).take_while(|row| row.starts_with('|'));
	let cases: Vec<&str> = rows.flat_map(|row| row.split('`').skip(1).step_by(2)).collect();
	assert!(cases.len() >= 10, "{cases:?}");
	cases
}

#[track_caller]
pub fn assert_reports(script: &mut Command, code: i32, report: &str) {
	assert_eq!(execute(script, ""), Outcome { code, out: report.into(), err: String::new() });
}

/// Checks that a stress test passes and prints only its costs and a summary of this count.
#[track_caller]
pub fn assert_passes(script: &mut Command, count: usize) {
	let outcome = execute(script, "");
	let (costs, summary) = outcome.out.split_once('\n').unwrap_or_default();
	assert!(costs.starts_with("Slowest input: "), "{outcome:?}");
	assert_eq!((outcome.code, summary), (0, &format!("{count} passed, 0 failed\n")[..]));
}
