//! Small things that every stage does with a user's words.

use std::borrow::Cow;
use std::fmt::Display;

use unicode_normalization::UnicodeNormalization;

/// The characters of the grammar's `sp` rule.
pub fn is_space(c: char) -> bool {
    matches!(
        c,
        ' ' | '\t' | '\u{A0}' | '\u{2000}'..='\u{200A}' | '\u{202F}' | '\u{3000}' | '\u{FEFF}'
    )
}

/// The characters of the grammar's `dash` rule.
pub fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2014}' | '\u{2212}')
}

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_space).filter(|word| !word.is_empty())
}

/// The form in which names compare: no case, composed accents, single spaces.
pub fn fold(name: &str) -> String {
    if name.bytes().all(|byte| byte.is_ascii_graphic()) {
        return name.to_ascii_lowercase();
    }
    words(name).collect::<Vec<_>>().join(" ").to_lowercase().nfc().collect()
}

/// Whether a terminal would act on the character instead of showing it.
pub fn is_unsafe(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{061C}' | '\u{200E}' | '\u{200F}' | '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// The text as one harmless line, character for character.
pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(is_unsafe) {
        return text.into();
    }
    let shown = |c| match c {
        '\t' => ' ',
        c if is_unsafe(c) => char::REPLACEMENT_CHARACTER,
        c => c,
    };
    text.chars().map(shown).collect()
}

/// A user's text made short and harmless enough to stand in a message.
pub fn clip(text: &str) -> String {
    match text.char_indices().nth(60) {
        Some((end, _)) => format!("{}…", printable(&text[..end])),
        None => printable(text).into_owned(),
    }
}

/// The candidate that `word` is most likely a slip for, if any is close.
pub fn nearest<S: AsRef<str>>(word: &str, candidates: impl IntoIterator<Item = S>) -> Option<S> {
    let word = fold(word);
    let length = word.chars().count();
    let allowed = match length {
        0..=2 | 65.. => return None,
        3..=5 => 1,
        _ => 2,
    };
    let distance = |candidate: &str| {
        let candidate = fold(candidate);
        let comparable = candidate.chars().count().abs_diff(length) <= allowed;
        comparable.then(|| strsim::osa_distance(&word, &candidate)).filter(|&d| d <= allowed)
    };
    let close = candidates.into_iter().filter_map(|c| Some((distance(c.as_ref())?, c)));
    close.min_by_key(|(distance, _)| *distance).map(|(_, candidate)| candidate)
}

/// Of folded names: `Ann` and `Anne`, or `1. Ann` and `3. Ann` where the turns are numbered.
/// Not those that are told apart on purpose: `P1` and `P2`, `Team A` and `Team B`.
pub fn are_alike(a: &str, b: &str) -> bool {
    let bare = |name: &'_ str| {
        name.split_once(['.', ')'])
            .filter(|(number, _)| number.parse::<u32>().is_ok())
            .map(|(_, name)| name.trim().to_owned())
    };
    if bare(a).is_some() && bare(a) == bare(b) {
        return true;
    }
    let unnumbered = |name: &str| name.replace(|c: char| c.is_numeric(), "");
    let long_words =
        |name: &str| name.split(' ').filter(|word| word.chars().count() > 1).collect::<String>();
    a.len().abs_diff(b.len()) <= 4
        && a.len() <= 256
        && strsim::osa_distance(a, b) == 1
        && unnumbered(a) != unnumbered(b)
        && long_words(a) != long_words(b)
}

/// The month whose English name starts with these three or more lower-case letters.
pub fn month_number(name: &str) -> Option<i8> {
    let months =
        "january february march april may june july august september october november december";
    (1..)
        .zip(months.split(' '))
        .find(|(_, full)| name.len() >= 3 && full.starts_with(name))
        .map(|(number, _)| number)
}

/// Whether a spreadsheet could take the text for a formula, a number, a date or a truth value.
pub fn needs_guard(text: &str) -> bool {
    let text = text.trim_start();
    let word = text
        .split(|c: char| !c.is_ascii_alphabetic())
        .next()
        .unwrap_or_default()
        .to_ascii_lowercase();
    text.starts_with(|c: char| c.is_ascii_digit() || "=+-@'(.".contains(c))
        || month_number(&word).is_some() && text.contains(|c: char| c.is_ascii_digit())
        || word.len() == text.len() && matches!(word.as_str(), "true" | "false")
}

/// `1 pin`, `2 pins`.
pub fn counted(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

/// `a, b or c`, with the given last word.
pub fn listed(items: impl IntoIterator<Item = impl Display>, last: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(end) if !items.is_empty() => format!("{} {last} {end}", items.join(", ")),
        end => end.unwrap_or_default(),
    }
}

/// `` `a`, `b` or `c` ``.
pub fn choices(items: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    listed(items.into_iter().map(|item| format!("`{}`", clip(item.as_ref()))), "or")
}
