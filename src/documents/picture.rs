//! Pictures of positions: a code block whose fence says `picture KIND`, with a position on each line.

/// In one document. Any more are shown as code.
pub const MOST_BLOCKS: usize = 100;
const FENCE: &str = "picture ";
const MOST_PICTURES: usize = 12;
const MOST_NUMBERS: usize = 32;
const LARGEST: usize = 20;

pub struct Pictures<'a> {
    pub kind: &'a str,
    /// For `bush` and `graph`, the two ends of each edge in turn.
    pub positions: Vec<Vec<usize>>,
}

pub fn is_fence(fence: &str) -> bool {
    fence.starts_with(FENCE)
}

/// Nothing if the block is not a picture, or is one that cannot be drawn: it then shows as code.
pub fn read<'a>(fence: &'a str, code: &str) -> Option<Pictures<'a>> {
    let kind = fence.strip_prefix(FENCE)?.trim();
    let (per_word, largest) = match kind {
        "nim" | "misere" | "piles" | "staircase" | "pins" => (1, LARGEST),
        "coins" => (1, 1),
        "bush" | "graph" => (2, LARGEST),
        _ => return None,
    };
    let position = |line: &str| {
        let words = || line.split_whitespace();
        let numbers = words().flat_map(|word| word.split('-'));
        let numbers = numbers.map(|number| number.parse().ok().filter(|number| *number <= largest));
        numbers.collect::<Option<Vec<usize>>>().filter(|numbers| {
            numbers.len() <= MOST_NUMBERS && words().all(|word| word.split('-').count() == per_word)
        })
    };
    let lines = code.lines().filter(|line| !line.trim().is_empty());
    let positions: Vec<_> = lines.map(position).collect::<Option<_>>()?;
    (1..=MOST_PICTURES).contains(&positions.len()).then_some(Pictures { kind, positions })
}

impl Pictures<'_> {
    /// For a terminal.
    pub fn drawn(&self) -> String {
        let is_tall = matches!(self.kind, "nim" | "misere" | "piles" | "staircase");
        let drawn: Vec<_> = self.positions.iter().map(|numbers| self.draw(numbers)).collect();
        drawn.join(if is_tall { "\n\n" } else { "\n" })
    }

    fn draw(&self, numbers: &[usize]) -> String {
        let stones = |count: &usize| "● ".repeat(*count);
        let edges =
            |link| numbers.chunks(2).map(move |ends| format!("{}{link}{}", ends[0], ends[1]));
        let stair = |(step, coins)| format!("{}{step} │ {}", "  ".repeat(step), stones(coins));
        let (parts, between): (Vec<_>, _) = match self.kind {
            "staircase" => (numbers.iter().enumerate().rev().map(stair).collect(), "\n"),
            "pins" => (numbers.iter().map(stones).collect(), "· "),
            "coins" => (numbers.iter().map(|up| ["○", "●"][*up].to_owned()).collect(), " "),
            "bush" => (edges("─").collect(), "  "),
            "graph" => (edges(" → ").collect(), ",  "),
            _ => {
                (numbers.iter().map(|pile| format!("{pile:>2}  {}", stones(pile))).collect(), "\n")
            }
        };
        parts.join(between)
    }
}

#[cfg(test)]
mod tests {
    use super::read;

    #[test]
    fn only_what_can_be_drawn_is_a_picture() {
        assert_eq!(read("picture nim", "1 2\n").unwrap().drawn(), " 1  ● \n 2  ● ● ");
        assert_eq!(read("picture bush", "0-1 1-2\n\n0-1\n").unwrap().drawn(), "0─1  1─2\n0─1");
        for (fence, code) in [
            ("nim", "1 2"),
            ("picture chess", "1"),
            ("picture nim", ""),
            ("picture nim", "21"),
            ("picture nim", "1-2"),
            ("picture coins", "0 2"),
            ("picture bush", "0-1-2 3"),
        ] {
            assert!(read(fence, code).is_none(), "{fence}: {code}");
        }
    }
}
