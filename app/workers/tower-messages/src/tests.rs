use std::{env, fs};

use serde_json::from_str;
use ts_rs::{Config, TS};

use super::*;

const UPDATE: &str = "UPDATE_DECLARATIONS=1 cargo test -p tower-messages";

#[test]
fn the_typescript_declarations_are_up_to_date() {
    let config = Config::default();
    let types = [
        SavedTower::decl,
        Motion::decl,
        Mode::decl,
        SceneState::decl,
        SceneCommand::decl,
        SceneEvent::decl,
        PhysicsCommand::decl,
        PhysicsFrame::decl,
        PhysicsEvent::decl,
        Feedback::decl,
    ];
    let mut generated = format!("// Generated from this crate's types by `{UPDATE}`.\n");
    for line in types.map(|declare| format!("\nexport {}", declare(&config))).iter().flat_map(|text| text.lines()) {
        generated.extend([line.trim_end(), "\n"]);
    }
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/messages.d.ts");
    if env::var_os("UPDATE_DECLARATIONS").is_some() {
        fs::write(path, &generated).unwrap();
    }
    assert!(fs::read_to_string(path).unwrap() == generated, "messages.d.ts is stale: run `{UPDATE}`");
}

#[test]
fn a_malformed_scene_event_is_an_error() {
    let moved = from_str::<SceneEvent>(r#"{"Moved":{"poses":[1],"resting":true,"touched":null}}"#);
    assert_eq!(moved.unwrap(), SceneEvent::Moved(Motion { poses: vec![1], resting: true, touched: None }));
    for text in [
        "",
        r#""Toppled""#,
        r#""Tapped""#,
        r#"{"Tapped":-1}"#,
        r#"{"Knocked":null}"#,
        r#"{"Moved":{"poses":[1],"resting":true}}"#,
        r#"{"Moved":{"poses":[1],"resting":true,"touched":null,"speed":0}}"#,
    ] {
        assert!(from_str::<SceneEvent>(text).is_err(), "{text}");
    }
}

#[test]
fn a_malformed_physics_command_is_an_error() {
    let knock = from_str::<PhysicsCommand>(r#"{"Knock":{"block":3,"direction":-1}}"#);
    assert_eq!(knock.unwrap(), PhysicsCommand::Knock { block: 3, direction: -1.0 });
    for text in [
        "",
        r#""Shake""#,
        r#""Wake""#,
        r#"{"Knock":{"block":3}}"#,
        r#"{"Knock":{"block":3,"direction":-1,"force":2}}"#,
        r#"{"Drag":{"along":null,"across":0}}"#,
        r#"{"Load":{"thinness":[0,0],"layers":[[0,1]],"poses":[]}}"#,
    ] {
        assert!(from_str::<PhysicsCommand>(text).is_err(), "{text}");
    }
}
