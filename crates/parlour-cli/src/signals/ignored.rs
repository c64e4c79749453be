//! Which signals the process was started to ignore, as `nohup` and a script's `&` arrange.
//!
//! Asking the system takes `unsafe`. Linux publishes the answer, and elsewhere a shell finds it out.

use std::fs;
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

/// A shell inherits what we ignore and may not trap it, so this prints the numbers of the others.
const PRINT_THOSE_NOT_IGNORED: &str = r#"for n; do trap "echo $n" "$n"; kill "-$n" $$; done"#;
const ASKED_OF_THE_SHELL: [i32; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];

/// Whether `signal` was ignored when this was first called, which must be before any is caught.
pub fn is_ignored(signal: i32) -> bool {
    static IGNORED: LazyLock<Vec<i32>> = LazyLock::new(|| {
        as_linux_says().or_else(|| as_a_shell_finds(Command::new("/bin/sh"))).unwrap_or_default()
    });
    IGNORED.contains(&signal)
}

fn as_linux_says() -> Option<Vec<i32>> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
    let mask = u128::from_str_radix(mask.trim(), 16).ok()?;
    Some((1..=64).filter(|signal| mask & (1 << (signal - 1)) != 0).collect())
}

fn as_a_shell_finds(mut shell: Command) -> Option<Vec<i32>> {
    shell.args(["-c", PRINT_THOSE_NOT_IGNORED, "sh"]);
    shell.args(ASKED_OF_THE_SHELL.map(|signal| signal.to_string())).stdin(Stdio::null());
    let output = shell.output().ok().filter(|output| output.status.success())?;
    let printed = String::from_utf8_lossy(&output.stdout);
    let trapped: Vec<i32> = printed.lines().filter_map(|line| line.parse().ok()).collect();
    Some(ASKED_OF_THE_SHELL.into_iter().filter(|signal| !trapped.contains(signal)).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shell_finds_the_signals_that_its_parent_ignores() {
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", r#"trap '' HUP TERM; exec /bin/sh "$@""#, "sh"]);
        let expected = ASKED_OF_THE_SHELL
            .into_iter()
            .filter(|&signal| [SIGHUP, SIGTERM].contains(&signal) || is_ignored(signal));
        assert_eq!(as_a_shell_finds(shell), Some(expected.collect()));
    }
}
