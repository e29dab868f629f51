// Takes a seed, and prints up to 50 numbers after their count.

#include <cstdlib>
#include <iostream>
#include <random>

int main(int, char **arguments) {
    std::mt19937 random(std::atoi(arguments[1]));
    const int count = random() % 50 + 1;
    std::cout << count << '\n';
    for (int place = 0; place < count; place++) std::cout << random() % 1000 << ' ';
    std::cout << '\n';
}
