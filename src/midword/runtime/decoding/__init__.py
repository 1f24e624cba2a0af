"""From a network's scores for each word to commands, their slots and their confidence."""
