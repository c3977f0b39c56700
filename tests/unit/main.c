/* The unit tests. */
#include "tests/common/test.h"

int main(int argc, char **argv)
{
    return test_main(argc, argv);
}
