# Cloudflare's own image has no shell, and so nothing that could watch its tunnel.
FROM docker.io/cloudflare/cloudflared:latest AS cloudflare

FROM docker.io/library/alpine:3
COPY --from=cloudflare /usr/local/bin/cloudflared /usr/local/bin/
COPY watch /usr/local/bin/
USER 65534
ENTRYPOINT ["sh", "/usr/local/bin/watch"]
