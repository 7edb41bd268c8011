import pytest

from tests.released.frozen import RELEASES


@pytest.fixture(params=RELEASES, ids=str)
def release(request):
    return request.param
