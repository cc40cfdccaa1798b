reelwright_module(models core PkgConfig::crypto onnxruntime::onnxruntime)
