//! A record as the text after the `#` of a link: its JSON, in zlib, in base64url. The checksum
//! tells a link that was cut short from a shorter game. Every release must read these.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use sanban_core::Record;

use super::Problem;
use crate::text::Lang;

/// The longest link, and the most that one may unpack to.
pub const LONGEST: usize = 32 << 10;
const LARGEST_RECORD: usize = 1 << 20;

/// A large study does not fit.
pub fn write(record: &Record) -> Option<String> {
    let json = serde_json::to_vec(record).ok().filter(|json| json.len() <= LARGEST_RECORD)?;
    Some(BASE64_URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(&json, 9)))
        .filter(|it| it.len() <= LONGEST)
}

pub fn read(link: &[u8], lang: Lang) -> Result<Record, Problem> {
    // A link at the end of a sentence is often copied with the full stop or bracket after it.
    let is_digit = |byte: &u8| byte.is_ascii_alphanumeric() || b"-_".contains(byte);
    let digits = link.split(|byte| !is_digit(byte)).next().unwrap_or_default();
    let json = (BASE64_URL_SAFE_NO_PAD.decode(digits).ok())
        .and_then(|packed| decompress_to_vec_zlib_with_limit(&packed, LARGEST_RECORD).ok())
        .and_then(|json| String::from_utf8(json).ok());
    let json = json.ok_or_else(|| lang.broken_link())?;
    Record::from_json(&json).map_err(|error| Problem::Invalid(lang.record_error(&error)))
}

#[cfg(test)]
mod tests {
    use super::*;

    const STUDY: &[u8] = "(;GM[4]SZ[15]PB[黒川];B[hh]C[<b>](;W[hg])(;W[ig]))".as_bytes();

    #[test]
    fn a_link_holds_a_whole_study_and_no_part_of_it_is_another() {
        let record = Record::read(STUDY).unwrap();
        let (link, json) = (write(&record).unwrap(), |it| serde_json::to_string(&it).unwrap());
        for ending in ["", ".", ")", "%E3%80%82"] {
            let read = read(format!("{link}{ending}").as_bytes(), Lang::En).unwrap();
            assert_eq!(json(read), json(record.clone()));
        }
        for length in 0..link.len() {
            let refusal = read(&link.as_bytes()[..length], Lang::En).err();
            assert_eq!(refusal, Some(Problem::Invalid(Lang::En.broken_link())), "{length}");
        }
    }

    #[test]
    fn a_link_that_unpacks_to_too_much_is_refused() {
        let padded = format!(r#"{{"game":"othello","moves":[]{}}}"#, " ".repeat(LARGEST_RECORD));
        let link = BASE64_URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(padded.as_bytes(), 9));
        assert!(link.len() < LONGEST && read(link.as_bytes(), Lang::En).is_err());
    }
}
