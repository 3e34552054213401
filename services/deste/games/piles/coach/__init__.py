"""The coach at Piles."""

from deste.coach.coaches import Coach
from deste.games.piles.coach import english, points, rough

COACH = Coach(points.merits, points.faults, english.SENTENCES, rough, least_loss=lambda _: 0.03)
