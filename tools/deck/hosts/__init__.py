"""The hosts' portraits. Each module has `figure(mood)` and `backdrop()`, 600 square, facing right."""
