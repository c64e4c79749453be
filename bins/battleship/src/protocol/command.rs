//! What a player's file says.

use battleship_core::{Cell, Rules, Ship};
use parlour_files::decode;

use super::fields;
use super::inbox::Reading;
use crate::notation::{self, Mistake};

/// Well formed, but outside the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct OffBoard;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Handshake { team: String },
    Place { token: Option<String>, ship: Result<Ship, OffBoard> },
    Attack { token: Option<String>, cell: Result<Cell, OffBoard> },
    Malformed,
}

impl Command {
    pub(crate) fn read(bytes: &[u8], rules: Rules) -> Reading<Self> {
        let text = decode(bytes).unwrap_or_default();
        let command = parse(&text, rules).unwrap_or(Self::Malformed);
        let is_whole = match &command {
            Self::Handshake { .. } => true,
            Self::Place { token, .. } | Self::Attack { token, .. } => token.is_some(),
            Self::Malformed => false,
        };
        Reading { is_whole: is_whole && text.ends_with('\n'), value: command }
    }
}

fn parse(text: &str, rules: Rules) -> Option<Command> {
    let (mut token, mut order) = (None, None);
    for (key, value) in fields(text) {
        let value = value?;
        // A team's name may have a # in it. Anywhere else it starts a comment.
        let plain = value.split('#').next().unwrap_or(value).trim();
        let is_second = match key.as_str() {
            "TOKEN" => token.replace(plain.to_owned()).is_some(),
            "HANDSHAKE" => order.replace((key, value)).is_some(),
            _ => order.replace((key, plain)).is_some(),
        };
        if is_second {
            return None;
        }
    }
    let (key, value) = order?;
    match key.as_str() {
        "HANDSHAKE" if !value.is_empty() => Some(Command::Handshake { team: value.to_owned() }),
        "PLACEFLEET" | "PLACEFEET" => {
            Some(Command::Place { token, ship: on_board(notation::ship(value, rules))? })
        }
        "ATTACK" => Some(Command::Attack { token, cell: on_board(notation::cell(value))? }),
        _ => None,
    }
}

fn on_board<T>(read: Result<T, Mistake>) -> Option<Result<T, OffBoard>> {
    match read {
        Ok(value) => Some(Ok(value)),
        Err(mistake) => mistake.is_off_board.then_some(Err(OffBoard)),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn read(bytes: impl AsRef<[u8]>) -> (Command, bool) {
        let Reading { value, is_whole } = Command::read(bytes.as_ref(), Rules::Course);
        (value, is_whole)
    }

    #[test]
    fn a_command_is_read_as_programs_write_it() {
        let clean = read("TOKEN=123456\nATTACK=B10\n");
        assert_eq!(
            clean,
            (
                Command::Attack { token: Some("123456".into()), cell: Ok("B10".parse().unwrap()) },
                true
            )
        );
        let utf16: Vec<u8> = "\u{feff}TOKEN=123456\r\nATTACK=B10\r\n"
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect();
        for form in [&utf16[..], b"\n# mine\r attack = b-10 # go\rtoken= 123456\r\r"] {
            assert_eq!(read(form), clean);
        }
    }

    #[test]
    fn no_part_of_a_command_is_whole() {
        for whole in [
            "TOKEN=123456\nATTACK=B10\n",
            "PLACEFLEET=T-A10-H\nTOKEN=123456\n",
            "HANDSHAKE=Team #1\n",
        ] {
            assert!(read(whole).1);
            assert_eq!((0..whole.len()).find(|&cut| read(&whole[..cut]).1), None, "{whole}");
        }
    }

    #[test]
    fn two_commands_or_a_slip_are_malformed_and_a_far_cell_is_not() {
        for text in [
            "",
            "HANDSHAKE=",
            "ATTACK=B3\nATTACK=B4",
            "ATTACK=B3 B4",
            "ATTACK=3B",
            "ATTACK",
            "PLACEFLEET=Z-A1-H",
            "PLACEFLEET=A-K1-X",
        ] {
            assert_eq!(read(text).0, Command::Malformed, "{text}");
        }
        for text in ["ATTACK=K1", "ATTACK=A0", "ATTACK=A99999999999999999999999"] {
            assert_eq!(read(text).0, Command::Attack { token: None, cell: Err(OffBoard) });
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn random_bytes_are_malformed(bytes: Vec<u8>) {
            prop_assert_eq!(read(bytes), (Command::Malformed, false));
        }
    }
}
