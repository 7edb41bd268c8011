"""Real games on Spyroom and on boardgame.io, on loopback. Prints Markdown tables."""

import argparse
from dataclasses import replace
from pathlib import Path

from bench import link, processes, report, scenarios

parser = argparse.ArgumentParser("python -m bench", description=__doc__)
parser.add_argument("--only", nargs="+", choices=scenarios.SCENARIOS, help="run these scenarios only")
parser.add_argument("--no-peer", action="store_true", help="leave out boardgame.io")
parser.add_argument("--against", type=Path, metavar="PYTHON", help="also measure the Spyroom of this Python")
parser.add_argument("--seconds", type=float, help="the length of a stretch of load")
parser.add_argument("--rounds", type=int, choices=(1, 3, 5, 7), default=1, help="repeat, and give medians")
parser.add_argument("--tiny", action="store_true", help="a few rooms for a moment, to check that it runs")
flags = parser.parse_args()

size = scenarios.TINY if flags.tiny else scenarios.Size()
size = replace(size, seconds=flags.seconds or size.seconds)
rivals = [] if flags.no_peer else [*processes.PEERS]
if flags.against:
    rivals.insert(0, processes.Contender("the other Spyroom", python=str(flags.against.absolute())))
processes.install_node_packages()
chosen = flags.only or scenarios.SCENARIOS
if set(chosen) & set(scenarios.ON_WIFI):
    link.move_to_own_network()
print(report.markdown(scenarios.run(chosen, size, rivals, flags.rounds), size))
