//! Decides when two names are the same, and when one is probably a slip for another.

use unicode_normalization::UnicodeNormalization;

use super::characters::words;

/// The form in which names are compared: lower case, composed accents and single spaces.
pub fn fold(name: &str) -> String {
    if name.bytes().all(|byte| byte.is_ascii_graphic()) {
        return name.to_ascii_lowercase();
    }
    let single_spaced = words(name).collect::<Vec<_>>().join(" ");
    single_spaced.to_lowercase().nfc().collect()
}

/// The candidate that `word` is most likely a slip for, if any is close.
pub fn nearest<S: AsRef<str>>(word: &str, candidates: impl IntoIterator<Item = S>) -> Option<S> {
    let word = fold(word);
    let length = word.chars().count();
    // A very short word is close to everything, and a very long one is slow to compare.
    let allowed_slips = match length {
        0..=2 | 65.. => return None,
        3..=5 => 1,
        _ => 2,
    };

    let mut best: Option<S> = None;
    let mut fewest_slips = allowed_slips + 1;
    for candidate in candidates {
        let folded = fold(candidate.as_ref());
        if folded.chars().count().abs_diff(length) > allowed_slips {
            continue;
        }
        let slips = strsim::osa_distance(&word, &folded);
        if slips < fewest_slips {
            fewest_slips = slips;
            best = Some(candidate);
        }
    }
    best
}

/// Whether two folded names are probably one person's: `ann` and `anne`, or `1. ann` and `3. ann`
/// on a sheet that numbers its turns.
///
/// Names that are told apart on purpose are not alike: `p1` and `p2`, or `team a` and `team b`.
pub fn are_alike(first: &str, second: &str) -> bool {
    if let Some(name) = after_turn_number(first)
        && after_turn_number(second) == Some(name)
    {
        return true;
    }
    // The lengths are tested first because the distance costs their product. One character takes
    // at most four bytes.
    let is_one_slip_apart = first.len().abs_diff(second.len()) <= 4
        && first.len() <= 256
        && strsim::osa_distance(first, second) == 1;
    is_one_slip_apart
        && without_digits(first) != without_digits(second)
        && without_initials(first) != without_initials(second)
}

/// The `ann` of `1. ann` or `1) ann`.
fn after_turn_number(name: &str) -> Option<&str> {
    let (number, rest) = name.split_once(['.', ')'])?;
    number.parse::<u32>().is_ok().then(|| rest.trim())
}

fn without_digits(name: &str) -> String {
    name.replace(char::is_numeric, "")
}

fn without_initials(name: &str) -> String {
    name.split(' ')
        .filter(|word| word.chars().count() > 1)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn folding_ignores_case_spacing_and_how_an_accent_is_encoded() {
        assert_eq!(fold("ZOE\u{308}  Lee"), "zoë lee");
    }

    #[test]
    fn the_closest_candidate_is_the_nearest() {
        assert_eq!(nearest("playrs", ["player", "players"]), Some("players"));
    }

    #[test]
    fn a_name_with_one_slip_is_alike() {
        assert!(are_alike("ann", "anne"));
    }

    #[test]
    fn numbered_and_lettered_names_are_not_alike() {
        assert!(!are_alike("p1", "p2"));
        assert!(!are_alike("team a", "team b"));
    }
}
