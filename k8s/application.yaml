# Every replica reads this. A change to it rolls them all.
spring:
  datasource:
    url: jdbc:postgresql://lightloom-postgres/lightloom
    username: lightloom

# Passwords are variables of the Secret "lightloom-switches", which only API pods get: workers read these settings for
# the timings alone. Put the switches' addresses in network.yaml too.
# lightloom:
#   optical-switches:
#     lab:
#       dialect: polatis-tl1
#       transport: ssh
#       host: 192.0.2.10
#       username: lightloom
#       password: ${LAB_PASSWORD:not-for-workers}
#       host-key: ssh-ed25519 AAAA...
#       ports: 1-64
