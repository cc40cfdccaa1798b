reelwright_module(render scene media PkgConfig::x264 PkgConfig::highway PkgConfig::rsvg)
