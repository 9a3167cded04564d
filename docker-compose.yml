# No secret has a default. docs/deployment.md shows how to make the .env file.
x-confined: &confined
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

services:
  postgres:
    <<: *confined
    image: postgres:18
    user: "999:999"
    shm_size: 256mb
    environment:
      POSTGRES_DB: lightloom
      POSTGRES_USER: lightloom
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?see docs/deployment.md}
    volumes:
      - database:/var/lib/postgresql
    tmpfs:
      - /tmp
      - /var/run/postgresql:uid=999,gid=999
    networks: [database]
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=lightloom]
      interval: 2s
      retries: 30

  # It forgets its connections when it restarts.
  switch:
    <<: *confined
    build: .
    command: [simulated-switch]
    mem_limit: 512m
    environment:
      LIGHTLOOM_SIMULATOR_ADDRESS: 0.0.0.0
      LIGHTLOOM_SIMULATOR_PORT: "2222"
      LIGHTLOOM_SIMULATOR_DIALECT: polatis-tl1
      LIGHTLOOM_SIMULATOR_SIZE: "64"
      LIGHTLOOM_SIMULATOR_PASSWORD: ${SWITCH_PASSWORD:?see docs/deployment.md}
      LIGHTLOOM_SIMULATOR_HOSTKEY: ${SWITCH_PRIVATE_KEY:?see docs/deployment.md}
    tmpfs: [/tmp]
    networks: [management]
    healthcheck:
      test: [CMD, bash, -c, "exec 3<>/dev/tcp/127.0.0.1/$$LIGHTLOOM_SIMULATOR_PORT"]
      interval: 5s
      retries: 30

  lightloom:
    <<: *confined
    build: .
    mem_limit: 4g
    stop_grace_period: 75s
    depends_on:
      postgres: {condition: service_healthy}
      switch: {condition: service_healthy}
    environment:
      SPRING_DATASOURCE_URL: jdbc:postgresql://postgres/lightloom
      SPRING_DATASOURCE_USERNAME: lightloom
      SPRING_DATASOURCE_PASSWORD: ${POSTGRES_PASSWORD:?see docs/deployment.md}
      LIGHTLOOM_ADMIN_TOKEN: ${LIGHTLOOM_ADMIN_TOKEN:?see docs/deployment.md}
      LIGHTLOOM_OPTICALSWITCHES_SIM_DIALECT: polatis-tl1
      LIGHTLOOM_OPTICALSWITCHES_SIM_TRANSPORT: ssh
      LIGHTLOOM_OPTICALSWITCHES_SIM_HOST: switch
      LIGHTLOOM_OPTICALSWITCHES_SIM_PORT: "2222"
      LIGHTLOOM_OPTICALSWITCHES_SIM_USERNAME: admin
      LIGHTLOOM_OPTICALSWITCHES_SIM_PASSWORD: ${SWITCH_PASSWORD:?see docs/deployment.md}
      LIGHTLOOM_OPTICALSWITCHES_SIM_HOSTKEY: ${SWITCH_PUBLIC_KEY:?see docs/deployment.md}
      LIGHTLOOM_OPTICALSWITCHES_SIM_PORTS: 1-64
      LIGHTLOOM_OPTICALSWITCHES_SIM_SETTLESECONDS: "1"
    # Not a tmpfs: multipart uploads can outgrow memory, and zstd runs a library from here.
    volumes: [/tmp]
    networks: [default, database, management]
    ports:
      - 127.0.0.1:8080:8080

networks:
  database: {internal: true}
  management: {internal: true}

volumes:
  database:
