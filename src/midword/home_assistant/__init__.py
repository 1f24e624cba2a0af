"""midword as a Home Assistant conversation agent, over Wyoming."""
