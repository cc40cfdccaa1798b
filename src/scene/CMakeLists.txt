reelwright_module(scene text PkgConfig::pango)
