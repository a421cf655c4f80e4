//! Reads what follows the keyword of a `league` line or block: a table, a title, both or neither.

use super::keywords::usage;
use super::{Pair, Read, Reader, Rule, first_pair};
use crate::ast::{BlockKind, LeagueName, Opening};
use crate::diagnostic::Diagnostic;
use crate::text::clip;

impl Reader<'_> {
    /// Reads the first line of a `league` block, up to its `{`.
    pub(super) fn league_opening(
        &self,
        keyword: &Pair,
        parts: &[Pair],
        opening: &mut Opening,
    ) -> Read<()> {
        opening.kind = BlockKind::League;
        opening.keyword = self.span(keyword);
        let name = self.league_name(parts)?;
        opening.table = name.table;
        opening.title = name.title;
        Ok(())
    }

    pub(super) fn league_name(&self, parts: &[Pair]) -> Read<LeagueName> {
        let mut name = LeagueName::default();
        for part in parts {
            match part.as_rule() {
                Rule::table => name.table = Some(self.text(part)),
                Rule::title => name.title = Some(self.text(part)),
                _ => return Err(self.junk_in_league(&name, part)),
            }
        }
        Ok(name)
    }

    /// The fault of words that follow all that could be read. Most often they are a title that
    /// lacks its quotes, whose first word has been taken for a table.
    fn junk_in_league(&self, read: &LeagueName, junk: &Pair) -> Diagnostic {
        if first_pair(Rule::handicap_rule, junk.as_str()).is_some() {
            let help = format!(
                "end the line here, and write `handicap {}` on the next",
                clip(junk.as_str())
            );
            return self.unexpected(junk, "a `league` line").help(help);
        }
        let is_plain = read.title.is_none() && !junk.as_str().contains(['"', '“', '”', '„', '{']);
        let Some(first_word) = read.table.as_ref().filter(|_| is_plain) else {
            let help = format!("{}; a title stands last, in quotes", usage("league"));
            return self.unexpected(junk, "a `league` line").help(help);
        };
        let mut title = self.span(junk);
        let mut keyword_and_table = String::from("league");
        if self.marks.is_league_table(first_word.get(self.source)) {
            keyword_and_table += &format!(" {}", clip(self.source.slice(first_word.span)));
        } else {
            title = first_word.span.to(title);
        }
        let words = self.source.slice(title);
        self.bad_line(title, "a league's title stands in quotes")
            .help(format!("write `{keyword_and_table} \"{}\"`", clip(words)))
            .fix(format!("\"{words}\""))
    }
}
