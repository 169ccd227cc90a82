//! Writes the macro `with_games!` from the `pub mod` lines of `src/games/mod.rs`, so that one line registers a game.
//! A macro could declare the modules itself, but rustfmt would then skip their files.

use std::path::Path;
use std::{env, fs};

const REGISTRY: &str = "src/games/mod.rs";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed={REGISTRY}");
    let registry = fs::read_to_string(REGISTRY)?;
    let modules = registry.lines().filter_map(|line| Some(line.strip_prefix("pub mod ")?.split_once(';')?.0));
    let games: Vec<_> = modules.map(|module| format!("{module}::{}", type_name(module))).collect();
    let games = games.join(", ");
    let source = format!(
        "/// Calls the macro `$then` with every game as `module::Type`, in the catalogue's order.
        #[macro_export]
        macro_rules! with_games {{ ($then:ident) => {{ $then! {{ {games} }} }}; }}"
    );
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("with_games.rs"), source)?)
}

/// `WordCards` for `word_cards`.
fn type_name(module: &str) -> String {
    module.split('_').map(|word| word[..1].to_uppercase() + &word[1..]).collect()
}
