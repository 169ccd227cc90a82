//! Map files. The sample is frozen: it stands for a file that somebody was sent.

use super::*;

const SAMPLE: &str = include_str!("../maps/v1-old-mill.json");

fn changed(from: &str, to: &str) -> Result<MapFile, BadFile> {
    assert!(SAMPLE.contains(from), "{from}");
    MapFile::read(SAMPLE.replacen(from, to, 1).as_bytes())
}

#[test]
fn the_frozen_sample_is_a_fair_map_and_is_written_back_byte_for_byte() {
    let file = MapFile::read(SAMPLE.as_bytes()).unwrap();
    assert_eq!((file.name.as_str(), file.map.lacks(), file.write().as_str()), ("Старая мельница", vec![], SAMPLE));
    let grounds = ["A1", "C1", "E1", "B2", "C2", "B3", "C3", "E3", "C5"].map(|name| file.map.ground(cell(name)));
    use Ground::*;
    let rivers = [River(Some(Right)), River(Some(Down)), River(None)];
    assert_eq!(grounds, [Arsenal, Pit(1), Forest, rivers[0], rivers[1], Hill, rivers[2], Tick, Hospital]);
    assert_eq!(["D4", "D2"].map(|name| file.map.prize(cell(name))), [Some(Prize::True), Some(Prize::False)]);
    let sides =
        [("A3", Left), ("D1", Up), ("E5", Right), ("B1", Right)].map(|(name, dir)| file.map.side(cell(name), dir));
    assert_eq!(sides, [Side::Open, Side::Door, Side::Door, Side::Wall]);
}

#[test]
fn a_file_that_went_through_notepad_still_opens() {
    let text = format!("\u{feff}{}", SAMPLE.replace('\n', "\r\n"));
    assert_eq!(MapFile::read(text.as_bytes()), MapFile::read(SAMPLE.as_bytes()));
}

#[test]
fn a_name_is_kept_as_text_and_cut_to_length() {
    let file = MapFile { name: "<b>\"Ход\" \\ 1</b>".into(), map: map(HALLS) };
    assert_eq!(MapFile::read(file.write().as_bytes()), Ok(file));
    assert_eq!(changed("Старая мельница", &"я".repeat(99)).unwrap().name, "я".repeat(40));
}

#[test]
fn each_kind_of_bad_file_is_named() {
    assert_eq!(MapFile::read(b" \n"), Err(BadFile::Empty));
    assert_eq!(MapFile::read(&[b' '; MapFile::MOST_BYTES + 1]), Err(BadFile::TooLarge));
    for other in [&b"\x89PNG\r\n"[..], b"milk, eggs", b"[1, 2]", br#"{"format": 1, "game": "durak"}"#] {
        assert_eq!(MapFile::read(other), Err(BadFile::NotAMap));
    }
    assert_eq!(changed("\"version\": 1,", "\"version\": 1"), Err(BadFile::Damaged(4)));
    assert_eq!(changed("\"version\": 1", "\"version\": 2"), Err(BadFile::Newer));
    assert_eq!(changed("\"version\": 1", "\"version\": \"1\""), Err(BadFile::Field("version")));
    assert_eq!(changed("\"Старая мельница\"", "7"), Err(BadFile::Field("name")));
    assert_eq!(changed("\"rows\"", "\"cells\""), Err(BadFile::Field("rows")));
}

#[test]
fn each_kind_of_bad_drawing_is_named_with_its_place() {
    let fault = |from, to| match changed(from, to) {
        Err(BadFile::Map(fault)) => fault,
        other => panic!("{other:?}"),
    };
    assert_eq!(fault("\"+--+--+--+==+--+\",", ""), BadMap::Size(10));
    assert_eq!(fault("|A  . |", "|A . |"), BadMap::Ragged(2));
    assert_eq!(fault("|A ", "|Я "), BadMap::Sign(2, 2));
    assert_eq!(fault("|1", ":1"), BadMap::Sign(2, 7), "a walled exit inside");
    assert_eq!(fault("+==+", "+=-+"), BadMap::Sign(1, 12));
    assert_eq!(fault(">  v", "> |v"), BadMap::River(cell("B2")));
    assert_eq!(fault("~", "."), BadMap::River(cell("B2")));
    assert_eq!(fault(">  v", ">  <"), BadMap::River(cell("B2")));
    assert_eq!(fault("3 :", "2 :"), BadMap::TwinPits(2));
    assert_eq!(fault(".?", ".$"), BadMap::TwoTreasures);
}

#[test]
fn a_file_cut_short_or_with_any_byte_changed_is_refused_or_is_a_sound_map() {
    let bytes = SAMPLE.trim_end().as_bytes();
    for at in 0..bytes.len() {
        assert!(MapFile::read(&bytes[..at]).is_err());
        for byte in *b" |:-=^~9$\"\xff" {
            if let Ok(file) = MapFile::read(&[&bytes[..at], &[byte], &bytes[at + 1..]].concat()) {
                file.map.lacks();
                assert_eq!(MapFile::read(file.write().as_bytes()), Ok(file));
            }
        }
    }
}
