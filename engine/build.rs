//! Writes the macro `with_games!` from the `pub mod` lines of `src/games/mod.rs`, so that one line registers a game.
//! A macro could declare the modules itself, but rustfmt would then skip their files.

use std::path::Path;
use std::{env, fs};

const REGISTRY: &str = "src/games/mod.rs";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed={REGISTRY}");
    let registry = fs::read_to_string(REGISTRY)?;
    let modules = registry.lines().filter_map(|line| Some(line.strip_prefix("pub mod ")?.split_once(';')?.0));
    let all: Vec<&str> = modules.collect();

    // The same choice as `catalog::is_built` makes, for tests, which a constant can't leave out of the list.
    println!("cargo::rerun-if-env-changed=IGROTEKA_GAME");
    let wanted = env::var("IGROTEKA_GAME").ok().filter(|_| env::var_os("CARGO_CFG_DEBUG_ASSERTIONS").is_some());
    let is_built =
        |module: &&str| wanted.as_ref().is_none_or(|ids| ids.split(',').any(|id| id == module.replace('_', "-")));
    let built: Vec<&str> = all.iter().copied().filter(is_built).collect();
    println!("cargo::rustc-check-cfg=cfg(every_game)");
    if built == all {
        println!("cargo::rustc-cfg=every_game");
    }

    let source =
        listing("with_games", "every game", &all) + &listing("with_built_games", "each game of this build", &built);
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("with_games.rs"), source)?)
}

fn listing(name: &str, which: &str, modules: &[&str]) -> String {
    let games: Vec<_> = modules.iter().map(|module| format!("{module}::{}", type_name(module))).collect();
    let games = games.join(", ");
    format!(
        "/// Calls the macro `$then` with {which} as `module::Type`, in the catalogue's order.
        #[macro_export]
        macro_rules! {name} {{ ($then:ident) => {{ $then! {{ {games} }} }}; }}\n"
    )
}

/// `WordCards` for `word_cards`.
fn type_name(module: &str) -> String {
    module.split('_').map(|word| word[..1].to_uppercase() + &word[1..]).collect()
}
