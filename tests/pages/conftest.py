import pytest
from streamlit import config


@pytest.fixture(autouse=True)
def _show_errors():
    """The app hides tracebacks from students; a failing test needs them."""
    config.set_option("client.showErrorDetails", "full")
