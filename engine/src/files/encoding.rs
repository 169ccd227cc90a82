//! Telling how a text file is encoded. The browser does the decoding, so no tables are shipped.

use crate::kit::lists::{LARGEST, Problem};

/// How documents start that aren't plain text: Office's two containers, PDF and RTF.
const DOCUMENTS: [&[u8]; 4] = [b"PK\x03\x04", b"\xD0\xCF\x11\xE0", b"%PDF-", b"{\\rtf"];
/// What ordinary text in either Windows code page has between 0x80 and 0xBF: quotes, dashes and the like.
const SIGNS: &[u8] = b"\x80\x84\x85\x91\x92\x93\x94\x95\x96\x97\xA0\xA3\xAB\xB0\xB9\xBB";

/// The label of a list's encoding, for `TextDecoder`.
pub fn label(file: &[u8]) -> Result<&'static str, Problem> {
    let is_binary = |byte: &u8| matches!(byte, 0..=8 | 14..=25);
    match file {
        _ if file.len() > LARGEST => Err(Problem::TooBig),
        [0xFF, 0xFE, 0, 0, ..] => Err(Problem::Encoding),
        [0xFF, 0xFE, ..] => Ok("utf-16le"),
        [0xFE, 0xFF, ..] => Ok("utf-16be"),
        _ if DOCUMENTS.iter().any(|start| file.starts_with(start)) => Err(Problem::NotText),
        _ if file.iter().any(is_binary) => unmarked_utf16(file).ok_or(Problem::NotText),
        _ if str::from_utf8(file).is_ok() => Ok("utf-8"),
        _ => code_page(file).ok_or(Problem::Encoding),
    }
}

/// In UTF-16, every other byte of Latin, Cyrillic and punctuation is one of three.
fn unmarked_utf16(file: &[u8]) -> Option<&'static str> {
    let is_high = |at: usize| file.chunks(2).all(|pair| pair.len() == 2 && matches!(pair[at], 0 | 4 | 0x20));
    match (is_high(1), is_high(0)) {
        (true, false) => Some("utf-16le"),
        (false, true) => Some("utf-16be"),
        _ => None,
    }
}

/// Russian words are made wholly of high bytes, and Western ones have an accent among plain letters.
/// `None` unless nearly all the evidence points one way.
fn code_page(file: &[u8]) -> Option<&'static str> {
    let is_letter = |byte: u8| byte >= 0xC0 || byte == 0xA8 || byte == 0xB8;
    let (mut russian, mut western, mut neither) = (0, 0, 0);
    for pair in file.windows(2) {
        match (pair[0], pair[1]) {
            (_, byte @ 0x80..) if !is_letter(byte) && !SIGNS.contains(&byte) => neither += 1,
            // A capital after a small letter is how KOI8-R looks in Windows-1251.
            (0xE0.., 0xC0..=0xDF) => neither += 1,
            (first, second) if is_letter(first) && is_letter(second) => russian += 1,
            (high, plain) | (plain, high) if is_letter(high) && plain.is_ascii_alphabetic() => western += 1,
            _ => {}
        }
    }
    let only_signs = file.iter().all(|byte| byte.is_ascii() || SIGNS.contains(byte));
    if russian > 20 * neither + 4 * western {
        Some("windows-1251")
    } else {
        (only_signs || western > 20 * neither + 4 * russian).then_some("windows-1252")
    }
}
