//! What a player types: a game's rules, a position and a move.

#![no_main]

#[path = "../../src/messages.rs"]
#[allow(unused, reason = "the application uses the rest")]
mod messages;

#[path = "../../src/games/mod.rs"]
#[allow(dead_code, reason = "the application uses the rest")]
mod games;

use games::start::GameName;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let _ = games::octal::Octal::parse(text);
    let (piles, typed) = text.split_once('\n').unwrap_or(("", text));
    let words: Vec<_> = piles.split_whitespace().map(str::to_owned).collect();
    for game in GameName::ALL {
        game.first_case(text);
        if let Ok(position) = game.position(&words)
            && let Ok(chosen) = games::notation::parse(&position, typed)
        {
            assert!((1..=position.most_from(chosen.from)).contains(&chosen.take));
        }
    }
});
