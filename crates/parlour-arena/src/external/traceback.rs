//! Picks the lines of a bot's standard error that tell where it went wrong.

use std::collections::BTreeSet;

use parlour_text::counted;

use super::stderr::TAIL_LINE_CHARACTERS;

const TAIL_LINES: usize = 30;
const OPENING_LINES: usize = 12;
const OWN_FRAMES: usize = 8;

/// The last lines, and from above them the start of a long stack trace and the bot's own frames.
///
/// Python names the exception below the frames and Java above them. Both indent the frames, and
/// Python has a frame's code on its next line. A frame is the bot's if it has one of `own_code`.
pub(super) fn telling_lines(text: &str, own_code: &[String]) -> String {
    let lines: Vec<&str> = text.trim_end().lines().collect();
    let first_of_last = lines.len().saturating_sub(TAIL_LINES);
    let is_indented = |at: usize| lines.get(at).is_some_and(|line| line.starts_with([' ', '\t']));
    let is_own =
        |&at: &usize| is_indented(at) && own_code.iter().any(|own| lines[at].contains(own));

    let mut shown = BTreeSet::from_iter(first_of_last..lines.len());
    let heading = (0..first_of_last).rfind(|&at| !is_indented(at));
    if let Some(heading) = heading.filter(|&at| is_indented(at + 1)) {
        shown.extend(heading..heading + OPENING_LINES);
    }
    // The innermost frame is Java's first and Python's last, so both ends are kept.
    let own = Vec::from_iter((0..first_of_last).filter(is_own));
    let ends = own.iter().take(OWN_FRAMES / 2).chain(own.iter().rev().take(OWN_FRAMES / 2));
    shown.extend(ends.flat_map(|&at| [at, at + 1]));

    let (mut excerpt, mut previous) = (Vec::new(), None);
    for at in shown {
        if let Some(gap @ 1..) = previous.replace(at).map(|previous| at - previous - 1) {
            excerpt.push(format!("[{} left out]", counted(gap, "line")));
        }
        excerpt.push(lines[at].chars().take(TAIL_LINE_CHARACTERS).collect());
    }
    excerpt.join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(text: &str, own_code: &str) -> String {
        let shown = telling_lines(text, &[own_code.to_owned()]);
        assert!(shown.lines().count() < 70, "{shown}");
        shown
    }

    #[test]
    fn a_deep_java_trace_keeps_its_exception_and_the_bots_frame() {
        let library = "\tat org.library.Deep.call(Deep.java:1)\n".repeat(400);
        let own = "\tat Bot.aim(Bot.java:7)\n";
        let shown =
            shown(&format!("debugging\nNullPointerException\n{library}{own}{library}"), "Bot.");
        assert!(shown.starts_with("NullPointerException\n\tat org"), "{shown}");
        assert!(shown.contains(&format!("[389 lines left out]\n{own}")), "{shown}");
    }

    #[test]
    fn a_deep_python_trace_keeps_the_bots_innermost_line_even_above_a_long_message() {
        let outer = "  File \"bot.py\", line 2, in search\n    search()\n".repeat(50);
        let own = "  File \"bot.py\", line 9, in aim\n    model.predict(None)\n";
        let library = "  File \"library.py\", line 1, in call\n    call()\n".repeat(200);
        let message = "ValueError: no\n".repeat(40);
        let shown = shown(&format!("Traceback\n{outer}{own}{library}{message}"), "bot.");
        assert!(shown.contains(own) && shown.ends_with("ValueError: no"), "{shown}");
    }

    #[test]
    fn of_other_text_only_the_end_is_shown() {
        assert_eq!(shown(&"noise\n".repeat(99), "bot."), ["noise"; TAIL_LINES].join("\n"));
        assert_eq!(shown("", "bot."), "");
    }
}
