"""The commands of Apocrypha."""

from tracker.core.command import Applied, Command
from tracker.games.apocrypha.campaign import ApocryphaCampaign

Move = Command[ApocryphaCampaign]
Moved = Applied[ApocryphaCampaign]
