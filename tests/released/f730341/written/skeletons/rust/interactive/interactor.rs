// Talks to the submission, which never sees the input. Change the questions and replies here.
const MAX_QUESTIONS: u32 = 31;

fn main() {
    let mut talk = kit::Interactor::from_env();
    let n = talk.input.int();
    let largest = talk.input.ints(n as usize).into_iter().max().unwrap();
    let mut asked = 0;
    while talk.contestant.one_of(&["?", "!"]) == 0 {
        asked += 1;
        if asked > MAX_QUESTIONS {
            kit::reject("too many questions");
        }
        let x = talk.contestant.int();
        talk.say(if largest >= x { "YES" } else { "NO" });
    }
    if talk.contestant.int() != largest {
        kit::reject("that is not the largest");
    }
    kit::accept()
}
