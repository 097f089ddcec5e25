"""Playing a friend, over the network or at one computer. `ways.Ways` is the first screen."""
