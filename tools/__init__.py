"""Developer tools: art, sound, training and benchmarks. Not installed."""
