import subprocess
import sys
import venv


def environment(folder, *requirements):
    """A new virtual environment with these installed. Returns its folder of commands."""
    venv.create(folder, with_pip=True)
    commands = folder / ("Scripts" if sys.platform == "win32" else "bin")
    subprocess.run([commands / "python", "-m", "pip", "install", "-q", *requirements], check=True)
    return commands
