reelwright_module(voice models media text PkgConfig::highway ${CMAKE_DL_LIBS})
