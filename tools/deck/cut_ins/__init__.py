"""The pictures of the cut-ins: the deck's figures and plants out of their frames, and brush lettering."""
