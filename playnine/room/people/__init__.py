"""Who is in a room: seats and watchers, names, the host, absence, and getting a seat back."""
