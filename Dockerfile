FROM python:3.11-slim AS build
COPY . /source
RUN python -m venv /opt/nocturne \
    && /opt/nocturne/bin/pip install --no-cache-dir --constraint /source/constraints.txt /source

FROM python:3.11-slim
RUN useradd --system --uid 10001 --create-home --home-dir /var/lib/nocturne nocturne
COPY --from=build /opt/nocturne /opt/nocturne
ENV PATH=/opt/nocturne/bin:$PATH NOCTURNE_MONITOR_ADDRESS=127.0.0.1:9108
USER nocturne
WORKDIR /var/lib/nocturne
VOLUME /var/lib/nocturne
HEALTHCHECK --start-period=2m CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:9108/health', timeout=5)"]
ENTRYPOINT ["nocturne"]
CMD ["run"]
