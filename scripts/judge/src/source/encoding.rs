//! Source text as editors save it, made acceptable to its compiler.

use super::Language;

pub fn for_compiler(bytes: &[u8], language: Language) -> Vec<u8> {
    let text = match bytes {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ => {
            let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
            // Their compilers take any bytes, and keep them as they are in a string.
            if matches!(language, Language::C | Language::Cpp) {
                return bytes.to_vec();
            }
            String::from_utf8(bytes.to_vec())
                .unwrap_or_else(|_| bytes.iter().map(|&byte| as_letter(byte)).collect())
        }
    };
    match language {
        Language::Python => without_declared_encoding(&text).into_bytes(),
        _ => text.into_bytes(),
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    String::from_utf16_lossy(&Vec::from_iter(
        bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]])),
    ))
}

/// The encoding is unknown, so each byte past ASCII becomes a letter of its own. Comments stay
/// comments, and names in any script stay valid and distinct.
fn as_letter(byte: u8) -> char {
    const CJK_LETTERS: u32 = 0x4E00;
    match byte.is_ascii() {
        true => char::from(byte),
        false => char::from_u32(CJK_LETTERS + u32::from(byte)).expect("it is no surrogate"),
    }
}

/// Python obeys a comment like `# coding: cp949` in the first two lines, but the text is now UTF-8.
fn without_declared_encoding(text: &str) -> String {
    let is_declaration = |line: &str| line.trim_start().starts_with('#') && line.contains("coding");
    let lines = text.split_inclusive('\n').enumerate();
    lines
        .map(|(number, line)| if number < 2 && is_declaration(line) { "#\n" } else { line })
        .collect()
}
