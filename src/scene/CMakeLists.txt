reelwright_module(scene text PkgConfig::pango PkgConfig::rsvg)
