"""The ways to play a friend, up to the table. `menu.FriendMenu` is the first screen."""
