//! Every statement can be typeset, and none can send the terminal anything but text and our styles.

#![no_main]

#[path = "../../src/messages.rs"]
#[allow(unused, reason = "the application uses the rest")]
mod messages;

#[path = "../../src/documents"]
#[allow(dead_code, reason = "the application uses the rest")]
mod documents {
    pub mod attachments;
    pub mod faults;
    pub mod figures;
    pub mod images;
    pub mod letters;
    pub mod lists;
    pub mod math;
    pub mod parse;
    pub mod pdf;
    pub mod picture;
    pub mod raster;
    pub mod tex;
}

#[path = "../../src/cli/render"]
#[allow(dead_code, reason = "the application uses the rest")]
mod render {
    pub mod markdown;
    pub mod style;
    pub mod table;
    pub mod text;
}

fn assert_harmless(page: &str) {
    for (position, part) in page.split('\x1b').enumerate() {
        let after_style =
            part.strip_prefix('[').map(|rest| rest.trim_start_matches(char::is_numeric));
        assert!(position == 0 || after_style.is_some_and(|rest| rest.starts_with('m')), "{page:?}");
        assert!(part.chars().all(|c| !c.is_control() || c == '\n' || c == '\t'), "{page:?}");
    }
}

libfuzzer_sys::fuzz_target!(|source: &str| {
    documents::math::render(source);
    documents::faults::of_formulas(source);
    documents::letters::Letters::of(source).of_bound("sum_n");
    let images = documents::images::Images::default();
    documents::tex::statement("", source, &images);
    documents::pdf::flow::Flow::default().markdown(source, &images);
    assert_harmless(&render::markdown::render(source));
    assert_harmless(&render::markdown::inline(source));
});
