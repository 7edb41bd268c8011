"""What a party game leaves on record."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from itertools import chain
from typing import Self

from spyroom.cards import Card
from spyroom.games.party.rules.dealt_party import DealtParty
from spyroom.games.party.rules.party import Party
from spyroom.layout import Layout
from spyroom.room.record.state import Line, Participant, Story
from spyroom.room.state.play import Play
from spyroom.values import Frozen, replace


class PartyStory(Frozen, Story, tag_field="game", tag="party"):
    party: Party
    listed: dict[str, str] | None = None
    """In a class: the teacher's words as they were then, each with its back. Format 3 did not keep them."""

    @property
    def mode(self) -> str:
        return Party.name

    @property
    def layout(self) -> Layout:
        return self.party.layout

    @property
    def cards(self) -> tuple[Card, ...]:
        return self.party.round.cards

    @property
    def named(self) -> Iterable[str]:
        return self.party.scores

    def lines(self) -> Iterator[Line]:
        """A clue has found the agents that most of its pickers did."""
        for clue, reveal in (each for played in self.party.played for each in played.revealed):
            picked = Counter(chain(*reveal.picks.values()))
            found = sum(2 * picked[card] > len(reveal.picks) for card in reveal.meant)
            line = Line(clue.giver, clue.word, found, len(clue.bravos))
            line.counts.append(("whole_clues", clue.giver, found == clue.number > 1))
            for who, cards in reveal.picks.items():
                line.tries.extend((who, card in reveal.meant) for card in cards)
                line.counts.append(("assassins", who, len(set(cards).intersection(reveal.assassins))))
            yield line

    def without_pictures(self, pictures: Collection[str]) -> Self:
        party = self.party.without_pictures(pictures)
        return self if party is self.party else replace(self, party=party)

    def without_player(self, who: str) -> Self:
        return replace(self, party=DealtParty(self.party, {}).erase(who).party)

    def with_player_as(self, who: str, other: str) -> Self:
        return replace(self, party=self.party.with_player_as(who, other))

    def without_clue(self, giver: str, number: int) -> Self:
        return replace(self, party=DealtParty(self.party, {}).strike(giver, number).party)

    def as_result(self, result: Play, players: tuple[Participant, ...]) -> Play:
        return self.party

    def players(self, counted: tuple[Participant, ...] = ()) -> tuple[Participant, ...]:
        """Whoever gave a clue or picked for one."""
        party = self.party
        clues = [clue for played in party.played for circle in played.circles for clue in circle.clues]
        playing = {clue.giver for clue in clues}.union(*(clue.reveal.picks for clue in clues if clue.reveal))
        return tuple(Participant(who, None, who in party.winners) for who in party.scores if who in playing)
