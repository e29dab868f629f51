//! From bytes to text.

use crate::scan::{InputError, Scanner};

/// Decodes UTF-8, or UTF-16 that starts with a byte order mark. The limit is in MiB.
pub fn decode(bytes: Vec<u8>, limit: u64) -> Result<String, InputError> {
    let too_long = bytes.len() as u64 > limit << 20;
    let decoded = match bytes[..] {
        [0xFF, 0xFE, ..] => utf16(&bytes, u16::from_le_bytes),
        [0xFE, 0xFF, ..] => utf16(&bytes, u16::from_be_bytes),
        _ => String::from_utf8(bytes).map_err(|error| {
            let valid = &error.as_bytes()[..error.utf8_error().valid_up_to()];
            String::from_utf8_lossy(valid).into_owned()
        }),
    };
    let refuse = |text: &str, expected: &str, found| {
        InputError::new(Scanner::last_line(text), expected, found)
    };
    match decoded {
        Ok(text) | Err(text) if too_long => {
            let most = format!("at most {limit} MiB of input");
            Err(refuse(&text, &most, "more; each problem sets its own limit"))
        }
        Err(text) => Err(refuse(&text, "UTF-8 or UTF-16 text", "other bytes")),
        Ok(text) => Ok(text),
    }
}

/// The error is the text up to the first fault.
fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, String> {
    let units = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]));
    let text: String = char::decode_utf16(units).map_while(Result::ok).collect();
    if text.encode_utf16().count() * 2 == bytes.len() {
        Ok(text)
    } else {
        Err(text)
    }
}

#[cfg(test)]
mod tests {
    use super::decode;

    #[test]
    fn utf8_and_both_orders_of_utf16_are_decoded() {
        for bytes in [
            "\u{feff}é\u{1f600}".as_bytes(),
            b"\xFF\xFE\xE9\0\x3D\xD8\0\xDE",
            b"\xFE\xFF\0\xE9\xD8\x3D\xDE\0",
        ] {
            assert_eq!(decode(bytes.to_vec(), 4).unwrap(), "\u{feff}é\u{1f600}");
        }
    }

    #[test]
    fn other_bytes_are_refused_on_their_line() {
        for bytes in [&b"1\r\n\xE9\n\n"[..], b"\xFF\xFE\n\0x", b"\xFE\xFF\0\r\xD8\0\0\n"] {
            let message = decode(bytes.to_vec(), 4).unwrap_err().to_string();
            assert_eq!(message, "line 2: expected UTF-8 or UTF-16 text, found other bytes");
        }
    }

    #[test]
    fn the_limit_is_exact() {
        assert_eq!(decode(vec![b' '; 4 << 20], 4).unwrap().len(), 4_194_304);
        let message = decode(vec![b' '; (4 << 20) + 1], 4).unwrap_err().to_string();
        let refusal =
            "expected at most 4 MiB of input, found more; each problem sets its own limit";
        assert_eq!(message, format!("line 1: {refusal}"));
    }
}
