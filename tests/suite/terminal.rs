//! The binary on a real pseudo-terminal, with a shell that reads after it.

use crate::support::{BINARY, FIVE};
use std::ffi::{c_char, c_int, CStr};
use std::fs::File;
use std::io::{Read, Write};
use std::os::fd::AsRawFd;
use std::process::{Child, Command};
use std::sync::{mpsc, Mutex};
use std::thread;
use std::time::Duration;

extern "C" {
	fn grantpt(terminal: c_int) -> c_int;
	fn unlockpt(terminal: c_int) -> c_int;
	fn ptsname(terminal: c_int) -> *const c_char;
}

/// Runs a command, says whether it left the terminal's mode alone, and reads one more line.
const SHELL: &str = r#"
    exec <"$0" >"$0" 2>&1
    mode=$(stty -g)
    eval "$1"
    echo "exit $?"
    [ "$mode" = "$(stty -g)" ] && echo "same mode"
    echo "shell ready"
    read -r line
    echo "the shell read <$line>."
"#;

struct Terminal {
	keyboard: File,
	output: mpsc::Receiver<Vec<u8>>,
	screen: String,
	shell: Child,
}

impl Terminal {
	/// Starts a shell command, in which `$SOLVER` is the binary.
	fn run(command: &str) -> Terminal {
		static PTSNAME: Mutex<()> = Mutex::new(());
		let keyboard = File::options().read(true).write(true).open("/dev/ptmx").unwrap();
		let (descriptor, _only_caller) = (keyboard.as_raw_fd(), PTSNAME.lock().unwrap());
		// SAFETY: the descriptor is open, and the lock guards the buffer of `ptsname`.
		let name = unsafe {
			assert!(grantpt(descriptor) == 0 && unlockpt(descriptor) == 0);
			let name = ptsname(descriptor);
			assert!(!name.is_null());
			CStr::from_ptr(name).to_str().unwrap().to_owned()
		};
		let mut shell = Command::new("sh");
		let shell =
			shell.args(["-c", SHELL, &name, command]).env("SOLVER", BINARY).spawn().unwrap();
		let (mut display, (sender, output)) = (keyboard.try_clone().unwrap(), mpsc::channel());
		thread::spawn(move || {
			let mut bytes = [0; 4096];
			while let Ok(count @ 1..) = display.read(&mut bytes) {
				let _ = sender.send(bytes[..count].to_vec());
			}
		});
		Terminal { keyboard, output, screen: String::new(), shell }
	}

	fn paste(&mut self, text: &str) {
		self.keyboard.write_all(text.as_bytes()).unwrap();
	}

	/// What the screen shows from the last call up to `text`.
	fn until(&mut self, text: &str) -> String {
		while !self.screen.contains(text) {
			// The limit only turns a hang into a failure.
			let bytes = self.output.recv_timeout(Duration::from_secs(60));
			let bytes = bytes.unwrap_or_else(|_| panic!("no {text:?} in {:?}", self.screen));
			self.screen += &String::from_utf8_lossy(&bytes).replace('\r', "");
		}
		self.screen.drain(..self.screen.find(text).unwrap() + text.len()).collect()
	}

	/// Checks that the shell gets the terminal back with nothing in it. Gives what came before.
	fn assert_clean_exit(&mut self, code: i32) -> String {
		let shown = self.until("shell ready\n");
		assert!(shown.ends_with(&format!("exit {code}\nsame mode\nshell ready\n")), "{shown:?}");
		self.paste("next command\n");
		let read = self.until(">.");
		assert!(read.ends_with("the shell read <next command>."), "{read:?}");
		shown
	}
}

impl Drop for Terminal {
	fn drop(&mut self) {
		let _ = self.shell.kill();
		let _ = self.shell.wait();
	}
}

#[test]
fn one_line_says_what_to_paste_and_how_to_end() {
	for (args, boards, paste) in [
		("", "a start board, then a goal board", FIVE),
		("--goal 123804765", "a start board", "283164705\n"),
	] {
		let mut terminal = Terminal::run(&format!("\"$SOLVER\" {args}"));
		let prompt = format!("Paste {boards}, with 0 for the blank. End with Ctrl-D.\n");
		assert_eq!(terminal.until("\n"), prompt);
		terminal.paste(paste);
		assert_eq!(terminal.until("\n5\n"), format!("{paste}5\n"));
		terminal.paste("\x04");
		assert!(!terminal.assert_clean_exit(0).contains("Paste"));
	}
}

#[test]
fn there_is_no_prompt_on_stdout_or_where_nothing_is_pasted() {
	for (command, code) in [
		(r#""$SOLVER" --version"#, 0),
		(r#""$SOLVER" --frob"#, 2),
		(r#"echo 283164705 123804765 | "$SOLVER""#, 0),
		(r#"echo 9 | "$SOLVER""#, 1),
	] {
		assert!(!Terminal::run(command).assert_clean_exit(code).contains("Paste"), "{command}");
	}
	let mut terminal = Terminal::run(r#""$SOLVER" 2>/dev/null"#);
	terminal.paste("283164705 123804765\n\x04");
	assert!(!terminal.assert_clean_exit(0).contains("Paste"));
}

#[test]
fn after_an_error_the_rest_of_the_paste_never_reaches_the_shell() {
	let mistyped = "2 8 3    1 2 3\n1 o 4 => 8 0 4\n7 0 5 => 7 6 5\n";
	let longer_than_the_terminal_holds = format!("{FIVE}9\n{}", FIVE.repeat(500));
	for paste in [mistyped, mistyped.trim_end(), "9\nunfinished", &longer_than_the_terminal_holds] {
		let mut terminal = Terminal::run(r#""$SOLVER""#);
		terminal.until("Ctrl-D.\n");
		terminal.paste(paste);
		assert!(terminal.assert_clean_exit(1).contains("\neight-puzzle: line "));
	}
}

#[test]
fn without_stty_whole_lines_are_still_dropped() {
	let mut terminal = Terminal::run(r#"PATH=/nowhere "$SOLVER""#);
	terminal.paste(&format!("9\n{FIVE}"));
	assert!(terminal.assert_clean_exit(1).contains("\"9\" is not a tile"));
}

#[test]
fn an_error_at_the_end_of_input_exits_too() {
	let mut terminal = Terminal::run(r#""$SOLVER""#);
	terminal.paste("283164705\n\x04");
	assert!(terminal.assert_clean_exit(1).contains("input ends after 9"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_failed_write_drops_the_paste_too() {
	let mut terminal = Terminal::run(r#""$SOLVER" >/dev/full"#);
	terminal.paste(&FIVE.repeat(3));
	assert!(terminal.assert_clean_exit(1).contains("cannot write"));
}
