"""Importing this switches off what our dependencies would report to their makers.

Their switches are environment variables, some of them read only once, so the package imports
this module before any other. A variable that the user has set is left as it is.
"""

import os
import sys


def _switch_off(variable: str) -> bool:
    """Set a variable that has no value yet, and say whether it is now set as we would set it."""
    os.environ[variable] = os.environ.get(variable) or "1"
    return os.environ[variable] == "1"


# onnxruntime would keep a device id under the home folder and upload events from a thread, which
# a forked child then waits for at exit. Once it is imported, only later events can be stopped.
if _switch_off("ORT_DISABLE_TELEMETRY") and (_runtime := sys.modules.get("onnxruntime")):
    _runtime.disable_telemetry_events()

# Downloads would report on their own progress, and on the tools that started this process.
if _switch_off("HF_HUB_DISABLE_TELEMETRY") and (
    _hub := sys.modules.get("huggingface_hub.constants")
):
    vars(_hub)["HF_HUB_DISABLE_TELEMETRY"] = True

# For a backbone with no safetensors file, transformers would send its name to a public service,
# which converts it and opens a pull request on it.
_switch_off("DISABLE_SAFETENSORS_CONVERSION")
