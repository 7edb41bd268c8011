"""A few honours for the evening's end. Each rests on something that the record shows."""

from collections import Counter
from collections.abc import Iterator, Sequence

from spyroom.game.party.party import Party
from spyroom.room.state.past import Award, AwardKind, PastGame


def awards(games: Sequence[PastGame]) -> Iterator[Award]:
    clues: list[Award] = []
    understood, found, read, assassins = (Counter[str]() for _ in range(4))
    for game in games:
        if isinstance(game.board, Party):
            for clue, reveal in (each for played in game.board.played for each in played.revealed):
                picked = Counter(card for cards in reveal.picks.values() for card in cards)
                by_most = sum(2 * picked[card] > len(reveal.picks) for card in reveal.meant)
                clues.append(Award("best_clue", clue.giver, by_most, clue.word))
                understood[clue.giver] += by_most == clue.number > 1
                for who, cards in reveal.picks.items():
                    found[who] += len(set(cards).intersection(reveal.meant))
                    assassins[who] += len(set(cards).intersection(reveal.assassins))
            continue
        for line, turn in game.board.numbered_history:
            hits = [guess for guess in turn.guesses if guess.hit]
            meant = set(game.meant.get(line, ()))
            if turn.clue and turn.giver:
                clues.append(Award("best_clue", turn.giver, len(hits), turn.clue.word))
                understood[turn.giver] += len(meant) > 1 and meant <= {guess.card for guess in hits}
            target = meant or {guess.card for guess in hits}
            for who, bet in game.intercepts.get(line, {}).items():
                read[who] += max(0, len(target.intersection(bet)) - len(set(bet) - target))
            # A spymaster who enters what the room calls out has guessed nothing.
            for guess in turn.guesses:
                if guess.by and guess.by != turn.giver:
                    found[guess.by] += guess.hit
                    assassins[guess.by] += guess.identity == "assassin"
    yield from sorted((clue for clue in clues if clue.count > 1), key=lambda clue: -clue.count)[:1]
    yield from _most("mind_reader", understood, 1)
    yield from _most("sharp_eye", found, 2)
    yield from _most("interceptor", read, 2)
    yield from _most("danger_magnet", assassins, 1)


def _most(kind: AwardKind, counts: Counter[str], at_least: int) -> list[Award]:
    return [Award(kind, player, count) for player, count in counts.most_common(1) if count >= at_least]
