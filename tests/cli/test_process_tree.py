import os
import subprocess
import sys

from game.cli.process_tree import ProcessTree


def test_killing_it_ends_a_grandchild_whose_parent_has_gone(tmp_path):
    (script := tmp_path / "parent.py").write_text("""if True:
        import subprocess, sys
        child = "import time; print('here', flush=True); time.sleep(30); print('still here')"
        subprocess.Popen([sys.executable, "-c", child], stdout=sys.stdout)""")
    with ProcessTree(f'"{sys.executable}" "{script}"', subprocess.DEVNULL, os.environ) as tree:
        assert tree.stdout.readline().strip() == b"here"
        tree.wait()
        tree.kill()
        assert tree.stdout.read() == b""
