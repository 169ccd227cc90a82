//! Prints what a file gives as a list: `cargo run -p list-text --example read -- <pack> <file>`.
//! It fails with the cause if the file is refused, or if the app would ask a question.

use std::process::ExitCode;
use std::{env, fs};

use engine::catalog;
use unicode_normalization::UnicodeNormalization;

fn main() -> ExitCode {
    let args: Vec<String> = env::args().skip(1).collect();
    let entries = match &args[..] {
        [pack, path] => entries(pack, path),
        _ => Err(usage()),
    };
    match &entries {
        Ok(entries) => println!("{entries}"),
        Err(cause) => eprintln!("{cause}"),
    }
    ExitCode::from(u8::from(entries.is_err()))
}

fn usage() -> String {
    let ids: Vec<&str> = catalog::packs().iter().map(|pack| pack.id).collect();
    format!("usage: read {} <file>", ids.join("|"))
}

fn entries(id: &str, path: &str) -> Result<String, String> {
    let pack = catalog::packs().into_iter().find(|pack| pack.id == id).ok_or_else(usage)?;
    let text: String = decoder::decode(&fs::read(path).map_err(|error| error.to_string())?, false).nfc().collect();
    let reading = list_text::read(pack, &text, &[]).map_err(|problem| format!("{problem:?}"))?;
    reading
        .open_question()
        .map_or_else(|| Ok(list_text::write(pack, &reading.items)), |question| Err(format!("{question:?}")))
}
