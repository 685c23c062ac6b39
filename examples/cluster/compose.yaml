# Two nodes behind HAProxy, with PostgreSQL and NATS. In this folder:
#
#   printf 'POSTGRES_PASSWORD=%s\nNATS_TOKEN=%s\n' "$(openssl rand -hex 16)" "$(openssl rand -hex 16)" > .env
#   docker compose up -d
#   ssh -p 23234 localhost
#
# For browsers too: ARCADE_PUBLIC_URL=https://play.example.com docker compose --profile web up -d
name: arcade-cluster

x-locked: &locked
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

x-node: &node
  <<: *locked
  build: ../..
  environment:
    ARCADE_DATABASE: postgres://arcade:${POSTGRES_PASSWORD:?put one in .env, of letters and digits}@postgres/arcade?sslmode=disable
    ARCADE_NATS: nats://${NATS_TOKEN:?put one in .env, of letters and digits}@nats
    ARCADE_METRICS: ":9090"
    ARCADE_TRUSTED_PROXY: 172.29.71.10
    ARCADE_REQUIRE_PROXY_HEADER: "true"
    # How invitations spell this arcade, which a container can't find out for itself.
    ARCADE_PUBLIC_HOST: ${ARCADE_PUBLIC_HOST:-localhost}
    # Browsers are served only if ARCADE_PUBLIC_URL is set, and only Caddy can reach that port.
    ARCADE_PUBLIC_URL: ${ARCADE_PUBLIC_URL:-}
    ARCADE_WEB: ${ARCADE_PUBLIC_URL:+:8080}
    ARCADE_TRUSTED_WEB_PROXY: 172.29.71.9
  stop_grace_period: 20s # longer than --drain
  depends_on:
    postgres: {condition: service_healthy}
    nats: {condition: service_started}

services:
  haproxy:
    <<: *locked
    image: haproxy:3.2-alpine
    ports:
      - "23234:23234"
    environment:
      BIND: ":23234"
      NODE1_SSH: 172.29.71.11:23234
      NODE1_METRICS_PORT: "9090"
      NODE2_SSH: 172.29.71.12:23234
      NODE2_METRICS_PORT: "9090"
    volumes:
      - ./haproxy.cfg:/usr/local/etc/haproxy/haproxy.cfg:ro
    ulimits:
      nofile: 65536
    networks:
      default: {ipv4_address: 172.29.71.10}

  caddy:
    profiles: [web]
    image: caddy:2-alpine
    restart: unless-stopped
    ports:
      - "80:80"
      - "443:443"
    environment:
      ARCADE_PUBLIC_URL: ${ARCADE_PUBLIC_URL:-}
      ARCADE_NODES: node1:8080 node2:8080
    volumes:
      - ../Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    networks:
      default: {ipv4_address: 172.29.71.9}

  node1:
    <<: *node
    networks:
      default: {ipv4_address: 172.29.71.11}

  node2:
    <<: *node
    networks:
      default: {ipv4_address: 172.29.71.12}

  postgres:
    image: postgres:17-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: arcade
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?put one in .env, of letters and digits}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the server that sets up a new database listens only on a socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, arcade]
      interval: 2s
      retries: 30

  nats:
    <<: *locked
    image: nats:2.11
    command: [--auth, "${NATS_TOKEN:?put one in .env, of letters and digits}"]

# The addresses are fixed, so that the nodes can believe the headers of HAProxy and Caddy, and nobody else's.
networks:
  default:
    ipam:
      config:
        - {subnet: 172.29.71.0/24, ip_range: 172.29.71.128/25}

volumes:
  database:
  certificates:
