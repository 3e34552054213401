"""The service that takes the turns of the computer, and of people out of time."""
