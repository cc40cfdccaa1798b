reelwright_module(core PkgConfig::icu PkgConfig::xxhash PkgConfig::curl yaml-cpp::yaml-cpp)
