# docs/hosting.md says how to use this.
services:
  bot:
    build: .
    container_name: wordle-bot
    env_file: .env
    volumes:
      - data:/data
    init: true
    restart: unless-stopped
    stop_grace_period: 30s # the bot takes up to 20 seconds to finish the work in hand
    logging:
      driver: local # unlike the default, it rotates the log

volumes:
  data:
    name: wordle-data # by default it is named after this folder, and renaming that would leave the games behind
