//! The workflow that publishes the site can't be run here, so what has broken it before is checked in its text.

const WORKFLOW: &str = include_str!("../../.github/workflows/pages.yml");

/// The first major version of each action that runs on Node 24. GitHub has retired Node 20.
const ON_NODE_24: [(&str, u32); 5] =
    [("checkout", 5), ("setup-node", 5), ("cache", 5), ("upload-pages-artifact", 5), ("deploy-pages", 5)];

#[test]
fn no_action_runs_on_a_retired_node() {
    let actions: Vec<_> = WORKFLOW.lines().filter_map(|line| line.split_once("uses: actions/")).collect();
    assert_eq!(actions.len(), ON_NODE_24.len());
    for (_, action) in actions {
        let (name, major) = action.split_once("@v").expect("a major version");
        let (_, first) = ON_NODE_24.iter().find(|(known, _)| *known == name).expect("a known action");
        assert!(major.parse::<u32>().is_ok_and(|major| major >= *first), "{action}");
    }
}

#[test]
fn rust_is_pinned_to_the_version_that_the_project_states() {
    let manifest = include_str!("../../Cargo.toml");
    let version = manifest.lines().find_map(|line| line.strip_prefix("rust-version = ")).expect("a Rust version");
    assert!(WORKFLOW.contains(&format!("RUSTUP_TOOLCHAIN: {}.", version.trim_matches('"'))));
}
