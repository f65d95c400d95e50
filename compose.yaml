# docker compose up: see docs/operators/operating.md#in-a-container.
# The volumes are named after this, so a newer copy of the source in another folder finds them.
name: mudlark

services:
  mudlark:
    build: .
    restart: on-failure
    stop_grace_period: 1m
    # Only this computer can connect. Remove "127.0.0.1:" to let others in.
    ports:
      - 127.0.0.1:4000:4000
      - 127.0.0.1:4080:4080
    volumes:
      - world:/data/world
      - state:/data/world.state

volumes:
  world:
  state:
