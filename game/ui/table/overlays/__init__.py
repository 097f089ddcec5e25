"""What each kind of match adds to the table. `navigation.py` says which kind gets which."""
