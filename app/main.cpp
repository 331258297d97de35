#include "cli/commands.h"

int main(int argc, char** argv)
{
    return graze::runCommand(argc, argv).value_or(2);
}
