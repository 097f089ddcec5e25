"""The aids beside the table. `SidePanel` and `Tips` need only a stage; `Hints` also needs a seat's view."""
