"""From the network's commands to those that the speaker asks for."""
