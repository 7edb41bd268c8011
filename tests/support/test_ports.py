import subprocess
import sys

import pytest

from tests.support import ports


def test_a_port_that_is_given_out_and_not_yet_in_use_goes_to_no_other_process(monkeypatch):
    mine = ports.free_port()
    asking = f"from tests.support import ports; ports.PORTS = [{mine}]; ports.free_port()"
    other = subprocess.run([sys.executable, "-c", asking], capture_output=True, text=True)
    assert "No port is free" in other.stderr
    monkeypatch.setattr(ports, "PORTS", [mine])
    with pytest.raises(OSError, match="No port is free"):
        ports.free_port()
