//! How text for a terminal looks: its width, its styles, and the choices that the reader has made.

use anstyle::Style;

/// The most columns that a line may take.
pub const WIDTH: usize = 80;
pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();

/// The reader's choices of what to show.
#[derive(Clone, Copy, Default)]
pub struct Look {
    /// Whether to use colour and other styles.
    pub colour: bool,
    /// Whether to show the arithmetic of each turn or frame.
    pub detail: bool,
}

impl Look {
    /// The text in the style if colour is on, and otherwise as it is.
    pub fn paint(self, style: Style, text: &str) -> String {
        if self.colour && !text.is_empty() {
            format!("{style}{text}{style:#}")
        } else {
            text.into()
        }
    }
}
