// Change the function here, in grader.cpp, in solution.cpp (the starter) and in solutions/.
#pragma once

#include <vector>

long long largest(const std::vector<long long>& a);
