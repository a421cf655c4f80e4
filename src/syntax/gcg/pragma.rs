//! Reads GCG pragmas, the lines that start with `#`, as the settings of a `.game` file.
//!
//! `#tile-distribution` becomes `letters`, `#board-layout` becomes `multipliers` and `#note` a
//! `note`. A pragma that changes no score, such as `#lexicon`, is kept as a `tag`.

use pest::Parser;

use super::{GcgParser, Pair, Prose, Reader, Rule, Title, names};
use crate::ast::{Text, Value};
use crate::source::Span;
use crate::syntax::line::Line;

/// Whether `#name` would be read back as a tag of that name.
pub fn is_free_pragma(name: &str) -> bool {
    let line = format!("#{name} text");
    let Some(pragma) = GcgParser::parse(Rule::pragma, &line)
        .into_iter()
        .flatten()
        .next()
    else {
        return false;
    };
    let is_tag = matches!(pragma.as_rule(), Rule::tag | Rule::description);
    let read_name = pragma.into_inner().next();
    is_tag && read_name.is_some_and(|read_name| read_name.as_str() == name)
}

impl Reader<'_> {
    /// Takes any pragma but `#player`.
    pub(super) fn take_pragma(&mut self, pair: Pair, line: Span) {
        let rule = pair.as_rule();
        let mut name = line;
        let mut text = Span::new(line.end(), line.end());
        for part in pair.into_inner() {
            match part.as_rule() {
                Rule::pragma_name => name = self.span(&part),
                _ => text = self.trimmed(self.span(&part)),
            }
        }
        let keyword = line.to(name);
        match rule {
            Rule::note => self.take_prose(Prose::Note, line, text),
            Rule::title => self.take_prose(Prose::Title, line, text),
            Rule::description => self.take_prose(Prose::Description { name }, line, text),
            // The file was decoded before it came here.
            Rule::character_encoding => {}
            Rule::tile_distribution => {
                let table = names::letters_table(self.source.slice(text));
                let value = Value::Letters(Text::new(text, table));
                self.settings.push(Line::setting(line, keyword, value));
            }
            Rule::board_layout => {
                let table = names::multipliers_table(self.source.slice(text));
                let value = Value::Multipliers(Text::new(text, table));
                self.settings.push(Line::setting(line, keyword, value));
            }
            _ => self.take_tag(line, name, text),
        }
    }

    /// Takes one line of a note, a title or a description, which the next line may continue.
    pub(super) fn take_prose(&mut self, prose: Prose, line: Span, text: Span) {
        self.prose = Some(prose);
        match prose {
            Prose::Note => {
                let note = Value::Note(Text::verbatim(text));
                self.lines.push(Line::setting(line, line, note));
            }
            Prose::Title => self.add_to_title(text),
            Prose::Description { name } => self.take_tag(line, name, text),
        }
    }

    fn add_to_title(&mut self, span: Span) {
        let text = self.source.slice(span);
        if text.is_empty() {
            return;
        }
        if let Some(title) = &mut self.title {
            title.text.push(' ');
            title.text.push_str(text);
        } else {
            self.title = Some(Title {
                first_line: span,
                text: text.into(),
            });
        }
    }

    fn take_tag(&mut self, line: Span, name: Span, text: Span) {
        let tag = Value::Tag {
            key: Text::verbatim(name),
            value: Text::verbatim(text),
        };
        self.lines.push(Line::setting(line, name, tag));
    }
}
