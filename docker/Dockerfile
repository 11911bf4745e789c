# Built from the top of the repository: docker build -f docker/Dockerfile .

FROM docker.io/library/debian:bookworm-slim AS build
WORKDIR /rummi
COPY scripts/lib scripts/lib
RUN bash -ec 'source scripts/lib/packages.sh; install_packages server web'
COPY CMakeLists.txt CMakePresets.json ./
COPY cmake cmake
COPY proto proto
COPY common common
COPY migrations migrations
COPY translations translations
COPY art art
COPY server server
COPY cli cli
COPY client-qt client-qt
COPY client-web client-web
COPY packaging packaging
RUN bash -ec 'source scripts/lib/build.sh; build release rummi-server -DRUMMI_CLIENT=OFF' \
 && strip build/release/bin/rummi-server

FROM docker.io/library/debian:bookworm-slim
# With no setuid program there are no new privileges to gain. Snap's Docker cannot be asked to forbid them.
RUN apt-get update -qq \
 && apt-get install -y -qq --no-install-recommends \
      ca-certificates libabsl20220623 libboost-url1.81.0 libqrcodegencpp1 libspdlog1.10 libsqlite3-0 libssl3 \
      libtomlplusplus3 libutf8proc2 tzdata \
 && apt-get clean \
 && rm -rf /var/lib/apt/lists/* \
 && find /usr -xdev -type f -perm /6000 -exec chmod a-s {} + \
 && install -d -o 10001 -g 10001 -m 700 /data
COPY --from=build /rummi/build/release/bin/rummi-server /usr/local/bin/

# `container` tells the server that its own address is of no use to anyone.
ENV RUMMI_DATA_DIR=/data RUMMI_NO_LINK_IN_LOG=true container=docker
USER 10001:10001
VOLUME /data
EXPOSE 7866
HEALTHCHECK --interval=30s --timeout=10s --start-period=10s CMD ["rummi-server", "health"]
ENTRYPOINT ["rummi-server"]
