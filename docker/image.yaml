# Where the server's image comes from. compose.yaml takes the second of these if RUMMI_IMAGE is set.
services:
  image:
    image: rummi-server
    build:
      context: ..
      dockerfile: docker/Dockerfile
    # It is built here or loaded from a file, and is in no registry.
    pull_policy: never

  image-published:
    image: ${RUMMI_IMAGE:-}
