"""The verified dataset, in the forms that people take away."""
