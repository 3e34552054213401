# DESTE_DOMAIN=cards.example.org docker compose up --build --detach --wait
name: deste

x-service: &service
  build:
    context: .
    dockerfile: infra/Dockerfile
  restart: unless-stopped
  init: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  environment:
    DESTE_REDIS: redis://redis:6379
    DESTE_METRICS: 0.0.0.0:9100
    DESTE_ARCHIVE: archive
    DESTE_ARCHIVE_ABOVE: ${DESTE_ARCHIVE_ABOVE:-}
    DESTE_TIME_ZONE: ${DESTE_TIME_ZONE:-UTC}
    # Only Caddy can reach the API, and it replaces any X-Forwarded-For that a client sends.
    DESTE_TRUST_PROXY: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16,fd00::/8
  volumes: ["archive:/home/deste/archive"]
  networks: [store]
  depends_on:
    redis:
      condition: service_healthy
  healthcheck:
    test:
      - CMD
      - python
      - -c
      - from urllib.request import urlopen; assert b"\ndeste_up 1" in urlopen("http://127.0.0.1:9100").read()
    <<: &pace
      interval: 10s
      timeout: 8s
      retries: 3
      start_period: 60s
  logging: &logs
    driver: json-file
    options: { max-size: 10m, max-file: "5" }

services:
  redis:
    image: redis:8-alpine
    entrypoint: [sh, /etc/mend-redis.sh, docker-entrypoint.sh]
    command: [redis-server, /etc/redis.conf]
    restart: unless-stopped
    volumes:
      - games:/data
      - ./infra/redis.conf:/etc/redis.conf:ro
      - ./services/deste/cli/mend-redis.sh:/etc/mend-redis.sh:ro
    networks: [store]
    healthcheck:
      test: [CMD, redis-cli, -e, -p, "6379", ping]
      <<: *pace
      # Redis reads its whole log before it answers.
      start_period: 10m
    logging: *logs

  api:
    <<: *service
    command: [deste, api, --host, 0.0.0.0, --port, "8000"]
    networks: [store, web]
    deploy:
      replicas: ${DESTE_APIS:-2}

  projector:
    <<: *service
    command: [deste, projector]

  bots:
    <<: *service
    command: [deste, bots]

  caddy:
    image: caddy:2-alpine
    command: [caddy, run, --config, /etc/caddy/Caddyfile]
    restart: unless-stopped
    environment:
      DESTE_DOMAIN: ${DESTE_DOMAIN:-localhost}
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - certificates:/data
      - ./infra/Caddyfile:/etc/caddy/Caddyfile:ro
    networks: [web]
    depends_on:
      api:
        condition: service_healthy
    healthcheck:
      test: [CMD, wget, -q, --spider, "http://127.0.0.1:2020/"]
      <<: *pace
    logging: *logs

networks:
  # Redis has no password, so its network has no way in or out.
  store:
    internal: true
  web:

volumes:
  games:
  archive:
  certificates:
