# From the top of the repository: docker build -f deploy/Dockerfile -t pawnpost .
FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo build --release --locked

FROM debian:bookworm-slim
RUN apt-get update \
    && apt-get install -y --no-install-recommends ca-certificates \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --user-group --no-create-home pawnpost \
    && install -d -m 700 -o pawnpost -g pawnpost /club
COPY --from=build /source/target/release/pawnpost /usr/local/bin/
USER pawnpost
# The configuration, the store and the backups.
VOLUME /club
WORKDIR /club
ENTRYPOINT ["pawnpost"]
CMD ["serve"]
