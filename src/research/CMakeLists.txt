reelwright_module(research models text PkgConfig::cmark)
