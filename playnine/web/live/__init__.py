"""The poll: its protocol, holding it, its pace, and drawing its answer."""
