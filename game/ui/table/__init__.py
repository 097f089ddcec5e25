"""Draws a flow and turns clicks into moves. Start at `scene.Table`."""
