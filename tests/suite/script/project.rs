//! Where the script runs: the real project, a link to it, or a copy.

use crate::support::{execute, scratch, Outcome, BINARY, ROOT};
use std::fs;
use std::os::unix::fs::{symlink, PermissionsExt};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

/// The script and its helpers, with cases of their own, in a path with spaces.
pub struct Project(pub PathBuf);

impl Project {
    pub fn new(name: &str) -> Project {
        let project = Project(scratch(&format!("script with spaces {name}")));
        project.copy("run_tests.sh");
        project.copy("tests");
        project
    }

    /// Only cases, and a link to the real script, for `real_script`.
    pub fn linked(name: &str) -> Project {
        let project = Project(scratch(&format!("link with spaces {name}")));
        symlink(Path::new(ROOT).join("run_tests.sh"), project.0.join("run_tests.sh")).unwrap();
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
        assert!(cp
            .arg("-R")
            .arg(Path::new(ROOT).join(name))
            .arg(&self.0)
            .status()
            .unwrap()
            .success());
    }

    pub fn case(&self, name: &str, input: &str, expected: &str) {
        self.write(&format!("inputs/{name}.in"), input);
        self.write(&format!("expected/{name}.out"), expected);
    }

    pub fn submission(&self, name: &str) -> PathBuf {
        self.0.canonicalize().unwrap().join(format!("target/submissions/{name}.rs"))
    }

    /// The script, about to judge the real solver from another directory.
    pub fn script(&self) -> Command {
        let mut command = Command::new("bash");
        command.arg(self.0.join("run_tests.sh")).current_dir("/");
        command.env("SOLVER", BINARY).env("TIME_LIMIT", "60").env_remove("CARGO_TARGET_DIR");
        command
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
}

/// The real project's script, with a build of its own, so that it replaces no binary that
/// another test is running.
pub fn real_script(path: &Path) -> Command {
    let mut script = Command::new(path.join("run_tests.sh"));
    script.env("CARGO_TARGET_DIR", format!("{}/script-build", env!("CARGO_TARGET_TMPDIR")));
    script.env("TIME_LIMIT", "60");
    script
}

/// `run_tests.sh --stress`, in the real project.
pub fn stress(solver: &str, args: &[&str]) -> Command {
    let mut script = real_script(Path::new(ROOT));
    script.arg("--stress").args(args).env("SOLVER", solver);
    script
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
