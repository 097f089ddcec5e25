"""The figures on the brights and animals, one to a module."""
