//! Reads when and where a GCG game was played, as its `date`, `event` and `place`.
//!
//! These are not part of the GCG standard, so a file may use their names for anything. What would
//! be a fault as a setting, such as a second place or a date with two readings, is kept as a tag.

use super::Reader;
use crate::ast::{DateReading, Text, Value};
use crate::source::Span;
use crate::syntax::date;
use crate::syntax::line::{Item, Line};

/// One of the three settings that say when and where a game was played.
#[derive(Clone, Copy)]
pub(super) enum Occasion {
    Date,
    Event,
    Place,
}

impl Occasion {
    fn keyword(self) -> &'static str {
        match self {
            Self::Date => "date",
            Self::Event => "event",
            Self::Place => "place",
        }
    }
}

impl Reader<'_> {
    /// Takes `text`, which is written within `span`, as the setting or else as a tag of its name.
    pub(super) fn take_occasion(&mut self, occasion: Occasion, span: Span, text: Text) {
        if let Some(setting) = self.occasion_setting(occasion, &text) {
            self.settings.push(Line::setting(span, span, setting));
            return;
        }
        let tag = Value::Tag {
            key: Text::new(span, occasion.keyword()),
            value: text,
        };
        self.lines.push(Line::setting(span, span, tag));
    }

    /// The setting, if it is the first of its kind, stands above the turns and has one meaning.
    fn occasion_setting(&self, occasion: Occasion, text: &Text) -> Option<Value> {
        if self.has_events || self.has_setting(occasion.keyword()) {
            return None;
        }
        match occasion {
            Occasion::Date => match date::read(text.get(self.source)) {
                reading @ DateReading::One(_) => Some(Value::Date(text.span, reading)),
                _ => None,
            },
            Occasion::Event => Some(Value::Event(text.clone())),
            Occasion::Place => Some(Value::Place(text.clone())),
        }
    }

    fn has_setting(&self, keyword: &str) -> bool {
        self.settings.iter().any(|line| match &line.item {
            Item::Setting(setting) => setting.value.keyword() == keyword,
            _ => false,
        })
    }
}
