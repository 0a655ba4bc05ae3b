"""Pictures of music: engraved scores, card faces and the keyboard."""
