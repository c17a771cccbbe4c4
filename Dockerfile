# CI has no Docker engine, so it cannot build this file. docs/hosting.md says how to use it.
FROM python:3.13-slim

COPY . /source
RUN pip install --no-cache-dir --constraint /source/constraints.txt "/source[postgres]" \
    && useradd --uid 10001 wordle \
    && install --directory --owner=wordle --mode=700 /data

USER wordle
WORKDIR /data
VOLUME /data
ENTRYPOINT ["wordle-bot"]
CMD ["run"]
