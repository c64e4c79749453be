//! Fleets that searches found against earlier weights. The hider forgets what no longer works,
//! so without them the seeker would drift back.

use battleship_core::{Fleet, Rules};

/// As `battleship solo admiral --hardest` prints them.
const STANDARD: &[&str] = &[
    "A-B2-H B-F2-V B-G5-H S-E7-H S-A9-V S-G6-H T-B1-V T-D1-V T-E1-H T-C1-H",
    "A-B2-V B-H4-V B-I6-V S-D5-V S-G8-V S-F4-V T-I2-V T-E2-V T-B9-V T-B7-H",
    "A-E2-H B-H3-H B-G10-H S-C5-H S-F3-H S-G7-H T-E4-H T-E9-V T-G5-H T-B8-H",
    "A-I1-V B-B8-V B-B5-H S-C6-V S-A7-V S-F8-V T-H6-H T-G3-H T-G5-V T-H8-H",
    "A-A8-H B-E1-H B-H2-H S-B3-V S-D5-H S-D2-V T-G5-H T-H8-V T-F10-H T-E7-H",
    "A-I5-V B-F7-V B-G2-V S-H3-H S-G8-H S-D6-V T-A8-V T-B2-H T-E3-H T-C9-V",
];
const CLASSIC: &[&str] = &[
    "C-B8-H B-C10-H R-A5-V S-C9-H D-A9-V",
    "C-I5-V B-C9-H R-I1-V S-D2-H D-D5-H",
    "C-C2-H B-F5-H R-A1-V S-E7-H D-C5-H",
    "C-E9-H B-B1-V R-A9-H S-A5-V D-D6-V",
    "C-G4-V B-E10-H R-G2-H S-I4-V D-H9-H",
    "C-G2-V B-D8-H R-D10-H S-B1-V D-D3-V",
];

pub(crate) fn hard_fleets(rules: Rules) -> Vec<Fleet> {
    let lines = if rules == Rules::Classic { CLASSIC } else { STANDARD };
    lines
        .iter()
        .map(|line| Fleet::parse(rules, line.split(' ')).expect("the fleet is legal"))
        .collect()
}
