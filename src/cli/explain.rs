//! `scoresheet explain` lays out the explanation of one diagnostic code, or a list of them all.

use super::console::Console;
use super::{Outcome, Stop};
use crate::diagnostic::Code;
use crate::explain::{self, ExplanationLine};
use crate::output::text::{BOLD, Column, Columns, Look, paragraph};

/// Say what a diagnostic code means, with examples
#[derive(clap::Args)]
#[command(after_help = "Example:\n  scoresheet explain too-many-pins")]
pub struct Explain {
    /// The code that a diagnostic starts with; with none, all the codes are listed
    code: Option<String>,
}

impl Explain {
    pub fn run(&self, console: &mut Console) -> Outcome {
        let look = console.look();
        let text = match &self.code {
            Some(name) => match explain::find_code(name) {
                Ok(code) => describe(code, look),
                Err(unknown) => return Err(Stop::Failed(unknown.to_string())),
            },
            None => list_codes(look),
        };
        Ok(console.print(text)?)
    }
}

fn list_codes(look: Look) -> String {
    let mut list = Columns::new([
        Column::left("Code"),
        Column::left(""),
        Column::left("Meaning"),
    ]);
    for &code in Code::ALL {
        let severity_initial = &code.severity().name()[..1];
        list.row([code.name(), severity_initial, explain::summary(code)].map(String::from));
    }
    list.write(look) + "\ne: error, w: warning. `scoresheet explain CODE` says more.\n"
}

fn describe(code: Code, look: Look) -> String {
    let name = look.paint(BOLD, code.name());
    let mut text = format!("{name} ({})\n\n", code.severity().name());
    for line in explain::explanation(code) {
        match line {
            ExplanationLine::Prose(prose) => {
                text += &paragraph(prose, "", anstyle::Style::new(), look);
            }
            ExplanationLine::Example(example) => text += &format!("    {example}\n"),
            ExplanationLine::Empty => text.push('\n'),
        }
    }
    text
}
