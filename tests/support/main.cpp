#include <gtest/gtest.h>

#include <cstdlib>

int main(int argc, char** argv) {
    // Property tests are seeded, so a failure repeats; RC_PARAMS picks another seed.
    setenv("RC_PARAMS", "seed=1", 0);
    testing::InitGoogleTest(&argc, argv);
    return RUN_ALL_TESTS();
}
