//! A copy of the project to run the script in.

use crate::support::{execute, scratch, Outcome, BINARY, ROOT};
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The script and its helpers, with cases of their own, in a path with spaces.
pub struct Project(pub PathBuf);

impl Project {
    pub fn new(name: &str) -> Project {
        let project = Project(scratch(&format!("script with spaces {name}")));
        project.copy("run_tests.sh");
        project.copy("tests");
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

#[track_caller]
pub fn assert_reports(script: &mut Command, code: i32, report: &str) {
    assert_eq!(execute(script, ""), Outcome { code, out: report.into(), err: String::new() });
}
