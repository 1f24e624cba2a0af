"""What a request is: a language's grammar of clauses, and what an intent's examples add to it."""
