reelwright_module(voice models media text ${CMAKE_DL_LIBS})
