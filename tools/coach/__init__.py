"""The parts of `tools.measure_coach` that play moves out."""
