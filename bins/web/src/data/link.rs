//! What a link carries. It is compressed, which also gives it a checksum.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use serde::{Deserialize, Serialize};

use super::format::{self, Unreadable};
use super::{battleship, minedout, sheriff};

/// Many times what the longest game takes.
const MOST_BYTES: usize = 1 << 20;
const COMPRESSION_LEVEL: u8 = 9;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Link {
    SheriffChallenge(sheriff::Challenge),
    BattleshipChallenge(Box<battleship::Challenge>),
    MinedOutChallenge(Box<minedout::Challenge>),
    SheriffReplay(sheriff_core::Record),
    BattleshipReplay(Box<battleship_core::Record>),
}

impl Link {
    pub(crate) fn encode(&self) -> String {
        let packed = compress_to_vec_zlib(format::write(self).as_bytes(), COMPRESSION_LEVEL);
        URL_SAFE_NO_PAD.encode(packed)
    }

    pub(crate) fn decode(code: &str) -> Result<Self, Unreadable> {
        // A chat program may take the end of the sentence for part of the link.
        let code = code.trim_end_matches(['.', ',', ')', '!']);
        let unpacked = || {
            let packed = URL_SAFE_NO_PAD.decode(code).ok()?;
            String::from_utf8(decompress_to_vec_zlib_with_limit(&packed, MOST_BYTES).ok()?).ok()
        };
        format::read(&unpacked().ok_or(Unreadable::Damaged)?)
    }
}
