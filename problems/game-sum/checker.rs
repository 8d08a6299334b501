//! Accepts any winning move, even one that raises a pile's Grundy number.

use kit::{Checker, Tokens, fail, reject, tr};

#[derive(Clone, Copy)]
enum Rule {
    Nim,
    Bachet(i64),
    Powers,
    Half,
}

#[derive(Clone, Copy)]
struct Pile {
    rule: Rule,
    stones: i64,
}

/// Leaves `left` stones in the pile numbered `pile`, from 1. A contestant's may be illegal.
#[derive(Clone, Copy)]
struct Move {
    pile: i64,
    left: i64,
}

impl Pile {
    fn read(input: &mut Tokens) -> Self {
        let (rule, stones) = (input.one_of(&["NIM", "BACHET", "POWERS", "HALF"]), input.int());
        let rule = match rule {
            0 => Rule::Nim,
            1 => Rule::Bachet(input.int()),
            2 => Rule::Powers,
            _ => Rule::Half,
        };
        Self { rule, stones }
    }

    fn grundy(self) -> i64 {
        match self.rule {
            Rule::Nim => self.stones,
            Rule::Bachet(limit) => self.stones % (limit + 1),
            Rule::Powers => self.stones % 3,
            Rule::Half => self.stones >> (self.stones.trailing_ones() + 1),
        }
    }

    /// The stones to leave for a Grundy number below the pile's own.
    fn lowered_to(self, value: i64) -> i64 {
        let Rule::Half = self.rule else { return self.stones - (self.grundy() - value) };
        let mut left = 2 * value;
        while 2 * left < self.stones {
            left = 2 * left + 1;
        }
        left
    }

    /// What the rule allows, if it forbids taking this many of the pile's stones.
    fn broken_rule(self, taken: i64) -> Option<String> {
        let most = match self.rule {
            Rule::Powers if taken.count_ones() != 1 => {
                return Some(tr("only powers of two", "μόνο δυνάμεις του δύο").to_owned());
            }
            Rule::Nim | Rule::Powers => self.stones,
            Rule::Bachet(limit) => limit,
            Rule::Half => self.stones / 2,
        };
        (taken > most).then(|| format!("{} {most}", tr("at most", "το πολύ")))
    }
}

fn main() {
    let mut checker = Checker::from_env();
    for case in 1..=checker.input.int() {
        let count = checker.input.int();
        let piles: Vec<Pile> = (0..count).map(|_| Pile::read(&mut checker.input)).collect();
        if let Some(fault) = find_fault(&piles, read_claim(&mut checker.answer)) {
            fail(&format!("the reference is wrong in case {case}: {fault}"));
        }
        if let Some(fault) = find_fault(&piles, read_claim(&mut checker.output)) {
            reject(&format!("{} {case}: {fault}", tr("case", "περίπτωση")));
        }
    }
    checker.finish()
}

/// The move after `WIN`, or `None` for `LOSE`.
fn read_claim(tokens: &mut Tokens) -> Option<Move> {
    let wins = tokens.one_of(&["WIN", "LOSE"]) == 0;
    wins.then(|| Move { pile: tokens.int(), left: tokens.int() })
}

fn find_fault(piles: &[Pile], claim: Option<Move>) -> Option<String> {
    match claim {
        Some(played) => why_illegal(piles, played)
            .map(|reason| format!("{}: {reason}", tr("illegal move", "μη επιτρεπτή κίνηση")))
            .or_else(|| why_losing(piles, played)),
        None => winning_move(piles).map(|Move { pile, left }| {
            tr(
                format!("you print LOSE, but leaving {left} in pile {pile} wins"),
                format!("τυπώνεις LOSE, αλλά κερδίζεις αν αφήσεις {left} στον σωρό {pile}"),
            )
        }),
    }
}

fn why_illegal(piles: &[Pile], Move { pile, left }: Move) -> Option<String> {
    let count = piles.len() as i64;
    if !(1..=count).contains(&pile) {
        return Some(tr(
            format!("there is no pile {pile}; piles are numbered 1..{count}"),
            format!("δεν υπάρχει σωρός {pile}· η αρίθμηση είναι 1..{count}"),
        ));
    }
    let chosen = piles[pile as usize - 1];
    let stones = chosen.stones;
    if !(0..stones).contains(&left) {
        return Some(tr(
            format!("pile {pile} has {stones}, so no move leaves {left}"),
            format!("ο σωρός {pile} έχει {stones}, άρα καμία κίνηση δεν αφήνει {left}"),
        ));
    }
    let taken = stones - left;
    let allowed = chosen.broken_rule(taken)?;
    Some(tr(
        format!("leaving {left} in pile {pile} takes {taken}, but its rule allows {allowed}"),
        format!(
            "για να αφήσεις {left} στον σωρό {pile} παίρνεις {taken}, αλλά ο κανόνας του επιτρέπει {allowed}"
        ),
    ))
}

fn why_losing(piles: &[Pile], Move { pile, left }: Move) -> Option<String> {
    let mut after = piles.to_vec();
    after[pile as usize - 1].stones = left;
    let reply = winning_move(&after)?;
    let punishment = tr(
        format!("your opponent leaves {} in pile {} and wins", reply.left, reply.pile),
        format!("ο αντίπαλος αφήνει {} στον σωρό {} και κερδίζει", reply.left, reply.pile),
    );
    let others = match winning_move(piles) {
        Some(_) => tr("another move wins", "υπάρχει άλλη κίνηση που κερδίζει"),
        None => tr("no move wins here", "εδώ καμία κίνηση δεν κερδίζει"),
    };
    Some(tr(
        format!("leaving {left} in pile {pile} loses: {punishment}; {others}"),
        format!("αν αφήσεις {left} στον σωρό {pile}, χάνεις: {punishment}· {others}"),
    ))
}

fn winning_move(piles: &[Pile]) -> Option<Move> {
    let nim_sum = piles.iter().fold(0, |sum, pile| sum ^ pile.grundy());
    (1..).zip(piles).find_map(|(number, pile)| {
        let value = pile.grundy() ^ nim_sum;
        (value < pile.grundy()).then(|| Move { pile: number, left: pile.lowered_to(value) })
    })
}
