//! `scoresheet explain`

use super::console::Console;
use super::{Outcome, Stop};
use crate::diagnostic::Code;
use crate::output::text::{Align, BOLD, Columns, Look, paragraph};
use crate::text::nearest;

/// Say what a diagnostic code means, with a wrong and a right example
#[derive(clap::Args)]
#[command(after_help = "Example:\n  scoresheet explain too-many-pins")]
pub struct Explain {
    /// With none, all the codes are listed
    code: Option<String>,
}

impl Explain {
    pub fn run(&self, console: &mut Console) -> Outcome {
        let look = Look {
            colour: console.colour(),
            detail: false,
        };
        let Some(name) = &self.code else {
            let mut list = Columns::new([
                ("Code", Align::Left),
                ("", Align::Left),
                ("Meaning", Align::Left),
            ]);
            for code in Code::ALL {
                let summary = code.explanation().lines().next().unwrap_or_default();
                list.row([code.name(), &code.severity().name()[..1], summary].map(String::from));
            }
            return Ok(console.print(
                list.write(look) + "\ne: error, w: warning. `scoresheet explain CODE` says more.\n",
            )?);
        };
        let Some(code) = Code::ALL
            .iter()
            .find(|code| code.name().eq_ignore_ascii_case(name))
        else {
            let near = nearest(name, Code::ALL.iter().map(|code| code.name()));
            let advice = near.map_or("`scoresheet explain` lists them".into(), |near| {
                format!("did you mean `{near}`?")
            });
            return Err(Stop::Failed(format!("there is no code `{name}`; {advice}")));
        };
        let mut text = format!(
            "{} ({})\n\n",
            look.paint(BOLD, code.name()),
            code.severity().name()
        );
        let mut in_example = false;
        for line in code.explanation().lines() {
            match line {
                _ if line.starts_with("```") => in_example = !in_example,
                "" => text += "\n",
                _ if in_example => text += &format!("    {line}\n"),
                _ => text += &paragraph(line, "", anstyle::Style::new(), look),
            }
        }
        Ok(console.print(text)?)
    }
}
