# `cardledger up` on the workspace in /workspace. Build it from a checkout; docs/deploying.md has the commands.
FROM python:3.11-slim AS build
WORKDIR /source
COPY pyproject.toml requirements.lock README.md LICENSE ./
COPY src src
COPY sources sources
COPY review/README.md review/
RUN python -m venv /opt/cardledger && /opt/cardledger/bin/pip install --no-cache-dir --constraint requirements.lock .

FROM python:3.11-slim
COPY --from=build /opt/cardledger /opt/cardledger
RUN useradd --create-home --uid 1000 cardledger && install -d -o cardledger -g cardledger /workspace
ENV PATH=/opt/cardledger/bin:$PATH CARDLEDGER_WORKSPACE=/workspace PREFECT_HOME=/tmp/prefect PYTHONUNBUFFERED=1
USER cardledger
WORKDIR /workspace
VOLUME /workspace
EXPOSE 8421
ENTRYPOINT ["cardledger"]
CMD ["up", "--host", "0.0.0.0", "--allow-host", "localhost"]
