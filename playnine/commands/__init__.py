"""What `playnine …` does for a server's owner. Each command works on the store, while the server runs."""
