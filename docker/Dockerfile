# Built from the top of the repository: docker build -f docker/Dockerfile .

FROM docker.io/library/debian:bookworm-slim AS build
WORKDIR /rummi
COPY scripts/lib scripts/lib
RUN bash -ec 'source scripts/lib/packages.sh; install_packages server'
COPY CMakeLists.txt CMakePresets.json ./
COPY cmake cmake
COPY proto proto
COPY common common
COPY migrations migrations
COPY translations translations
COPY server server
COPY cli cli
COPY client-qt client-qt
COPY client-web client-web
COPY packaging packaging
RUN bash -ec 'source scripts/lib/build.sh; build release rummi-server -DRUMMI_CLIENT=OFF -DRUMMI_WEB=OFF' \
 && strip build/release/bin/rummi-server

FROM docker.io/library/debian:bookworm-slim
RUN apt-get update -qq \
 && apt-get install -y -qq --no-install-recommends \
      ca-certificates libspdlog1.10 libsqlite3-0 libssl3 libtomlplusplus3 libutf8proc2 \
 && apt-get clean \
 && rm -rf /var/lib/apt/lists/* \
 && install -d -o 10001 -g 10001 -m 700 /data
COPY --from=build /rummi/build/release/bin/rummi-server /usr/local/bin/

# `container` tells the server that its own address is of no use to anyone.
ENV RUMMI_DATA_DIR=/data container=docker
USER 10001:10001
VOLUME /data
EXPOSE 7866
HEALTHCHECK --interval=30s --timeout=10s --start-period=10s CMD ["rummi-server", "health"]
ENTRYPOINT ["rummi-server"]
