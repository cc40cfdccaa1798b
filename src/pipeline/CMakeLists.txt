reelwright_module(pipeline research script voice storyboard art render)
