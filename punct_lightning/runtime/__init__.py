"""An exported model on a user's transcript, without torch."""
