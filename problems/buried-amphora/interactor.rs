//! Answers questions about a fixed spot, and says what they had shown when the contestant fails.

use kit::{Interactor, accept, reject, tr};

const MOST_QUESTIONS: usize = 32;

fn main() {
    let mut talk = Interactor::from_env();
    let (n, spot) = (talk.input.int(), talk.input.int());
    talk.say(&n.to_string());
    // The spots that the answers so far allow.
    let (mut low, mut high) = (1, n);
    let mut questions = 0;
    while talk.contestant.one_of(&["?", "!"]) == 0 {
        let asked = talk.contestant.int_in(1..=n, "x");
        questions += 1;
        if questions > MOST_QUESTIONS {
            let known = known(low, high);
            reject(&tr(
                format!("you ask more than {MOST_QUESTIONS} questions; {known}"),
                format!("κάνεις πάνω από {MOST_QUESTIONS} ερωτήσεις· {known}"),
            ));
        }
        if spot <= asked {
            high = high.min(asked);
            talk.say("YES");
        } else {
            low = low.max(asked + 1);
            talk.say("NO");
        }
    }
    let dug = talk.contestant.int();
    if dug != spot {
        let known = known(low, high);
        reject(&tr(
            format!("you dig at {dug}, but the amphora is at {spot}; {known}"),
            format!("σκάβεις στο {dug}, αλλά ο αμφορέας είναι στο {spot}· {known}"),
        ));
    }
    talk.contestant.end();
    accept()
}

fn known(low: i64, high: i64) -> String {
    if low == high {
        return tr(
            format!("the answers had left only spot {low}"),
            format!("οι απαντήσεις είχαν αφήσει μόνο το σημείο {low}"),
        );
    }
    tr(
        format!("the answers still allowed spots {low} to {high}"),
        format!("οι απαντήσεις επέτρεπαν ακόμη τα σημεία {low} έως {high}"),
    )
}
