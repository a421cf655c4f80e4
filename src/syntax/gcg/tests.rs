//! What the GCG reader makes of each kind of line.

use super::*;
use crate::ast::{Exchange, Players, Value};

const PLAYERS: &str = "#player1 mo\n#player2 2\n";

struct Game {
    source: Arc<Source>,
    lines: Vec<Line>,
}

impl Game {
    fn read(text: &str) -> Self {
        let source = Source::new("test.gcg".into(), text.into(), 1);
        let lines = read(&source);
        Self { source, lines }
    }

    fn with_players(text: &str) -> Self {
        Self::read(&format!("{PLAYERS}{text}"))
    }

    fn header(&self) -> &Header {
        match &self.lines[0].item {
            Item::Header(header, _) => header,
            other => panic!("{other:?} is no header"),
        }
    }

    fn last_turn(&self) -> &Turn {
        match &self.lines.last().unwrap().item {
            Item::Turn(turn) => turn,
            other => panic!("{other:?} is no turn"),
        }
    }

    fn text(&self, text: &Text) -> String {
        text.get(&self.source).to_owned()
    }

    /// Each setting, much as a `.game` file would have it.
    fn settings(&self) -> Vec<String> {
        let mut settings = Vec::new();
        for line in &self.lines {
            let Item::Setting(setting) = &line.item else {
                continue;
            };
            let texts = match &setting.value {
                Value::Note(text) | Value::Letters(text) | Value::Multipliers(text) => vec![text],
                Value::Event(text) | Value::Place(text) => vec![text],
                Value::Date(span, _) => {
                    settings.push(format!("date {}", self.source.slice(*span)));
                    continue;
                }
                Value::Tag { key, value } => vec![key, value],
                Value::Player(player) => vec![&player.name, player.full_name.as_ref().unwrap()],
                Value::Players(Players::Names(names)) => names.iter().collect(),
                other => panic!("GCG has no {other:?}"),
            };
            let texts: Vec<String> = texts.into_iter().map(|text| self.text(text)).collect();
            settings.push(format!("{} {}", setting.value.keyword(), texts.join("/")));
        }
        settings
    }

    fn faults(&self) -> Vec<&str> {
        let faults = self.lines.iter().filter_map(|line| line.fault());
        faults.map(|fault| fault.message.as_str()).collect()
    }
}

#[test]
fn the_shortcut_reads_a_play_as_the_full_rule_does() {
    let plays = [
        ">mo: AEJNRT? 8D JAuNT +40 40",
        ">2: ELOW H10 .O..EL +9 309\r",
        ">mo: UNKNOWN 12A . +0 7",
    ];
    for play in plays {
        let plain = Game::with_players(play);
        // A space at the end keeps the line from the shortcut.
        let full = Game::with_players(&format!("{} ", play.trim_end()));
        assert_eq!(format!("{:?}", plain.lines), format!("{:?}", full.lines));
    }
}

#[test]
fn the_shortcut_reads_a_note_as_the_full_rule_does() {
    for text in ["a fine play", "12 more [or so] \u{A0}", "?"] {
        let plain = Game::read(&format!("#note {text}\nand more"));
        let full = Game::read(&format!("#NOTE {text}\nand more"));
        assert_eq!(format!("{:?}", plain.lines), format!("{:?}", full.lines));
    }
}

#[test]
fn the_words_after_a_total_are_ignored() {
    let game = Game::read(">2:\th8  tOWEL   9  19  TOWEL, AND");
    assert_eq!(game.last_turn().total.unwrap().value, 19);
}

#[test]
fn an_unknown_rack_is_no_rack() {
    for rack in ["UNKNOWN", "_"] {
        let game = Game::read(&format!(">2: {rack} H8 .OWEL +9 9"));
        assert!(game.last_turn().rack.is_none(), "{rack}");
    }
}

#[test]
fn a_nickname_may_hold_a_colon() {
    let game = Game::read(">a:b: - +0 0");
    assert_eq!(game.text(game.last_turn().name.as_ref().unwrap()), "a:b");
}

#[test]
fn an_exchange_may_give_only_a_count() {
    let game = Game::read(">2: -3");
    let action = &game.last_turn().action;
    assert!(matches!(action, Action::Exchange(Exchange::Count(count)) if count.value == 3));
}

#[test]
fn leftover_tiles_are_lost_with_a_minus_or_a_rack() {
    for event in [">mo: E (E) +-1 39", ">mo: (?) -0 0", ">mo: E (E)"] {
        let game = Game::read(event);
        assert!(
            matches!(game.last_turn().action, Action::Left(_)),
            "{event}"
        );
    }
}

#[test]
fn leftover_tiles_are_gained_with_a_plus_or_no_rack() {
    for event in [">mo: E (QI) +22 62", ">mo: (QI) 22 62"] {
        let game = Game::read(event);
        assert!(matches!(game.last_turn().action, Action::Out(_)), "{event}");
    }
}

#[test]
fn only_a_gain_and_a_loss_together_mean_the_box_rules() {
    for (events, rules) in [
        (">mo: (QI) +22 62", "tournament"),
        (">2: QI (QI) -11 -11", "tournament"),
        (">mo: (QI) +11 51\n>2: QI (QI) -11 -11", "classic"),
    ] {
        let game = Game::read(events);
        assert_eq!(game.text(game.header().table.as_ref().unwrap()), rules);
    }
}

#[test]
fn players_are_listed_by_their_numbers() {
    let game = Game::read("#PLAYER2 bob\n#player1\tann  Ann Lee \n");
    assert_eq!(game.settings(), ["player ann/Ann Lee", "players ann/bob"]);
}

#[test]
fn each_player_needs_a_number_and_a_nickname_of_their_own() {
    for (text, message) in [
        ("#player1 a\n#player1 b", "player 1 is named twice"),
        ("#player1 ", "player 1 has no nickname"),
        ("#player1 a\n#player2 A", "two players have the nickname A"),
        (
            "#player1 a\n#player3 b",
            "there is a player 3 but no player 2",
        ),
    ] {
        assert_eq!(Game::read(text).faults(), [message]);
    }
}

#[test]
fn a_pragma_becomes_a_setting_or_a_tag() {
    for (pragma, setting) in [
        ("#tile-distribution english_super ", "letters english-super"),
        ("#Board-Layout standard21", "multipliers super"),
        ("#board-layout ", "tag board-layout/"),
        ("#lexicon CSW21", "tag lexicon/CSW21"),
        ("#notes so", "tag notes/so"),
        ("#player5 eve", "tag player5/eve"),
        ("  #note  so ", "note so"),
        ("#1 in the club", "note #1 in the club"),
    ] {
        assert_eq!(Game::read(pragma).settings(), [setting]);
    }
}

#[test]
fn a_title_goes_on_over_unmarked_lines() {
    let game = Game::with_players("#title Club\nfinal");
    assert_eq!(
        game.text(game.header().title.as_ref().unwrap()),
        "Club final"
    );
}

#[test]
fn the_first_date_with_one_reading_is_the_date() {
    let game = Game::read("#date 3/4/2026\n#date 2026-02-03\n#date 2026-02-04");
    assert_eq!(
        game.settings(),
        [
            "date 2026-02-03",
            "tag date/3/4/2026",
            "tag date/2026-02-04"
        ]
    );
}

#[test]
fn a_place_below_a_turn_stays_a_tag() {
    let game = Game::read("#event Open\n>mo: -\n#place Hall");
    assert_eq!(game.settings(), ["event Open", "tag place/Hall"]);
}

#[test]
fn a_description_carries_settings_at_its_end() {
    let game = Game::read(r"#description So [far] [place: Hall [2\]] [tag a\:b: ] [note: hi]");
    assert_eq!(
        game.settings(),
        [
            "place Hall [2]",
            "tag description/So [far]",
            "tag a:b/",
            "note hi"
        ]
    );
}

#[test]
fn brackets_amid_prose_are_prose() {
    let game = Game::read("#description [note: a] b\n#note [tag a: b] c");
    assert_eq!(
        game.settings(),
        ["tag description/[note: a] b", "note [tag a: b] c"]
    );
}

#[test]
fn only_an_encoding_that_could_garble_the_file_is_a_fault() {
    for (encoding, name, faults) in [
        ("ISO-8859-2", "Zoë", 1),
        ("ISO-8859-2", "Zoe", 0),
        ("ISO 8859-1", "Zoë", 0),
        ("utf8", "Zoë", 0),
    ] {
        let game = Game::read(&format!("#character-encoding {encoding}\n#player1 {name}"));
        assert_eq!(game.faults().len(), faults, "{encoding} {name}");
    }
}

#[test]
fn prose_that_resembles_an_event_stays_in_its_note() {
    for line in ["mo: what a start", ">> indeed", ">mo is right"] {
        let game = Game::with_players(&format!("#note so\n{line}"));
        assert_eq!(game.settings().last(), Some(&format!("note {line}")));
    }
}

#[test]
fn an_event_with_a_bad_opening_never_passes_for_a_note() {
    for line in [
        ">2 ELOW H8 .OWEL +9 9",
        "2: ELOW H8 .OWEL +9 9",
        "2 H8 .OWEL +9",
        "> 2: H8 .OWEL +9 9",
        ">tw H8 .OWEL +9 9",
    ] {
        let game = Game::with_players(&format!("#note so\n{line}"));
        assert_eq!(
            game.faults(),
            ["this event does not start as one should"],
            "{line}"
        );
    }
}

#[test]
fn an_unfinished_event_never_passes_for_a_note() {
    let game = Game::with_players("#note so\n>2: ELOW H8");
    assert_eq!(game.faults(), ["this event cannot be read"]);
}

#[test]
fn an_event_ends_a_note() {
    let game = Game::with_players("#note so\n>mo: -\nand so");
    assert_eq!(
        game.faults(),
        ["this line is neither an event nor a pragma"]
    );
}

#[test]
fn blank_lines_and_the_dos_end_mark_are_no_game() {
    assert!(Game::read("\r\n \n\u{1A}").lines.is_empty());
}

#[test]
fn a_file_is_told_by_its_first_two_players() {
    assert!(is_gcg(b"#title x\r\n #Player1 a\r\n#player2 b"));
    assert!(!is_gcg(b"#player2 b\n#player1 a"));
    assert!(!is_gcg(b"#player1 a\n#player22 b"));
}
