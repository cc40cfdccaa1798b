reelwright_module(text core PkgConfig::icu)
