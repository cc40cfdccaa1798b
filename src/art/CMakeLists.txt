reelwright_module(art catalogue PkgConfig::rsvg)
