"""Making the network. It runs in a process of its own, so that serving never holds torch."""
