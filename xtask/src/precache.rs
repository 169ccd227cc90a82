//! Trunk's last step: adds the games' files, joins small ones, finishes the page's policy, and then writes the list
//! of the site's files, as they finally are, into the service worker.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::json;
use sha2::{Digest, Sha256};

use crate::{bundle, early, games, policy, scripts, site, split, words};

const WORKER: &str = "sw.js";
/// The manifest's screenshots and shortcuts' icons, which a browser fetches only while it installs the app.
const FOR_INSTALLING: &str = "manifest/";
const PLACEHOLDER: &str = "JSON.parse('null')";
/// Trunk's live-reload script, which its server rewrites on each request, so that no hash holds.
const LIVE_RELOAD: &str = "__TRUNK_ADDRESS__";

pub fn run(root: &Path) -> Result<()> {
    let site = PathBuf::from(env::var_os("TRUNK_STAGING_DIR").context("Trunk runs this command, after a build")?);
    games::copy_files(root, &site)?;
    words::arrange(root, &site)?;
    bundle::sprites(root, &site)?;
    bundle::collections(&site)?;
    scripts::join(&site)?;
    let index = site.join("index.html");
    let page = bundle::styles(&fs::read_to_string(&index)?, root, &site)?;
    let page = early::with_tiles(&page, root)?;
    if page.contains(LIVE_RELOAD) {
        return Ok(fs::write(index, policy::lift(&page))?);
    }
    let page = with_true_size(&split::run(&page, &site)?, &site)?;
    fs::write(index, policy::allow_own_scripts(&page)?)?;

    let mut contents = Vec::new();
    let (mut files, mut total) = (BTreeMap::new(), 0);
    for (path, bytes) in site::files(&site)? {
        let hash = Sha256::digest(&bytes);
        contents.extend(path.bytes().chain(hash));
        if path != WORKER && !path.starts_with(FOR_INSTALLING) {
            // Some hosts redirect index.html to the folder.
            let address = if path == "index.html" { "./".into() } else { path };
            total += bytes.len();
            files.insert(address, format!("sha256-{}", BASE64_STANDARD.encode(hash)));
        }
    }
    let build = json!({ "id": site::fingerprint(&contents), "bytes": total, "files": files });

    let worker = scripts::without_comments(&fs::read_to_string(site.join(WORKER))?);
    ensure!(worker.contains(PLACEHOLDER), "{WORKER} has no {PLACEHOLDER} to replace");
    Ok(fs::write(site.join(WORKER), worker.replace(PLACEHOLDER, &format!("{build:#}")))?)
}

/// Trunk gives its loader the wasm's size from before wasm-opt, which would stop the progress bar short.
fn with_true_size(page: &str, site: &Path) -> Result<String> {
    const CALL: &str = "__trunkInitializer(init, '";
    let parts = || {
        let (before, call) = page.split_once(CALL)?;
        let (wasm, rest) = call.split_once("', ")?;
        Some((before, wasm, rest.split_once(',')?.1))
    };
    let (before, wasm, after) = parts().context("index.html doesn't load the wasm in the usual way")?;
    let size = fs::metadata(site::linked(site, wasm))?.len();
    Ok(format!("{before}{CALL}{wasm}', {size},{after}"))
}
