reelwright_module(media core PkgConfig::ffmpeg)
