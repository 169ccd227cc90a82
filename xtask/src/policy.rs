//! Finishes the page's Content-Security-Policy. Trunk starts the wasm from an inline script whose text
//! changes with each build, so its hash can only be added afterwards.

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

const SCRIPTS: &str = "script-src 'self'";
const HEADER: &str = "http-equiv=\"Content-Security-Policy\"";

/// The page, with its policy allowing just the inline scripts that it has now.
pub fn allow_own_scripts(page: &str) -> Result<String> {
    ensure!(page.contains(HEADER) && page.contains(SCRIPTS), "index.html has no policy with {SCRIPTS}");
    let mut allowed = SCRIPTS.to_owned();
    for element in page.split("<script").skip(1) {
        let script = element.split_once('>').and_then(|(_, rest)| rest.split_once("</script>"));
        let (script, _) = script.context("a script in index.html has no end")?;
        if !script.is_empty() {
            allowed += &format!(" 'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(script)));
        }
    }
    Ok(page.replacen(SCRIPTS, &allowed, 1))
}

/// The page with its policy switched off.
pub fn lift(page: &str) -> String {
    page.replace(HEADER, "name=\"lifted-policy\"")
}
