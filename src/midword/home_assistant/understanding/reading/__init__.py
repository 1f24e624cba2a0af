"""Reading a sentence that no template matches: names, spelling, the network and its checks."""
