ARG BASE=python:3.13-slim

FROM ${BASE} AS build
COPY requirements.txt /tmp/
RUN python3 -m venv /venv \
    && /venv/bin/pip install --no-cache-dir --no-deps --only-binary :all: -r /tmp/requirements.txt \
    && /venv/bin/pip check \
    && /venv/bin/pip uninstall --yes pip setuptools \
    && rm -rf /venv/lib/*/site-packages/gevent/tests
WORKDIR /app
COPY LICENSE gunicorn.conf.py wsgi.py ./
COPY static static
COPY templates templates
COPY playnine playnine
# Compiled now, because a read-only container would compile again at every start.
RUN python3 -m compileall -q /app \
    && /venv/bin/python -c "from playnine.web.render.templates import compile_templates; compile_templates()" \
    && /venv/bin/python -c "from playnine.i18n.compiling import compile_catalogues; compile_catalogues()" \
    && chmod -R a+rX /app

FROM ${BASE}
# /data holds the rooms when there is no REDIS_URL. It is not declared a volume, which Railway refuses.
RUN useradd --uid 10001 --no-create-home playnine && install -d -o playnine -g playnine /data
COPY --from=build /venv /venv
COPY --from=build /app /app
WORKDIR /app
USER 10001
ENV PATH=/venv/bin:/usr/local/bin:/usr/bin:/bin PYTHONPATH=/app PYTHONUNBUFFERED=1 PLAYNINE_DATA_DIR=/data PORT=8000
# With no volume at /data, it then knows that it cannot keep a clubhouse.
ENV PLAYNINE_IMAGE=on
EXPOSE 8000
HEALTHCHECK --interval=30s --timeout=5s --start-period=10s \
    CMD ["python", "-c", "import http.client as h, os; c = h.HTTPConnection('127.0.0.1', int(os.environ.get('PORT') or 8000)); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
CMD ["gunicorn", "wsgi:app"]
