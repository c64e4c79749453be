//! What a player's file says.

use battleship_core::notation::{self, Mistake};
use battleship_core::{Cell, Rules, Ship, Size};
use parlour_text::{decode, fitted, harmless, quoted};

use super::{Completeness, Field, Reading, fields};

const TOKEN_LENGTH: usize = 6;
const LONGEST_SUMMARY: usize = 34;
const ORDERS: &str = "HANDSHAKE=, PLACEFLEET= or ATTACK=";

/// A ship or a cell that is well formed but lies outside the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OffBoard(pub(super) String);

/// What a player sends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// `HANDSHAKE=Team`, which takes the seat.
    Handshake {
        /// The player's name.
        team: String,
    },
    /// `PLACEFLEET=A-B1-H`.
    Place {
        /// What the `TOKEN` line says, if there is one.
        token: Option<String>,
        /// One ship of the fleet.
        ship: Result<Ship, OffBoard>,
    },
    /// `ATTACK=B3`.
    Attack {
        /// What the `TOKEN` line says, if there is one.
        token: Option<String>,
        /// Where to shoot.
        cell: Result<Cell, OffBoard>,
    },
    /// Anything else, with what is wrong.
    Malformed(String),
}

impl Command {
    /// Reads a player's file, in any letter case and with any line ends.
    pub fn read(bytes: &[u8], rules: Rules) -> Reading<Self> {
        let (text, parsed) = match decode(bytes) {
            Ok(text) => {
                let parsed = parse(&text, rules);
                (text, parsed)
            }
            Err(error) => (String::new(), Err(error.to_string())),
        };
        let command = parsed.unwrap_or_else(Self::Malformed);
        Reading { completeness: command.completeness(&text), value: command }
    }

    /// The order in a file, as it was written, on one short line. The token and a ship's place stay secret.
    pub fn summary(bytes: &[u8], rules: Rules) -> Option<String> {
        let text = decode(bytes).ok()?;
        let order = fields(&text).find(|field| !field.key.starts_with("TOKEN"))?;
        let order = match order.value.map(|value| notation::ship(without_comment(value), rules)) {
            Some(Ok(ship)) => harmless(&format!("{}={}-...", order.key, ship.kind().letter())),
            _ => harmless(order.line),
        };
        let start = fitted(&order, LONGEST_SUMMARY).trim_end().to_owned();
        Some(if start == order { order } else { start + "..." })
    }

    fn completeness(&self, text: &str) -> Completeness {
        let has_ended_line = text.ends_with('\n');
        let is_token = |field: &Field<'_>| field.key == "TOKEN";
        let ends_in_token = fields(text).last().is_some_and(|field| is_token(&field));
        match self {
            // No later line can mend a wrong order.
            Self::Malformed(_) if has_ended_line && !fields(text).all(|field| is_token(&field)) => {
                Completeness::Plausible
            }
            Self::Malformed(_)
            | Self::Place { token: None, .. }
            | Self::Attack { token: None, .. } => Completeness::Partial,
            _ if has_ended_line => Completeness::Whole,
            Self::Place { token: Some(token), .. } | Self::Attack { token: Some(token), .. }
                if ends_in_token && token.len() < TOKEN_LENGTH =>
            {
                Completeness::Partial
            }
            Self::Handshake { .. } => Completeness::Ambiguous,
            // Row 1 may become row 10.
            _ if !ends_in_token && text.ends_with('1') => Completeness::Ambiguous,
            _ => Completeness::Plausible,
        }
    }
}

/// A command is one order, with at most one token before or after it.
fn parse(text: &str, rules: Rules) -> Result<Command, String> {
    let (tokens, orders): (Vec<Field<'_>>, Vec<Field<'_>>) =
        fields(text).partition(|field| field.key == "TOKEN");
    let token = match &tokens[..] {
        [] => None,
        [token] => Some(without_comment(token.value.ok_or("TOKEN has no = after it")?).to_owned()),
        _ => return Err("the file has more than one TOKEN line".to_owned()),
    };
    let order = match &orders[..] {
        [order] => order,
        [] if text.trim().is_empty() => {
            return Err("the file is empty: was it closed or flushed?".to_owned());
        }
        [] => return Err(format!("the file has no line with {ORDERS}")),
        [first, second, ..] => {
            let [first, second] = [first, second].map(|order| quoted(&order.key));
            return Err(format!("a file holds one order, but {second} follows {first}"));
        }
    };
    match (order.key.as_str(), order.value) {
        ("HANDSHAKE", Some("")) => Err("the team's name is missing".to_owned()),
        // A team's name may have a # in it. Anywhere else it starts a comment.
        ("HANDSHAKE", Some(team)) => Ok(Command::Handshake { team: team.to_owned() }),
        ("PLACEFLEET" | "PLACEFEET", Some(ship)) => {
            let ship = if_well_formed(notation::ship(without_comment(ship), rules))?;
            Ok(Command::Place { token, ship })
        }
        ("ATTACK", Some(cell)) => {
            let cell = if_well_formed(notation::cell(without_comment(cell), Size::TEN_BY_TEN))?;
            Ok(Command::Attack { token, cell })
        }
        _ => Err(format!("an order starts with {ORDERS}")),
    }
}

fn without_comment(value: &str) -> &str {
    value.split_once('#').map_or(value, |(before, _)| before).trim()
}

fn if_well_formed<T>(read: Result<T, Mistake>) -> Result<Result<T, OffBoard>, String> {
    match read {
        Ok(value) => Ok(Ok(value)),
        Err(mistake) if mistake.is_off_board() => Ok(Err(OffBoard(mistake.to_string()))),
        Err(mistake) => Err(format!("{mistake}\n{}", mistake.help())),
    }
}

#[cfg(test)]
mod tests {
    use battleship_core::{Direction, ShipKind};
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    const MALFORMED: Command = Command::Malformed(String::new());
    const OFF_BOARD: OffBoard = OffBoard(String::new());

    /// Without the wording of any fault.
    fn read(bytes: impl AsRef<[u8]>) -> (Command, Completeness) {
        let Reading { mut value, completeness } = Command::read(bytes.as_ref(), Rules::Course);
        if let Command::Malformed(cause)
        | Command::Place { ship: Err(OffBoard(cause)), .. }
        | Command::Attack { cell: Err(OffBoard(cause)), .. } = &mut value
        {
            cause.clear();
        }
        (value, completeness)
    }

    #[test]
    fn a_command_is_read_as_programs_write_it() {
        let clean = read("TOKEN=123456\nATTACK=B10\n");
        assert_eq!(
            clean,
            (
                Command::Attack { token: Some("123456".into()), cell: Ok("B10".parse().unwrap()) },
                Completeness::Whole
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
            let is_whole = |text: &str| read(text).1 == Completeness::Whole;
            assert!(is_whole(whole));
            assert_eq!((0..whole.len()).find(|&cut| is_whole(&whole[..cut])), None, "{whole}");
        }
    }

    #[test]
    fn a_command_is_plausible_once_it_can_be_answered() {
        for text in [
            "TOKEN=123456\nATTACK=B2",
            "TOKEN=0\nPLACEFLEET=A-B1-H",
            "ATTACK=B1\nTOKEN=123456",
            "TOKEN=123456\nATTACK=oops\n",
        ] {
            assert_eq!(read(text).1, Completeness::Plausible, "{text}");
        }
        for text in ["HANDSHAKE=Team", "TOKEN=123456\nATTACK=B1", "TOKEN=0\nPLACEFLEET=T-B1"] {
            assert_eq!(read(text).1, Completeness::Ambiguous, "{text}");
        }
        for text in
            ["", "TOKEN=123456\n", "TOKEN=123456\nATTACK=B", "ATTACK=B1\n", "ATTACK=B1\nTOKEN=123"]
        {
            assert_eq!(read(text).1, Completeness::Partial, "{text}");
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
            assert_eq!(read(text).0, MALFORMED, "{text}");
        }
        for text in ["ATTACK=K1", "ATTACK=A0", "ATTACK=A99999999999999999999999"] {
            assert_eq!(read(text).0, Command::Attack { token: None, cell: Err(OFF_BOARD) });
        }
    }

    /// One line of a file, as it was meant.
    #[derive(Clone, Debug)]
    enum Meant {
        Token(u32),
        Handshake(String),
        Attack { column: u8, row: usize },
        Carrier { column: u8, row: usize },
        Ignored(String),
        Junk(String),
    }

    impl Meant {
        fn text(&self) -> String {
            let cell = |column: &u8, row| format!("{}{row}", char::from(b'A' + column));
            match self {
                Self::Token(token) => format!("token = {token} # mine"),
                Self::Handshake(team) => format!("HANDSHAKE={team}"),
                Self::Attack { column, row } => format!(" Attack={}", cell(column, row)),
                Self::Carrier { column, row } => format!("PLACEFLEET=A-{}-V", cell(column, row)),
                Self::Ignored(text) | Self::Junk(text) => text.clone(),
            }
        }
    }

    fn any_line() -> impl Strategy<Value = Meant> {
        prop_oneof![
            3 => any::<u32>().prop_map(Meant::Token),
            1 => "[a-zñ#=]{1,8}".prop_map(Meant::Handshake),
            2 => (0..12_u8, 0..12_usize).prop_map(|(column, row)| Meant::Attack { column, row }),
            2 => (0..12_u8, 0..12_usize).prop_map(|(column, row)| Meant::Carrier { column, row }),
            3 => " ?(#[ -~]{0,8})?".prop_map(Meant::Ignored),
            1 => "TOKEN|ATTACK|ATTACK=[A-J]|FIRE=B3|[a-z=]{1,5}".prop_map(Meant::Junk),
        ]
    }

    fn meaning(lines: &[Meant]) -> Command {
        let (mut tokens, mut orders) = (Vec::new(), Vec::new());
        for line in lines {
            match line {
                Meant::Token(token) => tokens.push(token.to_string()),
                Meant::Ignored(_) => {}
                _ => orders.push(line),
            }
        }
        let token = tokens.first().cloned();
        let cell =
            |column: u8, row: usize| Size::TEN_BY_TEN.cell(column.into(), row.checked_sub(1)?);
        let carrier = |start| {
            Ship::new(ShipKind::AircraftCarrier, start, Direction::Vertical)
                .filter(|&ship| Size::TEN_BY_TEN.holds(ship))
        };
        match orders[..] {
            _ if tokens.len() > 1 => MALFORMED,
            [Meant::Handshake(team)] => Command::Handshake { team: team.clone() },
            [&Meant::Attack { column, row }] => {
                Command::Attack { token, cell: cell(column, row).ok_or(OFF_BOARD) }
            }
            [&Meant::Carrier { column, row }] => {
                Command::Place { token, ship: cell(column, row).and_then(carrier).ok_or(OFF_BOARD) }
            }
            _ => MALFORMED,
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn any_mix_of_lines_is_read_as_it_was_meant(
            lines in prop::collection::vec(any_line(), 1..5),
            line_end in "\n|\r\n|\r",
        ) {
            let text: String = lines.iter().map(|line| line.text() + &line_end).collect();
            prop_assert_eq!(read(text).0, meaning(&lines));
        }

        #[test]
        fn a_damaged_byte_gives_no_cell_but_the_one_written(place in 0..23_usize, byte: u8) {
            let mut bytes = *b"TOKEN=123456\nATTACK=B3\n";
            bytes[place] = byte;
            if let (Command::Attack { cell: Ok(cell), .. }, _) = read(bytes) {
                let written = String::from_utf8_lossy(&bytes[20..]).to_uppercase();
                prop_assert!(written.starts_with(&cell.to_string()), "{} from {:?}", cell, written);
            }
        }
    }
}
