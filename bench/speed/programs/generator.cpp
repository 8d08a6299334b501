// generator COUNT SEED: a list of random numbers.
#include <iostream>
#include <random>
#include <string>

int main(int argc, char** argv) {
    if (argc != 3) {
        return 1;
    }
    const int count = std::stoi(argv[1]);
    std::mt19937 random(std::stoul(argv[2]));
    std::cout << count << '\n';
    for (int index = 1; index <= count; index++) {
        std::cout << random() % 1000000 + 1 << (index == count ? '\n' : ' ');
    }
}
