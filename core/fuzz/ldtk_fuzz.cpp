#include "readers.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    graze::fuzz::readAmongSeeds("ldtk", data, size);
    return 0;
}
