"""Real games on Spyroom and on boardgame.io, on loopback. Prints Markdown tables."""

import argparse

from bench import processes, report, scenarios

parser = argparse.ArgumentParser("python -m bench", description=__doc__)
parser.add_argument("--only", nargs="+", choices=scenarios.SCENARIOS, help="run these scenarios only")
parser.add_argument("--no-peer", action="store_true", help="leave out boardgame.io")
parser.add_argument("--rounds", type=int, choices=(1, 3, 5, 7), default=1, help="repeat, and give medians")
parser.add_argument("--tiny", action="store_true", help="a few rooms for a moment, to check that it runs")
flags = parser.parse_args()

size = scenarios.TINY if flags.tiny else scenarios.Size()
processes.install_node_packages()
results = scenarios.run(flags.only or scenarios.SCENARIOS, size, peer=not flags.no_peer, rounds=flags.rounds)
print(report.markdown(results, size))
