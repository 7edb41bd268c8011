"""What any move does to a room: to the step, the scores, the clock, undo and a shared device."""

from spyroom.cards import Team
from spyroom.games.teams import clock, ending
from spyroom.games.teams.rules.board import Clue
from spyroom.games.teams.rules.modes import AnyMode
from spyroom.games.teams.state import Ballot, Marks, Move, TeamPlay, TeamSecret, Undo, Vote
from spyroom.refusal import Refusal
from spyroom.room.people import attendance, seats
from spyroom.room.people.state import Person
from spyroom.room.people.teams import sides_of
from spyroom.room.state.public import Public
from spyroom.room.state.room import Room
from spyroom.values import replace


def moved(room: Room, move: Move, board: AnyMode, now: float) -> Room:
    """The room after a move has led to this board."""
    before = room.public.expect_play(TeamPlay).board
    for seat in board.done_seats:
        if seat not in before.done_seats:
            room = room.announcing("side_finished", seat)
    # After a challenge or a cover, the same spymaster goes on.
    turn_passes = board.turn_number != before.turn_number and move.kind not in ("challenge", "cover")
    room = seats.hand_back_shared(room) if turn_passes or move.kind == "clue" else room
    room = room if move.kind == "timeout" else attendance.see_move(_awake(room), now)
    room = _closing_bets(room) if move.kind == "guess" else room
    if move.kind == "clue":
        room = room.with_play(replace(room.public.expect_play(TeamPlay), bets_closed=False))
    running = room.public.expect_play(TeamPlay).clock
    undo = Undo(before, move, paused=running is not None and running.paused == "table")
    if board.result is None:
        return _stepped(room, board, now, undo=undo)
    return ending.count(_stepped(room, board, now, undo=replace(undo, scores=room.public.scores)), now)


def undone(room: Room, undo: Undo, now: float) -> Room:
    room = _awake(seats.hand_back_shared(room))
    had_clock = room.public.expect_play(TeamPlay).clock
    room = _stepped(ending.uncount(room, undo.scores) if undo.scores else room, undo.board, now, undo=None)
    play = room.public.expect_play(TeamPlay)
    if play.clock and undo.paused and not had_clock:
        return room.with_play(replace(play, clock=replace(play.clock, paused="table")))
    return room


def confer(room: Room, asked: Clue | None, now: float) -> Room:
    """The room after the spymasters begin or stop conferring, which leaves the board as it is."""
    return _stepped(_awake(room), room.public.expect_play(TeamPlay).board, now, undo=None, asked=asked)


def expect_turn(room: Room, seat: Team) -> None:
    board = room.public.expect_play(TeamPlay).board
    if seat != board.turn and board.phase != "over":
        raise Refusal("forbidden", "play.not_your_turn", team=room.public.settings.name_of(board.turn))


def _awake(room: Room) -> Room:
    play = room.public.expect_play(TeamPlay)
    return room.with_play(replace(play, clock=play.clock.after_move())) if play.clock else room


def _stepped(room: Room, board: AnyMode, now: float, *, undo: Undo | None, asked: Clue | None = None) -> Room:
    public = room.public
    play = room.public.expect_play(TeamPlay)
    # Without an undo of its own this step is an undo or an ask, and nobody still means the card they chose.
    same_clue = undo and board.phase == "guess" and board.turn_number == play.board.turn_number
    if board.turn_number != play.board.turn_number:
        play = replace(play, timer=public.settings.timer, vote=public.settings.vote, hourglass_turned=False)
    play = replace(
        play,
        board=board,
        undo=undo,
        conferring=asked is not None,
        pointing={who: card for who, card in play.pointing.items() if same_clue and not board.covered[card]},
        hunches=_uncovered(play.hunches, board),
        ballot=_other_sides_votes(play, board) if same_clue else None,
        hourglass=play.hourglass if play.hourglass_turned and board.phase == play.board.phase else None,
        clock=clock.follow(play.clock, play.timer, play.board, board, now),
    )
    secret = replace(room.expect_secret(TeamSecret), asked=asked)
    return room.with_play_secret(secret).with_public(replace(public, step=public.step + 1, play=play))


def _uncovered(marks: Marks, board: AnyMode) -> Marks:
    left = {who: tuple(card for card in cards if not board.covered[card]) for who, cards in marks.items()}
    return {who: cards for who, cards in left.items() if cards}


def _other_sides_votes(play: TeamPlay, board: AnyMode) -> Ballot | None:
    """In sudden death, one side's guess does not end the other's vote."""
    if not (play.ballot and board.sudden_death):
        return None
    guessed = board.history[-1].guesses[-1].side
    votes: dict[Team, dict[str, Vote]] = {
        side: {who: card for who, card in cast.items() if card in board.guessable(side)}
        for side, cast in play.ballot.votes.items()
        if side != guessed and side in board.guessers
    }
    return Ballot(votes)


def _closing_bets(room: Room) -> Room:
    """Whoever has joined the guessers meanwhile would be betting on their own guess."""
    play = room.public.expect_play(TeamPlay)
    if not play.takes_bets:
        return room
    secret = room.expect_secret(TeamSecret)
    line = play.board.lines
    guessing = {each.id for each in room.public.players if is_guessing(room.public, each)}
    bets = {who: cards for who, cards in secret.intercepts.get(line, {}).items() if who not in guessing}
    return room.with_play(replace(play, bets_closed=True)).with_play_secret(secret.with_bets(line, bets))


def is_guessing(public: Public, person: Person) -> bool:
    """Whether they are on a side that guesses in this turn."""
    return not set(sides_of(public, person)).isdisjoint(public.expect_play(TeamPlay).board.guessers)
