//! Files as people save them give the clean file's text, and mistakes are pointed at.

use std::collections::BTreeMap;

use parlour_text::{Diagnostic, Source, Word, decode, harmless, suggestion};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn source(text: &str) -> Source {
    Source::from_bytes("f", text.as_bytes()).unwrap()
}

/// The texts in the list under the key "a".
fn read_list(text: &str) -> Result<Vec<String>, Diagnostic> {
    #[derive(serde::Deserialize)]
    struct File {
        a: Vec<Word>,
    }
    let File { a } = Source::from_bytes("f", text.as_bytes())?.json_text().json()?;
    Ok(a.into_iter().map(|Word(text)| text).collect())
}

fn first_line(error: Diagnostic) -> String {
    error.to_string().lines().next().unwrap().to_owned()
}

#[test]
fn every_encoding_and_line_end_gives_the_same_text() {
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let forms: [Vec<u8>; 4] = [
        "\u{feff}año “x”\r\nB3\r\n".into(),
        "año “x”\rB3\r\x1a".into(),
        utf16("\u{feff}año “x”\r\nB3\r\n", u16::to_le_bytes),
        utf16("\u{feff}año “x”\nB3\n", u16::to_be_bytes),
    ];
    for form in forms {
        assert_eq!(decode(&form).unwrap(), "año “x”\nB3\n");
    }
}

#[test]
fn a_stray_byte_is_blamed_only_in_the_data() {
    let source = Source::from_bytes("f", b"A\xF1o\nB3 # a\xF1o\nB4 \x93x\x94\n").unwrap();
    let data = source.below_title(|line| !line.starts_with('B'));
    let errors = Vec::from_iter(data.lines().map(|line| line.error("no").help("mend")));
    assert_eq!(errors[0].cause(), "no");
    assert!(errors[1].to_string().starts_with("f:3:4: this character is not UTF-8"));
    assert!(errors[1].to_string().ends_with("help: save the file as UTF-8"));
    assert_eq!(source.take_warnings()[0].cause(), "skipped this line as a title");
}

#[test]
fn a_spreadsheet_has_its_cells_without_quotes_comments_or_empty_rows() {
    let source =
        source("# a;\"b\nB3; \"hit\" ;\"so; \"\"é\"\"\nwhat\";x\n;;\n\nB4;;miss # no;yes\nB5;");
    let texts = |row: Vec<parlour_text::Excerpt<'_>>| {
        Vec::from_iter(row.iter().map(|cell| cell.text())).join("|")
    };
    let rows = Vec::from_iter(source.all().csv(b';').map(texts));
    assert_eq!(rows, ["B3|hit|so; \"\"é|x", "B4||miss", "B5|"]);
}

#[test]
fn an_unknown_key_is_skipped_aloud_and_any_value_can_be_pointed_at() {
    #[derive(serde::Deserialize)]
    struct File {
        a: Vec<BTreeMap<String, u8>>,
    }
    let source = source("{“Z”: [1],\n a: [{}, {'x': 1, Y: 27.0}]}");
    assert_eq!(source.all().json::<File>().unwrap().a[1]["y"], 27);
    assert_eq!(
        first_line(source.take_warnings().remove(0)),
        "f:1:7: skipped the unknown key \"z\""
    );
    assert_eq!(source.all().json_at("/a/1/y").text(), "27.0");
    assert_eq!(first_line(source.all().json_at("/a/1/w").error("no")), "f:2:10: no");
}

#[test]
fn unusable_files_say_why() {
    let cases: [(&[u8], &str); 4] = [
        (b" \r\n", "f: the file is empty"),
        (b"# later\n", "f: the file is empty apart from comments"),
        (b"PK\x03\x04\x14\0\0\0\x08\x01\x02\x03", "f: this is not a text file"),
        (&vec![b'1'; (16 << 20) + 1], "f: the input is larger than the limit of 16 MiB"),
    ];
    for (bytes, expected) in cases {
        assert_eq!(first_line(Source::from_bytes("f", bytes).unwrap_err()), expected);
    }
}

#[test]
fn typed_json_reads_like_strict_json() {
    for form in [
        r##"{"a": ["x#", 2]}"##,
        "```json\n{\"a\": [\"x#\", 2]}\n```",
        "My file\n\n{ # note ] \"\n'A' : [‘x#’,\u{a0}2.0, ], }",
        "{'b': [True, False, None], 'a': ['x#', 2]}",
        "{“a”: [„ x# ”, \"2\"]}",
    ] {
        assert_eq!(read_list(form).unwrap(), ["x#", "2"], "{form}");
    }
}

#[test]
fn json_mistakes_are_placed_by_characters() {
    for (text, expected) in [
        (
            "{\n“a”: [“é”, null]}",
            "f:2:12: invalid type: unit value, expected a name in quotes or a whole number",
        ),
        ("{“a”: [1 2]}", "f:1:10: this is not the JSON that is needed: expected comma"),
        ("{\"a\": [1,\n\n", "f:1:10: the JSON ends too soon"),
        ("{\"a\": [\"x]}\n", "f:1:8: this quote is not closed"),
        ("{\"a\": [], \"A\": []}", "f:1:1: duplicate field `a`"),
        (&"[".repeat(99), "f:1:33: the input is nested more than 32 levels deep"),
    ] {
        assert_eq!(first_line(read_list(text).unwrap_err()), expected);
    }
}

#[test]
fn a_long_line_is_shown_around_the_mistake() {
    let source = source(&format!("{}\x1b[2J {}", "1 ".repeat(500), "2 ".repeat(500)));
    let message = source.all().words(&[]).nth(500).unwrap().error("no").help("mend").to_string();
    let expected = r"f:1:1001: no
  |
1 | ... 1 1 1 1 1 1 1 1 1 1 1 \u{1b}[2J 2 2 2 2 2 2 2 2 2 2 2...
  |                           ^^^^^^^^^
help: mend";
    assert_eq!(message, expected);
}

#[test]
fn titles_are_skipped_aloud_and_warnings_are_capped() {
    let source = source("Title\n1\n");
    assert_eq!(source.below_title(|line| line != "1").text(), "1\n");
    (0..30).for_each(|_| source.warn(|| source.error("again")));
    let warnings: Vec<String> = source.take_warnings().into_iter().map(first_line).collect();
    assert_eq!(warnings[0], "f:1:1: skipped this line as a title");
    assert_eq!(warnings[10..], ["f: 21 more skipped in the same way"]);
}

#[test]
fn suggestions_name_the_nearest_or_all() {
    assert_eq!(suggestion("APLE", ["apple", "bread"]), "did you mean \"apple\"?");
    assert_eq!(suggestion("zzz", ["apple", "bread", "silk"]), "use apple, bread or silk");
}

fn assert_printable(error: Diagnostic) {
    let message = error.to_string();
    assert!(message.starts_with("f:"), "{message}");
    assert!(message.lines().all(|line| harmless(line) == line), "{message:?}");
}

/// Some items, and a file that lists them with any quotes, spaces, comments and last comma.
fn typed_list() -> impl Strategy<Value = (Vec<String>, String)> {
    let quotes = prop::sample::select(&[('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')][..]);
    let gap = "( |\n|\u{a0}| # \\]\"\n){0,2}";
    let items = prop::collection::vec(("[xé#,:{}\\[\\]]{0,4}", quotes, gap), 1..4);
    (items, ",?").prop_map(|(items, last_comma)| {
        let typed: Vec<String> = items
            .iter()
            .map(|(item, (open, close), gap)| format!("{gap}{open}{item}{close}"))
            .collect();
        let text = format!("{{'a': [{}{last_comma} ]}}", typed.join(","));
        (items.into_iter().map(|(item, ..)| item).collect(), text)
    })
}

/// A strict list in which one character has been added, dropped or replaced.
fn list_with_a_slip() -> impl Strategy<Value = String> {
    let items = prop::collection::vec("[xé]{0,4}", 0..4);
    let typed = "[\\[\\]{}\"'“”‘’:,#xé\\\\\n\x1b ]?";
    (items, any::<prop::sample::Index>(), 0..=1_usize, typed).prop_map(
        |(items, place, dropped, typed)| {
            let mut text: Vec<char> =
                serde_json::json!({ "a": items }).to_string().chars().collect();
            // The opening brace stays first, since a line without it is a title.
            let place = 1 + place.index(text.len() - 1);
            text.splice(place..place + dropped, typed.chars());
            text.into_iter().collect()
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_strict_string_survives(text in "[\\x00-\\x7Fà-ÿ“”‘’中🎲]*") {
        let json = serde_json::json!({ "a": [text] }).to_string();
        prop_assert_eq!(read_list(&json).unwrap(), [text.trim()]);
    }

    #[test]
    fn any_way_of_typing_a_list_gives_its_items((items, text) in typed_list()) {
        prop_assert_eq!(read_list(&text).map_err(first_line), Ok(items), "{}", text);
    }

    #[test]
    fn near_json_reads_as_strict_json_does_or_gets_a_printable_error(text in list_with_a_slip()) {
        let strict = serde_json::from_str::<BTreeMap<String, Vec<String>>>(&text).ok();
        let strict_items = strict.and_then(|mut object| object.remove("a"));
        match (read_list(&text), strict_items) {
            (Ok(items), Some(strict)) => {
                prop_assert_eq!(items, strict.iter().map(|item| item.trim()).collect::<Vec<_>>());
            }
            // Only a slip that a person could have meant is let through, and it loses no letter.
            (Ok(items), None) => {
                let uncommented = text.lines().map(|line| line.split('#').next().unwrap());
                let letters = uncommented.collect::<String>().matches(['x', 'é']).count();
                prop_assert!(items.concat().matches(['x', 'é']).count() >= letters, "{:?}", items);
            }
            (Err(error), Some(_)) => prop_assert!(false, "strict JSON was refused: {}", error),
            (Err(error), None) => assert_printable(error),
        }
    }

    #[test]
    fn a_jumble_of_punctuation_gets_a_printable_error(text in "[\\[\\]{}\"'“”‘’:,#1é\\\\\n\x1b ]{0,24}") {
        assert_printable(read_list(&text).unwrap_err());
    }
}
