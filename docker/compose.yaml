# docs/hosting.md explains this. Settings go in a file called .env, beside this one: see env.example.
name: rummi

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
    security_opt: ["no-new-privileges:true"]
    ports: ["${RUMMI_PORT:-7866}:${RUMMI_PORT:-7866}"]
    volumes: ["${RUMMI_DATA:-data}:/data"]
    environment:
      RUMMI_PORT: ${RUMMI_PORT:-7866}
      RUMMI_PUBLIC_ADDRESS: ${RUMMI_DOMAIN:-${RUMMI_PUBLIC_ADDRESS:-}}
      RUMMI_PASSWORD: ${RUMMI_PASSWORD:-}
      RUMMI_NO_PASSWORD: ${RUMMI_NO_PASSWORD:-}
      RUMMI_TRUSTED_PROXY: ${RUMMI_DOMAIN:+172.30.78.66}
    logging:
      driver: local

  caddy:
    profiles: [domain]
    image: docker.io/library/caddy:2
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    volumes: ["./Caddyfile:/etc/caddy/Caddyfile:ro", "caddy:/data"]
    environment:
      RUMMI_DOMAIN: ${RUMMI_DOMAIN:-}
      RUMMI_UPSTREAM: rummi:${RUMMI_PORT:-7866}
    networks:
      default:
        # The server believes this one address. The network's gateway, through which the published port comes, is not it.
        ipv4_address: 172.30.78.66

networks:
  default:
    ipam:
      config:
        - subnet: 172.30.78.0/24

volumes:
  data:
  caddy:
