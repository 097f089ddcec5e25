"""The words for cards, yaku, rules, players and reasons, in the current language."""
