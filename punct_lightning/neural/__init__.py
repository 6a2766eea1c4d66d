"""Systems that are trained with PyTorch Lightning."""
