//! From what a person typed or pasted to what they saw on their screen.

/// Cyrillic and Greek letters, and in the same order the Latin ones that they look like.
const LOOKALIKES: [&str; 2] =
    ["АВСЕНІЈКМОРЅТХаснеіјорѕхувΑΒΕΗΙΚΜΝΟΡΤΧον", "ABCEHIJKMOPSTXacheijopsxybABEHIKMNOPTXov"];

/// Drops invisible characters, and turns those that pass for ASCII into it.
///
/// A word of another alphabet is left alone: only a lone letter, or one among Latin letters, is a slip.
pub(crate) fn normalise(text: String) -> String {
    if text.is_ascii() {
        return text;
    }
    let visible: String = text.chars().filter(|&c| !is_invisible(c)).map(narrow).collect();
    let mut plain = String::with_capacity(visible.len());
    for piece in visible.split_inclusive(|c: char| !c.is_alphabetic()) {
        let letters = || piece.chars().filter(|c| c.is_alphabetic());
        if letters().count() == 1 || letters().any(|c| c.is_ascii()) {
            plain.extend(piece.chars().map(latin));
        } else {
            plain.push_str(piece);
        }
    }
    plain
}

/// Soft hyphens, zero widths, marks of direction and byte order marks.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

/// East Asian keyboards type ASCII in full width.
fn narrow(c: char) -> char {
    const OFFSET: u32 = '！' as u32 - '!' as u32;
    match c {
        '！'..='～' => char::from_u32(u32::from(c) - OFFSET).unwrap_or(c),
        _ => c,
    }
}

fn latin(c: char) -> char {
    if c.is_ascii() {
        return c;
    }
    let [foreign, latin] = LOOKALIKES.map(str::chars);
    foreign.zip(latin).find(|&(lookalike, _)| lookalike == c).map_or(c, |(_, latin)| latin)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_what_it_looks_like() {
        for (typed, seen) in [
            ("\u{200b}[3,\u{2060} 1]\u{200e}", "[3, 1]"),
            ("sub\u{ad}marine", "submarine"),
            ("\u{412}3 \u{441}-4 \u{397} 10", "B3 c-4 H 10"),
            ("\u{421}\u{430}rrier", "Carrier"),
            ("Ｂ３，hit", "B3,hit"),
            ("АННА, año, Б3", "АННА, año, Б3"),
        ] {
            assert_eq!(normalise(typed.to_owned()), seen);
        }
    }

    #[test]
    fn every_lookalike_has_its_letter() {
        let [foreign, latin] = LOOKALIKES;
        assert!(latin.is_ascii() && !foreign.contains(|c: char| c.is_ascii()));
        assert_eq!(foreign.chars().count(), latin.len());
    }
}
