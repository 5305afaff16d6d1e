"""The attack being set up. It follows the turn order, so that most turns need only their dice."""

from msgspec.structs import replace

from tracker.engine.command import AnyCommand
from tracker.games.crossfire.commands.acting import UseAttack
from tracker.games.crossfire.commands.rounds import NextRound
from tracker.games.crossfire.model.campaign import CrossfireCampaign
from tracker.games.crossfire.model.condition import ConditionName
from ui.context.game_context import GameContext
from ui.play.action_draft import ActionDraft
from ui.play.cycling import next_of

_HINDRANCES = (ConditionName.PARALYSED, ConditionName.AFRAID, ConditionName.CONFUSED)


class CrossfireDraft(ActionDraft[CrossfireCampaign]):
    def __init__(self, context: GameContext[CrossfireCampaign]) -> None:
        super().__init__(context)
        self._habits: dict[int, UseAttack] = {}
        self._turn: object = None
        self._aimed = False
        self.chosen = False
        """True once the GM has changed the draft that the turn order suggested."""

    @property
    def attack(self) -> UseAttack | None:
        return self._possible(self.command if isinstance(self.command, UseAttack) else None)

    @property
    def shown(self) -> UseAttack | None:
        """The attack to show. A suggested one is hidden once no enemy is left."""
        attack = self.attack
        wanted = attack and (self.chosen or self.now.enemies_of(attack.actor_id))
        return attack if wanted else None

    @property
    def hindered(self) -> bool:
        attack, in_play = self.attack, self.now.in_play
        return bool(attack and any(map(in_play[attack.actor_id].condition, _HINDRANCES)))

    @property
    def ready(self) -> bool:
        command = self.command
        return bool(command.target_ids if isinstance(command, UseAttack) else command)

    @property
    def announced(self) -> AnyCommand | None:
        """A suggested attack must not replace the last result on the players' screen."""
        return super().announced if self.chosen or self.dice.thrown else None

    @property
    def may_overrule(self) -> bool:
        return self.hindered or super().may_overrule

    def follow_campaign(self) -> None:
        """Keeps what the GM has drafted until the turn changes."""
        spoilt = isinstance(self.command, UseAttack) and self.command != self.attack
        if spoilt or self._turn != self._present_turn() or not self.ready:
            self.drop()
        else:
            super().follow_campaign()

    def drop(self) -> None:
        """Goes back to what the turn order suggests."""
        now = self.now
        self._turn = self._present_turn()
        self.chosen = self._aimed = False
        self.dice.thrown.clear()
        if now.acting_id is not None:
            self.amend(self._usual(now.acting_id))
        else:
            fighting = now.encounter and now.combatants and not now.encounter.won
            self.amend(NextRound() if fighting else None)

    def hold(self, command: AnyCommand | None) -> None:
        self.dice.thrown.clear()
        super().hold(command)

    def take_up(self, actor_id: int, place: int | None = None) -> None:
        self.started.emit()
        held = self.attack
        attack = held if held and held.actor_id == actor_id else self._usual(actor_id)
        if held is not attack:
            self.dice.thrown.clear()
        self._aimed = False
        self._set(replace(attack, place=place) if attack and place is not None else attack)

    def aim_at(self, target_id: int) -> None:
        """Sets the target. For a spell that the GM has already aimed, adds or removes it."""
        if not (attack := self.attack):
            self.take_up(target_id)
        elif attack.attack(self.now).is_spell and self._aimed:
            others = tuple(each for each in attack.target_ids if each != target_id)
            gained = () if target_id in attack.target_ids else (target_id,)
            self._set(replace(attack, target_ids=others + gained))
        elif target_id != attack.actor_id or attack.attack(self.now).is_spell:
            self._aimed = True
            self._set(replace(attack, target_ids=(target_id,)))

    def next_target(self) -> None:
        if attack := self.attack:
            enemies = self.now.enemies_of(attack.actor_id)
            target_id = next_of(enemies, next(iter(attack.target_ids), None))
            self._set(replace(attack, target_ids=(target_id,) if target_id else ()))

    def another_target(self) -> None:
        """Adds the next untargeted enemy to a spell."""
        if (attack := self.attack) and attack.attack(self.now).is_spell:
            enemies = self.now.enemies_of(attack.actor_id)
            gained = [each for each in enemies if each not in attack.target_ids][:1]
            self._aimed = True
            self._set(replace(attack, target_ids=(*attack.target_ids, *gained)))

    def next_attack(self) -> None:
        if attack := self.attack:
            count = len(self.now.in_play[attack.actor_id].attacks)
            self.take_up(attack.actor_id, (attack.place + 1) % count)

    def modify(self, step: int) -> None:
        if attack := self.attack:
            self._set(replace(attack, bonus=attack.bonus + step))

    def overrule(self) -> None:
        """Fear and confusion are not rule violations, but can be waived before their rolls."""
        if attack := self.attack:
            self.context.footer.say("")
            self._set(replace(attack, overruled=not attack.overruled))
        else:
            super().overrule()

    def _present_turn(self) -> object:
        fight = self.now.encounter
        return fight and (fight.id, fight.round, fight.won)

    def _usual(self, actor_id: int) -> UseAttack | None:
        return self._possible(self._habits.get(actor_id)) or self._possible(
            UseAttack(actor_id, 0, ())
        )

    def _set(self, attack: UseAttack | None) -> None:
        attack, self.chosen = self._possible(attack), True
        if attack:
            self._habits[attack.actor_id] = replace(attack, bonus=0, overruled=False)
        self.amend(attack)

    def _possible(self, attack: UseAttack | None) -> UseAttack | None:
        """The attack without targets that are out of play, or None if the attacker is."""
        in_play = self.now.in_play
        actor = in_play.get(attack.actor_id) if attack else None
        if not attack or not actor or attack.place >= len(actor.attacks):
            return None
        targets = tuple(each for each in attack.target_ids if each in in_play)
        return replace(
            attack, target_ids=targets if actor.attacks[attack.place].is_spell else targets[:1]
        )
