//! A long run of the browser tests' monkey.

use anyhow::{Result, bail};

use crate::shell::{self, Shell};
use crate::{browser, site, tools};

pub fn run(shell: &mut Shell, args: &[&str]) -> Result<()> {
    let (mut minutes, mut seed) = (20, 1);
    for pair in args.chunks(2) {
        match (pair[0], pair.get(1).and_then(|number| number.parse::<u16>().ok())) {
            ("--minutes", Some(number @ 1..)) => minutes = number,
            ("--seed", Some(number @ 1..)) => seed = number,
            _ => bail!("`monkey` takes --minutes N and --seed N, from 1 up, and not `{}`", pair.join(" ")),
        }
    }
    tools::node_packages(shell)?;
    let site = site::dist(shell)?;
    let mut playwright = browser::playwright(shell, &site, "app/e2e")?;
    playwright.env("IGROTEKA_MONKEY_MINUTES", minutes.to_string()).env("IGROTEKA_MONKEY_SEED", seed.to_string());
    shell::run(playwright.arg("monkey.spec.js"))
}
