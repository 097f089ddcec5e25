"""Measures the hosts: `python -m tools.measure_hosts play|ratings|styles|accuracy|logs`."""
