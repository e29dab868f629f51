use super::{decode, escape};

#[test]
fn a_byte_order_mark_names_the_encoding_and_is_dropped() {
    for bytes in
        ["é1".as_bytes(), "\u{feff}é1".as_bytes(), b"\xff\xfe\xe9\x001\0", b"\xfe\xff\0\xe9\x001"]
    {
        assert_eq!(decode(bytes), "é1", "{}", bytes.escape_ascii());
    }
}

#[test]
fn an_old_encoding_never_swallows_the_end_of_a_comment() {
    // Korean, Chinese and Romanian, each ending in a byte that starts a sequence in UTF-8.
    for comment in [&b"\xb9\xb0\xc5\xeb"[..], b"\xcb\xae\xcd\xe0", b"ma\xbain\xe3"] {
        assert!(decode(&[comment, b"*/\n"].concat()).ends_with("\u{fffd}*/\n"));
    }
}

#[test]
fn what_could_steer_a_terminal_is_escaped_and_letters_stay() {
    assert_eq!(
        escape("\x1b[31m물통\t\r\u{9b}\u{202e}"),
        r"\x1b[31m물통".to_string() + "\t" + r"\r\xc2\x9b\xe2\x80\xae"
    );
}
