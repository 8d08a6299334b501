//! The lists and quotes that are open while Markdown is laid out, in a terminal or on a page.

const DEEPEST_INDENT: usize = 8;

#[derive(Default)]
pub struct Lists {
    /// For each open list or quote, the next item's number, if it has numbers.
    pub open: Vec<Option<u64>>,
    /// Of the item whose first line is still to come.
    pub bullet: String,
}

impl Lists {
    pub fn start_item(&mut self) {
        self.bullet = match self.open.last_mut() {
            Some(Some(next)) => format!("{}.", std::mem::replace(next, *next + 1)),
            _ => "•".to_owned(),
        };
    }

    /// By how many steps the text is indented.
    pub fn depth(&self) -> usize {
        self.open.len().min(DEEPEST_INDENT)
    }
}
