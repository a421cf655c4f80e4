//! Reads the value of `--column HEADING=ROLE`. A role that does not exist is wrong usage.

use crate::syntax::{ChosenRole, ColumnChoice};
use crate::text::{choices, clip, listed};

/// What `--help` says of the flag.
pub fn help() -> String {
    let roles = listed(ChosenRole::ALL.map(ChosenRole::word), "or");
    format!("Say what a sheet's column holds: {roles}; may be repeated")
}

/// Splits the value at its last `=`, since a heading may hold one and a role does not.
pub fn parse(text: &str) -> Result<ColumnChoice, String> {
    let halves = text.rsplit_once('=');
    let Some((heading, word)) = halves.filter(|(heading, _)| !heading.trim().is_empty()) else {
        return Err(
            "write a heading, `=` and a role, as in `--column Wer=name`, \
                    or `--column \"#1=name\"` for the first column"
                .into(),
        );
    };
    for role in ChosenRole::ALL {
        if role.word().eq_ignore_ascii_case(word.trim()) {
            let heading = heading.into();
            return Ok(ColumnChoice { heading, role });
        }
    }
    let roles = choices(ChosenRole::ALL.map(ChosenRole::word));
    Err(format!("`{}` is not a role; write {roles}", clip(word)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_heading_may_hold_an_equals_sign() {
        assert_eq!(parse("a=b=Game").unwrap().heading, "a=b");
    }

    #[test]
    fn an_unknown_role_is_named() {
        assert!(
            parse("Wer=who")
                .unwrap_err()
                .contains("`who` is not a role")
        );
    }
}
