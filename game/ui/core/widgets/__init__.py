"""Functions that draw a control and register it. A scene calls them afresh in every frame."""
