# docs/hosting.md explains this. Settings go in a file called .env, beside this one: env.example lists them.
name: rummi

x-caddy: &caddy
  image: docker.io/library/caddy:2
  pull_policy: always
  restart: unless-stopped
  ports:
    # Compose 2.26 to 2.40 warn of the inner variable unless it has a default too.
    - ${RUMMI_BIND:+${RUMMI_BIND:-}:}${RUMMI_HTTP_PORT:-80}:80
    - ${RUMMI_BIND:+${RUMMI_BIND:-}:}${RUMMI_HTTPS_PORT:-443}:443
  environment:
    RUMMI_DOMAIN: ${RUMMI_DOMAIN:-}
    RUMMI_IP: ${RUMMI_IP:-}
    RUMMI_UPSTREAM: rummi:17866
  networks:
    default:
      aliases: [proxy]

services:
  rummi:
    extends:
      file: image.yaml
      service: image${RUMMI_IMAGE:+-published}
    restart: unless-stopped
    user: ${RUMMI_USER:-10001:10001}
    read_only: true
    cap_drop: [ALL]
    ports: ["${RUMMI_BIND:+${RUMMI_BIND:-}:}${RUMMI_PORT:-7866}:${RUMMI_PORT:-7866}"]
    volumes: ["${RUMMI_DATA:-data}:/data", "tailscale-socket:/run/tailscale:ro"]
    environment:
      RUMMI_PORT: ${RUMMI_PORT:-7866}
      RUMMI_COMPOSE_PROFILES: ${COMPOSE_PROFILES:-}
      RUMMI_PUBLIC_ADDRESS: ${RUMMI_DOMAIN:-${RUMMI_PUBLIC_ADDRESS:-${RUMMI_IP:-}}}
      RUMMI_PUBLIC_URL: ${RUMMI_PUBLIC_URL:-}
      RUMMI_QUICK_TUNNEL: ${RUMMI_QUICK_TUNNEL:-}
      RUMMI_PASSWORD: ${RUMMI_PASSWORD:-}
      RUMMI_NO_PASSWORD: ${RUMMI_NO_PASSWORD:-}
      RUMMI_NO_SOLO_PLAY: ${RUMMI_NO_SOLO_PLAY:-}
      RUMMI_NO_PUSH: ${RUMMI_NO_PUSH:-}
      RUMMI_PUSH_ORIGIN: ${RUMMI_PUSH_ORIGIN:-}
      RUMMI_METRICS: ${RUMMI_METRICS:-}
      RUMMI_ALLOW_PLAIN_LAN: ${RUMMI_ALLOW_PLAIN_LAN:-}
      # Any of the profiles opens this port. It is not published, so only the containers below reach it.
      RUMMI_PROXY_PORT: ${RUMMI_PROXY_PORT:-${RUMMI_DOMAIN:+17866}}
      RUMMI_CHECK_VIA: ${RUMMI_CHECK_VIA:-proxy:443}
    logging:
      driver: local

  caddy:
    <<: *caddy
    profiles: [domain]
    volumes: ["./Caddyfile:/etc/caddy/Caddyfile:ro", "caddy:/data"]

  caddy-ip:
    <<: *caddy
    profiles: [ip]
    volumes: ["./Caddyfile.ip:/etc/caddy/Caddyfile:ro", "caddy:/data"]

  tailscale:
    profiles: [funnel]
    image: docker.io/tailscale/tailscale:stable
    pull_policy: always
    restart: unless-stopped
    # A folder, since Tailscale watches it for changes.
    volumes: ["./funnel:/config:ro", "tailscale:/var/lib/tailscale", "tailscale-socket:/run/rummi"]
    environment:
      TS_AUTHKEY: ${TS_AUTHKEY:-}
      TS_AUTH_ONCE: "true"
      TS_HOSTNAME: rummi
      TS_SERVE_CONFIG: /config/serve.json
      # The server asks it for the Funnel's name. Tailscale lets any user but root only read.
      TS_SOCKET: /run/rummi/tailscaled.sock
      TS_STATE_DIR: /var/lib/tailscale

  cloudflared:
    profiles: [tunnel]
    build:
      context: tunnel
      pull: true
    pull_policy: build
    restart: unless-stopped
    cap_drop: [ALL]

networks:
  default:
    # Without it, every IPv6 player would seem to come from the gateway. The prefix is a random private one, in no pool
    # of Docker's; the IPv4 subnet is Docker's choice.
    enable_ipv6: ${RUMMI_IPV6:-true}
    ipam:
      config:
        - subnet: fd6b:91c4:7e2a:7866::/64

volumes:
  data:
  caddy:
  tailscale:
  tailscale-socket:
