// Talks to the submission, which never sees the input. Change the questions and replies here.
#include "kit.h"

const int MAX_QUESTIONS = 31;

int main(int argc, char** argv) {
    kit::Interactor talk(argc, argv);
    long long largest = LLONG_MIN;
    for (long long value : talk.input.ints(talk.input.integer())) {
        largest = value > largest ? value : largest;
    }
    for (int asked = 1; talk.contestant.one_of({"?", "!"}) == 0; asked++) {
        if (asked > MAX_QUESTIONS) {
            kit::reject("too many questions");
        }
        talk.say(largest >= talk.contestant.integer() ? "YES" : "NO");
    }
    if (talk.contestant.integer() != largest) {
        kit::reject("that is not the largest");
    }
    kit::accept();
}
