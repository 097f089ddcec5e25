"""One module or folder a screen. None imports another: they go through the navigator."""
