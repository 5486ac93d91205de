// For a solution that includes what it needs, and takes names from headers that it leaves out.

#include "call.hpp"
