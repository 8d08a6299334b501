//! A statement of any shape is shown and exported, if need be more plainly.

use crate::common::Desk;
use crate::sums::configure;

fn shown(desk: &Desk, statement: &str) -> String {
    desk.write("sum/statement.md", statement).agon(&["show", "sum"]).exits(0).stdout
}

#[test]
fn a_table_or_a_quote_past_the_limits_is_shown_as_it_was_typed() {
    let desk = Desk::with_sum();
    let wide = format!("{}|\n{}|\n", "|a".repeat(20_000), "|-".repeat(20_000));
    let deep = format!("{} a\n", ">".repeat(20_000));
    for (name, statement, typed) in [("wide", wide, "|a|a|a"), ("deep", deep, ">>>")] {
        let page = shown(&desk, &(statement + "\nThe end."));
        assert!(page.contains(typed) && page.contains("The end."), "{name}");
        desk.agon(&["export", "sum", name, "--format", "cms"]).exits(0).says("as plain text");
    }
}

#[test]
fn one_long_cell_does_not_widen_every_row() {
    let table = format!("|{}|b|\n|-|-|\n{}", "a".repeat(10_000), "|c|d|\n".repeat(100));
    let page = shown(&Desk::with_sum(), &table);
    assert_eq!(page.lines().filter(|line| line.len() > 1000).count(), 1);
}

#[test]
fn only_the_first_hundred_pictures_are_drawn() {
    let page = shown(&Desk::with_sum(), &"```picture nim\n1\n```\n".repeat(150));
    assert_eq!(page.matches('●').count(), 100);
}

#[test]
fn many_bounds_are_filled_into_many_formulas() {
    let desk = Desk::with_sum();
    let bounds: String = (1..=2000).map(|max| format!("b{max} = \"1..{max}\"\n")).collect();
    configure(&desk, &format!("[bounds]\n{bounds}"));
    let page = shown(&desk, &("$2^{{{b12.max}}}$ ".repeat(3_000) + "{{b7.min}} {{c.max}}"));
    assert_eq!(page.matches("2¹²").count(), 3_000);
    assert!(page.contains("{{c.max}}") && !page.contains("b7"));
}

#[test]
fn more_formulas_than_the_limit_are_shown_as_they_were_typed() {
    let page = shown(&Desk::with_sum(), &("$2^9$ ".repeat(20_000) + "\n\nThe end."));
    assert!(page.contains("2^9") && page.contains("The end."));
}
