"""`midword serve`: HTTP, WebSocket, Rasa's routes, the playground and Wyoming."""
