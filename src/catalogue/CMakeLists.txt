reelwright_module(catalogue models text)
