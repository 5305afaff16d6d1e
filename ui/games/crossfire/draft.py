"""The attack being set up. It follows the turn order, so that most turns need only their dice."""

from msgspec.structs import replace

from tracker.games.crossfire.commands.acting import UseAttack
from tracker.games.crossfire.commands.rounds import NextRound
from tracker.games.crossfire.model.campaign import CrossfireCampaign
from tracker.games.crossfire.model.condition import ConditionName
from ui.context.store import Store
from ui.play.cycling import next_of
from ui.play.dice_entry import DiceEntry

_HINDRANCES = (ConditionName.PARALYSED, ConditionName.AFRAID, ConditionName.CONFUSED)


class CrossfireDraft:
    def __init__(self, store: Store[CrossfireCampaign], dice_entry: DiceEntry) -> None:
        self._store, self._dice_entry = store, dice_entry
        self._draft: UseAttack | None = None
        self._habits: dict[int, UseAttack] = {}
        self._turn: object = None
        self._aimed = False
        self.chosen = False
        """Whether the GM has touched it, or it is only what the turn order suggests."""

    @property
    def attack(self) -> UseAttack | None:
        return self._possible(self._draft)

    @property
    def shown(self) -> UseAttack | None:
        """A mere suggestion is not, once there is nobody left to use it on."""
        attack = self.attack
        wanted = attack and (self.chosen or self._store.now.enemies_of(attack.actor_id))
        return attack if wanted else None

    @property
    def hindered(self) -> bool:
        attack, in_play = self.attack, self._store.now.in_play
        return bool(attack and any(map(in_play[attack.actor_id].suffers, _HINDRANCES)))

    def follow(self) -> None:
        """After any change. What the GM has set up stays for as long as the turn does."""
        moved_on = self._turn != self._present_turn()
        if moved_on or self._draft != self.attack or not self._dice_entry.command:
            self.reset()

    def reset(self) -> None:
        now = self._store.now
        self._turn = self._present_turn()
        self.chosen = self._aimed = False
        self._draft = None if now.acting_id is None else self._usual(now.acting_id)
        self._dice_entry.take_back(0)
        if now.acting_id is None and now.encounter and now.combatants and not now.encounter.won:
            self._dice_entry.hold(NextRound())
        else:
            self._offer()

    def put_down(self) -> None:
        self._draft = None

    def take_up(self, actor_id: int, place: int | None = None) -> None:
        held = self.attack
        attack = held if held and held.actor_id == actor_id else self._usual(actor_id)
        if held is not attack:
            self._dice_entry.take_back(0)
        self._aimed = False
        self._set(replace(attack, place=place) if attack and place is not None else attack)

    def aim_at(self, target_id: int) -> None:
        """A spell gains or loses a target, unless those it has were only suggested."""
        if not (attack := self.attack):
            self.take_up(target_id)
        elif attack.attack(self._store.now).is_spell and self._aimed:
            others = tuple(each for each in attack.target_ids if each != target_id)
            gained = () if target_id in attack.target_ids else (target_id,)
            self._set(replace(attack, target_ids=others + gained))
        elif target_id != attack.actor_id or attack.attack(self._store.now).is_spell:
            self._aimed = True
            self._set(replace(attack, target_ids=(target_id,)))

    def next_target(self) -> None:
        if attack := self.attack:
            enemies = self._store.now.enemies_of(attack.actor_id)
            target_id = next_of(enemies, next(iter(attack.target_ids), None))
            self._set(replace(attack, target_ids=(target_id,) if target_id else ()))

    def another_target(self) -> None:
        """For a spell, the first enemy that it does not have yet."""
        if (attack := self.attack) and attack.attack(self._store.now).is_spell:
            enemies = self._store.now.enemies_of(attack.actor_id)
            gained = [each for each in enemies if each not in attack.target_ids][:1]
            self._aimed = True
            self._set(replace(attack, target_ids=(*attack.target_ids, *gained)))

    def next_attack(self) -> None:
        if attack := self.attack:
            count = len(self._store.now.in_play[attack.actor_id].attacks)
            self.take_up(attack.actor_id, (attack.place + 1) % count)

    def modify(self, step: int) -> None:
        if attack := self.attack:
            self._set(replace(attack, bonus=attack.bonus + step))

    def overrule(self) -> None:
        if attack := self.attack:
            self._set(replace(attack, overruled=not attack.overruled))

    def _present_turn(self) -> object:
        fight = self._store.now.encounter
        return fight and (fight.id, fight.round, fight.won)

    def _usual(self, actor_id: int) -> UseAttack | None:
        return self._possible(self._habits.get(actor_id)) or self._possible(
            UseAttack(actor_id, 0, ())
        )

    def _set(self, attack: UseAttack | None) -> None:
        self._draft, self.chosen = self._possible(attack), True
        if self._draft:
            self._habits[self._draft.actor_id] = replace(self._draft, bonus=0, overruled=False)
        self._offer()

    def _offer(self) -> None:
        self._dice_entry.hold(self._draft if self._draft and self._draft.target_ids else None)

    def _possible(self, attack: UseAttack | None) -> UseAttack | None:
        """Without the targets that have gone, or None if the attacker has."""
        in_play = self._store.now.in_play
        actor = in_play.get(attack.actor_id) if attack else None
        if not attack or not actor or attack.place >= len(actor.attacks):
            return None
        targets = tuple(each for each in attack.target_ids if each in in_play)
        return replace(
            attack, target_ids=targets if actor.attacks[attack.place].is_spell else targets[:1]
        )
