//! A short play-through of each game in WebKitGTK, which is the nearest thing to an iPhone that Linux has.

use anyhow::{Context, Result};

use crate::shell::Shell;
use crate::{browser, site, tools};

pub fn play(shell: &mut Shell) -> Result<()> {
    for (program, package) in [("WebKitWebDriver", "webkit2gtk-driver"), ("xvfb-run", "xvfb")] {
        let found = shell.find(program).map(drop).or_else(|| browser::apt_install(shell, package));
        found.with_context(|| tools::needs(program, &format!("sudo apt-get install {package}")))?;
    }
    tools::node_packages(shell)?;
    site::dist(shell)?;
    shell.run("xvfb-run", &["--auto-servernum", "node", "app/e2e/webkit.js"])
}
