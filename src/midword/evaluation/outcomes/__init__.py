"""Right, wrong or passed on: what a turn did, against what it should have done."""
