"""Sentius: Last Enclave, by Richard Miller."""
