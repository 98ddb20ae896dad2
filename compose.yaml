# First `docker compose run --rm nocturne init`, then `docker compose up --detach`.
services:
  nocturne:
    build: .
    restart: unless-stopped
    init: true
    stop_grace_period: 30s
    volumes:
      - state:/var/lib/nocturne
    cap_drop: [ALL]
    logging:
      driver: local

volumes:
  state:
