# See docs/operators/operating.md#in-a-container.
ARG BASE=debian:13-slim

FROM $BASE AS build
WORKDIR /source
COPY scripts/packages scripts/
RUN scripts/packages build deb
COPY . .
RUN scripts/deb

FROM $BASE
COPY --from=build /source/build/mudlark_*.deb /tmp/
RUN useradd --uid 1000 mudlark \
    && apt-get update \
    && apt-get install -y --no-install-recommends ca-certificates systemd-standalone-sysusers /tmp/mudlark_*.deb \
    && rm -rf /tmp/mudlark_*.deb /var/lib/apt/lists/* \
    && install -d -o mudlark -g mudlark /data /data/world /data/world.state
COPY packaging/container-start /usr/local/bin/

USER mudlark
WORKDIR /data
VOLUME /data/world /data/world.state
EXPOSE 4000 4080
ENTRYPOINT ["container-start"]
