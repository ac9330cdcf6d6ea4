"""What the TV and a phone are both drawn from."""
