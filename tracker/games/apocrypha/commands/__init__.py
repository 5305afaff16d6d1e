"""The commands of Apocrypha."""

from tracker.engine.command import Applied, Command
from tracker.games.apocrypha.model.campaign import ApocryphaCampaign

Move = Command[ApocryphaCampaign]
Moved = Applied[ApocryphaCampaign]
