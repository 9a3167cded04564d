# docs/configuration.md explains each setting.
lightloom:
  home: ${user.home}/.lightloom
  role: all
  limits:
    json-size: 16MB
    upload-size: 8GB
    decompressed-size: 32GB
    large-bodies: 32
    routing-time: 30s
    queued-jobs: 1000
    waiting-requests: 2000
  jobs:
    role: ${lightloom.role}
    device-workers: 8
    heartbeat: 1s
    crash-limit: 5

server:
  address: 127.0.0.1
  port: 8080
  tomcat:
    # A client that is still sending reads an early refusal only if the rest of its body is taken off the wire.
    max-swallow-size: 256MB
    # Also ends a request whose body has stalled.
    connection-timeout: 60s

spring:
  application:
    name: lightloom
  main:
    banner-mode: "off"
  autoconfigure:
    exclude:
      - org.springframework.boot.security.autoconfigure.UserDetailsServiceAutoConfiguration
      - org.springframework.boot.webmvc.autoconfigure.error.ErrorMvcAutoConfiguration
  datasource:
    hikari:
      maximum-pool-size: 20
      minimum-idle: 4
      connection-timeout: 10000
      data-source-properties:
        # Seconds. A database that vanishes without a word would otherwise hold a thread for hours.
        socketTimeout: 600
  flyway:
    # The default would let an older release start on a newer one's data, and drop what it does not know.
    ignore-migration-patterns: "*:ignored"
  jpa:
    open-in-view: false
    hibernate:
      ddl-auto: none
    properties:
      jakarta.persistence.validation.mode: none
  mvc:
    servlet.load-on-startup: 1
    formcontent.filter.enabled: false
    publish-request-handled-events: false
    async:
      # Waits end by their own timer, and downloads take as long as they take.
      request-timeout: -1
  task:
    scheduling:
      # So that sending events or expiring leases never delays a cancellation.
      pool.size: 4
  servlet:
    multipart:
      max-file-size: ${lightloom.limits.upload-size}
      max-request-size: ${lightloom.limits.upload-size}

management:
  endpoints:
    web:
      exposure:
        include: health,prometheus
  endpoint:
    health:
      probes:
        enabled: true
      group:
        readiness:
          include: readinessState,db

springdoc:
  paths-to-match: /api/**
  default-produces-media-type: application/json
  override-with-generic-response: false
  writer-with-order-by-keys: true
  swagger-ui:
    disable-swagger-default-url: true
    try-it-out-enabled: true
    validator-url: none

logging:
  pattern:
    correlation: "%replace([job %X{job}] ){'^\\[job \\] $', ''}"
  level:
    com.github.kagkarlsson: warn
    com.zaxxer.hikari: warn
    io.zonky: warn
    org.apache.catalina: warn
    # It quotes a malformed header line, which may hold a token.
    org.apache.coyote: warn
    # What goes wrong with a switch is reported with its rewiring.
    org.apache.sshd: error
    org.flywaydb: warn
    org.hibernate: warn
    # Hibernate logs each refused statement; the ones that are faults are logged where they are handled.
    org.hibernate.orm.jdbc.error: "off"
    org.springdoc: error
