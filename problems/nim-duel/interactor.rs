//! Plays Nim or, with the argument `misere`, misère Nim, and stops at the contestant's first slip.
//!
//! Until that slip the judge has no winning move, so it only varies its play and keeps games short.

use kit::{Interactor, Rng, accept, reject, tr};

const MOST_PILES_SHOWN: usize = 8;
const MOST_LETTERS_SHOWN: usize = 30;
/// Every later move of the judge leaves 0 or 1, so it makes at most two more for each pile.
const FREE_MOVES: usize = 10;

/// Leaves `left` stones in the pile numbered `pile`, from 1. A contestant's may be illegal.
#[derive(Clone, Copy)]
struct Move {
    pile: i64,
    left: i64,
}

#[derive(Clone)]
struct Position {
    piles: Vec<i64>,
    misere: bool,
}

fn main() {
    let mut talk = Interactor::from_env();
    let misere = talk.args.iter().any(|arg| arg == "misere");
    let games = talk.input.int();
    talk.say(&games.to_string());
    for game in 1..=games {
        let count = talk.input.int() as usize;
        let start = Position { piles: talk.input.ints(count), misere };
        if let Err(fault) = duel(&mut talk, start) {
            reject(&format!("{} {game}, {fault}", tr("game", "παρτίδα")));
        }
    }
    talk.contestant.end();
    accept()
}

fn duel(talk: &mut Interactor, mut position: Position) -> Result<(), String> {
    let opening = format!("{}\n{}", position.piles.len(), position.listed(" "));
    talk.say(&opening);
    // Seeded by the piles alone, so that a game goes the same way in any test.
    let mut rng = Rng::from_text(&opening);
    let mut contestant_moves = read_side(talk, &position).map_err(|fault| {
        let place = tr("before the first move", "πριν από την πρώτη κίνηση");
        format!("{place}{}: {fault}", position.shown())
    })?;
    let mut turn = 0;
    while !position.is_over() {
        let played = if contestant_moves {
            read_move(talk, &position).map_err(|fault| {
                let place = tr("your move", "η κίνησή σου αρ.");
                format!("{place} {}{}: {fault}", turn / 2 + 1, position.shown())
            })?
        } else {
            let reply = position.judge_move(&mut rng, turn / 2 < FREE_MOVES);
            talk.say(&format!("{} {}", reply.pile, reply.left));
            reply
        };
        position = position.after(played);
        contestant_moves = !contestant_moves;
        turn += 1;
    }
    Ok(())
}

/// Whether the contestant goes first, provided that the choice keeps the win.
fn read_side(talk: &mut Interactor, position: &Position) -> Result<bool, String> {
    let parse = |word: &str| ["FIRST", "SECOND"].contains(&word).then_some(word == "FIRST");
    let first = read(talk, tr("FIRST or SECOND", "FIRST ή SECOND"), parse)?;
    match (first, position.winning_move()) {
        (true, None) => Err(lost(tr(
            "you choose FIRST, but the player who starts has no winning move",
            "διαλέγεις FIRST, αλλά όποιος ξεκινά δεν έχει νικηφόρα κίνηση",
        ))),
        (false, Some(reply)) => {
            let choice = tr("you choose SECOND", "διαλέγεις SECOND");
            Err(lost(&format!("{choice}, {}", punishment(reply))))
        }
        _ => Ok(first),
    }
}

/// The contestant's move, provided that it is legal and keeps the win.
fn read_move(talk: &mut Interactor, position: &Position) -> Result<Move, String> {
    let parse = |word: &str| word.parse().ok().filter(|number: &i64| number.to_string() == word);
    let pile = read(talk, tr("the number of a pile", "ο αριθμός ενός σωρού"), parse)?;
    let left = read(talk, tr("a number of stones", "ένα πλήθος πετρών"), parse)?;
    let played = Move { pile, left };
    if let Some(reason) = position.why_illegal(played) {
        return Err(format!("{}: {reason}", tr("illegal move", "μη επιτρεπτή κίνηση")));
    }
    let after = position.after(played);
    let outcome = match after.winning_move() {
        Some(reply) => punishment(reply),
        None if after.misere && after.is_over() => {
            tr("which takes the last stone", "δηλαδή παίρνεις την τελευταία πέτρα").to_owned()
        }
        None => return Ok(played),
    };
    let better = position.winning_move().expect("the contestant has not slipped before");
    let better = format!("{} {}", better.pile, better.left);
    Err(lost(&tr(
        format!("you leave {left} in pile {pile}, {outcome}; the move \"{better}\" would have won"),
        format!("αφήνεις {left} στον σωρό {pile}, {outcome}· θα κέρδιζες με την κίνηση «{better}»"),
    )))
}

/// The kit's own readers would end the program without saying at which move.
fn read<T>(talk: &mut Interactor, wanted: &str, parse: fn(&str) -> Option<T>) -> Result<T, String> {
    let expected = format!("{} {wanted}", tr("expected", "αναμενόταν"));
    let Some(word) = talk.contestant.next_word() else {
        return Err(format!(
            "{expected}, {}",
            tr("but the output ends", "αλλά η έξοδος τελειώνει")
        ));
    };
    parse(&word).ok_or_else(|| {
        let start: String = word.chars().take(MOST_LETTERS_SHOWN).collect();
        format!("{expected}, {} {start:?}", tr("found", "βρέθηκε"))
    })
}

fn lost(how: &str) -> String {
    format!("{}: {how}", tr("the win is lost here", "εδώ χάνεται η νίκη"))
}

fn punishment(Move { pile, left }: Move) -> String {
    tr(
        format!("so the judge leaves {left} in pile {pile} and wins"),
        format!("οπότε ο κριτής αφήνει {left} στον σωρό {pile} και κερδίζει"),
    )
}

impl Position {
    fn is_over(&self) -> bool {
        self.piles.iter().all(|&stones| stones == 0)
    }

    fn after(&self, Move { pile, left }: Move) -> Self {
        let mut after = self.clone();
        after.piles[pile as usize - 1] = left;
        after
    }

    fn why_illegal(&self, Move { pile, left }: Move) -> Option<String> {
        let count = self.piles.len() as i64;
        if !(1..=count).contains(&pile) {
            return Some(tr(
                format!("there is no pile {pile}; piles are numbered 1..{count}"),
                format!("δεν υπάρχει σωρός {pile}· η αρίθμηση είναι 1..{count}"),
            ));
        }
        let stones = self.piles[pile as usize - 1];
        if stones == 0 {
            return Some(tr(
                format!("pile {pile} is empty"),
                format!("ο σωρός {pile} είναι άδειος"),
            ));
        }
        let most = stones - 1;
        (!(0..=most).contains(&left)).then(|| {
            tr(
                format!("pile {pile} has {stones}, so you may leave 0..{most}, not {left}"),
                format!("ο σωρός {pile} έχει {stones}, άρα αφήνεις από 0 έως {most}, όχι {left}"),
            )
        })
    }

    fn winning_move(&self) -> Option<Move> {
        let nim_sum = self.piles.iter().fold(0, |sum, stones| sum ^ stones);
        let big_piles = self.piles.iter().filter(|&&stones| stones > 1).count();
        (1..).zip(&self.piles).find_map(|(pile, &stones)| {
            // With no other big pile, misère play aims for an odd number of ones: nim-sum 1.
            let endgame = self.misere && big_piles == usize::from(stones > 1);
            let left = stones ^ nim_sum ^ i64::from(endgame);
            (left < stones).then_some(Move { pile, left })
        })
    }

    fn judge_move(&self, rng: &mut Rng, is_free: bool) -> Move {
        let playable: Vec<_> = (1..).zip(&self.piles).filter(|(_, stones)| **stones > 0).collect();
        let &(pile, &stones) = rng.pick(&playable);
        let most = stones - 1;
        let left = match is_free.then(|| rng.index(4)) {
            Some(0) => most,
            Some(1) => rng.range(0..=most),
            Some(2) => rng.any_magnitude(0..=most),
            _ => rng.range(0..=most.min(1)),
        };
        Move { pile, left }
    }

    fn listed(&self, separator: &str) -> String {
        self.piles.iter().map(i64::to_string).collect::<Vec<_>>().join(separator)
    }

    /// The piles, or nothing when they are too many to read.
    fn shown(&self) -> String {
        if self.piles.len() > MOST_PILES_SHOWN {
            return String::new();
        }
        format!(", {} ({})", tr("at", "στη θέση"), self.listed(", "))
    }
}
