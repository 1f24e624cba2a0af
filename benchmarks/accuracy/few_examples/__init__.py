"""The few-example suite: what a new user gets from about ten examples an intent."""
