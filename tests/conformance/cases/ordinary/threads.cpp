// Deep recursion in a thread, in a static executable.
// verdict: AC

#include <cstdio>
#include <thread>

static int descend(int depth) {
    volatile char frame[400];
    frame[0] = 0;
    return depth ? descend(depth - 1) + frame[0] : 5;
}

int main() {
    std::thread([] { std::printf("%d\n", descend(100000)); }).join();
}
