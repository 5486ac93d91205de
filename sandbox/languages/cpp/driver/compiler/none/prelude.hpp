// For a source that is compiled as it was written: nothing of the library comes before it.

#include "call.hpp"
