/* Tests that drive the real program on a pseudo-terminal. */
#include "tests/common/test.h"

int main(int argc, char **argv)
{
    return test_main(argc, argv);
}
