//! Pictures: a code block whose fence says `picture KIND`. It holds a figure, or else a position of a
//! game on each line.

use agon_judge::Figure;

use super::figures;

/// In one document. Any more are shown as code.
pub const MOST_BLOCKS: usize = 100;
const FENCE: &str = "picture ";
const MOST_PICTURES: usize = 12;
const MOST_NUMBERS: usize = 32;
const LARGEST: usize = 20;

pub enum Picture<'a> {
    Figure(Figure),
    Positions(Positions<'a>),
}

pub struct Positions<'a> {
    pub kind: &'a str,
    /// For `bush` and `graph`, the two ends of each edge in turn.
    pub positions: Vec<Vec<usize>>,
}

pub fn is_fence(fence: &str) -> bool {
    fence.starts_with(FENCE)
}

/// Nothing if the block is not a picture, or is one that cannot be drawn: it then shows as code.
pub fn read<'a>(fence: &'a str, code: &str) -> Option<Picture<'a>> {
    let kind = fence.strip_prefix(FENCE)?.trim();
    let figure = || Figure::read(kind, code).filter(|_| kind != "bush").map(Picture::Figure);
    positions(kind, code).map(Picture::Positions).or_else(figure)
}

fn positions<'a>(kind: &'a str, code: &str) -> Option<Positions<'a>> {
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
    (1..=MOST_PICTURES).contains(&positions.len()).then_some(Positions { kind, positions })
}

impl Picture<'_> {
    /// For a terminal.
    pub fn drawn(&self) -> String {
        match self {
            Self::Figure(figure) => figures::drawn(figure),
            Self::Positions(positions) => positions.drawn(),
        }
    }
}

impl Positions<'_> {
    fn drawn(&self) -> String {
        let is_one_line = matches!(self.kind, "pins" | "coins");
        let drawn: Vec<_> = self.positions.iter().map(|numbers| self.draw(numbers)).collect();
        drawn.join(if is_one_line { "\n" } else { "\n\n" })
    }

    fn draw(&self, numbers: &[usize]) -> String {
        let stones = |count: &usize| "● ".repeat(*count);
        let graph = |kind, link| {
            let edges = numbers.chunks(2).map(|ends| format!("{}{link}{} ", ends[0], ends[1]));
            Vec::from_iter(
                Figure::read(kind, &String::from_iter(edges)).as_ref().map(figures::drawn),
            )
        };
        let stair = |(step, coins)| format!("{}{step} │ {}", "  ".repeat(step), stones(coins));
        let (parts, between): (Vec<_>, _) = match self.kind {
            "staircase" => (numbers.iter().enumerate().rev().map(stair).collect(), "\n"),
            "pins" => (numbers.iter().map(stones).collect(), "· "),
            "coins" => (numbers.iter().map(|up| ["○", "●"][*up].to_owned()).collect(), " "),
            "bush" => (graph("bush", '-'), ""),
            "graph" => (graph("network", '>'), ""),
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
        assert_eq!(read("picture bush", "0-1\n").unwrap().drawn(), " 1\n │\n 0\n═══");
        assert_eq!(read("picture grid", "#\n").unwrap().drawn(), "┌───┐\n│███│\n└───┘");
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
