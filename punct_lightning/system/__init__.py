"""What every punctuator and translator has in common."""
