# One server, on port 8000:             docker compose up --detach
# Several behind nginx, on port 8080:   docker compose --profile cluster up --detach nginx
name: spyroom

x-service: &service
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

# Each is passed on from your shell or from a .env file, if it is set there.
x-settings: &settings
  SPYROOM_PUBLIC_URL:
  SPYROOM_ROOT_PATH:
  SPYROOM_ALLOW_HOST:
  SPYROOM_TRUST_PROXY:
  SPYROOM_CODE_LENGTH:
  SPYROOM_KEEP_DAYS:
  SPYROOM_MAX_ROOMS:
  SPYROOM_MAX_KEPT_ROOMS:
  SPYROOM_MAX_PHOTOS:

services:
  spyroom:
    <<: *service
    build: .
    ports: ["${SPYROOM_PUBLISH:-8000}:8000"]
    environment: *settings
    volumes: ["rooms:/data"]
    tmpfs: [/tmp]

  nginx:
    <<: *service
    profiles: [cluster]
    image: nginxinc/nginx-unprivileged:stable-alpine
    ports: ["${SPYROOM_CLUSTER_PUBLISH:-8080}:8080"]
    volumes:
      - ./deploy/nginx.conf:/etc/nginx/nginx.conf:ro
      - ./deploy/cluster.conf:/etc/nginx/conf.d/default.conf:ro
    tmpfs: [/tmp]
    networks: [default, cluster]
    depends_on:
      # nginx looks up the servers' addresses only when it starts.
      spyroom-server: { condition: service_healthy, restart: true }

  spyroom-server:
    <<: *service
    profiles: [cluster]
    build: .
    deploy: { replicas: 2 }
    environment:
      <<: *settings
      SPYROOM_STORE: redis://redis:6379
      SPYROOM_CODE_LENGTH: ${SPYROOM_CODE_LENGTH:-6}
      # Docker chooses nginx's address from these, and these servers publish no port.
      SPYROOM_TRUST_PROXY: 10.0.0.0/8 172.16.0.0/12 192.168.0.0/16
    tmpfs: [/tmp]
    networks: [cluster]
    depends_on:
      redis: { condition: service_healthy }

  redis:
    <<: *service
    profiles: [cluster]
    image: redis:7-alpine
    user: redis
    # No snapshots, which would keep a deleted photo until the next one.
    command: [redis-server, --appendonly, "yes", --appendfsync, always, --save, ""]
    volumes: ["redis:/data"]
    networks: [cluster]
    healthcheck:
      test: [CMD-SHELL, "redis-cli ping | grep -q PONG"]
      interval: 5s

networks:
  cluster: { internal: true }

volumes:
  rooms:
  redis:
