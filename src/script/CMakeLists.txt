reelwright_module(script models text PkgConfig::cmark)
