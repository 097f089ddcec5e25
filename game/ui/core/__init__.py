"""The window, the scene loop, input, the canvas and general widgets. It knows nothing of Koi-Koi."""
