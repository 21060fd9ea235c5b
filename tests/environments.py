import subprocess
import sys
import venv


def environment(folder, *requirements):
    """A new virtual environment with these installed. Returns its folder of commands."""
    venv.create(folder)
    commands = folder / ("Scripts" if sys.platform == "win32" else "bin")
    pip = [sys.executable, "-m", "pip", "--python", folder]
    subprocess.run([*pip, "install", "-q", "--no-compile", *requirements], check=True)
    return commands
