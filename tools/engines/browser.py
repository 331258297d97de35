"""Shows a folder's index.html to a headless Chromium, and waits for the page to post its report."""
import contextlib
import json
import os
import queue
import signal
import subprocess
import tempfile
import threading
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from harness import Failure

FLAGS = ("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
         "--disable-component-update", "--disable-sync", "--disable-dev-shm-usage")
PATIENCE = 240  # Seconds.


def report_of_page(chromium: Path, folder: Path) -> Any:
    reports: queue.Queue[bytes] = queue.Queue()

    class Handler(SimpleHTTPRequestHandler):
        def do_POST(self) -> None:
            report = self.rfile.read(int(self.headers["Content-Length"]))
            self.send_response(204)
            self.end_headers()
            reports.put(report)

        def log_message(self, *_: Any) -> None:
            pass

    log = folder / "chromium.log"
    with (ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=str(folder))) as server,
          tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile, log.open("wb") as output):
        threading.Thread(target=server.serve_forever, daemon=True).start()
        # As root, Chromium does not start with its sandbox.
        command = [str(chromium), *FLAGS, *["--no-sandbox"] * (os.geteuid() == 0), f"--user-data-dir={profile}",
                   f"http://127.0.0.1:{server.server_port}/"]
        browser = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=output, stderr=output,
                                   start_new_session=True)
        try:
            deadline = time.monotonic() + PATIENCE
            while browser.poll() is None and time.monotonic() < deadline:
                with contextlib.suppress(queue.Empty):
                    return json.loads(reports.get(timeout=1))
            raise Failure(f"the page sent no report:\n{log.read_text(encoding='utf-8', errors='replace')[-2000:]}")
        finally:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(browser.pid, signal.SIGKILL)
            browser.wait()
            server.shutdown()
