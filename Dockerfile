FROM python:3.11-slim AS build
WORKDIR /source
COPY requirements.txt .
RUN python -m venv --without-pip /opt/spyroom \
    && pip --python /opt/spyroom/bin/python install --no-cache-dir --requirement requirements.txt
COPY . .
RUN pip --python /opt/spyroom/bin/python install --no-cache-dir --no-deps .

FROM python:3.11-slim
RUN useradd --uid 10001 --no-create-home spyroom && install -d -o spyroom -m 700 /data
COPY --from=build /opt/spyroom /opt/spyroom
ENV PATH=/opt/spyroom/bin:$PATH SPYROOM_PORT=8000 SPYROOM_STORE=/data/rooms.sqlite3
USER 10001
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=5s --start-period=10s CMD ["python", "-c", \
    "import http.client, os; c = http.client.HTTPConnection('127.0.0.1', int(os.environ['SPYROOM_PORT'])); c.request('GET', '/healthz'); exit(c.getresponse().status != 200)"]
ENTRYPOINT ["spyroom"]
