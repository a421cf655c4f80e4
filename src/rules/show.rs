//! Writes a merged table back as TOML.

use super::document::{Entry, Node, Value};

pub fn toml(entries: &[Entry]) -> String {
    let (mut plain, mut sections) = (String::new(), String::new());
    let in_order = entries
        .iter()
        .filter(|entry| entry.key == "description" || entry.key == "source");
    let rest = entries
        .iter()
        .filter(|entry| !super::fields::COMMON_KEYS.contains(&entry.key.as_str()));
    for entry in in_order.chain(rest) {
        let name = key(&entry.key);
        match &entry.node.value {
            Value::Removed => {}
            Value::Table(inner) => sections += &section(&format!("[{name}]"), inner),
            Value::List(items)
                if matches!(
                    items.first(),
                    Some(Node {
                        value: Value::Table(_),
                        ..
                    })
                ) =>
            {
                for item in items {
                    if let Value::Table(inner) = &item.value {
                        sections += &section(&format!("[[{name}]]"), inner);
                    }
                }
            }
            _ => plain += &format!("{name} = {}\n", value(&entry.node)),
        }
    }
    plain + &sections
}

fn section(heading: &str, entries: &[Entry]) -> String {
    format!(
        "\n{heading}\n{}",
        pairs(entries).map(|pair| pair + "\n").collect::<String>()
    )
}

fn pairs(entries: &[Entry]) -> impl Iterator<Item = String> {
    let present = entries
        .iter()
        .filter(|entry| !matches!(entry.node.value, Value::Removed));
    present.map(|entry| format!("{} = {}", key(&entry.key), value(&entry.node)))
}

fn key(key: &str) -> String {
    if key.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        key.into()
    } else {
        toml::Value::from(key).to_string()
    }
}

fn value(node: &Node) -> String {
    match &node.value {
        Value::List(items) => {
            format!(
                "[{}]",
                items.iter().map(value).collect::<Vec<_>>().join(", ")
            )
        }
        Value::Table(entries) => format!("{{ {} }}", pairs(entries).collect::<Vec<_>>().join(", ")),
        _ => node.location.text().into(),
    }
}

/// `inherited` is the parent as [`toml`] writes it.
pub fn template(parent: &str, inherited: &str) -> String {
    let mut text = format!(
        "description = \"House rules\"\nextends = {}\n\n# These values are inherited. To change one, take away its `#` and edit it.\n",
        toml::Value::from(parent)
    );
    for line in inherited
        .lines()
        .filter(|line| !line.starts_with("description =") && !line.starts_with("source ="))
    {
        // An empty `[section]` changes nothing, but an empty `[[award]]` would.
        let live = line.is_empty() || line.starts_with('[') && !line.starts_with("[[");
        text += &format!("{}{line}\n", if live { "" } else { "# " });
    }
    text
}
