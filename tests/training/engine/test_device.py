import socket
import subprocess
import sys

import numpy as np

import midword


def test_two_processes_train_what_one_does(train, config, tmp_path):
    # Rows of one length weigh the same in each process's share, so the gradients are the same.
    rooms = ["hall", "porch", "den", "attic"]
    intents = {verb: [f"{verb} the [{room}](room)" for room in rooms] for verb in ("dim", "heat")}
    data = tmp_path / "data.yml"
    data.write_text(str({"intents": intents}))
    schedule = {"steps": 12, "rate": 0.002, "batch": 4}
    first_pass = {"embedding": 8, "width": 8, "controller_width": 8, "schedule": {"steps": 2}}
    settings = {"reviser": schedule, "augment": False, "contrast": 0, "export": "fp32"}
    one = train(data, **settings)

    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    torchrun = [sys.executable, "-m", "torch.distributed.run", "--nproc-per-node=2"]
    here = ["--master-addr=127.0.0.1", f"--master-port={port}"]
    recipe = config(first_pass=first_pass, **settings)
    command = ["-m", "midword", "train", data, "--out", tmp_path / "two", "--config", recipe]
    done = subprocess.run([*torchrun, *here, *command], capture_output=True, text=True, timeout=280)
    assert done.returncode == 0, done.stderr
    assert done.stderr.count("2 processes") == 1 and len(done.stdout.splitlines()) == 1
    chances = [
        sorted(midword.load(folder).parse_ranked("dim the hall")[1])[0][1]
        for folder in (one, tmp_path / "two")
    ]
    assert 0.5 < chances[0] < 0.999 and np.isclose(*chances, atol=1e-3)
