"""Making each expensive thing once."""
