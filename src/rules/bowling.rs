//! Bowling tables: frames, pins, marks and bonuses.

use super::document::{Node, Value};
use super::fields::{Fields, Section};
use super::{Kind, Origin, Table};
use crate::limits;
use crate::source::Place;
use crate::source::text::{clip, counted, is_dash};

#[derive(Debug)]
pub struct Bowling {
    pub origin: Origin,
    pub frames: usize,
    /// How many balls a frame, or a rack, has.
    pub balls: usize,
    /// Each pin's value.
    pub pins: Vec<u32>,
    /// What all the pins are worth.
    pub rack: u32,
    pub low_wins: bool,
    /// Bonus balls for clearing the rack with ball 1, ball 2, ...
    pub bonus: Vec<u8>,
    pub bonus_from: BonusFrom,
    pub fouled_pins_count: bool,
    pub foul_penalty: u32,
    /// Longest first, since the longest wins.
    pub marks: Vec<Mark>,
    pub awards: Vec<Award>,
    /// For each ASCII character, the first mark that starts with it.
    first_mark: [Option<u8>; 128],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BonusFrom {
    Next,
    First,
}

#[derive(Debug)]
pub struct Mark {
    /// In upper case.
    pub name: String,
    pub meaning: Meaning,
    /// The balls of a rack on which it may stand, as bits from 1.
    balls: u16,
    pub place: Place,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Meaning {
    Clears,
    /// The values of the pins felled.
    Fells(Vec<u32>),
    Foul,
}

/// Makes a ball count as clearing the rack.
#[derive(Debug)]
pub struct Award {
    /// Of the rack, from 1.
    pub ball: usize,
    pub when: When,
    pub values: Vec<u32>,
}

#[derive(Clone, Copy, Debug)]
pub enum When {
    Left,
    Fell,
    Frame,
}

impl Mark {
    pub fn allows(&self, ball: usize) -> bool {
        self.balls >> ball & 1 == 1
    }

    /// The length of the mark, if `text` starts with it in any case and with any kind of dash.
    fn length_in(&self, text: &str) -> Option<usize> {
        let mut written = text.chars();
        let same = self.name.chars().all(|wanted| written.next().map(canonical) == Some(wanted));
        same.then(|| text.len() - written.as_str().len())
    }
}

fn canonical(c: char) -> char {
    match c {
        _ if c.is_ascii() => c.to_ascii_uppercase(),
        _ if is_dash(c) => '-',
        _ => c.to_uppercase().next().unwrap_or(c),
    }
}

impl Bowling {
    /// The index of the longest mark that starts with this ASCII character.
    #[inline]
    pub fn starts_mark(&self, byte: u8) -> Option<u8> {
        *self.first_mark.get(usize::from(byte))?
    }

    /// The index and the length of the longest mark that `text` starts with.
    pub fn mark_at(&self, text: &str) -> Option<(u8, usize)> {
        (0..=u8::MAX)
            .zip(&self.marks)
            .find_map(|(index, mark)| Some((index, mark.length_in(text)?)))
    }

    pub fn mark(&self, index: u8) -> &Mark {
        &self.marks[usize::from(index)]
    }

    /// The mark for clearing the rack with this ball of it, from 1.
    pub fn clearing_mark(&self, ball: usize) -> Option<&str> {
        self.shortest_mark(|mark| mark.meaning == Meaning::Clears && mark.allows(ball))
    }

    pub fn miss_mark(&self) -> Option<&str> {
        self.shortest_mark(|mark| {
            mark.meaning == Meaning::Fells(Vec::new()) && mark.balls == u16::MAX
        })
    }

    pub fn foul_mark(&self) -> Option<&str> {
        self.shortest_mark(|mark| mark.meaning == Meaning::Foul)
    }

    fn shortest_mark(&self, test: impl Fn(&Mark) -> bool) -> Option<&str> {
        self.marks
            .iter()
            .filter(|mark| test(mark))
            .map(|mark| mark.name.as_str())
            .min_by_key(|name| name.len())
    }
}

impl Table for Bowling {
    const KIND: Kind = Kind::Bowling;

    fn read(fields: &mut Fields, origin: Origin) -> Self {
        let top = fields.top(Self::KIND.keys());
        let mut count = |key, example, most| {
            let node = fields.required(top, key, example);
            node.and_then(|node| fields.whole(node, 1..=most)).unwrap_or(most) as usize
        };
        let frames = count("frames", "frames = 10", limits::FRAMES);
        let balls = count("balls", "balls = 2", limits::BALLS);
        let pins = read_pins(fields, top);
        let mut table = Self {
            origin,
            frames,
            balls,
            rack: pins.iter().sum(),
            pins,
            low_wins: fields.choice(top, "wins", [("high", false), ("low", true)]),
            bonus: Vec::new(),
            bonus_from: BonusFrom::Next,
            fouled_pins_count: false,
            foul_penalty: 0,
            marks: Vec::new(),
            awards: Vec::new(),
            first_mark: [None; 128],
        };
        table.read_bonus(fields, top);
        table.read_foul(fields, top);
        table.read_marks(fields, top);
        for award in top.get("award").map_or(&[][..], |node| fields.list(node, "[[award]]")) {
            table.awards.extend(table.read_award(fields, award));
        }
        table
    }
}

fn read_pins<'a>(fields: &mut Fields<'a>, top: Section<'a>) -> Vec<u32> {
    let Some(node) = fields.required(top, "pins", "pins = [2, 3, 5, 3, 2]") else {
        return Vec::new();
    };
    let before = fields.faults.len();
    let pins = values(fields, node, 1);
    if fields.faults.len() == before && !(1..=limits::PINS).contains(&pins.len()) {
        let help = format!("list the value of each pin, for 1 to {} pins", limits::PINS);
        fields.fault(
            &node.place,
            format!("a rack cannot have {}", counted(pins.len(), "pin")),
            help,
        );
    }
    if fields.faults.len() == before { pins } else { Vec::new() }
}

fn values<'a>(fields: &mut Fields<'a>, node: &'a Node, least: i64) -> Vec<u32> {
    fields.wholes(node, least..=limits::PIN_VALUE).into_iter().map(|value| value as u32).collect()
}

impl Bowling {
    fn read_bonus<'a>(&mut self, fields: &mut Fields<'a>, top: Section<'a>) {
        let Some(bonus) =
            top.get("bonus").and_then(|node| fields.section(node, &["balls", "from"]))
        else {
            return;
        };
        self.bonus_from =
            fields.choice(bonus, "from", [("next", BonusFrom::Next), ("first", BonusFrom::First)]);
        if let Some(node) = bonus.get("balls") {
            let counts = fields.wholes(node, 0..=limits::BONUS_BALLS);
            self.bonus = counts.into_iter().map(|count| count as u8).collect();
            self.check_ball(fields, node, self.bonus.len(), "a bonus");
        }
    }

    fn read_foul<'a>(&mut self, fields: &mut Fields<'a>, top: Section<'a>) {
        if let Some(foul) =
            top.get("foul").and_then(|node| fields.section(node, &["pins", "penalty"]))
        {
            self.fouled_pins_count =
                fields.choice(foul, "pins", [("void", false), ("count", true)]);
            let penalty =
                foul.get("penalty").and_then(|node| fields.whole(node, 0..=limits::PIN_VALUE));
            self.foul_penalty = penalty.unwrap_or(0) as u32;
        }
    }

    fn read_marks<'a>(&mut self, fields: &mut Fields<'a>, top: Section<'a>) {
        let Some(marks) = top.get("marks").and_then(|node| fields.map(node, "[marks]")) else {
            return;
        };
        for entry in marks.present() {
            let (name, place) =
                (entry.key.chars().map(canonical).collect::<String>(), &entry.key_place);
            if self.marks.len() == limits::MARKS {
                fields.fault(
                    place,
                    "this table has too many marks",
                    format!("it may have {}", limits::MARKS),
                );
                break;
            }
            if self.marks.iter().any(|mark| mark.name == name) {
                fields.fault(
                    place,
                    format!("the mark `{}` is defined twice", clip(&name)),
                    "marks ignore letter case; remove one",
                );
            } else if fields.writable(&name, place, "mark", "")
                && let Some((meaning, balls)) = self.read_meaning(fields, &entry.node)
            {
                let balls =
                    balls.iter().map(|ball| 1 << ball).reduce(|a, b| a | b).unwrap_or(u16::MAX);
                self.marks.push(Mark { name, meaning, balls, place: place.clone() });
            }
        }
        self.marks.sort_by_key(|mark| std::cmp::Reverse(mark.name.chars().count()));
        for (index, mark) in self.marks.iter().enumerate().rev() {
            for byte in mark.name.bytes().take(1).filter(u8::is_ascii) {
                self.first_mark[usize::from(byte)] = Some(index as u8);
                self.first_mark[usize::from(byte.to_ascii_lowercase())] = Some(index as u8);
            }
        }
    }

    fn read_meaning<'a>(
        &self,
        fields: &mut Fields<'a>,
        node: &'a Node,
    ) -> Option<(Meaning, Vec<usize>)> {
        let before = fields.faults.len();
        let mark = fields.section(node, &["clears", "fells", "foul", "ball"])?;
        let only = mark.get("ball").and_then(|node| self.read_ball(fields, node, "a mark"));
        match (mark.get("clears"), mark.get("fells"), mark.get("foul")) {
            (Some(clears), None, None) if only.is_none() => {
                let items = fields.list(clears, "[1]");
                let balls: Vec<usize> = items
                    .iter()
                    .filter_map(|item| self.read_ball(fields, item, "a mark"))
                    .collect();
                if balls.is_empty() && fields.faults.len() == before {
                    fields.fault(
                        &clears.place,
                        "this mark could stand on no ball",
                        "list its balls, as in `[1]`",
                    );
                }
                Some((Meaning::Clears, balls))
            }
            (None, Some(fells), None) => {
                let felled = values(fields, fells, 1);
                let times = |pins: &[u32], pin| pins.iter().filter(|&&other| other == pin).count();
                let exist = felled.len() <= self.pins.len()
                    && felled.iter().all(|&pin| times(&felled, pin) <= times(&self.pins, pin));
                if !exist && !self.pins.is_empty() {
                    let message = "a mark fells pins that the rack does not have".into();
                    fields.conflict(
                        fells,
                        fields.root.get("pins")?,
                        message,
                        "change the mark, or remove it with `false`",
                    );
                }
                Some((Meaning::Fells(felled), only.into_iter().collect()))
            }
            (None, None, Some(Node { value: Value::True, .. })) => {
                Some((Meaning::Foul, only.into_iter().collect()))
            }
            _ if fields.faults.len() > before => None,
            _ => {
                let help = "give it one of `clears = [1]`, `fells = [5]` or `foul = true`; `ball = 1` may limit the last two";
                fields.fault(&node.place, "a mark needs exactly one meaning", help);
                None
            }
        }
    }

    fn read_award<'a>(&self, fields: &mut Fields<'a>, node: &'a Node) -> Option<Award> {
        let award = fields.section(node, &["ball", "left", "fell", "frames"])?;
        let ball = fields
            .required(award, "ball", "ball = 1")
            .and_then(|node| self.read_ball(fields, node, "an award"));
        let (when, list, most, bound) =
            match (award.get("left"), award.get("fell"), award.get("frames")) {
                (Some(list), None, None) => (When::Left, list, self.rack, "pins"),
                (None, Some(list), None) => (When::Fell, list, self.rack, "pins"),
                (None, None, Some(list)) => (When::Frame, list, self.frames as u32, "frames"),
                _ => {
                    let help = "give it one of `left = [1]`, `fell = [0]` or `frames = [3, 6, 9]`";
                    fields.fault(&node.place, "an award needs exactly one condition", help);
                    return None;
                }
            };
        let values = values(fields, list, i64::from(bound == "frames"));
        if let Some(value) = values.iter().find(|&&value| value > most && most > 0) {
            let message = format!("an award names {value}, but `{bound}` only reaches {most}");
            fields.conflict(list, fields.root.get(bound)?, message, "make the two agree");
        }
        Some(Award { ball: ball?, when, values })
    }

    fn read_ball(&self, fields: &mut Fields, node: &Node, what: &str) -> Option<usize> {
        let ball = fields.whole(node, 1..=limits::BALLS)? as usize;
        self.check_ball(fields, node, ball, what);
        Some(ball)
    }

    fn check_ball(&self, fields: &mut Fields, node: &Node, ball: usize, what: &str) {
        if let Some(balls) = fields.root.get("balls").filter(|_| ball > self.balls) {
            let message = format!(
                "{what} is for ball {ball}, but a frame has {}",
                counted(self.balls, "ball")
            );
            fields.conflict(
                node,
                balls,
                message,
                "make the two agree; `false` removes what a table inherits",
            );
        }
    }
}
