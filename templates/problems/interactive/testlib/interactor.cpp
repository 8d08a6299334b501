// Talks to the submission, which never sees the input. Change the questions and replies here.
#include "testlib.h"

const int MAX_QUESTIONS = 31;

int main(int argc, char** argv) {
    registerInteraction(argc, argv);
    std::vector<int> values = inf.readInts(inf.readInt());
    int largest = *std::max_element(values.begin(), values.end());
    for (int asked = 1; ouf.readToken("[?!]") == "?"; asked++) {
        if (asked > MAX_QUESTIONS) {
            quitf(_wa, "too many questions");
        }
        std::cout << (largest >= ouf.readLong() ? "YES" : "NO") << '\n' << std::flush;
    }
    if (ouf.readLong() != largest) {
        quitf(_wa, "that is not the largest");
    }
    quitf(_ok, "the largest is %d", largest);
}
