"""What players see, and the one boundary through which every interaction is answered."""
