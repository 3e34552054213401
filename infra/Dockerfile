FROM python:3.11-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/deste \
    && /opt/deste/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM python:3.11-slim
RUN useradd --uid 10001 --create-home deste
COPY --from=build /opt/deste /opt/deste
ENV PATH=/opt/deste/bin:$PATH
USER 10001
WORKDIR /home/deste
# A new volume takes its owner from the folder that it covers.
RUN mkdir -m 700 archive
# Compiles the search into this user's cache. Another kind of processor compiles it again.
RUN python -c "import deste.ai; deste.ai.warm_up()"
EXPOSE 8000
CMD ["deste", "api", "--host", "0.0.0.0"]
