# docs/hosting.md explains this. Settings go in a file called .env, beside this one: ./host writes it.
name: rummi

x-caddy: &caddy
  image: docker.io/library/caddy:2
  restart: unless-stopped
  ports: ["${RUMMI_BIND:+${RUMMI_BIND}:}80:80", "${RUMMI_BIND:+${RUMMI_BIND}:}443:443"]
  environment:
    RUMMI_DOMAIN: ${RUMMI_DOMAIN:-}
    RUMMI_IP: ${RUMMI_IP:-}
    RUMMI_PUBLIC_URL: ${RUMMI_PUBLIC_URL:-}
    RUMMI_UPSTREAM: rummi:17866
  networks:
    default:
      aliases: [proxy]

services:
  rummi:
    image: rummi-server
    build:
      context: ..
      dockerfile: docker/Dockerfile
    # The image is built here or loaded from a file, and is in no registry.
    pull_policy: never
    restart: unless-stopped
    user: ${RUMMI_USER:-10001:10001}
    read_only: true
    cap_drop: [ALL]
    ports: ["${RUMMI_BIND:+${RUMMI_BIND}:}${RUMMI_PORT:-7866}:${RUMMI_PORT:-7866}"]
    volumes: ["${RUMMI_DATA:-data}:/data"]
    environment:
      RUMMI_PORT: ${RUMMI_PORT:-7866}
      RUMMI_PUBLIC_ADDRESS: ${RUMMI_DOMAIN:-${RUMMI_PUBLIC_ADDRESS:-}}
      RUMMI_PUBLIC_URL: ${RUMMI_PUBLIC_URL:-}
      RUMMI_QUICK_TUNNEL: ${RUMMI_QUICK_TUNNEL:-}
      RUMMI_PASSWORD: ${RUMMI_PASSWORD:-}
      RUMMI_NO_PASSWORD: ${RUMMI_NO_PASSWORD:-}
      RUMMI_NO_SOLO_PLAY: ${RUMMI_NO_SOLO_PLAY:-}
      RUMMI_NO_PUSH: ${RUMMI_NO_PUSH:-}
      RUMMI_PUSH_ORIGIN: ${RUMMI_PUSH_ORIGIN:-}
      RUMMI_ALLOW_PLAIN_LAN: ${RUMMI_ALLOW_PLAIN_LAN:-}
      # This port is not published, so only the containers below reach it, and none needs a fixed address.
      RUMMI_PROXY_PORT: ${RUMMI_PROXY_PORT:-${RUMMI_DOMAIN:+17866}}
      RUMMI_CHECK_VIA: ${RUMMI_CHECK_VIA:-proxy}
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
    restart: unless-stopped
    # A folder, since Tailscale watches it for changes.
    volumes: ["./funnel:/config:ro", "tailscale:/var/lib/tailscale"]
    environment:
      TS_AUTHKEY: ${TS_AUTHKEY:-}
      TS_AUTH_ONCE: "true"
      TS_HOSTNAME: rummi
      TS_SERVE_CONFIG: /config/serve.json
      TS_STATE_DIR: /var/lib/tailscale

  cloudflared:
    profiles: [tunnel]
    image: docker.io/cloudflare/cloudflared:latest
    restart: unless-stopped
    command: tunnel --no-autoupdate --metrics 0.0.0.0:20241 --url http://rummi:17866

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
