"""What several screens share: the navigator's protocol and widgets with cards."""
