//! `agon grundy` and `agon play`.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;
use std::time::{Duration, SystemTime};

use serde_json::json;

use crate::common::{Desk, Ran, skips_slow_test};

const HUGE: &str = "1000000000000000000";

fn typed(desk: &Desk, command: &str, input: &str) -> Ran {
    Ran::of(&mut desk.command(&command.split(' ').collect::<Vec<_>>()), input)
}

fn agon(command: &str, input: &str) -> Ran {
    typed(&Desk::new(), command, input)
}

#[test]
fn a_table_shows_its_mex_steps_and_its_proved_period() {
    agon("grundy 1,3,4", "")
        .exits(0)
        .says("5 3 mex{g(4), g(2), g(1)} = mex{2, 0, 1}")
        .says("Period 7, from n = 0. Proved: each value depends only on the window of 4");
    agon("grundy 0.77", "")
        .says("3 3 mex{g(2), g(1)⊕g(1), g(1)} = mex{2, 0, 1}")
        .says("Period 12, from n = 71. Proved by the Guy-Smith theorem")
        .says("up to n = 167");
    let answer = agon("grundy 1..3 --up-to 4 --json", "").json();
    assert_eq!(answer["table"][4], json!({"n": 4, "reaches": [1, 2, 3], "grundy": 0}));
    assert_eq!(answer["period"], json!({"start": 0, "length": 4, "proof": "window"}));
}

#[test]
fn a_period_that_is_only_observed_is_not_trusted() {
    if skips_slow_test() {
        return;
    }
    agon("grundy 0.356 10000", "").exits(0).says("Period 142").says("Only observed, not proved");
    agon("grundy 0.356 10001", "").exits(2).says("at most 10000 stones");
    agon("grundy 0.007", "").exits(0).says("No period was found up to n = 10000");
}

#[test]
fn a_position_gets_its_binary_working_and_every_winning_move() {
    agon("grundy nim 7 11 13 15", "")
        .exits(0)
        .says("1 7 7 0111 9")
        .says("XOR s = 14 1110")
        .says("move: pile 2: take 6, 11 → 5 pile 3: take 10, 13 → 3 pile 4: take 14, 15 → 1");
    agon("grundy nim 1 2 3", "").exits(0).says("the player to move loses");
    let position = &agon("grundy 1..3 10^18 1 --json", "").json()["position"];
    let expected = json!([
        {"pile": 1, "take": 3, "leaves": [10u64.pow(18) - 3], "more": 0},
        {"pile": 2, "take": 1, "leaves": [0], "more": 0},
    ]);
    assert_eq!(position["winning_moves"], expected);
}

#[test]
fn the_largest_positions_fit_80_columns_in_both_languages() {
    for language in ["en", "el"] {
        for command in ["grundy nim", "grundy kayles --up-to 30", "play staircase", "play misere"] {
            let ran = agon(&format!("{command} 10^18 5 {HUGE} 7 10^17 --lang {language}"), "2 1\n");
            let wide = ran.stdout.lines().find(|line| line.chars().count() > 80);
            assert_eq!((ran.code, wide), (0, None), "{command}");
        }
    }
}

#[test]
fn bad_arguments_say_what_is_allowed() {
    let many = |count: usize| " 1".repeat(count);
    for (command, explanation) in [
        ("grundy kales", "kayles"),
        ("grundy 0,1", "from 1 to 1000"),
        ("grundy 3..1", "not a set of moves"),
        ("grundy 1..99999999999", "from 1 to 1000"),
        ("grundy 0.78", "digits from 0 to 7"),
        ("grundy 0.00", "allow some move"),
        ("grundy nim -1", "from 0 to 10^18"),
        ("grundy nim --up-to 1001", "1000"),
        (&format!("grundy nim{}", many(101)), "the limit is 100"),
        (&format!("play nim{}", many(1001)), "the limit is 1000"),
        ("play nim 1000000000000000001", "from 0 to 10^18"),
        ("play nim 10^99", "from 0 to 10^18"),
        ("play nim \x1b[2J", "␛[2J"),
        ("play bachet 5", "two numbers"),
        ("play bachet 5 0", "at least 1"),
        ("play nim --counterexample", "agon stress nim FILE"),
    ] {
        agon(command, "").exits(2).says(explanation);
    }
}

#[test]
fn perfect_play_wins_each_game() {
    for (command, moves) in [
        ("bachet 10 3", "2\n2\n2\n"),
        ("bachet 10^18 10^18", HUGE),
        ("nim 2 3", "2 2\n1 1\n1 0\n"),
        ("nim 1 1 --second", "1 0\n"),
        ("misere 1 10^18", "2 0\n"),
        ("staircase 0 2 1", "1 2\n1 1\n"),
    ] {
        let game = agon(&format!("play {command} --json"), moves).exits(0).json();
        assert_eq!((&game["winner"], &game["lost_at"]), (&json!("you"), &json!(null)), "{command}");
    }
}

#[test]
fn the_review_names_the_move_that_lost_the_win() {
    agon("play bachet 10 3", "2\n1\n3\n")
        .exits(0)
        .says("Agon wins. You lost the win at move 2, in this position: stones 6")
        .says("You played: take 1, 6 → 5 A winning move: take 2, 6 → 4");
    agon("play misere 1 2", "2 1\n2 0\n").says("Agon wins").says("an odd number of them");
    agon("play nim 1 1", "1 0\n").says("Agon wins").says("lost from the start");
    agon("play nim 0 0", "").exits(0).says("Agon wins");
    let lost_at = json!({
        "turn": 1, "position": [7, 11, 13, 15],
        "played": {"from": 1, "take": 4}, "better": {"from": 2, "take": 6},
    });
    assert_eq!(agon("play nim 7 11 13 15 --json", "1 3\n").json()["lost_at"], lost_at);
}

#[test]
fn a_mistyped_move_is_asked_again() {
    let overlong = format!("2 1{}x", " ".repeat(5000));
    agon("play nim 0 3", &format!("two\n\n3 0\n1 0\n2 3\n2 -1\n{overlong}\n2 0\r\n"))
        .exits(0)
        .says("Move 1> Type two numbers")
        .says("Choose a pile from 1 to 2")
        .says("Pile 1 is empty")
        .says("Leave at most 2 in pile 2")
        .says("You win!");
    agon("play staircase 4 1", "0 1\n1 2\n1 0\n1 1\n").says("step from 1 to 1").says("You win!");
    agon("play bachet 2 5 --lang el", "3\n2\n").says("το πολύ 2").says("Κέρδισες!");
}

#[test]
fn coins_may_gather_beyond_64_bits() {
    // Agon must pass each heap on to the next even step, where it grows.
    let heap = |turn: u128| format!("{} {}\n", 42 - 2 * turn, turn * 10u128.pow(18));
    let (steps, moves) = (" 10^18".repeat(41), String::from_iter((1..=20).map(heap)));
    agon(&format!("play staircase{steps}"), &moves)
        .exits(0)
        .says("Agon: 20000000000000000000 from step 1");
}

#[test]
fn leaving_ends_the_game_cleanly() {
    for input in ["", "q\n1 0\n"] {
        agon("play nim", input).exits(0).says("left unfinished. You could still have won.");
    }
}

#[test]
fn an_interrupt_ends_a_game_that_is_waiting() {
    let desk = Desk::new();
    let mut command = desk.command(&["play", "nim", "3", "5", "7"]);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut child = command.spawn().unwrap();
    let mut keyboard = child.stdin.take().unwrap();
    keyboard.write_all(b"1 0\n").unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(lines.any(|line| line.starts_with("Agon:")));
    // SAFETY: the child has not been waited for, so the id is still its own.
    unsafe { libc::kill(child.id() as i32, libc::SIGINT) };
    assert!(lines.any(|line| line.contains("You lost the win at move 1")));
    assert_eq!(child.wait().unwrap().code(), Some(130));
}

#[test]
fn a_game_starts_from_the_first_case_of_the_newest_counterexample() {
    let desk = Desk::new();
    let saved = |name: &str| format!("home/data/counterexamples/v1/{name}.in");
    desk.write(&saved("nim/1"), "2\n3\n4 0 9\n1\n8\n").write(&saved("nim/2"), "1\n1\n6\n");
    let older = std::fs::File::options().write(true).open(desk.path(&saved("nim/2"))).unwrap();
    older.set_modified(SystemTime::now() - Duration::from_secs(60)).unwrap();
    desk.write(&saved("bachet/1"), "1\n9 4\n").write(&saved("misere/1"), "1\n3\n1 2\n");
    let play = |rest: &str| typed(&desk, &format!("play --counterexample {rest}"), "");
    assert_eq!(play("nim --json").json()["start"], json!([4, 0, 9]));
    play("bachet").exits(0).says("from 1 to 4").says("stones 9");
    play("misere").exits(2).says("does not begin with a position");
}
