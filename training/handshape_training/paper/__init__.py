"""The dual graph network of Carbo and Nalisnick (2025), and its baselines."""
