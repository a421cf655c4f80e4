//! Reads GCG pragmas, the lines that start with `#`, as the settings of a `.game` file.
//!
//! `#tile-distribution` becomes `letters`, `#board-layout` becomes `multipliers` and `#note` a
//! `note`. A pragma that has no setting of its own, such as `#lexicon`, is kept as a `tag`.

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

use super::occasion::Occasion;
use super::{Pair, Prose, Reader, Rule, Title, names};
use crate::ast::{Text, Value};
use crate::diagnostic::{Code, Diagnostic, Severity};
use crate::source::Span;
use crate::syntax::line::{Line, Role};
use crate::text::clip;

impl Reader<'_> {
    /// Takes any pragma but `#player`.
    pub(super) fn take_pragma(&mut self, pair: Pair, line: Span) {
        let rule = pair.as_rule();
        let mut name = line;
        let mut text = Span::new(line.end(), line.end());
        let mut carried = Vec::new();
        for part in pair.into_inner() {
            match part.as_rule() {
                Rule::pragma_name => name = self.span(&part),
                Rule::pragma_text | Rule::description_text => text = self.trimmed(self.span(&part)),
                _ => carried.push(part),
            }
        }
        if carried.is_empty() || !text.is_empty() {
            self.take_own_text(rule, line, name, text);
        } else if rule == Rule::note {
            self.prose = Some(Prose::Note);
        } else {
            self.prose = Some(Prose::Description { name });
        }
        for setting in carried {
            self.take_carried(setting);
        }
    }

    /// Takes the `text` of a pragma, which is all that follows its `name` but carried settings.
    fn take_own_text(&mut self, rule: Rule, line: Span, name: Span, text: Span) {
        let keyword = line.to(name);
        match rule {
            Rule::note => self.take_prose(Prose::Note, line, text),
            Rule::title => self.take_prose(Prose::Title, line, text),
            Rule::description => self.take_prose(Prose::Description { name }, line, text),
            Rule::character_encoding => self.check_encoding(line, text),
            Rule::date => self.take_occasion(Occasion::Date, line, Text::verbatim(text)),
            Rule::event_name => self.take_occasion(Occasion::Event, line, Text::verbatim(text)),
            Rule::place => self.take_occasion(Occasion::Place, line, Text::verbatim(text)),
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

    /// Warns of a declared encoding that could have garbled the file, which was decoded without
    /// regard to it.
    fn check_encoding(&mut self, line: Span, text: Span) {
        let declared = self.source.slice(text);
        if declared.is_empty() || is_read_correctly(declared) || self.source.text().is_ascii() {
            return;
        }
        let message = format!(
            "{} is not read, so letters outside ASCII may come out wrong",
            clip(declared)
        );
        let fault = Diagnostic::new(Code::NotText, self.source.at(text), message)
            .severity(Severity::Warning)
            .help("save the file as UTF-8, and write `#character-encoding UTF-8`");
        self.lines.push(Line::unread(line, Role::Stray, fault));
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

/// Whether a file in the encoding of this name is decoded as it should be. ISO-8859-1 counts as
/// Windows-1252, and UTF-16, whose output encoding is UTF-8, is known by its byte-order mark.
fn is_read_correctly(name: &str) -> bool {
    if name == UTF_8.name() {
        return true;
    }
    let label = name.replace(' ', "-");
    Encoding::for_label_no_replacement(label.as_bytes())
        .is_some_and(|encoding| encoding == WINDOWS_1252 || encoding.output_encoding() == UTF_8)
}
