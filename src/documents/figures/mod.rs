//! Arrays, grids and graphs, drawn with characters.

mod arcs;
mod branches;
mod canvas;
mod cells;

use agon_judge::Figure;

/// Without a line break at its end.
pub fn drawn(figure: &Figure) -> String {
    match figure {
        Figure::Array { first, labels, rows } => cells::array(*first, labels, rows),
        Figure::Grid { rows } => cells::grid(rows),
        Figure::Network(graph) => arcs::drawn(graph),
        Figure::Tree(graph) => branches::hanging(graph).unwrap_or_else(|| arcs::drawn(graph)),
        Figure::Bush(graph) => branches::standing(graph).unwrap_or_else(|| arcs::drawn(graph)),
        _ => String::new(),
    }
}

/// For a font that has only ASCII.
pub fn in_ascii(drawing: &str) -> String {
    let plain = |sign| match sign {
        '│' => '|',
        '─' => '-',
        '┃' => '!',
        '━' | '═' => '=',
        '█' => '#',
        '▼' => 'v',
        '↺' => 'o',
        '\u{2500}'..='\u{257f}' => '+',
        other => other,
    };
    drawing.chars().map(plain).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn assert_drawn(kind: &str, text: &str, lines: &[&str]) {
        let found = drawn(&Figure::read(kind, text).unwrap());
        assert!(found == lines.join("\n"), "{text} is drawn as\n{found}");
    }

    #[test]
    #[rustfmt::skip]
    fn an_array_has_its_positions_and_a_grid_its_walls() {
        assert_drawn("array from 0", "a: 3 *10\nsum: _", &[
            "      0    1",
            "    ┌────┬────┐",
            "  a │ 3  │[10]│",
            "    ├────┼────┘",
            "sum │    │",
            "    └────┘",
        ]);
        assert_drawn("grid", "*S #\n. 7", &[
            "┌───┬───┐",
            "│[S]│███│",
            "├───┼───┤",
            "│   │ 7 │",
            "└───┴───┘",
        ]);
    }

    #[test]
    #[rustfmt::skip]
    fn a_network_has_an_arc_for_each_edge() {
        assert_drawn("network", "1-2:5 *2>3:1 1-3:9 4-4 5", &[
            " ┌───9───────────┐",
            " │ ┌─5──┐ ┏━1━━┓ │    ┌─┐",
            " │ │    │ ┃    ▼ │    │ │",
            "( 1 )  ( 2 )  ( 3 )  ( 4 )  (5)",
        ]);
    }

    #[test]
    fn any_graph_is_drawn_with_each_vertex_and_weight_once() {
        let mut random = blake3::Hasher::new().finalize_xof();
        for round in 0..600 {
            let mut bytes = [0; 16];
            random.fill(&mut bytes);
            let edges = bytes.chunks(2).take(1 + round % 8).zip('a'..);
            let word = |(ends, letter): (&[u8], char)| {
                let weight = if round % 2 == 0 { format!(":{letter}") } else { String::new() };
                format!("{}-{}{weight} ", ends[0] % 6, ends[1] % 6)
            };
            let text = String::from_iter(edges.map(word));
            let kind = ["network", "tree", "bush"][round % 3];
            let drawing = drawn(&Figure::read(kind, &text).unwrap());
            for sign in text.chars().filter(char::is_ascii_alphanumeric) {
                assert_eq!(drawing.matches(sign).count(), 1, "{kind} {text}\n{drawing}");
            }
        }
    }

    #[test]
    #[rustfmt::skip]
    fn a_tree_hangs_from_its_root() {
        assert_drawn("tree", "1-2:7 1-3 *3-4 3-5", &[
            "    1",
            " ┌──┴──┐",
            " │7    │",
            " 2     3",
            "     ┏━┻─┐",
            "     ┃   │",
            "     4   5",
        ]);
    }

    #[test]
    #[rustfmt::skip]
    fn a_bush_stands_on_the_ground_with_its_cycles_and_loops() {
        assert_drawn("bush", "0-1 1-2 1-3 3-4", &[
            "     4",
            "     │",
            " 2   3",
            " └─┬─┘",
            "   1",
            "   │",
            "   0",
            "═══════",
        ]);
        assert_drawn("bush", "0-1 1-2 2-3 3-1 2-2 0-4 0-4", &[
            "     4───┐",
            "     │   │",
            " 3───┼─┐ │",
            " │   │ │ │",
            " 2↺  │ │ │",
            " │   │ │ │",
            " 1───┼─┘ │",
            " └─┬─┘   │",
            "   0─────┘",
            "═══════════",
        ]);
    }
}
