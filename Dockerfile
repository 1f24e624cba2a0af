# Home Assistant's conversation agent. docs/home-assistant.md says how to run it.
FROM python:3.11-slim

COPY pyproject.toml constraints.txt README.md LICENSE /source/
COPY src /source/src
# torch's CPU build, which is gigabytes smaller than the default.
RUN pip install --no-cache-dir uv \
    && uv pip install --system --no-cache --compile-bytecode --torch-backend cpu \
        --constraints /source/constraints.txt "/source[home-assistant]" \
    && useradd --create-home --home-dir /data midword

USER midword
# The model, and whatever training downloads.
VOLUME /data
EXPOSE 10500
ENTRYPOINT ["midword", "home-assistant", "/data/model", "--wyoming", "0.0.0.0:10500"]
