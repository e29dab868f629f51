//! From bytes to text.

use crate::scan::{InputError, Scanner};

/// Reading stops after this many bytes.
pub const MAX_BYTES: usize = 4 << 20;

/// Decodes UTF-8, or UTF-16 that starts with a byte order mark.
pub fn decode(bytes: Vec<u8>) -> Result<String, InputError> {
    let too_long = bytes.len() > MAX_BYTES;
    let decoded = match bytes[..] {
        [0xFF, 0xFE, ..] => utf16(&bytes, u16::from_le_bytes),
        [0xFE, 0xFF, ..] => utf16(&bytes, u16::from_be_bytes),
        _ => String::from_utf8(bytes).map_err(|error| {
            let valid = &error.as_bytes()[..error.utf8_error().valid_up_to()];
            String::from_utf8_lossy(valid).into_owned()
        }),
    };
    let (text, expected, found) = match decoded {
        Ok(text) | Err(text) if too_long => (text, "at most 4 MiB of input", "more"),
        Err(text) => (text, "UTF-8 or UTF-16 text", "other bytes"),
        Ok(text) => return Ok(text),
    };
    Err(InputError::new(Scanner::last_line(&text), expected, found))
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
    use super::{decode, MAX_BYTES};

    #[test]
    fn utf8_and_both_orders_of_utf16_are_decoded() {
        for bytes in [
            "\u{feff}é\u{1f600}".as_bytes(),
            b"\xFF\xFE\xE9\0\x3D\xD8\0\xDE",
            b"\xFE\xFF\0\xE9\xD8\x3D\xDE\0",
        ] {
            assert_eq!(decode(bytes.to_vec()).unwrap(), "\u{feff}é\u{1f600}");
        }
    }

    #[test]
    fn other_bytes_are_refused_on_their_line() {
        for bytes in [&b"1\r\n\xE9\n\n"[..], b"\xFF\xFE\n\0x", b"\xFE\xFF\0\r\xD8\0\0\n"] {
            let message = decode(bytes.to_vec()).unwrap_err().to_string();
            assert_eq!(message, "line 2: expected UTF-8 or UTF-16 text, found other bytes");
        }
    }

    #[test]
    fn the_limit_is_exactly_4_mib() {
        assert_eq!(decode(vec![b' '; MAX_BYTES]).unwrap().len(), 4_194_304);
        let message = decode(vec![b' '; MAX_BYTES + 1]).unwrap_err().to_string();
        assert_eq!(message, "line 1: expected at most 4 MiB of input, found more");
    }
}
