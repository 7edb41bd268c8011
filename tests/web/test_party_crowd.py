"""A full party on a real server."""

from concurrent.futures import ThreadPoolExecutor

from tests.support.party import Party


def test_sixty_four_answers_in_the_same_moment_all_count_and_outlast_a_restart(http, server):
    party = Party(http, mode="party")
    names = {party.join(f"Guest {number}", None)["id"]: f"Guest {number}" for number in range(64)}
    step = party.do("host", "start")["step"]
    meant = {who: party.view(name)["hand"]["agents"][:2] for who, name in names.items()}

    def all_at_once(answers):
        with ThreadPoolExecutor(64) as pool:
            list(pool.map(lambda each: party.do(names[each[0]], **each[1]), answers.items()))

    all_at_once({who: {"kind": "write", "word": "qzx", "meant": meant[who], "step": step} for who in names})
    server.stop()
    server.start()
    picks = {
        who: {"kind": "pick", "cards": meant[circle["giver"]], "step": step + 1}
        for circle in party.view()["party"]["circles"]
        for who in circle["players"]
        if who != circle["giver"]
    }
    all_at_once(picks)
    view = party.view()
    assert (view["phase"], view["party"]["turns"], len(picks)) == ("reveal", 6, 53)
    assert min(view["party"]["scores"].values()) > 0
