// The commonest containers are read by code that the driver holds, which spares compiling it.
// This must come before values.hpp, whose templates see only the overloads declared ahead of them.
#pragma once

#include <string>
#include <vector>

namespace _ladder {

void read(std::string&);
void read(std::vector<int>&);
void read(std::vector<std::string>&);
void read(std::vector<std::vector<int>>&);
void read(std::vector<std::vector<char>>&);

}  // namespace _ladder
