"""What is painted on the scroll that announces a yaku, a month, a call or the end of a match."""
