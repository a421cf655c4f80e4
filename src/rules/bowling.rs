//! Bowling tables: frames, pins, marks and bonuses.

use super::document::{Node, Value};
use super::fields::{Fields, Section};
use super::{Kind, Origin, Table, TableId};
use crate::limits;
use crate::source::Location;
use crate::text::{clip, counted, is_dash};

#[derive(Debug)]
pub struct Bowling {
    pub id: TableId,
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
    /// The characters that are a ball by themselves, whatever stands beside them.
    simple: [Option<Throw>; 256],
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
    pub throw: Throw,
    /// The values of the pins that it fells.
    pub fells: Vec<u32>,
    pub location: Location,
}

/// A ball as written, before it meets any pins. Counts and marks have one shape, so that scoring
/// need not branch on which it is.
#[derive(Clone, Copy, Debug)]
pub struct Throw {
    /// What falls, unless the ball `clears`.
    pub count: u32,
    pub clears: bool,
    pub foul: bool,
    /// The index of the table's mark.
    pub mark: Option<u8>,
    /// The balls of a rack on which it may stand, as bits from 1.
    balls: u16,
}

impl Throw {
    pub fn count(count: u32) -> Self {
        Self {
            count,
            clears: false,
            foul: false,
            mark: None,
            balls: u16::MAX,
        }
    }

    pub fn allows(self, ball: usize) -> bool {
        self.balls >> ball & 1 == 1
    }

    pub fn is_strike(self) -> bool {
        self.clears & self.allows(1)
    }

    /// With no balls given, it may stand on any.
    fn on(self, balls: impl IntoIterator<Item = usize>) -> Self {
        Self {
            balls: balls
                .into_iter()
                .map(|ball| 1 << ball)
                .reduce(|a, b| a | b)
                .unwrap_or(u16::MAX),
            ..self
        }
    }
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
    /// The length of the mark, if `text` starts with it in any case and with any kind of dash.
    fn length_in(&self, text: &str) -> Option<usize> {
        let mut written = text.chars();
        let same = self
            .name
            .chars()
            .all(|wanted| written.next().map(canonical) == Some(wanted));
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
    /// Where a full rack is worth more than 10, a run of digits is one ball.
    pub fn each_digit_is_a_ball(&self) -> bool {
        self.rack <= 10
    }

    /// The quick way to read most balls.
    #[inline]
    pub fn simple(&self, byte: u8) -> Option<Throw> {
        self.simple[usize::from(byte)]
    }

    /// The longest mark that `text` starts with, and its length.
    pub fn mark_at(&self, text: &str) -> Option<(Throw, usize)> {
        self.marks
            .iter()
            .find_map(|mark| Some((mark.throw, mark.length_in(text)?)))
    }

    pub fn mark(&self, index: u8) -> &Mark {
        &self.marks[usize::from(index)]
    }

    /// The mark for clearing the rack with this ball of it, from 1.
    pub fn clearing_mark(&self, ball: usize) -> Option<&str> {
        self.shortest_mark(|throw| throw.clears && throw.allows(ball))
    }

    pub fn miss_mark(&self) -> Option<&str> {
        self.shortest_mark(|throw| {
            throw.count == 0 && !throw.clears && !throw.foul && throw.balls == u16::MAX
        })
    }

    pub fn foul_mark(&self) -> Option<&str> {
        self.shortest_mark(|throw| throw.foul)
    }

    fn shortest_mark(&self, test: impl Fn(Throw) -> bool) -> Option<&str> {
        let names = self
            .marks
            .iter()
            .filter(|mark| test(mark.throw))
            .map(|mark| mark.name.as_str());
        names.min_by_key(|name| name.len())
    }
}

impl Table for Bowling {
    const KIND: Kind = Kind::Bowling;

    fn read(fields: &mut Fields, id: TableId, origin: Origin) -> Self {
        let top = fields.top(Self::KIND.keys());
        let mut count = |key, example, most| {
            let node = fields.required(top, key, example);
            node.and_then(|node| fields.whole(node, 1..=most))
                .unwrap_or(most) as usize
        };
        let frames = count("frames", "frames = 10", limits::FRAMES);
        let balls = count("balls", "balls = 2", limits::BALLS);
        let pins = read_pins(fields, top);
        let mut table = Self {
            id,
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
            simple: [None; 256],
        };
        table.read_bonus(fields, top);
        table.read_foul(fields, top);
        table.read_marks(fields, top);
        table.index_marks();
        for award in top
            .get("award")
            .map_or(&[][..], |node| fields.list(node, "[[award]]"))
        {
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
            &node.location,
            format!("a rack cannot have {}", counted(pins.len(), "pin")),
            help,
        );
    }
    if fields.faults.len() == before {
        pins
    } else {
        Vec::new()
    }
}

fn values<'a>(fields: &mut Fields<'a>, node: &'a Node, least: i64) -> Vec<u32> {
    fields
        .wholes(node, least..=limits::PIN_VALUE)
        .into_iter()
        .map(|value| value as u32)
        .collect()
}

impl Bowling {
    fn read_bonus<'a>(&mut self, fields: &mut Fields<'a>, top: Section<'a>) {
        let Some(bonus) = top
            .get("bonus")
            .and_then(|node| fields.section(node, &["balls", "from"]))
        else {
            return;
        };
        self.bonus_from = fields.choice(
            bonus,
            "from",
            [("next", BonusFrom::Next), ("first", BonusFrom::First)],
        );
        if let Some(node) = bonus.get("balls") {
            let counts = fields.wholes(node, 0..=limits::BONUS_BALLS);
            self.bonus = counts.into_iter().map(|count| count as u8).collect();
            self.check_ball(fields, node, self.bonus.len(), "a bonus");
        }
    }

    fn read_foul<'a>(&mut self, fields: &mut Fields<'a>, top: Section<'a>) {
        if let Some(foul) = top
            .get("foul")
            .and_then(|node| fields.section(node, &["pins", "penalty"]))
        {
            self.fouled_pins_count =
                fields.choice(foul, "pins", [("void", false), ("count", true)]);
            let penalty = foul
                .get("penalty")
                .and_then(|node| fields.whole(node, 0..=limits::PIN_VALUE));
            self.foul_penalty = penalty.unwrap_or(0) as u32;
        }
    }

    fn read_marks<'a>(&mut self, fields: &mut Fields<'a>, top: Section<'a>) {
        let Some(marks) = top
            .get("marks")
            .and_then(|node| fields.map(node, "[marks]"))
        else {
            return;
        };
        for entry in marks.present() {
            let (name, location) = (
                entry.key.chars().map(canonical).collect::<String>(),
                &entry.key_location,
            );
            if self.marks.len() == limits::MARKS {
                fields.fault(
                    location,
                    "this table has too many marks",
                    format!("it may have {}", limits::MARKS),
                );
                break;
            }
            if self.marks.iter().any(|mark| mark.name == name) {
                fields.fault(
                    location,
                    format!("the mark `{}` is defined twice", clip(&name)),
                    "marks ignore letter case; remove one",
                );
            } else if fields.writable(&name, location, "mark", "")
                && let Some((throw, fells)) = self.read_meaning(fields, &entry.node)
            {
                self.marks.push(Mark {
                    name,
                    throw,
                    fells,
                    location: location.clone(),
                });
            }
        }
    }

    fn index_marks(&mut self) {
        self.marks
            .sort_by_key(|mark| std::cmp::Reverse(mark.name.chars().count()));
        for digit in 0..if self.each_digit_is_a_ball() { 10 } else { 0 } {
            self.simple[usize::from(b'0' + digit)] = Some(Throw::count(digit.into()));
        }
        for (index, mark) in self.marks.iter_mut().enumerate().rev() {
            mark.throw.mark = Some(index as u8);
            let joins = mark.throw.foul && self.fouled_pins_count;
            for byte in mark
                .name
                .bytes()
                .take(1)
                .flat_map(|byte| [byte, byte.to_ascii_lowercase()])
            {
                self.simple[usize::from(byte)] =
                    Some(mark.throw).filter(|_| mark.name.len() == 1 && !joins);
            }
        }
    }

    fn read_meaning<'a>(
        &self,
        fields: &mut Fields<'a>,
        node: &'a Node,
    ) -> Option<(Throw, Vec<u32>)> {
        let before = fields.faults.len();
        let mark = fields.section(node, &["clears", "fells", "foul", "ball"])?;
        let only = mark
            .get("ball")
            .and_then(|node| self.read_ball(fields, node, "a mark"));
        match (mark.get("clears"), mark.get("fells"), mark.get("foul")) {
            (Some(clears), None, None) if only.is_none() => {
                let items = fields.list(clears, "[1]");
                let balls: Vec<usize> = items
                    .iter()
                    .filter_map(|item| self.read_ball(fields, item, "a mark"))
                    .collect();
                if balls.is_empty() && fields.faults.len() == before {
                    fields.fault(
                        &clears.location,
                        "this mark could stand on no ball",
                        "list its balls, as in `[1]`",
                    );
                }
                Some((
                    Throw {
                        clears: true,
                        ..Throw::count(0)
                    }
                    .on(balls),
                    Vec::new(),
                ))
            }
            (None, Some(fells), None) => {
                let felled = values(fields, fells, 1);
                let times = |pins: &[u32], pin| pins.iter().filter(|&&other| other == pin).count();
                let exist = felled.len() <= self.pins.len()
                    && felled
                        .iter()
                        .all(|&pin| times(&felled, pin) <= times(&self.pins, pin));
                if !exist && !self.pins.is_empty() {
                    let message = "a mark fells pins that the rack does not have".into();
                    fields.conflict(
                        fells,
                        fields.root.get("pins")?,
                        message,
                        "change the mark, or remove it with `false`",
                    );
                }
                let count = felled
                    .iter()
                    .fold(0, |sum: u32, &pin| sum.saturating_add(pin));
                Some((Throw::count(count).on(only), felled))
            }
            (
                None,
                None,
                Some(Node {
                    value: Value::True, ..
                }),
            ) => Some((
                Throw {
                    foul: true,
                    ..Throw::count(0)
                }
                .on(only),
                Vec::new(),
            )),
            _ if fields.faults.len() > before => None,
            _ => {
                let help = "give it one of `clears = [1]`, `fells = [5]` or `foul = true`; `ball = 1` may limit the last two";
                fields.fault(&node.location, "a mark needs exactly one meaning", help);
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
                    fields.fault(&node.location, "an award needs exactly one condition", help);
                    return None;
                }
            };
        let values = values(fields, list, i64::from(bound == "frames"));
        if let Some(value) = values.iter().find(|&&value| value > most && most > 0) {
            let message = format!("an award names {value}, but `{bound}` only reaches {most}");
            fields.conflict(list, fields.root.get(bound)?, message, "make the two agree");
        }
        Some(Award {
            ball: ball?,
            when,
            values,
        })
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
