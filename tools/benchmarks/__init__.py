"""Each module measures one thing, with `measure()`."""
