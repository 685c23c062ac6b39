# docker compose up -d, then: ssh -p 23234 localhost
# For browsers too: ARCADE_PUBLIC_URL=https://play.example.com docker compose --profile web up -d
services:
  arcade:
    build: .
    restart: unless-stopped
    ports:
      - "23234:23234"
    environment:
      # How invitations spell this server, which a container can't find out for itself.
      ARCADE_PUBLIC_HOST: ${ARCADE_PUBLIC_HOST:-localhost}
      # Browsers are served only if ARCADE_PUBLIC_URL is set, and only Caddy can reach that port.
      ARCADE_PUBLIC_URL: ${ARCADE_PUBLIC_URL:-}
      ARCADE_WEB: ${ARCADE_PUBLIC_URL:+:8080}
      ARCADE_TRUSTED_WEB_PROXY: 172.29.70.10
      # For a private arcade, add this and the second volume. Without it, anyone who can reach the port gets in.
      # ARCADE_ALLOW: /keys/members
    volumes:
      - data:/data
      # A folder, since a file that is mounted alone misses edits that replace it.
      # - ./keys:/keys:ro
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

  caddy:
    profiles: [web]
    image: caddy:2-alpine
    restart: unless-stopped
    ports:
      - "80:80"
      - "443:443"
    environment:
      ARCADE_PUBLIC_URL: ${ARCADE_PUBLIC_URL:-}
      ARCADE_NODES: arcade:8080
    volumes:
      - ./examples/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    networks:
      default: {ipv4_address: 172.29.70.10}

# Caddy's address is fixed, so that the arcade can believe its X-Forwarded-For header and nobody else's.
networks:
  default:
    ipam:
      config:
        - {subnet: 172.29.70.0/24, ip_range: 172.29.70.128/25}

volumes:
  data:
  certificates:
