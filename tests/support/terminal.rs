//! The command under test in a pseudo-terminal, with a model of the screen.

use std::io::{Read, Write};
use std::sync::{Arc, Mutex};
use std::thread;

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};

use crate::waiting::{try_wait_for, wait_for};

pub(crate) const ESC: &str = "\x1b";
/// What the shell of [`as_shell_job`] prints once the job has stopped.
const PROMPT: &str = "Enter continues the job";

pub(crate) struct Terminal {
    pub(crate) child: Box<dyn Child + Send + Sync>,
    pub(crate) master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    pub(crate) shown: Arc<Mutex<Shown>>,
    settings_at_start: String,
}

pub(crate) struct Shown {
    pub(crate) parser: vt100::Parser,
    pub(crate) bytes: Vec<u8>,
}

/// The command at 80 by 24 in an ordinary colour terminal.
pub(crate) fn program(args: &[&str]) -> CommandBuilder {
    let mut command = CommandBuilder::new(crate::BINARY);
    command.args(args);
    command.cwd(crate::command::repository());
    command.env("TERM", "xterm-256color");
    for setting in ["NO_COLOR", "CLICOLOR"] {
        command.env_remove(setting);
    }
    for (name, folder) in crate::command::scratch_data_folder() {
        command.env(name, folder);
    }
    command
}

/// The same command, once a shell has run `script`.
#[allow(dead_code, reason = "only some commands' tests need it")]
pub(crate) fn after_script(script: &str, mut command: CommandBuilder) -> CommandBuilder {
    let shell = ["sh", "-c", &format!("{script} && exec \"$@\""), "sh"].map(Into::into);
    command.get_argv_mut().splice(..0, shell);
    command
}

/// The same command as a job of a shell, which brings it back with `fg` when Enter is pressed.
#[allow(dead_code, reason = "only some commands' tests need it")]
pub(crate) fn as_shell_job(mut command: CommandBuilder) -> CommandBuilder {
    let script = r#""$@"; status=$?
        while [ "$(kill -l $status 2>&1)" = TSTP ]; do
            echo "$0"; read line; fg; status=$?
        done
        exit $status"#;
    command.get_argv_mut().splice(..0, ["sh", "-mc", script, PROMPT].map(Into::into));
    command
}

impl Terminal {
    pub(crate) fn start(command: CommandBuilder) -> Self {
        let pair = native_pty_system()
            .openpty(PtySize { rows: 24, cols: 80, ..PtySize::default() })
            .unwrap();
        let settings_at_start = settings(&*pair.master);
        let child = pair.slave.spawn_command(command).unwrap();
        let shown = Arc::new(Mutex::new(Shown {
            parser: vt100::Parser::new(24, 80, 0),
            bytes: Vec::new(),
        }));
        let (mut reader, sink) = (pair.master.try_clone_reader().unwrap(), Arc::clone(&shown));
        thread::spawn(move || {
            let mut chunk = [0; 4096];
            while let Ok(read @ 1..) = reader.read(&mut chunk) {
                let mut sink = sink.lock().unwrap();
                sink.parser.process(&chunk[..read]);
                sink.bytes.extend(&chunk[..read]);
            }
        });
        Self {
            child,
            keyboard: pair.master.take_writer().unwrap(),
            master: pair.master,
            shown,
            settings_at_start,
        }
    }

    pub(crate) fn type_in(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self.keyboard.flush().unwrap();
    }

    pub(crate) fn text(&self) -> String {
        self.shown.lock().unwrap().parser.screen().contents()
    }

    /// Waits until the screen passes a check, and returns it.
    #[track_caller]
    pub(crate) fn wait_until(&self, what: &str, check: impl Fn(&str) -> bool) -> String {
        try_wait_for(|| Some(self.text()).filter(|text| check(text)))
            .unwrap_or_else(|| panic!("no {what} on:\n{}", self.text()))
    }

    #[track_caller]
    pub(crate) fn wait_for_text(&self, piece: &str) -> String {
        self.wait_until(piece, |text| text.contains(piece))
    }

    /// Waits for cooked mode, the cursor, the main screen and a silent mouse.
    #[track_caller]
    pub(crate) fn wait_until_restored(&self) {
        wait_for("the terminal to be given back", || {
            let shown = self.shown.lock().unwrap();
            let screen = shown.parser.screen();
            (!screen.alternate_screen()
                && !screen.hide_cursor()
                && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
                && settings(&*self.master) == self.settings_at_start)
                .then_some(())
        });
    }

    /// Presses Ctrl-Z on a command started with [`as_shell_job`], and waits for the shell.
    #[allow(dead_code, reason = "only some commands' tests need it")]
    #[track_caller]
    pub(crate) fn suspend(&mut self) {
        self.type_in("\x1a");
        self.wait_until_restored();
        self.wait_for_text(PROMPT);
    }

    /// Has the shell continue the job, and waits for it to take the terminal.
    #[allow(dead_code, reason = "only some commands' tests need it")]
    #[track_caller]
    pub(crate) fn resume(&mut self) {
        self.type_in("\n");
        wait_for("the job to continue", || {
            self.shown.lock().unwrap().parser.screen().alternate_screen().then_some(())
        });
    }

    /// Waits for the program to end and leave the terminal as it found it, without ever ringing the bell.
    #[track_caller]
    pub(crate) fn wait_for_clean_exit(&mut self) -> ExitStatus {
        let status = wait_for("the program to end", || self.child.try_wait().unwrap());
        self.wait_until_restored();
        assert!(!self.shown.lock().unwrap().bytes.contains(&0x07));
        status
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
    }
}

fn settings(master: &dyn MasterPty) -> String {
    let settings = master.get_termios().unwrap();
    format!("{:?} {:?} {:?}", settings.input_flags, settings.output_flags, settings.local_flags)
}
